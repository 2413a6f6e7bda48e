"""When and where a file was filmed, from its EXIF or its subtitles, for footage that has not been examined."""

from collections.abc import Container

import numpy as np
import pyarrow as pa

from feederscan.errors import BadFileError
from feederscan.footage.archive import Source
from feederscan.footage.exif import read_photo_info
from feederscan.grid.cameras import USUAL_FOCAL_35MM, numbers
from feederscan.grid.geodesy import METRES_PER_DEGREE, places
from feederscan.jobs.pairing import read_subtitles
from feederscan.state.backlog import Gap
from feederscan.storage import Store

HEAD_BYTES = (2**17, 2**21, 2**27)
"""Most photos' metadata is in the first; DJI's can run to a megabyte, and a TIFF's can come last."""
STEP_M, STEP_DEG = 5.0, 30.0
STEEP_DEG = -60.0


def track_of(archive: Store, source: Source, others_subtitles: Container[str | None]) -> pa.Table | None:
    """pose.TRACK, or None if the file has none. Raises StorageError when that is not known."""
    if source.kind == "photo":
        entry = source.entry
        for size in HEAD_BYTES[: 1 if source.unread else None]:
            try:
                return read_photo_info(archive.read(entry.key, 0, min(size, entry.size), entry.version)).track
            except BadFileError:
                if size >= entry.size:
                    break
        return None
    if source.subtitles is None:
        return None
    try:
        key, track = read_subtitles(archive, source.subtitles)
    except BadFileError:
        return None
    return None if key in others_subtitles else track


def locate(gap: Gap, track: pa.Table) -> None:
    clock_s = track["captured_at"].drop_null().cast(pa.int64()).to_numpy() / 1000
    if len(clock_s):
        gap.began_s, gap.ended_s = float(clock_s.min()), float(clock_s.max())
    gap.packed_looks = _looks(track).astype("<f8").tobytes()


def _looks(track: pa.Table) -> np.ndarray:
    """backlog.LOOK, once for each few metres and each turn. A range-finder's target stands in for the camera."""
    target = places(track, "target_")
    aimed = np.isfinite(target[:, 0])
    at = np.where(aimed[:, None], target, places(track))
    yaw_deg = np.where(aimed | (numbers(track, "pitch_deg") < STEEP_DEG), np.nan, numbers(track, "yaw_deg"))
    zoom = np.where(aimed, 0.5, np.fmax(numbers(track, "focal_35mm") / USUAL_FOCAL_35MM, 1))
    looks = np.column_stack([at, yaw_deg, zoom])[np.isfinite(at[:, 0])]
    steps = np.array([STEP_M / METRES_PER_DEGREE, STEP_M / METRES_PER_DEGREE, STEP_DEG, 0.5])
    return looks[np.unique(np.nan_to_num(looks / steps, nan=1e9).round(), axis=0, return_index=True)[1]]
