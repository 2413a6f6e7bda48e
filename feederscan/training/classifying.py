"""Teaches the classifier, and sets its probabilities and thresholds on the held-out groups."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from feederscan.errors import BadFileError
from feederscan.models.classifier import Classifier
from feederscan.models.description import DEFECTS, INSULATOR, OUTLINE, Description
from feederscan.models.folder import Model
from feederscan.models.runtime import Runtime, open_runtime
from feederscan.models.segmenter import Segmenter
from feederscan.training.augment import as_video
from feederscan.training.calibrating import best_threshold, calibrate, calibrate_outline, calibrated
from feederscan.training.cutouts import Cutout, cut_out
from feederscan.training.labels import Photo
from feederscan.training.recipe import Recipe
from feederscan.training.task import Tuning
from feederscan.training.tiles import IGNORE, Tiles
from feederscan.training.workers import Worker

OVERHANG = 0.4  # the bare cap of a lost end disc lies beyond what the segmenter takes for the string


class ClassifierTask:
    def __init__(
        self,
        recipe: Recipe,
        photos: tuple[list[Photo], list[Photo]],
        weights: Mapping[str, float],
        segmenter: Model,
        worker: Worker,
    ) -> None:
        self.recipe, self.weights, self.segmenter, self.worker = recipe, weights, segmenter, worker
        self.fit, self.held = photos
        # A defect with no examples is not a class: the reports would say that it had been looked for.
        seen = {name for photo in self.fit for label in photo.labels for name in label.defects}
        if not seen:
            raise BadFileError(
                "No defect box in the training data lies on an `insulator`, so there is nothing to learn."
            )
        self.defects = (*(name for name in DEFECTS if name in seen), *sorted(seen - set(DEFECTS)))
        has_masks = any(label.segmentation for photo in self.fit for label in photo.labels)
        self.description = Description(
            role="classifier",
            architecture=recipe.architecture,
            classes=(INSULATOR, *self.defects, *[OUTLINE] * has_masks),
            input_px=recipe.input_px,
            overhang=OVERHANG,
            second_look=True,
            thresholds={INSULATOR: 0.1, **dict.fromkeys(self.defects, 0.5)},
        )

    @cached_property
    def _segment(self) -> Segmenter:
        return Segmenter(open_runtime(self.segmenter, torch.cuda.is_available()), self.segmenter.description)

    def _cutouts(self, photo: Photo) -> list[Cutout]:
        return cut_out(photo, self._segment, self.description)

    @cached_property
    def _tiles(self) -> Tiles:
        cutouts = [cutout for some in self.worker.spread(self._cutouts, self.fit) for cutout in some]
        return Tiles(cutouts, self.description, self.recipe.sample_px, self.weights)

    def sample(self, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
        return self._tiles.sample(rng)

    def loss(self, logits: Tensor, target: Tensor) -> dict[str, Tensor]:
        count = 1 + len(self.defects)
        outline = {"outline": _outline_loss(logits[:, -1], target[:, -1])} if logits.shape[1] > count else {}
        logits, target = logits[:, :count], target[:, :count]
        on, off = (target == 1).flatten(2), (target == 0).flatten(2)
        logits = logits.flatten(2)
        miss, alarm = functional.softplus(-logits), functional.softplus(logits)
        cells = (miss * on).sum(2) / on.sum(2).clamp(min=1), (alarm * off).sum(2) / off.sum(2).clamp(min=1)
        # A crop's score is its peak: so one cell of each defect must fire, and no cell elsewhere.
        peaks = miss.masked_fill(~on, 1e4).amin(2) * on.any(2) + (alarm * off).amax(2)
        return {
            "peaks": peaks[:, 1:].sum(1).mean(),
            "cells": (0.3 * cells[0] + 2 * cells[1])[:, 1:].sum(1).mean(),
            "insulator": (0.3 * cells[0] + cells[1])[:, 0].mean(),
            **outline,
        }

    @cached_property
    def _held_cutouts(self) -> list[Cutout]:
        return [cutout for photo in self.held for cutout in self._cutouts(photo) if cutout.mask is not None]

    def tune(self, run: Runtime) -> Tuning:
        """Each held-out insulator counts twice: as photographed, and as a frame of video would show it."""
        cutouts, rng = self._held_cutouts, np.random.default_rng(0)
        thresholds, gains = dict(self.description.thresholds), []
        if not cutouts:
            return Tuning(0.0, thresholds)
        crops = [view for cutout in cutouts for view in (cutout.crop, as_video(cutout.crop, rng))]
        raw = np.array([list(verdict.scores.values()) for verdict in Classifier(run, self.description)(crops)])
        truth = np.array([[name in cutout.defects for name in self.defects] for cutout in cutouts]).repeat(2, axis=0)
        slope, shifts = calibrate(raw, truth, views=2)
        healthy = ~truth.any(1)
        for name, scores, defective in zip(self.defects, calibrated(raw, slope, shifts).T, truth.T, strict=True):
            if defective.any() and healthy.any():
                thresholds[name], gain = best_threshold(scores[defective], scores[healthy])
                gains.append(gain)
        calibration = {
            name: (round(slope, 3), round(shift, 3)) for name, shift in zip(self.defects, shifts.tolist(), strict=True)
        }
        if OUTLINE in self.description.classes and (line := self._outline_line(run)):
            calibration[OUTLINE] = line
        return Tuning(float(np.mean(gains)) if gains else 0.0, thresholds, calibration)

    def _outline_line(self, run: Runtime) -> tuple[float, float] | None:
        plain = Classifier(run, self.description.model_copy(update={"calibration": {OUTLINE: (1.0, 0.0)}}))
        found = [cutout for cutout in self._held_cutouts if cutout.is_found]
        return calibrate_outline(
            (cutout.cropped(cutout.mask) > 0, verdict.outline, cutout.cropped(cutout.labelled) > 0)
            for cutout, verdict in zip(found, plain([cutout.crop for cutout in found]), strict=True)
            if cutout.mask is not None and cutout.labelled is not None and verdict.outline is not None
        )


def _outline_loss(logits: Tensor, shares: Tensor) -> Tensor:
    known = shares != IGNORE
    return 3 * functional.binary_cross_entropy_with_logits(logits, shares * known, known.float())
