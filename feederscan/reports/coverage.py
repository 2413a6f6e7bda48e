"""Every pole's state. A pole is clear only on positive evidence; every doubt leaves it something else."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.grouping import Members, best_row, label_count, largest, total
from feederscan.reports.findings import timestamps
from feederscan.reports.schemas import COVERAGE
from feederscan.reports.settings import ReportSettings
from feederscan.reports.survey import Survey

CONFIDENT = 0.97
"""Clearing a pole takes a surer placing than sending a crew to it."""
DAY_S = 86_400
FRAMES_AT_A_BREAK = 2
STANDS_ALONE_S = 3.0
WHY_UNASSESSED = {"small": "too distant", "cut_off": "cut off by the frame", "dark": "too dark"}


@dataclass(frozen=True)
class Visits:
    """A row for each visit: one flight's footage of one structure."""

    pole: np.ndarray  # -1 for none, and for boxes too few to show that anything is there
    last_seen_s: np.ndarray
    found: np.ndarray
    assessed: np.ndarray
    confident: np.ndarray
    broken_off: np.ndarray
    worst: np.ndarray  # the closest sighting of an insulator that was never assessed
    looked_for: np.ndarray  # (n, defects) in every assessed sighting


def visits_of(survey: Survey, incomplete: Collection[str]) -> Visits:
    placing, rays, insulators = survey.placing, survey.rays, survey.insulators
    visit, track, count = insulators.visit, placing.tracks.of_sighting, label_count(insulators.visit)
    found, assessed = _counts(survey)
    done = (np.bincount(insulators.insulator, survey.assessed) > 0)[insulators.insulator]
    skipped = total(visit, np.isnan(survey.scores) & survey.assessed[:, None], count) if survey.defects else None
    return Visits(
        pole=np.where(np.bincount(visit, _borne_out(survey)) > 0, largest(visit, placing.pole[track], count, -1), -1),
        last_seen_s=largest(visit, survey.cameras.clock_s[rays.frame], count, np.nan),
        found=found,
        assessed=assessed,
        confident=largest(visit, placing.tracks.matches.probability[track, 0], count) >= CONFIDENT,
        broken_off=np.bincount(visit, _at_a_break(survey, incomplete)[rays.frame]) > 0,
        worst=best_row(visit, rays.thickness + 10.0 * ~survey.assessed + 20.0 * (~done & ~insulators.stray), count),
        looked_for=np.zeros((count, 0), bool) if skipped is None else (skipped == 0) & (assessed > 0)[:, None],
    )


def _counts(survey: Survey) -> tuple[np.ndarray, np.ndarray]:
    """How many insulators each visit found, and how many of those it surely assessed."""
    insulators = survey.insulators
    visit, insulator, shot, real = insulators.visit, insulators.insulator, insulators.shot, ~insulators.stray
    count, visit_of = label_count(visit), largest(insulator, visit, label_count(insulator))
    exists = np.bincount(insulator, real) > 0
    found = np.bincount(visit_of, exists, count)
    lacking = np.bincount(visit_of, exists & (np.bincount(insulator, survey.assessed) == 0), count)
    # A mistaken identity could pass an unassessed insulator off as its neighbour. So some frame must show as many
    # insulators that were surely assessed as the fullest frame shows at all.
    surely = (np.bincount(insulators.piece, survey.assessed) > 0)[insulators.piece]
    fullest, best = (largest(visit, np.bincount(shot, kept)[shot], count) for kept in (real, real & surely))
    return found.astype(int), (found - np.maximum(lacking, fullest - best)).astype(int)


def _borne_out(survey: Survey) -> np.ndarray:
    """Sightings that another one supports, or that are the subject of a picture which stands alone."""
    rays, cameras, insulators = survey.rays, survey.cameras, survey.insulators
    track, frames = survey.placing.tracks.of_sighting, np.arange(len(cameras.row))
    close = (np.diff(cameras.file) == 0) & (np.diff(cameras.time_s) < STANDS_ALONE_S)
    alone = ~(np.r_[close, False] | np.r_[False, close])[: len(frames)]
    subject = alone[rays.frame] & (rays.thickness == largest(rays.frame, rays.thickness, len(frames))[rays.frame])
    accompanied = (rays.neighbour[:, 0] >= 0) & (insulators.shot[rays.neighbour[:, 0]] == insulators.shot)
    return (np.bincount(track)[track] > 1) | accompanied | subject


def _at_a_break(survey: Survey, incomplete: Collection[str]) -> np.ndarray:
    """Frames next to a part of their video that was not examined."""
    cameras = survey.cameras
    keys = pa.array(list(incomplete), pa.string())
    partial = pc.is_in(survey.views["content_key"], keys).to_numpy().astype(bool)[cameras.row]
    result = np.zeros(len(partial), bool)
    members, frames = Members(cameras.file[partial], 0), np.flatnonzero(partial)
    for file in np.flatnonzero(members.size):
        rows = frames[members[file]]
        steps_s = np.diff(cameras.time_s[rows], prepend=0)
        resumes = np.flatnonzero(steps_s > 2.5 * np.median(steps_s[1:] if len(rows) > 1 else 1))
        for edge in (*resumes, len(rows)):
            result[rows[max(edge - FRAMES_AT_A_BREAK, 0) : edge + FRAMES_AT_A_BREAK]] = True
    return result


def coverage_table(
    survey: Survey, visits: Visits, ledger: pa.Table, settings: ReportSettings, now: datetime
) -> pa.Table:
    now_s = (now - datetime(1970, 1, 1)).total_seconds()
    # A camera clock that is set years ahead would otherwise keep its poles clear for as long.
    seen_s = np.where(visits.last_seen_s > now_s + 2 * DAY_S, np.nan, visits.last_seen_s)
    placed = np.flatnonzero(visits.pole >= 0)
    latest = best_row(visits.pole[placed], np.nan_to_num(seen_s[placed], nan=-1e12), len(survey.pole_ids))
    visit = np.r_[placed, -1][latest]
    age_days = (now_s - np.r_[seen_s, np.nan][visit]) / DAY_S
    states, reasons = (
        zip(*_verdicts(survey, visits, visit, age_days, ledger, settings), strict=True) if len(visit) else ((), ())
    )
    seen = pa.array(visit, mask=visit < 0)
    looked_for = np.r_[visits.looked_for, np.zeros((1, len(survey.defects)), bool)][visit].tolist()
    poles = {
        "pole_id": pa.array(survey.pole_ids, pa.string()),
        "state": pa.array(states, pa.string()),
        "reason": pa.array(reasons, pa.string()),
        "last_seen": timestamps(visits.last_seen_s).take(seen),
        "insulators_found": pa.array(visits.found).take(seen),
        "insulators_assessed": pa.array(visits.assessed).take(seen),
        "checked_for": pa.array(
            [[name for name, yes in zip(survey.defects, row, strict=True) if yes] for row in looked_for],
            pa.list_(pa.string()),
        ),
        "lat": survey.poles.at[:, 1],
        "lon": survey.poles.at[:, 0],
    }
    sets = survey.feeders.sets
    return per_feeder(pa.table(poles), [sets[number] for number in survey.feeders.of_pole]).cast(COVERAGE)


def per_feeder(table: pa.Table, feeders: list) -> pa.Table:
    """Each row once for each of its feeders, or once with a null, under a first column `feeder`; sorted by that."""
    names = pa.array([name for own in feeders for name in own or [None]], pa.string())
    rows = np.repeat(np.arange(len(feeders)), np.array([len(own) or 1 for own in feeders], int))
    return table.take(rows).add_column(0, "feeder", names).sort_by("feeder")


def _verdicts(
    survey: Survey, visits: Visits, latest: np.ndarray, age_days: np.ndarray, ledger: pa.Table, settings: ReportSettings
) -> list[tuple[str, str]]:
    defects: dict[str, set[str]] = {}
    for pole_id, defect in zip(ledger["pole_id"].to_pylist(), ledger["defect"].to_pylist(), strict=True):
        defects.setdefault(pole_id, set()).add(defect)
    suspects = set(pc.list_flatten(ledger["candidates"]).to_pylist())
    matches = survey.placing.tracks.matches
    glimpsed = set(matches.pole[(matches.probability >= 0.3) & (survey.placing.pole < 0)[:, None]].tolist())
    why = survey.of_sightings("reason", visits.worst).to_pylist()

    def verdict(pole: int, pole_id: str, visit: int) -> tuple[str, str]:
        if pole_id in defects:
            return "defect", f"open finding: {', '.join(sorted(defects[pole_id]))}"
        if pole_id in suspects:
            return "unusable", "a defect that could not be placed may be on this pole"
        if visit < 0:
            unplaced = "insulators that may be this pole's could not be placed"
            return "not_seen", unplaced if pole in glimpsed else "no insulator was seen on this pole"
        if doubt := _doubt(visits, visit, why[visit], age_days[pole]):
            return "unusable", doubt
        if age_days[pole] > settings.inspection_interval_days:
            return "stale", f"last seen healthy over {settings.inspection_interval_days} days ago"
        return "clear", "every insulator found was assessed healthy"

    return [verdict(pole, *both) for pole, both in enumerate(zip(survey.pole_ids, latest.tolist(), strict=True))]


def _doubt(visits: Visits, visit: int, why: str | None, age_days: float) -> str | None:
    found, lacking = visits.found[visit], visits.found[visit] - visits.assessed[visit]
    if lacking:
        return f"{lacking} of {found} insulators not assessed" + (f": {WHY_UNASSESSED.get(why, why)}" if why else "")
    if visits.broken_off[visit]:
        return "the video breaks off while this pole is in view"
    if not visits.confident[visit]:
        return "the insulators seen may be another pole's"
    if np.isnan(age_days):
        return "the footage has no date, or one in the future"
    return None
