"""The cheap half of a scan: brings the report up to date from stored results, commits it, and publishes it."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.compute as pc

from feederscan.errors import FeederscanError
from feederscan.grid.extent import require_near
from feederscan.grid.network import POLES, Network
from feederscan.jobs.config import Config
from feederscan.models.description import STRUCTURE
from feederscan.models.folder import Models
from feederscan.reports.added import additions, changed
from feederscan.reports.build import overview_of
from feederscan.reports.gaps import holds_of
from feederscan.reports.ledger import recordings_seen
from feederscan.reports.overlay import FILMED, Reviewed
from feederscan.reports.publish import files_table, publish
from feederscan.reports.refresh import Refresh, basis_of
from feederscan.reports.schemas import LEDGER
from feederscan.reports.survey import Ground
from feederscan.state.backlog import Gap
from feederscan.state.catalogue import Catalogue
from feederscan.state.manifest import Choices, Manifest, Snapshot
from feederscan.state.reviews import Journal
from feederscan.state.tables import among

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
    before = snapshot.read("ledger", LEDGER)
    added, withdrawn = additions(before, journal, journal.reviews.values())
    news = pa.concat_tables([added, before.filter(among(before["finding_id"], withdrawn))])
    touched = catalogue.save() | recordings_seen(news) & catalogue.recordings.keys()

    def check(views: pa.Table) -> None:
        if network:
            require_near(network, str(choices.network), views["lat"].to_numpy(), views["lon"].to_numpy())

    refresh = Refresh(snapshot, catalogue, ground, config.report)
    ledger, passes, tallies, gallery = refresh.run(touched, changed(before, added, withdrawn), now, check)
    files, miss_rates = files_table(catalogue), _miss_rates(snapshot.manifest, models)
    holds = holds_of(gaps, catalogue) if network else []
    report = overview_of(ground, ledger, passes, tallies, config.report, now, miss_rates, gaps, holds)
    # The stored tables are the scan's alone, since a review can be undone.
    tables = {"defects": report.defects, "coverage": report.coverage, "filmed": report.filmed.select(FILMED.names)}
    reviewed = Reviewed(ledger, **tables, gallery=gallery, scanned_feeders=report.feeders, rule=config.report.priority)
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
    publish(snapshot, reviewed, files, guard)
    return manifest


def _miss_rates(before: Manifest | None, models: Models) -> dict[str, float]:
    """The earlier models' rates, and these ones' if this very chain was measured on real photos of `val`."""
    rates = {before.model_id: before.miss_rate, **before.miss_rates} if before else {}
    figures = models.classifier.description.metrics.get("val", {})
    measured = figures.get("model_id") == Models(models.segmenter, models.classifier).id
    if measured and not figures.get("synthetic") and figures.get("defective_flagged") is not None:
        rates[models.id] = round(1 - figures["defective_flagged"], 4)
    return {model_id: rate for model_id, rate in rates.items() if rate is not None}
