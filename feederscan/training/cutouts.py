"""The level strips that a classifier learns from: what the segmenter really cuts out, with room around it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from feederscan.footage.frame import Frame
from feederscan.models.description import Description
from feederscan.models.inspector import find
from feederscan.models.insulator import Insulator, cut, overlap
from feederscan.models.quality import MIN_THICKNESS_PX
from feederscan.models.segmenter import Segmenter
from feederscan.training.augment import log_uniform
from feederscan.training.labels import Defect, Photo
from feederscan.training.metrics import PAIRED_IOU, match

BACKGROUNDS = 4  # from each photo
CLUTTER_PX = 256  # the size at which they are chosen
MARGIN = 1.5  # a cutout is this many crop heights high, to leave room for augmentation


@dataclass(frozen=True)
class Cutout:
    """`to_frame` takes its pixels to the photo's. `mask` is uint8, 255 on the insulator, and None off any."""

    photo: Photo
    pixels: np.ndarray
    to_frame: np.ndarray
    mask: np.ndarray | None
    defects: tuple[str, ...]
    marks: tuple[Defect, ...]  # all that may show in it, a neighbour's too
    labelled: np.ndarray | None = None  # uint8, 255 on every labelled mask; None where an insulator in it has none
    is_found: bool = False  # `mask` is the segmenter's, and not the label's own

    @property
    def room(self) -> int:
        return round(len(self.pixels) * (1 - 1 / MARGIN) / 2)

    @property
    def crop(self) -> np.ndarray:
        """What a scan would give the classifier."""
        return self.cropped(self.pixels)

    def cropped(self, layer: np.ndarray) -> np.ndarray:
        return layer[self.room : -self.room, self.room : -self.room]

    def locate(self, defect: Defect) -> np.ndarray:
        centre = np.reshape(defect.box, (2, 2)).mean(0)
        return np.linalg.solve(self.to_frame[:, :2], centre - self.to_frame[:, 2])


def cut_out(photo: Photo, segment: Segmenter, classifier: Description) -> list[Cutout]:
    """What the segmenter found of each label, or the label itself where it found nothing; and some background."""
    frame = photo.open()
    found = [] if photo.is_cutout else find(segment, segment.description, [frame])[0][1]
    pairs = match(photo, found, PAIRED_IOU)
    drawn = [photo.outline(label) for label in photo.labels]
    outlines = [found[pairs[i]] if i in pairs else own for i, own in enumerate(drawn)]
    cutouts = [
        _cut(photo, frame, drawn, outline, label.defects, classifier)
        for outline, label in zip(outlines, photo.labels, strict=True)
        if outline.strip().thickness >= MIN_THICKNESS_PX
    ]
    rng = np.random.default_rng([photo.width, photo.height, *photo.key.encode()])
    # The segmenter is often right where the labels are silent, so nothing that it found counts as background.
    taken = [label.box for label in (*photo.labels, *photo.unreviewed)] + [insulator.box for insulator in found]
    clutter = [other for other in _clutter(frame, rng) if not any(overlap(other.box, box) for box in taken)]
    return cutouts + [_cut(photo, frame, drawn, other, None, classifier) for other in clutter[:BACKGROUNDS]]


def _clutter(frame: Frame, rng: np.random.Generator) -> list[Insulator]:
    """Patches around things that stand out, such as fittings and tree trunks, which a segmenter may take in."""
    step = max(frame.width, frame.height) / CLUTTER_PX
    reduced = frame.reduced(math.ceil(frame.width / step), math.ceil(frame.height / step))
    corners = cv2.goodFeaturesToTrack(cv2.cvtColor(reduced, cv2.COLOR_RGB2GRAY), 30, 0.01, 12, blockSize=5)
    patches = []
    for x, y in [] if corners is None else rng.permutation(corners[:, 0] * step).tolist():
        half = max(step * CLUTTER_PX * log_uniform(rng, 0.005, 0.06), MIN_THICKNESS_PX / 2)
        wide, high = rng.permutation([half, half * rng.uniform(1, 3)]).tolist()
        patches.append(Insulator((x - wide, y - high, x + wide, y + high), np.ones((1, 1), bool)))
    return patches


def _cut(
    photo: Photo,
    frame: Frame,
    drawn: list[Insulator],
    outline: Insulator,
    defects: tuple[str, ...] | None,
    classifier: Description,
) -> Cutout:
    height = classifier.input_px[0]
    room = round(height * (MARGIN - 1) / 2)
    matrix, width = outline.strip().layout(height, classifier.overhang)
    matrix = matrix @ np.array([[1, 0, -room], [0, 1, -room], [0, 0, 1]])
    size = (width + 2 * room, height + 2 * room)
    mask = None if defects is None else outline.levelled(matrix, size) * np.uint8(255)
    labelled, is_found = _labelled(photo, drawn, matrix, size), not any(outline is own for own in drawn)
    return Cutout(photo, cut(frame, matrix, size), matrix, mask, defects or (), photo.defects, labelled, is_found)


def _labelled(photo: Photo, drawn: list[Insulator], matrix: np.ndarray, size: tuple[int, int]) -> np.ndarray | None:
    boxed = [label for label in photo.labels if label.segmentation is None]
    if any(photo.outline(label).levelled(matrix, size).any() for label in (*boxed, *photo.unreviewed)):
        return None
    masks = np.zeros(size[::-1], bool)
    for insulator in drawn:
        masks |= insulator.levelled(matrix, size)
    return masks * np.uint8(255)
