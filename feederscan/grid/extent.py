"""Where a network lies: its size and bounds, the feeders near a flight, and whether it is near the footage at all."""

from typing import Any

import numpy as np
import pyarrow.compute as pc
import shapely
from scipy.spatial import KDTree

from feederscan.errors import BadFileError
from feederscan.grid.geodesy import EARTH_RADIUS_M, METRES_PER_DEGREE, on_sphere, places
from feederscan.grid.network import Network

FAR_M = 10_000.0
"""Past any error of GPS or datum, and short of the error of a wrong UTM zone or of swapped axes."""


def describe_network(network: Network) -> dict[str, Any]:
    """Counts, `bounds` (west, south, east, north, in degrees) and `notes` on what the file held but was not used."""
    lon_lat = np.concatenate([places(network.poles), shapely.get_coordinates(_lines(network))])
    feeders = {*pc.unique(pc.list_flatten(network.poles["feeders"])).to_pylist(), *network.spans["feeder"].to_pylist()}
    return {
        "poles": network.poles.num_rows,
        "spans": network.spans.num_rows,
        "feeders": len(feeders - {None}),
        "bounds": [*lon_lat.min(axis=0).tolist(), *lon_lat.max(axis=0).tolist()],
        "notes": list(network.notes),
    }


class Segments:
    """The straight pieces of some lines, indexed by place. A point counts as a piece of no length."""

    def __init__(self, shapes: np.ndarray) -> None:
        lon_lat, owner = shapely.get_coordinates(shapes, return_index=True)
        starts = np.flatnonzero(owner[:-1] == owner[1:])
        alone = np.flatnonzero(shapely.get_num_coordinates(shapes)[owner] == 1)
        self._owner = owner[np.concatenate([starts, alone])]
        self._ends = lon_lat[np.column_stack([np.concatenate([starts, alone]), np.concatenate([starts + 1, alone])])]
        self._tree = shapely.STRtree(shapely.linestrings(self._ends))

    def near(self, lon_lat: np.ndarray, within_m: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each position and piece in reach: the position's row, the shape's row, metres to the nearer end."""
        scale = METRES_PER_DEGREE * np.column_stack([np.cos(np.radians(lon_lat[:, 1])), np.ones(len(lon_lat))])
        reach = within_m / scale
        row, piece = self._tree.query(shapely.box(*(lon_lat - reach).T, *(lon_lat + reach).T))
        start, end = ((self._ends[piece, side] - lon_lat[row]) * scale[row] for side in (0, 1))
        step = end - start
        along = np.clip(-(start * step).sum(axis=1) / np.maximum((step**2).sum(axis=1), 1e-12), 0, 1)
        to_piece_m = np.hypot(*(start + along[:, None] * step).T)
        to_end_m = np.minimum(np.hypot(*start.T), np.hypot(*end.T))
        close = to_piece_m <= within_m
        return row[close], self._owner[piece[close]], to_end_m[close]


class NetworkIndex:
    """Built once, and asked about each file of an archive."""

    def __init__(self, network: Network) -> None:
        self._segments = Segments(np.concatenate([shapely.points(places(network.poles)), _lines(network)]))
        self._feeders = network.poles["feeders"].to_pylist() + [[name] for name in network.spans["feeder"].to_pylist()]

    def feeders_near(self, lat: np.ndarray, lon: np.ndarray, within_m: float) -> list[str]:
        """The feeders, sorted, with a pole or span within reach of any of these fixes. NaN is no fix."""
        _, shapes, _ = self._segments.near(_fixes(lat, lon), within_m)
        return sorted({name for shape in np.unique(shapes) for name in self._feeders[shape] if name is not None})


def require_near(network: Network, name: str, lat: np.ndarray, lon: np.ndarray) -> None:
    """Refuses a network that is far from every one of these camera fixes. NaN is no fix."""
    fixes = _fixes(lat, lon)
    if not len(fixes):
        return
    # A line can run for many kilometres between two vertices.
    lines = shapely.segmentize(_lines(network), FAR_M / METRES_PER_DEGREE / 5)
    lon_lat = np.concatenate([places(network.poles), shapely.get_coordinates(lines)])
    gap_m = _gap_m(lon_lat, fixes)
    if gap_m <= FAR_M:
        return
    if _gap_m(lon_lat[:, ::-1], fixes) <= FAR_M:
        advice = (
            "but fits it with latitude and longitude swapped; set network.swap_lat_lon to true (or unset it if it is)"
        )
    elif any(_gap_m(lon_lat * signs, fixes) <= FAR_M for signs in ((-1, 1), (1, -1), (-1, -1))):
        advice = "but fits it in another hemisphere; give southern latitudes and western longitudes their minus sign"
    else:
        advice = (
            "and swapping latitude and longitude would not fit either; check that it is the right file, "
            "and set network.crs to its coordinate system (and network.swap_lat_lon if x and y are swapped)"
        )
    raise BadFileError(f"The network {name} is {gap_m / 1000:,.0f} km from the nearest footage, {advice}.")


def _gap_m(lon_lat: np.ndarray, fixes: np.ndarray) -> float:
    # To the nearest kilometre or so: a tree is slow to search from far outside it.
    network, footage = (on_sphere(_distinct(points.round(2))) for points in (lon_lat, fixes))
    chord_m = KDTree(network).query(footage)[0].min()
    return float(2 * EARTH_RADIUS_M * np.arcsin(min(chord_m / EARTH_RADIUS_M / 2, 1)))


def _fixes(lat: np.ndarray, lon: np.ndarray) -> np.ndarray:
    """(n, 2) longitude and latitude. A hovering drone repeats itself, so they are thinned to about a metre."""
    lon_lat = np.column_stack([np.asarray(lon, float), np.asarray(lat, float)])
    return _distinct(lon_lat[np.isfinite(lon_lat).all(axis=1)].round(5))


def _distinct(lon_lat: np.ndarray) -> np.ndarray:
    points = np.unique(lon_lat @ (1, 1j))
    return np.column_stack([points.real, points.imag])


def _lines(network: Network) -> np.ndarray:
    return shapely.from_wkb(network.spans["geometry"].to_numpy())
