"""Metres between nearby places. A place is (longitude, latitude) in degrees, on the last axis of an array."""

import numpy as np
import pyarrow as pa
from scipy.spatial import KDTree

EARTH_RADIUS_M = 6_371_000.0
METRES_PER_DEGREE = EARTH_RADIUS_M * np.pi / 180


def places(table: pa.Table, prefix: str = "") -> np.ndarray:
    """A table's `lon` and `lat` as (n, 2), both NaN where either is null."""
    at = np.stack([table[prefix + name].to_numpy().astype(float) for name in ("lon", "lat")], axis=-1)
    return np.where(np.isfinite(at).all(axis=-1, keepdims=True), at, np.nan)


def offset_m(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """East and north from `start` to `end`."""
    east = ((end[..., 0] - start[..., 0] + 180) % 360 - 180) * np.cos(np.radians(start[..., 1]))
    return np.stack([east, end[..., 1] - start[..., 1]], axis=-1) * METRES_PER_DEGREE


def moved(start: np.ndarray, east_north_m: np.ndarray) -> np.ndarray:
    step = east_north_m / METRES_PER_DEGREE
    lon = start[..., 0] + step[..., 0] / np.cos(np.radians(start[..., 1]))
    return np.stack([(lon + 180) % 360 - 180, start[..., 1] + step[..., 1]], axis=-1)


def on_sphere(at: np.ndarray) -> np.ndarray:
    """Earth-centred metres, in which one search tree serves a network of any extent."""
    lon, lat = np.radians(at[..., 0]), np.radians(at[..., 1])
    return EARTH_RADIUS_M * np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], axis=-1)


class PlaceIndex:
    def __init__(self, at: np.ndarray) -> None:
        self.at = at
        self._tree = KDTree(on_sphere(at))

    def nearest(self, at: np.ndarray, count: int, within_m: float) -> tuple[np.ndarray, np.ndarray]:
        """Distances and indices, each (n, count) and nearest first; infinity and -1 where there are no more."""
        distance_m, index = np.full((len(at), count), np.inf), np.full((len(at), count), -1)
        known = np.isfinite(at).all(axis=-1)
        distance_m[known], index[known] = self._tree.query(
            on_sphere(at[known]), list(range(1, count + 1)), distance_upper_bound=within_m
        )
        return distance_m, np.where(np.isfinite(distance_m), index, -1)
