"""One run's record from start to end: it is stored and sent however the run ends, if need be by the next one."""

import socket
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any

from pydantic import ValidationError

from feederscan.errors import FeederscanError, MissingError, StorageError
from feederscan.jobs.notify import call_webhook, send_metrics
from feederscan.jobs.summary import Record
from feederscan.storage import Store

FOLDER = "runs"
RUNNING = "_state/running.json"


class Run:
    def __init__(self, out: Store, settings: dict[str, Any], say: Callable[[str], None]) -> None:
        now = datetime.now(UTC)
        run_id = f"{now:%Y%m%dT%H%M%S.%f}"[:-3] + f"Z-{uuid.uuid4().hex[:6]}"
        self.record = Record(
            id=run_id, started_at=now, host=socket.gethostname(), version=version("feederscan"), settings=settings
        )
        self.on_cluster = False
        self._out, self._say = out, say
        self._held: Store | None = None

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        record = self.record
        record.ended_at = datetime.now(UTC)
        if error is None:
            record.status = "done"
        elif isinstance(error, Exception):
            known = isinstance(error, FeederscanError)
            record.status, record.error = "failed", str(error) if known else f"{type(error).__name__}: {error}"
        else:
            record.error = "It was told to stop."
        self._store()
        self._send(record)

    @property
    def location(self) -> str:
        return self._out.locate(_key(self.record))

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started, seconds = time.monotonic(), self.record.stage_seconds
        try:
            yield
        finally:
            seconds[name] = round(seconds.get(name, 0) + time.monotonic() - started, 3)

    def take_over(self, held: Store) -> None:
        """Call with the lease. A run that was killed, or could no longer write, is recorded and cleared up here."""
        with suppress(MissingError, ValidationError):
            last = Record.model_validate_json(held.read(RUNNING))
            held.sweep()
            if held.stat(_key(last)) is None:
                last.error = f"The run that started at {last.started_at:%F %T} UTC was killed, or lost its storage."
                held.write(_key(last), _as_json(last))
                self._send(last)
        self._held = held
        held.write(RUNNING, _as_json(self.record))

    def _store(self) -> None:
        """A slip in a first command leaves nothing behind, and a summary that cannot be written fails no run."""
        try:
            if self._held or any(self._out.list(FOLDER)) or any(self._out.list("_state")):
                self._out.write(_key(self.record), _as_json(self.record))
        except StorageError as error:
            if self.record.status == "done":
                self._say(f"The run's summary was not stored. {error}")
            return
        if self._held:
            with suppress(FeederscanError):
                self._held.delete(RUNNING)

    def _send(self, record: Record) -> None:
        call_webhook(record, self._say)
        if self.on_cluster:
            send_metrics(record, self._say)


def _key(record: Record) -> str:
    return f"{FOLDER}/{record.id}.json"


def _as_json(record: Record) -> bytes:
    return record.model_dump_json(indent=1).encode()
