"""Findings keep their ids from run to run, and none is ever dropped."""

import hashlib
from collections import Counter, defaultdict
from datetime import datetime

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.grouping import Members, best_row
from feederscan.reports.evidence import Evidence
from feederscan.reports.schemas import LEDGER
from feederscan.reports.survey import Survey

SAME_BOX_OVERLAP = 0.3
NEARBY_POLE_M = 15.0


def update_ledger(
    ledger: pa.Table, found: list[dict], survey: Survey, evidence: Evidence, now: datetime
) -> tuple[pa.Table, list[str]]:
    """The next ledger, sorted by id, and the id that each of `found` was given."""
    old = sorted(ledger.to_pylist(), key=_age)
    resighted = _resighted(old, survey)
    heirs = _heirs(old, resighted, found, survey, evidence)
    inherited: dict[int, list[dict]] = defaultdict(list)
    for row, heir in zip(old, heirs, strict=True):
        if heir is not None:
            inherited[heir].append(row)
    taken = {row["finding_id"] for row in old}
    rows = []
    for number, finding in enumerate(found):
        if forebears := inherited[number]:
            oldest, *others = forebears
            aliases = [alias for row in forebears for alias in row["aliases"]] + [row["finding_id"] for row in others]
            identity = {"finding_id": oldest["finding_id"], "minted_at": oldest["minted_at"], "aliases": aliases}
        else:
            identity = {"finding_id": _mint(finding, taken), "minted_at": now, "aliases": []}
        rows.append({**finding, **identity, "current": True})
    ids = [row["finding_id"] for row in rows]
    poles = set(survey.pole_ids)
    rows += [
        _kept(row, seen, survey, poles) for row, seen, heir in zip(old, resighted, heirs, strict=True) if heir is None
    ]
    # A finding that splits off again is minted as it was before, and so takes its id back.
    live = {row["finding_id"] for row in rows}
    rows = [{**row, "aliases": sorted(set(row["aliases"]) - live)} for row in rows]
    return pa.Table.from_pylist(rows, LEDGER).sort_by("finding_id"), ids


def short_hash(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def _age(row: dict) -> tuple:
    return row["minted_at"], row["first_seen"] or datetime.max, row["finding_id"]


def _natural_id(finding: dict) -> str:
    # The letter keeps a spreadsheet from reading an id such as 1234e5678901 as a number.
    return "f" + short_hash(f"{finding['defect']} {finding['evidence'][0]['sighting_id']}", 12)


def _mint(finding: dict, taken: set[str]) -> str:
    finding_id = _natural_id(finding)
    while finding_id in taken:
        finding_id = "f" + short_hash(finding_id, 12)
    taken.add(finding_id)
    return finding_id


def _resighted(old: list[dict], survey: Survey) -> list[list[int]]:
    """For each old finding, the present sightings that lie where its evidence did, whatever their condition is now."""
    seen = [one for row in old for one in row["evidence"]]
    frame_ids = survey.of_frames("frame_id", np.arange(len(survey.cameras.row))).combine_chunks()
    frame = pc.index_in(pa.array([one["frame_id"] for one in seen], pa.string()), frame_ids).fill_null(len(frame_ids))
    owner, sighting = Members(survey.rays.frame, len(frame_ids) + 1).of_each(frame.to_numpy())
    boxes = np.array([[one[side] for side in ("x0", "y0", "x1", "y1")] for one in seen]).reshape(-1, 4)
    overlap = _overlap(boxes[owner], survey.rays.box[sighting])
    close = overlap >= SAME_BOX_OVERLAP
    matched = iter(np.r_[sighting[close], -1][best_row(owner[close], overlap[close], len(seen))].tolist())
    return [[one for _ in row["evidence"] if (one := next(matched)) >= 0] for row in old]


def _overlap(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    shared = np.maximum(np.minimum(first[:, 2:], second[:, 2:]) - np.maximum(first[:, :2], second[:, :2]), 0).prod(-1)
    areas = (first[:, 2:] - first[:, :2]).prod(-1) + (second[:, 2:] - second[:, :2]).prod(-1)
    return shared / np.maximum(areas - shared, 1e-6)


def _heirs(
    old: list[dict], resighted: list[list[int]], found: list[dict], survey: Survey, evidence: Evidence
) -> list[int | None]:
    """For each old finding, the new one with the same defect on the insulator that most of its evidence shows."""
    insulator, flags = survey.insulators.insulator, evidence.flags
    defects = (flags.names[defect] for defect in flags.defect)
    on = dict(
        zip(zip(insulator[flags.sighting].tolist(), defects, strict=True), evidence.finding.tolist(), strict=True)
    )
    heirs: list[int | None] = []
    for row, sightings in zip(old, resighted, strict=True):
        votes = Counter(on[key] for one in insulator[sightings].tolist() if (key := (one, row["defect"])) in on)
        # When a finding splits, its id goes with the sighting that it was minted from.
        ranked = sorted(votes, key=lambda new: (_natural_id(found[new]) != row["finding_id"], -votes[new]))
        heirs.append(ranked[0] if ranked else None)
    # Sampled at other times, a video shares no frame with the ledger. Then the same file, defect and pole must do.
    unclaimed = defaultdict(list)
    for number in sorted(set(range(len(found))) - set(heirs)):
        unclaimed[_origin(found[number])].append(number)
    for index, row in enumerate(old):
        if not resighted[index] and (near := [n for n in unclaimed[_origin(row)] if _same_moment(row, found[n])]):
            heirs[index] = near[0]
            unclaimed[_origin(row)].remove(near[0])
    return heirs


def _origin(row: dict) -> tuple:
    return row["evidence"][0]["content_key"], row["defect"], row["pole_id"]


def _same_moment(old: dict, new: dict) -> bool:
    return old["pole_id"] is not None or (old["time_s"] is not None and abs(old["time_s"] - (new["time_s"] or 0)) < 3)


def _kept(row: dict, sightings: list[int], survey: Survey, pole_ids: set[str]) -> dict:
    """A finding that is no longer made stays, and still follows a late position or a corrected network."""
    row = {**row, "current": False}
    if sightings:
        return {**row, **survey.whereabouts(sorted(set(survey.placing.tracks.of_sighting[sightings].tolist())))}
    if row["pole_id"] is None or row["pole_id"] in pole_ids:
        return row
    near = survey.poles.nearest(np.array([[row["lon"], row["lat"]]]), 4, NEARBY_POLE_M)[1][0]
    return {**row, "pole_id": None, "candidates": [survey.pole_ids[pole] for pole in near if pole >= 0]}
