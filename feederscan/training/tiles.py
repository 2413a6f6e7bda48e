"""The classifier's samples: augmented tiles of cutouts, each with a map per class.

The defect boxes supervise it, so the healthy stretches of a defective string are its closest negatives.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from feederscan.footage.frame import resize
from feederscan.models.description import OUTLINE, Description
from feederscan.models.insulator import affine, warp
from feederscan.training.augment import degrade, log_uniform, mirrored, recolour, stretched
from feederscan.training.cutouts import Cutout
from feederscan.training.retouching import Discs, beam, behind, find_discs, on_background, without_disc
from feederscan.training.task import chances

DEFECT_SHARE, MADE_SHARE, BACKGROUND_SHARE = 0.42, 0.04, 0.14
SWAPPED_SHARE, BEAM_SHARE = 0.18, 0.18
LOST_DISC = ("missing_cap", "broken")  # what a source calls a lost disc: the first of these that it uses
IGNORE = -1.0
SLACK_PX = 8  # how exactly a defect box is taken to be drawn


@dataclass(frozen=True)
class Place:
    """Where to centre a tile: on a defect, on a disc that is to be taken out, or anywhere along the cutout."""

    cutout: Cutout
    at: np.ndarray | None = None
    discs: Discs | None = None


class Tiles:
    def __init__(
        self, cutouts: Sequence[Cutout], description: Description, width: int, weights: Mapping[str, float]
    ) -> None:
        self.description, self.size = description, (width, description.input_px[0])
        self.backgrounds = [c for c in cutouts if c.mask is None]
        insulators = [c for c in cutouts if c.mask is not None]
        used = {(c.photo.source, name) for c in insulators for name in c.defects}
        self.lost_disc = {source: name for name in LOST_DISC[::-1] for source, other in used if other == name}
        whole = [c for c in insulators if c.photo.source in self.lost_disc and not c.defects]
        # A long strip is listed once for every two tiles of its length.
        anywhere = [Place(c) for c in insulators for _ in range(1 + c.pixels.shape[1] // (3 * self.size[1]))]
        pools = [
            (1 - DEFECT_SHARE - MADE_SHARE - BACKGROUND_SHARE, anywhere),
            (BACKGROUND_SHARE, [Place(c) for c in self.backgrounds]),
            (MADE_SHARE, [Place(c, discs=discs) for c in whole if (discs := find_discs(c))]),
            *((DEFECT_SHARE / len(description.defects), _on(insulators, name)) for name in description.defects),
        ]
        shares = np.array([share for share, pool in pools if pool])
        self.shares = shares / shares.sum()
        self.pools = [(pool, chances([p.cutout.photo.source for p in pool], weights)) for _, pool in pools if pool]

    def sample(self, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
        """The target has a map per class: 1 on it, 0 off it, and IGNORE at its edges.

        The outline's map has the share of each cell that insulators cover, or IGNORE where that is not known.
        """
        pool, odds = self.pools[rng.choice(len(self.pools), p=self.shares)]
        place = pool[rng.choice(len(pool), p=odds)]
        cutout, at = place.cutout, place.at
        if place.discs:
            cutout = without_disc(cutout, place.discs, self.lost_disc[cutout.photo.source], rng)
            at = cutout.locate(cutout.marks[-1])
        matrix = self._view(cutout, at, rng)
        pixels, target = warp(cutout.pixels, matrix, self.size), self._target(cutout, matrix)
        doubtful = cv2.resize((target[1:] != 0).any(0).astype(np.uint8) * 255, self.size, None, 0, 0, cv2.INTER_NEAREST)
        outline = None if cutout.labelled is None else warp(cutout.labelled, matrix, self.size) / np.float32(255)
        if cutout.mask is not None and self.backgrounds and rng.random() < SWAPPED_SHARE:
            keep = warp(cutout.mask, matrix, self.size) | doubtful
            pixels = on_background(pixels, keep, self.backgrounds[rng.integers(len(self.backgrounds))].pixels, rng)
            outline = None  # the seam would give it away
        if rng.random() < BEAM_SHARE:
            steel, share = beam(pixels.shape, rng)
            if share.mean() < 0.6 and not share[doubtful > 0].any():
                pixels = behind(pixels, steel, share)
                outline = None if outline is None else outline * (1 - share)
        if OUTLINE in self.description.classes:
            rows, columns = target.shape[1:]
            shares = np.full_like(target[0], IGNORE) if outline is None else resize(outline, columns, rows)
            target = np.concatenate([target, shares[None]])
        return degrade(recolour(pixels, rng), rng, coarsest=2.5), target

    def _view(self, cutout: Cutout, at: np.ndarray | None, rng: Generator) -> np.ndarray:
        """The matrix from a tile's pixels to the cutout's."""
        (width, height), (high, wide) = self.size, cutout.pixels.shape[:2]
        x = rng.uniform(high / 2, wide - high / 2) if at is None else at[0] + rng.uniform(-0.36, 0.36) * width
        stubby = wide < 1.4 * high  # a pin insulator has no long axis, and may be cut out at any angle
        angle = rng.uniform(0, math.pi) if stubby and rng.random() < 0.5 else rng.normal(0, 0.05)
        # Two strings that were cut out as one are each half as thick, and lie off the axis.
        step = rng.uniform(1.3, 2.0) if not stubby and rng.random() < 0.12 else log_uniform(rng, 0.8, 1.25)
        y = high / 2 + height * (rng.normal(0, 0.04) + rng.uniform(-0.5, 0.5) * max(step - 1, 0))
        matrix = affine((x, y), angle + math.pi * rng.integers(2), step, self.size)
        matrix = stretched(matrix, self.size, rng)
        return mirrored(matrix, width) if rng.random() < 0.5 else matrix

    def _target(self, cutout: Cutout, matrix: np.ndarray) -> np.ndarray:
        stride, defects = self.description.architecture.stride, self.description.defects
        rows, columns = np.mgrid[stride / 2 : self.size[1] : stride, stride / 2 : self.size[0] : stride]
        in_cutout = np.stack([columns, rows, np.ones_like(rows)], -1) @ np.vstack([matrix, (0, 0, 1)]).T
        in_frame = in_cutout @ cutout.to_frame.T
        cell = SLACK_PX * math.hypot(*cutout.to_frame[:, 0])
        high, wide = cutout.pixels.shape[:2]
        off_centre = np.abs(in_cutout[..., :2] - (wide / 2, high / 2))
        ends = high / 3 + (self.description.overhang * self.size[1] if wide > 2 * high else 0)
        on_axis = (off_centre < (wide / 2 - ends, self.size[1] / 4)).all(-1)
        shown = (off_centre < (wide / 2, high / 2)).all(-1)

        target = np.zeros((1 + len(defects), *rows.shape), np.float32)
        if cutout.mask is not None:  # A crop is read at its best stretch, so none of a background may be left untaught.
            target[0] = np.where(on_axis, 1, IGNORE)
        for label in cutout.photo.unreviewed:
            target[1:, ((in_frame > label.box[:2]) & (in_frame < label.box[2:])).all(-1)] = IGNORE
        for defect in cutout.marks:
            if defect.name in defects:
                layer = target[1 + defects.index(defect.name)]
                corners = np.reshape(defect.box, (2, 2))
                away, half = np.abs(in_frame - corners.mean(0)), (corners[1] - corners[0]) / 2
                layer[(away < half + 1.5 * cell).all(-1) & (layer == 0)] = IGNORE
                # A tile that holds only the rim of a box may not show the defect at all.
                if (shown & (away < np.maximum(half / 4, 0.75 * cell)).all(-1)).any():
                    layer[shown & (np.square(away / np.maximum(half, cell)).sum(-1) < 1)] = 1
        return target


def _on(cutouts: Sequence[Cutout], name: str) -> list[Place]:
    places = [(c, c.locate(mark)) for c in cutouts if name in c.defects for mark in c.marks if mark.name == name]
    return [Place(c, at) for c, at in places if (at > 0).all() and (at < c.pixels.shape[1::-1]).all()]
