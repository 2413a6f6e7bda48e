"""What a file's headers say, as plain values for `check`. Nothing is decoded."""

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from feederscan.errors import BadFileError
from feederscan.footage.archive import THERMAL
from feederscan.footage.exif import PhotoInfo, read_photo_info
from feederscan.footage.photo import END_MARKS, require_end
from feederscan.footage.subtitles import parse_subtitles, require_size
from feederscan.footage.track import fixes
from feederscan.footage.video import probe_video
from feederscan.storage import Entry, Store

Facts = dict[str, Any]
"""Ready for JSON, apart from `track`, which is a pose.TRACK."""

_HEAD_BYTES = 2**17
_TAIL_BYTES = 2**12


def survey_subtitles(store: Store, entry: Entry) -> Facts:
    require_size(entry.size)
    track = parse_subtitles(store.read(entry.key, version=entry.version))
    if not len(track):
        raise BadFileError("the file holds no drone telemetry" if entry.size else "the file is empty")
    return _track_facts(track, "the subtitles have no position fix")


def survey_video(store: Store, entry: Entry) -> Facts:
    info = probe_video(store, entry)
    facts = {"width": info.width, "height": info.height, "duration_s": round(info.duration_s, 3), "codec": info.codec}
    facts |= _track_facts(info.track, info.no_position_reason)
    if facts["captured_at"] is None and info.created_at:
        facts["captured_at"] = info.created_at.isoformat(timespec="seconds")
    return facts | ({"error": info.damage} if info.damage else {})


def survey_photo(store: Store, entry: Entry) -> Facts:
    info = _photo_info(store, entry)
    facts = {"width": info.width, "height": info.height, "camera": info.camera}
    return facts | _track_facts(info.track, "the photo has no GPS fix") | ({"skipped": THERMAL} if info.thermal else {})


def _photo_info(store: Store, entry: Entry) -> PhotoInfo:
    """From the two ends of the file when they show that it is whole, and otherwise from all of it."""
    if entry.size > _HEAD_BYTES + _TAIL_BYTES:
        tail = store.read(entry.key, entry.size - _TAIL_BYTES, entry.size, entry.version)
        if tail.rstrip(b"\0").endswith(tuple(END_MARKS.values())):
            try:
                return read_photo_info(store.read(entry.key, 0, _HEAD_BYTES, entry.version))
            except BadFileError:
                pass  # A long header.
    data = store.read(entry.key, version=entry.version)
    require_end(data)
    return read_photo_info(data)


def _track_facts(track: pa.Table | None, no_position_reason: str | None) -> Facts:
    if track is None:
        return {"captured_at": None, "fixes": 0, "has_heading": False, "no_position_reason": no_position_reason}
    fixed, clocks = fixes(track), pc.drop_null(track["captured_at"])
    facts = {
        "captured_at": clocks[0].as_py().isoformat(timespec="seconds") if len(clocks) else None,
        "fixes": len(fixed),
        "has_heading": track["yaw_deg"].null_count < len(track),
    }
    if not len(fixed):
        return facts | {"no_position_reason": no_position_reason}
    first, last = ({name: fixed[name][row].as_py() for name in ("lat", "lon")} for row in (0, -1))
    return facts | {"first_fix": first, "last_fix": last, "track": fixed}
