"""Scores level crops of insulators. The network draws a map per defect, and a crop's score is its map's peak."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from feederscan.models.description import INSULATOR, OUTLINE, Description, Whole
from feederscan.models.runtime import Runtime
from feederscan.models.whole import read_picture

SURE_LOGIT = 3.0
MIRRORS = ((0,), (1,), (0, 1))


@dataclass(frozen=True)
class Verdict:
    insulator: float  # that the crop shows an insulator at all
    scores: dict[str, float]
    points: dict[str, tuple[float, float]]  # where each defect is likeliest, in crop pixels
    outline: np.ndarray | None = None  # logits of the insulators' pixels, over the whole crop


@dataclass(frozen=True)
class Classifier:
    run: Runtime
    description: Description

    def __call__(self, crops: Sequence[np.ndarray]) -> list[Verdict]:
        classify = self._classify_whole if isinstance(self.description.architecture, Whole) else self._classify
        return [classify(crop) for crop in crops]

    def _classify_whole(self, crop: np.ndarray) -> Verdict:
        """The papers' networks give one verdict a crop, and take the segmenter's word that it is an insulator."""
        reading = read_picture(self.run, self.description, crop)
        points = {name: (x * crop.shape[1], y * crop.shape[0]) for name, (x, y) in reading.points.items()}
        return Verdict(1.0, reading.scores, points)

    def _classify(self, crop: np.ndarray) -> Verdict:
        maps = dict(zip(self.description.classes, self._maps(crop), strict=True))
        stride = self.description.architecture.stride
        presence, outline = maps.pop(INSULATOR), maps.pop(OUTLINE, None)
        middle = presence[len(presence) // 4 : -(len(presence) // 4)]
        peaks = {name: np.unravel_index(logits.argmax(), logits.shape) for name, logits in maps.items()}
        lines = {name: self.description.calibration.get(name, (1.0, 0.0)) for name in maps}
        return Verdict(
            # The best stretch decides, since a long crop may hold fittings, or run out of the frame.
            insulator=float(expit(middle.mean(0).max())),
            scores={
                name: float(expit(lines[name][0] * maps[name][peak] + lines[name][1])) for name, peak in peaks.items()
            },
            points={name: ((x + 0.5) * stride, (y + 0.5) * stride) for name, (y, x) in peaks.items()},
            outline=self._calibrated(outline),
        )

    def _calibrated(self, outline: np.ndarray | None) -> np.ndarray | None:
        """Training calibrates the outline only if it bettered the segmenter's on the held-out groups."""
        if outline is None or OUTLINE not in self.description.calibration:
            return None
        slope, shift = self.description.calibration[OUTLINE]
        return slope * outline.clip(-SURE_LOGIT, SURE_LOGIT) + shift

    def _maps(self, crop: np.ndarray) -> np.ndarray:
        """The logits. The more doubtful they are, the more the mirrored crops count, so no answer jumps."""
        maps = self.run(crop[None])[0]
        defects = [self.description.classes.index(name) for name in self.description.defects]
        doubt = np.clip(SURE_LOGIT - np.abs(maps[defects].max((1, 2))), 0, 1)
        if not (self.description.second_look and doubt.any()):
            return maps
        others = [np.flip(self.run(np.flip(crop, axes)[None])[0], tuple(axis + 1 for axis in axes)) for axes in MIRRORS]
        maps = maps.copy()
        maps[defects] += doubt[:, None, None] * (np.mean([maps, *others], 0) - maps)[defects]
        return maps
