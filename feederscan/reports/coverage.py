"""Every pole's state. A pole is clear only on positive evidence; every doubt leaves it something else."""

from datetime import datetime

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.cameras import numbers
from feederscan.grid.geodesy import offset_m
from feederscan.grid.grouping import best_row
from feederscan.reports.findings import timestamps
from feederscan.reports.schemas import COVERAGE
from feederscan.reports.settings import ReportSettings
from feederscan.reports.survey import Survey
from feederscan.reports.visits import Visits

DAY_S = 86_400
USABLE_EXPOSURE = 0.1, 0.95
FILMING_RANGE_M = 30.0
WHY_UNASSESSED = {"small": "too distant", "dark": "too dark"}


def coverage_table(
    survey: Survey, visits: Visits, ledger: pa.Table, settings: ReportSettings, now: datetime
) -> pa.Table:
    now_s = (now - datetime(1970, 1, 1)).total_seconds()
    # A camera clock that is set years ahead would otherwise keep its poles clear for as long.
    seen_s = np.where(visits.last_seen_s > now_s + 2 * DAY_S, np.nan, visits.last_seen_s)
    placed = np.flatnonzero(visits.pole >= 0)
    # A flight that glimpsed a pole in the distance only passed nearby, and does not undo one that filmed it.
    rank = np.nan_to_num(seen_s, nan=-1e11) - 1e12 * visits.glimpse
    latest = best_row(visits.pole[placed], rank[placed], len(survey.pole_ids))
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


def with_open_findings(placed: set[str]) -> tuple[str, str]:
    """The state and reason of a pole that has, or may have, open findings. `placed` are the kinds surely on it."""
    if placed:
        return "defect", f"open finding: {', '.join(sorted(placed))}"
    return "unusable", "a defect that could not be placed may be on this pole"


def _verdicts(
    survey: Survey, visits: Visits, latest: np.ndarray, age_days: np.ndarray, ledger: pa.Table, settings: ReportSettings
) -> list[tuple[str, str]]:
    defects: dict[str, set[str]] = {}
    for pole_id, defect in zip(ledger["pole_id"].to_pylist(), ledger["defect"].to_pylist(), strict=True):
        defects.setdefault(pole_id, set()).add(defect)
    suspects = set(pc.list_flatten(ledger["candidates"]).to_pylist())
    matches = survey.placing.tracks.matches
    glimpsed = set(matches.pole[(matches.probability >= 0.3) & (survey.placing.pole < 0)[:, None]].tolist())
    in_the_dark = _faced_in_bad_light(survey)

    def verdict(pole: int, pole_id: str, visit: int) -> tuple[str, str]:
        if pole_id in defects or pole_id in suspects:
            return with_open_findings(defects.get(pole_id, set()))
        if visit < 0 and pole in in_the_dark:
            return "unusable", "the camera faced this pole, but the picture is too dark or too bright"
        if visit < 0:
            unplaced = "insulators that may be this pole's could not be placed"
            return "not_seen", unplaced if pole in glimpsed else "no insulator was seen on this pole"
        if doubt := _doubt(visits, visit, age_days[pole]):
            return "unusable", doubt
        if age_days[pole] > settings.inspection_interval_days:
            return "stale", f"last seen healthy over {settings.inspection_interval_days} days ago"
        return "clear", "every insulator found was assessed healthy"

    return [verdict(pole, *both) for pole, both in enumerate(zip(survey.pole_ids, latest.tolist(), strict=True))]


def _faced_in_bad_light(survey: Survey) -> set[int]:
    """Poles in front of a camera whose picture is so badly exposed that no insulator was found in it."""
    cameras = survey.cameras
    exposure = numbers(survey.views, "exposure")[cameras.row]
    empty = np.bincount(survey.rays.frame, minlength=len(exposure)) == 0
    frames = np.flatnonzero(empty & ((exposure < USABLE_EXPOSURE[0]) | (exposure > USABLE_EXPOSURE[1])))
    pole = survey.poles.nearest(cameras.at[frames], 3, FILMING_RANGE_M)[1]
    frames, pole = frames[np.nonzero(pole >= 0)[0]], pole[pole >= 0]
    bearing = np.arctan2(*offset_m(cameras.at[frames], survey.poles.at[pole]).T)
    half_view = np.arctan(cameras.size_px[frames, 0] / 2 / cameras.focal_px[frames])
    return set(pole[np.cos(bearing - cameras.yaw[frames]) > np.cos(half_view)].tolist())


def _doubt(visits: Visits, visit: int, age_days: float) -> str | None:
    found, lacking, why = visits.found[visit], visits.found[visit] - visits.assessed[visit], visits.why[visit]
    if lacking:
        return f"{lacking} of {found} insulators not assessed" + (f": {WHY_UNASSESSED.get(why, why)}" if why else "")
    if visits.partial[visit]:
        return "an insulator was never wholly in the frame"
    if visits.broken_off[visit]:
        return "the video breaks off while this pole is in view"
    if not visits.confident[visit]:
        return "the insulators seen may be another pole's"
    if np.isnan(age_days):
        return "the footage has no date, or one in the future"
    return None
