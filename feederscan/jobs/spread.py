"""Spreads chunks over a pool of actors with Ray Data."""

import logging
import pickle
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import cv2
import numpy as np
import ray
import ray.data

from feederscan.errors import FeederscanError
from feederscan.footage.decoding import PROCESSOR
from feederscan.footage.frame import Frame
from feederscan.jobs.capacity import Need, attended, gpu_share, require_cuda, usable
from feederscan.jobs.scanner import CHUNKS_AT_ONCE_ON_GPU, MAX_CRASHES, STUCK_AFTER_S, WORKERS_PER_GPU, Scanner
from feederscan.models.folder import Models
from feederscan.models.inspector import Inspection, Inspector
from feederscan.state.pieces import Piece
from feederscan.storage import Store

CHAIN_PATIENCE_S = 300.0  # time for a lost replica to come back


def worker_count(chain: str | None, need: Need) -> int:
    if need.workers:
        return need.workers
    if chain:  # These only decode. They leave alone what the replicas reserved, and one processor more.
        return max(int(ray.available_resources().get("CPU", 0)) - 1, 1)
    cpus, gpus = usable(need)
    return min(cpus, gpus * WORKERS_PER_GPU or cpus)


def spread(
    chunks: list[list[Piece]],
    archive: Store,
    out: Store,
    models: Models,
    known_photos: frozenset[str],
    chain: str | None,
    need: Need,
) -> Iterator[int]:
    """Scan the chunks. As each ends, yields the number of frames examined.

    The models run in the actors or, if `chain` names a Serve application, in its deployments.
    """
    _quieten()
    if chain:
        from feederscan.jobs.chain import require_chain  # Serve is slow to import, and most scans do without it

        require_chain(chain)
    workers, gpus = min(len(chunks), worker_count(chain, need)), 0 if chain else usable(need)[1]
    items = [{"chunk": pickle.dumps(chunk)} for chunk in chunks]
    done = ray.data.from_items(items, override_num_blocks=len(items)).map_batches(
        _Actor,
        batch_size=CHUNKS_AT_ONCE_ON_GPU if gpus else None,
        fn_constructor_args=(archive, out, ray.put(models), ray.put(known_photos), bool(gpus), chain),
        compute=ray.data.ActorPoolStrategy(size=workers, max_tasks_in_flight_per_actor=2),
        num_cpus=1,
        num_gpus=gpu_share(worker_count(chain, need), gpus),
    )
    for batch in attended(done, need, (MAX_CRASHES + 1) * STUCK_AFTER_S):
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


class _ChainLost(BaseException):
    """Not an Exception, which the Scanner would blame on the file, and on each later one after the same long wait."""


class _Chained(Inspector):
    def __call__(self, frames: Sequence[Frame]) -> list[Inspection]:
        from feederscan.jobs.chain import ChainError

        try:
            return super().__call__(frames)
        except ChainError as error:
            raise _ChainLost(str(error)) from error


class _Actor:
    def __init__(
        self, archive: Store, out: Store, models: ray.ObjectRef, known: ray.ObjectRef, gpu: bool, chain: str | None
    ) -> None:
        cv2.setNumThreads(1)
        self._archive, self._out, self._gpu, self._chain = archive, out, gpu, chain
        self._models, self._known = ray.get(models), ray.get(known)
        self._wary = ray.get_runtime_context().was_current_actor_reconstructed

    @cached_property
    def scanner(self) -> Scanner:
        """Made at the first chunk, so that a failure to load the models also comes back as a sentence."""
        decoders = PROCESSOR
        if self._gpu:
            from feederscan.footage.device import gpu_decoders

            decoders = gpu_decoders()
            require_cuda()
        if self._chain:
            from feederscan.jobs.chain import chained

            inspector: Inspector = _Chained(**vars(chained(self._chain, self._models, "scan", CHAIN_PATIENCE_S)))
        else:
            inspector = Inspector.open(self._models, self._gpu)
        return Scanner(self._archive, self._out, inspector, self._known, self._wary, decoders)

    def __call__(self, batch: dict[str, Any]) -> dict[str, Any]:
        """A row for each chunk. A failure to store results comes back as a sentence, and not as Ray's traceback."""
        frames, error = np.zeros(len(batch["chunk"]), int), ""
        try:
            frames[0] = self.scanner.together([pickle.loads(chunk) for chunk in batch["chunk"]])
        except (FeederscanError, _ChainLost) as fault:
            error = str(fault)
        return {"frames": frames, "error": np.full(len(frames), error)}
