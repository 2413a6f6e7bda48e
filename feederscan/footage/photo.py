"""JPEG, PNG and TIFF as upright RGB frames."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from feederscan.errors import BadFileError
from feederscan.footage.frame import ArrayFrame, Box, Frame, resize
from feederscan.footage.upright import Turn

MAX_PIXELS = 160_000_000
"""Above the largest aerial cameras (150 megapixels)."""

_END_OF_IMAGE = b"\xff\xd9"
_CUT_SHORT = "the picture is cut short"
_TOO_LARGE = f"the picture is over the limit of {MAX_PIXELS // 10**6} megapixels"
PILLOW_FAULTS = (OSError, SyntaxError, ValueError, TypeError, EOFError, LookupError, OverflowError, struct.error)


def open_photo(data: bytes) -> Frame:
    """Raises BadFileError. A JPEG is decoded on use, so damage inside one is raised by `reduced` or `region`."""
    image = open_header(data)
    if image.format == "JPEG":
        return _JpegFrame(data, image)
    with _decoding():
        image.load()  # This turns a TIFF upright, and drops its orientation tag.
        return ArrayFrame(photo_turn(image).apply(_rgb(image)))


def open_header(data: bytes) -> ImageFile.ImageFile:
    """The picture's size and metadata, with no pixels decoded. The start of a JPEG or PNG is enough."""
    if not data:
        raise BadFileError("the file is empty")
    with _decoding():
        # Opened as a plain JPEG, a camera's MPO is its main picture, without the preview that follows.
        file = io.BytesIO(data)
        image = JpegImageFile(file) if data.startswith(b"\xff\xd8\xff") else Image.open(file, formats=("PNG", "TIFF"))
    if image.width * image.height > MAX_PIXELS:
        raise BadFileError(_TOO_LARGE)
    return image


def photo_turn(image: Image.Image) -> Turn:
    """What makes the stored pixels upright. Unreadable metadata leaves them as they are."""
    try:
        with warnings.catch_warnings(action="ignore"):
            # The base method reads only what is parsed already; a PNG's own would decode the picture.
            return Turn.from_exif(Image.Image.getexif(image).get(ExifTags.Base.Orientation))
    except PILLOW_FAULTS:
        return Turn()


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError as error:
        raise BadFileError(_TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise BadFileError("the file is not a JPEG, PNG or TIFF picture, or its header is damaged") from error
    except PILLOW_FAULTS as error:
        cut = "truncated" in str(error).lower()
        raise BadFileError(_CUT_SHORT if cut else f"the picture is damaged ({error})") from error


def _rgb(image: Image.Image) -> np.ndarray:
    if image.mode.startswith(("I", "F")):
        # Pillow would clip these at 255. Sensors fill 10 to 16 bits, and floats run to 1 or to 255.
        grey = np.nan_to_num(np.asarray(image, dtype=np.float32), posinf=0).clip(min=0)
        white = next((level for level in (1, 255, 1023, 4095, 16383, 65535) if grey.max() <= level), grey.max())
        return cv2.cvtColor(cv2.convertScaleAbs(grey, alpha=255 / white), cv2.COLOR_GRAY2RGB)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


class _JpegFrame:
    """Decodes at 1/2, 1/4 or 1/8 size for `reduced`, and at full size only if a region is asked for."""

    def __init__(self, data: bytes, header: ImageFile.ImageFile) -> None:
        assert header.fp is not None
        # Pillow stops reading at the first scan, so this is not the end of the EXIF thumbnail.
        self._end = data.find(_END_OF_IMAGE, header.fp.tell())
        if self._end < 0:
            raise BadFileError(_CUT_SHORT)
        self._data = data
        self._stored_size = header.size
        self._turn = photo_turn(header)
        self.width, self.height = self._turn.size(*header.size)

    def reduced(self, width: int, height: int) -> np.ndarray:
        size = self._turn.size(width, height)
        halves = 2 * size[0] <= self._stored_size[0] and 2 * size[1] <= self._stored_size[1]
        return self._turn.apply(resize(self._decode(size) if halves else self._full, *size))

    def region(self, box: Box) -> np.ndarray:
        x0, y0, x1, y1 = self._turn.stored_box(box, self.width, self.height)
        return self._turn.apply(self._full[y0:y1, x0:x1])

    @cached_property
    def _full(self) -> np.ndarray:
        return self._decode(self._stored_size)

    def _decode(self, at_least: tuple[int, int]) -> np.ndarray:
        pixels = _decode_jpeg(self._data, at_least)
        if (pixels[-1, -1] == 128).all():
            # When the data runs out, libjpeg fills the rest with this grey and says nothing. If it did,
            # more data changes the picture; a picture that is really grey there has no use for it.
            longer = self._data[: self._end] + b"\x55" * 4096 + _END_OF_IMAGE
            if not np.array_equal(pixels, _decode_jpeg(longer, at_least)):
                raise BadFileError(_CUT_SHORT)
        return pixels


def _decode_jpeg(data: bytes, at_least: tuple[int, int]) -> np.ndarray:
    image = open_header(data)
    with _decoding():
        image.draft("RGB", at_least)
        return _rgb(image)
