"""JPEG, PNG and TIFF as upright RGB frames."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import av
import cv2
import numpy as np
from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from feederscan.errors import BadFileError
from feederscan.footage.frame import ArrayFrame, Frame
from feederscan.footage.upright import Turn
from feederscan.footage.yuv import YuvFrame

MAX_PIXELS = 160_000_000
"""Above the largest aerial cameras (150 megapixels)."""

END_MARKS = {"JPEG": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82"}
_START_OF_SCAN, _ADOBE = 0xDA, 0xEE
_CUT_SHORT = "the picture is cut short"
_TOO_LARGE = f"the picture is over the limit of {MAX_PIXELS // 10**6} megapixels"
PILLOW_FAULTS = (OSError, SyntaxError, ValueError, TypeError, EOFError, LookupError, OverflowError, struct.error)


def open_photo(data: bytes) -> Frame:
    """Any fault in the file is raised here, as BadFileError, and none by the frame."""
    image = open_header(data)
    require_end(data)
    if image.format == "JPEG" and (frame := _jpeg_frame(data, photo_turn(image))):
        return frame
    with _decoding():
        image.load()  # This turns a TIFF upright, and drops its orientation tag.
        return ArrayFrame(photo_turn(image).apply(_rgb(image)))


def require_end(data: bytes) -> None:
    """Refuses a JPEG or PNG that stops before its end mark, without decoding it."""
    header = open_header(data)
    assert header.fp is not None
    # Pillow stops reading where the pixels start, so this does not find the end of the EXIF thumbnail.
    if header.format in END_MARKS and data.rfind(END_MARKS[header.format], header.fp.tell()) < 0:
        raise BadFileError(_CUT_SHORT)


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
        # The base method reads only what is parsed already; a PNG's own would decode the picture.
        return Turn.from_exif(Image.Image.getexif(image).get(ExifTags.Base.Orientation))
    except PILLOW_FAULTS:
        return Turn()


@contextmanager
def _decoding() -> Iterator[None]:
    warnings.filterwarnings("ignore", module=r"PIL\.")  # A block that restores the filters is not safe in threads.
    try:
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


def _jpeg_frame(data: bytes, turn: Turn) -> Frame | None:
    """None for the rare kinds of JPEG that FFmpeg does not implement.

    Its planes at full size take no longer than libjpeg's RGB at half size, and it reports damage
    where libjpeg paints grey.
    """
    decoder = av.CodecContext.create("mjpeg", "r")
    decoder.thread_count = 1
    decoder.options = {"err_detect": "explode"}
    try:
        pictures = decoder.decode(av.Packet(_without_metadata(data)))
    except av.error.PatchWelcomeError:
        return None
    except av.InvalidDataError as error:
        raise BadFileError("the picture is damaged or cut short") from error
    return YuvFrame(pictures[0], turn) if pictures else None


def _without_metadata(data: bytes) -> bytes:
    """So that the strict decoder judges the pixels alone. Adobe's segment stays: it names the colour space."""
    kept, offset = [data[:2]], 2
    while data[offset : offset + 1] == b"\xff" and data[offset + 1] not in (_START_OF_SCAN, 0xFF):
        end = offset + 2 + int.from_bytes(data[offset + 2 : offset + 4])
        if data[offset + 1] < 0xE0 or data[offset + 1] == _ADOBE:
            kept.append(data[offset:end])
        offset = end
    return b"".join([*kept, memoryview(data)[offset:]])
