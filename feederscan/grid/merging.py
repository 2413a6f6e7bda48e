"""Join pieces of evidence, the closest first, but never two that the frames show side by side."""

import numpy as np
from scipy.sparse import csr_array

from feederscan.grid.grouping import Members, components, label_count, spans

STRAY_OVERLAP = 0.1
"""Over a long hover, a false box puts one insulator beside itself now and then."""
LEADERS = 48
"""A piece is compared with this many of its group at most, so that a long hover does not cost its length squared."""


def pairs_within(group: np.ndarray, weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each piece with the weightier ones of its group. Group -1 is no group."""
    rows = np.flatnonzero(group >= 0)
    rows = rows[np.argsort(-weight[rows], kind="stable")]
    members = Members(group[rows], 0)
    start = np.repeat(members.start, members.size)
    follower, leader = spans(start, np.minimum(np.arange(len(rows)) - start, LEADERS))
    return rows[members.rows[leader]], rows[members.rows[follower]]


class Presence:
    """The frames that each piece is in."""

    def __init__(self, piece: np.ndarray, frame: np.ndarray, count: int) -> None:
        self._matrix = csr_array((np.ones(len(piece), bool), (piece, frame)), shape=(count, label_count(frame)))

    def overlap(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return np.diff((self._matrix[first] * self._matrix[second]).indptr) > 0

    def frames(self, piece: int) -> set[int]:
        return set(self._matrix.indices[self._matrix.indptr[piece] : self._matrix.indptr[piece + 1]].tolist())


def merge(first: np.ndarray, second: np.ndarray, cost: np.ndarray, presence: Presence, pole: np.ndarray) -> np.ndarray:
    """A label for each piece. Pieces on two different poles stay apart, even by way of a third that is on none (-1)."""
    parent, poles = list(range(len(pole))), pole.tolist()
    frames: dict[int, set[int]] = {}

    def root(piece: int) -> int:
        while parent[piece] != piece:
            parent[piece] = parent[parent[piece]]
            piece = parent[piece]
        return piece

    order = np.argsort(cost, kind="stable")
    for one, other in zip(map(root, first[order].tolist()), map(root, second[order].tolist()), strict=True):
        if one == other or (poles[one] != poles[other] and min(poles[one], poles[other]) >= 0):
            continue
        for piece in (one, other):
            if piece not in frames:
                frames[piece] = presence.frames(piece)
        if len(frames[one] & frames[other]) <= STRAY_OVERLAP * min(len(frames[one]), len(frames[other])):
            small, large = (one, other) if len(frames[one]) < len(frames[other]) else (other, one)
            frames[large] |= frames.pop(small)
            parent[small], poles[large] = large, max(poles[one], poles[other])
    return components(len(pole), np.arange(len(pole)), np.array(parent, int))
