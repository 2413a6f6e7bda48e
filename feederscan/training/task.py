"""What the training loop needs to know about one role."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.random import Generator
from torch import Tensor, nn

from feederscan.models.description import Description
from feederscan.models.runtime import Runtime


@dataclass(frozen=True)
class Tuning:
    """The best thresholds on the held-out groups, and the score they give there."""

    score: float
    thresholds: dict[str, float]
    calibration: dict[str, tuple[float, float]] = field(default_factory=dict)


class Task(Protocol):
    @property
    def description(self) -> Description: ...

    def sample(self, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
        """Pixels (height, width, 3) and a float32 target. They depend on `rng` alone."""

    def loss(self, logits: Tensor, target: Tensor) -> dict[str, Tensor]:
        """Named terms, each a mean over the samples."""

    def tune(self, run: Runtime) -> Tuning: ...


@runtime_checkable
class Settling(Protocol):
    def settle(self, network: nn.Module) -> None:
        """Change the network other than by gradient descent. Every worker calls this before a checkpoint is tried."""


def chances(sources: Sequence[str], weights: Mapping[str, float]) -> np.ndarray:
    """Each item's chance of being drawn. A source's share grows with the root of its size, so small ones are heard."""
    counts = Counter(sources)
    odds = np.array([weights[source] / counts[source] ** 0.5 for source in sources])
    return odds / odds.sum()
