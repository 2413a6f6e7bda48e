"""Judges a whole structure as defective or normal, and declines pictures unlike those that it was trained on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from feederscan.models.description import STRUCTURE, Description
from feederscan.models.runtime import Runtime
from feederscan.models.whole import read_picture

STRANGENESS = "strangeness"  # the threshold above which a picture is declined


@dataclass(frozen=True)
class StructureVerdict:
    """`x` and `y`, as shares of the width and height, are where the evidence of a defect is strongest."""

    score: float
    defective: bool
    x: float
    y: float


@dataclass(frozen=True)
class StructureJudge:
    run: Runtime
    description: Description

    def __call__(self, reduced: Sequence[np.ndarray]) -> list[StructureVerdict | None]:
        """Whole frames of any size, as RGB uint8. None is a picture that was declined."""
        return [self._judge(pixels) for pixels in reduced]

    def _judge(self, pixels: np.ndarray) -> StructureVerdict | None:
        reading, thresholds = read_picture(self.run, self.description, pixels), self.description.thresholds
        if reading.strangeness > thresholds[STRANGENESS]:
            return None
        score = reading.scores[STRUCTURE]
        return StructureVerdict(score, score >= thresholds[STRUCTURE], *reading.points[STRUCTURE])
