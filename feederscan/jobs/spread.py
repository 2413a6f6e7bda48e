"""Spreads chunks over a pool of actors with Ray Data."""

import logging
import pickle
from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
import ray
import ray.data

from feederscan.errors import FeederscanError
from feederscan.jobs.scanner import Scanner
from feederscan.models.folder import Models
from feederscan.models.inspector import Inspector
from feederscan.state.pieces import Piece
from feederscan.storage import Store

WORKERS_PER_GPU = 4  # one worker cannot decode fast enough to fill a GPU


def worker_count() -> int:
    resources = ray.cluster_resources()
    cpus, gpus = int(resources.get("CPU", 0)), int(resources.get("GPU", 0))
    if not cpus:
        raise FeederscanError("The Ray cluster has no processors to scan on.")
    return min(cpus, gpus * WORKERS_PER_GPU or cpus)


def spread(
    chunks: list[list[Piece]], archive: Store, out: Store, models: Models, known_photos: frozenset[str]
) -> Iterator[int]:
    """Scan the chunks. As each ends, yields the number of frames examined."""
    _quieten()
    workers, gpus = min(len(chunks), worker_count()), ray.cluster_resources().get("GPU")
    items = [{"chunk": pickle.dumps(chunk)} for chunk in chunks]
    done = ray.data.from_items(items, override_num_blocks=len(items)).map_batches(
        _Actor,  # type: ignore[arg-type]
        batch_size=None,
        fn_constructor_args=(archive, out, ray.put(models), ray.put(known_photos), bool(gpus)),
        compute=ray.data.ActorPoolStrategy(size=workers, max_tasks_in_flight_per_actor=2),
        num_cpus=1,
        num_gpus=1 / WORKERS_PER_GPU if gpus else 0,
    )
    for batch in done.iter_batches(batch_size=None, prefetch_batches=0):
        for frames, error in zip(batch["frames"], batch["error"], strict=True):
            if error:
                raise FeederscanError(str(error))
            yield int(frames)


def _quieten() -> None:
    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = False
    context.print_on_execution_start = False
    context.enable_auto_log_stats = False
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)


class _Actor:
    def __init__(self, archive: Store, out: Store, models: ray.ObjectRef, known: ray.ObjectRef, gpu: bool) -> None:
        cv2.setNumThreads(1)
        wary = ray.get_runtime_context().was_current_actor_reconstructed
        self.scanner = Scanner(archive, out, Inspector.open(ray.get(models), gpu), ray.get(known), wary)

    def __call__(self, batch: dict[str, Any]) -> dict[str, Any]:
        frames, errors = zip(*(self._scan(pickle.loads(chunk)) for chunk in batch["chunk"]), strict=True)
        return {"frames": np.array(frames), "error": np.array(errors)}

    def _scan(self, chunk: list[Piece]) -> tuple[int, str]:
        """A failure to store results comes back as a sentence, and not as Ray's traceback."""
        try:
            return self.scanner(chunk), ""
        except FeederscanError as error:
            return 0, str(error)
