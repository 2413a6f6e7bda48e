"""A scan from end to end: list, plan, spread the new footage over Ray, commit, publish."""

import math
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Protocol

from feederscan.errors import FeederscanError
from feederscan.grid.network import Network
from feederscan.grid.reading import read_network
from feederscan.jobs.alone import scan_alone
from feederscan.jobs.capacity import Need, muster_scan
from feederscan.jobs.cluster import ray_session
from feederscan.jobs.config import Config, read_config
from feederscan.jobs.cutting import PIECE_SAMPLES
from feederscan.jobs.intake import Intake
from feederscan.jobs.listing import list_archive
from feederscan.jobs.pairing import pair_subtitles
from feederscan.jobs.reporting import commit_report, require_same_poles
from feederscan.jobs.scanner import TRIES
from feederscan.models.folder import Models, load_models
from feederscan.reports.build import FeederSummary
from feederscan.state.catalogue import Catalogue, File
from feederscan.state.lease import Lease
from feederscan.state.manifest import Choices, Snapshot
from feederscan.state.pieces import Inbox, Piece
from feederscan.storage import Store, open_store
from feederscan.yamlfile import validated

STARTER = "starter"


@dataclass(frozen=True)
class Request:
    """What is None is taken from the last scan into `out`."""

    archive: str
    out: str
    network: str | None = None
    models: str | None = None
    every_s: float | None = None
    config: str | None = None
    rescan: str | None = None
    force: bool = False
    note: str | None = None
    chain: str | None = None  # a running Serve application that runs the models; never remembered
    need: Need = field(default_factory=Need)  # never remembered


@dataclass(frozen=True)
class Summary:
    out: str
    feeders: list[FeederSummary]
    files: Counter[str]  # by status, of the files that were new to this run
    failed: list[File]  # in this run
    failed_before: int
    frames: int
    checked_for: list[str]
    seconds: float


class Watcher(Protocol):
    def say(self, line: str) -> None: ...

    def progress(self, done: int, total: int, frames: int) -> None:
        """`done` of `total` chunks, and the frames examined so far."""


def run_scan(request: Request, watcher: Watcher) -> Summary:
    started = time.monotonic()
    out = open_store(request.out)
    # Before the lease, which creates OUT: a slip in the command should leave nothing behind.
    before = Snapshot(out).manifest
    listing = list_archive(request.archive, before.choices.archive if before else None, out, request.force)
    choices = _choose(request, before.choices if before else None, listing.archive)
    config = validated(Config, choices.config, "the remembered config")
    models = load_models(choices.models)
    network = _network(choices, config, watcher)

    with Lease(out, watcher.say) as lease:
        snapshot = Snapshot(out)
        if snapshot.manifest != before:
            raise FeederscanError(f"Another scan has just changed {out.uri}; run this one again.")
        if network and not request.force:
            require_same_poles(snapshot, network, choices.network)
        catalogue, inbox = Catalogue(snapshot), Inbox(out)
        intake = Intake(catalogue, listing, models.id, config.every)
        intake.plan(request.rescan)
        frames = _examine(intake, inbox, out, models, request, watcher)
        intake.take_in(inbox.pieces)
        pair_subtitles(intake)
        note = request.note or (before.note if before else None)
        manifest = commit_report(snapshot, catalogue, choices, config, network, models, note, lease.check)
        inbox.clear()
        for entry in list(out.list(TRIES)):
            out.delete(entry.key)

    touched = [catalogue.files[key] for key in sorted(intake.touched)]
    failed = [file for file in touched if file.status == "failed"]
    return Summary(
        out=out.uri,
        feeders=[FeederSummary(**fields) for fields in manifest.feeders],
        files=Counter(file.status for file in touched),
        failed=failed,
        failed_before=sum(file.status == "failed" for file in catalogue.files.values()) - len(failed),
        frames=frames,
        checked_for=manifest.checked_for,
        seconds=time.monotonic() - started,
    )


def _choose(request: Request, remembered: Choices | None, archive: Store) -> Choices:
    choices = (remembered or Choices(archive=archive.uri)).model_dump()
    choices["archive"] = archive.uri
    if request.network:
        choices["network"] = open_store(request.network).uri
    if request.models:
        choices["models"] = None if request.models == STARTER else open_store(request.models).uri
    if request.config:
        choices["config"] = read_config(request.config).model_dump(mode="json", exclude_unset=True)
    if request.every_s:
        choices["config"]["every"] = request.every_s
    return Choices(**choices)


def _network(choices: Choices, config: Config, watcher: Watcher) -> Network | None:
    if choices.network is None:
        return None
    network = read_network(choices.network, config.network)
    for note in network.notes:
        watcher.say(f"Network: {note}")
    return network


def _examine(intake: Intake, inbox: Inbox, out: Store, models: Models, request: Request, watcher: Watcher) -> int:
    """Scan the pieces that no earlier run finished. Returns the number of frames examined."""
    sizes = {piece: job.samples(piece) for job in intake.jobs for piece in job.pieces if piece.id not in inbox.pieces}
    planned = sum(len(job.pieces) for job in intake.jobs)
    resumed = f" An interrupted run did {1 - len(sizes) / planned:.0%} of the work." if len(sizes) < planned else ""
    watcher.say(f"{len(intake.jobs)} to scan, of {len(intake.listing.sources)} files in the archive.{resumed}")
    if not sizes:
        return 0
    photos = frozenset(key for key, recording in intake.catalogue.recordings.items() if recording.every_s is None)
    frames = _on_ray(sizes, intake.listing.archive, out, models, photos, request, watcher)
    inbox.refresh()
    if any(piece.id not in inbox.pieces for piece in sizes):
        raise FeederscanError(f"The workers' results are not in {out.uri}; on a cluster, OUT must be shared or on S3.")
    return frames


def _on_ray(
    sizes: dict[Piece, float],
    archive: Store,
    out: Store,
    models: Models,
    photos: frozenset[str],
    request: Request,
    watcher: Watcher,
) -> int:
    chain, need = request.chain, request.need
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
