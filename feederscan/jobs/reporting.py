"""The cheap half of a scan: brings the report up to date from stored results, commits it, and publishes it."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime

import pyarrow.compute as pc

from feederscan.errors import FeederscanError
from feederscan.grid.extent import require_near
from feederscan.grid.network import POLES, Network
from feederscan.jobs.config import Config
from feederscan.models.description import STRUCTURE
from feederscan.models.folder import Models
from feederscan.reports.added import with_additions
from feederscan.reports.build import overview_of
from feederscan.reports.flights import ground_of
from feederscan.reports.gaps import holds_of
from feederscan.reports.overlay import FILMED, Reviewed
from feederscan.reports.publish import files_table, publish
from feederscan.reports.refresh import Refresh, basis_of
from feederscan.reports.schemas import LEDGER
from feederscan.reports.survey import Ground
from feederscan.state.backlog import Gap
from feederscan.state.catalogue import Catalogue
from feederscan.state.manifest import Choices, Manifest, Snapshot
from feederscan.state.reviews import Journal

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
    now, ground, journal = datetime.now(UTC), Ground(network), Journal(snapshot)
    ledger, reviewed_anew = with_additions(snapshot.read("ledger", LEDGER), journal)
    kept = Refresh(snapshot, catalogue, ground, config.report).run(catalogue.save() | reviewed_anew, ledger, now)
    if network:
        require_near(network, str(choices.network), *ground_of(kept.flights).T[::-1])
    miss_rates, holds = _miss_rates(snapshot.manifest, models), holds_of(gaps, catalogue) if network else []
    report = overview_of(ground, kept.ledger, kept.passes, kept.tallies, config.report, now, miss_rates, gaps, holds)
    # The stored tables are the scan's alone, since a review can be undone.
    tables = {"defects": report.defects, "coverage": report.coverage, "filmed": report.filmed.select(FILMED.names)}
    rule = config.report.priority
    reviewed = Reviewed(kept.ledger, **tables, gallery=kept.gallery, scanned_feeders=report.feeders, rule=rule)
    reviewed = reviewed.after(journal, journal.reviews.values())
    tables |= {"reviews": journal.folded(), "poles": ground.network.poles, "spans": ground.network.spans}
    for name, table in tables.items():
        snapshot.write(name, table)
    manifest = Manifest(
        choices=choices,
        scanned_at=now,
        model_id=models.id,
        checked_for=[*models.classifier.description.defects, *([STRUCTURE] if models.structure else [])],
        miss_rate=miss_rates.get(models.id),
        miss_rates=miss_rates,
        note=note,
        feeders=[vars(feeder) for feeder in reviewed.feeders],
        tables=snapshot.keys,
        basis=basis_of(ground, config.report),
    )
    guard()
    snapshot.commit(manifest)
    publish(snapshot, reviewed, files_table(catalogue), guard)
    return manifest


def _miss_rates(before: Manifest | None, models: Models) -> dict[str, float]:
    """The earlier models' rates, and these ones' if this very chain was measured on real photos of `val`."""
    rates = {before.model_id: before.miss_rate, **before.miss_rates} if before else {}
    figures = models.classifier.description.metrics.get("val", {})
    measured = figures.get("model_id") == Models(models.segmenter, models.classifier).id
    if measured and not figures.get("synthetic") and figures.get("defective_flagged") is not None:
        rates[models.id] = round(1 - figures["defective_flagged"], 4)
    return {model_id: rate for model_id, rate in rates.items() if rate is not None}
