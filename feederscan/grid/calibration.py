"""What a flight's sure matches tell about the rest: its GPS error, the map's, and its insulators' size and height."""

from dataclasses import dataclass

import numpy as np

from feederscan.grid.grouping import total
from feederscan.grid.rays import THICKNESS_SPREAD, USUAL_THICKNESS_M
from feederscan.grid.triangulation import Expected

GPS_ERROR_M = 3.0
MAP_ERROR_M = 2.0
USUAL_HEIGHT_M = 11.0
HEIGHT_SPREAD_M = 10.0
FEWEST_POLES = 4
"""With fewer, a wrong match would mostly confirm itself."""


@dataclass(frozen=True)
class Calibration:
    shift_m: np.ndarray  # (flights, 2) to add to the fixes
    map_error_m: np.ndarray  # what is left between insulators and their poles, on each axis
    expected: Expected


@dataclass(frozen=True)
class Anchors:
    """A row for each pole that a flight surely saw, from its sharpest track."""

    flight: np.ndarray
    point_m: np.ndarray  # (n, 3) from the camera
    covariance: np.ndarray  # (n, 3, 3)
    pole_m: np.ndarray  # (n, 2) from the camera
    thickness: np.ndarray  # radians
    above_takeoff_m: np.ndarray  # of the camera


def uncalibrated(flights: int) -> Calibration:
    thickness = np.tile([np.log(USUAL_THICKNESS_M), THICKNESS_SPREAD], (flights, 1))
    expected = Expected(thickness, np.tile([USUAL_HEIGHT_M, HEIGHT_SPREAD_M], (flights, 1)))
    return Calibration(np.zeros((flights, 2)), np.full(flights, np.hypot(GPS_ERROR_M, MAP_ERROR_M)), expected)


def calibrate(anchors: Anchors, flights: int) -> Calibration:
    usual, flight = uncalibrated(flights), anchors.flight
    enough = np.bincount(flight, minlength=flights) >= FEWEST_POLES
    miss_m, level = anchors.pole_m - anchors.point_m[:, :2], anchors.covariance[:, :2, :2]
    weight = np.linalg.inv(level + MAP_ERROR_M**2 * np.eye(2))
    shift_covariance = np.linalg.inv(total(flight, weight, flights) + np.eye(2) / GPS_ERROR_M**2)
    shift_m = (shift_covariance @ total(flight, weight @ miss_m[..., None], flights))[..., 0] * enough[:, None]
    miss_m = miss_m - shift_m[flight]

    own_m2 = np.trace(level, axis1=1, axis2=2) / 2
    sharp = 1 / (1 + own_m2 / 4) ** 2
    scatter_m2 = total(flight, sharp * (miss_m**2).mean(axis=-1), flights) + 2 * usual.map_error_m**2
    scatter_m2 = scatter_m2 / (total(flight, sharp, flights) + 2) + np.trace(shift_covariance, axis1=1, axis2=2) / 2
    map_error_m = np.where(enough, np.sqrt(np.maximum(scatter_m2, 1.5**2)), usual.map_error_m)

    # The pole fixes the range that a single view could not, and with it the insulator's size and height.
    gain = anchors.covariance[:, :, :2] @ np.linalg.inv(level + map_error_m[flight, None, None] ** 2 * np.eye(2))
    point_m = anchors.point_m + (gain @ miss_m[..., None])[..., 0]
    log_thickness = np.log((np.linalg.norm(point_m, axis=-1) + 0.1) * anchors.thickness)
    expected = Expected(
        _pooled(flight, log_thickness, usual.expected.log_thickness, least_spread=0.2),
        _pooled(flight, anchors.above_takeoff_m + point_m[:, 2], usual.expected.height_m, least_spread=3.0),
    )
    return Calibration(shift_m, map_error_m, expected)


def _pooled(flight: np.ndarray, values: np.ndarray, usual: np.ndarray, least_spread: float) -> np.ndarray:
    """Each flight's mean and standard deviation, with the usual spread counted as one more observation."""
    flight, values = flight[np.isfinite(values)], values[np.isfinite(values)]
    count = np.bincount(flight, minlength=len(usual))
    mean = total(flight, values, len(usual)) / np.maximum(count, 1)
    variance = (total(flight, (values - mean[flight]) ** 2, len(usual)) + usual[:, 1] ** 2) / np.maximum(count, 1)
    pooled = np.stack([mean, np.maximum(np.sqrt(variance), least_spread)], axis=-1)
    return np.where((count >= FEWEST_POLES)[:, None], pooled, usual)
