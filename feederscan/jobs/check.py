"""What feederscan understands of a file or an archive, before a night is spent on it. Runs no model."""

import multiprocessing
import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from feederscan.errors import BadFileError, FeederscanError, MissingError
from feederscan.footage.archive import Source, sort_archive, sort_file
from feederscan.footage.survey import survey_photo, survey_subtitles, survey_video
from feederscan.grid.extent import NetworkIndex, describe_network, require_near
from feederscan.grid.network import Network
from feederscan.grid.reading import is_network_file, read_network
from feederscan.grid.settings import NetworkSettings
from feederscan.storage import Entry, Store, open_file, open_store
from feederscan.text import printable

Row = dict[str, Any]

NEAR_M = 60.0
"""A flight touches the feeders that it came this close to."""

_THREADS = 8
_MANY_SUBTITLE_BYTES = 64 * 2**20
_SURVEYS = {"video": survey_video, "photo": survey_photo, "telemetry": survey_subtitles}
_GEODATABASE = re.compile(r"(.*?\.gdb)/", re.IGNORECASE)
# Beside footage, these are as often flight logs, labels, missions or zipped cards as they are networks.
_GENERIC = (".csv", ".tsv", ".json", ".zip", ".kmz")
_MAX_GENERIC_FILES, _MAX_GENERIC_BYTES = 20, 64 * 2**20


def check(path: str, network: Network | None = None, settings: NetworkSettings | None = None) -> Iterator[Row]:
    """A row for each file, by name, with networks last. `skipped` and `error` are there only when they apply.

    A given `network` has a row only if it is far from all the footage.
    """
    store, sources = _sources(path)
    network_rows, networks = _read_networks(store, sources, settings or NetworkSettings())
    name = "given"
    if network is None and len(networks) == 1:
        [(name, network)] = networks.items()
    index = None if network is None else NetworkIndex(network)
    positions = []
    for row in _file_rows(store, [source for source in sources if not _part_of(source, network_rows)], index):
        positions += [(fix["lat"], fix["lon"]) for fix in (row.get("first_fix"), row.get("last_fix")) if fix]
        yield row
    if network is not None:
        try:
            require_near(network, name, *np.reshape(positions, (-1, 2)).T)
        except BadFileError as error:
            row = network_rows.setdefault(name, {"source": "--network", "kind": "network"} | describe_network(network))
            row["error"] = str(error)
    yield from network_rows.values()


def describe(row: Row) -> str:
    """The one line that a person reads."""
    facts = _network_facts(row) if row["kind"] == "network" else _footage_facts(row)
    line = f"{row['source']}: {', '.join([row['kind'], *facts])}"
    endings = [f"{label}: {row[key]}" for key, label in (("skipped", "skipped"), ("error", "ERROR")) if key in row]
    line = "; ".join([line, *(text.rstrip(".") for text in [*row.get("notes", ()), *endings])])
    return printable(line)


def _sources(path: str) -> tuple[Store, list[Source]]:
    store, key = open_file(path.rstrip("/") or path)
    if key and (entry := store.stat(key)):
        source = sort_file(store, entry)
        return store, [replace(source, skip_reason=None) if source.kind == "telemetry" else source]
    archive = open_store(path)
    if not (entries := list(archive.list())):
        raise MissingError(f"There is no file at {archive.uri}, and none below it.")
    if key.lower().endswith(".gdb"):
        return store, sort_archive(replace(entry, key=f"{key}/{entry.key}") for entry in entries)
    return archive, sort_archive(entries)


def _network_key(source: Source) -> str:
    """A geodatabase is a folder, and counts as one file."""
    found = _GEODATABASE.match(source.entry.key)
    return found[1] if found else source.entry.key


def _part_of(source: Source, network_rows: dict[str, Row]) -> bool:
    return source.kind == "other" and _network_key(source) in network_rows


def _read_networks(
    store: Store, sources: list[Source], settings: NetworkSettings
) -> tuple[dict[str, Row], dict[str, Network]]:
    """Rows for the files that may be networks, and the networks that could be read, both by key."""
    sizes = {_network_key(s): s.entry.size for s in sources if s.kind == "other" and "/._" not in f"/{s.entry.key}"}
    keys = [key for key in sizes if is_network_file(key)]
    beside_footage = any(source.kind in ("video", "photo") for source in sources)
    doubtful = {key for key in keys if beside_footage and key.lower().endswith(_GENERIC)}
    rows, networks = {}, {}
    for key in keys:
        if key in doubtful and (len(doubtful) > _MAX_GENERIC_FILES or sizes[key] > _MAX_GENERIC_BYTES):
            continue
        try:
            networks[key] = read_network(store.locate(key), settings)
            rows[key] = {"source": key, "kind": "network"} | describe_network(networks[key])
        except FeederscanError as error:
            if key in doubtful and isinstance(error, BadFileError):
                rows[key] = {"source": key, "kind": "other", "skipped": f"neither footage nor a network: {error}"}
            else:
                rows[key] = {"source": key, "kind": "network", "error": str(error)}
    return rows, networks


def _file_rows(store: Store, sources: list[Source], index: NetworkIndex | None) -> Iterator[Row]:
    pool = ThreadPoolExecutor(_THREADS)
    # Parsing subtitles is the one slow step, and threads cannot share it. No process starts until one is needed.
    parsers = ProcessPoolExecutor(min(_THREADS, os.cpu_count() or 1), multiprocessing.get_context("spawn"))
    readers: dict[str, Callable[[Store, Entry], Row]] = dict(_SURVEYS)
    if sum(source.entry.size for source in sources if source.kind == "telemetry") > _MANY_SUBTITLE_BYTES:
        readers["telemetry"] = lambda *file: parsers.submit(survey_subtitles, *file).result()
    surveys: dict[str, Future[Row]] = {}  # Subtitles are read once, for their own row and their video's.
    try:
        for source in sources:
            for entry, kind in ((source.entry, source.kind), (source.subtitles, "telemetry")):
                if entry and kind in _SURVEYS and entry.key not in surveys and not source.unread:
                    surveys[entry.key] = pool.submit(_survey, readers[kind], store, entry, index)
        for source in sources:
            key = source.entry.key
            row = {"source": key, "kind": source.kind, "bytes": source.entry.size}
            row |= {"first_fix": None, "last_fix": None} if source.kind in _SURVEYS else {}
            row |= surveys[key].result() if key in surveys else {}
            if source.subtitles:
                row = _with_subtitles(row, source.subtitles.key, surveys[source.subtitles.key].result())
            if source.skip_reason:
                if source.kind == "video":
                    row.pop("error", None)  # The scan will not open it.
                row["error" if source.unread else "skipped"] = source.skip_reason
            yield row
    finally:
        pool.shutdown(cancel_futures=True)
        parsers.shutdown()


def _survey(survey: Callable[[Store, Entry], Row], store: Store, entry: Entry, index: NetworkIndex | None) -> Row:
    try:
        facts = survey(store, entry)
    except FeederscanError as error:
        return {"error": str(error)}
    track = facts.pop("track", None)
    if index is not None and track is not None:
        facts["feeders"] = index.feeders_near(track["lat"].to_numpy(), track["lon"].to_numpy(), NEAR_M)
    return facts


def _with_subtitles(video: Row, key: str, subtitles: Row) -> Row:
    """A file beside the video outranks a track inside it, unless only the track has a fix."""
    row = video | {"subtitles": key}
    if "error" in subtitles:
        subtitles = {"no_position_reason": f"{PurePosixPath(key).name} cannot be used: {subtitles['error']}"}
    if video["first_fix"] and "first_fix" not in subtitles:
        return row
    row.pop("no_position_reason", None)
    return row | {name: value for name, value in subtitles.items() if value is not None}


def _network_facts(row: Row) -> Iterator[str]:
    if "bounds" in row:
        yield from (f"{row[key]:,} {key[:-1] if row[key] == 1 else key}" for key in ("poles", "spans", "feeders"))
        west, south, east, north = row["bounds"]
        yield f"latitude {south:.5f} to {north:.5f}, longitude {west:.5f} to {east:.5f}"


def _footage_facts(row: Row) -> Iterator[str]:
    if "width" in row:
        yield f"{row['width']}x{row['height']} {row.get('codec') or row.get('camera') or ''}".rstrip()
    if "duration_s" in row:
        yield f"{row['duration_s']:.1f} s"
    if row.get("captured_at"):
        yield row["captured_at"].replace("T", " ")
    if row.get("first_fix"):
        first, last = (f"{row[key]['lat']:.5f},{row[key]['lon']:.5f}" for key in ("first_fix", "last_fix"))
        yield f"at {first}" if first == last else f"from {first} to {last}"
        yield "with heading" if row["has_heading"] else "no heading"
    elif row.get("no_position_reason"):
        yield f"no position ({row['no_position_reason']})"
    if "feeders" in row:
        yield f"near {' and '.join(row['feeders']) or 'no feeder'}"
