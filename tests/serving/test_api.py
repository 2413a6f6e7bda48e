"""The HTTP API without Ray: the toy models answer, and scans run in this process."""

import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pyarrow.parquet as pq
import pytest
from fastapi import HTTPException
from fastapi.testclient import TestClient
from PIL import Image
from pycocotools import mask as coco_mask

from feederscan.errors import StorageError
from feederscan.jobs.chain import ChainError
from feederscan.models.folder import load_models
from feederscan.models.structure import StructureVerdict
from feederscan.reports.schemas import SIGHTINGS
from feederscan.serving import gate, inspect_api
from feederscan.serving.api import build_api
from feederscan.serving.live import Live
from feederscan.serving.scans import run_recorded
from feederscan.serving.scans_api import within
from feederscan.serving.settings import Settings
from feederscan.serving.token import Token
from feederscan.state.lease import Lease
from feederscan.storage import open_store
from tests import toys
from tests.jobs.nights import Nights

INSPECT = "/v1/inspect"


class ByHand:
    """Holds scans until the test runs them."""

    def __init__(self):
        self.waiting = {}

    def start(self, scan_id, request):
        self.waiting[scan_id] = request

    def running(self):
        return list(self.waiting)

    def finish(self, scan_id):
        run_recorded(scan_id, self.waiting[scan_id])
        del self.waiting[scan_id]


@pytest.fixture
def nights(tmp_path, monkeypatch):
    nights = Nights(tmp_path, monkeypatch)
    nights.add(**{"F1/a.jpg": toys.photo()})
    nights.scan()
    return nights


def serve(nights, open_inspector=lambda models: toys.inspector(), **options):
    settings, runner = Settings(**{"out": str(nights.out), **options}), ByHand()
    live = Live(settings, open_inspector)
    api = build_api(settings, Token.of("secret"), live, runner)
    client = TestClient(api, headers={"Authorization": "Bearer secret"}, raise_server_exceptions=False)
    return SimpleNamespace(get=client.get, post=client.post, client=client, live=live, runner=runner, api=api)


@pytest.fixture
def server(nights):
    return serve(nights)


def with_segmenter(nights, segment):
    return serve(nights, lambda models: replace(toys.inspector(), segment=segment))


def test_inspect_gives_the_row_that_a_scan_gave(nights, server):
    reply = server.post(INSPECT, content=toys.photo())
    [row], [scanned] = reply.json()["sightings"], pq.read_table(nights.out / "sightings").to_pylist()
    assert set(row) == {*SIGHTINGS.names, "mask"} and row["mask"] is None
    assert row["condition"] == "broken" and row["scores"] == pytest.approx(dict(scanned["scores"]))
    same = set(SIGHTINGS.names) - {"scores", "candidates", "source", "feeder", "finding_id"}
    assert {name: row[name] for name in same} == pytest.approx({name: scanned[name] for name in same})
    assert reply.json()["model_id"] == reply.headers["x-model-id"] == load_models(nights.models).id


def test_boxes_are_in_the_upright_photo(server):
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(toys.picture())).save(file, "JPEG", exif=exif, quality=95)
    reply = server.post(INSPECT, content=file.getvalue()).json()
    assert (reply["width"], reply["height"]) == (640, 360)
    assert [reply["sightings"][0][name] for name in ("x0", "y0", "x1", "y1")] == pytest.approx(
        [200, 140, 440, 200], abs=3
    )


def test_a_mask_spans_its_box(server):
    [row] = server.post(INSPECT, params={"masks": True}, content=toys.photo()).json()["sightings"]
    assert row["mask"]["size"] == pytest.approx([30, 120], abs=2)
    assert coco_mask.area(row["mask"]) == pytest.approx(30 * 120, rel=0.1)


@pytest.mark.parametrize(("broken", "channel"), [(True, 2), (False, 1)])
def test_the_annotated_picture_labels_a_defect_red_and_a_healthy_insulator_green(server, broken, channel):
    reply = server.post(INSPECT, params={"annotated": True}, content=toys.photo(broken=broken))
    picture = cv2.imdecode(np.frombuffer(reply.content, np.uint8), cv2.IMREAD_COLOR)
    assert reply.headers["content-type"] == "image/jpeg" and picture.shape == (360, 640, 3)
    label = picture[126:136, 204:250].mean(axis=(0, 1))
    assert label[channel] > 1.5 * np.delete(label, channel).max()


def test_a_structure_verdict_is_in_frame_pixels(nights, server):
    assert server.post(INSPECT, content=toys.photo()).json()["structure"] is None
    judging = replace(toys.inspector(), judge=lambda pictures: [StructureVerdict(0.9, True, 0.25, 0.5)])
    reply = serve(nights, lambda models: judging).post(INSPECT, content=toys.photo()).json()
    assert reply["structure"] == {"score": 0.9, "defective": True, "x": 160, "y": 180}
    assert reply["checked_for"] == ["broken", "burned", "missing_cap", "structure"]


def huge_photo():
    photo = toys.photo()
    size_at = photo.index(b"\xff\xc0") + 5
    return photo[:size_at] + (20_000).to_bytes(2) * 2 + photo[size_at + 4 :]


def thermal_photo():
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x010F] = "DJI"
    xmp = b'<rdf:Description drone-dji:ImageSource="InfraredCamera"/>'
    Image.fromarray(toys.picture()).save(file, "JPEG", exif=exif, xmp=xmp)
    return file.getvalue()


def test_what_a_scan_would_not_examine_is_refused_with_the_cause(server):
    bodies = {"empty": b"", "not a JPEG": b"hello", "cut short": toys.photo()[:-900], "megapixels": huge_photo()}
    for cause, body in (bodies | {"thermal": thermal_photo()}).items():
        reply = server.post(INSPECT, content=body)
        assert reply.status_code == 422 and cause in reply.json()["detail"]
    assert "--data-binary" in server.post(INSPECT, files={"photo": toys.photo()}).json()["detail"]
    assert server.post(INSPECT, content=toys.photo(bar=False)).json()["sightings"] == []


@pytest.mark.parametrize("root_path", ["", "/behind/a/proxy"])
def test_every_route_but_health_needs_the_token(server, root_path):
    stranger = TestClient(server.api, root_path=root_path)
    described = stranger.get(f"{root_path}/openapi.json").json()["paths"]
    assert {INSPECT, "/v1/scans", "/v1/scans/{scan_id}", "/v1/feeders", "/v1/defects"} <= set(described)
    for path, methods in described.items():
        for method, operation in methods.items():
            status = stranger.request(method, root_path + path).status_code
            assert (status, "security" in operation) == ((200, False) if path == "/healthz" else (401, True)), path
    assert stranger.get(f"{root_path}/").status_code == 200
    assert stranger.get(f"{root_path}/docs").status_code == 404


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer ", "Bearer secre", "Basic secret", "secret", "Bearer é"])
def test_other_credentials_are_refused(header):
    assert not Token.of("secret").accepts(header) and not Token.of("").accepts(header)


def test_a_token_from_a_file_may_end_in_a_newline(monkeypatch):
    monkeypatch.setenv("FEEDERSCAN_TOKEN", "sécret\n")
    assert Token.from_environment().accepts("bearer sécret".encode().decode("latin-1"))


def test_a_large_body_is_refused_whether_or_not_it_states_its_size(server, monkeypatch):
    monkeypatch.setattr(gate, "MAX_PHOTO_BYTES", 2 * 2**20)
    for body in (bytes(2 * 2**20 + 1), iter([bytes(2**20)] * 3)):
        reply = server.post(INSPECT, content=body)
        assert (reply.status_code, reply.json()) == (413, {"detail": "The body is over the limit of 2 MiB."})
    assert server.post(INSPECT, content=iter([toys.photo()])).status_code == 200
    assert server.post("/v1/scans", content=bytes(2**20 + 1)).status_code == 413


@pytest.mark.parametrize(("limit", "value"), [("MAX_PHOTOS", 2), ("MAX_HELD_BYTES", 2.5 * len(toys.photo()))])
def test_a_full_queue_sheds_photos_but_not_queries_and_recovers(nights, monkeypatch, limit, value):
    monkeypatch.setattr(gate, limit, value)
    entered, go = threading.Semaphore(0), threading.Event()
    server = with_segmenter(nights, lambda reduced: (entered.release(), go.wait(60), toys.segment(reduced))[-1])
    with server.client, ThreadPoolExecutor(2) as clients:
        waiting = [clients.submit(server.post, INSPECT, content=toys.photo()) for _ in range(2)]
        assert entered.acquire(timeout=60) and entered.acquire(timeout=60)
        shed, query = server.post(INSPECT, content=toys.photo()), server.get("/v1/feeders")
        go.set()
        assert (shed.status_code, shed.headers["retry-after"], query.status_code) == (503, "1", 200)
        assert [reply.result().status_code for reply in waiting] == [200, 200]
        assert server.post(INSPECT, content=toys.photo()).status_code == 200


def test_a_photo_that_takes_too_long_gets_503(nights, monkeypatch):
    monkeypatch.setattr(inspect_api, "ANSWER_S", 0.05)
    go = threading.Event()
    reply = with_segmenter(nights, lambda reduced: go.wait(60)).post(INSPECT, content=toys.photo())
    go.set()
    assert reply.status_code == 503 and "not inspected within" in reply.json()["detail"]


@pytest.mark.parametrize(
    ("error", "status", "detail"),
    [
        (ChainError("The segmenter is gone."), 503, "The segmenter is gone."),
        (StorageError("S3 is down."), 503, "S3 is down."),
        (KeyError("private"), 500, "The server failed with KeyError; its log has the rest."),
    ],
)
def test_a_fault_is_one_sentence_of_json(nights, error, status, detail):
    def fail(reduced):
        raise error

    reply = with_segmenter(nights, fail).post(INSPECT, content=toys.photo())
    assert (reply.status_code, reply.json()) == (status, {"detail": detail})


def test_the_server_follows_the_models_of_out_unless_it_was_given_some(nights, server, tmp_path):
    pinned, old = serve(nights, models=nights.models), load_models(nights.models).id
    newer = nights.new_models(tmp_path / "newer")
    nights.scan(models=newer)
    for each, expected in ((server, load_models(newer).id), (pinned, old)):
        each.live.refresh()
        assert each.post(INSPECT, content=toys.photo()).json()["sightings"][0]["model_id"] == expected
        assert each.get("/healthz").json() == {"status": "ok", "model_id": expected}


def test_damaged_models_do_not_replace_the_ones_that_work(nights, server):
    old, path = server.live.served.model_id, Path(nights.models, "classifier.json")
    fields = json.loads(path.read_text())
    path.write_text("{")
    server.live.refresh()
    assert server.post(INSPECT, content=toys.photo()).json()["model_id"] == old
    assert "classifier.json" in server.get("/v1/models").json()["problem"]
    path.write_text(json.dumps(fields | {"thresholds": fields["thresholds"] | {"broken": 0.3}}))
    server.live.refresh()
    status = server.get("/v1/models").json()
    assert status["problem"] is None and status["model_id"] == load_models(nights.models).id != old


def test_a_scan_replies_at_once_and_any_replica_reports_its_end(nights, server):
    nights.add(**{"F2/b.jpg": toys.photo(seed=1), "F2/bad.jpg": b"no", "F3/c.jpg": toys.photo(seed=2)})
    started = server.post("/v1/scans", json={"archive": "F2"})
    address, scan_id = started.headers["location"], started.json()["id"]
    assert started.status_code == 202 and server.get(address).json()["status"] == "queued"
    second = server.post("/v1/scans")
    assert second.status_code == 409 and second.headers["location"] == address
    server.runner.finish(scan_id)
    scan = serve(nights).get(address).json()
    assert (scan["status"], scan["files"]) == ("done", {"scanned": 1, "skipped": 0, "failed": 1})
    assert [file["source"] for file in scan["failed_files"]] == ["F2/bad.jpg"]
    assert [feeder["feeder"] for feeder in server.get("/v1/feeders").json()["feeders"]] == ["F1", "F2"]
    assert server.post("/v1/scans").json()["archive"] == str(nights.root)


def test_a_scan_that_died_says_so_and_blocks_no_other(server):
    address = server.post("/v1/scans").headers["location"]
    server.runner.waiting.clear()
    scan = server.get(address).json()
    assert scan["status"] == "failed" and "interrupted" in scan["error"]
    assert server.post("/v1/scans").status_code == 202
    assert {server.get(f"/v1/scans/{name}").status_code for name in ("0" * 32, "manifest", "%2e%2e")} == {404}


def test_a_scan_gives_way_to_the_holder_of_the_lease(nights, server):
    scan_id = server.post("/v1/scans").json()["id"]
    with Lease(open_store(nights.out), print, lapse_s=10):
        server.runner.finish(scan_id)
    scan = server.get(f"/v1/scans/{scan_id}").json()
    assert scan["status"] == "failed" and "Another scan holds" in scan["error"]


def test_scans_read_only_under_the_roots(nights, server, tmp_path):
    (tmp_path / "archive-2").mkdir()
    (nights.root / "link").symlink_to(tmp_path / "archive-2")
    for outside in (tmp_path / "archive-2", tmp_path, "../archive-2", "F1/../..", "link", f"file://{nights.root}"):
        for field in ("archive", "network"):
            assert server.post("/v1/scans", json={field: str(outside)}).status_code == 403, outside
    for order in ({"archive": "a\0"}, {"archive": 3}, {"out": "elsewhere"}, {"every": 0}):
        reply = server.post("/v1/scans", json=order)
        assert reply.status_code == 422 and next(iter(order)) in reply.json()["detail"]
    assert "Content-Type" in server.post("/v1/scans", data={"archive": "F1"}).json()["detail"]
    assert not server.runner.waiting


def test_a_new_out_is_scanned_into_only_from_a_named_root(nights, tmp_path):
    fresh = {"out": str(tmp_path / "fresh"), "models": nights.models}
    assert "--root" in serve(nights, **fresh).post("/v1/scans", json={"archive": str(nights.root)}).json()["detail"]
    server = serve(nights, **fresh, roots=[str(nights.root)])
    server.runner.finish(server.post("/v1/scans", json={"prefix": f"{nights.root}/"}).json()["id"])
    assert [row["defect"] for row in server.get("/v1/defects").json()["defects"]] == ["broken"]


def test_roots_on_s3_end_at_a_slash():
    roots = ["s3://bucket/drones"]
    assert within(roots, "2026/May 4/") == within(roots, "s3://bucket/drones/2026/May 4") == f"{roots[0]}/2026/May 4"
    for outside in ("s3://bucket/drones-2", "s3://bucket", "s3://bucket/drones/../other", "/bucket/drones"):
        with pytest.raises(HTTPException, match="403"):
            within(roots, outside)
