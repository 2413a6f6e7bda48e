"""One writer for each OUT, without conditional writes, which not every S3 honours.

A scan writes a lease of its own and then lists the leases. No clocks are compared: a lease is live if it changes.
"""

import json
import os
import socket
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from feederscan.errors import FeederscanError, MissingError, StorageError
from feederscan.storage import Store

FOLDER = "_state/leases"
LAPSE_S = 45.0


class Lease:
    def __init__(self, out: Store, say: Callable[[str], None], lapse_s: float = LAPSE_S) -> None:
        self._out, self._say, self._lapse_s = out, say, lapse_s
        self.key = f"{FOLDER}/{time.time_ns():020d}-{uuid.uuid4().hex[:8]}.json"
        self._holder: dict[str, Any] = {
            "host": socket.gethostname(),
            "pid": os.getpid(),
            "processes": _process_space(),
            "since": datetime.now(UTC).isoformat(timespec="seconds"),
            "held": False,
            "renewals": 0,
        }
        self._writing = threading.Lock()
        self._done = threading.Event()
        self._renewer = threading.Thread(target=self._keep_renewing, daemon=True)
        self._renewed_at = _now()

    def __enter__(self) -> "Lease":
        self._write()
        self._renewer.start()
        try:
            self._outwait_rivals()
            self._holder["held"] = True
            self._write()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._renewer.join()
        with suppress(StorageError):
            self._out.delete(self.key)

    def check(self) -> None:
        """Call before each write that others can see. A scan that was frozen or cut off may have been replaced."""
        if self._lapsed():
            raise FeederscanError(f"This scan could not renew its lease on {self._out.uri}, and stopped; run it again.")

    def _lapsed(self) -> bool:
        # Short of the full time, so that a write that starts now ends before a rival may start.
        return max(now - then for now, then in zip(_now(), self._renewed_at, strict=True)) > 0.7 * self._lapse_s

    def _write(self) -> None:
        with self._writing:
            started = _now()
            self._holder["renewals"] += 1
            self._out.write(self.key, json.dumps(self._holder).encode())
            if not self._lapsed():
                self._renewed_at = started

    def _keep_renewing(self) -> None:
        while not self._done.wait(self._lapse_s / 20) and not self._lapsed():
            with suppress(StorageError):
                self._write()

    def _outwait_rivals(self) -> None:
        """Return once no other lease is left. Of two scans that start together, the later one gives way."""
        first_seen: dict[str, tuple[dict[str, Any], float]] = {}
        while rivals := dict(self._rivals()):
            for key, rival in rivals.items():
                if _has_died(rival):
                    self._out.delete(key)
                    continue
                who = f"process {rival['pid']} on {rival['host']}, started {rival['since']}"
                if not first_seen:
                    self._say(f"Waiting to see whether another scan ({who}) is still alive.")
                before, seen_at = first_seen.setdefault(key, (rival, time.monotonic()))
                if rival != before:
                    if rival["held"] or key < self.key:
                        raise FeederscanError(f"Another scan holds {self._out.uri}: {who}.")
                    first_seen[key] = (rival, time.monotonic())
                elif time.monotonic() - seen_at > self._lapse_s:
                    self._out.delete(key)
            time.sleep(self._lapse_s / 200)

    def _rivals(self) -> list[tuple[str, dict[str, Any]]]:
        rivals = []
        for entry in self._out.list(FOLDER):
            if entry.key != self.key and entry.key.endswith(".json"):
                with suppress(MissingError):
                    rivals.append((entry.key, json.loads(self._out.read(entry.key))))
        return rivals


def _now() -> tuple[float, float]:
    """The monotonic clock stands still while a machine sleeps, and the other one can be set back."""
    return time.monotonic(), time.time()


def _has_died(holder: dict[str, Any]) -> bool:
    """Known at once only of a process that ran beside this one."""
    if holder["host"] != socket.gethostname() or holder.get("processes") != _process_space():
        return False
    try:
        os.kill(holder["pid"], 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _process_space() -> str:
    """Containers can share a host name, and yet not see each other's processes."""
    return os.path.realpath("/proc/self/ns/pid").rpartition("/")[2]
