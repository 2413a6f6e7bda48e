"""A decoded video picture or JPEG as a Frame. Only the pixels that are asked for are turned into RGB."""

from collections.abc import Callable
from typing import Any

import av
import cv2
import numpy as np

from feederscan.footage.frame import Box, resize
from feederscan.footage.upright import Turn

_BT601 = (0.299, 0.114)
_RED_AND_BLUE_SHARES = {1: (0.2126, 0.0722), 7: (0.212, 0.087), 9: (0.2627, 0.0593), 10: (0.2627, 0.0593)}
"""By the matrix code of ITU-T H.273. Cameras state theirs; software that does not has used BT.601."""
_FULL_RANGE = 2


class YuvFrame:
    _planes: list[Any]  # Y, Cb, Cr
    _resize: Callable[[Any, int, int], Any] = staticmethod(resize)

    def __init__(self, picture: av.VideoFrame, turn: Turn) -> None:
        picture = self._unpack(picture)
        self._turn = turn
        self.width, self.height = turn.size(picture.width, picture.height)
        full_range = picture.color_range == _FULL_RANGE or picture.format.name.startswith("yuvj")
        self._matrix = _to_rgb(*_RED_AND_BLUE_SHARES.get(picture.colorspace, _BT601), full_range)

    def _unpack(self, picture: av.VideoFrame) -> av.VideoFrame:
        """Take the planes, and return the picture that they belong to."""
        if not (picture.format.name.startswith("yuv") and picture.format.is_planar):
            picture = picture.reformat(format="yuv444p", dst_colorspace="ITU709", dst_color_range="JPEG", threads=1)
        self._bits = picture.format.components[0].bits
        self._chroma_step = 4 // picture.format.chroma_width(4), 4 // picture.format.chroma_height(4)
        sample = np.uint8 if self._bits == 8 else np.uint16
        self._planes = [
            np.frombuffer(memoryview(plane), sample).reshape(plane.height, -1)[:, : plane.width]
            for plane in picture.planes[:3]
        ]
        return picture

    def reduced(self, width: int, height: int) -> np.ndarray:
        size = self._turn.size(width, height)
        return self._rgb([self._resize(plane, *size) for plane in self._planes])

    def region(self, box: Box) -> np.ndarray:
        x0, y0, x1, y1 = self._turn.stored_box(box, self.width, self.height)
        luma, *chroma = self._planes
        step_x, step_y = self._chroma_step
        # One more chroma sample all round, so that a pixel's colour does not depend on the box.
        left, top = max(x0 // step_x - 1, 0), max(y0 // step_y - 1, 0)
        around = np.s_[top : y1 // step_y + 2, left : x1 // step_x + 2]
        inside = np.s_[y0 - top * step_y : y1 - top * step_y, x0 - left * step_x : x1 - left * step_x]
        rows, columns = chroma[0][around].shape
        parts = [self._resize(plane[around], columns * step_x, rows * step_y)[inside] for plane in chroma]
        return self._rgb([luma[y0:y1, x0:x1], *parts])

    def _rgb(self, planes: list[np.ndarray]) -> np.ndarray:
        if self._bits > 8:
            planes = [cv2.convertScaleAbs(plane, alpha=2.0 ** (8 - self._bits)) for plane in planes]
        return self._turn.apply(cv2.transform(cv2.merge(planes), self._matrix))


def _to_rgb(red: float, blue: float, full_range: bool) -> np.ndarray:
    """The (3, 4) affine map from 8-bit Y, Cb, Cr to R, G, B."""
    green = 1 - red - blue
    from_blue, from_red = 2 * (1 - blue), 2 * (1 - red)
    matrix = np.array([[1, 0, from_red], [1, -blue * from_blue / green, -red * from_red / green], [1, from_blue, 0]])
    if not full_range:
        matrix *= (255 / 219, 255 / 224, 255 / 224)
    black = np.array([0 if full_range else 16, 128, 128])
    return np.column_stack([matrix, -matrix @ black])
