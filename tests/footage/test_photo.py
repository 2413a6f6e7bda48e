import io

import numpy as np
import pytest
from PIL import Image, ImageOps

from feederscan.errors import BadFileError
from feederscan.footage import photo
from feederscan.footage.photo import open_photo

PIXELS = np.asarray(
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (6, 8, 3), np.uint8)).resize((320, 240), Image.BICUBIC)
)


def saved(image, kind, **options):
    buffer = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(buffer, kind, **options)
    return buffer.getvalue()


def whole(frame):
    return frame.region((0, 0, frame.width, frame.height))


def difference(a, b):
    assert np.shape(a) == np.shape(b)
    return np.abs(np.asarray(a, float) - np.asarray(b)).mean()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_out_upright(kind, orientation):
    stored = Image.fromarray(PIXELS)
    stored.getexif()[0x0112] = orientation
    expected = ImageOps.exif_transpose(stored)
    frame = open_photo(saved(PIXELS, kind, exif=stored.getexif()))
    assert (frame.width, frame.height) == expected.size
    assert difference(frame.region((11, 20, 90, 131)), expected.crop((11, 20, 90, 131))) < 3
    assert difference(frame.reduced(70, 50), expected.resize((70, 50), Image.BOX)) < 4


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("RGBA", "PNG"), ("L", "JPEG")])
def test_other_colour_modes_become_rgb(mode, kind):
    image = Image.fromarray(PIXELS).convert(mode)
    assert difference(whole(open_photo(saved(image, kind))), image.convert("RGB")) < 3


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
@pytest.mark.parametrize("scale", [16, 257])
def test_deep_grey_is_scaled_not_clipped(kind, scale):
    grey = PIXELS[..., 0]
    assert difference(whole(open_photo(saved(grey.astype(np.uint16) * scale, kind)))[..., 1], grey) < 1


JPEG = saved(PIXELS, "JPEG", quality=95)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<html>Not found</html>", "not a JPEG"),
        (saved(PIXELS, "GIF"), "not a JPEG"),
        (JPEG[:9000], "cut short"),
        (JPEG[:9000] + bytes(len(JPEG)), "cut short"),
        (JPEG[:9000] + b"\xff\xd9", "cut short"),
        (saved(PIXELS, "JPEG", restart_marker_rows=1)[:5000] + b"\xff\xd9", "cut short"),
        (saved(PIXELS, "PNG")[:9000], "cut short"),
        (saved(PIXELS, "TIFF")[:9000], "cut short"),
    ],
    ids=range(9),
)
def test_bad_files_name_their_cause(data, cause):
    with pytest.raises(BadFileError, match=cause):
        open_photo(data).reduced(80, 60)


def test_a_picture_that_is_really_grey_is_whole():
    assert (open_photo(saved(np.full((64, 64, 3), 128, np.uint8), "JPEG")).reduced(8, 8) == 128).all()


def test_too_many_pixels_are_refused(monkeypatch):
    monkeypatch.setattr(photo, "MAX_PIXELS", 1000)
    with pytest.raises(BadFileError, match="megapixels"):
        open_photo(JPEG)
