"""A piece is a photo, or a time range of a video. Workers store finished pieces, and a later commit takes them in."""

import hashlib
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from typing import Any, Literal

import pyarrow as pa

from feederscan.footage.pose import TRACK
from feederscan.state.results import FRAMES, SIGHTINGS
from feederscan.state.tables import read_parquet, to_parquet
from feederscan.storage import Entry, Store

FOLDER = "_state/pieces"

Outcome = Literal["done", "skipped", "bad", "unread"]
"""`bad` is the content's fault; `unread` is the storage's, and is tried again."""

_RESULTS = {"frames": FRAMES, "sightings": SIGHTINGS, "track": TRACK}
_SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("id", "outcome", "reason", "content_key")),
        *((name, pa.list_(pa.struct(schema))) for name, schema in _RESULTS.items()),
    ]
)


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


class Inbox:
    """The finished pieces that no manifest has taken in yet, by id."""

    def __init__(self, out: Store) -> None:
        self._out = out
        self._keys: set[str] = set()
        self.pieces: dict[str, Finished] = {}
        self.refresh()
        self.pieces = {key: piece for key, piece in self.pieces.items() if piece.outcome != "unread"}

    def refresh(self) -> None:
        keys = sorted({entry.key for entry in self._out.list(FOLDER) if entry.key.endswith(".parquet")} - self._keys)
        self._keys.update(keys)
        with ThreadPoolExecutor(16) as pool:
            for table in pool.map(lambda key: read_parquet(self._out, key, _SCHEMA), keys):
                for index, row in enumerate(table.drop_columns(list(_RESULTS)).to_pylist()):
                    results = {
                        name: pa.Table.from_arrays(table[name][index].values.flatten(), schema=schema)
                        for name, schema in _RESULTS.items()
                    }
                    piece_id = row.pop("id")
                    if row["outcome"] != "unread" or piece_id not in self.pieces:
                        self.pieces[piece_id] = Finished(**row, **results)

    def clear(self) -> None:
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(self._out.delete, self._keys))
