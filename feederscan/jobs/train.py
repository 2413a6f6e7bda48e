"""Runs recipes on Ray Train, and writes the model folder."""

import logging
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from typing import Any

import ray
import ray.train
import ray.train.torch
import torch
from pyarrow import fs
from ray.util.queue import Queue

from feederscan.errors import FeederscanError
from feederscan.jobs.cluster import ray_session, share_of_cluster
from feederscan.models.folder import Model, Models, load_model, save_model
from feederscan.storage import S3_SCHEME, Store, open_store
from feederscan.training.loop import Run, Worker
from feederscan.training.plan import Plan
from feederscan.training.recipe import Recipe

RUNS = "_runs"
MAX_FAILURES = 3


def train(recipes: list[Recipe], out: str, workers: int | None, say: Callable[[str], None]) -> list[Model]:
    """Train each recipe into the folder `out`. A run that was cut off goes on from its last checkpoint."""
    store = open_store(out)
    plans = [Plan.read(recipe) for recipe in recipes]
    store.write(f"{RUNS}/README", b"Checkpoints of training runs. Models do not need them.\n")
    trained = []
    with ray_session():
        count = workers or max(int(ray.cluster_resources().get("GPU", 0)), 1)
        for plan in plans:
            if count > plan.recipe.batch:
                raise FeederscanError(f"{count} workers cannot share a batch of {plan.recipe.batch}; raise `batch`.")
            if plan.recipe.role == "classifier":
                plan = replace(plan, segmenter=load_model(store, "segmenter"))
            plan.task()  # refuses unusable labels here, before any worker starts
            model = _fit(plan, store, count, say)
            trained.append(plan.describe(model, Models(plan.segmenter, model) if plan.segmenter else None))
            if plan.segmenter:
                save_model(store, plan.segmenter)
            save_model(store, trained[-1])
    return trained


def _fit(plan: Plan, store: Store, workers: int, say: Callable[[str], None]) -> Model:
    logging.getLogger("ray.train").setLevel(logging.CRITICAL)
    resources = share_of_cluster(workers)
    lines = Queue(actor_options={"num_cpus": 0})
    trainer = ray.train.torch.TorchTrainer(
        _work,
        train_loop_config={"plan": plan, "out": store, "lines": lines, "threads": _threads(resources["CPU"])},
        scaling_config=ray.train.ScalingConfig(
            num_workers=workers, use_gpu="GPU" in resources, resources_per_worker=resources
        ),
        run_config=ray.train.RunConfig(
            name=plan.run_name,
            storage_path=store.locate(RUNS).removeprefix(S3_SCHEME),
            storage_filesystem=_filesystem(store),
            failure_config=ray.train.FailureConfig(max_failures=MAX_FAILURES),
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
    with ThreadPoolExecutor(1) as pool:
        relaying = pool.submit(relay)
        try:
            trainer.fit()
        except ray.train.TrainingFailedError as error:
            cause = refusals[0] if refusals else str(error).strip().splitlines()[-1]
            raise FeederscanError(f"Training the {plan.recipe.role} failed: {cause}") from error
        finally:
            lines.put(None)
            wait([relaying])
    return load_model(_result(store, plan), plan.recipe.role)


def _threads(cpus: float) -> int:
    return int(os.environ.get("OMP_NUM_THREADS") or max(cpus, 1))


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
        context = ray.train.get_context()
        self.rank, self.count = context.get_world_rank(), context.get_world_size()
        self.device = ray.train.torch.get_device()
        self.lines = lines

    def share(self, network: torch.nn.Module) -> torch.nn.Module:
        return ray.train.torch.prepare_model(network)

    def checkpoint(self, run: Run) -> None:
        with tempfile.TemporaryDirectory() as folder:
            if self.rank == 0:
                run.save(Path(folder))
            checkpoint = ray.train.Checkpoint.from_directory(folder) if self.rank == 0 else None
            ray.train.report({"step": run.progress.step}, checkpoint=checkpoint)

    def say(self, line: str) -> None:
        self.lines.put(line)


def _work(config: dict[str, Any]) -> None:
    import cv2

    torch.set_num_threads(config["threads"])
    cv2.setNumThreads(1)
    plan, worker = config["plan"], _RayWorker(config["lines"])
    try:
        if checkpoint := ray.train.get_checkpoint():
            with checkpoint.as_directory() as folder:
                run = Run(plan.recipe, plan.task(), worker, Path(folder))
            run.say("resumed from its checkpoint")
        else:
            run = Run(plan.recipe, plan.task(), worker)
        model = run.finish()
    except FeederscanError as error:
        config["lines"].put(error)
        raise
    if worker.rank == 0:
        save_model(_result(config["out"], plan), model)
