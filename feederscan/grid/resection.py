"""The point that best explains a few views of one insulator: robust Gauss-Newton, for many insulators at once.

The six unknowns are the point (east, north and up from the first view's camera), the logarithm of the insulator's
thickness, and errors of heading and pitch that its views share. So growth and parallax both tell the range, and one
view alone falls back on the priors.
"""

from dataclasses import dataclass, fields

import numpy as np

from feederscan.grid.rays import tilted

EAST, NORTH, UP, THICKNESS, YAW, PITCH = range(6)
OUTLIER_SCALE = 6.0
"""A residual's weight halves when its square, in standard deviations, reaches this."""
PRIOR_OUTLIER_SCALE = np.array([6, 6, 6, 30, 6, 6], np.float32)
"""The thickness is held harder, or a camera that circles a pole is explained by a huge insulator far away."""
RANGED_BEARING_ERROR = 0.5
STEPS = 7
SETTLED = 0.3
"""A step that gains less than this, in squared standard deviations, is the last."""


@dataclass(frozen=True)
class Views:
    """Each array is (insulators, views, ...). An infinite error leaves that measurement out."""

    camera_m: np.ndarray  # (..., 3)
    in_camera: np.ndarray  # (..., 3)
    yaw: np.ndarray  # NaN where the camera may have turned anywhere
    pitch: np.ndarray
    log_thickness: np.ndarray
    yaw_error: np.ndarray
    pitch_error: np.ndarray
    thickness_error: np.ndarray
    fix_error_m: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> "Views":
        return Views(*(getattr(self, field.name)[rows] for field in fields(self)))


@dataclass(frozen=True)
class Solution:
    value: np.ndarray  # (n, 6)
    covariance: np.ndarray  # (n, 3, 3) of the point
    log_evidence: np.ndarray  # comparable between solutions for the same views


def solve(views: Views, start: np.ndarray, prior: np.ndarray, prior_error: np.ndarray) -> Solution:
    """`start`, `prior` and `prior_error` are (n, 6)."""
    value, prior, sureness = start.astype("f4"), prior.astype("f4"), (1 / prior_error).astype("f4")
    information, cost = np.zeros((len(value), 6, 6)), np.zeros(len(value))
    rows = np.arange(len(value))
    for _ in range(STEPS):
        information[rows], slope, cost[rows] = _normal_equations(views[rows], value[rows], prior[rows], sureness[rows])
        step = -np.linalg.solve(information[rows], slope[..., None])[..., 0]
        reach = np.linalg.norm(step[:, :3], axis=-1) / (np.linalg.norm(value[rows, :3], axis=-1) + 0.1)
        reach = np.maximum(reach, np.abs(step[:, YAW:]).max(axis=-1))
        value[rows] += step / np.maximum(1, reach / 0.6)[:, None]
        rows = rows[-(step * slope).sum(axis=-1) > SETTLED]
        if not len(rows):
            break
    # Ranges alone, taken along a line through the point, seem to leave its bearing free; further out they do not.
    information[:, YAW, YAW] += np.isnan(views.yaw).any(axis=-1) / RANGED_BEARING_ERROR**2
    # Views that disagree by more than their stated errors make the point less sure by as much.
    doubt = np.maximum(1, cost / (2 * views.yaw.shape[1]))
    covariance = np.linalg.inv(information)[:, :3, :3] * doubt[:, None, None]
    # There is more room far away, which is no reason to believe that the point is there.
    room = 3 * np.log(np.linalg.norm(value[:, :3], axis=-1) + 0.1)
    return Solution(value, covariance, -(cost + np.linalg.slogdet(information)[1]) / 2 - room)


def _normal_equations(
    views: Views, value: np.ndarray, prior: np.ndarray, sureness: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The information (n, 6, 6), the slope (n, 6) and the cost, with Cauchy weights."""
    residual, jacobian = _measurements(views, value)
    off_prior = (value - prior) * sureness
    weight, prior_weight = 1 / (1 + residual**2 / OUTLIER_SCALE), 1 / (1 + off_prior**2 / PRIOR_OUTLIER_SCALE)
    weighted = jacobian * weight[:, None, :]
    information = (weighted @ jacobian.transpose(0, 2, 1)).astype(float)
    # The sums above are rounded, and a little damping keeps them positive definite all the same.
    information[:, range(6), range(6)] *= 1 + 2e-6
    information[:, range(6), range(6)] += prior_weight * sureness**2 + 1e-8
    slope = np.einsum("nij,nj->ni", weighted, residual) + prior_weight * off_prior * sureness
    cost = -OUTLIER_SCALE * np.log(weight).sum(axis=-1) - (np.log(prior_weight) * PRIOR_OUTLIER_SCALE).sum(axis=-1)
    return information, slope, cost


def _measurements(views: Views, value: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Residuals (n, 3 * views) in standard deviations, and their derivatives (n, 6, 3 * views)."""
    east, north, up = (value[:, axis, None] - views.camera_m[..., axis] for axis in (EAST, NORTH, UP))
    range_m = np.sqrt(east**2 + north**2 + up**2 + 0.01)
    off_axis, elevation = tilted(views.in_camera, views.pitch + value[:, PITCH, None])
    turning = np.isnan(views.yaw)
    azimuth = np.where(turning, np.arctan2(east, north), views.yaw + value[:, YAW, None] + off_axis)
    sin, cos, rise, level = np.sin(azimuth), np.cos(azimuth), np.sin(elevation), np.cos(elevation)
    ahead = east * sin + north * cos
    residual = np.stack(
        [
            np.arctan2(east * cos - north * sin, ahead * level + up * rise),
            np.arcsin(np.clip((up * level - ahead * rise) / range_m, -1, 1)),
            np.log(range_m) + views.log_thickness - value[:, THICKNESS, None],
        ],
        axis=1,
    )
    jacobian = np.zeros((len(value), 6, *residual.shape[1:]), np.float32)
    jacobian[:, EAST, 0], jacobian[:, NORTH, 0] = cos / range_m, -sin / range_m
    jacobian[:, YAW, 0], jacobian[:, PITCH, 0] = -level, -rise * np.sin(off_axis)
    jacobian[:, EAST, 1], jacobian[:, NORTH, 1] = -rise * sin / range_m, -rise * cos / range_m
    jacobian[:, UP, 1], jacobian[:, PITCH, 1] = level / range_m, -np.cos(off_axis)
    for axis, metres in ((EAST, east), (NORTH, north), (UP, up)):
        jacobian[:, axis, 2] = metres / range_m**2
    jacobian[:, THICKNESS, 2] = -1
    errors = np.stack([np.where(turning, np.inf, views.yaw_error), views.pitch_error, views.thickness_error], axis=1)
    sureness = 1 / np.sqrt(errors**2 + (views.fix_error_m / range_m)[:, None] ** 2)
    return (residual * sureness).reshape(len(value), -1), (jacobian * sureness[:, None]).reshape(len(value), 6, -1)
