"""The cheap half of a scan: rebuilds the report from stored results, commits it, and publishes it."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import UTC, datetime

import pyarrow.compute as pc

from feederscan.errors import FeederscanError
from feederscan.grid.extent import require_near
from feederscan.grid.network import POLES, Network
from feederscan.jobs.config import Config
from feederscan.models.description import STRUCTURE
from feederscan.models.folder import Models
from feederscan.reports.added import additions, changed
from feederscan.reports.build import FeederSummary, Report, build_report, feeder_of
from feederscan.reports.crops import Crops
from feederscan.reports.gallery import GALLERY, gallery_table
from feederscan.reports.gaps import holds_of, withheld
from feederscan.reports.overlay import FILMED, Reviewed
from feederscan.reports.publish import files_table, publish
from feederscan.reports.schemas import LEDGER, STATES
from feederscan.state.backlog import Gap
from feederscan.state.catalogue import Catalogue
from feederscan.state.manifest import Choices, Manifest, Snapshot
from feederscan.state.results import SIGHTINGS, VIEWS
from feederscan.state.reviews import Journal
from feederscan.state.tables import concat
from feederscan.state.views import views_of

MOST_POLES_LOST = 0.2


def require_same_poles(snapshot: Snapshot, network: Network, name: str | None) -> None:
    """A filtered or half-written export would take poles, and their defects, out of the reports."""
    before = snapshot.read("poles", POLES)["pole_id"]
    lost = len(before) - pc.sum(pc.is_in(before, network.poles["pole_id"].combine_chunks()), min_count=0).as_py()
    if lost > max(MOST_POLES_LOST * len(before), 1):
        raise FeederscanError(
            f"{name} lacks {lost} of the last network's {len(before)} poles; pass --force if that is right."
        )


def commit_report(
    snapshot: Snapshot,
    catalogue: Catalogue,
    choices: Choices,
    config: Config,
    network: Network | None,
    models: Models,
    note: str | None,
    guard: Callable[[], None],
    gaps: Collection[Gap] = (),
) -> Manifest:
    """`guard` raises if this scan may no longer write."""
    now = datetime.now(UTC)
    shards = catalogue.save()
    views = concat([views_of(shard, catalogue.recordings) for shard in shards], VIEWS)
    sightings = concat([shard.sightings for shard in shards], SIGHTINGS)
    if network:
        require_near(network, str(choices.network), views["lat"].to_numpy(), views["lon"].to_numpy())
    incomplete = [key for key, recording in catalogue.recordings.items() if not recording.complete]
    journal, ledger = Journal(snapshot), snapshot.read("ledger", LEDGER)
    ledger = changed(ledger, *additions(ledger, journal, journal.reviews.values()))
    report = build_report(views, sightings, network, ledger, config.report, now, incomplete)
    files = files_table(catalogue)
    if network is None:
        report = _with_unread_feeders(report, gaps, config)
    elif holds := holds_of(gaps, catalogue):
        report = replace(report, coverage=withheld(report.coverage, holds), filmed=withheld(report.filmed, holds))
    # The stored tables are the scan's alone, since a review can be undone.
    tables = {
        "ledger": report.ledger,
        "defects": report.defects,
        "coverage": report.coverage,
        "filmed": report.filmed.select(FILMED.names),
        "gallery": gallery_table(report.ledger, views, sightings, report.sightings, snapshot.read("gallery", GALLERY)),
    }
    reviewed = Reviewed(**tables, scanned_feeders=report.feeders, rule=config.report.priority)
    reviewed = reviewed.after(journal, journal.reviews.values())
    report = replace(report, defects=reviewed.public_defects(), coverage=reviewed.coverage, feeders=reviewed.feeders)
    tables["reviews"] = journal.folded()
    for name, table in (tables | ({"poles": network.poles, "spans": network.spans} if network else {})).items():
        snapshot.write(name, table)
    manifest = Manifest(
        choices=choices,
        scanned_at=now,
        model_id=models.id,
        checked_for=[*models.classifier.description.defects, *([STRUCTURE] if models.structure else [])],
        miss_rate=_miss_rate(models),
        note=note,
        feeders=[vars(feeder) for feeder in report.feeders],
        tables=snapshot.keys,
    )
    guard()
    snapshot.commit(manifest)
    publish(snapshot.out, report, files, shards, Crops(snapshot.out, report.defects, reviewed.gallery), guard)
    return manifest


def _miss_rate(models: Models) -> float | None:
    """Of the defective insulators in `val`, if this very chain was measured there."""
    figures = models.classifier.description.metrics.get("val", {})
    measured = figures.get("model_id") == Models(models.segmenter, models.classifier).id
    return round(1 - figures["defective_flagged"], 4) if measured and figures["defective_flagged"] is not None else None


def _with_unread_feeders(report: Report, gaps: Collection[Gap], config: Config) -> Report:
    """A feeder whose files all failed or wait has no frames, and must still be listed as not inspected."""
    unexamined = Counter(feeder_of(gap.source, config.report) for gap in gaps if gap.cause != "rescan")
    unread = unexamined.keys() - {summary.feeder for summary in report.feeders}
    feeders = report.feeders + [FeederSummary(name, 0, 0, 0, 0, dict.fromkeys(STATES, 0)) for name in unread]
    feeders = [replace(summary, files_unexamined=unexamined[summary.feeder]) for summary in feeders]
    return replace(report, feeders=sorted(feeders, key=lambda summary: (summary.feeder is None, summary.feeder)))
