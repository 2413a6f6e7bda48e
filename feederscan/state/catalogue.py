"""The archive's files, the recordings behind them, and the results of each recording.

A file is a name in the archive. A recording is content: it keeps its results when its file is copied, moved,
overwritten or expired.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.footage.pose import TRACK
from feederscan.state.manifest import Snapshot
from feederscan.state.results import FRAMES, SIGHTINGS
from feederscan.state.tables import concat

SHARD_RECORDINGS = 1000
SHARD_FRAMES = 100_000
MOST_ROWS_HELD = 500_000
TABLE_AS_ROWS = 50  # what a table of one row costs in memory

Status = Literal["scanned", "skipped", "failed"]


@dataclass
class File:
    source: str
    version: str  # empty when the file is to be looked at again
    status: Status
    reason: str | None = None
    content_key: str | None = None  # of the recording that it holds, copies or gives telemetry for


@dataclass
class Recording:
    content_key: str
    source: str
    model_id: str
    every_s: float | None  # None for a photo
    frames: int
    complete: bool
    fingerprint: str  # the content key of the file as it is now, which differs once a broken copy is made whole
    opening: str | None = None  # a hash of a video's first bytes, which its whole copy shares
    created_at: datetime | None = None
    subtitles_key: str | None = None  # a hash of the SRT that its track came from
    shard: int = -1


_TEXT = pa.string()
_FILES = pa.schema([(name, _TEXT) for name in ("source", "version", "status", "reason", "content_key")])
_RECORDINGS = pa.schema(
    [
        *((name, _TEXT) for name in ("content_key", "source", "model_id", "fingerprint", "opening", "subtitles_key")),
        ("every_s", pa.float64()),
        ("frames", pa.int32()),
        ("complete", pa.bool_()),
        ("created_at", pa.timestamp("ms")),
        ("shard", pa.int32()),
    ]
)
TRACKS = pa.schema([("content_key", _TEXT), *TRACK])


@dataclass(frozen=True)
class Shard:
    """The results of the recordings that belong, for good, to one shard."""

    frames: pa.Table
    sightings: pa.Table
    tracks: pa.Table


def shard_name(table: str, number: int) -> str:
    return f"{table}-{number:05d}"


class Catalogue:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.files = {row["source"]: File(**row) for row in snapshot.read("files", _FILES).to_pylist()}
        rows = snapshot.read("recordings", _RECORDINGS).to_pylist()
        self.recordings = {row["content_key"]: Recording(**row) for row in rows}
        self._open_shard = max((row["shard"] for row in rows), default=0)
        in_open = [row["frames"] for row in rows if row["shard"] == self._open_shard]
        self._filled = Counter(recordings=len(in_open), frames=sum(in_open))
        self._saved = {key: recording.source for key, recording in self.recordings.items()}
        self._changed: set[str] = set()
        self._rows_held = 0
        self._stored = lru_cache(8)(self._read)
        self._results: defaultdict[int, dict[str, tuple[pa.Table, pa.Table]]] = defaultdict(dict)
        self._tracks: defaultdict[int, dict[str, pa.Table]] = defaultdict(dict)

    def put(self, recording: Recording, frames: pa.Table, sightings: pa.Table) -> None:
        """Add a recording, or replace its results."""
        if known := self.recordings.get(recording.content_key):
            recording.shard, recording.subtitles_key = known.shard, known.subtitles_key
        else:
            if self._filled["recordings"] >= SHARD_RECORDINGS or self._filled["frames"] >= SHARD_FRAMES:
                self._open_shard += 1
                self._filled.clear()
            self._filled.update(recordings=1, frames=recording.frames)
            recording.shard = self._open_shard
        self.recordings[recording.content_key] = recording
        self._results[recording.shard][recording.content_key] = (frames, sightings)
        self._hold(frames, sightings)

    def put_track(self, recording: Recording, track: pa.Table) -> None:
        keyed = track.add_column(0, "content_key", pa.repeat(pa.scalar(recording.content_key), len(track)))
        self._tracks[recording.shard][recording.content_key] = keyed
        self._hold(keyed)

    def track(self, recording: Recording) -> pa.Table:
        return self.tracks([recording]).select(TRACK.names)

    def tracks(self, recordings: Collection[Recording]) -> pa.Table:
        """TRACKS of many recordings. Their shards' other tables are not read."""
        found = []
        for number in {recording.shard for recording in recordings}:
            keys = {recording.content_key for recording in recordings if recording.shard == number}
            new = self._tracks.get(number, {})
            stored = self._stored("tracks", number)
            found.append(stored.filter(pc.field("content_key").isin(pa.array(keys - new.keys(), _TEXT))))
            found += [new[key] for key in keys & new.keys()]
        return concat(found, TRACKS)

    def frame_times_s(self, recording: Recording) -> np.ndarray:
        new = self._results.get(recording.shard, {}).get(recording.content_key)
        frames = new[0] if new else self._stored("frames", recording.shard)
        return frames.filter(pc.field("content_key") == recording.content_key)["time_s"].to_numpy()

    @property
    def shard_count(self) -> int:
        return self._open_shard + 1

    def shard(self, number: int, sightings: pa.Schema = SIGHTINGS) -> Shard:
        """As last saved. `sightings` may leave out columns that are not needed."""
        seen = self._snapshot.read(shard_name("sightings", number), sightings)
        return Shard(self._read("frames", number), seen, self._read("tracks", number))

    def save(self) -> set[str]:
        """Write what changed into the snapshot. Returns the recordings with new results, telemetry or a new name."""
        self._write_shards()
        sources = {key: recording.source for key, recording in self.recordings.items()}
        changed = self._changed | {key for key, source in sources.items() if self._saved.get(key) != source}
        self._saved, self._changed = sources, set()
        self._snapshot.write("files", pa.Table.from_pylist([vars(self.files[k]) for k in sorted(self.files)], _FILES))
        self._snapshot.write("recordings", pa.Table.from_pylist(list(map(vars, self.recordings.values())), _RECORDINGS))
        return changed

    def _hold(self, *tables: pa.Table) -> None:
        """A first scan of years of footage does not fit in memory. Nobody sees these writes before the commit."""
        self._rows_held += sum(len(table) + TABLE_AS_ROWS for table in tables)
        if self._rows_held > MOST_ROWS_HELD:
            self._write_shards()

    def _write_shards(self) -> None:
        changed = {key for puts in (*self._results.values(), *self._tracks.values()) for key in puts}
        for number in sorted({self.recordings[key].shard for key in changed}):
            for name, table in vars(self._merged(number)).items():
                self._snapshot.write(shard_name(name, number), table)
        self._changed |= changed
        self._rows_held = 0
        self._stored.cache_clear()
        self._results.clear()
        self._tracks.clear()

    def _read(self, name: str, number: int) -> pa.Table:
        return self._snapshot.read(shard_name(name, number), {"frames": FRAMES, "tracks": TRACKS}[name])

    def _merged(self, number: int) -> Shard:
        old, results, tracks = self.shard(number), self._results[number], self._tracks[number]
        frames = old.frames.filter(~pc.field("content_key").isin(pa.array(results, _TEXT)))
        sightings = old.sightings.filter(pc.is_in(old.sightings["frame_id"], frames["frame_id"]))
        other_tracks = old.tracks.filter(~pc.field("content_key").isin(pa.array(tracks, _TEXT)))
        return Shard(
            concat([frames, *(new for new, _ in results.values())], FRAMES).combine_chunks(),
            concat([sightings, *(new for _, new in results.values())], SIGHTINGS).combine_chunks(),
            concat([other_tracks, *tracks.values()], TRACKS).combine_chunks(),
        )
