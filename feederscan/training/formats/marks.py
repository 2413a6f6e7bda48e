"""Turns the shapes that were drawn on pictures into insulators and their defects."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from feederscan.models.description import DEFECTS, HEALTHY, INSULATOR
from feederscan.models.insulator import FloatBox, area, box_iou, overlap
from feederscan.training.formats.names import SCENERY, SOUND, condition_in
from feederscan.training.photos import Dataset, Defect, Label, Photo

SAME_IOU = 0.5
OWN_CLASS_SHARE = 0.25
"""So much of a box of a user's own class must be on an insulator, or a box around a whole pole would be its defect."""


@dataclass(frozen=True)
class Mark:
    name: str
    box: FloatBox
    segmentation: Any = None
    unreviewed: bool = False


def bounds(points: Sequence[float]) -> FloatBox:
    """The box around x, y, x, y, …"""
    return min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2])


def labelled(dataset: Dataset, marks: Sequence[Sequence[Mark]]) -> Dataset:
    """Give a dataset's bare photos their marks, a list for each. Its `classes` are all that it declares."""
    drawn = Counter(mark.name for some in marks for mark in some)
    # Where `healthy` is drawn and `insulator` never is, every shape is an insulator, named by its condition.
    by_condition = INSULATOR not in drawn and not SOUND.isdisjoint(drawn)
    photos = [_apply(photo, some, by_condition) for photo, some in zip(dataset.photos, marks, strict=True)]
    notes = [f"`{name}` is no defect of an insulator, and is left out" for name in sorted(SCENERY & set(drawn))]
    if strays := [(photo, defect) for photo in photos for defect in stray_defects(photo)]:
        photo, defect = strays[0]
        notes.append(
            f"{len(strays)} of the defect boxes lie on no insulator, and are neither taught nor scored "
            f"(the first is `{defect.name}` in {photo.key})"
        )
    return replace(dataset, photos=photos, classes=_defect_classes(dataset.classes), notes=(*dataset.notes, *notes))


def stray_defects(photo: Photo) -> list[Defect]:
    return [defect for defect in photo.defects if _owner(defect, photo.labels) is None]


def _defect_classes(names: Iterable[str]) -> tuple[str, ...]:
    conditions = dict.fromkeys(condition_in(name) or name for name in names)
    return tuple(name for name in conditions if name not in (INSULATOR, HEALTHY, *SCENERY))


def _apply(photo: Photo, marks: Sequence[Mark], by_condition: bool) -> Photo:
    insulators = [mark for mark in marks if mark.name == INSULATOR]
    defects, doubted = [], []
    for mark in marks:
        if mark.name == INSULATOR or mark.name in SCENERY:
            continue
        condition = condition_in(mark.name) or (mark.name if by_condition else None)
        if condition and not any(_repeats(mark, other) for other in insulators):
            insulators.append(mark)
        if condition != HEALTHY:
            defects.append(Defect(condition or mark.name, mark.box))
            doubted.append(mark.unreviewed)

    owners = [_owner(defect, insulators) for defect in defects]
    unsure = {index for index, mark in enumerate(insulators) if mark.unreviewed}
    unsure |= {owner for owner, doubt in zip(owners, doubted, strict=True) if doubt and owner is not None}
    pairs = [(defect, owner) for defect, owner in zip(defects, owners, strict=True) if owner not in unsure]
    labels = [
        Label(mark.box, mark.segmentation, tuple(sorted({defect.name for defect, owner in pairs if owner == index})))
        for index, mark in enumerate(insulators)
    ]
    # An insulator that nobody outlined probably lies under a stray defect, so that place is no background.
    strays = [Label(defect.box, None, ()) for defect, owner in pairs if owner is None]
    return replace(
        photo,
        labels=tuple(label for index, label in enumerate(labels) if index not in unsure),
        defects=tuple(defect for defect, _ in pairs),
        unreviewed=(*(labels[index] for index in sorted(unsure)), *strays),
    )


def _repeats(mark: Mark, insulator: Mark) -> bool:
    """Whether a shape that is named by a condition only describes an insulator that is drawn already."""
    inside = insulator.name == INSULATOR and overlap(mark.box, insulator.box) > 0.8 * area(mark.box)
    return inside or box_iou(mark.box, insulator.box) > SAME_IOU


def _owner(defect: Defect, insulators: Sequence[Mark | Label]) -> int | None:
    """The insulator that holds most of the defect's box; of several that hold it all, the smallest."""
    shared = [overlap(defect.box, insulator.box) for insulator in insulators]
    best = max(range(len(shared)), key=lambda i: (round(shared[i]), -area(insulators[i].box)), default=None)
    least = 0 if defect.name in DEFECTS else OWN_CLASS_SHARE * area(defect.box)
    return best if best is not None and shared[best] > least else None
