"""Runs recipes on Ray Train, and writes the model folder."""

import json
import logging
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, partial
from pathlib import Path
from typing import Any

import ray
import ray.train
import ray.train.torch
import torch
from pyarrow import fs
from ray.train.v2.api.config import FailureConfig
from ray.util.queue import Queue
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from feederscan.errors import FeederscanError, StorageError
from feederscan.jobs.capacity import Need, Resources, muster_training, require_cuda
from feederscan.jobs.cluster import ray_session
from feederscan.jobs.model_folder import RUNS, NewFolder
from feederscan.models.description import Role
from feederscan.models.folder import Model, load_model, save_model
from feederscan.models.networks import build_network
from feederscan.storage import S3_SCHEME, Store, open_store
from feederscan.training.loop import Progress, Run
from feederscan.training.pictures import draw_run
from feederscan.training.plan import Plan, read_plans
from feederscan.training.recipe import Recipe
from feederscan.training.starting import first_network
from feederscan.training.workers import Worker

PICTURES = "pictures"
FINISHED = "progress.json"  # written last
MAX_FAILURES = 3


def train(recipes: list[Recipe], out: str, need: Need, say: Callable[[str], None]) -> list[Model]:
    """Train each recipe into the folder `out`. A run that was cut off goes on from its last checkpoint."""
    store = open_store(out)
    plans = read_plans(recipes, say)
    batch, workers = min(plan.recipe.batch for plan in plans), need.workers or need.gpus
    if workers and workers > batch:
        raise FeederscanError(f"{workers} workers cannot share a batch of {batch}; raise `batch`.")
    folder = NewFolder(store, plans)
    for recipe in (plan.recipe for plan in plans if not plan.recipe.start_from):
        # Weights that cannot be had are better refused now than after the hours of an earlier recipe.
        build_network(recipe.architecture, 1, recipe.pretrained)
    crew = cache(partial(muster_training, need, batch, say))  # Runs that have finished call up no nodes.

    def fit(plan: Plan) -> None:
        _fit(plan, store, *crew(), need.wait_minutes, say)

    models: list[Model] = []
    latest: dict[Role, Model] = {}
    with ray_session(), tempfile.TemporaryDirectory() as scratch:
        draft = open_store(scratch)
        folder.begin(draft)
        for plan in (plan.after(draft) for plan in plans):
            models.append(_train_one(plan, store, fit, say))
            for model in filter(None, (plan.segmenter, models[-1])):
                save_model(draft, model)
                latest[model.description.role] = model
    folder.finish(latest)
    say(f"The models are in {store.uri}")
    return models


def _train_one(plan: Plan, store: Store, fit: Callable[[Plan], None], say: Callable[[str], None]) -> Model:
    role, result = plan.recipe.role, _result(store, plan)
    defects = plan.task(Worker()).description.defects  # refuses unusable labels here, before any worker starts
    if plan.start and (lost := [name for name in plan.start.description.defects if name not in defects]):
        say(f"{role}: will no longer look for {' or '.join(lost)}, of which the data has no examples")
    if result.stat(FINISHED):
        say(f"{role}: run {plan.run_name} has finished before")
    else:
        say(f"{role}: run {plan.run_name}")
        fit(plan)
    model = plan.describe(load_model(result, role))
    pictures = f"{PICTURES}/{plan.run_name}"
    for name, data in draw_run(plan, model, Progress(**json.loads(result.read(FINISHED)))).items():
        store.write(f"{pictures}/{name}", data)
    say(f"{role}: trained, with curves and samples in {store.locate(pictures)}")
    return model


def _fit(
    plan: Plan, store: Store, workers: int, resources: Resources, wait_minutes: float, say: Callable[[str], None]
) -> None:
    logging.getLogger("ray.train").setLevel(logging.CRITICAL)
    here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)  # a worker may leave
    lines = Queue(actor_options={"num_cpus": 0, "scheduling_strategy": here})
    # Ray gives the workers a minute to start, and by default tries again for ever.
    failures = FailureConfig(max_failures=MAX_FAILURES, controller_failure_limit=int(wait_minutes))
    trainer = ray.train.torch.TorchTrainer(
        _work,
        train_loop_config={"plan": plan, "out": store, "lines": lines, "threads": _threads(resources["CPU"])},
        # NCCL refuses two workers on one GPU.
        torch_config=ray.train.torch.TorchConfig(backend="nccl" if resources.get("GPU") == 1 else "gloo"),
        scaling_config=ray.train.ScalingConfig(
            num_workers=workers, use_gpu="GPU" in resources, resources_per_worker=resources
        ),
        run_config=ray.train.RunConfig(
            name=plan.run_name,
            storage_path=store.locate(RUNS).removeprefix(S3_SCHEME),
            storage_filesystem=_filesystem(store),
            failure_config=failures,
            checkpoint_config=ray.train.CheckpointConfig(num_to_keep=2),
        ),
    )

    def relay() -> None:
        while (line := lines.get()) is not None:
            if isinstance(line, FeederscanError):
                refusals.append(line)
            else:
                say(line)

    refusals: list[FeederscanError] = []
    crashes: list[str] = []
    with ThreadPoolExecutor(1) as pool:
        relaying = pool.submit(relay)
        try:
            trainer.fit()
        except ray.train.TrainingFailedError as error:
            late = "startup timed out" in str(error)
            gone = f"its {workers} workers did not start in time; see `ray status`, or raise --wait."
            crashes.append(gone if late else str(error).strip().splitlines()[-1])
        finally:
            lines.put(None)
            wait([relaying])
    if not _result(store, plan).stat(FINISHED):
        unshared = f"the workers cannot write to {store.uri}; on a cluster, use S3."
        raise FeederscanError(f"Training the {plan.recipe.role} failed: {[*refusals, *crashes, unshared][0]}")


def _threads(cpus: float) -> int:
    """Asked where the command runs. In a worker, and in a submitted job, it is Ray that has set the variable."""
    chosen = "RAY_JOB_CONFIG_JSON_ENV_VAR" not in os.environ and os.environ.get("OMP_NUM_THREADS")
    return int(chosen or max(cpus, 1))


def _result(out: Store, plan: Plan) -> Store:
    return open_store(out.locate(f"{RUNS}/{plan.run_name}/result"))


def _filesystem(store: Store) -> fs.FileSystem:
    """Always explicit: given a bare `s3://` path, pyarrow asks AWS for the region, whatever the endpoint is."""
    if not store.uri.startswith(S3_SCHEME):
        return fs.LocalFileSystem()
    import boto3

    meta = boto3.session.Session().client("s3").meta
    return fs.S3FileSystem(endpoint_override=meta.endpoint_url, region=meta.region_name)


class _RayWorker(Worker):
    def __init__(self, lines: Queue) -> None:
        device = ray.train.torch.get_device()
        if device.type == "cuda":
            torch.cuda.set_device(device)
        super().__init__(device)
        self.lines = lines

    def checkpoint(self, save: Callable[[Path], None]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            if self.rank == 0:
                save(Path(folder))
            ray.train.report({}, checkpoint=ray.train.Checkpoint.from_directory(folder) if self.rank == 0 else None)

    def say(self, line: str) -> None:
        self.lines.put(line)


def _work(config: dict[str, Any]) -> None:
    import cv2

    torch.set_num_threads(config["threads"])
    cv2.setNumThreads(1)
    worker = _RayWorker(config["lines"])
    try:
        if ray.get_gpu_ids():
            require_cuda()
        _run(config["plan"], worker, _result(config["out"], config["plan"]))
    except FeederscanError as error:
        config["lines"].put(error)
        # Ray restarts a worker that raises. That helps only with storage, or to free the workers that wait for it.
        if worker.count > 1 or isinstance(error, StorageError):
            raise


def _run(plan: Plan, worker: Worker, result: Store) -> None:
    task = plan.task(worker)
    run = Run(plan.recipe, task, first_network(plan.recipe, task.description, plan.start), worker)
    if checkpoint := ray.train.get_checkpoint():
        with checkpoint.as_directory() as folder:
            run.restore(Path(folder))
    model = run.finish()
    if worker.rank == 0:
        save_model(result, model)
        result.write(FINISHED, run.progress.to_json())
