"""OUT as it is now, held in memory. Each request checks for a new scan and for new reviews, from any replica."""

import threading
from dataclasses import dataclass, replace
from difflib import get_close_matches

import pyarrow as pa
from fastapi import HTTPException

from feederscan.grid.network import SPANS
from feederscan.models.description import DEFECTS, STRUCTURE
from feederscan.reports.filenames import feeder_stems
from feederscan.reports.overlay import Reviewed
from feederscan.state.manifest import KEY, Manifest, Snapshot
from feederscan.state.reviews import Journal, latest_review
from feederscan.storage import Entry, Store


@dataclass(frozen=True)
class Current:
    """One scan, whole, and the reviews so far. `manifest` is None before the first scan."""

    manifest: Manifest | None
    reviewed: Reviewed
    journal: Journal
    spans: pa.Table
    feeder_ids: dict[str | None, str]

    @property
    def defect_names(self) -> list[str]:
        """Those that are built in, that the models look for, or that a reviewer has used."""
        in_use = sorted(self.reviewed.defects["defect"].unique().to_pylist())
        return list(
            dict.fromkeys([*DEFECTS, STRUCTURE, *(self.manifest.checked_for if self.manifest else ()), *in_use])
        )

    def refuse_slips(self, *names: str | None) -> None:
        """A new name is a user's own class. One that is nearly a known name would hide findings under a slip."""
        for name in filter(None, names):
            if name not in (known := self.defect_names) and (meant := get_close_matches(name, known, 1, 0.85)):
                raise HTTPException(422, f"There is no defect called {name}; did you mean {meant[0]}?")


class Desk:
    def __init__(self, out: Store) -> None:
        self.out = out
        self._lock = threading.Lock()
        self._loaded: tuple[Entry | None, Current] | None = None

    def current(self) -> Current:
        seen = self.out.stat(KEY), latest_review(self.out)
        with self._lock:
            if self._loaded is None or seen != (self._loaded[0], self._loaded[1].journal.latest):
                self._loaded = self._caught_up()
            return self._loaded[1]

    def _caught_up(self) -> tuple[Entry | None, Current]:
        entry = self.out.stat(KEY)
        if self._loaded and self._loaded[0] == entry:
            now = self._loaded[1]
            return entry, replace(now, reviewed=now.reviewed.after(now.journal, now.journal.refresh()))
        snapshot = Snapshot(self.out)
        journal = Journal(snapshot)
        reviewed = Reviewed.read(snapshot, journal)
        ids = feeder_stems(summary.feeder for summary in reviewed.scanned_feeders)
        return entry, Current(snapshot.manifest, reviewed, journal, snapshot.read("spans", SPANS), ids)
