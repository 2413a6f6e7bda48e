"""A scanned frame again: its pixels, from the archive or from OUT, and its sightings."""

import posixpath
from collections import defaultdict
from collections.abc import Collection
from typing import Any

import cv2

from feederscan.errors import BadFileError, MissingError, StorageError
from feederscan.footage.archive import content_key, photo_key
from feederscan.footage.frame import Frame
from feederscan.footage.photo import open_header, open_photo, photo_turn
from feederscan.footage.upright import Turn
from feederscan.footage.video import sample_video
from feederscan.reports.exports.picking import Candidate, safe_name
from feederscan.state.catalogue import Catalogue, Recording
from feederscan.state.pictures import Picture
from feederscan.state.tables import among
from feederscan.storage import Store


def stored_picture(out: Store, picture: str | None) -> tuple[Frame, bytes] | None:
    try:
        data = Picture.parse(picture).read(out) if picture else None
    except MissingError:
        return None
    return (open_photo(data), data) if data else None


def original_frame(archive: Store, recording: Recording, time_s: float | None) -> tuple[Frame, bytes | None] | None:
    """The full-size frame, and its file if that is an upright JPEG. None once it has expired or been replaced."""
    try:
        if not (entry := archive.stat(recording.source)):
            return None
        if time_s is None or recording.every_s is None:
            data = archive.read(entry.key)
            if photo_key(data) != recording.fingerprint:
                return None
            header = open_header(data)
            return open_photo(data), data if header.format == "JPEG" and photo_turn(header) == Turn() else None
        if content_key(archive, entry, "video") != recording.fingerprint:
            return None
        for _, frame in sample_video(archive, entry, recording.every_s, time_s - 1e-4, time_s + 1e-4):
            return frame, None
    except (StorageError, BadFileError):  # as when it has moved to a cold storage class
        pass
    return None


def as_jpeg(frame: Frame) -> bytes:
    pixels = cv2.cvtColor(frame.region((0, 0, frame.width, frame.height)), cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 95])[1].tobytes()


def file_name(candidate: Candidate, recording: Recording) -> str:
    source = posixpath.splitext(posixpath.basename(recording.source))[0]
    moment = "" if candidate.time_s is None else f"-{round(candidate.time_s * 1000)}ms"
    return f"{candidate.group}--{safe_name(source)}-{candidate.content_key[:8]}{moment}.jpg"


def sightings_in(catalogue: Catalogue, taken: Collection[Candidate]) -> dict[str, list[dict[str, Any]]]:
    """Rows of results.SIGHTINGS, by frame id."""
    wanted, rows = [candidate.frame_id for candidate in taken], defaultdict(list)
    for number in {catalogue.recordings[candidate.content_key].shard for candidate in taken}:
        sightings = catalogue.shard(number).sightings
        for row in sightings.filter(among(sightings["frame_id"], wanted)).to_pylist():
            rows[row["frame_id"]].append(row)
    return rows
