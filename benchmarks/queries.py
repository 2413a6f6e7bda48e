"""Latency of the report routes over 100,000 made-up findings on 500 feeders, with 5,000 reviews, in a local folder.

Requests go through the whole FastAPI application in this process, one at a time, with no socket.

    python benchmarks/queries.py
"""

import random
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from fastapi import FastAPI
from fastapi.testclient import TestClient

from feederscan.reports.gallery import GALLERY
from feederscan.reports.overlay import FILMED
from feederscan.reports.schemas import COVERAGE, LEDGER, SEEN, STATES
from feederscan.reports.settings import PriorityRule
from feederscan.reports.standing import covered_by
from feederscan.reports.summaries import FeederSummary
from feederscan.reports.tables import defects_table
from feederscan.serving.reports_api import reports_router
from feederscan.state.manifest import Choices, Manifest, Snapshot
from feederscan.state.pictures import Pack
from feederscan.state.reviews import FOLDED, Place, Review
from feederscan.storage import Store, open_store

FINDINGS, FEEDERS, POLES, VIEWS_EACH, REVIEWS, REQUESTS = 100_000, 500, 150_000, 4, 5_000, 50
KINDS = ["broken", "burned", "missing_cap"]


def names(prefix: str, numbers: np.ndarray) -> pa.Array:
    return pc.binary_join_element_wise(prefix, pc.utf8_lpad(pa.array(numbers).cast(pa.string()), 12, "0"), "")


def lists(values: pa.Array, size: int) -> pa.Array:
    return pa.ListArray.from_arrays(pa.array(np.arange(0, len(values) + 1, size), pa.int32()), values)


def table(schema: pa.Schema, count: int, columns: dict) -> pa.Table:
    """A column may be one value for all the rows. Those that are not given are null."""

    def column(field: pa.Field) -> pa.Array:
        given = columns.get(field.name)
        if isinstance(given, np.ndarray | pa.Array):
            return pa.array(given).cast(field.type, safe=False)
        return pa.repeat(pa.scalar(given, field.type), count)

    return pa.table([column(field) for field in schema], schema=schema)


def write_out(out: Store, findings: int = FINDINGS) -> None:
    pole_count, feeder_count, reviews = (full * findings // FINDINGS for full in (POLES, FEEDERS, REVIEWS))
    rng, snapshot, pack = np.random.default_rng(0), Snapshot(out), Pack()
    picture = str(pack.add(rng.integers(120, 128, (400, 300, 3), np.uint8), (0, 0, 300, 400), 90))
    pack.save(out)
    pole, seen = rng.integers(pole_count, size=findings), np.arange(findings * VIEWS_EACH)
    lat, lon, feeder = (
        rng.uniform(50, 51, pole_count),
        rng.uniform(10, 11, pole_count),
        np.arange(pole_count) * feeder_count // pole_count,
    )
    at = np.datetime64("2026-01-01", "ms") + rng.integers(300, size=findings).astype("timedelta64[D]")
    common: dict = {
        "x0": 20,
        "y0": 20,
        "x1": 280,
        "y1": 380,
        "source": "2026-05-04/DCIM/DJI_0001.MP4",
        "candidates": [],
    }
    views = common | {"sighting_id": names("sighting", seen), "frame_id": names("frame", seen), "content_key": "key"}
    views |= {"captured_at": at.repeat(VIEWS_EACH), "score": 0.8, "pole_id": names("P", pole.repeat(VIEWS_EACH))}
    views |= {"width": 3840, "height": 2160, "condition": "broken", "picture": picture, "frame_picture": picture}
    evidence = table(pa.schema(SEEN), len(seen), views).to_struct_array().combine_chunks()
    found = common | {"finding_id": names("f", np.arange(findings)), "sighting_id": views["sighting_id"][::VIEWS_EACH]}
    found |= {"pole_id": names("P", pole), "feeders": lists(names("F", feeder[pole]), 1), "lat": lat[pole]}
    found |= {"lon": lon[pole], "defect": rng.choice(KINDS, findings), "confidence": rng.uniform(0.5, 1, findings)}
    found |= {"first_seen": at, "last_seen": at, "change": "new", "sightings": VIEWS_EACH, "checked_for": KINDS}
    found |= {"defect_x": 150, "defect_y": 200, "located_by": "pole"}
    ledger = table(LEDGER, findings, found | {"aliases": [], "evidence": lists(evidence, VIEWS_EACH)})
    poles = {"feeder": names("F", feeder), "pole_id": names("P", np.arange(pole_count)), "lat": lat, "lon": lon}
    poles |= {"state": "clear", "reason": "every insulator found was assessed healthy", "last_seen": at[0].item()}
    state = np.where(np.isin(np.arange(pole_count), pole), "defect", "clear")
    tables = {
        "ledger": ledger,
        "defects": defects_table(ledger, PriorityRule()),
        "coverage": table(COVERAGE, pole_count, poles | {"state": state, "checked_for": KINDS}),
        "filmed": table(FILMED, pole_count, poles),
        "gallery": table(GALLERY, len(seen), views | {"rank": 0}),
        "reviews": pa.table([list(map(old_review, ledger.slice(0, reviews).to_pylist()))], schema=FOLDED),
    }
    for name, rows in tables.items():
        snapshot.write(name, rows)
    feeders = [vars(FeederSummary(f"F{n:012d}", 1, 1, 1, 0, dict.fromkeys(STATES, 0))) for n in range(feeder_count)]
    about: dict = {"model_id": "none", "checked_for": KINDS, "miss_rate": None, "note": None, "feeders": feeders}
    snapshot.commit(Manifest(choices=Choices(archive=""), scanned_at=datetime.now(UTC), tables=snapshot.keys, **about))


def old_review(finding: dict) -> str:
    made = {"review_id": f"{finding['finding_id'][1:]:0>20}-00000000", "at": datetime.now(UTC), "status": "rejected"}
    about = {"covered": covered_by(finding), "place": Place(**finding), "shown": None, "reviewer": None, "note": None}
    return Review.model_validate(finding | made | about).model_dump_json()


def timed(client: TestClient, path: str, body: dict | None = None) -> tuple[float, float]:
    """Wall and processor time, in milliseconds."""
    wall, processor = time.perf_counter(), time.process_time()
    client.request("POST" if body else "GET", f"/v1/{path}", json=body).raise_for_status()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - processor)


def measure(client: TestClient) -> None:
    pick = random.Random(0)

    def one(prefix: str, count: int) -> str:
        return f"{prefix}{pick.randrange(count):012d}"

    def review() -> tuple[float, float]:
        return timed(client, f"defects/{one('f', FINDINGS)}/reviews", {"status": "rejected"})

    def after_a_review(path: str) -> tuple[float, float]:
        review()
        return timed(client, path)

    cases: dict[str, Callable[[], tuple[float, float]]] = {
        "feeders": lambda: timed(client, "feeders"),
        "defects, any page": lambda: timed(client, f"defects?offset={pick.randrange(FINDINGS)}"),
        "defects of a feeder": lambda: timed(client, f"defects?feeder={one('F', FEEDERS)}&status=open"),
        "defects in a box": lambda: timed(client, "defects?bbox=10,50,10.4,50.4&since=2026-03-01&format=geojson"),
        "coverage of a feeder": lambda: timed(client, f"coverage?feeder={one('F', FEEDERS)}"),
        "report.parquet": lambda: timed(client, f"feeders/{one('F', FEEDERS)}/report.parquet"),
        "a finding": lambda: timed(client, f"defects/{one('f', FINDINGS)}"),
        "its crop": lambda: timed(client, f"defects/{one('f', FINDINGS)}/crop.jpg"),
        "a pole's views": lambda: timed(client, f"pole?pole_id={one('P', POLES)}"),
        "defects just after a review": lambda: after_a_review("defects?status=open"),
        "feeders just after a review": lambda: after_a_review("feeders"),
        "reviews in a row": review,
    }
    print("The first request after a scan: {:.0f} ms, {:.0f} ms of processor time".format(*timed(client, "feeders")))
    print(f"{'ms':28}{'wall p50':>10}{'wall p95':>10}{'cpu p50':>10}{'cpu p95':>10}")
    for name, case in cases.items():
        figures = np.percentile([case() for _ in range(REQUESTS)], [50, 95], axis=0).T.ravel()
        print(f"{name:28}" + "".join(f"{figure:10.1f}" for figure in figures), flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        out, app = open_store(folder), FastAPI()
        write_out(out)
        app.include_router(reports_router(out))
        with TestClient(app) as client:
            measure(client)


if __name__ == "__main__":
    main()
