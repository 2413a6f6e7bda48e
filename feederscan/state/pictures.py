"""Crops and reduced frames, packed many to an object. They are the evidence once the footage has expired."""

import uuid
from dataclasses import dataclass

import cv2
import numpy as np

from feederscan.footage.frame import Box
from feederscan.storage import Store

FOLDER = "_state/packs"


@dataclass(frozen=True)
class Picture:
    """Where a JPEG is packed, and the part of the full-size frame that it shows."""

    pack: str
    start: int
    end: int
    box: Box

    def __str__(self) -> str:
        return " ".join(map(str, (self.pack, self.start, self.end, *self.box)))

    @classmethod
    def parse(cls, text: str) -> "Picture":
        pack, *numbers = text.split()
        start, end, x0, y0, x1, y1 = map(int, numbers)
        return cls(pack, start, end, (x0, y0, x1, y1))

    def read(self, out: Store) -> bytes:
        return out.read(f"{FOLDER}/{self.pack}", self.start, self.end)


class Pack:
    def __init__(self) -> None:
        self._name = uuid.uuid4().hex
        self._data = bytearray()

    def add(self, pixels: np.ndarray, box: Box, quality: int) -> Picture:
        start = len(self._data)
        bgr = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
        self._data += cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
        return Picture(self._name, start, len(self._data), box)

    def save(self, out: Store) -> None:
        if self._data:
            out.write(f"{FOLDER}/{self._name}", bytes(self._data))
