"""A telemetry track (pose.TRACK) read at any moment, and thinned for storing."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.footage.pose import POSE

STORED_STEP_S = 0.2
MAX_GAP_S = 3.0
"""No longer gap is bridged: in twice this, a drone can reach the next pole."""
MAX_HOLD_S = 1.05
"""The nearest value stands in for this long. The slowest aircraft write a cue a second, starting at 1 s."""

_ANGLES = ("yaw_deg", "lon")
_STEPPED = ("fix_step_m", "target_lat", "target_lon")  # Half way between two targets there is nothing.


def fixes(track: pa.Table) -> pa.Table:
    """The rows that have a position."""
    return track.filter(pc.is_valid(track["lat"]))


def poses_at(track: pa.Table, times_s: np.ndarray) -> pa.Table:
    """pose.POSE with a row for each time. A photo's track gives its one row for any time, NaN included."""
    times_s = np.asarray(times_s, dtype=np.float64)
    cue_s = track["time_s"].to_numpy()
    if len(track) == 1 and np.isnan(cue_s[0]):
        return track.select(POSE.names).take(np.zeros(len(times_s), np.int64))
    columns = []
    for field in POSE:
        column = track[field.name]
        if column.null_count == len(column):
            columns.append(pa.nulls(len(times_s), field.type))
            continue
        is_clock = field.name == "captured_at"
        values = (column.cast(pa.int64()) if is_clock else column).to_numpy().astype(np.float64)
        known = ~np.isnan(values)
        if is_clock:
            array = pa.array(_clock_at(cue_s[known], values[known], times_s), from_pandas=True).cast(pa.int64())
        else:
            array = pa.array(_values_at(field.name, cue_s[known], values[known], times_s), from_pandas=True)
        columns.append(array.cast(field.type))
    return pa.table(columns, schema=POSE)


def thin(track: pa.Table) -> pa.Table:
    """At most a row in each 0.2 s, one with a fix where there is one."""
    if len(track) < 2:
        return track
    steps = np.floor(track["time_s"].to_numpy() / STORED_STEP_S + 1e-6)
    order = np.lexsort((np.isnan(track["lat"].to_numpy()), steps))
    return track.take(order[np.unique(steps[order], return_index=True)[1]])


def _neighbours(cue_s: np.ndarray, times_s: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each time, the cue before it, the cue after it, and the nearer of the two."""
    after = np.searchsorted(cue_s, times_s, side="right")
    before, after = (after - 1).clip(min=0), after.clip(max=len(cue_s) - 1)
    return before, after, np.where(times_s - cue_s[before] <= cue_s[after] - times_s, before, after)


def _clock_at(cue_s: np.ndarray, clock_ms: np.ndarray, times_s: np.ndarray) -> np.ndarray:
    before = _neighbours(cue_s, times_s)[0]
    return np.round(clock_ms[before] + 1000 * (times_s - cue_s[before]))


def _values_at(name: str, cue_s: np.ndarray, values: np.ndarray, times_s: np.ndarray) -> np.ndarray:
    before, after, nearest = _neighbours(cue_s, times_s)
    gap_s = cue_s[after] - cue_s[before]
    bridged = (gap_s > 0) & (gap_s <= MAX_GAP_S)
    held = np.where(bridged | (np.abs(times_s - cue_s[nearest]) <= MAX_HOLD_S), values[nearest], np.nan)
    if name in _STEPPED:
        return held
    wrap = _wrap if name in _ANGLES else np.asarray
    share = (times_s - cue_s[before]) / np.where(bridged, gap_s, 1)
    return wrap(np.where(bridged, values[before] + share * wrap(values[after] - values[before]), held))


def _wrap(degrees: np.ndarray) -> np.ndarray:
    """Into -180 to 180, leaving what is there already untouched."""
    return degrees - 360 * np.round(degrees / 360)
