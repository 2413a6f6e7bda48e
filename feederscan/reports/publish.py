"""Copies a committed report to the public files of OUT, and reads one back for the exports."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain

import pyarrow as pa
import pyarrow.compute as pc

from feederscan.errors import MissingError
from feederscan.grid.network import Network
from feederscan.reports.crops import Crops
from feederscan.reports.exports.published import Published
from feederscan.reports.filenames import feeder_stems
from feederscan.reports.overlay import Reviewed
from feederscan.reports.refresh import REPORTED
from feederscan.reports.schemas import FILES, STATES
from feederscan.reports.summaries import FeederSummary, overall_miss_rate
from feederscan.state.catalogue import Catalogue
from feederscan.state.manifest import Manifest, Snapshot
from feederscan.state.reviews import Journal
from feederscan.state.tables import to_parquet
from feederscan.storage import Store, open_store

RECORD = "_state/published.json"
"""Each public file that a scan wrote, with a hash of it. No other file in OUT is ever deleted."""

Stage = dict[str, tuple[str, Callable[[], bytes]]]
"""For each file, a hash of it and a way to make it."""

FEEDERS_FILE = "feeders.parquet"
FEEDERS = pa.schema(
    [
        ("feeder", pa.string()),
        ("verdict", pa.string()),
        *((name, pa.int64()) for name in ("frames", "insulators_found", "insulators_assessed", "open_findings")),
        *((f"poles_{state}", pa.int64()) for state in STATES),
        ("model_ids", pa.list_(pa.string())),
        ("miss_rate", pa.float64()),
    ],
    metadata=FILES.metadata,
)


def files_table(catalogue: Catalogue) -> pa.Table:
    rows = []
    for _, file in sorted(catalogue.files.items()):
        recording = catalogue.recordings.get(file.content_key or "")
        rows.append({**vars(file), "frames": recording.frames if recording and recording.source == file.source else 0})
    return pa.Table.from_pylist(rows, FILES)


def publish(snapshot: Snapshot, reviewed: Reviewed, files: pa.Table, guard: Callable[[], None]) -> None:
    """Replace each public file that differs: crops, then defects, and coverage after them."""
    out, crops, feeders = snapshot.out, Crops(snapshot.out, reviewed.defects, reviewed.gallery, {}), reviewed.feeders
    stages: list[Stage] = [
        {path: (digest, partial(crops, path)) for path, digest in crops.digests.items()},
        _parquet(_per_feeder("defects", reviewed.public_defects(), feeders)),
        *(_per_shard(snapshot, folder) for folder in REPORTED),
        _parquet(iter([("files/files.parquet", files)])),
        _parquet(_per_feeder("coverage", reviewed.coverage, feeders)),
        _parquet(iter([(FEEDERS_FILE, _feeders_table(feeders))])),
    ]
    wanted = {key: digest for stage in stages for key, (digest, _) in stage.items()}
    before = _record(out)
    folders = {key.partition("/")[0] for key in wanted if "/" in key}
    present = {entry.key for entry in filter(None, chain([out.stat(FEEDERS_FILE)], *map(out.list, folders)))}
    due = {key for key, digest in wanted.items() if before.get(key) != digest or key not in present}
    if not due and before == wanted:
        return
    # If this is cut off, the next run must know which files may be either old or new.
    out.write(RECORD, json.dumps(before | dict.fromkeys(due, "")).encode())

    def write(key: str, make: Callable[[], bytes]) -> None:
        try:
            data = make()
        except MissingError:  # A crop whose pack was deleted. Its finding is reported all the same.
            return
        guard()
        out.write(key, data)

    with ThreadPoolExecutor(8) as pool:
        for stage in stages:
            keys = sorted(due.intersection(stage))
            list(pool.map(write, keys, [stage[key][1] for key in keys]))
    # On a disk that ignores case, a feeder's old name and its new one can be the same file.
    listed = {entry.key for folder in ("defects", "coverage") for entry in out.list(folder)}
    spellings = {key.lower() for key in wanted.keys() - listed}
    for key in sorted(before.keys() - wanted.keys()):
        if key.lower() not in spellings:
            guard()
            out.delete(key)
    out.write(RECORD, json.dumps(wanted).encode())


def _record(out: Store) -> dict[str, str]:
    return json.loads(out.read(RECORD)) if out.stat(RECORD) else {}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _parquet(tables: Iterator[tuple[str, pa.Table]]) -> Stage:
    encoded = ((key, to_parquet(table)) for key, table in tables)
    return {key: (_digest(data), partial(bytes, data)) for key, data in encoded}


def _per_feeder(folder: str, table: pa.Table, feeders: list[FeederSummary]) -> Iterator[tuple[str, pa.Table]]:
    rows = defaultdict(list)
    for index, feeder in enumerate(table["feeder"].to_pylist()):
        rows[feeder].append(index)
    for feeder, stem in feeder_stems([summary.feeder for summary in feeders] or [None]).items():
        yield f"{folder}/{stem}.parquet", table.take(pa.array(rows[feeder], pa.int64()))


def _per_shard(snapshot: Snapshot, folder: str) -> Stage:
    """A stored table is named by its content, so it is read only if its copy is due."""

    def copy(name: str) -> bytes:
        return to_parquet(snapshot.read(name, REPORTED[folder]))

    return {
        f"{folder}/part-{name.rpartition('-')[2]}.parquet": (_digest(key.encode()), partial(copy, name))
        for name, key in snapshot.keys.items()
        if name.startswith(f"reported-{folder}-")
    }


def _feeders_table(feeders: list[FeederSummary]) -> pa.Table:
    rows = [
        {**vars(feeder), "verdict": feeder.verdict, **{f"poles_{state}": n for state, n in feeder.poles.items()}}
        for feeder in feeders
    ]
    return pa.Table.from_pylist(rows, FEEDERS)


def stored_network(snapshot: Snapshot) -> Network | None:
    network = snapshot.network()
    return network if len(network.poles) or len(network.spans) else None


def finished_scan(location: str) -> tuple[Snapshot, Manifest]:
    snapshot = Snapshot(open_store(location))
    if snapshot.manifest is None:
        raise MissingError(f"{location} holds no finished scan; give the --out of `feederscan scan`.")
    return snapshot, snapshot.manifest


def open_published(location: str) -> Published:
    """The last committed report, with every review so far. Read through the manifest, it is never half of two scans."""
    snapshot, manifest = finished_scan(location)
    reviewed = Reviewed.read(snapshot, Journal(snapshot), best_views=False)
    failed = files_table(Catalogue(snapshot)).filter(pc.field("status") == "failed")
    return Published(
        defects=reviewed.public_defects(),
        coverage=reviewed.coverage,
        feeders=reviewed.feeders,
        network=stored_network(snapshot),
        read_crop=Crops(snapshot.out, reviewed.defects, reviewed.gallery, _record(snapshot.out)),
        checked_for=manifest.checked_for,
        model_id=manifest.model_id,
        miss_rate=overall_miss_rate(reviewed.feeders, manifest),
        scanned_at=manifest.scanned_at,
        failed_files=list(zip(failed["source"].to_pylist(), failed["reason"].to_pylist(), strict=True)),
        note=manifest.note,
    )
