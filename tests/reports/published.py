"""A small published report to export."""

import io
from collections import Counter
from datetime import UTC, datetime

import pyarrow as pa
from PIL import Image

from feederscan.errors import MissingError
from feederscan.reports.exports import Published
from feederscan.reports.schemas import COVERAGE, DEFECTS, STATES
from feederscan.reports.summaries import FeederSummary

SEEN = datetime(2026, 5, 4, 10, 30)


def finding(finding_id="f1", **changes):
    return {
        "finding_id": finding_id,
        "feeder": "North",
        "pole_id": "00123",
        "candidates": [],
        "defect": "broken",
        "confidence": 0.91,
        "priority": "high",
        "status": "open",
        "change": "new",
        "sightings": 4,
        "first_seen": SEEN,
        "last_seen": SEEN,
        "lat": -28.5,
        "lon": -52.25,
        "located_by": "pole",
        "source": "north/DJI_0001.MP4",
        "time_s": 75.0,
        "crop": "crops/1.jpg",
    } | changes


def pole(pole_id, state, **changes):
    seen = {} if state == "not_seen" else {"last_seen": SEEN, "insulators_found": 3, "insulators_assessed": 3}
    place = {"feeder": "North", "lat": -28.5, "lon": -52.25}
    return {"pole_id": pole_id, "state": state, "reason": f"why {state}"} | place | seen | changes


def read_crop(path):
    if path == "gone.jpg":
        raise MissingError(path)
    jpeg = io.BytesIO()
    Image.new("RGB", (48, 32), "teal").save(jpeg, "JPEG")
    return jpeg.getvalue()


def summary(feeder, findings, poles):
    states = Counter(row["state"] for row in poles if row["feeder"] == feeder)
    count = sum(row["feeder"] == feeder for row in findings)
    assessed = count + 3 * states["clear"]
    return FeederSummary(feeder, 2 * assessed, assessed, assessed, count, {state: states[state] for state in STATES})


def published(findings=(), poles=(), **changes):
    feeders = dict.fromkeys(row["feeder"] for row in (*findings, *poles))
    fields = {
        "defects": pa.Table.from_pylist(list(findings), DEFECTS),
        "coverage": pa.Table.from_pylist(list(poles), COVERAGE),
        "feeders": [summary(feeder, findings, poles) for feeder in feeders],
        "network": None,
        "read_crop": read_crop,
        "checked_for": ["broken", "burned", "missing_cap"],
        "model_id": "m1",
        "miss_rate": 0.125,
        "scanned_at": datetime(2026, 5, 5, 2, tzinfo=UTC),
        "failed_files": [],
    }
    return Published(**fields | changes)
