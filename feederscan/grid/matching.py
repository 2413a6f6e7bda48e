"""How likely each nearby pole is to carry a track's insulator, against a pole that the map lacks."""

from dataclasses import dataclass

import numpy as np

from feederscan.grid.geodesy import PlaceIndex, offset_m
from feederscan.grid.grouping import blocks, total
from feederscan.grid.triangulation import Guesses

SEARCHED = 10
KEPT = 4
SEARCH_RADIUS_M = 600.0
UNMAPPED_PER_M2 = 1e-5
UNMAPPED_IN_LINE = 0.02
"""Missing poles stand in line with the mapped ones, so a vague range along a ray meets more than their share."""
STRAY_SHARE = 0.15
STRAY_ERROR_M = 7.0
"""Some insulators are far from their mapped point: the map is wrong there, or they hang on a tower's arm."""


@dataclass(frozen=True)
class Matches:
    """(tracks, KEPT), likeliest first. What the probabilities lack of 1 is the chance of an unmapped pole."""

    pole: np.ndarray  # -1 where there are no more
    probability: np.ndarray

    def chance_of(self, tracks: np.ndarray, pole: np.ndarray) -> np.ndarray:
        return (self.probability[tracks] * (self.pole[tracks] == pole[:, None])).sum(axis=-1)


def match(
    guesses: Guesses, camera: np.ndarray, map_error_m: np.ndarray, poles: PlaceIndex, within_m: float = SEARCH_RADIUS_M
) -> Matches:
    """`camera` (tracks, 2) is where each track's guesses start from; `map_error_m` is that of GPS and map together."""
    count = len(camera)
    if not len(poles.at):
        return Matches(np.full((count, KEPT), -1), np.zeros((count, KEPT)))
    pole = poles.nearest(guesses.centre(camera), SEARCHED, within_m)[1]
    density, unmapped = np.zeros((len(guesses.track), SEARCHED)), np.zeros(len(guesses.track))
    for rows in blocks(np.full(len(guesses.track), SEARCHED)):
        track = guesses.track[rows]
        pole_m = offset_m(camera[track, None], poles.at[pole[track]])
        density[rows], unmapped[rows] = _density(
            guesses.point_m[rows], guesses.covariance[rows], pole_m, map_error_m[track, None]
        )
    density = total(guesses.track, density * guesses.weight[:, None], count) * (pole >= 0)
    unmapped = UNMAPPED_PER_M2 + total(guesses.track, unmapped * guesses.weight, count)
    probability = density / (density.sum(axis=-1) + unmapped)[:, None]
    order = np.argsort(-probability, axis=-1, kind="stable")[:, :KEPT]
    return Matches(np.take_along_axis(pole, order, -1), np.take_along_axis(probability, order, -1))


def _density(
    point_m: np.ndarray, covariance: np.ndarray, pole_m: np.ndarray, map_error_m: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Per square metre, at (n, SEARCHED, 2) poles; and the extra density of unmapped poles.

    Errors of range and bearing lie along and around a circle about the camera, and grow with its radius, so the
    Gaussian is laid out that way. Where the point is sharp this is the ordinary distance to the pole.
    """
    bearing, point_range = np.arctan2(point_m[:, 0], point_m[:, 1]), np.hypot(point_m[:, 0], point_m[:, 1])[:, None]
    sin, cos = np.sin(bearing), np.cos(bearing)
    axes = np.stack([np.stack([sin, cos], axis=-1), np.stack([cos, -sin], axis=-1)], axis=1)
    turned = axes @ covariance[:, :2, :2] @ axes.transpose(0, 2, 1)
    pole_range = np.hypot(pole_m[..., 0], pole_m[..., 1])
    turn = (np.arctan2(pole_m[..., 0], pole_m[..., 1]) - bearing[:, None] + np.pi) % (2 * np.pi) - np.pi
    along, around = pole_range - point_range, 2 * np.sqrt(pole_range * point_range) * np.sin(turn / 2)
    drop_m = np.abs(point_m[:, 2:]) + 3
    growth = np.hypot(pole_range, drop_m) / np.hypot(point_range, drop_m)

    def gaussian(scale: np.ndarray, error_m: np.ndarray) -> np.ndarray:
        first, second = (turned[:, axis, axis, None] * scale + error_m**2 for axis in (0, 1))
        cross = turned[:, 0, 1, None] * scale
        determinant = first * second - cross**2
        misfit = (second * along**2 - 2 * cross * along * around + first * around**2) / determinant
        return np.exp(-misfit / 2) / (2 * np.pi * np.sqrt(determinant))

    stray = gaussian(1.5 * growth, np.maximum(STRAY_ERROR_M, 1.5 * map_error_m))
    density = (1 - STRAY_SHARE) * gaussian(growth, map_error_m) + STRAY_SHARE * stray
    along_m2, around_m2 = turned[:, 0, 0], turned[:, 1, 1]
    peak = 1 / (2 * np.pi * np.sqrt((along_m2 + 16) * (around_m2 + 16)))
    return density, UNMAPPED_IN_LINE * peak * along_m2 / (along_m2 + 64)
