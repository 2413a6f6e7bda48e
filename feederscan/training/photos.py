"""A labelled photo, whatever format its labels came in."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from feederscan.errors import BadFileError
from feederscan.footage.frame import Frame
from feederscan.footage.photo import open_photo
from feederscan.models.insulator import FloatBox, Insulator, area
from feederscan.storage import Store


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
    """`verdict` is its class folder's name. What lies in `unreviewed` is neither to be taught nor scored."""

    store: Store
    key: str
    width: int
    height: int
    source: str
    group: str
    labels: tuple[Label, ...]
    defects: tuple[Defect, ...]
    unreviewed: tuple[Label, ...] = ()
    verdict: str | None = None

    @property
    def is_cutout(self) -> bool:
        """A picture of one insulator and nothing else. It has nothing to teach or to ask of a segmenter."""
        boxes = [label.box for label in self.labels if label.segmentation is None]
        return len(self.labels) == len(boxes) == 1 and area(boxes[0]) > 0.95 * self.width * self.height

    @property
    def location(self) -> str:
        return self.store.locate(self.key)

    def open(self) -> Frame:
        try:
            frame = open_photo(self.store.read(self.key))
        except BadFileError as error:
            raise BadFileError(f"{self.location}: {error}.") from error
        self.require_size(frame.width, frame.height)
        return frame

    def require_size(self, width: int, height: int) -> None:
        if (width, height) != (self.width, self.height):
            raise BadFileError(
                f"{self.location} is {width}×{height} when upright, but its labels are for {self.width}×{self.height}."
            )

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
                try:
                    mask = coco_mask.decode(rle)[y : y + height, x : x + width].astype(bool, order="C")
                except ValueError as error:
                    raise BadFileError(f"A mask in the labels of {self.location} is damaged.") from error
                return Insulator((x, y, x + width, y + height), mask)
        return Insulator(label.box, np.ones((1, 1), bool))


@dataclass(frozen=True)
class Dataset:
    """One split of one source. `classes` are the defects or verdicts that it declares, used or not."""

    name: str
    photos: list[Photo]
    synthetic: bool
    digest: str
    classes: tuple[str, ...] = ()
    location: str = ""
    notes: tuple[str, ...] = ()  # what was left out or assumed, a sentence each
