"""A piece is a photo, or a time range of a video. Workers store finished pieces, and a later commit takes them in."""

import hashlib
import uuid
from collections.abc import Container, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from typing import Any, Literal

import pyarrow as pa

from feederscan.errors import BadFileError
from feederscan.footage.pose import TRACK
from feederscan.state.results import FRAMES, SIGHTINGS
from feederscan.state.tables import read_parquet, to_parquet
from feederscan.storage import Entry, Store

FOLDER = "_state/pieces"

Outcome = Literal["done", "skipped", "bad", "unread", "raised"]
"""`bad` is the content's fault. `unread` is the storage's and `raised` a library's, and those are tried again."""
RETRIED = ("unread", "raised")

_RESULTS = {"frames": FRAMES, "sightings": SIGHTINGS, "track": TRACK}
_LABELS = pa.schema([(name, pa.string()) for name in ("id", "outcome", "reason", "content_key")])
_SCHEMA = pa.schema([*_LABELS, *((name, pa.list_(pa.struct(schema))) for name, schema in _RESULTS.items())])


@dataclass(frozen=True)
class Piece:
    entry: Entry
    model_id: str
    every_s: float
    content_key: str | None = None  # None for a photo, which is first read by its worker
    start_s: float = 0.0
    end_s: float = float("inf")
    rescan: bool = False

    @property
    def id(self) -> str:
        return hashlib.sha256(repr([getattr(self, field.name) for field in fields(self)]).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Finished:
    outcome: Outcome
    reason: str | None
    content_key: str | None
    frames: pa.Table
    sightings: pa.Table
    track: pa.Table


def save_pieces(out: Store, rows: list[dict[str, Any]]) -> None:
    """Each row has a piece's `id` and the fields of Finished, its tables as lists of rows."""
    out.write(f"{FOLDER}/{uuid.uuid4().hex}.parquet", to_parquet(pa.Table.from_pylist(rows, _SCHEMA)))


@dataclass(frozen=True, slots=True)
class Stored:
    """Where a finished piece lies."""

    key: str
    row: int
    outcome: Outcome
    content_key: str | None


class Inbox:
    """The finished pieces that no manifest has taken in yet, by id. Their tables stay in OUT until they are loaded."""

    def __init__(self, out: Store) -> None:
        self._out = out
        self._keys: set[str] = set()
        self.pieces: dict[str, Stored] = {}
        self.refresh()
        self.pieces = {key: piece for key, piece in self.pieces.items() if piece.outcome not in RETRIED}

    def refresh(self) -> None:
        keys = sorted({entry.key for entry in self._out.list(FOLDER) if entry.key.endswith(".parquet")} - self._keys)
        self._keys.update(keys)
        with ThreadPoolExecutor(16) as pool:
            for key, labels in zip(keys, pool.map(self._labels, keys), strict=True):
                for row, label in enumerate(labels):
                    if label["outcome"] not in RETRIED or label["id"] not in self.pieces:
                        self.pieces[label["id"]] = Stored(key, row, label["outcome"], label["content_key"])

    def load(self, ids: Iterable[str]) -> dict[str, Finished]:
        stored = {piece_id: self.pieces[piece_id] for piece_id in ids}
        keys = list({piece.key for piece in stored.values()})
        with ThreadPoolExecutor(16) as pool:
            tables = dict(zip(keys, pool.map(lambda key: read_parquet(self._out, key, _SCHEMA), keys), strict=True))
        return {piece_id: _finished(tables[piece.key], piece.row) for piece_id, piece in stored.items()}

    def clear(self, unfinished: Container[str | None] = ()) -> None:
        """Keeps the pieces of the `unfinished` videos, by content key."""
        useful = (piece for piece in self.pieces.values() if piece.outcome not in RETRIED)
        kept = {piece.key for piece in useful if piece.content_key in unfinished}
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(self._out.delete, self._keys - kept))

    def _labels(self, key: str) -> list[dict[str, Any]]:
        try:
            return read_parquet(self._out, key, _LABELS).to_pylist()
        except BadFileError:  # Its pieces are simply scanned again.
            return []


def _finished(table: pa.Table, row: int) -> Finished:
    results = {
        name: pa.Table.from_arrays(table[name][row].values.flatten(), schema=schema)
        for name, schema in _RESULTS.items()
    }
    return Finished(**{name: table[name][row].as_py() for name in _LABELS.names[1:]}, **results)
