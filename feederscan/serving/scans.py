"""A scan that was asked for over HTTP: its record under OUT, and the run that keeps the record up to date."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from feederscan.errors import FeederscanError, StorageError
from feederscan.jobs.scan import Request, Summary, run_scan
from feederscan.state.manifest import Snapshot
from feederscan.storage import Store, open_store

FOLDER = "_state/scans"
SAVE_EVERY_S = 2.0
MOST_FAILURES_LISTED = 100


class Progress(BaseModel):
    chunks_done: int = 0
    chunks: int | None = Field(
        default=None, description="Null until the archive has been listed, and when nothing is new."
    )
    frames: int = 0


class FailedFile(BaseModel):
    source: str
    reason: str | None


class Scan(BaseModel):
    model_config = ConfigDict(protected_namespaces=())

    id: str
    archive: str
    status: Literal["queued", "running", "done", "failed"] = "queued"
    message: str = Field(default="", description="The scan's latest line.")
    error: str | None = None
    progress: Progress = Progress()
    model_id: str
    started_at: datetime
    ended_at: datetime | None = None
    files: dict[str, int] | None = Field(
        default=None, description="By status, of the files that were new to this scan."
    )
    failed_files: list[FailedFile] = Field(default=[], description=f"The first {MOST_FAILURES_LISTED}.")
    feeders: list[dict[str, Any]] = []

    @property
    def ended(self) -> bool:
        return self.status in ("done", "failed")

    def save(self, out: Store) -> None:
        out.write(f"{FOLDER}/{self.id}.json", self.model_dump_json().encode())

    @classmethod
    def load(cls, out: Store, scan_id: str) -> "Scan":
        return cls.model_validate_json(out.read(f"{FOLDER}/{scan_id}.json"))


def run_recorded(scan_id: str, request: Request) -> None:
    """A second call after a crash goes on where the first one stopped."""
    out = open_store(request.out)
    scan = Scan.load(out, scan_id)
    if scan.ended:
        return
    scan.status = "running"
    scan.save(out)
    try:
        _note_results(scan, run_scan(request, _Recorder(scan, out)), out)
    except Exception as error:  # There is no terminal, so the record is the only place where a fault can show.
        known = isinstance(error, FeederscanError)
        scan.status, scan.error = "failed", str(error) if known else f"{type(error).__name__}: {error}"
    scan.ended_at = datetime.now(UTC)
    scan.save(out)


def _note_results(scan: Scan, summary: Summary, out: Store) -> None:
    manifest = Snapshot(out).manifest
    assert manifest is not None
    scan.status, scan.model_id, scan.feeders = "done", manifest.model_id, manifest.feeders
    scan.files = {status: summary.files[status] for status in ("scanned", "skipped", "failed")}
    listed = summary.failed[:MOST_FAILURES_LISTED]
    scan.failed_files = [FailedFile(source=file.source, reason=file.reason) for file in listed]


class _Recorder:
    def __init__(self, scan: Scan, out: Store) -> None:
        self._scan, self._out, self._saved_at = scan, out, 0.0

    def say(self, line: str) -> None:
        self._scan.message = line
        self._save()

    def progress(self, done: int, total: int, frames: int) -> None:
        self._scan.progress = Progress(chunks_done=done, chunks=total, frames=frames)
        if done in (0, total) or time.monotonic() - self._saved_at > SAVE_EVERY_S:
            self._save()

    def _save(self) -> None:
        self._saved_at = time.monotonic()
        with suppress(StorageError):  # not worth the scan
            self._scan.save(self._out)
