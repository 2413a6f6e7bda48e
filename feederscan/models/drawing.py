"""Captions and sheets of small pictures. Pixels are RGB uint8."""

import io
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image

from feederscan.footage.frame import resize

Colour = tuple[int, int, int]

BLACK, GREY, WHITE = (0, 0, 0), (200, 200, 200), (255, 255, 255)
RED, GREEN, BLUE = (213, 64, 0), (0, 158, 115), (0, 114, 178)
LINE_PX = 18


def write(canvas: np.ndarray, text: str, x: float, y: float, colour: Colour = BLACK) -> None:
    """`y` is the baseline."""
    cv2.putText(canvas, text, (round(x), round(y)), cv2.FONT_HERSHEY_SIMPLEX, 0.45, colour, 1, cv2.LINE_AA)


def tile(pixels: np.ndarray, size: tuple[int, int], caption: Sequence[str], colour: Colour = BLACK) -> np.ndarray:
    """The picture fitted into `size` (width, height), above its lines of caption."""
    scale = min((size[0] - 8) / pixels.shape[1], (size[1] - 8) / pixels.shape[0])
    width, height = (max(round(side * scale), 1) for side in pixels.shape[1::-1])
    canvas = np.full((size[1] + LINE_PX * len(caption) + 4, size[0], 3), 255, np.uint8)
    canvas[size[1] - 4 - height : size[1] - 4, 4 : 4 + width] = resize(pixels, width, height)
    for number, line in enumerate(caption, 1):
        write(canvas, line, 4, size[1] + LINE_PX * number - 6, colour)
    return canvas


def sheet(tiles: Sequence[np.ndarray], columns: int) -> np.ndarray:
    """Tiles of one size, in rows."""
    filled = [*tiles, *[np.full_like(tiles[0], 255)] * (-len(tiles) % columns)]
    return np.vstack([np.hstack(filled[start : start + columns]) for start in range(0, len(filled), columns)])


def png(pixels: np.ndarray) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
