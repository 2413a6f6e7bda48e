"""Each finding's best crop, with its defect marked."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

import cv2
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.errors import MissingError
from feederscan.models.description import STRUCTURE
from feederscan.reports.ids import short_hash
from feederscan.state.pictures import Picture
from feederscan.storage import Store

SMALLEST_PX = 320


def decoded(out: Store, picture: Picture) -> np.ndarray:
    """(height, width, 3) BGR uint8."""
    return np.asarray(cv2.imdecode(np.frombuffer(picture.read(out), np.uint8), cv2.IMREAD_COLOR))


def marked_crop(out: Store, picture: Picture, x: float | None, y: float | None) -> bytes:
    """A JPEG with a ring around the point, which is in pixels of the full-size frame."""
    pixels = decoded(out, picture)
    if (zoom := SMALLEST_PX / max(pixels.shape[:2])) > 1:
        pixels = cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
    if x is not None and y is not None:
        x0, y0, x1, y1 = picture.box
        centre = (round((x - x0) / (x1 - x0) * pixels.shape[1]), round((y - y0) / (y1 - y0) * pixels.shape[0]))
        radius, line = min(pixels.shape[:2]) // 6, max(max(pixels.shape[:2]) // 300, 1)
        for colour, width in (((0, 0, 0), line + 2), ((0, 230, 255), line)):
            cv2.circle(pixels, centre, radius, colour, width, cv2.LINE_AA)
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()


class Crops:
    """From a value of the `crop` column to its JPEG. `published` has the digests of the public files."""

    def __init__(self, out: Store, defects: pa.Table, gallery: pa.Table, published: Mapping[str, str]) -> None:
        self._out, self._published = out, published
        shown = gallery.select(["picture", "frame_picture"]).take(
            pc.index_in(defects["sighting_id"], gallery["sighting_id"])
        )
        pictures = pc.if_else(pc.equal(defects["defect"], STRUCTURE), shown["frame_picture"], shown["picture"])
        columns = (
            column.to_pylist() for column in (defects["crop"], pictures, defects["defect_x"], defects["defect_y"])
        )
        self.marks = {path: (picture, x, y) for path, picture, x, y in zip(*columns, strict=True) if picture}

    @cached_property
    def digests(self) -> dict[str, str]:
        return {path: short_hash(repr(mark), 16) for path, mark in self.marks.items()}

    def __call__(self, path: str) -> bytes:
        if path not in self.marks:
            raise MissingError(f"No picture is stored for {path}.")
        if path in self._published and self._published[path] == self.digests[path]:
            with suppress(MissingError):
                return self._out.read(path)
        picture, x, y = self.marks[path]
        return marked_crop(self._out, Picture.parse(picture), x, y)
