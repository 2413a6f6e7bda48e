"""Refuses labels that would waste a training run, or flatter its figures."""

import hashlib
import logging
from collections.abc import Sequence

from feederscan.errors import BadFileError, MissingError
from feederscan.models.description import DEFECTS
from feederscan.training.formats.names import group_in
from feederscan.training.formats.pictures import HEAD_BYTES, read_each, upright_size
from feederscan.training.photos import Dataset, Photo

OVERHANG = 0.02
"""A box may pass the picture's edge by this share of the picture, as boxes that are drawn up to it do."""

_log = logging.getLogger(__name__)


def check_labels(train: list[Dataset], val: list[Dataset], role: str) -> None:
    """Raises on what must be put right first, and logs a warning for what is only worth knowing."""
    heads = {photo: head for dataset in (*train, *val) for photo, head in check_photos(dataset).items()}
    if role != "structure":
        for dataset in train:
            _require_insulators(dataset, role)
    _require_examples(train, val, role)
    _require_apart([p for d in train for p in d.photos], [p for d in val for p in d.photos], heads)
    for dataset in (*train, *val):
        for note in dataset.notes:
            _log.warning("%s: %s.", _where(dataset), note)


def check_photos(dataset: Dataset) -> dict[Photo, bytes]:
    """Every picture is there, at the size that its boxes fit. Gives a hash of the start of each."""
    if not dataset.photos:
        raise BadFileError(f"{_where(dataset)} lists no images.")
    heads = dict(zip(dataset.photos, read_each(_head, dataset.photos), strict=True))
    if missing := [photo for photo, head in heads.items() if not head]:
        more = f", and so are {len(missing) - 1} more of its images" if missing[1:] else ""
        raise MissingError(f"{missing[0].location} is labelled in {_where(dataset)} but missing{more}.")
    for photo in dataset.photos:
        across, down = OVERHANG * photo.width, OVERHANG * photo.height
        for x0, y0, x1, y1 in (*(label.box for label in photo.labels), *(defect.box for defect in photo.defects)):
            beyond = x0 < -across or y0 < -down or x1 > photo.width + across or y1 > photo.height + down
            if beyond or x0 >= photo.width or y0 >= photo.height or x1 <= 0 or y1 <= 0:
                raise BadFileError(
                    f"{_where(dataset)}: the box from ({x0:.0f}, {y0:.0f}) to ({x1:.0f}, {y1:.0f}) reaches outside "
                    f"{photo.key}, which is {photo.width}×{photo.height}."
                )
    return heads


def _head(photo: Photo) -> bytes:
    """Empty where the picture is missing."""
    try:
        head = photo.store.read(photo.key, 0, HEAD_BYTES)
    except MissingError:
        return b""
    photo.require_size(*upright_size(photo.store, photo.key, head))
    return hashlib.sha256(head).digest()


def _require_insulators(dataset: Dataset, role: str) -> None:
    """Otherwise the insulators that these pictures surely show would be taught as background."""
    if any(photo.labels for photo in dataset.photos):
        return
    if any(photo.verdict for photo in dataset.photos):
        raise BadFileError(
            f"{_where(dataset)} has the class folders {', '.join(dataset.classes)}, which teach a structure model; "
            f"a {role} needs COCO or YOLO labels."
        )
    if drawn := sorted({defect.name for photo in dataset.photos for defect in photo.defects}):
        raise BadFileError(
            f"{_where(dataset)} has boxes of {', '.join(drawn)} but no `insulator`; label the insulators by that name."
        )


def _require_examples(train: Sequence[Dataset], val: Sequence[Dataset], role: str) -> None:
    """The built-in defects may be declared and unused, as a label template leaves them. An added class may not."""
    taught = set().union(*(_examples(dataset, role) for dataset in train))
    drawn = {defect.name for dataset in train for photo in dataset.photos for defect in photo.defects}
    for dataset in (*train, *val):
        if (role == "structure") != any(p.verdict and (role == "structure" or not p.labels) for p in dataset.photos):
            continue
        for name in dataset.classes:
            if name in taught or name in DEFECTS or (role == "segmenter" and name in drawn):
                continue
            cause = "no box that lies on an insulator" if name in drawn else "no examples"
            raise BadFileError(
                f"{_where(dataset)}: the class `{name}` has {cause} in the training data; label some, or remove it."
            )
    for dataset in val if role != "segmenter" else ():
        if untaught := sorted(_examples(dataset, role) - taught):
            raise BadFileError(
                f"{_where(dataset)}: the class `{untaught[0]}` is in the validation data, but has no examples in the "
                "training data."
            )
    if role == "structure" and len(taught) == 1:
        raise BadFileError(f"{_where(train[0])} has examples only of `{min(taught)}`; it takes two class folders.")
    if role == "classifier" and (unused := [name for name in DEFECTS if name not in taught]):
        _log.warning(
            "The training data has no examples of %s, so the model will not look for that.", " or ".join(unused)
        )


def _examples(dataset: Dataset, role: str) -> set[str]:
    if role == "structure":
        return {photo.verdict for photo in dataset.photos if photo.verdict}
    return {name for photo in dataset.photos for label in photo.labels for name in label.defects}


def _require_apart(train: Sequence[Photo], val: Sequence[Photo], heads: dict[Photo, bytes]) -> None:
    by_head: dict[bytes, list[Photo]] = {}
    for photo in train:
        by_head.setdefault(heads[photo], []).append(photo)
    by_group = {_group(photo): photo for photo in train}
    for photo in val:
        for twin in by_head.get(heads[photo], ()):
            if twin.store.read(twin.key) == photo.store.read(photo.key):
                same = "" if twin.location == photo.location else f", as {twin.location} is the same photo"
                raise BadFileError(f"{photo.location} is in both the training and the validation data{same}.")
        if other := by_group.get(_group(photo)):
            raise BadFileError(
                f"The group {photo.group} is in both the training data ({other.location}) and the validation data "
                f"({photo.location}); keep each group on one side."
            )


def _group(photo: Photo) -> tuple[str, str]:
    """Two sources may both number their groups from 1, but a pole is the same pole in every export."""
    return "" if group_in(photo.key) == photo.group else photo.store.uri, photo.group


def _where(dataset: Dataset) -> str:
    return dataset.location or dataset.name
