"""The eight ways in which stored pixels can be turned and mirrored."""

from dataclasses import dataclass

import cv2
import numpy as np

from feederscan.footage.frame import Box


@dataclass(frozen=True, slots=True)
class Turn:
    """From stored to upright: first swap the axes, then reverse them."""

    transpose: bool = False
    flip_x: bool = False
    flip_y: bool = False

    @classmethod
    def from_exif(cls, orientation: object) -> "Turn":
        """Anything but 2 to 8 means that the picture is upright already."""
        return cls(orientation in (5, 6, 7, 8), orientation in (2, 3, 6, 7), orientation in (3, 4, 7, 8))

    @classmethod
    def from_matrix(cls, a: int, b: int, c: int, d: int) -> "Turn":
        """An MP4 display matrix, which shows the stored point (x, y) at (ax + cy, bx + dy)."""
        return cls(True, c < 0, b < 0) if abs(b) > abs(a) else cls(False, a < 0, d < 0)

    def size(self, width: int, height: int) -> tuple[int, int]:
        """The upright size of a stored one, or the other way round."""
        return (height, width) if self.transpose else (width, height)

    def stored_box(self, box: Box, width: int, height: int) -> Box:
        """Where a box of the upright frame, which is `width` by `height`, lies in the stored pixels."""
        x0, y0, x1, y1 = box
        if self.flip_x:
            x0, x1 = width - x1, width - x0
        if self.flip_y:
            y0, y1 = height - y1, height - y0
        return (y0, x0, y1, x1) if self.transpose else (x0, y0, x1, y1)

    def apply(self, pixels: np.ndarray) -> np.ndarray:
        if self.transpose:
            pixels = cv2.transpose(pixels)
        if self.flip_x or self.flip_y:
            pixels = cv2.flip(pixels, -1 if self.flip_x and self.flip_y else int(self.flip_x))
        return pixels
