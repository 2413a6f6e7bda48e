"""Put sightings on poles: link them into tracks, triangulate, match, calibrate each flight, and do it again."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from feederscan.grid.calibration import Anchors, Calibration, calibrate, uncalibrated
from feederscan.grid.cameras import Cameras
from feederscan.grid.geodesy import PlaceIndex, moved, offset_m
from feederscan.grid.grouping import best_row, label_count, relabel, total
from feederscan.grid.links import Links, link
from feederscan.grid.matching import Matches, match
from feederscan.grid.rays import Rays, dot
from feederscan.grid.sites import structures
from feederscan.grid.triangulation import COMPASS_ERROR, Guesses, closest_views, triangulate

SURE = 0.93
"""A track is put on a pole at this probability."""
UNEXPLAINED = 6.0
SETTLED_M = 2.5
"""What a calibration says of size and height hardly moves a point that is this sharp."""
SHARP_M = 3.0
SITE_REACH_M = 80.0
"""A structure that only the footage knows draws in no track from further off, so flights far apart never meet."""


@dataclass(frozen=True)
class Tracks:
    """A row per run of sightings of one insulator. Positions are NaN without a fix."""

    of_sighting: np.ndarray
    closest: np.ndarray  # a sighting
    flight: np.ndarray
    camera: np.ndarray  # (n, 2) of the closest view, corrected for the flight's GPS error
    point_m: np.ndarray  # (n, 3) from that camera
    covariance: np.ndarray  # (n, 3, 3)
    guesses: Guesses
    matches: Matches

    @cached_property
    def at(self) -> np.ndarray:
        return moved(self.camera, self.point_m[:, :2])

    @cached_property
    def error_m(self) -> np.ndarray:
        return np.sqrt(self.covariance[:, 0, 0] + self.covariance[:, 1, 1])


@dataclass(frozen=True)
class Placing:
    cameras: Cameras
    rays: Rays
    links: Links
    tracks: Tracks
    pole: np.ndarray  # for each track; -1 where the evidence does not name one
    site: np.ndarray  # the pole, or a number past the poles for a structure that is known only from the footage; or -1
    site_at: np.ndarray  # (tracks, 2)


def place(cameras: Cameras, rays: Rays, poles: PlaceIndex) -> Placing:
    flights = label_count(cameras.flight)
    links = link(cameras, rays, Links.none(len(rays)))
    tracks = _locate(cameras, rays, links, uncalibrated(flights), poles, Guesses.none())
    calibration = calibrate(_anchors(cameras, rays, tracks, poles), flights)
    links = links.without(_unexplained(cameras, rays, links, tracks))
    tracks = _locate(cameras, rays, links, calibration, poles, _kept(tracks, links, tracks.error_m < SETTLED_M))
    links = link(cameras, rays, links, partial(_credible, cameras, rays, tracks, poles))
    if len(tracks.closest) > label_count(links.tracks()):
        tracks = _locate(cameras, rays, links, calibration, poles, _kept(tracks, links, tracks.error_m > 0))
    pole = _decide(rays, tracks, tracks.matches)
    return Placing(cameras, rays, links, tracks, pole, *_sites(rays, tracks, pole, poles))


def _unexplained(cameras: Cameras, rays: Rays, links: Links, tracks: Tracks) -> np.ndarray:
    """Links across which a track's box changes in a way that the point it was fitted to cannot account for."""
    track = tracks.of_sighting
    to_point_m = cameras.step_m(rays.frame, rays.frame[tracks.closest[track]]) + tracks.point_m[track]
    range_m = np.linalg.norm(to_point_m, axis=-1) + 0.1
    log_thickness = np.log(range_m * rays.thickness)
    aimed = np.isfinite(cameras.yaw + cameras.pitch)[rays.frame]
    aside = (to_point_m / range_m[:, None] - rays.direction) * aimed[:, None]
    wander = cameras.fix_error_m[rays.frame] / range_m
    first = np.flatnonzero(links.following >= 0)
    second = links.following[first]
    growth_variance, turn_variance = rays.thickness_error**2 + wander**2, 0.02**2 + rays.centre_error**2 + wander**2
    turn = aside[second] - aside[first]
    # A heading that is off turns every ray alike, which shows as far as the rays themselves differ.
    skew = COMPASS_ERROR * (rays.direction[second] - rays.direction[first])
    misfit = (log_thickness[second] - log_thickness[first]) ** 2 / (growth_variance[first] + growth_variance[second])
    misfit += dot(turn, turn) / (turn_variance[first] + turn_variance[second] + dot(skew, skew))
    return first[misfit > UNEXPLAINED]


def _kept(tracks: Tracks, links: Links, settled: np.ndarray) -> Guesses:
    """The guesses of the settled tracks that these links leave as they were, under their new numbers."""
    track = links.tracks()
    renumbered = track[tracks.closest]
    same = settled & (np.bincount(track)[renumbered] == np.bincount(tracks.of_sighting))
    return replace(tracks.guesses, track=renumbered[tracks.guesses.track])[same[tracks.guesses.track]]


def _locate(
    cameras: Cameras, rays: Rays, links: Links, calibration: Calibration, poles: PlaceIndex, known: Guesses
) -> Tracks:
    track = links.tracks()
    count = label_count(track)
    closest = closest_views(cameras, rays, track, count)
    frame = rays.frame[closest]
    flight = cameras.flight[frame]
    guesses = triangulate(cameras, rays, track, closest, calibration.expected, known)
    camera = moved(cameras.at[frame], calibration.shift_m[flight])
    matches = match(guesses, camera, np.hypot(calibration.map_error_m[flight], cameras.fix_error_m[frame]), poles)
    best = best_row(guesses.track, guesses.weight, count)
    point_m = np.r_[guesses.point_m, np.full((1, 3), np.nan)][best]
    apart_m = guesses.point_m - point_m[guesses.track]
    spread = guesses.covariance + apart_m[:, :, None] * apart_m[:, None, :]
    # Outside chances count when a pole is chosen, but would swamp the spread about the likeliest guess.
    weight = guesses.weight * (guesses.weight > 0.2 * guesses.weight[best[guesses.track]])
    weight /= total(guesses.track, weight, count)[guesses.track]
    covariance = total(guesses.track, spread * weight[:, None, None], count)
    covariance[best < 0] = np.nan
    return Tracks(track, closest, flight, camera, point_m, covariance, guesses, matches)


def _anchors(cameras: Cameras, rays: Rays, tracks: Tracks, poles: PlaceIndex) -> Anchors:
    # A lone box in a video is often no insulator at all.
    lone = (np.bincount(tracks.of_sighting) == 1) & (rays.neighbour[tracks.closest, 0] < 0)
    lone &= np.isfinite(cameras.time_s[rays.frame[tracks.closest]])
    sure = np.flatnonzero((tracks.matches.probability[:, 0] > 0.7) & ~lone)
    visit = relabel(tracks.flight[sure], tracks.matches.pole[sure, 0])
    rows = sure[best_row(visit, -tracks.error_m[sure], label_count(visit))]
    return Anchors(
        tracks.flight[rows],
        tracks.point_m[rows],
        tracks.covariance[rows],
        offset_m(tracks.camera[rows], poles.at[tracks.matches.pole[rows, 0]]),
        rays.thickness[tracks.closest[rows]],
        cameras.above_takeoff_m[rays.frame[tracks.closest[rows]]],
    )


def _credible(
    cameras: Cameras,
    rays: Rays,
    tracks: Tracks,
    poles: PlaceIndex,
    first: np.ndarray,
    second: np.ndarray,
    range_m: np.ndarray,
) -> np.ndarray:
    """A long link must end at a pole that both views point to already, or cross widely where neither has one."""
    earlier, later = tracks.of_sighting[first], tracks.of_sighting[second]
    crossing = moved(cameras.at[rays.frame[first]], rays.direction[first, :2] * range_m[:, None])
    pole = poles.nearest(crossing, 1, within_m=14)[1][:, 0]
    shared = np.minimum(*(tracks.matches.chance_of(end, pole) for end in (earlier, later))) > 0.5
    unmapped = np.maximum(*(tracks.matches.probability[end, 0] for end in (earlier, later))) < 0.5
    for end in (earlier, later):
        unmapped &= np.hypot(*offset_m(crossing, tracks.at[end]).T) < SHARP_M + tracks.error_m[end]
    return shared | (unmapped & (dot(rays.direction[first], rays.direction[second]) < 0.87))


def _decide(rays: Rays, tracks: Tracks, matches: Matches) -> np.ndarray:
    """Each track's pole. A doubtful track goes with a sure one beside it, unless its own views speak against that."""
    pole = np.where(matches.probability[:, 0] >= SURE, matches.pole[:, 0], -1)
    sighting, column = np.nonzero((rays.neighbour >= 0) & (pole[tracks.of_sighting] < 0)[:, None])
    track, beside = tracks.of_sighting[sighting], tracks.of_sighting[rays.neighbour[sighting, column]]
    # Beside a sure track an unmapped pole is no longer a rival. Other poles are, unless that track was seen far better.
    chance, mapped = matches.chance_of(track, pole[beside]), matches.probability[track].sum(axis=-1)
    agreed = (chance > 0.2) & (
        chance > mapped * np.where(tracks.error_m[beside] < tracks.error_m[track] / 2, 0.5, 0.88)
    )
    pole[track[agreed]] = pole[beside[agreed]]
    return pole


def _sites(rays: Rays, tracks: Tracks, pole: np.ndarray, poles: PlaceIndex) -> tuple[np.ndarray, np.ndarray]:
    """Sharp tracks that are on no pole mark out structures of their own, which the other such tracks may then join."""
    sharp = np.flatnonzero((pole < 0) & (tracks.error_m < SHARP_M))
    cluster, centre = structures(tracks.at[sharp], tracks.flight[sharp])
    found = match(tracks.guesses, tracks.camera, np.full(len(pole), SHARP_M), PlaceIndex(centre), SITE_REACH_M)
    site = np.where(tracks.matches.probability[:, 0] < 0.5, _decide(rays, tracks, found), -1)
    site[sharp] = cluster
    site = np.where(pole >= 0, pole, np.where(site >= 0, site + len(poles.at), -1))
    return site, np.r_[poles.at, centre, np.full((1, 2), np.nan)][site]
