"""When each flight was flown and what ground it bears on, which tells what must be placed again after a change."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.cameras import FLIGHT_GAP_S, Cameras, folders_of
from feederscan.grid.feeders import CANDIDATE
from feederscan.grid.geodesy import PlaceIndex
from feederscan.grid.grouping import Members, label_count, largest
from feederscan.reports.survey import Survey

CELL_DEG = 0.0003
_ROWS, _CELLS = 2**20, 2**41
"""Above the number of cells from pole to pole, and on the whole Earth."""

FLIGHTS = pa.schema(
    [
        ("content_key", pa.string()),  # of its first recording
        ("folder", pa.string()),
        ("first_s", pa.float64()),  # on the camera's clock; NaN when undated
        ("last_s", pa.float64()),
        ("recordings", pa.list_(pa.string())),
        ("cells", pa.list_(pa.int64())),  # of about 30 m: its cameras, its insulators and the poles they may be on
    ]
)


def flights_flown(views: pa.Table, cameras: Cameras) -> pa.Table:
    """All but the cells, which take placing."""
    flight, count = cameras.flight, label_count(cameras.flight)
    files = np.flatnonzero(np.diff(cameras.file, prepend=-1))
    first = views.select(["content_key", "source"]).take(cameras.row[Members(flight, count).start])
    columns = {
        "content_key": first["content_key"],
        "folder": folders_of(first["source"]),
        "first_s": -largest(flight, -cameras.clock_s, count, np.nan),
        "last_s": largest(flight, cameras.clock_s, count, np.nan),
        "recordings": _lists(flight[files], views["content_key"].take(cameras.row[files]).combine_chunks(), count),
    }
    return pa.table(columns)


def flights_placed(survey: Survey) -> pa.Table:
    cameras, tracks, poles = survey.cameras, survey.placing.tracks, survey.ground.poles
    track, column = np.nonzero(tracks.matches.probability >= CANDIDATE)
    at = np.r_[
        cameras.at, tracks.at, tracks.guesses.centre(tracks.camera), poles.at[tracks.matches.pole[track, column]]
    ]
    flight = np.r_[cameras.flight, tracks.flight, tracks.flight, tracks.flight[track]]
    known = (np.abs(at) <= (180, 90)).all(axis=-1)
    east, north = np.rint((at[known] + (180, 90)) / CELL_DEG).astype(np.int64).T
    flight, cell = np.divmod(np.unique(flight[known] * _CELLS + east * _ROWS + north), _CELLS)
    flown = flights_flown(survey.views, cameras)
    return flown.append_column("cells", _lists(flight, pa.array(cell), len(flown))).cast(FLIGHTS)


def recordings_of(flights: pa.Table) -> set[str]:
    return set(pc.list_flatten(flights["recordings"]).to_pylist())


def ground_of(flights: pa.Table) -> np.ndarray:
    """(n, 2) the middle of each cell of each flight."""
    cells = pc.list_flatten(flights["cells"]).to_numpy()
    return np.stack(np.divmod(cells, _ROWS), axis=-1) * CELL_DEG - (180, 90)


def near(flights: pa.Table, at: np.ndarray, within_m: float) -> np.ndarray:
    """Whether each flight bears on ground within reach of any of these (n, 2) places."""
    close = PlaceIndex(np.unique(at, axis=0)).nearest(ground_of(flights), 1, within_m)[1][:, 0] >= 0
    return np.bincount(pc.list_parent_indices(flights["cells"]).to_numpy()[close], minlength=len(flights)) > 0


def adjoining(flights: pa.Table, others: pa.Table) -> np.ndarray:
    """Whether each flight may join one of the others, or be cut anew by it: the same folder, and close in time."""
    times = ["folder", "first_s", "last_s"]
    numbered = flights.select(times).append_column("row", pa.array(np.arange(len(flights))))
    pairs = numbered.join(others.select(times), "folder", join_type="inner", right_suffix="_other", use_threads=False)
    first, last, other_first, other_last = (
        pairs[name].to_numpy() for name in ("first_s", "last_s", "first_s_other", "last_s_other")
    )
    close = np.maximum(first - other_last, other_first - last) < FLIGHT_GAP_S
    close |= np.isnan(first) & np.isnan(other_first)
    return np.bincount(pairs["row"].to_numpy()[close], minlength=len(flights)) > 0


def _lists(owner: np.ndarray, values: pa.Array, count: int) -> pa.ListArray:
    """`owner` is ascending."""
    return pa.ListArray.from_arrays(pa.array(np.searchsorted(owner, np.arange(count + 1)), pa.int32()), values)
