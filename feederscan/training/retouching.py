"""Changes to a cutout that make more examples of it: a disc taken out, another background, a beam in front."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from feederscan.models.insulator import FILL
from feederscan.training.augment import log_uniform
from feederscan.training.cutouts import MARGIN, Cutout
from feederscan.training.labels import Defect

LEAST_REGULARITY = 0.45  # the correlation of a string with itself, one disc along
CAP_COLOURS = ((150, 155, 160), (110, 135, 160), (205, 205, 205), (115, 90, 75), (85, 88, 92))


@dataclass(frozen=True)
class Discs:
    """Where the discs of a string stand, in its cutout's pixels."""

    xs: np.ndarray
    pitch: float


def find_discs(cutout: Cutout) -> Discs | None:
    """None unless the cutout shows a regular row of at least five discs, with background on both sides."""
    if cutout.mask is None or cutout.photo.is_cutout:
        return None
    high = len(cutout.pixels)
    thickness = high / MARGIN * FILL
    grey = cv2.GaussianBlur(cv2.cvtColor(cutout.pixels, cv2.COLOR_RGB2GRAY).astype(np.float32), (0, 0), 1.5)
    columns = np.flatnonzero((cutout.mask[high // 2] > 0) & (grey[high // 2] > 8))
    if len(columns) < 2.5 * thickness:
        return None
    off_axis = np.abs(np.arange(high) - high / 2) / thickness
    band = grey[off_axis < 0.42, columns[0] : columns[-1]]
    band = band - cv2.blur(band, (round(thickness), 1))
    lags = np.arange(round(0.25 * thickness), round(0.95 * thickness))
    alike = np.array([(band[:, lag:] * band[:, :-lag]).mean() for lag in lags]) / (np.square(band).mean() + 1e-6)
    peaks = [i for i in range(1, len(lags) - 1) if alike[i - 1] < alike[i] >= max(alike[i + 1], 0.85 * alike.max())]
    if not peaks or alike[peaks[0]] < LEAST_REGULARITY:
        return None
    pitch = float(lags[peaks[0]])
    # Away from the axis, a disc is where the picture changes most from column to column.
    edges = np.abs(np.gradient(grey[(off_axis > 0.25) & (off_axis < 0.45)], axis=1)).mean(0)
    wave = cv2.GaussianBlur(edges[None], (0, 0), pitch / 4)[0]
    xs = np.flatnonzero(wave == cv2.dilate(wave[None], np.ones((1, round(1.3 * pitch)), np.uint8))[0])
    xs = xs[(xs > columns[0]) & (xs < columns[-1])]
    return Discs(xs, pitch) if len(xs) >= 5 else None


def without_disc(cutout: Cutout, discs: Discs, name: str, rng: Generator) -> Cutout:
    """One disc gives way to a bare cap. The new defect is the last of the marks."""
    pixels, high = cutout.pixels, len(cutout.pixels)
    thickness = high / MARGIN * FILL
    x, y, half = float(rng.choice(discs.xs)), high / 2, discs.pitch * rng.uniform(0.45, 0.6)
    margin = round((high - thickness) / 2) - 4
    above, below = (_mirrored_down(side[:margin], high // 2 + 1) for side in (pixels, pixels[::-1]))
    ground = np.vstack([above, below[::-1]])[:high]
    gone = np.zeros(pixels.shape[:2], np.float32)
    cv2.ellipse(gone, ((x, y), (2.2 * half, 2.2 * thickness), 0), (1.0,), -1)
    gone[(pixels == 0).all(2)] = 0
    pixels = _blend(ground, pixels, gone, 1.5)

    rows, columns = np.ogrid[-y : high - y, -x : pixels.shape[1] - x]
    along = columns / half * rng.choice((-1, 1))
    radius = thickness * rng.uniform(0.13, 0.2) * np.interp(along, (-1, -0.5, 0.3, 0.5, 1), (0.7, 0.9, 1.15, 0.5, 0.6))
    cap = ((np.abs(rows) < radius) & (np.abs(along) < 1.15)).astype(np.float32)
    light = 1.05 - 0.45 * np.square(np.clip(rows / radius + rng.uniform(-0.5, 0.5), -1.3, 1.3))
    own = cutout.pixels[high // 2 - 5 : high // 2 + 5, discs.xs[0] : discs.xs[-1]].mean((0, 1))
    colour = own if rng.random() < 0.6 else np.array(CAP_COLOURS[rng.integers(len(CAP_COLOURS))])
    grain = cv2.resize(rng.normal(1, 0.12, (high // 6, pixels.shape[1] // 6)), pixels.shape[1::-1])
    pixels = _blend(np.clip((light * grain)[..., None] * colour, 0, 255).astype(np.uint8), pixels, cap, 1.0)

    centre, reach = cutout.to_frame @ (x, y, 1), 0.3 * thickness * math.hypot(*cutout.to_frame[:, 0])
    box = (centre[0] - reach, centre[1] - reach, centre[0] + reach, centre[1] + reach)
    return replace(cutout, pixels=pixels, marks=(*cutout.marks, Defect(name, box)), labelled=None)


def on_background(pixels: np.ndarray, keep: np.ndarray, elsewhere: np.ndarray, rng: Generator) -> np.ndarray:
    """A tile with all but `keep` (uint8, 0 or 255) taken from another picture."""
    grow = int(rng.integers(1, 8))
    share = cv2.dilate(keep, np.ones((grow, grow), np.uint8)) / np.float32(255)
    return _blend(pixels, _covering(elsewhere, pixels.shape, rng), share, 1.0)


def beam(shape: tuple[int, ...], rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    """Steel, a wire or the frame's edge across a tile: its pixels, and where it lies as a share from 0 to 1."""
    rows, columns = np.ogrid[: shape[0], : shape[1]]
    angle, half = rng.uniform(-1.1, 1.1), shape[0] * log_uniform(rng, 0.015, 0.25)
    across = ((columns - rng.uniform(0, shape[1])) * math.cos(angle) + (rows - shape[0] / 2) * math.sin(angle)) / half
    if rng.random() < 0.35:
        return np.zeros(shape, np.uint8), (across * rng.choice((-1, 1)) > 0).astype(np.float32)
    colour = rng.uniform(25, 215) * rng.normal(1, 0.07, 3)
    shade = np.where(across > rng.uniform(-1, 1), rng.uniform(0.5, 1), 1)
    return np.clip(shade[..., None] * colour, 0, 255).astype(np.uint8), (np.abs(across) < 1).astype(np.float32)


def behind(pixels: np.ndarray, front: np.ndarray, share: np.ndarray) -> np.ndarray:
    return _blend(front, pixels, share, 0.8)


def _blend(front: np.ndarray, back: np.ndarray, share: np.ndarray, softness_px: float) -> np.ndarray:
    share = cv2.GaussianBlur(share, (0, 0), softness_px).clip(0, 1)
    return cv2.blendLinear(np.ascontiguousarray(front), back, share, 1 - share)


def _mirrored_down(part: np.ndarray, rows: int) -> np.ndarray:
    return cv2.copyMakeBorder(np.ascontiguousarray(part), 0, rows - len(part), 0, 0, cv2.BORDER_REFLECT)


def _covering(picture: np.ndarray, shape: tuple[int, ...], rng: Generator) -> np.ndarray:
    left = int(rng.integers(picture.shape[1]))
    return cv2.copyMakeBorder(picture, 0, shape[0], 0, shape[1], cv2.BORDER_REFLECT)[: shape[0], left : left + shape[1]]
