"""Changes of light, colour and focus, such as lie between a clean photo and a frame of video; and of shape."""

import math

import cv2
import numpy as np
from numpy.random import Generator


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def mirrored(matrix: np.ndarray, width: int) -> np.ndarray:
    """The crop-to-frame matrix of the same crop, flipped left to right."""
    return matrix @ np.array([[-1, 0, width], [0, 1, 0], [0, 0, 1]])


def stretched(matrix: np.ndarray, size: tuple[int, int], rng: Generator) -> np.ndarray:
    """The crop-to-frame matrix of the same crop, a little stretched and sheared about its middle."""
    stretch = np.array([[log_uniform(rng, 0.8, 1.25), rng.normal(0, 0.08)], [0, 1]])
    middle = np.divide(size, 2)
    return matrix @ np.vstack([np.column_stack([stretch, middle - stretch @ middle]), (0, 0, 1)])


def recolour(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    hue = rng.uniform(-math.pi, math.pi) if rng.random() < 0.2 else rng.normal(0, 0.1)
    turn = cv2.Rodrigues(np.full(3, hue / math.sqrt(3)))[0]
    grey = np.full((3, 3), 1 / 3)
    mix = (grey + log_uniform(rng, 0.6, 1.4) * (turn - grey)) * rng.normal(1, 0.04, (3, 1))
    curve = 255 * log_uniform(rng, 0.75, 1.25) * np.linspace(0, 1, 256) ** log_uniform(rng, 0.7, 1.4)
    return cv2.LUT(cv2.transform(pixels, mix), np.clip(curve, 0, 255).astype(np.uint8))


def degrade(pixels: np.ndarray, rng: Generator, coarsest: float) -> np.ndarray:
    """Sometimes lose resolution (by up to `coarsest` times), smear, add noise, or compress."""
    if rng.random() < 0.25:
        pixels = _coarsen(pixels, rng.uniform(1, coarsest))
    if rng.random() < 0.15:
        pixels = _smear(pixels, rng)
    if rng.random() < 0.15:
        noise = rng.standard_normal((*pixels.shape[:2], 1), np.float32) * rng.uniform(2, 7)
        pixels = np.clip(pixels + noise, 0, 255).astype(np.uint8)
    return _compress(pixels, int(rng.integers(35, 85))) if rng.random() < 0.2 else pixels


def as_video(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    """A little coarser, smeared and compressed, all at once."""
    return _compress(_smear(_coarsen(pixels, rng.uniform(1, 1.8)), rng), 60)


def _coarsen(pixels: np.ndarray, factor: float) -> np.ndarray:
    height, width = pixels.shape[:2]
    small = cv2.resize(pixels, (round(width / factor), round(height / factor)), interpolation=cv2.INTER_AREA)
    return cv2.resize(small, (width, height))


def _smear(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    x, y = rng.integers(0, 7, 2).tolist()
    kernel = cv2.line(np.zeros((7, 7), np.float32), (x, y), (6 - x, 6 - y), (1.0,))
    return cv2.filter2D(pixels, -1, kernel / kernel.sum())


def _compress(pixels: np.ndarray, quality: int) -> np.ndarray:
    encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))


# The two-stage paper's Table II. It gives the chances; the strengths are the defaults of the library that it used.


def turn(layers: list[np.ndarray], rng: Generator) -> list[np.ndarray]:
    """Two flips, a transposition and quarter turns, each at a chance of 0.5, the same for all of the square layers."""
    vertical, horizontal, transposed, turned = rng.random(4) < 0.5
    quarters = int(rng.integers(4)) if turned else 0
    flipped = [layer[:: -1 if vertical else 1, :: -1 if horizontal else 1] for layer in layers]
    return [np.rot90(layer.swapaxes(0, 1) if transposed else layer, quarters).copy() for layer in flipped]


def distort(layers: list[np.ndarray], rng: Generator) -> list[np.ndarray]:
    """Elastic (0.5), grid (0.5) and optical (0.8) distortion, as one resampling of the square layers."""
    side = len(layers[0])
    ticks = np.linspace(-1, 1, side, dtype=np.float32)
    axes = [ticks, ticks]
    if rng.random() < 0.5:
        knots = np.cumsum(np.pad(rng.uniform(0.7, 1.3, (2, 5)), ((0, 0), (1, 0))), axis=1)
        axes = [np.interp(ticks, np.linspace(-1, 1, 6), 2 * row / row[-1] - 1).astype(np.float32) for row in knots]
    source = np.dstack(np.meshgrid(*axes))
    if rng.random() < 0.5:
        source += cv2.resize(
            rng.normal(0, 0.04, (5, 5, 2)).astype(np.float32), (side, side), None, 0, 0, cv2.INTER_CUBIC
        )
    if rng.random() < 0.8:
        source *= 1 + rng.uniform(-0.05, 0.05) * (source[..., :1] ** 2 + source[..., 1:] ** 2)
    x, y = cv2.split((source + 1) * ((side - 1) / 2))
    return [cv2.remap(layer, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT) for layer in layers]


def relight(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    """CLAHE (0.8), brightness (0.5), contrast (0.5) and gamma (0.8)."""
    if rng.random() < 0.8:
        lab = cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB)
        lab[..., 0] = cv2.createCLAHE(rng.uniform(1, 4), (8, 8)).apply(lab[..., 0])
        pixels = cv2.cvtColor(lab, cv2.COLOR_LAB2RGB)
    brightness, contrast, gamma = rng.uniform(-0.2, 0.2, 3) * (rng.random(3) < (0.5, 0.5, 0.8))
    curve = np.clip(np.linspace(0, 1, 256) * (1 + contrast) + brightness, 0, 1) ** (1 + gamma)
    return cv2.LUT(pixels, np.round(255 * curve).astype(np.uint8))
