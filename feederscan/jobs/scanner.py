"""Scans chunks of pieces. It keeps the full-size frames to itself, and stores its own results."""

import faulthandler
import sys
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any

from feederscan.errors import BadFileError, StorageError
from feederscan.footage.archive import THERMAL, photo_key
from feederscan.footage.decoding import PROCESSOR, Decoders
from feederscan.footage.exif import read_photo_info
from feederscan.footage.frame import Frame
from feederscan.footage.photo import open_photo
from feederscan.footage.ranges import work_ahead
from feederscan.footage.video import sample_video
from feederscan.models.inspector import Inspector
from feederscan.state.pictures import Pack
from feederscan.state.pieces import Piece, save_pieces
from feederscan.state.records import frame_rows
from feederscan.storage import Store

TRIES = "_state/tries"
MAX_CRASHES = 2
STUCK_AFTER_S = 600
MAX_PHOTO_BYTES = 2**30
WORKERS_PER_GPU = 4  # one worker cannot decode fast enough to fill a GPU
CHUNKS_AT_ONCE_ON_GPU = 4  # in each worker, whose models then see batches

Fetched = bytes | Iterator[tuple[float, Frame]]
"""A photo's file, or a video's frames, whose packets are on their way."""


@dataclass(frozen=True)
class Scanner:
    archive: Store
    out: Store
    inspector: Inspector
    known_photos: Collection[str]
    wary: bool = False
    """Set in a worker that replaces a dead one. It notes each piece first, so that a deadly one is found and failed."""
    decoders: Decoders = PROCESSOR

    def __call__(self, chunk: list[Piece]) -> int:
        """Store the chunk's results, and return the number of frames examined."""
        pack = Pack()
        # The next piece is fetched while this one is decoded. A wary worker does one thing at a time.
        fetched = repeat(None) if self.wary else work_ahead(self._fetch, chunk, 1)
        rows = [self._scan(piece, pack, early) for piece, early in zip(chunk, fetched, strict=False)]
        if self.decoders is not PROCESSOR:  # Only the processor may call a video bad.
            rows = [self._again(piece, row, pack) for piece, row in zip(chunk, rows, strict=True)]
        pack.save(self.out)
        save_pieces(self.out, rows)
        return sum(len(row["frames"]) for row in rows)

    def together(self, chunks: list[list[Piece]]) -> int:
        """Scan the chunks in a thread each, so that a GPU has frames of several files at once."""
        if self.wary or len(chunks) == 1:
            return sum(map(self, chunks))
        frames = 0
        try:
            with ThreadPoolExecutor(len(chunks)) as pool:
                for done in as_completed([pool.submit(self, chunk) for chunk in chunks]):
                    _watch()  # The threads share one watch, and this one has just stopped it.
                    frames += done.result()
        finally:
            faulthandler.cancel_dump_traceback_later()
        return frames

    def _again(self, piece: Piece, row: dict[str, Any], pack: Pack) -> dict[str, Any]:
        failed = piece.content_key is not None and row["outcome"] != "done"
        return replace(self, decoders=PROCESSOR)._scan(piece, pack) if failed else row

    def _scan(self, piece: Piece, pack: Pack, early: Future[Fetched] | None = None) -> dict[str, Any]:
        row: dict[str, Any] = {"id": piece.id, "outcome": "done", "content_key": piece.content_key}
        row |= {"frames": [], "sightings": [], "track": []}
        if self.wary:
            crashes = len(list(self.out.list(f"{TRIES}/{piece.id}")))
            if crashes >= MAX_CRASHES:
                return row | {"outcome": "bad", "reason": "it crashes or hangs the decoder"}
            self.out.write(f"{TRIES}/{piece.id}/{crashes}", b"")
        try:
            _watch()
            for time_s, frame in self._frames(piece, early.result() if early else self._fetch(piece), row):
                [inspection] = self.inspector([frame])
                seen, sightings = frame_rows(frame, inspection, row["content_key"], time_s, piece.model_id, pack)
                row["frames"].append(seen)
                row["sightings"] += sightings
                _watch()
        except BadFileError as error:
            row |= {"outcome": "bad", "reason": str(error)}
        except StorageError as error:
            row |= {"outcome": "unread", "reason": str(error)}
        except Exception as error:  # One file must not end the night, whatever it does to a library.
            row |= {"outcome": "raised", "reason": f"scanning it raised {type(error).__name__}: {error}"}
        finally:
            faulthandler.cancel_dump_traceback_later()
        if self.wary:
            self.out.delete(f"{TRIES}/{piece.id}/{crashes}")
        return row

    def _fetch(self, piece: Piece) -> Fetched:
        if piece.content_key is not None:
            return sample_video(self.archive, piece.entry, piece.every_s, piece.start_s, piece.end_s, self.decoders)
        if piece.entry.size > MAX_PHOTO_BYTES:
            raise BadFileError(f"the picture is over the limit of {MAX_PHOTO_BYTES >> 20} MB")
        return self.archive.read(piece.entry.key, version=piece.entry.version)

    def _frames(self, piece: Piece, data: Fetched, row: dict[str, Any]) -> Iterator[tuple[float | None, Frame]]:
        """A photo also gives its content key and its telemetry, or the reason to skip it, to `row`."""
        if not isinstance(data, bytes):
            yield from data
            return
        info = read_photo_info(data)
        if info.thermal:
            row |= {"outcome": "skipped", "reason": THERMAL}
            return
        row["content_key"] = photo_key(data)
        if piece.rescan or row["content_key"] not in self.known_photos:
            row["track"] = info.track.to_pylist()
            yield None, open_photo(data)


def _watch() -> None:
    """End this process if the next frame never comes. Python cannot interrupt a decoder that is stuck."""
    faulthandler.dump_traceback_later(STUCK_AFTER_S, exit=True, file=sys.__stderr__ or 2)
