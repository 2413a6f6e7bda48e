"""Rows that share a label, handled without a Python loop over the groups. Labels are integers from 0."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

BLOCK_CELLS = 100_000
"""Work is cut into blocks of about this many values, which bounds memory and stays in the processor's cache."""


def relabel(*keys: np.ndarray) -> np.ndarray:
    """One label for each distinct combination of the keys (each -1 or more), in sorted order."""
    combined = np.zeros(len(keys[0]), np.int64)
    for key in keys:
        combined = combined * (int(key.max(initial=0)) + 2) + key + 1
    return np.unique(combined, return_inverse=True)[1]


def label_count(label: np.ndarray) -> int:
    return int(label.max(initial=-1)) + 1


def components(count: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Labels of the sets that the links join, numbered in the order of their first rows."""
    graph = coo_array((np.ones(len(first), bool), (first, second)), shape=(count, count))
    return connected_components(graph, directed=False)[1].astype(np.int64)


def largest(label: np.ndarray, values: np.ndarray, count: int, empty: float = 0) -> np.ndarray:
    """Each label's largest value, or `empty` if that is larger. NaN is passed over."""
    result = np.full(count, empty, dtype=values.dtype)
    np.fmax.at(result, label, values)
    return result


def best_row(label: np.ndarray, score: np.ndarray, count: int) -> np.ndarray:
    """Each label's row of highest score, the last on a tie; -1 for a label without rows."""
    score = score.astype(float)
    rows = np.flatnonzero(score == largest(label, score, count, -np.inf)[label])
    return largest(label[rows], rows, count, -1)


def total(label: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Sums of (n, ...) values by label: (count, ...)."""
    columns = values.reshape(len(values), int(np.prod(values.shape[1:]))).T
    sums = np.array([np.bincount(label, column, count) for column in columns], float)
    return sums.T.reshape(count, *values.shape[1:])


def spans(start: np.ndarray, length: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every (i, j) with j among the `length[i]` numbers from `start[i]`."""
    owner = np.repeat(np.arange(len(start)), length)
    return owner, np.arange(len(owner)) + (start - np.cumsum(length) + length)[owner]


def blocks(cost: np.ndarray) -> list[np.ndarray]:
    """Consecutive row numbers, cut so that each block's cost is near BLOCK_CELLS. There is always a block."""
    return np.split(np.arange(len(cost)), np.flatnonzero(np.diff(np.cumsum(cost) // BLOCK_CELLS)) + 1)


def equal_sized(size: np.ndarray, cost_power: int = 1) -> Iterator[tuple[np.ndarray, int]]:
    """Blocks of the groups that have one size, which can be worked on as a dense array. Empty groups are left out."""
    for one in np.unique(size[size > 0]).tolist():
        groups = np.flatnonzero(size == one)
        for block in blocks(np.full(len(groups), one**cost_power)):
            yield groups[block], one


class Members:
    """The rows of each label, in ascending order."""

    def __init__(self, label: np.ndarray, count: int) -> None:
        self.rows = np.argsort(label, kind="stable")
        self.size = np.bincount(label, minlength=count)
        self.start = np.cumsum(self.size) - self.size

    def __getitem__(self, label: int) -> np.ndarray:
        return self.rows[self.start[label] : self.start[label] + self.size[label]]

    def of_each(self, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Every (i, row) with the row in the group `labels[i]`."""
        owner, position = spans(self.start[labels], self.size[labels])
        return owner, self.rows[position]
