"""Compares the archive with the catalogue, plans the work on what is new, and takes in the results."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from posixpath import dirname

from feederscan.errors import BadFileError
from feederscan.footage.archive import Source
from feederscan.jobs.cutting import cut_video
from feederscan.jobs.listing import Listing
from feederscan.jobs.probing import Video, probe_all
from feederscan.state.backlog import WAITING
from feederscan.state.catalogue import Catalogue, File, Recording
from feederscan.state.pieces import RETRIED, Finished, Inbox, Piece
from feederscan.state.results import FRAMES, SIGHTINGS
from feederscan.state.tables import concat
from feederscan.storage import Entry

PIECES_AT_ONCE = 500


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
        self.videos: dict[str, Video] = {}  # by source, of those that this run opened
        self.touched: set[str] = set()  # the files whose rows this run wrote
        self.stored: list[Recording] = []  # whose results this run wrote
        self.rescans: set[str] = set()
        # These keep their rows and their old results.
        self.rescans_waiting: set[str] = set()
        self.rescans_failed: dict[str, File] = {}
        self._planned: dict[str, Job] = {}
        recordings = catalogue.recordings.values()
        self._by_fingerprint = {recording.fingerprint: recording for recording in recordings}
        # What an earlier, broken upload of a video gave. Its whole copy has the same name and the same first bytes.
        self._broken = {(one.source, one.opening): one for one in recordings if not one.complete}

    def due(self, rescan: Container[str] = (), named: str | None = None) -> list[Source]:
        """The footage to scan: what is new or could not be read, what is in `rescan` if other settings made its
        results, and the one file that is `named` if it failed.
        """
        due = []
        for source in self.listing.sources:
            entry, known = source.entry, self.catalogue.files.get(source.entry.key)
            if source.kind == "telemetry":
                continue
            if known and not (known.version and known.version == entry.version):
                known = None
            if source.skip_reason:
                row = File(entry.key, entry.version, "failed" if source.unread else "skipped", source.skip_reason)
                # A proxy or a raw photo that outlives the footage that was scanned in its place is no failure.
                if row != known and not (source.unread and known and known.status == "skipped"):
                    self.note(row)
            elif known is None or (entry.key == named and known.status == "failed"):
                due.append(source)
            elif entry.key in rescan and self._outdated(known):
                self.rescans.add(entry.key)
                due.append(source)
        return due

    def plan(self, batches: Iterable[list[Source]]) -> list[Job]:
        """Opens the videos, and returns the jobs that this adds."""
        first = len(self.jobs)
        for batch in batches:
            sources = sorted(batch, key=lambda source: source.entry.key)
            for source in (source for source in sources if source.kind == "photo"):
                again = source.entry.key in self.rescans
                self.jobs.append(Job(source, [Piece(source.entry, self.model_id, self.every_s, rescan=again)]))
            self._plan_videos([source for source in sources if source.kind == "video"])
        self._cut([job for job in self.jobs[first:] if job.video])
        return self.jobs[first:]

    def note(self, file: File) -> None:
        self.catalogue.files[file.source] = file
        self.touched.add(file.source)

    def put_off(self, entry: Entry) -> None:
        """Leave it to the next run."""
        if entry.key in self.rescans:
            self.rescans_waiting.add(entry.key)
        else:
            self.catalogue.files[entry.key] = File(entry.key, "", "skipped", WAITING)

    def outcomes(self) -> list[File]:
        """What became of each file that this run dealt with."""
        files = {key: self.catalogue.files[key] for key in self.touched} | self.rescans_failed
        return [files[key] for key in sorted(files)]

    def _fail(self, entry: Entry, reason: str | None, retry: bool, recording: Recording | None = None) -> None:
        """A bad file is left alone until it changes. One that could not be read is tried again."""
        key = recording.content_key if recording else None
        file = File(entry.key, "" if retry else entry.version, "failed", reason, key)
        if entry.key in self.rescans:
            self.rescans_failed[entry.key] = file
        else:
            self.note(file)

    def _forget_vanished(self) -> None:
        """Expired footage keeps its row, as its findings keep their source.

        So does what expired with it unexamined, and still holds its poles. A file deleted on its own is let go.
        """
        files = self.catalogue.files
        gone = [file for key, file in files.items() if self.listing.lacks(key)]
        expired = {dirname(file.source) for file in gone if self.holds(file)}
        if expired:
            sources = (recording.source for recording in self.catalogue.recordings.values())
            expired -= {dirname(source) for source in sources if not self.listing.lacks(source)}
        for file in (file for file in gone if not self.holds(file)):
            if dirname(file.source) not in expired or not (file.status == "failed" or file.reason == WAITING):
                del files[file.source]
            elif file.reason == WAITING:
                self.note(File(file.source, "", "failed", "it left the archive before it was scanned"))

    def holds(self, file: File) -> Recording | None:
        recording = self.catalogue.recordings.get(file.content_key or "")
        return recording if recording and recording.source == file.source else None

    def _outdated(self, file: File) -> bool:
        recording = self.holds(file)
        return bool(
            recording and (recording.model_id != self.model_id or recording.every_s not in (None, self.every_s))
        )

    def _plan_videos(self, sources: list[Source]) -> None:
        probed = probe_all(self.listing.archive, [source.entry for source in sources])
        for source in sources:
            entry, video = source.entry, probed[source.entry]
            if not isinstance(video, Video):
                self._fail(entry, str(video), not isinstance(video, BadFileError))
                continue
            self.videos[entry.key] = video
            known = self._by_fingerprint.get(video.fingerprint)
            if job := self._planned.get(video.fingerprint):
                job.copies.append(entry)
            elif known and known.complete and entry.key not in self.rescans:
                self._note_copy(entry, known)
            else:
                known = known or self._broken.get((entry.key, video.opening))
                whole = Piece(entry, self.model_id, self.every_s, known.content_key if known else video.fingerprint)
                self.jobs.append(self._planned.setdefault(video.fingerprint, Job(source, [whole], video)))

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

    def take_in(self, inbox: Inbox) -> None:
        """Of each job whose pieces are all finished. The others wait, so no video is reported from a part of it."""
        ready = []
        for job in sorted(self.jobs, key=lambda job: job.source.entry.key):
            if all(piece.id in inbox.pieces for piece in job.pieces):
                ready.append(job)
            else:
                for entry in (job.source.entry, *job.copies):
                    self.put_off(entry)
        for jobs in _in_batches(ready):
            finished = inbox.load(piece.id for job in jobs for piece in job.pieces)
            for job in jobs:
                self._take_in(job, [finished[piece.id] for piece in job.pieces])
        self._forget_vanished()

    def _take_in(self, job: Job, parts: list[Finished]) -> None:
        entry, key = job.source.entry, parts[0].content_key
        known = self.catalogue.recordings.get(key or "")
        fault = next((part for outcome in (*RETRIED, "bad") for part in parts if part.outcome == outcome), None)
        if parts[0].outcome == "skipped":
            return self.note(File(entry.key, entry.version, "skipped", parts[0].reason))
        if known and not (job.video or fault or job.pieces[0].rescan):
            return self._note_copy(entry, known)

        # What was read of a file that then went missing or changed must leave no trace.
        frames = 0 if fault and fault.outcome == "unread" else sum(len(part.frames) for part in parts)
        # A try that failed never replaces results that went further.
        if key and frames and not (fault and known and (known.complete or known.frames > frames)):
            known = self._store(job, key, parts, complete=fault is None)
        for copy in (entry, *job.copies):
            if fault:
                self._fail(copy, fault.reason, fault.outcome in RETRIED, known)
            elif known and frames:
                self._note_copy(copy, known)
            else:
                self._fail(copy, "the video has no frames", False, known)
        return None

    def _store(self, job: Job, key: str, parts: list[Finished], complete: bool) -> Recording:
        frames = concat([part.frames for part in parts], FRAMES)
        recording = Recording(key, job.source.entry.key, self.model_id, None, len(frames), complete, fingerprint=key)
        track = parts[0].track
        if video := job.video:
            recording.every_s, recording.created_at = self.every_s, video.info.created_at
            recording.fingerprint, recording.opening = video.fingerprint, video.opening
            track = track if video.info.track is None else video.info.track
        self.catalogue.put(recording, frames, concat([part.sightings for part in parts], SIGHTINGS))
        if recording.subtitles_key is None:
            self.catalogue.put_track(recording, track)
        self.stored.append(recording)
        return recording


def _in_batches(jobs: list[Job]) -> Iterator[list[Job]]:
    batch, pieces = [], 0
    for job in jobs:
        batch.append(job)
        if (pieces := pieces + len(job.pieces)) >= PIECES_AT_ONCE:
            yield batch
            batch, pieces = [], 0
    yield batch
