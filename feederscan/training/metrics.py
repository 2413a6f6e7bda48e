"""Compares what the models gave with the labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from feederscan.models.description import HEALTHY, UNASSESSED
from feederscan.models.insulator import Insulator, box_iou
from feederscan.training.labels import Photo

MISSED = "missed"
FOUND_IOU = 0.5
PAIRED_IOU = 0.2


def mask_iou(photo: Photo, truth: Sequence[Insulator], found: Sequence[Insulator]) -> float | None:
    """Over all the photo's insulators together, at full size. None for a photo with no masks."""
    if all(label.segmentation is None for label in photo.labels):
        return None
    labelled, unknown, predicted = np.zeros((3, photo.height, photo.width), bool)
    for label, insulator in zip(photo.labels, truth, strict=True):
        insulator.paint(unknown if label.segmentation is None else labelled)
    for insulator in found:
        insulator.paint(predicted)
    return np.count_nonzero(labelled & predicted) / max(np.count_nonzero(labelled | predicted & ~unknown), 1)


def match(photo: Photo, found: Sequence[Insulator], least_iou: float = FOUND_IOU) -> dict[int, int]:
    """Pair labels with found insulators, one to one, best overlap first: label index to found index."""
    ious = [(box_iou(a.box, b.box), i, j) for i, a in enumerate(photo.labels) for j, b in enumerate(found)]
    pairs: dict[int, int] = {}
    for iou, i, j in sorted(ious, reverse=True):
        if iou >= least_iou and i not in pairs and j not in pairs.values():
            pairs[i] = j
    return pairs


@dataclass(frozen=True)
class Outcome:
    """One labelled insulator. `predicted` is a condition, or `missed`."""

    defects: tuple[str, ...]
    predicted: str

    @property
    def truth(self) -> str:
        """An insulator with two defects is right under either name, and otherwise counts under its first."""
        return self.predicted if self.predicted in self.defects else next(iter(self.defects), HEALTHY)

    @property
    def flagged(self) -> bool:
        return self.predicted not in (HEALTHY, UNASSESSED, MISSED)


@dataclass(frozen=True)
class PhotoResult:
    source: str
    outcomes: list[Outcome]
    iou: float | None
    flagged: bool
    labelled: int  # these three count only where the segmenter ran
    found: int
    matched: int


def summarise(results: Sequence[PhotoResult]) -> dict[str, Any]:
    """The figures of some photos. A figure with nothing to measure it on is None."""
    outcomes = [outcome for result in results for outcome in result.outcomes]
    confusion: dict[str, dict[str, int]] = {}
    for outcome in outcomes:
        row = confusion.setdefault(outcome.truth, {})
        row[outcome.predicted] = row.get(outcome.predicted, 0) + 1
    recall = {name: row.get(name, 0) / sum(row.values()) for name, row in sorted(confusion.items())}
    matched = sum(result.matched for result in results)
    return {
        "photos": len(results),
        "insulators": len(outcomes),
        "iou": _mean([result.iou for result in results if result.iou is not None]),
        "accuracy": _mean([outcome.truth == outcome.predicted for outcome in outcomes]),
        "balanced_accuracy": _mean(list(recall.values())),
        "found_recall": _share(matched, sum(result.labelled for result in results)),
        "found_precision": _share(matched, sum(result.found for result in results)),
        "defective_flagged": _mean([outcome.flagged for outcome in outcomes if outcome.defects]),
        "healthy_flagged": _mean([outcome.flagged for outcome in outcomes if not outcome.defects]),
        "empty_photos_flagged": _mean([result.flagged for result in results if not result.outcomes]),
        "recall": {name: round(value, 4) for name, value in recall.items()},
        "confusion": confusion,
    }


def _mean(values: Sequence[float]) -> float | None:
    return _share(sum(values), len(values))


def _share(part: float, whole: int) -> float | None:
    return round(float(part) / whole, 4) if whole else None
