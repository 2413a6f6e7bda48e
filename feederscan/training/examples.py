"""What a whole-picture network learns from: a photo of a structure, or the crops of its insulators."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch

from feederscan.models.description import HEALTHY, STRUCTURE, Description
from feederscan.models.folder import Model
from feederscan.models.inspector import find
from feederscan.models.insulator import cut
from feederscan.models.masking import blacken_around
from feederscan.models.quality import MIN_THICKNESS_PX
from feederscan.models.runtime import open_runtime
from feederscan.models.segmenter import Segmenter
from feederscan.models.whole import network_input
from feederscan.training.formats.names import SOUND
from feederscan.training.labels import Photo
from feederscan.training.metrics import PAIRED_IOU, match


@dataclass(frozen=True, eq=False)
class Example:
    pixels: np.ndarray  # at the network's input size
    classes: tuple[str, ...]
    source: str
    group: str


def structure_class(photo: Photo) -> str:
    """Any class folder that is not named as sound holds defective structures."""
    return HEALTHY if photo.verdict in SOUND else STRUCTURE


def structure_examples(description: Description, photo: Photo) -> list[Example]:
    height, width = description.input_px
    return [Example(photo.open().reduced(width, height), (structure_class(photo),), photo.source, photo.group)]


@dataclass(frozen=True)
class InsulatorExamples:
    """Crops as the Inspector makes them: of what `segmenter` finds of each label or, without one, of the label."""

    description: Description
    segmenter: Model | None

    @cached_property
    def _segment(self) -> Segmenter | None:
        model = self.segmenter
        return Segmenter(open_runtime(model, torch.cuda.is_available()), model.description) if model else None

    def __call__(self, photo: Photo) -> list[Example]:
        if not photo.labels:
            return []
        frame, height = photo.open(), self.description.input_px[0]
        outlines = [photo.outline(label) for label in photo.labels]
        if self._segment and not photo.is_cutout:
            [(_, found)] = find(self._segment, self._segment.description, [frame])
            for label_index, found_index in match(photo, found, PAIRED_IOU).items():
                outlines[label_index] = found[found_index]
        examples = []
        for label, insulator in zip(photo.labels, outlines, strict=True):
            if (strip := insulator.strip()).thickness >= MIN_THICKNESS_PX:
                matrix, width = strip.layout(height)
                crop = cut(frame, matrix, (width, height))
                crop = blacken_around(insulator, crop, matrix) if self.description.masked else crop
                pixels = network_input(crop, self.description)
                examples.append(Example(pixels, label.defects or (HEALTHY,), photo.source, photo.group))
        return examples
