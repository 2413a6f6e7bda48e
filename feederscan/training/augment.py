"""Changes of light, colour and focus, such as lie between a clean photo and a frame of video."""

import math

import cv2
import numpy as np
from numpy.random import Generator


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def mirrored(matrix: np.ndarray, width: int) -> np.ndarray:
    """The crop-to-frame matrix of the same crop, flipped left to right."""
    return matrix @ np.array([[-1, 0, width], [0, 1, 0], [0, 0, 1]])


def recolour(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    hue = rng.uniform(-math.pi, math.pi) if rng.random() < 0.2 else rng.normal(0, 0.1)
    turn = cv2.Rodrigues(np.full(3, hue / math.sqrt(3)))[0]
    grey = np.full((3, 3), 1 / 3)
    mix = (grey + log_uniform(rng, 0.6, 1.4) * (turn - grey)) * rng.normal(1, 0.04, (3, 1))
    curve = 255 * log_uniform(rng, 0.75, 1.25) * np.linspace(0, 1, 256) ** log_uniform(rng, 0.7, 1.4)
    return cv2.LUT(cv2.transform(pixels, mix), np.clip(curve, 0, 255).astype(np.uint8))


def degrade(pixels: np.ndarray, rng: Generator, coarsest: float) -> np.ndarray:
    """Sometimes lose resolution (by up to `coarsest` times), smear, add noise, or compress."""
    height, width = pixels.shape[:2]
    if rng.random() < 0.25:
        factor = rng.uniform(1, coarsest)
        small = cv2.resize(pixels, (round(width / factor), round(height / factor)), interpolation=cv2.INTER_AREA)
        pixels = cv2.resize(small, (width, height))
    if rng.random() < 0.12:
        x, y = rng.integers(0, 5, 2).tolist()
        kernel = cv2.line(np.zeros((5, 5), np.float32), (x, y), (4 - x, 4 - y), (1.0,))
        pixels = cv2.filter2D(pixels, -1, kernel / kernel.sum())
    if rng.random() < 0.15:
        noise = rng.standard_normal((height, width, 1), np.float32) * rng.uniform(2, 7)
        pixels = np.clip(pixels + noise, 0, 255).astype(np.uint8)
    if rng.random() < 0.2:
        encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 85))])[1]
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return pixels
