"""DJI's subtitle telemetry, in all its dialects, as pose.TRACK. Each cue is read on its own: files get joined."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

import pyarrow as pa

from feederscan.errors import BadFileError
from feederscan.footage.pose import TRACK, aim, is_fix

MAX_BYTES = 256 * 2**20
"""An hour of the wordiest dialect at 60 frames a second is 130 MB."""

_METRES_A_DEGREE = 111_320
_NUMBER = r"([-+]?\d{1,9}(?:\.\d{1,20})?)"
_TIME = r"(\d{1,3}):(\d\d):(\d\d)(?:[,.:](\d{1,3}))?"
# A timecode line or a counter line. Some files have only one of the two, and some have a stray number inside a cue.
_BOUNDARY = re.compile(rf"\n[ \t\ufeff]{{0,16}}(?:{_TIME} *-+> *{_TIME}[^\n]*|\d{{1,9}}[ \t]*(?=\n))")
_CLOCK = re.compile(r"(20\d\d)[-./](\d\d?)[-./](\d\d?)[ t]+(\d\d?):(\d\d):(\d\d)(?:[.,](\d{1,3}))?")
# What follows a number is matched too, so that one cut off by the end of the file is not believed.
_FIELD = re.compile(rf"[\[\s]([a-z_]{{2,12}}) *[:(] *{_NUMBER}(?=[\s\])<m]|, )")
_GPS = re.compile(rf"(?:gps|rtk) *\( *{_NUMBER} *, *{_NUMBER} *(?:, *(?:[-+\d.]+ *(m?)|n/a) *)?\)")
_HEIGHT = re.compile(rf", *h +{_NUMBER} *m")
_GIMBAL = re.compile(rf"g\.pry *\( *{_NUMBER}[^,\d]{{0,4}}, *{_NUMBER}[^,\d]{{0,4}}, *{_NUMBER}[^,\d]{{0,4}}\)")
_FRAME_MS = re.compile(r"difftime *: *(\d{1,5})ms")

Row = dict[str, Any]


def parse_subtitles(data: bytes) -> pa.Table:
    """A row for each cue that holds telemetry, by time. A file with none gives no rows."""
    require_size(len(data))
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    text = data.decode(encoding, errors="replace").replace("\r", "\n").replace("\xa0", " ").lower()
    return pa.Table.from_pylist(list(_timed(_cues(text))), schema=TRACK)


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadFileError(f"the subtitles are over the limit of {MAX_BYTES >> 20} MB")


def parse_cues(times_s: Sequence[float], texts: Sequence[str]) -> pa.Table:
    """The same, for cues that came from a track inside the video."""
    rows = ((time_s, _read_cue(f"\n{text.lower()}\n")) for time_s, text in zip(times_s, texts, strict=True))
    return pa.Table.from_pylist([row | {"time_s": time_s} for time_s, row in rows if row], schema=TRACK)


def _cues(text: str) -> Iterator[tuple[tuple[float, float] | None, str]]:
    """Each cue's start and end, where it has a timecode, and its text."""
    text = "\n" + text
    span, position = None, 0
    for boundary in _BOUNDARY.finditer(text):
        yield span, text[position : boundary.start() + 1]
        parts = boundary.groups("0")
        span, position = (_seconds(parts[:4]), _seconds(parts[4:])) if boundary[1] else None, boundary.end()
    yield span, text[position:]


def _seconds(parts: Sequence[str]) -> float:
    return int(parts[0]) * 3600 + int(parts[1]) * 60 + float(f"{parts[2]}.{parts[3]}")


def _timed(cues: Iterable[tuple[tuple[float, float] | None, str]]) -> Iterator[Row]:
    """Gives each cue a time that never runs backwards."""
    offset_s = next_s = 0.0
    last: Row = {"time_s": 0.0, "captured_at": None}
    for span, text in cues:
        if text.isspace() or not (row := _read_cue(text)):
            continue
        if span:
            if span[0] + offset_s < last["time_s"] - 1e-6:
                # Joined files start their timecodes again. A cue that is merely out of order shifts nothing.
                if span[0] + offset_s >= last["time_s"] - 1 and span[0] > 0:
                    continue
                offset_s = next_s - span[0]
            time_s, length_s = span[0] + offset_s, max(span[1] - span[0], 0)
        else:
            clocks = row["captured_at"], last["captured_at"]
            elapsed_s = (clocks[0] - clocks[1]).total_seconds() if all(clocks) else 0
            time_s = last["time_s"] + elapsed_s if elapsed_s > 0 else next_s
            # The dialects that do not state a cue's length write one a second.
            length_s = int(found[1]) / 1000 if (found := _FRAME_MS.search(text)) else 1.0
        next_s = time_s + length_s
        last = row | {"time_s": round(time_s, 6)}
        yield last


def _read_cue(text: str) -> Row | None:
    """`text` is in lower case. None when it has no clock, position or height."""
    fields = dict(_FIELD.findall(text))
    height = fields.get("rel_alt") or fields.get("barometer") or fields.get("hb")
    if height is None and (found := _HEIGHT.search(text)):
        height = found[1]
    clock, position = _clock(text), _position(text, fields)
    if clock is None and height is None and not position:
        return None
    # The aircraft's own yaw is left out: a gimbal may point anywhere, and no heading is better than a wrong one.
    angles = [fields.get(name) for name in ("gb_pitch", "gb_roll", "gb_yaw")]
    pitch, roll, yaw = map(_number, found.groups() if (found := _GIMBAL.search(text)) else angles)
    yaw, pitch = aim(yaw, pitch, roll)
    return position | {
        "captured_at": clock,
        "rel_alt_m": _number(height),
        "abs_alt_m": _number(fields.get("abs_alt") or fields.get("altitude")),
        "yaw_deg": yaw,
        "pitch_deg": pitch,
        "focal_35mm": _focal_35mm(fields),
    }


def _number(text: str | None) -> float | None:
    return None if text is None else float(text)


def _clock(text: str) -> datetime | None:
    if not (found := _CLOCK.search(text)):
        return None
    year, month, day, hour, minute, second = map(int, found.groups()[:6])
    try:
        return datetime(year, month, day, hour, minute, second, int((found[7] or "").ljust(6, "0")))
    except ValueError:
        return None


def _position(text: str, fields: dict[str, str]) -> Row:
    lat, lon = fields.get("latitude"), fields.get("longitude") or fields.get("longtitude")
    if lat is None and (found := _GPS.search(text)):
        # Longitude comes first when the third number counts satellites, and latitude when it is in metres.
        lat, lon = (found[1], found[2]) if found[3] else (found[2], found[1])
    if lat is None or lon is None or not is_fix(float(lat), float(lon)):
        return {}
    decimals = max(len(lat.partition(".")[2]), len(lon.partition(".")[2]))
    return {"lat": float(lat), "lon": float(lon), "fix_step_m": _METRES_A_DEGREE / 10**decimals}


def _focal_35mm(fields: dict[str, str]) -> float | None:
    written = fields.get("focal_len", "0")
    focal = float(written)
    if "." not in written and focal >= 100:
        # Whole numbers are tenths of a millimetre, beside a digital zoom in ten-thousandths. Decimals are
        # literal and have the zoom in them: a 161 mm lens at 4x writes 643.30.
        focal *= max(float(fields.get("dzoom_ratio", 0)) / 10_000, 1) / 10
    return focal if focal > 0 else None
