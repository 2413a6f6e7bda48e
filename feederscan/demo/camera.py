"""A pinhole camera over flat ground. The world is metres east, north and up; the gimbal never rolls."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

FULL_FRAME_DIAGONAL_MM = math.hypot(36, 24)
NEAR_M = 0.5
"""Nothing closer to the image plane than this is drawn."""

UP = np.array([0.0, 0.0, 1.0])


def bearing(degrees: float) -> np.ndarray:
    """The level unit vector (3,) that points this far clockwise from north."""
    return np.array([math.sin(math.radians(degrees)), math.cos(math.radians(degrees)), 0.0])


@dataclass(frozen=True, eq=False)
class Camera:
    """Pixel (0, 0) is the top left corner of the picture, so the first pixel's centre is (0.5, 0.5)."""

    position_m: np.ndarray
    yaw_deg: float  # clockwise from north
    pitch_deg: float  # 0 is level, -90 straight down
    focal_35mm: float  # equivalent on the diagonal
    width: int = 1920
    height: int = 1080

    @classmethod
    def aimed(cls, position_m: np.ndarray, target_m: np.ndarray, focal_35mm: float) -> "Camera":
        """A camera with the target in the middle of its picture."""
        east, north, up = target_m - position_m
        pitch = math.atan2(up, math.hypot(east, north))
        return cls(position_m, math.degrees(math.atan2(east, north)), math.degrees(pitch), focal_35mm)

    @property
    def focal_px(self) -> float:
        return self.focal_35mm * math.hypot(self.width, self.height) / FULL_FRAME_DIAGONAL_MM

    @cached_property
    def matrix(self) -> np.ndarray:
        """(3, 3): takes an offset from the camera to (x * depth, y * depth, depth)."""
        pitch = math.radians(self.pitch_deg)
        forward = bearing(self.yaw_deg) * math.cos(pitch) + [0, 0, math.sin(pitch)]
        right = bearing(self.yaw_deg + 90)
        intrinsics = np.array([[self.focal_px, 0, self.width / 2], [0, self.focal_px, self.height / 2], [0, 0, 1]])
        return intrinsics @ np.array([right, np.cross(forward, right), forward])

    @cached_property
    def inverse(self) -> np.ndarray:
        """(3, 3): takes (x, y, 1) to the ray through that pixel, scaled to a depth of one metre."""
        return np.linalg.inv(self.matrix)

    def project(self, points_m: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        """Pixels (..., 2) and depths (...) of points (..., 3). Pixels mean nothing at a depth under `NEAR_M`."""
        scaled = (np.asarray(points_m) - self.position_m) @ self.matrix.T
        return scaled[..., :2] / np.maximum(scaled[..., 2:], NEAR_M), scaled[..., 2]

    def box(self, points_m: np.ndarray) -> tuple[int, int, int, int] | None:
        """The whole pixels (x0, y0, x1, y1) that cover points (n, 3); None when out of view or too close."""
        pixels, depth_m = self.project(points_m)
        x0, y0 = np.maximum(np.floor(pixels.min(axis=0)), 0)
        x1, y1 = np.minimum(np.ceil(pixels.max(axis=0)), (self.width, self.height))
        if depth_m.min() < NEAR_M or x0 >= x1 or y0 >= y1:
            return None
        return int(x0), int(y0), int(x1), int(y1)
