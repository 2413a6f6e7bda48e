"""Every pole's state. A pole is clear only on positive evidence; every doubt leaves it something else."""

from datetime import datetime
from itertools import compress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.cameras import numbers
from feederscan.grid.geodesy import offset_m
from feederscan.grid.grouping import best_row, largest
from feederscan.reports.findings import timestamps
from feederscan.reports.schemas import COVERAGE
from feederscan.reports.settings import ReportSettings
from feederscan.reports.survey import Ground, Survey
from feederscan.reports.visits import Visits
from feederscan.state.tables import among

DAY_S = 86_400
USABLE_EXPOSURE = 0.1, 0.95
FILMING_RANGE_M = 30.0
WHY_UNASSESSED = {"small": "too distant", "dark": "too dark"}


FILMED, GLIMPSED, FACED, UNPLACED = range(4)
"""Kinds of pass. However late, one of a higher number never undoes one of a lower."""

_SAID = ("state", "reason", "last_seen", "insulators_found", "insulators_assessed", "checked_for", "model_id")
PASSES = pa.schema([("content_key", pa.string()), ("kind", pa.int8()), *map(COVERAGE.field, ("pole_id", *_SAID))])
"""What one flight, named by its first recording, says of one pole, whatever its findings and whatever today's date."""


def passes_table(survey: Survey, visits: Visits) -> pa.Table:
    placed, matches = np.flatnonzero(visits.pole >= 0), survey.placing.tracks.matches
    flight = largest(survey.insulators.visit, survey.cameras.flight[survey.rays.frame], len(visits.pole))

    def passes(flight: np.ndarray, pole: np.ndarray, **columns: object) -> pa.Table:
        columns |= {"content_key": survey.flight_keys(flight), "pole_id": [survey.ground.pole_ids[n] for n in pole]}
        return pa.table({name: columns.get(name, pa.nulls(len(pole))) for name in PASSES.names}).cast(PASSES)

    def unseen(flight: np.ndarray, pole: np.ndarray, **said: object) -> pa.Table:
        flight, pole = np.unique(np.stack([flight, pole]), axis=-1)
        return passes(flight, pole, **{name: [value] * len(pole) for name, value in said.items()})

    closest = best_row(survey.insulators.visit, survey.rays.thickness, len(visits.pole))
    doubts = [_doubt(visits, visit) for visit in placed.tolist()]
    filmed = passes(
        flight[placed],
        visits.pole[placed],
        # A flight that glimpsed a pole in the distance only passed nearby.
        kind=np.where(visits.glimpse[placed], GLIMPSED, FILMED),
        state=["unusable" if doubt else "clear" for doubt in doubts],
        reason=[doubt or "every insulator found was assessed healthy" for doubt in doubts],
        last_seen=timestamps(visits.last_seen_s[placed]),
        insulators_found=visits.found[placed],
        insulators_assessed=visits.assessed[placed],
        checked_for=[list(compress(survey.defects, row)) for row in visits.looked_for[placed].tolist()],
        model_id=survey.of_sightings("model_id", closest[placed]),
    )
    dark = "the camera faced this pole, but the picture is too dark or too bright"
    faced = unseen(*_faced_in_bad_light(survey), kind=FACED, state="unusable", reason=dark)
    track, column = np.nonzero((matches.probability >= 0.3) & (survey.placing.pole < 0)[:, None])
    vague, why = survey.placing.tracks.flight[track], "insulators that may be this pole's could not be placed"
    unplaced = unseen(vague, matches.pole[track, column], kind=UNPLACED, state="not_seen", reason=why)
    return pa.concat_tables([filmed, faced, unplaced]).sort_by("content_key")


def filmed_table(ground: Ground, passes: pa.Table, settings: ReportSettings, now: datetime) -> pa.Table:
    """Coverage from the footage alone: each pole's latest pass, held against the date."""
    pole_ids, now_ms = pa.array(ground.pole_ids, pa.string()), (now - datetime(1970, 1, 1)).total_seconds() * 1000
    seen_ms = passes["last_seen"].cast(pa.int64()).to_numpy().astype(float)
    # A camera clock that is set years ahead would otherwise keep its poles clear for as long.
    seen_ms[seen_ms > now_ms + 2000 * DAY_S] = np.nan
    clear = among(passes["state"], ["clear"])
    # Of two passes at one time, the doubtful one counts.
    rank = np.nan_to_num(seen_ms, nan=-1e13) - 0.5 * clear - 1e14 * passes["kind"].to_numpy().astype(float)
    latest = best_row(pc.index_in(passes["pole_id"], pole_ids).to_numpy().astype(int), rank, len(pole_ids))
    poles = passes.select(_SAID).take(pa.array(latest, mask=latest < 0))
    age_days, clear = (now_ms - np.r_[seen_ms, np.nan][latest]) / 1000 / DAY_S, np.r_[clear, False][latest]
    days = settings.inspection_interval_days
    poles = _overruled(poles, latest < 0, "not_seen", "no insulator was seen on this pole")
    poles = _overruled(poles, clear & np.isnan(age_days), "unusable", "the footage has no date, or one in the future")
    poles = _overruled(poles, clear & (age_days > days), "stale", f"last seen healthy over {days} days ago")
    columns = {
        "pole_id": pole_ids,
        **{name: poles[name] for name in _SAID},
        "checked_for": poles["checked_for"].fill_null([]),
        "lat": ground.poles.at[:, 1],
        "lon": ground.poles.at[:, 0],
    }
    sets = ground.feeders.sets
    return per_feeder(
        pa.table(columns).select(COVERAGE.names[1:]), [sets[number] for number in ground.feeders.of_pole]
    ).cast(COVERAGE)


def with_findings(filmed: pa.Table, ledger: pa.Table) -> pa.Table:
    """Coverage, with every finding taken as open."""
    kinds: dict[str, set[str]] = {pole_id: set() for pole_id in pc.list_flatten(ledger["candidates"]).to_pylist()}
    for pole_id, defect in zip(ledger["pole_id"].to_pylist(), ledger["defect"].to_pylist(), strict=True):
        kinds.setdefault(pole_id, set()).add(defect)
    verdicts = [with_open_findings(placed) for placed in kinds.values()]
    row = pc.index_in(filmed["pole_id"], pa.array(list(kinds), pa.string()))
    state, reason = (pa.array([verdict[side] for verdict in verdicts], pa.string()).take(row) for side in (0, 1))
    return _overruled(filmed, row.is_valid(), state, reason)


def _overruled(poles: pa.Table, where: np.ndarray, state: str | pa.Array, reason: str | pa.Array) -> pa.Table:
    for name, value in (("state", state), ("reason", reason)):
        poles = poles.set_column(poles.schema.get_field_index(name), name, pc.if_else(where, value, poles[name]))
    return poles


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


def _faced_in_bad_light(survey: Survey) -> tuple[np.ndarray, np.ndarray]:
    """Flights, and the poles in front of a picture of theirs so badly exposed that no insulator was found in it."""
    cameras = survey.cameras
    exposure = numbers(survey.views, "exposure")[cameras.row]
    empty = np.bincount(survey.rays.frame, minlength=len(exposure)) == 0
    frames = np.flatnonzero(empty & ((exposure < USABLE_EXPOSURE[0]) | (exposure > USABLE_EXPOSURE[1])))
    pole = survey.ground.poles.nearest(cameras.at[frames], 3, FILMING_RANGE_M)[1]
    frames, pole = frames[np.nonzero(pole >= 0)[0]], pole[pole >= 0]
    bearing = np.arctan2(*offset_m(cameras.at[frames], survey.ground.poles.at[pole]).T)
    half_view = np.arctan(cameras.size_px[frames, 0] / 2 / cameras.focal_px[frames])
    ahead = np.cos(bearing - cameras.yaw[frames]) > np.cos(half_view)
    return cameras.flight[frames[ahead]], pole[ahead]


def _doubt(visits: Visits, visit: int) -> str | None:
    found, lacking, why = visits.found[visit], visits.found[visit] - visits.assessed[visit], visits.why[visit]
    if lacking:
        return f"{lacking} of {found} insulators not assessed" + (f": {WHY_UNASSESSED.get(why, why)}" if why else "")
    if visits.partial[visit]:
        return "an insulator was never wholly in the frame"
    if visits.broken_off[visit]:
        return "the video breaks off while this pole is in view"
    if not visits.confident[visit]:
        return "the insulators seen may be another pole's"
    return None
