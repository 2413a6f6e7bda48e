"""Teaches the segmenter: square samples of photos, at about the sizes that a scan looks at them."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, reduce

import cv2
import numpy as np
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from feederscan.errors import BadFileError
from feederscan.footage.frame import ArrayFrame, resize
from feederscan.models.description import Description
from feederscan.models.inspector import find
from feederscan.models.insulator import Insulator, affine, warp
from feederscan.models.runtime import Runtime
from feederscan.models.segmenter import CHANNELS, NEAR, Segmenter, pass_sizes
from feederscan.training.augment import degrade, log_uniform, mirrored, recolour, stretched
from feederscan.training.labels import Photo
from feederscan.training.metrics import mask_iou, match
from feederscan.training.pasting import CORE_SHARE, lay_string, paste, twinned
from feederscan.training.recipe import Recipe
from feederscan.training.task import Tuning, chances

CACHED_PICTURES = 2000  # about 1.5 MB each
THRESHOLDS = {"mask": 0.5, "core": 0.5, "found": 0.7, NEAR: 0.15}
FAR_SHARE, PASTED_SHARE, STRING_SHARE, TWIN_SHARE = 0.1, 0.25, 0.08, 0.3
GAP_PX = 30  # between two cores, what is narrower than this counts for more
ONLY_UNKNOWN = np.array([0, 0, 1], np.uint8)
NEAR_PX = 4  # how far around an insulator `near` is to fire


class SegmenterTask:
    channels: tuple[str, ...] = (*CHANNELS, NEAR)

    def __init__(self, recipe: Recipe, fit: list[Photo], held: list[Photo], weights: Mapping[str, float]) -> None:
        self.recipe = recipe
        self.photos = [photo for photo in fit if not photo.is_cutout]
        self.held = [photo for photo in held if not photo.is_cutout]
        if not any(label.segmentation for photo in self.photos for label in photo.labels):
            raise BadFileError("No `insulator` in the training data has a mask, so a segmenter cannot learn from it.")
        self.strings = [photo for photo in fit if photo.is_cutout and photo.width > 4 * photo.height]
        self.chances = chances([photo.source for photo in self.photos], weights)
        self.description = Description(
            role="segmenter",
            architecture=recipe.architecture,
            classes=self.channels,
            input_px=recipe.input_px,
            thresholds=THRESHOLDS,
        )

    def sample(self, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
        """The target's channels are mask, core, and 0 where the truth is unknown."""
        if rng.random() < FAR_SHARE:
            pixels, maps = self._window(rng, zoom=log_uniform(rng, 0.65, 1.2), on_insulator=0.8, far=True)
            # Specks are for `near` to notice. What they are is for the fine pass to say.
            return degrade(pixels, rng, coarsest=1.2), self._target(maps.max(2, keepdims=True) * ONLY_UNKNOWN)
        if self.recipe.variety is not None and rng.random() >= self.recipe.variety:
            pixels, maps = self._window(rng, zoom=log_uniform(rng, 0.85, 1.18), on_insulator=0.7, plain=True)
            return pixels, self._target(maps)
        pixels, maps = self._window(rng, zoom=log_uniform(rng, 0.6, 1.4), on_insulator=0.7)
        if rng.random() < TWIN_SHARE:
            pixels, maps = twinned(pixels, maps, rng)
        elif rng.random() < PASTED_SHARE:
            # Another photo's insulators on this background, so that the background cannot give them away.
            front, front_maps = self._window(rng, zoom=log_uniform(rng, 0.45, 1.1), on_insulator=1.0)
            pixels, maps = paste(pixels, maps, front, front_maps)
        if self.strings and rng.random() < STRING_SHARE:
            string = self.strings[rng.integers(len(self.strings))]
            pixels, maps = paste(pixels, maps, *lay_string(string, self.recipe.sample_px, rng))
        return degrade(pixels, rng, coarsest=1.6), self._target(maps)

    def _target(self, maps: np.ndarray) -> np.ndarray:
        cells = self.recipe.sample_px // self.recipe.architecture.stride
        target = resize(maps, cells, cells).transpose(2, 0, 1) / np.float32(255)
        target[2] = 1 - target[2]
        return target

    def _window(
        self, rng: Generator, zoom: float, on_insulator: float, plain: bool = False, far: bool = False
    ) -> tuple[np.ndarray, np.ndarray]:
        photo = self.photos[rng.choice(len(self.photos), p=self.chances)]
        sizes = pass_sizes(self.recipe.input_px, photo.width, photo.height)
        # The fine pass matters most where the photo is much larger than the coarse one.
        size = sizes[-1] if rng.random() < min(0.8, max(photo.width, photo.height) / 4500) else sizes[0]
        if far:
            size = sizes[0] if max(photo.width, photo.height) > 3000 else (sizes[0][0] // 3 + 1, sizes[0][1] // 3 + 1)
        pixels, maps, inside = prepare(photo, size)
        centre = rng.uniform(0.1, 0.9, 2) * size
        if len(inside) and rng.random() < on_insulator:
            spread = self.recipe.sample_px / 5 / zoom
            centre = np.clip(inside[rng.integers(len(inside))] + rng.normal(0, spread, 2), 0, size)
        angle = rng.uniform(-math.pi, math.pi) if rng.random() < (0.2 if plain else 0.5) else rng.normal(0, 0.12)
        side = self.recipe.sample_px
        matrix = affine((centre[0], centre[1]), angle, 1 / zoom, (side, side))
        matrix = matrix if plain else stretched(matrix, (side, side), rng)
        matrix = mirrored(matrix, side) if rng.random() < 0.5 else matrix
        pixels, maps = (warp(layer, matrix, (side, side), cv2.BORDER_REFLECT) for layer in (pixels, maps))
        return pixels if plain else recolour(pixels, rng), maps

    def loss(self, logits: Tensor, target: Tensor) -> dict[str, Tensor]:
        truth, known = target[:, :2], target[:, 2:]
        near = {NEAR: self._near_loss(logits[:, 2:], truth[:, :1].maximum(1 - known))} if NEAR in self.channels else {}
        logits = logits[:, :2]
        predicted = logits.sigmoid() * known
        shared, total = (predicted * truth).sum((2, 3)), (predicted + truth * known).sum((2, 3))
        # Dice weighs a thin string as much as a close-up. The smoothing keeps empty samples from dominating.
        smoothing = truth[0, 0].numel() / 200
        return {
            "bce": 2 * functional.binary_cross_entropy_with_logits(logits, truth, known),
            "dice": (1 - (2 * shared + smoothing) / (total + smoothing)).mean(),
            "gaps": 4 * (functional.softplus(logits[:, 1:]) * self._gaps(truth[:, 1:]) * known).mean(),
            **near,
        }

    def _gaps(self, cores: Tensor) -> Tensor:
        """What closing would fill. A few cells there decide whether two insulators come out as one."""
        reach = GAP_PX // 2 // self.recipe.architecture.stride
        return -_grown(-_grown(cores, reach), reach) - cores

    def _near_loss(self, logits: Tensor, insulators: Tensor) -> Tensor:
        around = _grown(insulators, NEAR_PX // self.recipe.architecture.stride)
        # A speck counts for more than its few cells, since what is missed here is never looked at closely.
        weight = 1 + around * (0.05 / around.mean((2, 3), keepdim=True).clamp(min=0.002))
        return 0.5 * functional.binary_cross_entropy_with_logits(logits, around, weight)

    def tune(self, run: Runtime) -> Tuning:
        options = [{**THRESHOLDS, "mask": mask, "found": found} for mask in (0.35, 0.5) for found in (0.65, 0.75, 0.85)]
        if not any(photo.labels for photo in self.held):
            return Tuning(0.0, THRESHOLDS)
        tallies = np.array([self._tally(photo, run, options) for photo in self.held])
        iou = np.nan_to_num(np.nanmean(tallies[..., 0], axis=0))
        # The second term is the F2 score. The classifier checks a stray find, but nothing checks what was never found.
        scores = iou + 0.25 * 5 * tallies[..., 1].sum(0) / tallies[..., 2].sum(0)
        return Tuning(float(iou[scores.argmax()]), options[scores.argmax()])

    def _tally(self, photo: Photo, run: Runtime, options: list[dict[str, float]]) -> list[tuple[float, int, int]]:
        """For each option: mask IoU, insulators matched, and insulators found plus four times those labelled."""
        logits: dict[bytes, np.ndarray] = {}

        def run_once(pixels: np.ndarray) -> np.ndarray:
            key = pixels.tobytes()
            return logits[key] if key in logits else logits.setdefault(key, run(pixels))

        frame = photo.open()
        frame = ArrayFrame(frame.region((0, 0, frame.width, frame.height)))
        truth = [photo.outline(label) for label in photo.labels]
        rows = []
        for thresholds in options:
            description = self.description.model_copy(update={"thresholds": thresholds})
            [(_, found)] = find(Segmenter(run_once, description), description, [frame])
            iou = mask_iou(photo, truth, found)
            rows.append((math.nan if iou is None else iou, len(match(photo, found)), len(found) + 4 * len(truth)))
        return rows


def _grown(maps: Tensor, cells: int) -> Tensor:
    """The greatest value within a square. Padded slices are many times quicker than max pooling on a processor."""
    for axis in (2, 3):
        padded = functional.pad(maps, (cells, cells, 0, 0) if axis == 3 else (0, 0, cells, cells), value=-math.inf)
        maps = reduce(Tensor.maximum, (padded.narrow(axis, at, maps.shape[axis]) for at in range(2 * cells + 1)))
    return maps


def _body(insulator: Insulator) -> Insulator:
    """Without the stray specks that model-made masks have, any one of which would bend the outline."""
    mask = insulator.mask.astype(np.uint8)
    gap = 1 + 2 * (1 + max(mask.shape) // 60)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(mask, np.ones((gap, gap), np.uint8)))
    areas = np.bincount(labels[insulator.mask], minlength=len(stats))
    return replace(insulator, mask=insulator.mask & (areas > areas.max() / 12)[labels])


@lru_cache(CACHED_PICTURES)
def prepare(photo: Photo, size: tuple[int, int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The photo at `size`; its maps of mask, core and unknown; and points on its insulators, as many on each."""
    maps = np.zeros((3, size[1], size[0]), bool)
    points = [np.empty((0, 2))]
    for label in photo.labels:
        insulator = photo.outline(label).scaled(size[0] / photo.width, size[1] / photo.height)
        insulator.paint(maps[2 if label.segmentation is None else 0])
        if label.segmentation is not None:
            outline = np.zeros(maps.shape[1:], np.uint8)
            cv2.fillConvexPoly(outline, np.round((_body(insulator).hull() - 0.5) * 16).astype(np.int32), (1,), shift=4)
            depth = cv2.distanceTransform(outline, cv2.DIST_L2, 3)
            core = depth > (1 - CORE_SHARE) * depth.max()
            maps[1] |= core
            inside = np.argwhere(core)[:, ::-1]
            points.append(inside[np.linspace(0, len(inside) - 1, 64 if len(inside) else 0).astype(int)])
    for label in photo.unreviewed:
        photo.outline(label).scaled(size[0] / photo.width, size[1] / photo.height).paint(maps[2])
    layers = np.ascontiguousarray(maps.transpose(1, 2, 0)).astype(np.uint8) * 255
    return photo.open().reduced(*size), layers, np.concatenate(points)
