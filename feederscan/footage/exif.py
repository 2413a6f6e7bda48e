"""A photo's EXIF and XMP as a one-row track. Metadata that cannot be read is unknown, never an error."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import pyarrow as pa
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from feederscan.footage.photo import PILLOW_FAULTS, open_header, photo_turn
from feederscan.footage.pose import TRACK, aim, is_fix

# An attribute as cameras write it, or an element as editors save it again. Prefixes are dropped.
_XMP_FIELD = re.compile(r""":(\w{1,40})(?:\s*=\s*["']|>)([^"'<]{1,100})""")
_CLOCK = re.compile(r"(20\d\d)\D(\d\d)\D(\d\d)\D(\d\d):(\d\d):(\d\d)")
_CANNOT_PAN = re.compile(r"FC(220|(?!65)\d{4})")
"""DJI's built-in cameras, apart from the Inspire's."""
_PALETTES = ("whitehot", "blackhot", "ironred", "hotiron", "rainbow", "arctic", "fulgurite", "medical", "tint")
_LARGEST_THERMAL_PX = 1280


@dataclass(frozen=True)
class PhotoInfo:
    track: pa.Table  # pose.TRACK, one row
    thermal: bool
    camera: str | None
    width: int  # upright
    height: int


def read_photo_info(data: bytes) -> PhotoInfo:
    """Decodes no pixels. Raises BadFileError only when `data` is not a picture."""
    image = open_header(data)
    tags, gps = _exif(image)
    packet = image.info.get("xmp") or b""
    packet = packet.decode(errors="replace") if isinstance(packet, bytes) else str(packet)
    xmp = {name.lower(): value.strip() for name, value in _XMP_FIELD.findall(packet)}
    camera = _text(tags.get(Base.Model)) or xmp.get("model")
    yaw, pitch = aim(_yaw(xmp, camera), _number(xmp.get("gimbalpitchdegree")), _number(xmp.get("gimbalrolldegree")))
    row = {
        "captured_at": _clock(tags),
        "rel_alt_m": _number(xmp.get("relativealtitude")),
        "abs_alt_m": _altitude(gps, xmp),
        "yaw_deg": yaw,
        "pitch_deg": pitch,
        "focal_35mm": _focal_35mm(tags),
        **_position(gps, xmp),
        **_target(xmp),
    }
    size = image.size if image.format == "TIFF" else photo_turn(image).size(*image.size)  # Pillow turns a TIFF itself.
    return PhotoInfo(pa.Table.from_pylist([row], schema=TRACK), _is_thermal(image, tags, xmp, packet), camera, *size)


def _exif(image: Image.Image) -> tuple[dict[int, Any], dict[int, Any]]:
    """The main and camera tags, and the GPS tags: as many as can be read."""
    tags: dict[int, Any] = {}
    gps: dict[int, Any] = {}
    for found, directory in ((tags, None), (tags, IFD.Exif), (gps, IFD.GPSInfo)):
        try:
            exif = Image.Image.getexif(image)
            found.update(exif if directory is None else exif.get_ifd(directory))
        except PILLOW_FAULTS:
            continue
    return tags, gps


def _text(value: object) -> str:
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value or "")
    return text.partition("\0")[0].strip()


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, ZeroDivisionError):
        return None
    return number if abs(number) < 1e9 else None


def _clock(tags: Mapping[int, Any]) -> datetime | None:
    """Not the plain DateTime tag, which editors set to the time of saving."""
    found = _CLOCK.match(_text(tags.get(Base.DateTimeOriginal) or tags.get(Base.DateTimeDigitized)))
    fraction = _text(tags.get(Base.SubsecTimeOriginal))
    if not found:
        return None
    year, month, day, hour, minute, second = map(int, found.groups())
    try:
        milliseconds = int(fraction.ljust(3, "0")[:3]) if fraction.isdecimal() else 0
        return datetime(year, month, day, hour, minute, second, 1000 * milliseconds)
    except ValueError:
        return None


def _degrees(parts: object, hemisphere: object, signs: Mapping[str, int]) -> float | None:
    """Without its hemisphere a coordinate is unknown."""
    numbers = [_number(part) for part in (parts if isinstance(parts, tuple) else (parts,))]
    sign = signs.get(_text(hemisphere).upper()[:1])
    if sign is None or not numbers or None in numbers:
        return None
    return sign * sum(abs(number or 0) / scale for number, scale in zip(numbers, (1, 60, 3600), strict=False))


def _position(gps: Mapping[int, Any], xmp: Mapping[str, str]) -> dict[str, float]:
    if _text(gps.get(GPS.GPSStatus)) == "V" or xmp.get("gpsstatus", "").lower() == "invalid":
        return {}
    in_exif = (
        _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef), {"N": 1, "S": -1}),
        _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef), {"E": 1, "W": -1}),
    )
    in_xmp = (
        _number(xmp.get("gpslatitude") or xmp.get("latitude")),
        _number(xmp.get("gpslongitude") or xmp.get("gpslongtitude") or xmp.get("longitude")),
    )
    for lat, lon in (in_exif, in_xmp):
        if lat is not None and lon is not None and is_fix(lat, lon):
            # Cameras write ten-thousandths of an arc second, but some tools round to whole seconds.
            rounded = all(math.isclose(3600 * part, round(3600 * part), rel_tol=0, abs_tol=1e-6) for part in (lat, lon))
            return {"lat": lat, "lon": lon, "fix_step_m": 31.0 if rounded else 0.01}
    return {}


def _altitude(gps: Mapping[int, Any], xmp: Mapping[str, str]) -> float | None:
    if (altitude := _number(xmp.get("absolutealtitude"))) is not None:
        return altitude
    altitude = _number(gps.get(GPS.GPSAltitude))
    return -altitude if altitude and gps.get(GPS.GPSAltitudeRef) in (1, b"\x01") else altitude


def _yaw(xmp: Mapping[str, str], camera: str | None) -> float | None:
    gimbal, flight = _number(xmp.get("gimbalyawdegree")), _number(xmp.get("flightyawdegree"))
    # Small aircraft leave the gimbal's yaw near 0. Their cameras look along the body, so if that
    # does happen to be north, the aircraft's yaw is as good.
    if _CANNOT_PAN.fullmatch(camera or "") and flight is not None and abs(gimbal or 0) <= 8:
        return flight
    return gimbal


def _focal_35mm(tags: Mapping[int, Any]) -> float | None:
    focal = _number(tags.get(Base.FocalLengthIn35mmFilm))
    if not focal or focal < 0:
        return None
    # DJI states the lens alone. Others have the digital zoom in it already.
    is_dji = _text(tags.get(Base.Make)).upper() in ("DJI", "HASSELBLAD")
    return focal * max(_number(tags.get(Base.DigitalZoomRatio)) or 1, 1) if is_dji else focal


def _target(xmp: Mapping[str, str]) -> dict[str, float]:
    lat, lon = _number(xmp.get("lrftargetlat")), _number(xmp.get("lrftargetlon"))
    if xmp.get("lrfstatus", "").lower() != "normal" or lat is None or lon is None or not is_fix(lat, lon):
        return {}
    return {"target_lat": lat, "target_lon": lon}


def _is_thermal(image: Image.Image, tags: Mapping[int, Any], xmp: Mapping[str, str], packet: str) -> bool:
    """The model's name does not tell: one payload has thermal, wide and zoom cameras."""
    if source := xmp.get("imagesource", "").lower():
        return "infrared" in source or "thermal" in source
    if ">LWIR<" in packet or xmp.get("bandname") == "LWIR":
        return True
    if max(image.size) > _LARGEST_THERMAL_PX:
        return False
    segments = getattr(image, "applist", [])
    # Radiometric files carry the sensor's raw 16-bit picture: FLIR's in APP1 segments, and DJI's in APP3.
    raw_bytes = sum(len(body) for marker, body in segments if marker == "APP3")
    return (
        raw_bytes >= 2 * 160 * 120
        or any(body.startswith(b"FLIR\0") for _, body in segments)
        or _text(tags.get(Base.ImageDescription)).lower() in _PALETTES
        or (_text(tags.get(Base.Model)).upper().endswith(("T", "FLIR")) and image.size in ((640, 512), (1280, 1024)))
    )
