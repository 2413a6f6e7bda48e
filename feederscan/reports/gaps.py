"""Takes `clear` from poles whose footage is not all examined. What was not looked at may be what shows the defect."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.cameras import FILM_WIDTH_MM, FLIGHT_GAP_S, USUAL_FOCAL_35MM
from feederscan.grid.geodesy import PlaceIndex, offset_m, places
from feederscan.reports.coverage import DAY_S, FILMING_RANGE_M
from feederscan.state.backlog import Gap
from feederscan.state.catalogue import Catalogue

OVERHEAD_M = 8.0
FURTHEST_M = 300.0
HEADING_SLACK = np.radians(15)
NEAREST_POLES = 8
LOOKS_AT_ONCE = 100_000

_WHY = {
    "waiting": "its footage is not all scanned yet",
    "unread": "footage that may show it could not be read",
    "bad": "footage of it could not be examined",
}


@dataclass(frozen=True)
class Hold:
    """Poles in these looks (backlog.LOOK) are not clear, if they were last seen between the two times."""

    gap: Gap
    looks: np.ndarray
    from_s: float
    until_s: float


def holds_of(gaps: Collection[Gap], catalogue: Catalogue) -> list[Hold]:
    """A file holds the poles that it faced, until a later flight. One that is yet to be scanned holds its whole
    flight: always if it waits, and if it could not be read, when nothing tells where it was filmed.
    """
    gaps = [gap for gap in gaps if gap.cause in _WHY]
    holds = [Hold(gap, gap.looks, -np.inf, _latest_s(gap)) for gap in gaps if gap.packed_looks]
    by_folder = defaultdict(list)
    for gap in gaps:
        if gap.cause == "waiting" or (gap.cause == "unread" and not gap.packed_looks):
            by_folder[gap.source.rpartition("/")[0]].append(gap)
    recordings = defaultdict(list)
    for recording in catalogue.recordings.values() if by_folder else ():
        if (folder := recording.source.rpartition("/")[0]) in by_folder:
            recordings[folder].append(recording)
    for folder, scanned in recordings.items():
        holds += _flights_of(by_folder[folder], catalogue.tracks(scanned))
    return holds


def withheld(coverage: pa.Table, holds: list[Hold]) -> pa.Table:
    """`coverage` with the held poles `unusable`, each with a file that holds it."""
    clear = pc.equal(coverage["state"], "clear").to_numpy().astype(bool)
    if not holds or not clear.any():
        return coverage
    at, pole_of_row = np.unique(places(coverage), axis=0, return_inverse=True)
    seen_s = np.full(len(at), np.nan)
    np.fmin.at(seen_s, pole_of_row[clear], coverage["last_seen"].cast(pa.int64()).to_numpy()[clear] / 1000)
    looks, poles = np.concatenate([hold.looks for hold in holds]), PlaceIndex(at)
    hold_of_look = np.repeat(np.arange(len(holds)), [len(hold.looks) for hold in holds])
    from_s, until_s = np.array([(hold.from_s, hold.until_s) for hold in holds]).T
    held_by = np.full(len(at), len(holds))
    for start in range(0, len(looks), LOOKS_AT_ONCE):
        look, pole = _in_view(looks[start : start + LOOKS_AT_ONCE], poles)
        hold = hold_of_look[start + look]
        in_time = (from_s[hold] <= seen_s[pole]) & (seen_s[pole] <= until_s[hold])
        np.minimum.at(held_by, pole[in_time], hold[in_time])
    held = clear & (held_by[pole_of_row] < len(holds))
    gaps = [holds[hold].gap for hold in held_by[pole_of_row[held]]]
    news = {"state": ["unusable"] * len(gaps), "reason": [f"{_WHY[gap.cause]}: {gap.source}" for gap in gaps]}
    for name, values in news.items():
        column = pc.replace_with_mask(coverage[name].combine_chunks(), pa.array(held), pa.array(values, pa.string()))
        coverage = coverage.set_column(coverage.schema.get_field_index(name), coverage.field(name), column)
    return coverage


def _latest_s(gap: Gap) -> float:
    """When its flight was over. Undated footage was filmed before its upload, give or take a time zone."""
    return gap.ended_s + FLIGHT_GAP_S if gap.ended_s else (gap.uploaded_s or np.inf) + DAY_S


def _flights_of(gaps: list[Gap], tracks: pa.Table) -> Iterator[Hold]:
    """The scanned flights of one folder that any of its gaps may belong to."""
    tracks = tracks.filter(pc.field("captured_at").is_valid() & pc.field("lat").is_valid()).sort_by("captured_at")
    clock_s, at = tracks["captured_at"].cast(pa.int64()).to_numpy() / 1000, places(tracks)
    earliest_s = np.array([(gap.began_s or -np.inf) - FLIGHT_GAP_S for gap in gaps])
    latest_s = np.array([_latest_s(gap) for gap in gaps])
    for rows in np.split(np.arange(len(at)), np.flatnonzero(np.diff(clock_s) >= FLIGHT_GAP_S) + 1) if len(at) else ():
        began_s, ended_s = clock_s[rows[[0, -1]]]
        if len(joined := np.flatnonzero((earliest_s <= ended_s) & (began_s <= latest_s))):
            spots = np.unique(at[rows].round(4), axis=0)
            all_round = np.broadcast_to([np.nan, FURTHEST_M / FILMING_RANGE_M], (len(spots), 2))
            yield Hold(gaps[joined[0]], np.column_stack([spots, all_round]), began_s - 60, ended_s + 60)


def _in_view(looks: np.ndarray, poles: PlaceIndex) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of a look and a pole: each faced within filming range, and the nearest faced within twice that."""
    at, yaw, zoom = looks[:, :2], np.radians(looks[:, 2:3]), looks[:, 3:]
    distance_m, pole = poles.nearest(at, NEAREST_POLES, FURTHEST_M)
    east, north = np.moveaxis(offset_m(at[:, None], poles.at[pole]), -1, 0)
    half_view = np.arctan(FILM_WIDTH_MM / 2 / USUAL_FOCAL_35MM / zoom) + HEADING_SLACK
    faced = ~(np.cos(np.arctan2(east, north) - yaw) < np.cos(half_view)) | (distance_m < OVERHEAD_M)
    reach_m = FILMING_RANGE_M * zoom * np.where(faced.cumsum(axis=-1) == 1, 2, 1)
    shown = faced & (distance_m <= reach_m)
    return np.nonzero(shown)[0], pole[shown]
