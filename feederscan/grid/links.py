"""Which sighting in a later frame shows the same insulator.

A pose is too rough to tell apart insulators under a metre from each other, but its error moves them all alike. So the
poses say which structure a box may have gone to, and the pattern of its neighbours says which insulator it is.
Scores are logarithms of odds.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from feederscan.grid.cameras import Cameras
from feederscan.grid.grouping import Members, best_row, blocks, components, largest, spans
from feederscan.grid.rays import THICKNESS_SPREAD, USUAL_THICKNESS_M, Rays, dot

MAX_LAG = 4
"""An insulator may be missed in three frames running."""
FIRM_MARGIN = 1.5
LONGEST_GAP_S = 180
LONGEST_BLIND_GAP_S = 12
USUAL_SPEED_M_S = 3.0
LONG_STEP_M = 14.0
"""Cameras further apart may each face a pole of their own, with rays that cross by chance."""

Vetting = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]
"""Given earlier and later sightings and the range from the earlier camera, says which long links are credible."""


@dataclass(frozen=True)
class Links:
    following: np.ndarray  # for each sighting the next one of its insulator, or -1
    firm: np.ndarray  # no other choice came close

    @classmethod
    def none(cls, count: int) -> "Links":
        return cls(np.full(count, -1), np.zeros(count, bool))

    def without(self, first: np.ndarray) -> "Links":
        following, firm = self.following.copy(), self.firm.copy()
        following[first], firm[first] = -1, False
        return Links(following, firm)

    def tracks(self, only_firm: bool = False) -> np.ndarray:
        first = np.flatnonzero(self.firm if only_firm else self.following >= 0)
        return components(len(self.following), first, self.following[first])


def link(cameras: Cameras, rays: Rays, known: Links, vet_long: Vetting | None = None) -> Links:
    """Add to `known` the links over short steps or, given a way to vet them, those over long steps."""
    following, firm = known.following.copy(), known.firm.copy()
    for lag in range(1, MAX_LAG + 1):
        unclaimed = np.ones(len(rays), bool)
        unclaimed[following[following >= 0]] = False
        starts = np.flatnonzero(unclaimed)
        by_frame = Members(rays.frame[starts], len(cameras.row))
        ends = np.flatnonzero((following < 0) & _linkable(cameras, lag, long=vet_long is not None)[rays.frame])
        later = rays.frame[ends] + lag
        scored = []
        for block in blocks(by_frame.size[later]):
            owner, position = spans(by_frame.start[later[block]], by_frame.size[later[block]])
            scored.append(_score(cameras, rays, ends[block][owner], starts[position], vet_long))
        first, second, score = (np.concatenate(part) for part in zip(*scored, strict=True))
        chosen, margin = _choose(first, second, score - 0.5 * (lag - 1), len(rays))
        following[first[chosen]], firm[first[chosen]] = second[chosen], margin >= FIRM_MARGIN
    return Links(following, firm)


def _linkable(cameras: Cameras, lag: int, long: bool) -> np.ndarray:
    """For each frame, whether the frame `lag` later may show the same things."""
    start = np.arange(len(cameras.row))
    end = np.minimum(start + lag, len(start) - 1)
    gap_s, step_m = cameras.gap_s(start, end), np.linalg.norm(cameras.step_m(start, end), axis=-1)
    aimed = np.isfinite(step_m + cameras.yaw[start] + cameras.yaw[end]) & ~(gap_s > LONGEST_GAP_S)
    video = np.isfinite(cameras.time_s[start] + cameras.time_s[end]) & (gap_s <= LONGEST_BLIND_GAP_S)
    # Frames with a stretch of unexamined video between them are not consecutive.
    interval_s = cameras.gap_s(np.maximum(start - 1, 0), start) * (np.diff(cameras.flight, prepend=-1) == 0)
    skipped = (cameras.time_s[end] - cameras.time_s[start] > (MAX_LAG + 1) * interval_s) & (interval_s > 0)
    video &= ~skipped
    short = (step_m <= LONG_STEP_M + 2 * cameras.fix_error_m[start]) & (aimed | ((gap_s <= 30) & ~skipped))
    short |= video & (np.isnan(step_m) | (~aimed & (gap_s < 2.5) & (step_m < 2 * LONG_STEP_M)))
    usable = aimed & ~short if long else short
    return usable & (end - start == lag) & (cameras.flight[start] == cameras.flight[end])


def _score(
    cameras: Cameras, rays: Rays, first: np.ndarray, second: np.ndarray, vet_long: Vetting | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The pairs that are more likely than not to be one insulator, with their scores."""
    alike = np.abs(np.log(rays.thickness[first] / rays.thickness[second])) < (1.6 if vet_long else 1.1)
    first, second = first[alike], second[alike]
    start, end = rays.frame[first], rays.frame[second]
    step_m = cameras.step_m(start, end).astype(np.float32)
    aimed = np.isfinite(step_m[:, 0] + cameras.yaw[start] + cameras.yaw[end])
    score, range_m = np.zeros(len(first)), np.zeros(len(first))
    score[aimed], range_m[aimed] = _by_pose(cameras, rays, first[aimed], second[aimed], step_m[aimed])
    score[~aimed] = _by_picture(cameras, rays, first[~aimed], second[~aimed], step_m[~aimed])
    score -= 0.8 * np.log(np.fmax(cameras.gap_s(start, end) / 2, 1))
    keep = np.flatnonzero(score > -1.5)
    if vet_long:
        keep = keep[vet_long(first[keep], second[keep], range_m[keep])]
    first, second, score = first[keep], second[keep], score[keep]
    same_side = ~aimed[keep] | (dot(rays.direction[first], rays.direction[second]) > 0.7)
    score += _pattern_support(rays, first, second) * same_side
    return first[score > 0], second[score > 0], score[score > 0]


def _by_pose(
    cameras: Cameras, rays: Rays, first: np.ndarray, second: np.ndarray, step_m: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Whether one point explains both rays and the growth of the box, and its range from the first camera.

    Seen from the second camera the point lies along `before - nearness * step`, where nearness is one over that
    range. This is linear in nearness, so its best value has a closed form.
    """
    start, end = rays.frame[first], rays.frame[second]
    before, after = rays.direction[first], rays.direction[second]
    shrink = rays.thickness[first] / rays.thickness[second]
    cosine, step_along, step_squared = dot(before, after), dot(step_m, after), dot(step_m, step_m)
    across_both, step_across = dot(before, step_m) - cosine * step_along, step_squared - step_along**2
    pose_error = np.where(np.isnan(cameras.pitch[start] + cameras.pitch[end]), 0.09, 0.03)
    angle_variance = pose_error**2 + rays.centre_error[first] ** 2 + rays.centre_error[second] ** 2
    # A heading that is 5 degrees off, or a guessed lens or pitch, matters only as far as the camera has moved.
    skew = np.where(cameras.focal_known[start] & (pose_error < 0.05), 0.09, 0.25)
    step_variance = 2 * cameras.fix_error_m[start] ** 2 + skew**2 * step_squared
    growth_variance = shrink**2 * (rays.thickness_error[first] ** 2 + rays.thickness_error[second] ** 2)
    nearness = usual = rays.thickness[first] / USUAL_THICKNESS_M
    for _ in range(2):
        across = angle_variance * shrink + step_variance * nearness**2
        along = growth_variance + 2 * (cameras.fix_error_m[start] * nearness) ** 2
        prior = 1 / (THICKNESS_SPREAD**2 * usual * nearness)
        pull = across_both / across + (cosine - shrink) * step_along / along + prior * usual
        nearness = np.clip(pull / (step_across / across + step_along**2 / along + prior), usual / 4, usual * 4)
    misfit = (1 - cosine**2 - 2 * nearness * across_both + nearness**2 * step_across) / across
    misfit += (cosine - nearness * step_along - shrink) ** 2 / along
    misfit += (np.log(nearness / usual) / THICKNESS_SPREAD) ** 2 / 2
    return 6 - misfit / 2 - 0.5 * np.log(across / shrink / 0.03**2), 1 / nearness


def _by_picture(cameras: Cameras, rays: Rays, first: np.ndarray, second: np.ndarray, step_m: np.ndarray) -> np.ndarray:
    """With no heading: whether the box moved, grew and changed shape by no more than such a step allows."""
    start, end = rays.frame[first], rays.frame[second]
    length_m = np.linalg.norm(step_m, axis=-1) + cameras.fix_error_m[start]
    length_m = np.where(np.isnan(length_m), USUAL_SPEED_M_S * cameras.gap_s(start, end), length_m)
    parallax = np.minimum(length_m * np.sqrt(rays.thickness[first] * rays.thickness[second]) / USUAL_THICKNESS_M, 0.4)
    frame_width = cameras.size_px[start].max(axis=-1) / cameras.focal_px[start]
    shift_variance = (0.08 * frame_width) ** 2 + (0.6 * parallax) ** 2
    shift = rays.in_camera[second] - rays.in_camera[first]
    growth = np.log(rays.thickness[second] / rays.thickness[first])
    growth_variance = rays.thickness_error[first] ** 2 + rays.thickness_error[second] ** 2 + (0.6 * parallax) ** 2
    reshaping = _elongation(rays.box[second]) - _elongation(rays.box[first])
    misfit = dot(shift, shift) / shift_variance + growth**2 / growth_variance + np.minimum((reshaping / 0.4) ** 2, 6)
    return 4.5 - misfit / 2


def _elongation(box: np.ndarray) -> np.ndarray:
    return np.log((box[:, 2] - box[:, 0] + 1) / (box[:, 3] - box[:, 1] + 1))


def _pattern_support(rays: Rays, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """How well the neighbours of the one sighting are found again around the other."""
    before, after = rays.neighbour_offset[first].T[:, None], rays.neighbour_offset[second].T[None]
    tolerance = 0.7 + 0.125 * (np.abs(before) + np.abs(after))
    agreement = 3 - (np.abs(before - after) / tolerance) ** 2 / 2
    agreement = np.fmax(agreement, 0)
    return np.minimum(agreement.max(axis=0).sum(axis=0), agreement.max(axis=1).sum(axis=0))


def _choose(first: np.ndarray, second: np.ndarray, score: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Pair off mutual best choices, round by round. Gives a mask of them, and each one's lead over its rivals."""
    chosen = np.zeros(len(score), bool)
    rows = np.flatnonzero(score > 0)
    while len(rows):
        ends = first[rows], second[rows]
        best = np.logical_and(*(best_row(end, score[rows], count)[end] == np.arange(len(rows)) for end in ends))
        chosen[rows[best]] = True
        rows = rows[~np.logical_or(*(np.bincount(end[best], minlength=count)[end] > 0 for end in ends))]
    rival = np.maximum(*(largest(end[~chosen], score[~chosen], count)[end[chosen]] for end in (first, second)))
    return chosen, score[chosen] - rival
