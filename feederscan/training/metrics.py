"""Compares what the models gave with the labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from feederscan.models.description import HEALTHY, UNASSESSED
from feederscan.models.insulator import FloatBox, Insulator, area, box_iou, overlap
from feederscan.training.labels import Photo
from feederscan.training.tallies import BALANCED, CALIBRATION, Counts, Key, Tallies, add_up, calibration_entry

MISSED, DECLINED = "missed", "declined"
NORMAL, DEFECTIVE = "normal", "defective"
FOUND_IOU = 0.5
PAIRED_IOU = 0.2
SHARES = (
    "iou",
    "accuracy",
    BALANCED,
    "found_recall",
    "found_precision",
    "defective_flagged",
    "healthy_flagged",
    "empty_photos_flagged",
    "point_on_defect",
    CALIBRATION,
)


def mask_iou(photo: Photo, truth: Sequence[Insulator], found: Sequence[Insulator]) -> float | None:
    """Over all the photo's insulators together, at full size. None for a photo with no masks."""
    if all(label.segmentation is None for label in photo.labels):
        return None
    labelled, unknown, predicted = np.zeros((3, photo.height, photo.width), bool)
    for label, insulator in zip(photo.labels, truth, strict=True):
        insulator.paint(unknown if label.segmentation is None else labelled)
    for label in photo.unreviewed:
        photo.outline(replace(label, segmentation=None)).paint(unknown)
    for insulator in found:
        insulator.paint(predicted)
    return np.count_nonzero(labelled & predicted) / (np.count_nonzero(labelled | predicted & ~unknown) or 1)


def match(photo: Photo, found: Sequence[Insulator], least_iou: float = FOUND_IOU) -> dict[int, int]:
    """Pair labels with found insulators, one to one, best overlap first: label index to found index."""
    ious = [(box_iou(a.box, b.box), i, j) for i, a in enumerate(photo.labels) for j, b in enumerate(found)]
    pairs: dict[int, int] = {}
    for iou, i, j in sorted(ious, reverse=True):
        if iou >= least_iou and i not in pairs and j not in pairs.values():
            pairs[i] = j
    return pairs


def reviewed(photo: Photo, found: Sequence[Insulator]) -> list[int]:
    """The indices of the finds that can be judged: those that are not of something unreviewed."""
    pairs = match(replace(photo, labels=photo.labels + photo.unreviewed), found, PAIRED_IOU)
    on_label = {index: label < len(photo.labels) for label, index in pairs.items()}

    def apart(box: FloatBox) -> bool:
        return all(overlap(box, other.box) <= 0.5 * min(area(box), area(other.box)) for other in photo.unreviewed)

    return [index for index, insulator in enumerate(found) if on_label.get(index, apart(insulator.box))]


@dataclass(frozen=True)
class Outcome:
    """One labelled insulator, or one whole structure. `predicted` is a class, or why there is none."""

    defects: tuple[str, ...]
    predicted: str
    confidence: float | None = None
    sound: str = HEALTHY  # the class of one with no defect
    on_defect: bool | None = None  # for a rightly named defect that has a box: whether its point lies in one

    @property
    def truth(self) -> str:
        """An insulator with two defects is right under either name, and otherwise counts under its first."""
        return self.predicted if self.predicted in self.defects else next(iter(self.defects), self.sound)

    @property
    def right(self) -> bool:
        return self.truth == self.predicted

    @property
    def answered(self) -> bool:
        return self.predicted not in (UNASSESSED, MISSED, DECLINED)

    @property
    def flagged(self) -> bool:
        return self.answered and self.predicted != self.sound


@dataclass(frozen=True)
class PhotoResult:
    photo: Photo
    outcomes: list[Outcome]  # one for each of its labels, or one for the whole picture
    iou: float | None = None
    stray_flags: int = 0  # flagged finds where nothing is labelled
    labelled: int = 0  # these three count only where the segmenter ran
    found: int = 0
    matched: int = 0

    @property
    def group(self) -> tuple[str, str]:
        return self.photo.source, self.photo.group


def tally(results: Sequence[PhotoResult]) -> Tallies:
    return Tallies.of([_counts(result) for result in results], [result.group for result in results])


def _counts(result: PhotoResult) -> Counts:
    entries: list[tuple[Key, float, float]] = [
        ("found_recall", result.matched, result.labelled),
        ("found_precision", result.matched, result.found),
    ]
    if result.iou is not None:
        entries.append(("iou", result.iou, 1))
    if not (result.outcomes or result.photo.unreviewed):
        entries.append(("empty_photos_flagged", result.stray_flags > 0, 1))
    for outcome in result.outcomes:
        entries.append(("defective_flagged" if outcome.defects else "healthy_flagged", outcome.flagged, 1))
        keys: list[Key] = ["accuracy", ("recall", outcome.truth), ("f1", outcome.truth)]
        if outcome.answered:  # F1 is twice the right answers, over the labels plus the answers.
            keys += [("precision", outcome.predicted), ("f1", outcome.predicted)]
        entries += [(key, outcome.right, 1) for key in keys]
        if outcome.confidence is not None:
            entries.append(calibration_entry(outcome.confidence, outcome.right))
        if outcome.on_defect is not None:
            entries.append(("point_on_defect", outcome.on_defect, 1))
    return add_up(entries)


def summarise(results: Sequence[PhotoResult]) -> dict[str, Any]:
    """The figures of some photos. A figure with nothing to measure it on is None."""
    confusion: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        for outcome in result.outcomes:
            confusion[outcome.truth][outcome.predicted] += 1
    figures = tally(results).figures()
    return {
        "photos": len(results),
        "insulators": sum(len(result.photo.labels) for result in results),
        **{name: figures.get(name) for name in SHARES},
        "recall": {name: figures["recall", name] for name in sorted(confusion)},
        "confusion": {name: dict(row) for name, row in confusion.items()},
    }
