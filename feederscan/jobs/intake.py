"""Compares the archive with the catalogue, plans the work on what is new, and takes in the results."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from feederscan.errors import BadFileError, StorageError
from feederscan.footage.archive import Source, content_key, photo_key
from feederscan.footage.track import thin
from feederscan.footage.video import VideoInfo, probe_video
from feederscan.jobs.cutting import cut_video
from feederscan.jobs.listing import Listing
from feederscan.state.catalogue import Catalogue, File, Recording
from feederscan.state.pieces import Finished, Piece
from feederscan.state.results import FRAMES, SIGHTINGS
from feederscan.state.tables import concat
from feederscan.storage import Entry

OPENING_BYTES = 8192


@dataclass
class Video:
    """What the two ends and the index of a video say."""

    fingerprint: str
    opening: str
    info: VideoInfo


@dataclass
class Job:
    """A file to scan."""

    source: Source
    pieces: list[Piece]
    video: Video | None = None
    copies: list[Entry] = field(default_factory=list)

    def samples(self, piece: Piece) -> float:
        """About how many frames one of its pieces gives."""
        end_s = min(piece.end_s, self.video.info.duration_s) if self.video else 0
        return max((end_s - piece.start_s) / piece.every_s, 1)


class Intake:
    def __init__(self, catalogue: Catalogue, listing: Listing, model_id: str, every_s: float) -> None:
        self.catalogue, self.listing, self.model_id, self.every_s = catalogue, listing, model_id, every_s
        self.jobs: list[Job] = []
        self.touched: set[str] = set()  # the files whose rows this run wrote
        self._by_fingerprint = {recording.fingerprint: recording for recording in catalogue.recordings.values()}

    def plan(self, rescan: str | None = None) -> None:
        """Fills `jobs`. `rescan` is a glob of sources to scan again, where the models or the sampling have changed."""
        self._forget_vanished()
        videos = []
        for source in self.listing.sources:
            entry, known = source.entry, self.catalogue.files.get(source.entry.key)
            unchanged = known is not None and known.version == entry.version
            again = bool(rescan and known and unchanged and fnmatchcase(entry.key, rescan) and self._outdated(known))
            if source.kind == "telemetry":
                continue
            if source.skip_reason:
                row = File(entry.key, entry.version, "failed" if source.unread else "skipped", source.skip_reason)
                if row != known:
                    self.note(row)
            elif source.kind == "video" and (again or not unchanged):
                videos.append((source, again))
            elif again or not unchanged:
                self.jobs.append(Job(source, [Piece(entry, self.model_id, self.every_s, rescan=again)]))
        self._plan_videos(videos)

    def note(self, file: File) -> None:
        self.catalogue.files[file.source] = file
        self.touched.add(file.source)

    def note_failure(self, entry: Entry, error: BadFileError | StorageError) -> None:
        """A bad file is left alone until it changes. One that could not be read is tried again."""
        self.note(File(entry.key, entry.version if isinstance(error, BadFileError) else "", "failed", str(error)))

    def _forget_vanished(self) -> None:
        """Expired footage keeps its row, as its findings keep their source."""
        for key, file in list(self.catalogue.files.items()):
            if self.listing.lacks(key) and not self._holds(file):
                del self.catalogue.files[key]

    def _holds(self, file: File) -> Recording | None:
        recording = self.catalogue.recordings.get(file.content_key or "")
        return recording if recording and recording.source == file.source else None

    def _outdated(self, file: File) -> bool:
        recording = self._holds(file)
        return bool(
            recording and (recording.model_id != self.model_id or recording.every_s not in (None, self.every_s))
        )

    def _plan_videos(self, videos: list[tuple[Source, bool]]) -> None:
        with ThreadPoolExecutor(16) as pool:
            probes = list(pool.map(self._probe, (source.entry for source, _ in videos)))
        planned: dict[str, Job] = {}
        for (source, again), video in zip(videos, probes, strict=True):
            if not isinstance(video, Video):
                self.note_failure(source.entry, video)
            elif job := planned.get(video.fingerprint):
                job.copies.append(source.entry)
            elif (known := self._by_fingerprint.get(video.fingerprint)) and known.complete and not again:
                self._note_copy(source.entry, known)
            else:
                known = known or self._broken_copy(source.entry, video)
                key = known.content_key if known else video.fingerprint
                planned[video.fingerprint] = Job(source, [Piece(source.entry, self.model_id, self.every_s, key)], video)
        self._cut(list(planned.values()))
        self.jobs += planned.values()

    def _probe(self, entry: Entry) -> Video | BadFileError | StorageError:
        archive = self.listing.archive
        try:
            info = probe_video(archive, entry)
            opening = photo_key(archive.read(entry.key, 0, min(OPENING_BYTES, entry.size), entry.version))
            return Video(content_key(archive, entry, "video"), opening, info)
        except (BadFileError, StorageError) as error:
            return error
        except Exception as error:  # One file must not end the night, whatever it does to a library.
            return StorageError(f"opening it raised {type(error).__name__}: {error}")

    def _broken_copy(self, entry: Entry, video: Video) -> Recording | None:
        """The part of this same video that an earlier, broken upload gave."""
        file = self.catalogue.files.get(entry.key)
        recording = self._holds(file) if file else None
        return recording if recording and not recording.complete and recording.opening == video.opening else None

    def _cut(self, videos: list[Job]) -> None:
        """Each comes as one piece."""
        samples_after = 0.0
        for job in reversed(videos):
            assert job.video
            [whole], info = job.pieces, job.video.info
            spans = cut_video(info.duration_s, self.every_s, info.keyframe_s, samples_after)
            job.pieces = [replace(whole, start_s=start_s, end_s=end_s) for start_s, end_s in spans]
            samples_after += job.samples(whole)

    def _note_copy(self, entry: Entry, recording: Recording) -> None:
        """Known content under some name: the same file touched, a copy of it, or the file moved."""
        if self.listing.lacks(recording.source):
            old = self.catalogue.files.get(recording.source)
            if old and old.content_key == recording.content_key:
                del self.catalogue.files[recording.source]
            recording.source = entry.key
        if recording.source == entry.key:
            self.note(File(entry.key, entry.version, "scanned", None, recording.content_key))
        else:
            reason = f"a duplicate of {recording.source}"
            self.note(File(entry.key, entry.version, "skipped", reason, recording.content_key))

    def take_in(self, finished: Mapping[str, Finished]) -> None:
        for job in self.jobs:
            self._take_in(job, [finished[piece.id] for piece in job.pieces])

    def _take_in(self, job: Job, parts: list[Finished]) -> None:
        entry, key = job.source.entry, parts[0].content_key
        known = self.catalogue.recordings.get(key or "")
        fault = next((part for outcome in ("unread", "bad") for part in parts if part.outcome == outcome), None)
        if parts[0].outcome == "skipped":
            return self.note(File(entry.key, entry.version, "skipped", parts[0].reason))
        if known and not (job.video or fault or job.pieces[0].rescan):
            return self._note_copy(entry, known)

        frames = sum(len(part.frames) for part in parts)
        # A try that failed never replaces results that went further.
        if key and frames and not (fault and known and (known.complete or known.frames > frames)):
            known = self._store(job, key, parts, complete=fault is None)
        if fault or not frames:
            version = "" if fault and fault.outcome == "unread" else entry.version
            reason = fault.reason if fault else "the video has no frames"
            for failed in (entry, *job.copies):
                version = version and failed.version
                self.note(File(failed.key, version, "failed", reason, known.content_key if known else None))
        elif known:
            for copy in (entry, *job.copies):
                self._note_copy(copy, known)
        return None

    def _store(self, job: Job, key: str, parts: list[Finished], complete: bool) -> Recording:
        frames = concat([part.frames for part in parts], FRAMES)
        recording = Recording(key, job.source.entry.key, self.model_id, None, len(frames), complete, fingerprint=key)
        track = parts[0].track
        if video := job.video:
            recording.every_s, recording.created_at = self.every_s, video.info.created_at
            recording.fingerprint, recording.opening = video.fingerprint, video.opening
            track = track if video.info.track is None else thin(video.info.track)
        self.catalogue.put(recording, frames, concat([part.sightings for part in parts], SIGHTINGS))
        if recording.subtitles_key is None:
            self.catalogue.put_track(recording, track)
        return recording
