"""Hands a scan's pieces to its workers, in chunks, until they are done or the time is up."""

import math
from typing import Protocol

from feederscan.errors import FeederscanError
from feederscan.jobs.alone import scan_alone
from feederscan.jobs.budget import Budget
from feederscan.jobs.capacity import Need, muster_scan
from feederscan.jobs.cluster import ray_session
from feederscan.jobs.cutting import PIECE_SAMPLES
from feederscan.jobs.intake import Intake
from feederscan.models.folder import Models
from feederscan.state.lease import Lease
from feederscan.state.pieces import Inbox, Piece
from feederscan.storage import Store


class Watcher(Protocol):
    def say(self, line: str) -> None: ...

    def progress(self, done: int, total: int, frames: int) -> None:
        """`done` of `total` chunks, and the frames examined so far."""


class _OutOfTimeError(Exception):
    pass


class Minder:
    """Passes progress on, and ends the scanning when the budget is spent or the lease is lost."""

    def __init__(self, watcher: Watcher, budget: Budget, lease: Lease) -> None:
        self._watcher, self._budget, self._lease = watcher, budget, lease
        self.frames = 0

    def say(self, line: str) -> None:
        self._watcher.say(line)

    def progress(self, done: int, total: int, frames: int) -> None:
        self.frames = frames
        self._watcher.progress(done, total, frames)
        self._lease.check()
        if 0 < done < total and self._budget.spent:  # Every run finishes a chunk, so that runs get to the end.
            raise _OutOfTimeError


def examine(
    planned: dict[Piece, float],
    intake: Intake,
    inbox: Inbox,
    out: Store,
    models: Models,
    chain: str | None,
    need: Need,
    minder: Minder,
) -> int:
    """Scan the pieces that no earlier run finished. Returns the number of frames examined."""
    sizes = {piece: size for piece, size in planned.items() if piece.id not in inbox.pieces}
    if len(sizes) < len(planned):
        minder.say(f"An earlier run did {1 - sum(sizes.values()) / sum(planned.values()):.0%} of the work.")
    if not sizes:
        return 0
    photos = frozenset(key for key, recording in intake.catalogue.recordings.items() if recording.every_s is None)
    try:
        frames, expected = _on_ray(sizes, intake.listing.archive, out, models, photos, chain, need, minder), len(sizes)
    except _OutOfTimeError:
        frames, expected = minder.frames, 1
    inbox.refresh()
    if sum(piece.id in inbox.pieces for piece in sizes) < expected:
        raise FeederscanError(f"The workers' results are not in {out.uri}; on a cluster, OUT must be shared or on S3.")
    return frames


def _on_ray(
    sizes: dict[Piece, float],
    archive: Store,
    out: Store,
    models: Models,
    photos: frozenset[str],
    chain: str | None,
    need: Need,
    watcher: Watcher,
) -> int:
    anywhere = not (chain or need.gpus or need.workers)
    if anywhere and (examined := scan_alone(sizes, archive, out, models, photos)) is not None:
        return examined
    frames = 0
    with ray_session():
        from feederscan.jobs.spread import spread, worker_count

        need = muster_scan(need, watcher.say)
        chunks = into_chunks(sizes, worker_count(chain, need))
        watcher.progress(0, len(chunks), 0)
        for done, examined in enumerate(spread(chunks, archive, out, models, photos, chain, need), start=1):
            frames += examined
            watcher.progress(done, len(chunks), frames)
    return frames


def into_chunks(samples: dict[Piece, float], workers: int) -> list[list[Piece]]:
    """Gather photos and short clips. Chunks shrink towards the end, so that the workers finish together."""
    chunks: list[list[Piece]] = []
    left, room = sum(samples.values()), 0.0
    for piece, size in samples.items():
        if size > room:
            chunks.append([])
            room = min(PIECE_SAMPLES, math.ceil(left / (3 * workers)))
        chunks[-1].append(piece)
        left, room = left - size, room - size
    return chunks
