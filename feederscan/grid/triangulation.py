"""Where each track's insulator is, from its views alone: a few weighted guesses, each with its uncertainty."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace

import numpy as np

from feederscan.grid.cameras import Cameras
from feederscan.grid.geodesy import moved, offset_m
from feederscan.grid.grouping import Members, best_row, equal_sized, largest, relabel, total
from feederscan.grid.rays import USUAL_PITCH, Rays, tilted, unit_vector
from feederscan.grid.resection import PITCH, THICKNESS, UP, YAW, Views, solve

MOST_VIEWS = 8
"""More add little, as the errors of neighbouring frames go together."""
COMPASS_ERROR = np.radians(6)
ANY_HEADING = 2.5
TELLING_VIEWS = 3
STEEP_PITCH, STEEP_ODDS = np.radians(-78), 0.15
"""An unknown pitch is tried twice: as the usual one, and as looking down."""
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

    @classmethod
    def none(cls) -> "Guesses":
        return cls(np.empty(0, int), np.empty(0), np.empty((0, 3)), np.empty((0, 3, 3)))

    def __getitem__(self, rows: np.ndarray) -> "Guesses":
        return Guesses(self.track[rows], self.weight[rows], self.point_m[rows], self.covariance[rows])

    def centre(self, camera: np.ndarray) -> np.ndarray:
        """Where to search for each track's pole. With no bearing it is somewhere on a ring, and this is the camera."""
        level_m2 = (self.point_m[:, :2] ** 2).sum(axis=-1) + 1
        vagueness = np.trace(self.covariance[:, :2, :2], axis1=1, axis2=2) / level_m2
        return moved(
            camera, total(self.track, self.point_m[:, :2] * (self.weight / (1 + vagueness))[:, None], len(camera))
        )


def closest_views(cameras: Cameras, rays: Rays, track: np.ndarray, count: int) -> np.ndarray:
    """Each track's closest sighting, among those with a position and a heading if there are any."""
    known = np.isfinite(cameras.at[:, 0]) * (2 + np.isfinite(cameras.yaw))
    return best_row(track, np.log(rays.thickness) - 2 * rays.thickness_error + 100 * known[rays.frame], count)


def triangulate(
    cameras: Cameras, rays: Rays, track: np.ndarray, closest: np.ndarray, expected: Expected, known: Guesses
) -> Guesses:
    """`known`, and guesses for the other tracks. Those that were filmed without a position get none."""
    wanted = np.bincount(known.track, minlength=len(closest)) == 0
    located = np.flatnonzero(np.isfinite(cameras.at[rays.frame, 0]) & wanted[track])
    located = located[_has_baseline(cameras, rays, track, closest, located) | (closest[track[located]] == located)]
    members = Members(track[located], len(closest))
    aimed = np.isfinite(cameras.yaw[rays.frame[closest]])
    parts = [Guesses.none()]
    for has_heading in (True, False):
        for tracks, count in equal_sized(np.minimum(members.size, MOST_VIEWS) * (aimed == has_heading)):
            picks = np.rint(np.linspace(0, members.size[tracks] - 1, count, axis=-1)).astype(int)
            rows = _closest_first(located[members.rows[members.start[tracks, None] + picks]], closest[tracks])
            parts.append(_weighed(list(_guess(cameras, rays, tracks, rows, expected, has_heading)), 1))
            if count > 1 and not has_heading:
                # A few views can be fitted by chance, so the odds stay that they tell no more than the closest does.
                alone = next(_guess(cameras, rays, tracks, rows[:, :1], expected, has_heading))
                parts.append(_weighed([alone], (TELLING_VIEWS / count) ** 3))
    guesses = _with_laser(cameras, rays, track, closest, _joined(parts))
    weight = guesses.weight / total(guesses.track, guesses.weight, len(closest))[guesses.track]
    return _joined([known, replace(guesses, weight=weight)[weight > 1e-4]])


def _joined(parts: list[Guesses]) -> Guesses:
    return Guesses(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Guesses)))


def _weighed(parts: list[Guesses], odds: float) -> Guesses:
    """Turn logarithms of evidence into weights that add up to `odds` for each track."""
    guesses = _joined(parts)
    label = relabel(guesses.track)
    weight = np.exp(guesses.weight - largest(label, guesses.weight, len(label), -np.inf)[label])
    return replace(guesses, weight=odds * weight / np.bincount(label, weight)[label])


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
        np.hypot(blur, 0.02 if has_heading else np.where(np.isnan(cameras.time_s[frame]), 0.12, 0.05)),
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
    error[:, YAW], error[:, PITCH] = COMPASS_ERROR, np.where(np.isnan(cameras.pitch[frame]), 0.33, 0.025)
    return prior, error


def _guess(
    cameras: Cameras, rays: Rays, tracks: np.ndarray, rows: np.ndarray, expected: Expected, has_heading: bool
) -> Iterator[Guesses]:
    """Guesses for (tracks, views) sightings, with the logarithm of the evidence as their weight."""
    views = _views(cameras, rays, rows, has_heading)
    prior, error = _priors(cameras, rays.frame[rows[:, 0]], expected)
    if not has_heading:
        error[:, YAW] = ANY_HEADING
    yield _steady(tracks, views, prior, error, has_heading, 0)
    steep = np.flatnonzero(np.isnan(cameras.pitch[rays.frame[rows]]).all(axis=-1))
    if len(steep):
        down = replace(views, pitch=np.full_like(views.pitch, STEEP_PITCH))[steep]
        yield _steady(tracks[steep], down, prior[steep], error[steep], has_heading, np.log(STEEP_ODDS))
    if not has_heading and rows.shape[1] > 1:
        yield from _following(tracks, views, prior, error)


def _steady(
    tracks: np.ndarray, views: Views, prior: np.ndarray, error: np.ndarray, has_heading: bool, log_odds: float
) -> Guesses:
    """The camera faced as its telemetry says or, with no heading, one way throughout."""
    off_axis, elevation = tilted(views.in_camera, views.pitch)
    yaw = np.where(np.isnan(views.yaw), views.yaw[:, :1], views.yaw)
    # The thickness and the turn, as one complex factor, that best take the boxes' motion to the camera's.
    towards = np.cos(elevation) * np.exp(1j * (yaw + off_axis) - views.log_thickness)
    towards -= towards.mean(axis=-1, keepdims=True)
    factor = -(towards.conj() * _level(views)).sum(axis=-1) / ((np.abs(towards) ** 2).sum(axis=-1) + 1e-6)
    start = prior.copy()
    if views.yaw.shape[1] > 1:
        scale_m = np.maximum(factor.real if has_heading else np.abs(factor), 1e-3)
        start[:, THICKNESS] += np.clip(np.log(scale_m) - prior[:, THICKNESS], -0.7, 0.7)
    start[:, YAW] = 0 if has_heading else np.angle(factor)
    range_m = np.exp(start[:, THICKNESS] - views.log_thickness[:, 0])
    start[:, :3] = unit_vector(views.yaw[:, 0] + start[:, YAW] + off_axis[:, 0], elevation[:, 0]) * range_m[:, None]
    # A box that sweeps across the picture in step with the drone bears out that the camera did not turn.
    sweep = np.linalg.norm(np.ptp(views.in_camera, axis=1), axis=-1)
    return _solved(tracks, views, start, prior, error, log_odds + 1 + 15 * np.clip(sweep - 0.1, 0, 0.4))


def _following(tracks: np.ndarray, views: Views, prior: np.ndarray, error: np.ndarray) -> Iterator[Guesses]:
    """The camera turned to follow the pole. Then only the ranges tell, and it may be on either side of the path."""
    turning = replace(views, yaw=np.where(np.arange(views.yaw.shape[1]) > 0, np.nan, views.yaw))
    off_axis, elevation = tilted(views.in_camera[:, 0], views.pitch[:, 0])
    middle = _level(views).mean(axis=-1)
    course = np.angle(((_level(views) - middle[:, None]) ** 2).sum(axis=-1)) / 2
    range_m = np.exp(prior[:, THICKNESS] - views.log_thickness[:, 0])
    for side in (-1j, 1j):
        bearing = np.angle(middle / 4 + side * np.exp(1j * course) * range_m)
        start = prior.copy()
        start[:, YAW], start[:, :3] = bearing - off_axis, unit_vector(bearing, elevation) * range_m[:, None]
        yield _solved(tracks, turning, start, prior, error, -np.log(2))


def _level(views: Views) -> np.ndarray:
    """The cameras as north + i east, whose angle is a bearing."""
    return views.camera_m[..., 1] + 1j * views.camera_m[..., 0]


def _solved(
    tracks: np.ndarray, views: Views, start: np.ndarray, prior: np.ndarray, error: np.ndarray, log_odds: np.ndarray
) -> Guesses:
    prior = prior.copy()
    prior[:, YAW] = start[:, YAW]
    solution = solve(views, start, prior, error)
    return Guesses(tracks, solution.log_evidence + log_odds, solution.value[:, :3], solution.covariance)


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
    variance = (gain * ahead).sum(axis=-1) + 1.5**2 + (distance_m * rays.in_camera[sighting, 0]) ** 2
    density = np.exp(-((distance_m - guessed_m) ** 2) / variance / 2) / np.sqrt(2 * np.pi * variance)
    odds = LASER_HITS / (1 - LASER_HITS) * density * 3 * distance_m * np.exp(-((aside_m / 8) ** 2))
    hit = Guesses(
        guesses.track[rows],
        guesses.weight[rows] * odds,
        point_m + gain * ((distance_m - guessed_m) / variance)[:, None],
        covariance - gain[:, :, None] * gain[:, None, :] / variance[:, None, None],
    )
    return _joined([guesses, hit])
