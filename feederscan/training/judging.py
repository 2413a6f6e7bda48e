"""Teaches a whole-picture network, plain or with prototypes, to judge an insulator's crop or a whole structure."""

import zlib
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from feederscan.errors import BadFileError
from feederscan.models.description import DEFECTS, HEALTHY, INSULATOR, STRUCTURE, Description, Prototypes
from feederscan.models.insulator import affine, warp
from feederscan.models.runtime import Runtime
from feederscan.models.structure import STRANGENESS
from feederscan.models.whole import read_picture
from feederscan.models.whole_networks import WholeNetwork, ownership
from feederscan.training.augment import log_uniform, mirrored, recolour
from feederscan.training.calibrating import best_threshold
from feederscan.training.examples import Example, structure_class
from feederscan.training.formats.names import SOUND
from feederscan.training.labels import Photo
from feederscan.training.recipe import Loss, Recipe
from feederscan.training.settling import settle
from feederscan.training.task import Tuning, chances
from feederscan.training.workers import Worker

CACHED_COPIES = 2000  # about 150 kB each
MIN_TO_TUNE = 10  # held-out examples on each side; with fewer, a threshold stays where the larger logit wins


def describe_judge(recipe: Recipe, fit: list[Photo]) -> Description:
    if recipe.role == "structure":
        seen = {structure_class(photo) for photo in fit}
    else:
        seen = {name for photo in fit for label in photo.labels for name in label.defects or (HEALTHY,)}
    if HEALTHY not in seen or len(seen) < 2:
        sound = f" (a class folder named {', '.join(sorted(SOUND))})" if recipe.role == "structure" else ""
        raise BadFileError(f"A {recipe.role} model needs both defective and healthy examples{sound} to train on.")
    known = [name for name in (HEALTHY, *DEFECTS) if name in seen]
    classes = (*known, *sorted(seen - set(known)))
    return Description(
        role=recipe.role,
        architecture=recipe.architecture,
        classes=classes,
        input_px=(recipe.input_px[0], recipe.sample_px),
        masked=recipe.masks is not None,
        thresholds={STRANGENESS if recipe.role == "structure" else INSULATOR: 0.0, **dict.fromkeys(classes[1:], 0.5)},
    )


class JudgeTask:
    def __init__(
        self,
        recipe: Recipe,
        description: Description,
        examples: Callable[[Photo], list[Example]],
        photos: tuple[list[Photo], list[Photo]],
        weights: Mapping[str, float],
        worker: Worker,
    ) -> None:
        self.recipe, self.description, self.examples = recipe, description, examples
        (self.fit_photos, self.held_photos), self.weights, self.worker = photos, weights, worker
        self.thresholds = dict(description.thresholds)

    @cached_property
    def fit(self) -> list[Example]:
        return [example for some in self.worker.spread(self.examples, self.fit_photos) for example in some]

    @cached_property
    def held(self) -> list[Example]:
        return [example for photo in self.held_photos for example in self.examples(photo)]

    @cached_property
    def _pools(self) -> list[tuple[list[Example], np.ndarray]]:
        """The examples of each class, with their chances. Classes are drawn equally often, however rare."""
        pools = {name: [one for one in self.fit if name in one.classes] for name in self.description.classes}
        if empty := [name for name, pool in pools.items() if not pool]:
            raise BadFileError(f"Every `{empty[0]}` insulator in the training data is too small to judge.")
        return [(pool, chances([one.source for one in pool], self.weights)) for pool in pools.values()]

    def sample(self, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
        """The target is 1 for each class that the picture belongs to."""
        pool, odds = self._pools[rng.integers(len(self._pools))]
        example, upright = pool[rng.choice(len(pool), p=odds)], STRUCTURE in self.thresholds
        target = np.array([name in example.classes for name in self.description.classes], np.float32)
        if self.recipe.copies:
            return _copy(example, int(rng.integers(self.recipe.copies)), upright), target
        return _varied(example.pixels, rng, upright), target

    def loss(self, logits: Tensor, target: Tensor) -> dict[str, Tensor]:
        loss, count = self.recipe.loss or Loss(kind="cross-entropy"), target.shape[1]
        scores = logits[:, :count].sum((2, 3))
        if loss.kind == "bce":
            positive = scores.new_tensor(loss.positive_weight)
            terms = {"bce": functional.binary_cross_entropy_with_logits(scores, target, pos_weight=positive)}
        else:
            terms = {"cross-entropy": functional.cross_entropy(scores, target / target.sum(1, keepdim=True))}
        if isinstance(self.recipe.architecture, Prototypes):
            distances = logits[:, count + 1 :].amin((2, 3))
            own = target @ ownership(count, distances.shape[1]).to(target) > 0
            terms["cluster"] = loss.cluster * distances.masked_fill(~own, torch.inf).amin(1).mean()
            terms["separation"] = -loss.separation * distances.masked_fill(own, torch.inf).amin(1).mean()
        return terms

    def settle(self, network: nn.Module) -> None:
        assert isinstance(network, WholeNetwork)
        strangeness = settle(network, self.description, self.fit, self.worker)
        if STRANGENESS in self.thresholds:
            self.thresholds[STRANGENESS] = strangeness

    def tune(self, run: Runtime) -> Tuning:
        readings = [read_picture(run, self.description, example.pixels) for example in self.held]
        healthy = np.array([HEALTHY in example.classes for example in self.held], bool)
        thresholds, gains = dict(self.thresholds), []
        for name in self.description.defects:
            scores = np.array([reading.scores[name] for reading in readings])
            defective = np.array([name in example.classes for example in self.held], bool)
            if defective.any() and healthy.any():
                best, gain = best_threshold(scores[defective], scores[healthy])
                thresholds[name] = best if min(defective.sum(), healthy.sum()) >= MIN_TO_TUNE else thresholds[name]
                gains.append(gain)
        return Tuning(float(np.mean(gains)) if gains else 0.0, thresholds)


@lru_cache(CACHED_COPIES)
def _copy(example: Example, number: int, upright: bool) -> np.ndarray:
    if number == 0:
        return example.pixels
    return _varied(example.pixels, np.random.default_rng([zlib.crc32(example.pixels.tobytes()), number]), upright)


def _varied(pixels: np.ndarray, rng: Generator, upright: bool) -> np.ndarray:
    """A pole stands upright, while a crop may be either way up. The zoom is small, so that a defect stays in view."""
    size = pixels.shape[1], pixels.shape[0]
    x, y = rng.normal(0.5, 0.02, 2) * size
    angle = rng.normal(0, 0.1) if upright else rng.normal(0, 0.02) + np.pi * rng.integers(2)
    matrix = affine((x, y), angle, log_uniform(rng, 0.85, 1.1), size)
    matrix = mirrored(matrix, size[0]) if rng.random() < 0.5 else matrix
    return recolour(warp(pixels, matrix, size, cv2.BORDER_REFLECT), rng)
