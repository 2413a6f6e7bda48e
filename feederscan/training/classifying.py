"""Teaches the classifier, on tiles of the strips that the segmenter really cuts out.

The defect boxes supervise it, so the healthy stretches of a defective string are its closest negatives.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from numpy.random import Generator
from scipy.special import expit, logit
from torch import Tensor
from torch.nn import functional

from feederscan.errors import BadFileError
from feederscan.footage.frame import Frame
from feederscan.models.classifier import Classifier
from feederscan.models.description import DEFECTS, INSULATOR, Description
from feederscan.models.folder import Model
from feederscan.models.inspector import find
from feederscan.models.insulator import FILL, Insulator, Strip, affine, cut, overlap, warp
from feederscan.models.quality import MIN_THICKNESS_PX
from feederscan.models.runtime import Runtime, open_runtime
from feederscan.models.segmenter import Segmenter
from feederscan.training.augment import degrade, log_uniform, mirrored, recolour
from feederscan.training.labels import Defect, Photo
from feederscan.training.metrics import PAIRED_IOU, match
from feederscan.training.recipe import Recipe
from feederscan.training.task import Tuning, chances
from feederscan.training.workers import Worker

MARGIN = 1.5  # a cutout is this many crop heights high, to leave room for augmentation
DEFECT_SHARE, BACKGROUND_SHARE = 0.5, 0.08
FALSE_ALARM_COST = 2.0  # of a healthy insulator flagged, against a defective one missed, each as a share
IGNORE = -1.0


@dataclass(frozen=True)
class Cutout:
    """A level strip with room around it. `to_frame` takes its pixels to the photo's."""

    photo: Photo
    pixels: np.ndarray
    to_frame: np.ndarray
    is_insulator: bool
    defects: tuple[str, ...]

    def locate(self, defect: Defect) -> np.ndarray:
        centre = np.reshape(defect.box, (2, 2)).mean(0)
        return np.linalg.solve(self.to_frame[:, :2], centre - self.to_frame[:, 2])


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
        self.height = recipe.input_px[0]
        self.room = round(self.height * (MARGIN - 1) / 2)
        # A defect with no examples is not a class: the reports would say that it had been looked for.
        seen = {name for photo in self.fit for label in photo.labels for name in label.defects}
        if not seen:
            raise BadFileError(
                "No defect box in the training data lies on an `insulator`, so there is nothing to learn."
            )
        self.defects = (*(name for name in DEFECTS if name in seen), *sorted(seen - set(DEFECTS)))
        self.description = Description(
            role="classifier",
            architecture=recipe.architecture,
            classes=(INSULATOR, *self.defects),
            input_px=recipe.input_px,
            thresholds={INSULATOR: 0.1, **dict.fromkeys(self.defects, 0.5)},
        )

    @cached_property
    def _segment(self) -> Segmenter:
        return Segmenter(open_runtime(self.segmenter, torch.cuda.is_available()), self.segmenter.description)

    def _cutouts(self, photo: Photo) -> list[Cutout]:
        """What the segmenter found of each label, or the label itself where it found nothing; and some background."""
        frame = photo.open()
        found = [] if photo.is_cutout else find(self._segment, self.segmenter.description, [frame])[0][1]
        pairs = match(photo, found, PAIRED_IOU)
        strips = [
            (found[pairs[i]] if i in pairs else photo.outline(label)).strip() for i, label in enumerate(photo.labels)
        ]
        cutouts = [
            self._cut(photo, frame, strip, label.defects)
            for strip, label in zip(strips, photo.labels, strict=True)
            if strip.thickness >= MIN_THICKNESS_PX
        ]
        rng = np.random.default_rng([photo.width, photo.height, *photo.key.encode()])
        x, y = rng.uniform(0.1, 0.9, 2) * (photo.width, photo.height)
        side = photo.width * log_uniform(rng, 0.02, 0.08)
        anywhere = Insulator((x - side, y - side / 2, x + side, y + side / 2), np.ones((1, 1), bool))
        # The segmenter is often right where the labels are silent, so only its doubtful finds count as background.
        for other in (anywhere, *(insulator for insulator in found if insulator.score < 0.85)):
            if not any(overlap(other.box, label.box) for label in (*photo.labels, *photo.unreviewed)):
                cutouts.append(self._cut(photo, frame, other.strip(), None))
        return cutouts

    def _cut(self, photo: Photo, frame: Frame, strip: Strip, defects: tuple[str, ...] | None) -> Cutout:
        matrix, width = strip.layout(self.height)
        matrix = matrix @ np.array([[1, 0, -self.room], [0, 1, -self.room], [0, 0, 1]])
        pixels = cut(frame, matrix, (width + 2 * self.room, self.height + 2 * self.room))
        return Cutout(photo, pixels, matrix, defects is not None, defects or ())

    @cached_property
    def _pools(self) -> tuple[list[tuple[list[tuple[Cutout, np.ndarray | None]], np.ndarray]], np.ndarray]:
        """Places to centre a tile on, each with its chance; and the chance of each pool."""
        cutouts = [cutout for some in self.worker.spread(self._cutouts, self.fit) for cutout in some]
        pools: list[tuple[float, list[tuple[Cutout, np.ndarray | None]]]] = [
            # A long strip is listed once for every two tiles of its length.
            (
                1 - DEFECT_SHARE - BACKGROUND_SHARE,
                [
                    (c, None)
                    for c in cutouts
                    if c.is_insulator
                    for _ in range(1 + c.pixels.shape[1] // (3 * self.height))
                ],
            ),
            (BACKGROUND_SHARE, [(c, None) for c in cutouts if not c.is_insulator]),
        ]
        for name in self.defects:
            places = [(c, c.locate(d)) for c in cutouts if name in c.defects for d in c.photo.defects if d.name == name]
            inside = [(c, at) for c, at in places if (at > 0).all() and (at < c.pixels.shape[1::-1]).all()]
            pools.append((DEFECT_SHARE / len(self.defects), list(inside)))
        shares = np.array([share for share, pool in pools if pool])
        drawn = [(pool, chances([c.photo.source for c, _ in pool], self.weights)) for _, pool in pools if pool]
        return drawn, shares / shares.sum()

    def sample(self, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
        """The target has a map per class: 1 on it, 0 off it, and IGNORE at its edges."""
        pools, shares = self._pools
        pool, odds = pools[rng.choice(len(pools), p=shares)]
        cutout, at = pool[rng.choice(len(pool), p=odds)]
        high, wide = cutout.pixels.shape[:2]
        size = (self.recipe.sample_px, self.height)
        x = rng.uniform(high / 2, wide - high / 2) if at is None else at[0] + rng.uniform(-0.33, 0.33) * size[0]
        y = high / 2 + rng.normal(0, 0.04 * self.height)
        stubby = wide < 1.4 * high  # a pin insulator has no long axis, and may be cut out at any angle
        angle = rng.uniform(0, math.pi) if stubby and rng.random() < 0.5 else rng.normal(0, 0.05)
        matrix = affine((x, y), angle + math.pi * rng.integers(2), log_uniform(rng, FILL, 1 / FILL), size)
        matrix = matrix @ np.diag([stretch := log_uniform(rng, 0.85, 1.18), 1, 1])
        matrix[:, 2] += matrix[:, 0] * (1 - stretch) / stretch * size[0] / 2
        matrix = mirrored(matrix, size[0]) if rng.random() < 0.5 else matrix
        pixels = degrade(recolour(warp(cutout.pixels, matrix, size), rng), rng, coarsest=2.5)
        return pixels, self._target(cutout, matrix, size)

    def _target(self, cutout: Cutout, matrix: np.ndarray, size: tuple[int, int]) -> np.ndarray:
        stride = self.recipe.architecture.stride
        rows, columns = np.mgrid[stride / 2 : size[1] : stride, stride / 2 : size[0] : stride]
        in_cutout = np.stack([columns, rows, np.ones_like(rows)], -1) @ np.vstack([matrix, (0, 0, 1)]).T
        in_frame = in_cutout @ cutout.to_frame.T
        cell = stride * math.hypot(*cutout.to_frame[:, 0])
        high, wide = cutout.pixels.shape[:2]
        off_centre = np.abs(in_cutout[..., :2] - (wide / 2, high / 2))
        on_axis = (off_centre < (wide / 2 - high / 3, self.height / 4)).all(-1)
        shown = (off_centre < (wide / 2, high / 2)).all(-1)

        target = np.zeros((1 + len(self.defects), *rows.shape), np.float32)
        target[0] = np.where(on_axis, float(cutout.is_insulator), IGNORE)
        for label in cutout.photo.unreviewed:
            target[1:, ((in_frame > label.box[:2]) & (in_frame < label.box[2:])).all(-1)] = IGNORE
        for defect in cutout.photo.defects:
            if defect.name in self.defects:
                layer = target[1 + self.defects.index(defect.name)]
                corners = np.reshape(defect.box, (2, 2))
                away, half = np.abs(in_frame - corners.mean(0)), (corners[1] - corners[0]) / 2
                layer[(away < half + 1.5 * cell).all(-1) & (layer == 0)] = IGNORE
                # A tile that holds only the rim of a box may not show the defect at all.
                if (shown & (away < np.maximum(half / 4, 0.75 * cell)).all(-1)).any():
                    layer[shown & (np.square(away / np.maximum(half, cell)).sum(-1) < 1)] = 1
        return target

    def loss(self, logits: Tensor, target: Tensor) -> dict[str, Tensor]:
        on, off = (target == 1).flatten(2), (target == 0).flatten(2)
        logits = logits.flatten(2)
        miss, alarm = functional.softplus(-logits), functional.softplus(logits)
        cells = (miss * on).sum(2) / on.sum(2).clamp(min=1), (alarm * off).sum(2) / off.sum(2).clamp(min=1)
        # A crop's score is its peak: so one cell of each defect must fire, and no cell elsewhere.
        peaks = miss.masked_fill(~on, 1e4).amin(2) * on.any(2) + (alarm * off).amax(2)
        return {
            "peaks": peaks[:, 1:].sum(1).mean(),
            "cells": (0.3 * cells[0] + 2 * cells[1])[:, 1:].sum(1).mean(),
            "insulator": 0.3 * (cells[0] + cells[1])[:, 0].mean(),
        }

    @cached_property
    def _held_cutouts(self) -> list[Cutout]:
        return [cutout for photo in self.held for cutout in self._cutouts(photo) if cutout.is_insulator]

    def tune(self, run: Runtime) -> Tuning:
        cutouts = self._held_cutouts
        inner = np.s_[self.room : -self.room]
        verdicts = Classifier(run, self.description)([cutout.pixels[inner, inner] for cutout in cutouts])
        healthy = np.array([not cutout.defects for cutout in cutouts], bool)
        thresholds, gains = dict(self.description.thresholds), []
        for name in self.defects:
            scores = np.array([verdict.scores[name] for verdict in verdicts])
            defective = np.array([name in cutout.defects for cutout in cutouts], bool)
            if defective.any() and healthy.any():
                thresholds[name], gain = best_threshold(scores[defective], scores[healthy])
                gains.append(gain)
        return Tuning(float(np.mean(gains)) if gains else 0.0, thresholds)


def best_threshold(defective: np.ndarray, healthy: np.ndarray) -> tuple[float, float]:
    """The threshold with most recall less the cost of false alarms, and that gain.

    Each score counts as a soft step, since a few held-out defects would otherwise pin it just under one of them.
    """
    candidates = np.linspace(0.2, 0.9, 15)

    def flagged(scores: np.ndarray) -> np.ndarray:
        return expit((logit(scores.clip(1e-6, 1 - 1e-6))[:, None] - logit(candidates)) / 0.5).mean(0)

    gains = flagged(defective) - FALSE_ALARM_COST * flagged(healthy)
    return round(float(candidates[gains.argmax()]), 2), float(gains.max())
