"""Findings keep their ids from run to run, and none is ever dropped."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.reports.evidence import Evidence
from feederscan.reports.findings import FLIGHT_GAP, counted_views
from feederscan.reports.heirs import heirs_of, resightings
from feederscan.reports.ids import added_id, natural_id, short_hash
from feederscan.reports.schemas import LEDGER
from feederscan.reports.survey import Survey
from feederscan.state.tables import among, concat, lists_any

NEARBY_POLE_M = 15.0


def update_ledger(
    ledger: pa.Table,
    found: list[dict],
    survey: Survey,
    evidence: Evidence,
    now: datetime,
    settled: Collection[str] | None,
) -> tuple[pa.Table, list[str]]:
    """The next ledger, sorted by id, and the id that each of `found` was given.

    Given `settled` recordings, the survey may hold only a part of any finding that was not seen in one of them, so
    those rows stay as they are.
    """
    surveyed = ledger if settled is None else ledger.filter(seen_in(ledger, pc.unique(survey.views["content_key"])))
    old = sorted(surveyed.to_pylist(), key=_age)
    resighted = resightings(old, survey)
    heirs = heirs_of(old, resighted, found, survey, evidence)
    forebears: dict[int | None, list[dict]] = defaultdict(list)
    for row, heir in zip(old, heirs, strict=True):
        forebears[heir].append(row)
    taken = set(ledger["finding_id"].to_pylist())
    made = [_identified(finding, forebears[number], taken, now) for number, finding in enumerate(found)]

    def is_settled(row: dict) -> bool:
        return settled is None or any(seen["content_key"] in settled for seen in row["evidence"])

    freed = {seen["sighting_id"] for row in filter(is_settled, old) for seen in row["evidence"]}
    rows, replaced, poles = [], [], set(survey.ground.pole_ids)
    for number, row in enumerate(made):
        if any(map(is_settled, (row, *forebears[number]))) or any(s["sighting_id"] in freed for s in row["evidence"]):
            rows.append(row)
            replaced += forebears[number]
    for row, sightings, heir in zip(old, resighted, heirs, strict=True):
        if heir is None and is_settled(row):
            rows.append(_kept(row, sightings, survey, poles))
            replaced.append(row)
    return _joined(ledger, [row["finding_id"] for row in replaced], rows), [row["finding_id"] for row in made]


def evidence_of(ledger: pa.Table, field: str) -> pa.ChunkedArray:
    return pc.struct_field(pc.list_flatten(ledger["evidence"]), field)


def recordings_seen(ledger: pa.Table) -> set[str]:
    return set(pc.unique(evidence_of(ledger, "content_key")).to_pylist())


def seen_in(ledger: pa.Table, recordings: Collection[str]) -> np.ndarray:
    return lists_any(ledger["evidence"], recordings, "content_key")


def _joined(ledger: pa.Table, replaced: list[str], rows: list[dict]) -> pa.Table:
    """A finding that splits off again is minted as it was before, and so takes its id back from among the aliases."""
    live, stays = {row["finding_id"] for row in rows}, ~among(ledger["finding_id"], replaced)
    holds = stays & lists_any(ledger["aliases"], live)
    rows = [row | {"aliases": sorted(set(row["aliases"]) - live)} for row in rows + ledger.filter(holds).to_pylist()]
    return concat([ledger.filter(stays & ~holds), pa.Table.from_pylist(rows, LEDGER)], LEDGER).sort_by("finding_id")


def _identified(finding: dict, forebears: list[dict], taken: set[str], now: datetime) -> dict:
    if not forebears:
        return finding | {"finding_id": _mint(finding, taken), "minted_at": now, "aliases": [], "current": True}
    oldest, *others = forebears
    aliases = [alias for row in forebears for alias in row["aliases"]] + [row["finding_id"] for row in others]
    identity = {"finding_id": oldest["finding_id"], "minted_at": oldest["minted_at"], "aliases": aliases}
    return _with_added_views(finding | identity | {"current": True}, forebears)


def _with_added_views(finding: dict, forebears: list[dict]) -> dict:
    """The view on which a reviewer added the defect stays evidence, though the models flag it only on other flights."""
    ids = {one for one in (finding["finding_id"], *finding["aliases"]) if one.startswith("r")}
    frames = {seen["frame_id"] for seen in finding["evidence"]}
    added = [
        seen
        for row in forebears
        for seen in row["evidence"]
        if ids and seen["frame_id"] not in frames and added_id(finding["defect"], seen["sighting_id"]) in ids
    ]
    if not added:
        return finding
    evidence = sorted(finding["evidence"] + added, key=lambda seen: seen["captured_at"] or datetime.max)
    merged = finding | counted_views(evidence)
    lasted = merged["first_seen"] and merged["last_seen"] - merged["first_seen"] >= FLIGHT_GAP
    if lasted and (merged["change"] == "new" or merged["last_seen"] != finding["last_seen"]):
        merged["change"] = "persisting"
    return merged


def _age(row: dict) -> tuple:
    return row["minted_at"], row["first_seen"] or datetime.max, row["finding_id"]


def _mint(finding: dict, taken: set[str]) -> str:
    finding_id = natural_id(finding)
    while finding_id in taken:
        finding_id = "f" + short_hash(finding_id, 12)
    taken.add(finding_id)
    return finding_id


def _kept(row: dict, sightings: list[int], survey: Survey, pole_ids: set[str]) -> dict:
    """A finding that is no longer made stays, and still follows a late position or a corrected network."""
    row = {**row, "current": False}
    if sightings:
        return {**row, **survey.whereabouts(sorted(set(survey.placing.tracks.of_sighting[sightings].tolist())))}
    if row["pole_id"] is None or row["pole_id"] in pole_ids:
        return row
    near = survey.ground.poles.nearest(np.array([[row["lon"], row["lat"]]]), 4, NEARBY_POLE_M)[1][0]
    return {**row, "pole_id": None, "candidates": [survey.ground.pole_ids[pole] for pole in near if pole >= 0]}
