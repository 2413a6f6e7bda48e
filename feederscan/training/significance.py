"""Whether two models that were tried on the same items really differ."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import gammaln

ALPHA = 0.01
"""The level that Semi-ProtoPNet's paper tests at. Every p-value here is two-sided."""


@dataclass(frozen=True)
class Comparison:
    """`z` is positive where the first model is right more often."""

    items: int
    first_right: int
    second_right: int
    only_first_right: int
    only_second_right: int
    z: float
    z_p: float
    paired_p: float

    @property
    def differ(self) -> bool:
        """By the paired test, since the Z test takes every shot of one pole for new evidence."""
        return self.paired_p < ALPHA


def compare(first: Sequence[bool], second: Sequence[bool], groups: Sequence[Hashable] | None = None) -> Comparison:
    """Both tests, from whether each model got each item right. With no groups, each item stands alone."""
    gains = [int(a) - int(b) for a, b in zip(first, second, strict=True)]
    by_group: dict[Hashable, int] = {}
    for group, gain in zip(range(len(gains)) if groups is None else groups, gains, strict=True):
        by_group[group] = by_group.get(group, 0) + gain
    right = int(sum(first)), int(sum(second))
    z, z_p = z_test(*right, len(gains))
    return Comparison(len(gains), *right, gains.count(1), gains.count(-1), z, z_p, paired_test(list(by_group.values())))


def z_test(first_right: int, second_right: int, items: int) -> tuple[float, float]:
    """The paper's test of two proportions (its equation 13): Z and p. Its Table 5 lists half of this p."""
    if first_right == second_right:
        return 0.0, 1.0
    pooled = (first_right + second_right) / (2 * items)
    z = (first_right - second_right) / items / math.sqrt(2 * pooled * (1 - pooled) / items)
    return z, math.erfc(abs(z) / math.sqrt(2))


def paired_test(gains: Sequence[int]) -> float:
    """The exact chance of so large a total, were each group's gain as likely to be a loss.

    A gain is how many more items of a group the first model got right. With one item a group, this is
    McNemar's exact test.
    """
    sizes = np.abs([gain for gain in gains if gain]).astype(int)
    chances = np.ones(1)  # of each sum of the sizes that fall to the first model
    for size, count in zip(*np.unique(sizes, return_counts=True), strict=True):
        won, spread = np.arange(count + 1), np.zeros(size * count + 1)
        spread[::size] = np.exp(gammaln(count + 1) - gammaln(won + 1) - gammaln(count - won + 1) - count * math.log(2))
        chances = np.convolve(chances, spread)
    totals = 2 * np.arange(len(chances)) - sizes.sum()
    return min(float(chances[np.abs(totals) >= abs(sum(gains))].sum()), 1.0)
