"""Labelled photos, read from COCO files."""

import hashlib
import json
import posixpath
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from feederscan.errors import BadFileError, MissingError
from feederscan.footage.frame import Frame
from feederscan.footage.photo import open_photo
from feederscan.models.description import INSULATOR
from feederscan.models.insulator import FloatBox, Insulator, area, overlap
from feederscan.storage import Store, open_file, open_store


@dataclass(frozen=True)
class Defect:
    name: str
    box: FloatBox


@dataclass(frozen=True)
class Label:
    """One insulator. `segmentation` is COCO's: RLE, polygons, or None where there is only a box."""

    box: FloatBox
    segmentation: Any
    defects: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Photo:
    store: Store
    key: str
    width: int
    height: int
    source: str
    group: str
    labels: tuple[Label, ...]
    defects: tuple[Defect, ...]

    @property
    def is_cutout(self) -> bool:
        """A picture of one insulator and nothing else. It has nothing to teach or to ask of a segmenter."""
        boxes = [label.box for label in self.labels if label.segmentation is None]
        return len(self.labels) == len(boxes) == 1 and area(boxes[0]) > 0.95 * self.width * self.height

    def open(self) -> Frame:
        try:
            frame = open_photo(self.store.read(self.key))
        except BadFileError as error:
            raise BadFileError(f"{self.store.locate(self.key)}: {error}.") from error
        if (frame.width, frame.height) != (self.width, self.height):
            raise BadFileError(
                f"{self.store.locate(self.key)} is {frame.width}×{frame.height} when upright, "
                f"but its labels are for {self.width}×{self.height}."
            )
        return frame

    def outline(self, label: Label) -> Insulator:
        """The label's mask, or its whole box where it has none."""
        if label.segmentation is not None:
            rle = label.segmentation
            if isinstance(rle, list):
                rle = coco_mask.merge(coco_mask.frPyObjects(rle, self.height, self.width))
            elif isinstance(rle["counts"], list):
                rle = coco_mask.frPyObjects(rle, self.height, self.width)
            x, y, width, height = coco_mask.toBbox(rle).astype(int).tolist()
            if width:
                mask = coco_mask.decode(rle)[y : y + height, x : x + width].astype(bool, order="C")
                return Insulator((x, y, x + width, y + height), mask)
        return Insulator(label.box, np.ones((1, 1), bool))


@dataclass(frozen=True)
class Dataset:
    name: str
    photos: list[Photo]
    synthetic: bool
    digest: str


def read_split(location: str, split: str) -> Dataset | None:
    """`train` or `val` of a folder. A COCO file that is named outright is taken whole, as the split asked for."""
    store, key = open_file(location)
    if not key.lower().endswith(".json"):
        store, key = open_store(location), f"{split}.json"
        if not store.stat(key):
            if not any(store.stat(name) for name in ("train.json", "val.json")):
                raise MissingError(f"{location} is neither a COCO file nor a folder with train.json or val.json.")
            return None
    data = store.read(key)
    name = posixpath.basename(store.uri)
    if key not in ("train.json", "val.json"):
        name = f"{name}/{posixpath.splitext(key)[0]}"
    try:
        coco = json.loads(data)
        synthetic = bool((coco.get("info") or {}).get("synthetic"))
        return Dataset(name, _photos(coco, store, name), synthetic, hashlib.sha256(data).hexdigest())
    except KeyError as error:
        raise BadFileError(f"{store.locate(key)} is not valid COCO: {error} is missing.") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise BadFileError(f"{store.locate(key)} is not valid COCO: {error}.") from error


def _photos(coco: dict[str, Any], store: Store, source: str) -> list[Photo]:
    names = {category["id"]: "_".join(category["name"].lower().split()) for category in coco["categories"]}
    annotations = defaultdict(list)
    for annotation in coco["annotations"]:
        x, y, width, height = annotation["bbox"]
        if width <= 0 or height <= 0:
            raise ValueError(f"annotation {annotation.get('id')} has an empty box")
        entry = (
            names[annotation["category_id"]],
            (x, y, x + width, y + height),
            annotation.get("segmentation") or None,
        )
        annotations[annotation["image_id"]].append(entry)

    photos = []
    for image in coco["images"]:
        entries = annotations[image["id"]]
        defects = tuple(Defect(name, box) for name, box, _ in entries if name != INSULATOR)
        boxes = [(box, segmentation) for name, box, segmentation in entries if name == INSULATOR]
        owners = [_owner(defect.box, [box for box, _ in boxes]) for defect in defects]
        labels = tuple(
            Label(
                box, segmentation, tuple(sorted({d.name for d, o in zip(defects, owners, strict=True) if o == index}))
            )
            for index, (box, segmentation) in enumerate(boxes)
        )
        key, group = image["file_name"], str(image.get("group", image["file_name"]))
        photos.append(Photo(store, key, image["width"], image["height"], source, group, labels, defects))
    return photos


def _owner(defect: FloatBox, boxes: list[FloatBox]) -> int | None:
    """The insulator that holds most of the defect's box; of several that hold it all, the smallest."""
    best = max(range(len(boxes)), key=lambda i: (round(overlap(defect, boxes[i])), -area(boxes[i])), default=None)
    return best if best is not None and overlap(defect, boxes[best]) > 0 else None


def hold_out(photos: list[Photo], share: float) -> tuple[list[Photo], list[Photo]]:
    """Split one source by group into photos to fit and photos to choose checkpoints and thresholds on."""
    groups = sorted({photo.group for photo in photos}, key=lambda group: hashlib.sha256(group.encode()).digest())
    held = set(groups[: min(round(share * len(groups)), len(groups) - 1)])
    return [p for p in photos if p.group not in held], [p for p in photos if p.group in held]
