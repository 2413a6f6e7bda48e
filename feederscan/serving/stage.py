"""A deployment that runs one role's model, in batches. It holds the last few, so that old and new overlap."""

import asyncio
import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import cv2
import numpy as np
import ray
from ray import serve

from feederscan.errors import FeederscanError
from feederscan.jobs.chain import Ask, Refusal
from feederscan.models.classifier import Classifier
from feederscan.models.description import Role
from feederscan.models.folder import Model, load_models
from feederscan.models.runtime import open_runtime
from feederscan.models.segmenter import Segmenter
from feederscan.models.structure import StructureJudge
from feederscan.serving.live import wanted_folder
from feederscan.serving.replica import keep_replica_private
from feederscan.serving.settings import Settings

MODELS_KEPT = 3  # the old one, the new one, and a scan's own
BATCH = 4
GPU_THREADS = 2 * BATCH
UNRESERVED_THREADS = 2  # of a replica that reserves no processor; on one machine, a stage may need every core

Run = Callable[[Sequence[np.ndarray]], list[Any]]
Work = tuple[Run, Sequence[np.ndarray]]
_KINDS: dict[Role, Callable[..., Run]] = {"segmenter": Segmenter, "classifier": Classifier, "structure": StructureJudge}


class Copies:
    """Runs a batch's pictures side by side, each on a thread and a copy of the model that are idle.

    On processors that is faster than one pass over the batch. A GPU's runtime joins the threads' passes into one.
    """

    def __init__(self, runs: Sequence[Run], threads: ThreadPoolExecutor) -> None:
        self._idle: SimpleQueue[Run] = SimpleQueue()
        self._threads = threads
        for run in runs:
            self._idle.put(run)

    def __call__(self, pictures: Sequence[np.ndarray]) -> list[Any]:
        return list(self._threads.map(self._run, pictures))

    def _run(self, picture: np.ndarray) -> Any:
        run = self._idle.get()
        try:
            return run([picture])[0]
        finally:
            self._idle.put(run)


class Stage:
    def __init__(self, role: Role, settings: Settings) -> None:
        """A replica loads the model that is being served before it takes requests, so that none waits for that."""
        keep_replica_private()
        cv2.setNumThreads(1)
        context = ray.get_runtime_context()
        self._gpu = bool(context.get_accelerator_ids().get("GPU"))
        reserved = context.get_assigned_resources().get("CPU", 0)
        self._copies = GPU_THREADS if self._gpu else math.ceil(reserved) or UNRESERVED_THREADS
        # Loading has its own thread, so that the old model answers meanwhile.
        self._threads, self._loader = ThreadPoolExecutor(self._copies), ThreadPoolExecutor(1)
        self._loaded: dict[str, Future[Run]] = {}
        with suppress(FeederscanError):
            if model := getattr(load_models(wanted_folder(settings)), role):
                self._loaded[model.id] = self._loader.submit(self._open, model)
                self._loaded[model.id].result()

    async def inspect(self, ask: Ask) -> list[Any] | Refusal:
        return await self._answer(ask, self._inspect_batch)

    async def scan(self, ask: Ask) -> list[Any] | Refusal:
        return await self._answer(ask, self._scan_batch)

    # A batch is what came in while the last ones ran, so a lone request never waits for company.
    @serve.batch(max_batch_size=BATCH, batch_wait_timeout_s=0, max_concurrent_batches=UNRESERVED_THREADS)
    async def _inspect_batch(self, batch: list[Work]) -> list[list[Any] | Refusal]:
        return await asyncio.to_thread(run_batch, batch)

    @serve.batch(max_batch_size=BATCH, batch_wait_timeout_s=0)
    async def _scan_batch(self, batch: list[Work]) -> list[list[Any] | Refusal]:
        return await asyncio.to_thread(run_batch, batch)

    async def _answer(self, ask: Ask, enqueue: Callable[..., Any]) -> list[Any] | Refusal:
        loading = self._loaded.pop(ask.model_id, None) or self._loader.submit(lambda: self._open(ray.get(ask.model)))
        self._loaded[ask.model_id] = loading  # now the last to be dropped
        if len(self._loaded) > MODELS_KEPT:
            del self._loaded[next(iter(self._loaded))]
        try:
            run = loading.result() if loading.done() else await asyncio.shield(asyncio.wrap_future(loading))
        except Exception as error:
            self._loaded.pop(ask.model_id, None)
            if isinstance(error, ray.exceptions.RayError):
                raise  # Whoever offered the weights has gone, and the caller's next try brings its own.
            return _refusal(error)
        return await enqueue((run, ask.pictures)) if ask.pictures else []

    def _open(self, model: Model) -> Run:
        count = self._copies
        runtimes = [open_runtime(model, gpu=True)] * count if self._gpu else [open_runtime(model) for _ in range(count)]
        return Copies([_KINDS[model.description.role](run, model.description) for run in runtimes], self._threads)


def run_batch(batch: list[Work]) -> list[list[Any] | Refusal]:
    """One call for all the pictures. If they want different models, or that call fails, each request runs alone."""
    run = batch[0][0]
    if all(other is run for other, _ in batch):
        try:
            answers = iter(run([picture for _, pictures in batch for picture in pictures]))
            return [[next(answers) for _ in pictures] for _, pictures in batch]
        except Exception as error:
            if len(batch) == 1:
                return [_refusal(error)]
    return [run_batch([work])[0] for work in batch]


def _refusal(error: Exception) -> Refusal:
    return Refusal(f"{type(error).__name__}: {' '.join(str(error).split())[:300].rstrip('.')}")
