"""Fills a run's record with what it did. Reads only the tables and shards that the run changed."""

from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.compute as pc

from feederscan.jobs.intake import Intake
from feederscan.jobs.summary import MOST_LISTED, Record
from feederscan.reports.schemas import DEFECTS, FRAMES, LEDGER, SIGHTINGS, STATES
from feederscan.state.backlog import Gap
from feederscan.state.manifest import Manifest, Snapshot
from feederscan.state.tables import read_parquet
from feederscan.storage import Store

_LISTED = ("finding_id", "feeder", "pole_id", "defect", "priority", "source", "crop")


def finding_ids(snapshot: Snapshot) -> pa.Array:
    return snapshot.read("ledger", _only(LEDGER, "finding_id"))["finding_id"].combine_chunks()


def count_files(record: Record, intake: Intake, gaps: Collection[Gap]) -> None:
    done = Counter(file.status for file in intake.outcomes())
    left = [gap for gap in gaps if gap.cause != "bad"]
    waiting = [gap for gap in left if gap.cause == "waiting"]
    record.files = {
        "in_archive": len(intake.listing.sources),
        "new": done.total() + len(waiting),
        **{status: done[status] for status in ("scanned", "skipped", "failed")},
        "failed_before": sum(gap.cause in ("bad", "unread") and gap.source not in intake.touched for gap in gaps),
    }
    videos = [recording.frames * recording.every_s for recording in intake.stored if recording.every_s]
    record.footage_hours = round(sum(videos) / 3600, 6)
    failed = [file for file in intake.outcomes() if file.status == "failed"][:MOST_LISTED]
    record.failed_files = [{"source": file.source, "reason": file.reason, "retry": not file.version} for file in failed]
    record.out_of_time = bool(waiting or intake.rescans_waiting)
    oldest_s = min((when for gap in left if (when := gap.began_s or gap.created_s)), default=None)
    record.backlog = {
        "files": len(left),
        "waiting": len(waiting),
        "to_retry": sum(gap.cause == "unread" for gap in left),
        "to_rescan": sum(gap.cause == "rescan" for gap in left),
        "bytes": sum(gap.size for gap in left),
        "oldest_filmed": oldest_s and f"{datetime.fromtimestamp(oldest_s, UTC):%FT%T}",
    }


def count_findings(record: Record, snapshot: Snapshot, manifest: Manifest, known: pa.Array) -> None:
    """`known` has the ids of the findings before this run. A pole counts once for each of its feeders."""
    defects = snapshot.read("defects", _only(DEFECTS, *_LISTED))
    new = defects.filter(~pc.field("finding_id").isin(known))
    record.new_findings = pc.count_distinct(new["finding_id"]).as_py()
    record.findings = new.slice(0, MOST_LISTED).to_pylist()
    record.open_findings = sum(feeder["open_findings"] for feeder in manifest.feeders)
    record.poles = {state: sum(feeder["poles"][state] for feeder in manifest.feeders) for state in STATES}


def count_unplaced(record: Record, intake: Intake, out: Store, mapped: bool) -> None:
    """Of this run's footage: frames with no position and, given a network, insulators that are on no pole."""
    catalogue = intake.catalogue
    keys = {file.content_key for file in intake.outcomes()}
    recordings = [catalogue.recordings[key] for key in keys if key in catalogue.recordings]
    ours = pc.field("source").isin(pa.array([recording.source for recording in recordings], pa.string()))
    frames: Counter[str] = Counter()
    sightings: Counter[str] = Counter()
    for shard in {recording.shard for recording in recordings}:
        for counts, table, schema in (
            (frames, "frames", _only(FRAMES, "source", "camera_lat")),
            (sightings, "sightings", _only(SIGHTINGS, "source", "pole_id")),
        )[: 1 + mapped]:
            rows = read_parquet(out, f"{table}/part-{shard:05d}.parquet", schema)
            counts.update(rows.filter(ours & pc.field(schema.names[1]).is_null())["source"].to_pylist())
    sources = [source for source, _ in (frames + sightings).most_common()]
    record.unplaced = {"files": len(sources), "frames_without_position": frames.total()}
    record.unplaced["sightings_without_pole"] = sightings.total() if mapped else None
    record.unplaced_files = [
        {
            "source": source,
            "frames_without_position": frames[source],
            "sightings_without_pole": sightings[source] if mapped else None,
        }
        for source in sources[:MOST_LISTED]
    ]


def _only(schema: pa.Schema, *names: str) -> pa.Schema:
    return pa.schema([schema.field(name) for name in names])
