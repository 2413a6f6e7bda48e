"""Breaks a piece off a shed's rim. Labelled breaks are few, and most of them show on one kind of insulator."""

import math
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from feederscan.models.insulator import FILL, warp
from feederscan.training.cutouts import MARGIN, Cutout
from feederscan.training.labels import Defect
from feederscan.training.retouching import behind

CHIPPED = "broken"
LEAST_THICKNESS_PX = 60  # in the photo
LEAST_CONTRAST = 40  # of what is taken away, against what shows instead
LEAST_SHARE = 0.012  # of the thickness squared
TRIES = 6


def can_chip(cutout: Cutout) -> bool:
    thickness_px = len(cutout.pixels) / MARGIN * FILL * math.hypot(*cutout.to_frame[:, 0])
    return cutout.labelled is not None and not cutout.photo.is_cutout and thickness_px >= LEAST_THICKNESS_PX


def chipped(cutout: Cutout, rng: Generator) -> Cutout | None:
    """The new defect is the last of the marks. None if no rim stands clear of its background."""
    assert cutout.mask is not None and cutout.labelled is not None
    body, thickness = cutout.labelled & cutout.mask, len(cutout.pixels) / MARGIN * FILL
    for tip, outward in rng.permutation(_rims(body, thickness))[:TRIES]:
        depth = thickness * rng.uniform(0.13, 0.28)
        shift = np.column_stack([np.eye(2), outward * (depth + 5)])
        ground, in_the_way = (warp(layer, shift, body.shape[::-1]) for layer in (cutout.pixels, cutout.labelled))
        bite = _bite(body.shape, tip, outward, depth, rng)
        taken = (bite > 0) & (body > 0)
        if taken.sum() < LEAST_SHARE * thickness**2 or in_the_way[taken].mean() > 10 or not ground[bite > 0].all():
            continue
        if cv2.absdiff(ground, cutout.pixels)[taken].max(1).mean() < LEAST_CONTRAST:
            continue
        pixels = cutout.pixels
        if rng.random() < 0.35:  # The bare porcelain of the fracture is paler than the glaze.
            face = cv2.dilate(taken.astype(np.uint8), np.ones(rng.integers(3, 12, 2), np.uint8)) & (body > 0)
            pale = min(np.percentile(pixels[body > 0], 95) * rng.uniform(0.9, 1.5), 240) * rng.normal(1, 0.02, 3)
            pixels = behind(pixels, np.full_like(pixels, pale.clip(0, 255)), face.astype(np.float32))
        pixels = behind(pixels, ground, bite.astype(np.float32))
        centre = cutout.to_frame @ (*(tip - outward * depth * 0.7), 1)
        reach = depth * math.hypot(*cutout.to_frame[:, 0])
        box = (centre[0] - reach, centre[1] - reach, centre[0] + reach, centre[1] + reach)
        return replace(cutout, pixels=pixels, marks=(*cutout.marks, Defect(CHIPPED, box)), labelled=None)
    return None


def _rims(body: np.ndarray, thickness: float) -> np.ndarray:
    """(count, 2, 2): points where a shed reaches furthest out, each with the direction that leads away from it."""
    outline = max(cv2.findContours(body, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=len, default=())
    points, step = np.reshape(outline, (-1, 2)).astype(np.float64), round(0.25 * thickness)
    if len(points) < 8 * step:
        return np.empty((0, 2, 2))
    bulge = points - (np.roll(points, step, 0) + np.roll(points, -step, 0)) / 2
    height = np.linalg.norm(bulge, axis=1)
    is_tip = height >= np.max([np.roll(height, offset) for offset in range(-step // 2, step // 2 + 1)], 0)
    outward, away = bulge / height.clip(1e-6)[:, None], points - points.mean(0)
    if np.ptp(points[:, 0]) > 2 * np.ptp(points[:, 1]):  # a string: its sheds stand off its axis
        is_tip &= np.abs(away[:, 1]) > 0.3 * thickness
        away[:, 0] = 0
    is_tip &= (height > 0.3 * step) & ((outward * away).sum(1) > 0.6 * np.linalg.norm(away, axis=1))
    return np.stack([points, outward], 1)[is_tip]


def _bite(shape: tuple[int, ...], tip: np.ndarray, outward: np.ndarray, depth: float, rng: Generator) -> np.ndarray:
    """A patch with a jagged inner edge, as 1 on 0."""
    half = depth * rng.uniform(0.7, 1.2)
    along = np.linspace(-half, half, 5)
    inner = -depth * (rng.uniform(0.7, 1.1, 5) + rng.uniform(-0.25, 0.25) * along / half)
    corners = np.array([(-half, 5), *zip(along, inner, strict=True), (half, 5)])
    corners = tip + corners @ np.array([(-outward[1], outward[0]), outward])
    return cv2.fillPoly(np.zeros(shape, np.uint8), [corners.round().astype(np.int32)], (1,))
