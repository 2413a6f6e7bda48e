"""Antialiased drawing of things in the world. Pictures are (height, width, 4) uint8: BGR and premultiplied alpha."""

import cv2
import numpy as np

from feederscan.demo.camera import NEAR_M, Camera

SUBPIXEL_BITS = 4


def noise(rng: np.random.Generator, size: int, falloff: float) -> np.ndarray:
    """(size, size) float32 of mean 0 and deviation 1, which tiles. A higher `falloff` is smoother."""
    frequency = np.hypot(np.fft.fftfreq(size)[:, None], np.fft.rfftfreq(size))
    frequency[0, 0] = np.inf
    field = np.fft.irfft2(np.fft.rfft2(rng.standard_normal((size, size))) / frequency**falloff)
    return (field / field.std()).astype(np.float32)


def opaque(colours: np.ndarray) -> np.ndarray:
    """A picture from (height, width, 3) colours of any range."""
    return cv2.cvtColor(np.clip(colours, 0, 255).astype(np.uint8), cv2.COLOR_BGR2BGRA)


def fixed_point(pixels: np.ndarray) -> np.ndarray:
    """Pixels as OpenCV's drawing calls take them with `shift=SUBPIXEL_BITS`."""
    return np.round((pixels - 0.5) * 2**SUBPIXEL_BITS).astype(np.int32)


def overlay(picture: np.ndarray, sprite: np.ndarray, x0: int, y0: int) -> None:
    under = picture[y0 : y0 + sprite.shape[0], x0 : x0 + sprite.shape[1]]
    clear = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(sprite, 3)), cv2.COLOR_GRAY2BGRA)
    cv2.add(cv2.multiply(under, clear, scale=1 / 255), sprite, dst=under)


def tinted(sprite: np.ndarray, gain: float, haze: np.ndarray, amount: float) -> np.ndarray:
    """The sprite lit by `gain`, behind an `amount` (0 to 1) of haze."""
    matrix = np.diag([gain * (1 - amount)] * 3 + [1.0])
    matrix[:3, 3] = haze * amount / 255
    return cv2.transform(sprite, matrix)


def warp(camera: Camera, texture: np.ndarray, corners_m: np.ndarray) -> tuple[np.ndarray, int, int] | None:
    """The texture on a flat quadrilateral (4, 3), clockwise from its top left, as a sprite and where it goes."""
    box = camera.box(corners_m)
    if box is None:
        return None
    x0, y0, x1, y1 = box
    pixels, _ = camera.project(corners_m)
    # Shrunk to its size in the picture first, or fine grain would sparkle.
    sides = np.linalg.norm(pixels[[1, 3]] - pixels[0], axis=1)
    width, height = (int(side) for side in np.clip(np.ceil(sides), 1, texture.shape[1::-1]))
    while texture.shape[1] >= 2 * width and texture.shape[0] >= 2 * height:
        texture = cv2.resize(texture, (texture.shape[1] // 2, texture.shape[0] // 2))
    texture = cv2.resize(texture, (width, height))
    source = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32) - 0.5
    homography = cv2.getPerspectiveTransform(source, (pixels - (x0 + 0.5, y0 + 0.5)).astype(np.float32))
    return cv2.warpPerspective(texture, homography, (x1 - x0, y1 - y0)), x0, y0


def rod(picture: np.ndarray, camera: Camera, ends_m: np.ndarray, thickness_m: float, colour: np.ndarray) -> None:
    """A straight rod between two points (2, 3), cut off where it passes the camera."""
    _, depth_m = camera.project(ends_m)
    if depth_m.max() <= NEAR_M:
        return
    if depth_m.min() < NEAR_M:
        cut_m = ends_m[0] + (ends_m[1] - ends_m[0]) * (NEAR_M - depth_m[0]) / (depth_m[1] - depth_m[0])
        ends_m = np.array([ends_m[depth_m.argmax()], cut_m])
    pixels, depth_m = camera.project(ends_m)
    dx, dy = pixels[1] - pixels[0]
    # OpenCV's antialiased edge adds about half a pixel on each side.
    half_px = np.maximum(camera.focal_px * thickness_m / 2 / depth_m - 0.5, 0)
    side = np.outer(half_px, (-dy, dx)) / max(np.hypot(dx, dy), 1e-6)
    outline = np.concatenate([pixels + side, (pixels - side)[::-1]])
    cv2.fillConvexPoly(picture, fixed_point(outline), colour.tolist(), cv2.LINE_AA, SUBPIXEL_BITS)
