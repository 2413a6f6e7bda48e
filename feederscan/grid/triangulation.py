"""Where each track's insulator is, from its views alone: a few weighted guesses, each with its uncertainty."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace

import numpy as np

from feederscan.grid.cameras import Cameras
from feederscan.grid.geodesy import offset_m
from feederscan.grid.grouping import Members, best_row, equal_sized, largest, total
from feederscan.grid.rays import USUAL_PITCH, Rays, tilted, unit_vector
from feederscan.grid.resection import PITCH, THICKNESS, UP, YAW, Views, solve

MOST_VIEWS = 8
"""More add little, as the errors of neighbouring frames go together."""
COMPASS_ERROR = np.radians(6)
ANY_HEADING = 2.5
LASER_HITS = 0.85
"""The rest of the time it passes the pole and measures the ground behind."""


@dataclass(frozen=True)
class Expected:
    """What each flight's insulators are like: (flights, 2) means and standard deviations."""

    log_thickness: np.ndarray
    height_m: np.ndarray  # above the take-off point


@dataclass(frozen=True)
class Guesses:
    track: np.ndarray
    weight: np.ndarray  # adds up to 1 for a track
    point_m: np.ndarray  # (n, 3) east, north and up from the camera of the track's closest view
    covariance: np.ndarray  # (n, 3, 3)


def closest_views(cameras: Cameras, rays: Rays, track: np.ndarray, count: int) -> np.ndarray:
    """Each track's closest sighting, among those with a position and a heading if there are any."""
    known = np.isfinite(cameras.at[:, 0]) * (2 + np.isfinite(cameras.yaw))
    return best_row(track, np.log(rays.thickness) - 2 * rays.thickness_error + 100 * known[rays.frame], count)


def triangulate(cameras: Cameras, rays: Rays, track: np.ndarray, closest: np.ndarray, expected: Expected) -> Guesses:
    """Tracks that were filmed without a position get no guess."""
    located = np.flatnonzero(np.isfinite(cameras.at[rays.frame, 0]))
    located = located[_has_baseline(cameras, rays, track, closest, located) | (closest[track[located]] == located)]
    members = Members(track[located], len(closest))
    aimed = np.isfinite(cameras.yaw[rays.frame[closest]])
    parts = [Guesses(np.empty(0, int), np.empty(0), np.empty((0, 3)), np.empty((0, 3, 3)))]
    for has_heading in (True, False):
        for tracks, count in equal_sized(np.minimum(members.size, MOST_VIEWS) * (aimed == has_heading)):
            picks = np.rint(np.linspace(0, members.size[tracks] - 1, count, axis=-1)).astype(int)
            rows = _closest_first(located[members.rows[members.start[tracks, None] + picks]], closest[tracks])
            parts.extend(_guess(cameras, rays, tracks, rows, expected, has_heading))
    guesses = _joined(parts)
    weight = np.exp(guesses.weight - largest(guesses.track, guesses.weight, len(closest), -np.inf)[guesses.track])
    guesses = _with_laser(cameras, rays, track, closest, replace(guesses, weight=weight))
    return replace(guesses, weight=guesses.weight / total(guesses.track, guesses.weight, len(closest))[guesses.track])


def _joined(parts: list[Guesses]) -> Guesses:
    return Guesses(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Guesses)))


def _has_baseline(cameras: Cameras, rays: Rays, track: np.ndarray, closest: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """While the drone hovers its fixes only wander, and triangulating from that would push the point far away."""
    label, anchor = track[rows], rays.frame[closest]
    step_m = cameras.step_m(anchor[label], rays.frame[rows])
    count = np.maximum(np.bincount(label, minlength=len(closest)), 1)[:, None]
    variance = total(label, step_m**2, len(closest)) / count - (total(label, step_m, len(closest)) / count) ** 2
    return (variance.sum(axis=-1) > (0.5 + 1.5 * cameras.fix_error_m[anchor]) ** 2)[label]


def _closest_first(rows: np.ndarray, closest: np.ndarray) -> np.ndarray:
    """Put the closest view in the first column, in place of the pick that is next to it in time."""
    each = np.arange(len(rows))
    rows[each, np.abs(rows - closest[:, None]).argmin(axis=-1)] = rows[:, 0]
    rows[:, 0] = closest
    return rows


def _views(cameras: Cameras, rays: Rays, rows: np.ndarray, has_heading: bool) -> Views:
    frame = rays.frame[rows]
    off_centre = np.arccos(np.minimum(rays.in_camera[rows, 1], 1))
    blur = np.hypot(rays.centre_error[rows], off_centre * np.where(cameras.focal_known[frame], 0.03, 0.15))
    level_known = np.isfinite(cameras.pitch[frame] + cameras.up_m[frame])
    arrays = (
        cameras.step_m(frame[:, :1], frame),
        rays.in_camera[rows],
        cameras.yaw[frame] if has_heading else np.zeros(rows.shape),
        np.nan_to_num(cameras.pitch[frame], nan=USUAL_PITCH),
        np.log(rays.thickness[rows]),
        np.hypot(blur, 0.02 if has_heading else 0.05),
        np.hypot(blur, np.where(level_known, 0.015, 0.1)),
        rays.thickness_error[rows],
        cameras.fix_error_m[frame],
    )
    return Views(*(array.astype(np.float32) for array in arrays))


def _priors(cameras: Cameras, frame: np.ndarray, expected: Expected) -> tuple[np.ndarray, np.ndarray]:
    prior, error = np.zeros((len(frame), 6)), np.full((len(frame), 6), np.inf)
    flight = cameras.flight[frame]
    prior[:, THICKNESS], error[:, THICKNESS] = expected.log_thickness[flight].T
    error[:, THICKNESS] = np.hypot(error[:, THICKNESS], 0.2 * ~cameras.focal_known[frame])
    rise_m = expected.height_m[flight, 0] - cameras.above_takeoff_m[frame]
    prior[:, UP], error[:, UP] = np.nan_to_num(rise_m), np.where(np.isnan(rise_m), np.inf, expected.height_m[flight, 1])
    error[:, YAW], error[:, PITCH] = COMPASS_ERROR, np.where(np.isnan(cameras.pitch[frame]), 0.45, 0.025)
    return prior, error


def _guess(
    cameras: Cameras, rays: Rays, tracks: np.ndarray, rows: np.ndarray, expected: Expected, has_heading: bool
) -> Iterator[Guesses]:
    """Guesses for (tracks, views) sightings, with the logarithm of the evidence as their weight."""
    views = _views(cameras, rays, rows, has_heading)
    prior, error = _priors(cameras, rays.frame[rows[:, 0]], expected)
    off_axis, elevation = tilted(views.in_camera, views.pitch)
    similarity = _similarity(views, off_axis, elevation)
    log_thickness = prior[:, THICKNESS]
    if rows.shape[1] > 1:
        scale_m = np.maximum(similarity.real if has_heading else np.abs(similarity), 1e-3)
        log_thickness = log_thickness + np.clip(np.log(scale_m) - log_thickness, -0.7, 0.7)

    def attempt(views: Views, turn: np.ndarray, log_odds: np.ndarray | float) -> Guesses:
        prior[:, YAW] = turn
        start = prior.copy()
        range_m = np.exp(log_thickness - views.log_thickness[:, 0])
        start[:, :3] = unit_vector(views.yaw[:, 0] + turn + off_axis[:, 0], elevation[:, 0]) * range_m[:, None]
        start[:, THICKNESS] = log_thickness
        solution = solve(views, start, prior, error)
        return Guesses(tracks, solution.log_evidence + log_odds, solution.value[:, :3], solution.covariance)

    if has_heading:
        yield attempt(views, np.zeros(len(tracks)), 0)
        return
    error[:, YAW] = ANY_HEADING
    # Either the camera held its heading, which a box that sweeps across the picture in step with the drone bears out,
    yield attempt(views, np.angle(similarity), 2 + 15 * np.minimum(np.ptp(off_axis, axis=-1), 0.4))
    if rows.shape[1] > 1:
        # or it turned to follow the pole. Then only the ranges tell, and the pole may be on either side of the path.
        turning = replace(views, yaw=np.where(np.arange(rows.shape[1]) > 0, np.nan, views.yaw))
        course = np.arctan2(*-views.camera_m[..., :2].mean(axis=1).T)
        log_thickness = prior[:, THICKNESS]
        for side in (-1.3, 1.3):
            yield attempt(turning, course + side - off_axis[:, 0], -np.log(2))


def _similarity(views: Views, off_axis: np.ndarray, elevation: np.ndarray) -> np.ndarray:
    """The thickness and turn, as one complex factor, that best take the boxes' motion to the camera's."""
    towards = np.cos(elevation) * np.exp(1j * (np.nan_to_num(views.yaw) + off_axis) - views.log_thickness)
    towards -= towards.mean(axis=-1, keepdims=True)
    camera_m = views.camera_m[..., 1] + 1j * views.camera_m[..., 0]
    return -(towards.conj() * camera_m).sum(axis=-1) / ((np.abs(towards) ** 2).sum(axis=-1) + 1e-6)


def _with_laser(cameras: Cameras, rays: Rays, track: np.ndarray, closest: np.ndarray, guesses: Guesses) -> Guesses:
    """Add the guess that a range-finder hit the structure, weighted by how well its range agrees with the views."""
    ranged = np.flatnonzero(np.isfinite(cameras.target[:, 0] + cameras.at[:, 0])[rays.frame])
    central = np.r_[ranged, -1][best_row(track[ranged], rays.in_camera[ranged, 1], len(closest))]
    rows = np.flatnonzero(central[guesses.track] >= 0)
    sighting = central[guesses.track[rows]]
    frame, anchor = rays.frame[sighting], rays.frame[closest[guesses.track[rows]]]
    to_target_m = offset_m(cameras.at[frame], cameras.target[frame])
    distance_m = np.linalg.norm(to_target_m, axis=-1) + 0.1
    ahead = np.c_[to_target_m / distance_m[:, None], np.zeros(len(rows))]
    point_m, covariance = guesses.point_m[rows], guesses.covariance[rows]
    guessed_m = np.maximum(((point_m - cameras.step_m(anchor, frame)) * ahead).sum(axis=-1), 0.1)
    # The uncertainty of a range grows with the range, so it is taken halfway between the two that are compared.
    covariance = covariance * np.clip(distance_m / guessed_m, 0.25, 4)[:, None, None]
    gain = (covariance @ ahead[..., None])[..., 0]
    aside_m = distance_m * np.sqrt(np.maximum(1 - rays.in_camera[sighting, 1] ** 2, 0))
    variance = (gain * ahead).sum(axis=-1) + 1.5**2 + aside_m**2
    density = np.exp(-((distance_m - guessed_m) ** 2) / variance / 2) / np.sqrt(2 * np.pi * variance)
    odds = LASER_HITS / (1 - LASER_HITS) * density * 3 * distance_m * np.exp(-((aside_m / 8) ** 2))
    hit = Guesses(
        guesses.track[rows],
        guesses.weight[rows] * odds,
        point_m + gain * ((distance_m - guessed_m) / variance)[:, None],
        covariance - gain[:, :, None] * gain[:, None, :] / variance[:, None, None],
    )
    return _joined([guesses, hit])
