"""Which of the findings that the results give now is each finding of the ledger."""

from collections import Counter, defaultdict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.grouping import Members, best_row, relabel
from feederscan.models.description import STRUCTURE
from feederscan.reports.evidence import Evidence, across_flights
from feederscan.reports.ids import natural_id
from feederscan.reports.survey import Survey

SAME_BOX_OVERLAP = 0.3
BESIDE = " beside"
"""Ends the kind of a defect that a reviewer added off the insulators, so that no insulator's finding takes it over."""


def resightings(old: list[dict], survey: Survey) -> list[list[int]]:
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


def heirs_of(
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
        ranked = sorted(votes, key=lambda new: (natural_id(found[new]) != row["finding_id"], -votes[new]))
        heirs.append(ranked[0] if ranked else None)
    # Sampled at other times, a video shares no frame with the ledger. Then the same file, defect and pole must do.
    unclaimed = defaultdict(list)
    for number in sorted(set(range(len(found))) - set(heirs)):
        unclaimed[_origin(found[number])].append(number)
    for index, row in enumerate(old):
        if not resighted[index] and (near := [n for n in unclaimed[_origin(row)] if _same_moment(row, found[n])]):
            heirs[index] = near[0]
            unclaimed[_origin(row)].remove(near[0])
    orphans = {index: seen for index, seen in enumerate(resighted) if seen and heirs[index] is None}
    for index, heir in _on_other_flights(old, orphans, survey, evidence).items():
        heirs[index] = heir
    return heirs


def _on_other_flights(old: list[dict], orphans: dict[int, list[int]], survey: Survey, evidence: Evidence) -> dict:
    """Heirs for findings that nothing flags in their own footage, as a reviewer's: what another flight flags there."""
    site, flags = survey.placing.site[survey.placing.tracks.of_sighting], evidence.flags
    flagged = defaultdict(list)
    for flag in np.unique(relabel(survey.insulators.insulator[flags.sighting], flags.defect), return_index=True)[1]:
        flagged[site[flags.sighting[flag]], flags.names[flags.defect[flag]]].append(flag)
    pairs = [
        (index, sighting, flag)
        for index, (sighting, *_) in orphans.items()
        for flag in flagged[site[sighting], old[index]["defect"].replace(f"{STRUCTURE}{BESIDE}", STRUCTURE)]
        if site[sighting] >= 0
    ]
    index, sighting, flag = np.array(pairs, int).reshape(-1, 3).T
    cost = across_flights(survey, evidence, sighting, flags.sighting[flag])
    cost[np.array([flags.names[defect] == STRUCTURE for defect in flags.defect[flag]], bool)] = 0
    same = np.flatnonzero(np.isfinite(cost))
    best = best_row(index[same], -cost[same], len(old))
    best = same[best[best >= 0]]
    return dict(zip(index[best].tolist(), evidence.finding[flag[best]].tolist(), strict=True))


def _origin(row: dict) -> tuple:
    return row["evidence"][0]["content_key"], row["defect"], row["pole_id"]


def _same_moment(old: dict, new: dict) -> bool:
    return old["pole_id"] is not None or (old["time_s"] is not None and abs(old["time_s"] - (new["time_s"] or 0)) < 3)
