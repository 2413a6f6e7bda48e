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
    depth = round(0.2 * thickness)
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
