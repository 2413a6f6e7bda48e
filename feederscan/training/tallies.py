"""Counts by group, from which every figure comes, and with it an interval."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

RESAMPLES = 2000
BALANCED, CALIBRATION = "balanced_accuracy", "calibration_error"
CONFIDENCE_BINS = 10
_GAP = "gap"
_BATCH = 100  # resamples at a time, which bounds the memory
_Z_95 = 1.96

Key = str | tuple[str, str]
"""A figure's name, or a class's figure such as ("recall", "broken")."""

Counts = Mapping[Key, tuple[float, float]]
"""A part and a whole for each figure that a photo has a say in."""


def add_up(entries: Iterable[tuple[Key, float, float]]) -> Counts:
    counts: dict[Key, tuple[float, float]] = {}
    for key, part, whole in entries:
        before = counts.get(key, (0, 0))
        counts[key] = before[0] + part, before[1] + whole
    return counts


def calibration_entry(confidence: float, right: bool) -> tuple[Key, float, float]:
    """One answer's say in the expected calibration error: by how much it beats its confidence, in that one's bin."""
    return (_GAP, str(min(int(confidence * CONFIDENCE_BINS), CONFIDENCE_BINS - 1))), right - confidence, 1


@dataclass(frozen=True)
class Tallies:
    """`parts` and `wholes` are (groups, figures), in the order of `keys`."""

    keys: list[Key]
    parts: np.ndarray
    wholes: np.ndarray

    @classmethod
    def of(cls, counts: Sequence[Counts], groups: Sequence[Hashable]) -> "Tallies":
        columns = {key: index for index, key in enumerate(dict.fromkeys(key for some in counts for key in some))}
        rows = {group: index for index, group in enumerate(dict.fromkeys(groups))}
        sums = np.zeros((len(rows), len(columns), 2))
        for some, group in zip(counts, groups, strict=True):
            for key, pair in some.items():
                sums[rows[group], columns[key]] += pair
        return cls(list(columns), sums[..., 0].copy(), sums[..., 1].copy())

    def figures(self) -> dict[Key, float]:
        """Those that there is something to measure on."""
        values = self._weighted(np.ones((1, len(self.parts))))[0]
        pairs = zip((*self.keys, BALANCED, CALIBRATION), values.tolist(), strict=True)
        return {key: round(value, 4) for key, value in pairs if not math.isnan(value) and key[0] != _GAP}

    def intervals(self) -> dict[Key, tuple[float, float]]:
        """95%, from drawing whole groups again. A figure that rests on one group has none."""
        count, rng = len(self.parts), np.random.default_rng(0)
        if count < 2:
            return {}
        chances = np.full(count, 1 / count)
        draws = np.vstack([self._weighted(rng.multinomial(count, chances, _BATCH)) for _ in range(RESAMPLES // _BATCH)])
        supports = np.count_nonzero(self.wholes, axis=0).tolist()
        supports.append(min((supports[column] for column in self._columns("recall")), default=0))
        supports.append(np.count_nonzero(self.wholes[:, self._columns(_GAP)].sum(1)))
        return {
            key: _interval(values[~np.isnan(values)], support)
            for key, values, support in zip((*self.keys, BALANCED, CALIBRATION), draws.T, supports, strict=True)
            if support > 1 and not np.isnan(values).all() and key[0] != _GAP
        }

    def _columns(self, figure: str) -> list[int]:
        return [column for column, key in enumerate(self.keys) if isinstance(key, tuple) and key[0] == figure]

    def _weighted(self, weights: np.ndarray) -> np.ndarray:
        """From (draws, groups) to (draws, figures), then balanced accuracy and the calibration error.

        Balanced accuracy is NaN in a draw that lacks a class.
        """
        parts, wholes = weights @ self.parts, weights @ self.wholes
        recalls, gaps = self._columns("recall"), self._columns(_GAP)
        with np.errstate(invalid="ignore"):
            shares = parts / wholes
            error = np.abs(parts[:, gaps]).sum(1) / wholes[:, gaps].sum(1)
            return np.column_stack([shares, shares[:, recalls].sum(1) / len(recalls), error])


def _interval(values: np.ndarray, groups: int) -> tuple[float, float]:
    low, high = np.percentile(values, (2.5, 97.5)).tolist()
    if high - low < 1e-9 and low <= 1:
        # Every draw of five right out of five is perfect, which proves little. Wilson's interval says how little.
        weight = _Z_95**2 / groups
        centre, half = low + weight / 2, math.sqrt(weight * low * (1 - low) + weight**2 / 4)
        low, high = max((centre - half) / (1 + weight), 0), min((centre + half) / (1 + weight), 1)
    return round(low, 4), round(high, 4)
