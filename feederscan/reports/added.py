"""Findings that reviewers raised. They join the ledger, and from there follow the network like any other."""

from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc

from feederscan.reports.heirs import BESIDE
from feederscan.reports.ledger import recordings_seen
from feederscan.reports.schemas import LEDGER
from feederscan.state.reviews import Journal, Review, in_force
from feederscan.state.tables import among

EDGES = ("x0", "y0", "x1", "y1")


def additions(ledger: pa.Table, journal: Journal, news: Iterable[Review]) -> tuple[pa.Table, pa.Array]:
    """The rows that the ledger lacks, and the ids that it must lose because their adding was undone."""
    ids = sorted({review.finding_id for review in news if journal.reviews.get(review.undoes or "", review).adds})
    if not ids:
        return LEDGER.empty_table(), pa.array([], pa.string())
    adding = {one: next((review for review in in_force(journal.history(one)) if review.adds), None) for one in ids}
    present = ledger.select(["finding_id", "current", "aliases"]).filter(pc.field("finding_id").isin(ids)).to_pylist()
    known = {*(row["finding_id"] for row in present), *pc.list_flatten(ledger["aliases"]).to_pylist()}
    rows = [_row(review) for one, review in adding.items() if review and one not in known]
    # One that the models have found since then is theirs too, and stays.
    withdrawn = [
        row["finding_id"] for row in present if not (adding[row["finding_id"]] or row["current"] or row["aliases"])
    ]
    return pa.Table.from_pylist(rows, LEDGER), pa.array(withdrawn, pa.string())


def changed(table: pa.Table, rows: pa.Table, withdrawn: pa.Array) -> pa.Table:
    """The ledger or the defects, with what `additions` gave."""
    if len(withdrawn):
        table = table.filter(~pc.field("finding_id").isin(withdrawn))
    return pa.concat_tables([table, rows]) if len(rows) else table


def with_additions(ledger: pa.Table, journal: Journal) -> tuple[pa.Table, set[str]]:
    """The ledger after all the reviews, and the recordings in which that raised or withdrew a finding."""
    rows, withdrawn = additions(ledger, journal, journal.reviews.values())
    lost = ledger.filter(among(ledger["finding_id"], withdrawn))
    return changed(ledger, rows, withdrawn), recordings_seen(rows) | recordings_seen(lost)


def _row(review: Review) -> dict:
    assert review.shown
    shown, beside = review.shown.model_dump(), review.shown.beside
    # What is on no insulator goes where the one beside it goes. Readers see the review's kind.
    defect, box = (review.defect + BESIDE, dict(zip(EDGES, beside, strict=True))) if beside else (review.defect, {})
    return {
        **shown,
        **review.place.model_dump(),
        "finding_id": review.finding_id,
        "defect": defect,
        "confidence": 1.0,
        "change": "new",
        "sightings": 1,
        "first_seen": shown["captured_at"],
        "last_seen": shown["captured_at"],
        "checked_for": [],
        "aliases": [],
        "minted_at": review.at.replace(tzinfo=None),
        "current": False,
        "evidence": [shown | box | {"score": 1.0}],
    }
