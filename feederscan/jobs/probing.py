"""Opens videos in a child process, so that one that crashes or hangs the demuxer fails alone."""

import faulthandler
import os
import pickle
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from feederscan.errors import BadFileError, FeederscanError, StorageError
from feederscan.footage.archive import END_BYTES, content_key, photo_key
from feederscan.footage.track import thin
from feederscan.footage.video import VideoInfo, probe_video
from feederscan.storage import Entry, Store

OPENING_BYTES = 8192
THREADS = 16
MAX_CRASHES = 2
STUCK_AFTER_S = 60


@dataclass
class Video:
    """What the two ends and the index of a video say."""

    fingerprint: str
    opening: str
    info: VideoInfo


Probed = Video | BadFileError | StorageError


def probe_all(archive: Store, entries: Sequence[Entry]) -> dict[Entry, Probed]:
    """After a crash, the videos that were open are tried one at a time, which shows the one to blame."""
    probed: dict[Entry, Probed] = {}
    crashes: Counter[Entry] = Counter()
    suspects: list[Entry] = []
    while left := [entry for entry in entries if entry not in probed]:
        alone = [entry for entry in suspects if entry not in probed]
        status = _in_child(archive, alone or left, 1 if alone else THREADS, probed)
        suspects = [entry for entry in alone or left if entry not in probed][:THREADS]
        if alone and suspects:
            crashes[suspects[0]] += 1
            if crashes[suspects[0]] == MAX_CRASHES:
                probed[suspects[0]] = BadFileError(f"it {'hangs' if status == 1 else 'crashes'} the decoder")
    return probed


def probe(archive: Store, entry: Entry) -> Probed:
    try:
        ends: Any = _Ends(archive, entry)
        info = probe_video(ends, entry)
        opening = photo_key(ends.read(entry.key, 0, min(OPENING_BYTES, entry.size), entry.version))
        track = None if info.track is None else thin(info.track)
        return Video(content_key(ends, entry, "video"), opening, replace(info, track=track))
    except (BadFileError, StorageError) as error:
        return error
    except Exception as error:  # One file must not end the night, whatever it does to a library.
        return StorageError(f"opening it raised {type(error).__name__}: {error}")


class _Ends:
    """Stands in for the archive. A video's ends make its key and hold a short one's index, so they are read once."""

    def __init__(self, archive: Store, entry: Entry) -> None:
        self._archive = archive
        starts = {0, max(entry.size - END_BYTES, 0)}
        self._held = {at: archive.read(entry.key, at, min(at + END_BYTES, entry.size), entry.version) for at in starts}

    def read(self, key: str, start: int, end: int, version: str | None) -> bytes:
        for at, data in self._held.items():
            if at <= start <= end <= at + len(data):
                return data[start - at : end - at]
        return self._archive.read(key, start, end, version)


def _in_child(archive: Store, entries: list[Entry], threads: int, probed: dict[Entry, Probed]) -> int:
    """Adds to `probed` what the child got through. Returns its exit status, which is 1 if it was stuck."""
    with subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
    ) as child:
        assert child.stdin and child.stdout
        started = False
        try:
            with suppress(BrokenPipeError, EOFError, pickle.UnpicklingError):
                with child.stdin:
                    child.stdin.write(pickle.dumps((archive, entries, threads, STUCK_AFTER_S)))
                started = pickle.load(child.stdout)
                while True:
                    probed.update(pickle.load(child.stdout))
            child.wait()
        finally:
            child.kill()
    if not started:  # No file is to blame for that.
        raise FeederscanError(f"Cannot start {sys.executable} to open the videos (status {child.returncode}).")
    return child.returncode


class _Watched:
    """Stands in for the archive, and ends the process when it neither waits for storage nor gets any further."""

    def __init__(self, archive: Store, patience_s: float) -> None:
        self._archive, self._patience_s = archive, patience_s
        self._reading, self._lock = 0, threading.Lock()

    def read(self, *where: Any, **named: Any) -> bytes:
        self.stir(+1)
        try:
            return self._archive.read(*where, **named)
        finally:
            self.stir(-1)

    def stir(self, reads: int = 0) -> None:
        with self._lock:
            self._reading += reads
            # Storage has time limits of its own, all shorter than this.
            faulthandler.dump_traceback_later(self._patience_s * (10 if self._reading else 1), exit=True)


def _serve() -> None:
    archive, entries, threads, patience_s = pickle.load(sys.stdin.buffer)
    watched: Any = _Watched(archive, patience_s)
    sending = threading.Lock()

    def send(message: object) -> None:
        with sending:
            sys.stdout.buffer.write(pickle.dumps(message))
            sys.stdout.buffer.flush()
        watched.stir()

    send(True)
    # A thread reports one video before it opens the next, so a crash is never laid on one that went well.
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(lambda entry: send({entry: probe(watched, entry)}), entries))
