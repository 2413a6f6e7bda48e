"""The frames in the order they were filmed, grouped into flights, each with its camera. NaN is unknown."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.geodesy import moved, offset_m, places
from feederscan.grid.grouping import label_count, largest, total

FLIGHT_GAP_S = 30 * 60
USUAL_FOCAL_35MM = 26.0
FILM_WIDTH_MM = 35.3
"""The long side that a 35 mm equivalent refers to: 34.6 mm for a 4:3 sensor, 36 mm for a 3:2 one."""
FIX_JITTER_M = 0.5
"""How far a fix wanders from frame to frame. The larger error that a whole flight shares is fitted against the map."""


@dataclass(frozen=True)
class Cameras:
    row: np.ndarray  # in the table of views
    file: np.ndarray
    flight: np.ndarray  # ascending
    clock_s: np.ndarray  # capture time, in seconds since 1970
    time_s: np.ndarray  # in the video
    at: np.ndarray  # (n, 2)
    fix_error_m: np.ndarray
    up_m: np.ndarray  # above some level that the flight shares
    above_takeoff_m: np.ndarray
    yaw: np.ndarray  # radians
    pitch: np.ndarray
    focal_px: np.ndarray  # the usual one where it is unknown
    focal_known: np.ndarray
    size_px: np.ndarray  # (n, 2) width and height
    target: np.ndarray  # (n, 2)

    def step_m(self, start: np.ndarray, end: np.ndarray) -> np.ndarray:
        """East, north and up between two frames' cameras. An unknown climb counts as none."""
        climb = np.nan_to_num(self.up_m[end] - self.up_m[start])
        return np.concatenate([offset_m(self.at[start], self.at[end]), climb[..., None]], axis=-1)

    def gap_s(self, start: np.ndarray, end: np.ndarray) -> np.ndarray:
        in_video = self.time_s[end] - self.time_s[start]
        return np.abs(np.where(self.file[start] == self.file[end], in_video, self.clock_s[end] - self.clock_s[start]))


def numbers(table: pa.Table, name: str) -> np.ndarray:
    return table[name].to_numpy().astype(float)


def read_cameras(views: pa.Table) -> Cameras:
    """The result does not depend on the order of the rows."""
    file, time_s = _ranks(views["content_key"]), numbers(views, "time_s")
    clock_s = pc.cast(views["captured_at"], pa.int64()).to_numpy().astype(float) / 1000
    began_s = -largest(file, np.nan_to_num(time_s) - clock_s, label_count(file), np.nan)[file]
    clock_s = np.where(np.isnan(clock_s), began_s + np.nan_to_num(time_s), clock_s)
    folder = _ranks(folders_of(views["source"]))
    row = np.lexsort((time_s, file, _ranks(views["source"]), began_s, folder))

    def column(name: str) -> np.ndarray:
        return numbers(views, name)[row]

    file, time_s, clock_s = file[row], time_s[row], clock_s[row]
    flight = _flights(folder[row], file, clock_s)
    size_px = np.stack([column("width"), column("height")], axis=-1)
    focal_35mm, step_m = column("focal_35mm"), np.nan_to_num(column("fix_step_m"))
    at, target = _smoothed(places(views)[row], file, time_s, step_m), places(views, "target_")[row]
    return Cameras(
        row=row,
        file=file,
        flight=flight,
        clock_s=clock_s,
        time_s=time_s,
        at=at,
        fix_error_m=np.hypot(FIX_JITTER_M, step_m / np.sqrt(12)),
        up_m=_heights(flight, column("rel_alt_m"), column("abs_alt_m")),
        above_takeoff_m=column("rel_alt_m"),
        yaw=_headings(np.radians(column("yaw_deg")), offset_m(at, target)),
        pitch=np.radians(column("pitch_deg")),
        focal_px=np.where(focal_35mm > 0, focal_35mm, USUAL_FOCAL_35MM) / FILM_WIDTH_MM * size_px.max(axis=-1),
        focal_known=focal_35mm > 0,
        size_px=size_px,
        target=target,
    )


def folders_of(sources: pa.ChunkedArray) -> pa.ChunkedArray:
    distinct = pc.unique(sources)
    return pc.take(pc.replace_substring_regex(distinct, "[^/]*$", ""), pc.index_in(sources, distinct))


def _ranks(names: pa.ChunkedArray) -> np.ndarray:
    distinct = pc.unique(names)
    return pc.index_in(names, distinct.take(pc.sort_indices(distinct))).to_numpy().astype(np.int64)


def _flights(folder: np.ndarray, file: np.ndarray, clock_s: np.ndarray) -> np.ndarray:
    """A flight is one folder's footage with no long gap. A folder's undated footage is one more flight."""
    undated = np.isnan(clock_s)
    gap = (np.diff(clock_s) >= FLIGHT_GAP_S) & (np.diff(file) != 0)
    return np.cumsum(np.r_[False, gap | (np.diff(folder) != 0) | np.diff(undated)])[: len(folder)]


def _heights(flight: np.ndarray, relative_m: np.ndarray, absolute_m: np.ndarray) -> np.ndarray:
    has_relative = total(flight, np.isfinite(relative_m), label_count(flight)) > 0
    return np.where(has_relative[flight], relative_m, absolute_m)


def _headings(yaw: np.ndarray, to_target_m: np.ndarray) -> np.ndarray:
    """A range-finder's target lies straight ahead, so it stands in for a missing heading."""
    usable = np.isnan(yaw) & (np.hypot(*to_target_m.T) > 3)
    return np.where(usable, np.arctan2(*to_target_m.T), yaw)


def _smoothed(at: np.ndarray, file: np.ndarray, time_s: np.ndarray, step_m: np.ndarray) -> np.ndarray:
    """Coarse fixes move in jumps. Averaging pairs of frames either side restores steady motion."""
    coarse = np.flatnonzero(step_m > 2)
    shift_m, count = np.zeros((len(coarse), 2)), np.ones(len(coarse))
    for lag in (1, 2):
        before, after = np.maximum(coarse - lag, 0), np.minimum(coarse + lag, len(at) - 1)
        both_m = offset_m(at[coarse], at[before]) + offset_m(at[coarse], at[after])
        usable = (after - before == 2 * lag) & (file[before] == file[after]) & (time_s[after] - time_s[before] < 5)
        usable &= np.isfinite(both_m[:, 0])
        shift_m[usable] += both_m[usable]
        count += 2 * usable
    result = at.copy()
    result[coarse] = moved(at[coarse], shift_m / count[:, None])
    return result
