"""Keeps the list of footage that is not examined: orders it for a time budget, and carries it to the next run."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC
from functools import cached_property

import numpy as np
import pyarrow as pa

from feederscan.errors import StorageError
from feederscan.footage.archive import Source
from feederscan.grid.cameras import FLIGHT_GAP_S, numbers
from feederscan.jobs.budget import SURVEY_SHARE, Budget, from_both_ends, newest_first
from feederscan.jobs.intake import Intake, Job
from feederscan.jobs.locating import locate, track_of
from feederscan.state.backlog import WAITING, Cause, Gap
from feederscan.state.catalogue import File, Recording
from feederscan.state.pieces import Piece

FILES_AT_ONCE = 256
MISSED_INTERVALS = 1.5
"""A moment of a broken video is unexamined if no examined frame is within this many sampling intervals."""


class Backlog:
    def __init__(self, intake: Intake, gaps: dict[str, Gap]) -> None:
        self._intake, self.gaps = intake, gaps
        self.rescans = {source for source, gap in gaps.items() if gap.cause == "rescan"}

    def rounds(self, due: list[Source], budget: Budget) -> Iterator[dict[Piece, float]]:
        """Pieces to scan, in order, with the samples in each. There is one round unless the backlog is so long
        that reading all of its headers would eat into the budget. What no round reaches is put off.
        """
        if not budget.limited:
            yield _pieces(self._intake.plan([due]))
            return
        left = deque(from_both_ends(self._newest_first(due), lambda source: source.entry.size + 1))
        while True:
            jobs = {job.source: job for job in self._intake.plan(self._surveyed(left, budget))}
            pieces = _pieces([jobs[source] for source in self._newest_first(jobs)])
            yield {piece: pieces[piece] for piece in from_both_ends(list(pieces), pieces.__getitem__)}
            if budget.spent or not left:
                break
        for source in left:
            self._intake.put_off(source.entry)

    def _surveyed(self, left: deque[Source], budget: Budget) -> Iterator[list[Source]]:
        """Batches from `left`, at least one. Each is surveyed once it is planned, when its videos have been opened."""
        share = Budget(SURVEY_SHARE * budget.seconds)
        while left:
            batch = [left.popleft() for _ in range(min(FILES_AT_ONCE, len(left)))]
            yield batch
            self.survey(batch)
            if share.spent or budget.spent:
                return

    def _newest_first(self, sources: Iterable[Source]) -> list[Source]:
        """By capture time where that has been read, and otherwise by the time of the upload."""
        by_key = {source.entry.key: source for source in sources}
        gaps = map(self._gap, by_key.values())
        times_s = {gap.source: gap.ended_s or gap.created_s or gap.uploaded_s or 0 for gap in gaps}
        return [by_key[key] for key in newest_first(times_s, FLIGHT_GAP_S)]

    def survey(self, sources: Iterable[Source]) -> None:
        """Read when and where each was filmed, unless an earlier run did."""
        unknown = [source for source in sources if not self._gap(source).stamp]
        with ThreadPoolExecutor(16) as pool:
            self.gaps.update((gap.source, gap) for gap in pool.map(self._located, unknown))

    def settle(self, asked_for: set[str]) -> None:
        """Bring `gaps` up to date. A rescan that this run `asked_for` and could not read is owed one more try."""
        intake = self._intake
        causes = {key: cause for key, file in intake.catalogue.files.items() if (cause := _cause(file))}
        unread = {key for key, file in intake.rescans_failed.items() if not file.version}
        owed = intake.rescans_waiting | (unread & asked_for)
        causes |= dict.fromkeys(owed | {key for key in self.rescans if not intake.listing.covers(key)}, "rescan")
        self.gaps = {key: self.gaps.get(key) or Gap(key, cause, 0, None) for key, cause in causes.items()}
        for gap in self.gaps.values():
            if intake.listing.lacks(gap.source):  # The part of it that was examined keeps its row.
                gap.cause = "bad"
        listed = self._listed(causes)
        changed = intake.touched | {key for key, source in listed.items() if not self._gap(source).stamp}
        self.survey(source for key, source in listed.items() if causes[key] in ("unread", "bad"))
        kept = {job.source.entry.key: job.pieces[0].content_key for job in intake.jobs}
        for key, source in listed.items():
            gap = self._gap(source)
            self.gaps[key] = replace(gap, cause=causes[key], content_key=kept.get(key, gap.content_key))
            recording = intake.holds(intake.catalogue.files[key])
            if key in changed and recording and not recording.complete:
                self._narrow(self.gaps[key], recording)

    @property
    def unfinished(self) -> set[str | None]:
        """The content keys of the videos that a later run goes on with."""
        return {gap.content_key for gap in self.gaps.values() if gap.cause != "bad"} - {None}

    def _listed(self, keys: Mapping[str, Cause]) -> dict[str, Source]:
        """Their sources. A video in a format that is not read is given the subtitles beside it."""
        sources = self._intake.listing.sources if keys else []
        listed = {source.entry.key: source for source in sources if source.entry.key in keys}
        lone = {_stem(source): source for source in listed.values() if source.unread and source.kind == "video"}
        for source in sources if lone else ():
            if source.kind == "telemetry" and (video := lone.get(_stem(source))):
                listed[video.entry.key] = replace(video, subtitles=source.entry)
        return listed

    def _gap(self, source: Source) -> Gap:
        gap = self.gaps.get(source.entry.key)
        if gap and gap.stamp == _stamp(source):
            return gap
        kept = gap.content_key if gap else None
        return Gap(source.entry.key, "waiting", source.entry.size, source.entry.modified_s, content_key=kept)

    def _located(self, source: Source) -> Gap:
        gap, video = self._gap(source), self._intake.videos.get(source.entry.key)
        if video and video.info.created_at:
            gap.created_s = video.info.created_at.replace(tzinfo=UTC).timestamp()
        others = () if gap.source in self._intake.rescans else self._used_subtitles
        try:
            track = track_of(self._intake.listing.archive, source, others)
        except StorageError:
            return gap
        except Exception:  # A header that a library cannot take says nothing, and must not end the night.
            track = None
        if track is None and video:
            track = video.info.track
        if track is not None:
            locate(gap, track)
        gap.stamp = _stamp(source)
        return gap

    @cached_property
    def _used_subtitles(self) -> set[str | None]:
        """Those of videos that were examined whole. Beside another video, they were left by an earlier card."""
        recordings = self._intake.catalogue.recordings.values()
        return {recording.subtitles_key for recording in recordings if recording.complete}

    def _narrow(self, gap: Gap, recording: Recording) -> None:
        """Of a video that broke off, only the stretches with no examined frame are a gap."""
        catalogue = self._intake.catalogue
        track, examined_s = catalogue.track(recording), np.sort(catalogue.frame_times_s(recording))
        cue_s, edges_s = numbers(track, "time_s"), np.r_[-math.inf, examined_s, math.inf]
        after = np.searchsorted(examined_s, cue_s)
        away_s = np.minimum(cue_s - edges_s[after], edges_s[after + 1] - cue_s)
        locate(gap, track.filter(pa.array(away_s > MISSED_INTERVALS * (recording.every_s or 0))))


def _pieces(jobs: list[Job]) -> dict[Piece, float]:
    return {piece: job.samples(piece) for job in jobs for piece in job.pieces}


def _cause(file: File) -> Cause | None:
    if file.status == "failed":
        return "bad" if file.version else "unread"
    return "waiting" if file.reason == WAITING else None


def _stamp(source: Source) -> str:
    return f"{source.entry.version} {source.subtitles.version if source.subtitles else ''}"


def _stem(source: Source) -> str:
    return source.entry.key.rpartition(".")[0].lower()
