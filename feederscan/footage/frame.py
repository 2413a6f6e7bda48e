"""An upright picture whose pixels are made only when asked for, and only at the size asked for."""

from typing import Protocol

import cv2
import numpy as np

Box = tuple[int, int, int, int]
"""x0, y0, x1, y1 in pixels of the upright, full-size frame; the ends are exclusive."""


class Frame(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    def reduced(self, width: int, height: int) -> np.ndarray:
        """The whole frame at exactly this size, without aliasing: (height, width, 3) RGB uint8."""

    def region(self, box: Box) -> np.ndarray:
        """A part of the frame at full size: RGB uint8. The box lies inside the frame."""


def resize(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
    """Resize without aliasing. OpenCV's area filter is fast only at whole ratios, so halve first."""
    while pixels.shape[1] >= 2 * width and pixels.shape[0] >= 2 * height:
        pixels = cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2), interpolation=cv2.INTER_AREA)
    return cv2.resize(pixels, (width, height), interpolation=cv2.INTER_LINEAR)


class ArrayFrame:
    """A frame that is already in memory, as (height, width, 3) RGB uint8."""

    def __init__(self, pixels: np.ndarray) -> None:
        self.pixels = pixels
        self.height, self.width = pixels.shape[:2]

    def reduced(self, width: int, height: int) -> np.ndarray:
        return resize(self.pixels, width, height)

    def region(self, box: Box) -> np.ndarray:
        return self.pixels[box[1] : box[3], box[0] : box[2]]
