"""Footage that is known to exist and is not examined: what a time budget left, what failed, and rescans still owed."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pyarrow as pa

from feederscan.state.manifest import Snapshot

WAITING = "waiting: the time budget ran out before it was scanned"

Cause = Literal["waiting", "unread", "bad", "rescan"]
"""`unread` is tried again, and `bad` is not. A file that awaits a `rescan` still has its old results."""

LOOK = ("lon", "lat", "yaw_deg", "zoom")


@dataclass
class Gap:
    """Times are seconds since 1970, and None where they are unknown."""

    source: str
    cause: Cause
    size: int
    uploaded_s: float | None
    stamp: str = ""  # the versions of the files that the rest was read from; empty until they were read
    began_s: float | None = None  # on the clock of its telemetry
    ended_s: float | None = None
    created_s: float | None = None  # as a video's header has it, which may be on another clock
    content_key: str | None = None  # finished pieces of this video are kept for the run that goes on with it
    packed_looks: bytes = b""

    @property
    def looks(self) -> np.ndarray:
        """(n, 4) as LOOK: where the camera was and which way it faced, NaN for any way, in what was not examined."""
        return np.frombuffer(self.packed_looks, "<f8").reshape(-1, len(LOOK))


_GAPS = pa.schema(
    [
        *((name, pa.string()) for name in ("source", "cause", "stamp", "content_key")),
        ("size", pa.int64()),
        *((name, pa.float64()) for name in ("uploaded_s", "began_s", "ended_s", "created_s")),
        ("packed_looks", pa.large_binary()),
    ]
)


def read_gaps(snapshot: Snapshot) -> dict[str, Gap]:
    return {row["source"]: Gap(**row) for row in snapshot.read("gaps", _GAPS).to_pylist()}


def write_gaps(snapshot: Snapshot, gaps: dict[str, Gap]) -> None:
    if gaps or "gaps" in snapshot.keys:
        snapshot.write("gaps", pa.Table.from_pylist([vars(gaps[source]) for source in sorted(gaps)], _GAPS))
