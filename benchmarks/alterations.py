"""What a camera, a codec or another background does to a labelled photo. Pixels are RGB uint8."""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import av
import cv2
import numpy as np

from feederscan.footage.frame import ArrayFrame, Frame, resize
from feederscan.footage.upright import Turn
from feederscan.footage.yuv import YuvFrame
from feederscan.models.inspector import Sighting
from feederscan.models.insulator import Insulator
from feederscan.training.labels import Photo

H264_QP = 28  # a keyframe is coded three steps finer
BLUR_PX = 5


@dataclass(frozen=True)
class Altered:
    """A frame, and the 2×3 matrix from the photo's pixels to its own: a scaling, or a quarter turn."""

    frame: Frame
    matrix: np.ndarray

    def there(self, insulator: Insulator) -> Insulator:
        return _moved(insulator, self.matrix)

    def back(self, sighting: Sighting) -> Sighting:
        """In the photo's pixels."""
        inverse = cv2.invertAffineTransform(self.matrix)
        points = [inverse @ (flag.x, flag.y, 1) for flag in sighting.flags]
        flags = tuple(replace(flag, x=x, y=y) for flag, (x, y) in zip(sighting.flags, points, strict=True))
        return replace(sighting, insulator=_moved(sighting.insulator, inverse), flags=flags)


def _moved(insulator: Insulator, matrix: np.ndarray) -> Insulator:
    corners = np.reshape(insulator.box, (2, 2)) @ matrix[:, :2].T + matrix[:, 2]
    mask = np.ascontiguousarray(np.rot90(insulator.mask, int(np.sign(matrix[0, 1]))))
    return replace(insulator, box=(*corners.min(0).tolist(), *corners.max(0).tolist()), mask=mask)


def pixels_of(photo: Photo) -> np.ndarray:
    return photo.open().region((0, 0, photo.width, photo.height))


def untouched(pixels: np.ndarray) -> Altered:
    return Altered(ArrayFrame(pixels), np.eye(2, 3))


def resized(factor: float, pixels: np.ndarray) -> Altered:
    size = np.array(pixels.shape[1::-1])
    new = np.rint(size * factor).astype(int)
    return Altered(ArrayFrame(resize(pixels, *new.tolist())), np.eye(2, 3) * (new / size)[:, None])


def turned(pixels: np.ndarray) -> Altered:
    matrix = np.array([[0.0, 1, 0], [-1, 0, pixels.shape[1]]])
    return Altered(ArrayFrame(cv2.rotate(pixels, cv2.ROTATE_90_COUNTERCLOCKWISE)), matrix)


def smeared(pixels: np.ndarray, length_px: float, angle: float) -> np.ndarray:
    """As if the picture moved this far while the shutter was open."""
    reach = int(length_px / 2) + 1
    steps = np.linspace(-0.5, 0.5, 64)[:, None] * length_px * np.array([np.sin(angle), np.cos(angle)])
    kernel = np.histogramdd(steps, [np.arange(-reach - 0.5, reach + 1)] * 2)[0]
    return cv2.filter2D(pixels, -1, kernel / kernel.sum())


def blurred(pixels: np.ndarray) -> Altered:
    return untouched(smeared(pixels, BLUR_PX, np.radians(30)))


def compressed(pixels: np.ndarray) -> Altered:
    """A keyframe in 4:2:0, which is what a scan takes from a video."""
    height, width = (side // 2 * 2 for side in pixels.shape[:2])
    file = io.BytesIO()
    with av.open(file, "w", format="h264") as container:
        stream = container.add_stream("libx264", options={"preset": "superfast", "qp": str(H264_QP), "threads": "1"})
        assert isinstance(stream, av.VideoStream)
        stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = width, height, "yuv420p"
        container.mux(stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels[:height, :width]))))
        container.mux(stream.encode())
    with av.open(io.BytesIO(file.getvalue()), "r", format="h264") as container:
        return Altered(YuvFrame(next(container.decode(video=0)), Turn()), np.eye(2, 3))


ALTERATIONS: dict[str, Callable[[np.ndarray], Altered]] = {
    "As it is": untouched,
    "0.7 times the size": partial(resized, 0.7),
    "1.5 times the size": partial(resized, 1.5),
    f"H.264 at QP {H264_QP}": compressed,
    f"Motion blur of {BLUR_PX} pixels": blurred,
    "Turned by 90°": turned,
}


def scenery(photo: Photo, pixels: np.ndarray) -> np.ndarray:
    """The photo with its labelled insulators painted out."""
    hidden = np.zeros(pixels.shape[:2], np.uint8)
    for label in photo.labels:
        cv2.fillConvexPoly(hidden, photo.outline(label).hull().astype(np.int32), (255,))
    hidden = cv2.dilate(hidden, np.ones((15, 15), np.uint8))
    size = 96, max(96 * photo.height // photo.width, 1)
    filled = cv2.inpaint(resize(pixels, *size), (resize(hidden, *size) > 0).astype(np.uint8), 2, cv2.INPAINT_TELEA)
    return cv2.copyTo(resize(filled, photo.width, photo.height), hidden, pixels.copy())


def pasted(photo: Photo, pixels: np.ndarray, host: Photo) -> np.ndarray:
    """The photo's insulators, each where it was, on the scenery of another."""
    mask = np.zeros(pixels.shape[:2], bool)
    for label in photo.labels:
        photo.outline(label).paint(mask)
    share = cv2.GaussianBlur(mask.astype(np.float32), (3, 3), 0)
    behind = resize(scenery(host, pixels_of(host)), photo.width, photo.height)
    return cv2.blendLinear(pixels, behind, share, 1 - share)
