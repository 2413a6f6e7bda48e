"""The physical insulators that a flight saw on each structure. A visit is one flight's footage of one structure."""

from dataclasses import dataclass

import numpy as np

from feederscan.grid.grouping import Members, best_row, label_count, relabel
from feederscan.grid.layout import Layout, directions, lay_out
from feederscan.grid.merging import Presence, merge, pairs_within
from feederscan.grid.placing import Placing
from feederscan.grid.rays import Rays, dot

SAME_SPOT = 12.0
"""Squared standard deviations within which two pieces of evidence may be one insulator."""
SIMILAR_DIRECTION = np.cos(np.radians(45))
SIMILAR_SCALE = 0.6
WINDOW = 4


@dataclass(frozen=True)
class Insulators:
    """Each array has a row per sighting."""

    placing: Placing
    layout: Layout
    insulator: np.ndarray
    piece: np.ndarray  # the part of its track that is surely one insulator
    visit: np.ndarray  # a track that is at no site is a visit of its own
    shot: np.ndarray  # one frame of a visit
    single: np.ndarray  # a box that the frames around it do not bear out
    stray: np.ndarray  # and that is no other view of a known insulator


def identify(placing: Placing) -> Insulators:
    track, frame = placing.tracks.of_sighting, placing.rays.frame
    count = len(placing.site)
    site = np.where(placing.site >= 0, placing.site, label_count(placing.site) + np.arange(count))
    visit_of_track = relabel(placing.tracks.flight, site)
    visit = visit_of_track[track]
    shot, length, direction = relabel(visit, frame), np.bincount(track), directions(placing)
    stray = _strays(placing.rays, direction, track)
    layout = lay_out(placing, direction, visit, shot, ~stray)

    presence = Presence(track, frame, count)
    first, second = pairs_within(visit_of_track, length)
    # A stray box may be a known insulator's if it is among them, and another stray's only if it follows that at once.
    odd, apart_from_all = stray[placing.tracks.closest], placing.rays.neighbour[placing.tracks.closest, 0] < 0
    moment = frame[placing.tracks.closest]
    separate = ~presence.overlap(first, second) & ~(odd & apart_from_all)[first] & ~(odd & apart_from_all)[second]
    separate &= ~(odd[first] & odd[second]) | (np.abs(moment[first] - moment[second]) <= WINDOW)
    first, second = first[separate], second[separate]
    cost = layout.spots(np.arange(len(track)), track).apart(first, second)
    near = cost < SAME_SPOT
    # Long tracks go first: a short one that took a wrong place would keep two long ones apart.
    cost = cost + 4 / length[second]
    insulator = merge(first[near], second[near], cost[near], presence, placing.pole)[track]
    borne_out = np.bincount(insulator, np.where(stray, 0.5 / length[track], 1)) >= 1
    piece = placing.links.tracks(only_firm=True)
    return Insulators(placing, layout, insulator, piece, visit, shot, stray, stray & ~borne_out[insulator])


def similar_views(rays: Rays, direction: np.ndarray, label: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """For these sightings, (n, 2 * WINDOW) others of their label that should show the same; -1 fills the rest.

    Those are the views just before and after that are from a similar direction and not from much further away.
    """
    order = Members(label, 0).rows
    position = np.empty(len(order), int)
    position[order] = np.arange(len(order))
    around = position[rows, None] + np.r_[-WINDOW:0, 1 : WINDOW + 1]
    other, own = order[np.clip(around, 0, len(order) - 1)], rows[:, None]
    similar = (around >= 0) & (around < len(order)) & (label[other] == label[own])
    similar &= ~(dot(direction[other], direction[own]) < SIMILAR_DIRECTION)
    return np.where(similar & (rays.thickness[other] > SIMILAR_SCALE * rays.thickness[own]), other, -1)


def _strays(rays: Rays, direction: np.ndarray, track: np.ndarray) -> np.ndarray:
    """Boxes of one frame (two, in a long take), where other insulators were followed through several frames like it.

    The witnesses are its neighbours or, if it has none, the frame's longest track.
    """
    length = np.bincount(track)[track]
    single = np.flatnonzero(length <= 2)
    witness = rays.neighbour[single]
    longest = best_row(rays.frame, length, label_count(rays.frame))[rays.frame[single]]
    witness[:, 0] = np.where(witness[:, 0] < 0, longest, witness[:, 0])
    views = (similar_views(rays, direction, track, witness.ravel()) >= 0).sum(axis=-1).reshape(witness.shape)
    stray = np.zeros(len(track), bool)
    stray[single] = ((views >= 2) & (witness >= 0) & ((length[single, None] == 1) | (length[witness] >= 16))).any(
        axis=-1
    )
    return (np.bincount(track, stray) > 0)[track]
