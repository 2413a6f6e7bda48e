"""`feederscan serve` on real Ray with real models. Starting it is costly, so these tests share one server."""

import http.client
import ipaddress
import re
import shlex
import shutil
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import av
import cv2
import psutil
import pyarrow.parquet as pq
import pytest

from feederscan.demo.render import Renderer
from feederscan.demo.route import demo_flights, demo_scene
from feederscan.errors import FeederscanError
from feederscan.footage.photo import open_photo
from feederscan.models.description import Description
from feederscan.models.folder import Model, load_models, save_model
from feederscan.models.inspector import Inspector
from feederscan.models.runtime import converted
from feederscan.serving.gate import MAX_PHOTO_BYTES, MAX_PHOTOS
from feederscan.serving.server import serving
from feederscan.serving.settings import Settings
from feederscan.serving.token import Token
from feederscan.storage import open_store
from tests.jobs.nights import TABLES
from tests.serving.process import running, until

INSPECT = "/v1/inspect"


@pytest.fixture(scope="module")
def site(tmp_path_factory, models_dir):
    """Two synthetic photos and a clip, and a copy of the models."""
    folder = tmp_path_factory.mktemp("site")
    renderer, flight = Renderer(demo_scene()), demo_flights()[0]
    pictures = [renderer.shoot(flight.camera(time_s)).picture for time_s in (0, 1)]
    photos = [cv2.imencode(".jpg", picture)[1].tobytes() for picture in pictures]
    for number, photo in enumerate(photos):
        open_store(folder).write(f"archive/F1/{number}.jpg", photo)
    with av.open(str(folder / "archive/F1/clip.mp4"), "w") as container:
        stream = container.add_stream("libx264", rate=1, options={"g": "1", "preset": "ultrafast"})
        stream.cctx.height, stream.cctx.width = pictures[0].shape[:2]
        for picture in pictures:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "bgr24")))
        container.mux(stream.encode())
    models = load_models(models_dir)
    for model in filter(None, vars(models).values()):
        save_model(open_store(folder / "models"), model)
    convert_into(folder / "cache", models)
    return SimpleNamespace(photos=photos, **{name: folder / name for name in ("archive", "models", "out", "cache")})


def convert_into(cache, models):
    """Once, and not in each replica."""
    (cache / "feederscan").mkdir(parents=True, exist_ok=True)
    for model in filter(None, vars(models).values()):
        for suffix in (".bin", ".xml"):
            shutil.copy(converted(model).with_suffix(suffix), cache / "feederscan")


@pytest.fixture(scope="module")
def server(site):
    options = ("--models", site.models, "--root", site.archive)
    with running("feederscan", "serve", site.out, *options, FEEDERSCAN_TOKEN="", XDG_CACHE_HOME=site.cache) as server:
        server.token = re.search("#token=([^ ]+)", server.printed)[1]
        yield server
        family = server.family()
    assert server.process.returncode == 0
    _, alive = psutil.wait_procs(family, timeout=20)
    assert not [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]


def scan_from_another_shell(server, site, out, *options):
    join = re.search(r"\((\. \S+;) feederscan scan", server.printed)[1]
    command = [
        sys.executable,
        "-m",
        "feederscan",
        "scan",
        site.archive,
        "--out",
        out,
        "--models",
        site.models,
        *options,
    ]
    ran = subprocess.run(f"{join} {shlex.join(map(str, command))}", shell=True, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def rows(out):
    return {name: sorted(pq.read_table(out / name).to_pylist(), key=repr) for name in TABLES}


def seen_directly(site, photo):
    [inspection] = Inspector.open(load_models(str(site.models)))([open_photo(photo)])
    assert inspection.sightings, "these models find nothing in a rendered frame"
    return [(sighting.condition, pytest.approx(sighting.insulator.box)) for sighting in inspection.sightings]


def seen_in(reply):
    return [(row["condition"], (row["x0"], row["y0"], row["x1"], row["y1"])) for row in reply.json()["sightings"]]


@contextmanager
def steady_load(server, photo):
    replies, stop = [], threading.Event()

    def keep_calling():
        while not stop.is_set():
            replies.append(server.call(INSPECT, photo))
            stop.wait(4 * replies[-1].seconds if replies[-1].seconds < 2 else 0)

    with ThreadPoolExecutor(1) as client:
        work = client.submit(keep_calling)
        try:
            yield replies
        finally:
            stop.set()
        work.result()


def test_photos_sent_together_each_get_the_inspectors_answer_and_a_bad_one_fails_alone(server, site):
    first, second = site.photos
    with ThreadPoolExecutor(4) as clients:
        replies = list(clients.map(lambda photo: server.call(INSPECT, photo), [first, first[:9000], second, first]))
    assert [reply.status for reply in replies] == [200, 422, 200, 200], replies[0].body
    assert seen_in(replies[0]) == seen_in(replies[3]) == seen_directly(site, first)
    assert seen_in(replies[2]) == seen_directly(site, second)


def test_every_process_listens_on_loopback_alone(server):
    connections = [one for some in server.each(psutil.Process.net_connections) for one in some]
    hosts = {one.laddr.ip.removeprefix("::ffff:") for one in connections if one.status == psutil.CONN_LISTEN}
    assert hosts and all(ipaddress.ip_address(host).is_loopback for host in hosts), hosts


def test_the_proxy_refuses_a_body_without_keeping_it(server):
    [proxy] = server.named("ProxyActor")
    before, megabyte = proxy.memory_info().rss, bytes(2**20)
    size = {"Content-Length": str(4 * MAX_PHOTO_BYTES)}
    for headers, status in ((size, 413), (size | {"Authorization": "Bearer wrong"}, 401)):
        reply = server.call(INSPECT, [megabyte] * (4 * MAX_PHOTO_BYTES >> 20), headers)
        assert reply.status == status and reply.json()["detail"]
    assert proxy.memory_info().rss - before < MAX_PHOTO_BYTES / 2


def test_a_full_queue_is_shed_and_clients_that_leave_free_their_places(server):
    headers = {"Authorization": f"Bearer {server.token}", "Content-Length": "100"}
    uploads = [http.client.HTTPConnection("127.0.0.1", server.port) for _ in range(MAX_PHOTOS)]
    for upload in uploads:
        upload.request("POST", INSPECT, b"unfinished", headers)
    until(lambda: server.call(INSPECT, b"no photo").status == 503, 30)
    assert server.call("/healthz").status == server.call("/v1/feeders").status == 200
    for upload in uploads:
        upload.close()
    until(lambda: server.call(INSPECT, b"no photo").status == 422, 30)


def test_a_killed_model_replica_costs_time_but_no_wrong_reply(server, site):
    right = server.call(INSPECT, site.photos[0]).body
    with steady_load(server, site.photos[0]) as replies:
        server.kill("feederscan:segmenter")
        until(lambda: sum(reply.status == 200 for reply in replies) >= 2)
    assert all(reply.body == right or reply.status == 503 for reply in replies)


def newer_models(models):
    """A classifier that flags everything, and a structure model that nobody trained."""
    import torch

    from feederscan.models.networks import build_network, dump_weights

    classifier = models.classifier.description
    thresholds = classifier.thresholds | dict.fromkeys(classifier.defects, 0.0)
    structure = Description(
        role="structure",
        architecture={"kind": "plain", "backbone": "mobilenetv4_conv_small"},
        classes=("healthy", "structure"),
        input_px=(64, 64),
        thresholds={"structure": 0.0, "strangeness": 2.0},
    )
    torch.manual_seed(0)
    return (
        Model(classifier.model_copy(update={"thresholds": thresholds}), models.classifier.weights),
        Model.of(structure, dump_weights(build_network(structure.architecture, 2))),
    )


def test_new_models_roll_in_with_no_failed_or_mixed_reply(server, site, tmp_path):
    photo, staged = site.photos[0], tmp_path / "staged"
    old = load_models(str(site.models))
    for model in (old.segmenter, *newer_models(old)):
        save_model(open_store(staged), model)
    new_id, expected = load_models(str(staged)).id, {old.id: seen_directly(site, photo)}
    convert_into(site.cache, load_models(str(staged)))
    with steady_load(server, photo) as replies:
        until(lambda: replies)
        site.models.rename(tmp_path / "old")
        staged.rename(site.models)
        until(lambda: replies[-1].json().get("model_id") != old.id)
    expected[new_id] = seen_directly(site, photo)
    assert {reply.status for reply in replies} == {200}
    assert (replies[0].json()["model_id"], replies[-1].json()["model_id"]) == (old.id, new_id)
    assert all(seen_in(reply) == expected[reply.json()["model_id"]] for reply in replies)
    assert replies[-1].json()["structure"]["defective"] and server.named("feederscan:structure")


@contextmanager
def no_model_loaded(site, aside):
    """Whoever loaded a model would convert it again."""
    site.cache.rename(aside)
    try:
        yield
        assert not (site.cache / "feederscan").exists()
    finally:
        shutil.copytree(aside, site.cache, dirs_exist_ok=True)


def test_a_scan_outlives_its_replica_and_every_way_to_scan_gives_the_same_rows(server, site, tmp_path):
    with no_model_loaded(site, tmp_path / "cache"):
        scan_id = server.call("/v1/scans", {"archive": str(site.archive)}).json()["id"]
        server.kill("feederscan:api")
        scan = server.ended_scan(scan_id)
        assert (scan["status"], scan["error"], scan["progress"]["frames"]) == ("done", None, 4)
        until(lambda: not server.named("ScanActor"), 60)
        scan_from_another_shell(server, site, tmp_path / "chained", "--chain", "feederscan")
    scan_from_another_shell(server, site, tmp_path / "own")
    assert rows(site.out) == rows(tmp_path / "own") == rows(tmp_path / "chained")
    scanned = {row["sighting_id"] for row in rows(site.out)["sightings"] if row["source"] == "F1/0.jpg"}
    assert scanned == {row["sighting_id"] for row in server.call(INSPECT, site.photos[0]).json()["sightings"]} != set()


def test_a_port_in_use_or_missing_models_are_named_before_ray_starts(tmp_path):
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        for models, cause in ((None, "Address already in use; see --port"), (str(tmp_path), "not a model folder")):
            settings = Settings(out=str(Path(tmp_path, "out")), models=models)
            with pytest.raises(FeederscanError, match=cause), serving(settings, Token.of("x"), *taken.getsockname()):
                pass
