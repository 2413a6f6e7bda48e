"""Teaches a segmenter as the two-stage paper does: its augmentations, its losses, and its sweep of the threshold."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator
from scipy.special import logit
from torch import Tensor
from torch.nn import functional

from feederscan.footage.frame import resize
from feederscan.models.description import Description
from feederscan.models.insulator import affine, warp
from feederscan.models.runtime import Runtime
from feederscan.models.segmenter import CHANNELS, pass_sizes
from feederscan.training.augment import distort, relight, turn
from feederscan.training.labels import Photo
from feederscan.training.segmenting import THRESHOLDS, SegmenterTask, prepare
from feederscan.training.task import Tuning

SWEEP = np.linspace(0.05, 0.95, 19)


class TwoStageSegmenterTask(SegmenterTask):
    """A recipe may take the paper's augmentations, or one of its losses, without the other."""

    channels = CHANNELS

    def sample(self, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
        if self.recipe.augment is None:
            return super().sample(rng)
        photo = self.photos[rng.choice(len(self.photos), p=self.chances)]
        sizes = pass_sizes(self.recipe.input_px, photo.width, photo.height)
        size, side = sizes[rng.integers(len(sizes))], self.recipe.sample_px
        pixels, maps, inside = prepare(photo, size)
        centre = rng.uniform(0, 1, 2) * size
        if len(inside) and rng.random() < 0.7:
            centre = inside[rng.integers(len(inside))] + rng.normal(0, side / 5, 2)
        matrix = affine((centre[0], centre[1]), 0, 1, (side, side))
        layers = [warp(layer, matrix, (side, side), cv2.BORDER_REFLECT) for layer in (pixels, maps)]
        pixels, maps = distort(turn(layers, rng), rng)
        cells = side // self.recipe.architecture.stride
        target = resize(maps, cells, cells).transpose(2, 0, 1) / np.float32(255)
        target[2] = 1 - target[2]
        return relight(pixels, rng), target

    def loss(self, logits: Tensor, target: Tensor) -> dict[str, Tensor]:
        loss, truth, known = self.recipe.loss, target[:, :2], target[:, 2:]
        if loss is None:
            return super().loss(logits, target)
        if loss.kind == "mse":
            return {"mse": ((logits.sigmoid() - truth).square() * known).mean()}
        positive = logits.new_tensor(loss.positive_weight)
        return {"bce": functional.binary_cross_entropy_with_logits(logits, truth, known, pos_weight=positive)}

    def tune(self, run: Runtime) -> Tuning:
        ious = iou_sweep(run, self.description, self.held)
        if not len(ious):
            return Tuning(0.0, THRESHOLDS)
        best = round(float(SWEEP[ious.mean(0).argmax()]), 2)
        # The paper has the one threshold, so no core is dropped for its score.
        return Tuning(float(ious.mean(0).max()), {"mask": best, "core": best, "found": best})


def iou_sweep(run: Runtime, description: Description, photos: Sequence[Photo]) -> np.ndarray:
    """The IoU of the bare mask, in the coarse pass: a row for each photo with masks, a column for each of SWEEP."""
    rows = []
    for photo in photos:
        if any(label.segmentation for label in photo.labels):
            width, height = size = pass_sizes(description.input_px, photo.width, photo.height)[0]
            pixels, maps, _ = prepare(photo, size)
            padded = cv2.copyMakeBorder(pixels, 0, -height % 32, 0, -width % 32, cv2.BORDER_REFLECT)
            logits = cv2.resize(run(padded[None])[0, 0], padded.shape[1::-1])[:height, :width]
            truth = maps[..., 0] > 0
            on, off = logits[truth], logits[~truth & (maps[..., 2] == 0)]
            rows.append([(on > cut).sum() / max(len(on) + (off > cut).sum(), 1) for cut in logit(SWEEP)])
    return np.array(rows).reshape(-1, len(SWEEP))
