"""Gives each recording the telemetry of the SRT beside it. No video is decoded for this."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pyarrow as pa
import pyarrow.compute as pc

from feederscan.errors import BadFileError, StorageError
from feederscan.footage.archive import photo_key
from feederscan.footage.subtitles import parse_subtitles, require_size
from feederscan.footage.track import fixes, thin
from feederscan.jobs.intake import Intake
from feederscan.state.catalogue import Catalogue, File, Recording
from feederscan.storage import Entry, Store

SAME_START = timedelta(seconds=5)


def pair_subtitles(intake: Intake) -> None:
    catalogue, sources = intake.catalogue, intake.listing.sources
    videos = {source.subtitles.key: catalogue.files[source.entry.key] for source in sources if source.subtitles}
    due: list[tuple[Entry, Recording]] = []
    for source in (source for source in sources if source.kind == "telemetry"):
        entry, known, video = source.entry, catalogue.files.get(source.entry.key), videos.get(source.entry.key)
        key = video.content_key if video else _expired_video(catalogue, entry, known)
        if key is None:
            reason = "subtitles of a video that was not scanned" if video else source.skip_reason
            catalogue.files[entry.key] = File(entry.key, entry.version, "skipped", reason or "subtitles with no video")
        elif known is None or (known.version, known.content_key) != (entry.version, key):
            due.append((entry, catalogue.recordings[key]))

    owners = defaultdict(list)
    for recording in catalogue.recordings.values():
        owners[recording.subtitles_key].append(recording)
    with ThreadPoolExecutor(8) as pool:
        parsed = pool.map(lambda pair: _read(intake.listing.archive, pair[0]), due)
        for (entry, recording), result in zip(due, parsed, strict=True):
            file = File(entry.key, entry.version, "scanned", None, recording.content_key)
            if isinstance(result, StorageError):
                file = File(entry.key, "", "failed", str(result))
            elif isinstance(result, BadFileError):
                file.status, file.reason = "failed", str(result)
            elif reason := _mismatch(catalogue, recording, result[1], owners[result[0]]):
                file.status, file.reason = "skipped", reason
            else:
                file.reason = None if len(fixes(result[1])) else "the subtitles hold no position fix"
                recording.subtitles_key = result[0]
                catalogue.put_track(recording, result[1])
            intake.note(file)


def _expired_video(catalogue: Catalogue, subtitles: Entry, known: File | None) -> str | None:
    """The recording of subtitles whose video has left the archive."""
    stem = subtitles.key.rpartition(".")[0]
    files = (known, *(catalogue.files.get(f"{stem}.{extension}") for extension in ("MP4", "mp4", "MOV", "mov")))
    return next((file.content_key for file in files if file and file.content_key), None)


def read_subtitles(archive: Store, entry: Entry) -> tuple[str, pa.Table]:
    """A hash of the file, and its track."""
    require_size(entry.size)
    data = archive.read(entry.key, version=entry.version)
    track = parse_subtitles(data)
    if not len(track):
        raise BadFileError("the subtitles hold no telemetry" if data else "the file is empty")
    return photo_key(data), thin(track)


def _read(archive: Store, entry: Entry) -> tuple[str, pa.Table] | BadFileError | StorageError:
    try:
        return read_subtitles(archive, entry)
    except (BadFileError, StorageError) as error:
        return error
    except Exception as error:  # One file must not end the night, whatever it does to a library.
        return StorageError(f"reading it raised {type(error).__name__}: {error}")


def _mismatch(catalogue: Catalogue, recording: Recording, track: pa.Table, owners: list[Recording]) -> str | None:
    """Cards reuse names. While one overwrites another, a video and the SRT beside it can be of different flights."""
    if any(other.source == recording.source and other is not recording and other.complete for other in owners):
        return "the subtitles of an earlier video of the same name"
    stored = catalogue.track(recording) if recording.subtitles_key else track.slice(0, 0)
    if len(fixes(stored)) and not len(fixes(track)):
        return "the subtitles hold no position fix, and those read before do"
    before, now = _start(stored), _start(track)
    if before and now and abs(before - now) > SAME_START:
        return f"subtitles of another flight: they start at {now:%F %T}, and the video beside them at {before:%F %T}"
    return None


def _start(track: pa.Table) -> datetime | None:
    return pc.min(track["captured_at"]).as_py()
