"""Where on its structure each sighting lies, so that insulators can be told apart between views and between flights.

GPS is out by metres, and insulators are under a metre apart. But in a frame that shows all of a structure's
insulators, each one's offset from their middle is free of that error. Offsets from several directions give a point.
"""

from dataclasses import dataclass

import numpy as np

from feederscan.grid.geodesy import offset_m
from feederscan.grid.grouping import best_row, label_count, largest, total
from feederscan.grid.placing import SHARP_M, Placing
from feederscan.grid.rays import dot, unit_vector

UNSEEN_DEPTH_M = 3.0
WITHIN_FLIGHT_M = 1.2
BETWEEN_FLIGHTS_M = 5.0


@dataclass(frozen=True)
class Spots:
    """Where groups of sightings are, each group being of one insulator on one flight."""

    flight: np.ndarray
    at: np.ndarray  # (n, 2)
    up_m: np.ndarray
    covariance: np.ndarray  # (n, 3, 3)
    offset_m: np.ndarray  # (n, 3) from the middle of the structure's insulators
    offset_covariance: np.ndarray
    among: np.ndarray  # how many insulators that is the middle of; 0 where there is no offset

    def apart(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """The squared distance in standard deviations: small where two are one insulator, or nothing tells."""
        together = self.flight[first] == self.flight[second]
        # Heights count from the take-off point, which is another on each flight.
        rise_m = np.nan_to_num(self.up_m[second] - self.up_m[first]) * together
        between_m = np.c_[offset_m(self.at[first], self.at[second]), rise_m]
        slack = np.where(together, WITHIN_FLIGHT_M, BETWEEN_FLIGHTS_M)[:, None, None] ** 2 * np.eye(3)
        absolute = _squared(between_m, self.covariance[first] + self.covariance[second] + slack)
        shift_m = self.offset_m[second] - self.offset_m[first]
        relative = _squared(shift_m, self.offset_covariance[first] + self.offset_covariance[second])
        return absolute + relative * ((self.among[first] == self.among[second]) & (self.among[first] > 0))


@dataclass(frozen=True)
class Layout:
    """A row per sighting."""

    placing: Placing
    direction: np.ndarray  # (n, 3) in which it was seen; NaN where neither a heading nor a site tells
    offset_m: np.ndarray  # (n, 3) across the line of sight
    offset_error_m: np.ndarray
    among: np.ndarray  # 0 where the frame does not show the whole structure

    def spots(self, rows: np.ndarray, label: np.ndarray) -> Spots:
        """Of the groups that `label` makes of these sightings."""
        tracks, count = self.placing.tracks, label_count(label)
        track = tracks.of_sighting[rows]
        sharpest = track[best_row(label, -np.nan_to_num(tracks.error_m, nan=1e9)[track], count)]
        frame = self.placing.rays.frame[tracks.closest[sharpest]]
        whole = self.among[rows] > 0
        rows, label = rows[whole], label[whole]
        views = np.maximum(np.bincount(label, minlength=count), 1)
        # The errors of neighbouring views go together, so many views are no sharper than one: they only add depth.
        weight = (1 / self.offset_error_m[rows] ** 2 / views[label]).astype(np.float32)[:, None]
        direction = self.direction[rows]
        information = (total(label, weight, count)[:, :, None] + 1 / UNSEEN_DEPTH_M**2) * np.eye(3)
        information -= total(label, (weight * direction)[:, :, None] * direction[:, None, :], count)
        covariance = np.linalg.inv(information)
        across_m = self.offset_m[rows] - direction * dot(self.offset_m[rows], direction)[:, None]
        return Spots(
            flight=tracks.flight[sharpest],
            at=tracks.at[sharpest],
            up_m=self.placing.cameras.up_m[frame] + tracks.point_m[sharpest, 2],
            covariance=tracks.covariance[sharpest],
            offset_m=(covariance @ total(label, weight * across_m, count)[..., None])[..., 0],
            offset_covariance=covariance,
            among=largest(label, self.among[rows], count),
        )


def directions(placing: Placing) -> np.ndarray:
    """Each sighting's line of sight. With no heading it is the one towards where the insulator turned out to be."""
    rays = placing.rays
    blind = np.flatnonzero(np.isnan(placing.cameras.yaw[rays.frame]))
    result = rays.direction.copy()
    result[blind] = unit_vector(np.arctan2(*_towards_m(placing, blind).T), np.arcsin(result[blind, 2]))
    return result


def lay_out(placing: Placing, direction: np.ndarray, visit: np.ndarray, shot: np.ndarray, real: np.ndarray) -> Layout:
    """Each argument has a row per sighting: `shot` labels a visit's frames, and `real` leaves out stray boxes."""
    rays, shots = placing.rays, label_count(shot)
    count = np.bincount(shot, real, shots)
    share = (real / np.maximum(count, 1)[shot])[:, None]
    middle, own_middle = total(shot, direction * share, shots), total(shot, rays.direction * share, shots)
    # Turning a frame's rays as one keeps their pattern, which the directions found one by one do not.
    turn = np.arctan2(middle[:, 0], middle[:, 1]) - np.arctan2(own_middle[:, 0], own_middle[:, 1])
    aside = rays.direction - own_middle[shot]
    level = (aside[:, 1] + 1j * aside[:, 0]) * np.exp(1j * turn)[shot]
    range_m = total(shot, _ranges_m(placing) * share[:, 0], shots)
    offset = np.stack([level.imag, level.real, aside[:, 2]], axis=-1) * range_m[shot, None]
    radius_m = np.sqrt(total(shot, dot(offset, offset) * share[:, 0], shots))
    whole = (count[shot] == largest(visit, count[shot], label_count(visit))[visit]) & (count[shot] > 1)
    among = (count[shot] * (whole & np.isfinite(radius_m[shot]))).astype(int)
    return Layout(placing, direction, offset.astype(np.float32), (0.08 + 0.15 * radius_m)[shot], among)


def _towards_m(placing: Placing, rows: np.ndarray) -> np.ndarray:
    """East and north from these sightings' cameras to their insulators, or to the site where that is surer."""
    tracks, frame = placing.tracks, placing.rays.frame
    site_m = offset_m(tracks.camera, placing.site_at)
    from_closest_m = np.where((tracks.error_m < SHARP_M)[:, None], tracks.point_m[:, :2], site_m)
    track = tracks.of_sighting[rows]
    return placing.cameras.step_m(frame[rows], frame[tracks.closest[track]])[:, :2] + from_closest_m[track]


def _ranges_m(placing: Placing) -> np.ndarray:
    tracks, rays = placing.tracks, placing.rays
    level_m = np.hypot(*_towards_m(placing, np.arange(len(rays))).T)
    rise = rays.direction[:, 2]
    thickness_m = np.linalg.norm(tracks.point_m, axis=-1) * rays.thickness[tracks.closest]
    # Seen from above, the distance over the ground says little about the range.
    return np.where(
        np.abs(rise) < 0.7, level_m / np.sqrt(1.001 - rise**2), thickness_m[tracks.of_sighting] / rays.thickness
    )


def _squared(vector: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    known = np.isfinite(vector.sum(axis=-1) + covariance.sum(axis=(1, 2)))
    result = np.zeros(len(vector))
    result[known] = dot(vector[known], np.linalg.solve(covariance[known], vector[known, :, None])[..., 0])
    return result
