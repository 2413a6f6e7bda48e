"""A scan's tables with the reviews laid over them. A further review costs only the rows that it touches."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.reports.added import additions, changed
from feederscan.reports.coverage import with_open_findings
from feederscan.reports.exports.ordering import is_open
from feederscan.reports.findings import FLIGHT_GAP
from feederscan.reports.gallery import GALLERY, added_views, with_views
from feederscan.reports.schemas import COVERAGE, DEFECTS, LEDGER, PRIORITIES, STATES
from feederscan.reports.settings import PriorityRule, ReportSettings
from feederscan.reports.standing import standing_of
from feederscan.reports.summaries import FeederSummary, counted, stored_feeders
from feederscan.reports.tables import defects_table
from feederscan.state.manifest import Snapshot
from feederscan.state.reviews import Journal, Review
from feederscan.state.tables import among, lists_any

FILMED = pa.schema([COVERAGE.field("state"), COVERAGE.field("reason")])
"""Row for row as coverage: what the footage says of a pole when it has no finding."""

_JUDGED = ["finding_id", "aliases", "defect", "evidence"]


@dataclass(frozen=True)
class Reviewed:
    ledger: pa.Table
    defects: pa.Table
    coverage: pa.Table
    filmed: pa.Table
    gallery: pa.Table
    scanned_feeders: list[FeederSummary]
    rule: PriorityRule

    @classmethod
    def read(cls, snapshot: Snapshot, journal: Journal, best_views: bool = True) -> "Reviewed":
        """An OUT with no scan is empty. Without the poles' `best_views`, the gallery is sure to hold only findings'."""
        schemas = {"ledger": LEDGER, "defects": DEFECTS, "coverage": COVERAGE, "filmed": FILMED, "gallery": GALLERY}
        tables = {name: snapshot.read(name, schema).combine_chunks() for name, schema in schemas.items()}
        best = [snapshot.read(name, GALLERY) for name in snapshot.keys if best_views and name.startswith("best-")]
        tables["gallery"] = pa.concat_tables([tables["gallery"], *best])
        manifest = snapshot.manifest
        feeders = stored_feeders(manifest) if manifest else []
        settings = ReportSettings.model_validate(manifest.choices.config.get("report", {}) if manifest else {})
        return cls(**tables, scanned_feeders=feeders, rule=settings.priority).after(journal, journal.reviews.values())

    def after(self, journal: Journal, news: Collection[Review]) -> "Reviewed":
        """With `news`, which `journal` holds, laid over too."""
        if not news:
            return self
        rows, withdrawn = additions(self.ledger, journal, news)
        ledger = changed(self.ledger, rows, withdrawn)
        ids = {one for review in news for one in review.covered.findings}
        touched = pa.array(names_any(ledger["finding_id"], ledger["aliases"], ids))
        standings = {
            row["finding_id"]: standing_of(row, journal) for row in ledger.select(_JUDGED).filter(touched).to_pylist()
        }
        defects = changed(self.defects, defects_table(rows, self.rule), withdrawn).combine_chunks()
        mask = pc.is_in(defects["finding_id"], pa.array(standings, pa.string())).combine_chunks()
        values = []
        for row in defects.select(["finding_id", "confidence", "change"]).filter(mask).to_pylist():
            standing = standings[row["finding_id"]]
            confidence = 1.0 if standing.status == "confirmed" else row["confidence"]
            values.append((standing.status, standing.defect, self.rule.of(standing.defect, confidence, row["change"])))
        defects = _patched(defects, mask, values, ("status", "defect", "priority"))

        where = ["finding_id", "pole_id", "candidates"]
        lost = self.ledger.select(where).filter(pc.is_in(self.ledger["finding_id"], withdrawn))
        places = pa.concat_tables([ledger.select(where).filter(touched), lost])
        poles = pa.chunked_array(
            [*places["pole_id"].chunks, *pc.list_flatten(places["candidates"]).chunks], pa.string()
        )
        coverage = self._covered(defects, pc.unique(poles).drop_null())
        gallery = with_views(self.gallery, added_views(news))
        return replace(self, ledger=ledger, defects=defects, coverage=coverage, gallery=gallery)

    def _covered(self, defects: pa.Table, poles: pa.Array) -> pa.Table:
        if not len(poles):
            return self.coverage
        near = defects.select(["pole_id", "candidates", "defect", "status", "last_seen"])
        findings = defaultdict(list)
        for row in near.filter(names_any(defects["pole_id"], defects["candidates"], poles)).to_pylist():
            for pole_id in (row["pole_id"], *row["candidates"]):
                findings[pole_id].append(row)
        mask = pc.is_in(self.coverage["pole_id"], poles).combine_chunks()
        rows = self.coverage.select(["pole_id", "last_seen"]).filter(mask).to_pylist()
        values = [
            _state(row | filmed, findings[row["pole_id"]])
            for row, filmed in zip(rows, self.filmed.filter(mask).to_pylist(), strict=True)
        ]
        return _patched(self.coverage.combine_chunks(), mask, values, ("state", "reason"))

    @cached_property
    def statuses(self) -> Counter:
        """Findings, by feeder and status."""
        return counted(self.defects, "status")

    @cached_property
    def feeders(self) -> list[FeederSummary]:
        poles = counted(self.coverage, "state")
        return [
            replace(
                summary,
                open_findings=self.statuses[summary.feeder, "open"] + self.statuses[summary.feeder, "confirmed"],
                poles={state: poles[summary.feeder, state] for state in STATES},
            )
            for summary in self.scanned_feeders
        ]

    @cached_property
    def _urgency(self) -> np.ndarray:
        rank = pc.index_in(self.defects["priority"], pa.array(PRIORITIES)).to_numpy()
        return 2.0 * rank - self.defects["confidence"].to_numpy()

    def by_urgency(self, rows: np.ndarray, first: int | None = None) -> np.ndarray:
        """Rows of `defects` by priority, then the surest first. All but the `first` so many may be left out."""
        if first is not None and first < len(rows):
            urgency = self._urgency[rows]
            rows = rows[urgency <= np.partition(urgency, first)[first]]
        return rows[np.argsort(self._urgency[rows], kind="stable")]

    def findings_among(self, rows: np.ndarray) -> int:
        """A finding on a pole with several feeders has a row for each, and counts once."""
        shared = self.ledger["finding_id"].filter(pc.greater(pc.list_value_length(self.ledger["feeders"]), 1))
        ids = self.defects["finding_id"].take(rows)
        repeated = ids.filter(pc.is_in(ids, shared))
        return len(rows) - len(repeated) + pc.count_distinct(repeated).as_py()

    def public_defects(self) -> pa.Table:
        return self.defects.take(self.by_urgency(np.arange(len(self.defects)))).sort_by("feeder")


def _state(pole: dict, findings: list[dict]) -> tuple[str, str]:
    """`pole` has the state that the footage alone gives. Closing findings never makes it any better than that."""
    if standing := [finding for finding in findings if is_open(finding["status"])]:
        return with_open_findings({finding["defect"] for finding in standing if finding["pole_id"]})
    if pole["state"] != "clear" or not findings:
        return pole["state"], pole["reason"]
    for finding in findings:
        filmed_since = finding["last_seen"] and pole["last_seen"] >= finding["last_seen"] + FLIGHT_GAP
        if finding["status"] == "repaired" and not filmed_since:
            return "stale", "marked as repaired, and not filmed since"
    return "clear", "every insulator found was assessed, and reviewers closed its findings"


def names_any(column: pa.ChunkedArray, lists: pa.ChunkedArray, names: Collection[str]) -> np.ndarray:
    """Whether each row has one of the names in the column or in its list."""
    return among(column, names) | lists_any(lists, names)


def _patched(table: pa.Table, mask: pa.Array, rows: list[tuple], names: tuple[str, ...]) -> pa.Table:
    """`rows` has the named columns' values for the masked rows. Splicing copies text in runs, not by the value."""
    places = pc.indices_nonzero(mask).to_pylist()
    for name, values in zip(names, zip(*rows, strict=True), strict=False):
        old, new, pieces, start = table[name].chunk(0), pa.array(values, pa.string()), [], 0
        for number, place in enumerate(places):
            pieces += [old[start:place], new[number : number + 1]]
            start = place + 1
        column = pa.concat_arrays([*pieces, old[start:]])
        table = table.set_column(table.schema.get_field_index(name), table.field(name), column)
    return table
