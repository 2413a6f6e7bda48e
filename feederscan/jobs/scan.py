"""A scan from end to end: list, plan, spread the new footage over Ray, commit, publish."""

import math
import os
from collections import Counter
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from datetime import date

from feederscan.errors import FeederscanError
from feederscan.grid.network import Network
from feederscan.grid.reading import read_network
from feederscan.jobs.backlog import Backlog
from feederscan.jobs.budget import Budget
from feederscan.jobs.capacity import Need
from feederscan.jobs.cluster import ray_session
from feederscan.jobs.config import Config, read_config
from feederscan.jobs.dispatch import Minder, Watcher, examine
from feederscan.jobs.intake import Intake
from feederscan.jobs.listing import Listing, list_archive
from feederscan.jobs.pairing import pair_subtitles
from feederscan.jobs.reporting import commit_report, require_same_poles
from feederscan.jobs.rescan import Selection, choose
from feederscan.jobs.run import Run
from feederscan.jobs.scanner import TRIES
from feederscan.jobs.summary import Record
from feederscan.jobs.tally import count_files, count_findings, count_unplaced, finding_ids
from feederscan.models.folder import Models, load_models
from feederscan.reports.summaries import FeederSummary, overall_miss_rate, stored_feeders
from feederscan.state.backlog import read_gaps, write_gaps
from feederscan.state.catalogue import Catalogue, File
from feederscan.state.lease import Lease
from feederscan.state.manifest import Choices, Manifest, Snapshot
from feederscan.state.pieces import Inbox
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
    need: Need = field(default_factory=Need)  # never remembered, like all below
    budget_s: float | None = None
    rescan_from: date | None = None
    rescan_to: date | None = None
    rescan_feeders: tuple[str, ...] = ()

    @property
    def selection(self) -> Selection:
        return Selection(self.rescan, self.rescan_from, self.rescan_to, self.rescan_feeders)


@dataclass(frozen=True)
class Summary:
    out: str
    feeders: list[FeederSummary]
    files: Counter[str]  # by status, of the files that were new to this run
    failed: list[File]  # in this run
    failed_before: int
    frames: int
    checked_for: list[str]
    miss_rate: float | None  # the highest among the models that made the report; None if any was never measured
    seconds: float
    record: Record
    record_location: str


@dataclass(frozen=True)
class _Inputs:
    before: Manifest | None
    listing: Listing
    choices: Choices
    config: Config
    models: Models
    network: Network | None


def run_scan(request: Request, watcher: Watcher) -> Summary:
    out, budget = open_store(request.out), Budget(request.budget_s or math.inf)
    # The cluster and the lease are let go only after the run's summary has been stored and sent.
    with ExitStack() as held, Run(out, asdict(request) | {"out": out.uri}, watcher.say) as run:
        with run.stage("start"):
            if os.environ.get("RAY_ADDRESS"):
                held.enter_context(ray_session())
                run.on_cluster = True
        with run.stage("list"):
            # Before the lease, which creates OUT: a slip in the command should leave nothing behind.
            inputs = _inputs(request, out, watcher, run.record)
        with run.stage("start"):
            lease = held.enter_context(Lease(out, watcher.say))
            run.take_over(out.guarded(lease.check))
        return _scan(request, inputs, out, lease, budget, run, watcher)


def _inputs(request: Request, out: Store, watcher: Watcher, record: Record) -> _Inputs:
    before = Snapshot(out).manifest
    listing = list_archive(request.archive, before.choices.archive if before else None, out, request.force)
    choices = _choose(request, before.choices if before else None, listing.archive)
    config = validated(Config, choices.config, "the remembered config")
    record.settings |= choices.model_dump() | {"config": config.model_dump(mode="json"), "every_s": config.every}
    record.settings["scope"] = listing.scope or None
    models = load_models(choices.models)
    record.model_id = models.id
    return _Inputs(before, listing, choices, config, models, _network(choices, config, watcher))


def _scan(
    request: Request, inputs: _Inputs, out: Store, lease: Lease, budget: Budget, run: Run, watcher: Watcher
) -> Summary:
    held, record = out.guarded(lease.check), run.record
    choices, config, network, models = inputs.choices, inputs.config, inputs.network, inputs.models
    with run.stage("plan"):
        snapshot = Snapshot(held)
        if snapshot.manifest != inputs.before:
            raise FeederscanError(f"Another scan has just changed {out.uri}; run this one again.")
        if network and not request.force:
            require_same_poles(snapshot, network, choices.network)
        catalogue, inbox, known_findings = Catalogue(snapshot), Inbox(held), finding_ids(snapshot)
        intake = Intake(catalogue, inputs.listing, models.id, config.every)
        backlog = Backlog(intake, read_gaps(snapshot))
        chosen = choose(request.selection, catalogue, network, config.report, watcher.say)
        due = intake.due(chosen | backlog.rescans, request.rescan)
        watcher.say(f"{len(due)} to scan, of {len(inputs.listing.sources)} files in the archive.")
        if intake.rescans or request.selection != Selection():
            watcher.say(f"Rescan: {len(chosen)} files chosen; {len(intake.rescans)} have results of other settings.")
        _forget_crashes(held)
        rounds = backlog.rounds(due, budget)
        sizes = next(rounds, None)
    record.frames = 0
    while sizes is not None:
        with run.stage("scan"):
            minder = Minder(watcher, budget, lease)
            record.frames += examine(sizes, intake, inbox, out, models, request.chain, request.need, minder)
        with run.stage("plan"):
            sizes = next(rounds, None)
    with run.stage("collect"):
        intake.take_in(inbox)
        pair_subtitles(intake)
        backlog.settle(chosen)
        write_gaps(snapshot, backlog.gaps)
        count_files(record, intake, backlog.gaps.values())
    with run.stage("report"):
        note, gaps = request.note or (inputs.before.note if inputs.before else None), backlog.gaps.values()
        manifest = commit_report(snapshot, catalogue, choices, config, network, models, note, lease.check, gaps)
        inbox.clear(backlog.unfinished)
        _forget_crashes(held)
        count_findings(record, snapshot, manifest, known_findings)
        count_unplaced(record, intake, out, mapped=network is not None)
    return _summary(run, intake, manifest, out)


def _summary(run: Run, intake: Intake, manifest: Manifest, out: Store) -> Summary:
    outcomes, record, feeders = intake.outcomes(), run.record, stored_feeders(manifest)
    assert record.files
    return Summary(
        out=out.uri,
        feeders=feeders,
        files=Counter(file.status for file in outcomes),
        failed=[file for file in outcomes if file.status == "failed"],
        failed_before=record.files["failed_before"],
        frames=record.frames or 0,
        checked_for=manifest.checked_for,
        miss_rate=overall_miss_rate(feeders, manifest),
        seconds=sum(record.stage_seconds.values()),
        record=record,
        record_location=run.location,
    )


def _forget_crashes(out: Store) -> None:
    """They count within one run. A worker that was stopped with its run was not killed by its file."""
    for entry in list(out.list(TRIES)):
        out.delete(entry.key)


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
