"""Puts insulators on other photos, for the segmenter. Maps are (height, width, 3) uint8: mask, core and unknown."""

import math
from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator

from feederscan.footage.frame import resize
from feederscan.models.insulator import affine, warp
from feederscan.training.augment import log_uniform, recolour
from feederscan.training.labels import Photo

CORE_SHARE = 0.6  # of an insulator's thickness: a core is its outline, shrunk to this
STRING_PX = 48  # the height at which cut-out strings are kept
OUTSIDE = 12  # no brighter than this is the black that a cut-out string lies on


def paste(
    pixels: np.ndarray, maps: np.ndarray, front: np.ndarray, front_maps: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Lay the insulators of `front` over a sample, unless they would cover its own."""
    alpha = front_maps[..., 0]
    if cv2.bitwise_and(alpha, maps[..., 0]).any() or front_maps[..., 2].any():
        return pixels, maps
    share = cv2.blur(alpha, (2, 2)) / np.float32(255)
    return cv2.blendLinear(front, pixels, share, 1 - share), np.maximum(maps, front_maps)


def lay_string(photo: Photo, side: int, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    """A picture of one level string, at any angle in a square, as thin as a distant string is."""
    string = _trimmed(photo)
    thickness = round(log_uniform(rng, 7, 30))
    length = min(round(thickness * rng.uniform(3, 12)), string.shape[1] * thickness // STRING_PX)
    string = resize(string, max(string.shape[1] * thickness // STRING_PX, 1), thickness)
    start = rng.integers(string.shape[1] - length + 1)
    band = np.zeros((thickness, max(length, 1), 3), np.uint8)
    band[..., 0] = 255
    depth = round((1 - CORE_SHARE) / 2 * thickness)
    band[depth:-depth, depth:-depth, 1] = 255
    centre = (length / 2 + rng.normal(0, side / 6), thickness / 2 + rng.normal(0, side / 6))
    matrix = affine(centre, rng.uniform(-math.pi, math.pi), 1, (side, side))
    pixels = warp(recolour(string[:, start : start + band.shape[1]], rng), matrix, (side, side), cv2.BORDER_REPLICATE)
    return pixels, warp(band, matrix, (side, side))


@lru_cache(2000)
def _trimmed(photo: Photo) -> np.ndarray:
    pixels = photo.open().reduced(photo.width * STRING_PX // photo.height, STRING_PX)
    filled = np.flatnonzero((pixels.max(2) > OUTSIDE).mean(0) > 0.9)
    return pixels[:, filled[0] : filled[-1] + 1] if len(filled) else pixels


def twinned(pixels: np.ndarray, maps: np.ndarray, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    """Each insulator gets a copy that touches it or nearly does, side by side if it is a string.

    Labelled photos have few such neighbours, and without them two cores are drawn as one.
    """
    count, labels, stats, _ = cv2.connectedComponentsWithStats(maps[..., 1])
    if count < 2 or maps[..., 2].any():
        return pixels, maps
    _, (along, across), degrees = cv2.minAreaRect(cv2.findNonZero(np.uint8(1) * (labels == 1 + stats[1:, 4].argmax())))
    angle = math.radians(degrees + 90 * (along > across)) + math.pi * rng.integers(2)
    angle += rng.normal(0, 0.25 if max(along, across) > 2 * min(along, across) else 10)
    reach = min(along, across) / CORE_SHARE * rng.uniform(0.95, 1.35)
    side = len(pixels)
    centre = (side / 2 + reach * math.cos(angle), side / 2 + reach * math.sin(angle))
    matrix = affine(centre, rng.normal(0, 0.04), log_uniform(rng, 0.93, 1.07), (side, side))
    copy, copy_maps = warp(pixels, matrix, (side, side), cv2.BORDER_REFLECT), warp(maps, matrix, (side, side))
    if (cv2.dilate(copy_maps[..., 1], np.ones((5, 5), np.uint8)) & maps[..., 1]).any():
        return pixels, maps
    share = cv2.subtract(copy_maps[..., 0], maps[..., 0]) / np.float32(255)
    return cv2.blendLinear(copy, pixels, share, 1 - share), np.maximum(maps, copy_maps)
