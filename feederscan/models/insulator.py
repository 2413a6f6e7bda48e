"""An insulator's outline in a frame, and the level strip that is cut along it for the classifier."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from feederscan.footage.frame import Frame, resize

FloatBox = tuple[float, float, float, float]

FILL = 0.8  # the share of a crop's height that the insulator takes
ROUND_FILL = math.pi / 4  # the share of its strip that an oval takes
MAX_CROP_ASPECT = 20


def box_iou(a: FloatBox, b: FloatBox) -> float:
    shared = overlap(a, b)
    return shared / max(area(a) + area(b) - shared, 1e-9)


def overlap(a: FloatBox, b: FloatBox) -> float:
    return area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))


def area(box: FloatBox) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)


@dataclass(frozen=True)
class Strip:
    """A turned rectangle in frame pixels. `angle` is that of its length, in radians from the x axis."""

    x: float
    y: float
    length: float
    thickness: float
    angle: float

    def layout(self, height: int, overhang: float = (1 - FILL) / 2) -> tuple[np.ndarray, int]:
        """The 2×3 matrix from crop pixels to frame pixels, and the crop's width, a multiple of 32."""
        step = max(self.thickness / FILL, self.length / MAX_CROP_ASPECT) / height
        ends = 2 * overhang if self.length > 2 * self.thickness else 1 - FILL
        width = max(height, 32 * math.ceil((self.length / step + ends * height) / 32))
        return affine((self.x, self.y), self.angle, step, (width, height)), width


def affine(centre: tuple[float, float], angle: float, step: float, size: tuple[int, int]) -> np.ndarray:
    """From the pixels of a crop of `size` to those of a frame, at `step` frame pixels for each."""
    turn = step * np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    return np.column_stack([turn, centre - turn @ np.divide(size, 2)])


def warp(
    pixels: np.ndarray, matrix: np.ndarray, size: tuple[int, int], border: int = cv2.BORDER_CONSTANT
) -> np.ndarray:
    """Apply a crop-to-frame matrix. Ours measure from pixel corners, and OpenCV's from their centres."""
    centred = np.column_stack([matrix[:, :2], matrix @ (0.5, 0.5, 1) - 0.5])
    return cv2.warpAffine(pixels, centred, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, borderMode=border)


def cut(frame: Frame, matrix: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """The crop that `matrix` describes, from the full-size frame. What lies outside the frame is black."""
    corners = np.array([[0, 0, 1], [size[0], 0, 1], [0, size[1], 1], [*size, 1]]) @ matrix.T
    x0, y0 = np.clip(np.floor(corners.min(0)) - 1, 0, (frame.width - 1, frame.height - 1)).astype(int).tolist()
    x1, y1 = np.clip(np.ceil(corners.max(0)) + 1, (x0 + 1, y0 + 1), (frame.width, frame.height)).astype(int).tolist()
    region = frame.region((x0, y0, x1, y1))
    shrink = math.hypot(*matrix[:, 0])
    if shrink > 1.5:
        region = resize(region, math.ceil((x1 - x0) / shrink), math.ceil((y1 - y0) / shrink))
    scale = np.array([[region.shape[1] / (x1 - x0)], [region.shape[0] / (y1 - y0)]])
    return warp(region, (matrix - [[0, 0, x0], [0, 0, y0]]) * scale, size)


@dataclass(frozen=True)
class Insulator:
    """`mask` is boolean and spans `box`, at any resolution."""

    box: FloatBox
    mask: np.ndarray
    score: float = 1.0

    def scaled(self, x: float, y: float) -> "Insulator":
        x0, y0, x1, y1 = self.box
        return Insulator((x0 * x, y0 * y, x1 * x, y1 * y), self.mask, self.score)

    def hull(self) -> np.ndarray:
        """The convex outline, as (n, 2) float32 frame pixels."""
        x0, y0, x1, y1 = self.box
        edges = cv2.findContours(self.mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        centres = cv2.convexHull(np.concatenate(edges)).reshape(-1, 1, 2)
        corners = (centres + np.array([[0, 0], [1, 0], [0, 1], [1, 1]])).reshape(-1, 2)
        points = corners * ((x1 - x0) / self.mask.shape[1], (y1 - y0) / self.mask.shape[0]) + (x0, y0)
        return cv2.convexHull(points.astype(np.float32)).reshape(-1, 2)

    def strip(self) -> Strip:
        (x, y), (along, across), degrees = cv2.minAreaRect(self.hull())
        if along < across:
            along, across, degrees = across, along, degrees + 90
        return Strip(x, y, along, across, math.radians((degrees + 45) % 180 - 45))

    def girth(self) -> float:
        """Its thickness as its area gives it. A crooked mask, as of two distant insulators, has a far thicker strip."""
        strip = self.strip()
        return min(strip.thickness, float(self.mask.mean()) * area(self.box) / (ROUND_FILL * strip.length))

    def levelled(self, to_frame: np.ndarray, size: tuple[int, int]) -> np.ndarray:
        """Its mask in a crop of `size`, whose pixels `to_frame` takes to the frame's."""
        x0, y0, x1, y1 = self.box
        # With a rim of zeros, a mask of few pixels still reaches to the edges of its box.
        padded = cv2.copyMakeBorder(self.mask.astype(np.uint8) * 255, 1, 1, 1, 1, cv2.BORDER_CONSTANT)
        scale = np.array([[self.mask.shape[1] / (x1 - x0)], [self.mask.shape[0] / (y1 - y0)]])
        return warp(padded, (to_frame - [[0, 0, x0], [0, 0, y0]]) * scale + [[0, 0, 1], [0, 0, 1]], size) > 127

    def paint(self, canvas: np.ndarray) -> None:
        """Set this insulator's pixels in a boolean picture of the frame's size."""
        x0, y0, x1, y1 = (max(round(edge), 0) for edge in self.box)
        part = canvas[y0:y1, x0:x1]
        if part.size:
            part |= resize(self.mask.astype(np.uint8) * 255, part.shape[1], part.shape[0]) > 127
