"""Bad nights, on real Ray and SeaweedFS. Each ends with the rows of a quiet one, with no wrong `clear` on the way."""

import io
import json
import os
import random
import re
import signal
import threading
import uuid
from collections import Counter
from datetime import timedelta

import pyarrow.parquet as pq
import pytest
from PIL import Image

from feederscan.jobs.capacity import Need
from feederscan.jobs.scan import Request
from tests.jobs import drivers, line
from tests.jobs.line import JUNE, clip, photo
from tests.jobs.nights import TABLES, Nights
from tests.jobs.proxy import faulty_proxy
from tests.servers import seaweedfs

BUCKET = "utility"
POLES = 9
LATER = JUNE + timedelta(minutes=1)
ODD = "Süd + Ost/50% #2 a+b%20c"


@pytest.fixture(scope="module")
def footage():
    """Poles 0 to 6 are broken. A photo of each shows nothing, so a scan that loses the other file would clear it."""
    files = {f"{pole}/fine.jpg": photo(pole, JUNE) for pole in range(7)}
    files |= {f"{pole}/broken.jpg": photo(pole, LATER, broken=True, seed=1) for pole in range(4)}
    for pole in range(4, 7):
        files |= clip(f"{pole}/broken", pole, LATER, broken=True, seconds=12 if pole == 6 else 4, seed=1)
    return files | clip(ODD, 7, JUNE)


class Site:
    """An archive, a network and an OUT in S3, which scans reach through the proxy and the test directly."""

    def __init__(self, s3, proxy, folder, footage):
        import ray

        self.s3, self.proxy, self.footage, self.pid_file = s3, proxy, footage, folder / "worker"
        self.models = Nights.new_models(folder / "models")
        self.variables = {"AWS_ENDPOINT_URL": proxy.url, "AWS_MAX_ATTEMPTS": "2", "WORKER_PID_FILE": str(self.pid_file)}
        self.variables["RAY_ADDRESS"] = ray.get_runtime_context().gcs_address
        self.put("poles.csv", line.network(POLES))
        for key, data in footage.items():
            self.put(f"archive/{key}", data)

    def put(self, key, data):
        self.s3.put_object(Bucket=BUCKET, Key=key, Body=data)

    def get(self, key):
        return self.s3.get_object(Bucket=BUCKET, Key=key)["Body"].read()

    def objects(self, folder=""):
        listed = self.s3.list_objects_v2(Bucket=BUCKET, Prefix=f"{self.out}/{folder}").get("Contents", ())
        return {item["Key"].removeprefix(f"{self.out}/"): (item["ETag"], item["LastModified"]) for item in listed}

    def fresh(self, contents=()):
        self.out = f"out-{uuid.uuid4().hex[:8]}"
        for key in contents:
            self.put(f"{self.out}/{key}", contents[key])

    def start(self, rule=lambda method, key: None, lapse_s=45, variables=(), **options):
        self.proxy.rule = rule
        archive, out, network = (f"s3://{BUCKET}/{name}" for name in ("archive", self.out, "poles.csv"))
        request = Request(archive, out, network, self.models, need=Need(workers=1), **options)
        self.driver = drivers.Driver(request, self.variables | dict(variables), lapse_s)
        return self.driver

    def scan(self, *rule, **options):
        result = self.start(*rule, **options).result()
        assert not self.states("clear") - {"P7"}
        return result

    def table(self, name):
        """Fails on any file that is not whole."""
        tables = [pq.read_table(io.BytesIO(self.get(f"{self.out}/{key}"))) for key in self.objects(f"{name}/")]
        return sorted((row for table in tables for row in table.to_pylist()), key=repr)

    def rows(self):
        return {name: self.table(name) for name in TABLES}

    def states(self, state):
        return {row["pole_id"] for row in self.rows()["coverage"] if row["state"] == state}

    def statuses(self):
        return [json.loads(self.get(f"{self.out}/{key}"))["status"] for key in sorted(self.objects("runs/"))]


@pytest.fixture(scope="module")
def calm(ray_cluster, tmp_path_factory, footage):
    """The site after one quiet night: its rows, its requests, and what OUT held when the workers were done."""
    folder = tmp_path_factory.mktemp("site")
    with seaweedfs(folder / "weed", BUCKET) as s3, faulty_proxy(s3.meta.endpoint_url) as proxy:
        site = Site(s3, proxy, folder, footage)
        site.fresh()
        site.requests, site.scanned = [], {}

        def watch(method, key):
            if is_report(method, key) and not site.scanned:
                keys = site.objects("_state/p")
                site.scanned = {key: site.get(f"{site.out}/{key}") for key in keys}
            if "leases" not in key:
                site.requests.append((method, key))

        summary = site.scan(watch)
        assert summary.failed == [], summary
        site.wanted = site.rows()
        assert (len(site.states("defect")), site.states("clear"), site.states("not_seen")) == (7, {"P7"}, {"P8"})
        assert {row["source"] for row in site.wanted["files"]} == set(footage)
        yield site


@pytest.fixture
def site(calm):
    calm.fresh()
    return calm


def is_report(method, key):
    return method == "PUT" and "_state/tables/" in key


def at_request(number, act, counts=lambda method, key: "leases" not in key):
    """A rule that calls `act` while the request of this number, from 0, is on its way."""
    left, lock = [number], threading.Lock()

    def rule(method, key):
        with lock:
            left[0] -= bool(counts(method, key))
            now = counts(method, key) and left[0] == -1
        return act() if now else None

    return rule


def kill_moments():
    """Shares of the way through the scanning, or through the commit and the publishing."""
    draw = random.Random(7)
    for number in range(20):
        stage, marks = "scanning" if number % 5 in (0, 3) else "publishing", [pytest.mark.long] * (number > 2)
        yield pytest.param(stage, round(draw.random(), 2), marks=marks)


@pytest.mark.parametrize(("stage", "share"), list(kill_moments()))
def test_the_driver_is_killed(site, stage, share):
    scanning = next(number for number, request in enumerate(site.requests) if is_report(*request))
    if stage == "scanning":
        rule = at_request(int(share * scanning), lambda: site.driver.process.kill())
    else:
        site.fresh(site.scanned)

        def changes(method, key):
            return method in ("PUT", "DELETE") and not re.search("leases|running", key)

        number = int(share * sum(changes(*request) for request in site.requests[scanning:]))
        rule = at_request(number, lambda: site.driver.process.kill(), changes)
    assert site.scan(rule) is None
    assert not site.table("coverage") or site.table("defects") == site.wanted["defects"]
    assert site.scan().failed == [] and site.rows() == site.wanted
    assert stage == "scanning" or site.statuses() == ["interrupted", "done"]


def test_a_night_of_storage_faults_and_a_killed_worker(site):
    """The video of pole 6 is replaced half way through, by the one that a quiet night sees."""
    site.put("archive/6/broken.MP4", clip("other", 6, broken=True, seconds=12, seed=2)["other.MP4"])
    site.put("archive/8/deleted.jpg", photo(8, broken=True))
    lasting = {"0/broken.jpg": "busy", "1/broken.jpg": "drop", "2/broken.jpg": "glacier", "3/broken.jpg": "expired"}
    lasting |= {"4/broken.MP4": "cut", "5/broken.SRT": "busy"}
    passing, reads = {"0/fine.jpg": "busy", "1/fine.jpg": "drop", "2/fine.jpg": "cut"}, Counter()
    site.pid_file.unlink()

    def rule(method, key):
        source = key.removeprefix("archive/")
        reads[source] += 1
        if source == "6/broken.MP4" and site.pid_file.exists():
            reads["by a worker"] += 1
            if reads["by a worker"] == 8:
                site.put(key, site.footage[source])
        elif source == "8/deleted.jpg":
            site.s3.delete_object(Bucket=BUCKET, Key=key)
        elif source == "3/fine.jpg" and reads[source] == 1:
            os.kill(int(site.pid_file.read_text()), signal.SIGKILL)
        return lasting.get(source) or (passing.get(source) if reads[source] == 1 else None)

    causes = {file.source: file.reason for file in site.scan(rule).failed}
    assert causes.keys() == {*lasting, "6/broken.MP4", "8/deleted.jpg"} and reads["3/fine.jpg"] > 1
    for source, words in {
        "0/broken.jpg": "reduce your request rate",
        "2/broken.jpg": "must be restored",
        "3/broken.jpg": "credentials have expired",
        "6/broken.MP4": "changed while it was being read",
        "8/deleted.jpg": "was deleted",
    }.items():
        assert words in causes[source]
    assert site.states("clear") == {"P7"}
    assert site.scan().failed == [] and site.rows() == site.wanted


@pytest.mark.long
@pytest.mark.parametrize(("fault", "cause"), [("expired", "credentials have expired"), ("full", "no free")])
def test_storage_fails_for_good_while_the_workers_scan(site, fault, cause):
    stored = []

    def rule(method, key):
        if len(stored) == 2 and (method == "PUT" or fault == "expired"):
            return fault
        stored.extend([key] * (method == "PUT" and "_state/pieces/" in key))
        return None

    assert cause in site.scan(rule)
    summary = site.scan()
    assert summary.failed == [] and site.rows() == site.wanted
    assert 0 < summary.frames < len(site.wanted["frames"]) and site.statuses() == ["interrupted", "done"]


@pytest.mark.long
def test_files_that_crash_or_hang_a_worker_fail_one_night_only(site):
    deadly = {f"8/{width}.jpg": width for width in (drivers.CRASHES, drivers.HANGS)}
    for key, width in deadly.items():
        Image.new("RGB", (width, 200)).save(file := io.BytesIO(), "JPEG")
        site.put(f"archive/{key}", file.getvalue())
    try:
        failed = site.scan(variables={"STUCK_AFTER_S": "15"}).failed
        assert {file.source: file.reason for file in failed} == dict.fromkeys(deadly, "it crashes or hangs the decoder")
        again = site.scan()
        assert (again.failed, again.failed_before, again.frames) == ([], 2, 0)
        assert {**site.rows(), "files": None} == {**site.wanted, "files": None}
    finally:
        for key in deadly:
            site.s3.delete_object(Bucket=BUCKET, Key=f"archive/{key}")


def test_a_spent_budget_stops_the_workers_and_the_next_run_goes_on(site):
    first = site.scan(budget_s=0.001)
    assert first.record.out_of_time and first.failed == [] and first.record.backlog["waiting"] > 3
    assert not site.scan().record.out_of_time and site.rows() == site.wanted


def test_a_second_scan_is_refused_and_a_frozen_one_publishes_nothing_when_it_wakes(site):
    site.fresh(site.scanned)
    reporting, go_on = threading.Event(), threading.Event()

    def pause():
        reporting.set()
        go_on.wait(120)

    frozen = site.start(at_request(0, pause, is_report), lapse_s=9)
    assert reporting.wait(120)
    assert re.match(f"Another scan holds .*process {frozen.process.pid} on", site.scan(lapse_s=9))
    os.kill(frozen.process.pid, signal.SIGSTOP)
    try:
        go_on.set()
        assert site.scan(lapse_s=9).failed == []
        before = site.objects()
    finally:
        os.kill(frozen.process.pid, signal.SIGCONT)
    assert "could not renew its lease" in frozen.result()
    changed = {key for key, _ in before.items() ^ site.objects().items()}
    assert all(key.startswith("runs/") for key in changed) and site.rows() == site.wanted


@pytest.mark.long
def test_copies_expiry_and_a_second_card_change_no_finding(site):
    site.fresh(site.scanned)
    site.scan()
    copies = {f"again/{key}": data for key, data in site.footage.items()}
    try:
        for key, data in copies.items():
            site.put(f"archive/{key}", data)
        assert site.scan().frames == 0
        for key in (*copies, *site.footage.keys() - {"4/broken.SRT"}):
            site.s3.delete_object(Bucket=BUCKET, Key=f"archive/{key}")
        site.put("archive/4/broken.MP4", clip("second", 8, seed=3)["second.MP4"])
        assert site.scan().frames == 4
        rows = site.rows()
        assert all(rows[name] == site.wanted[name] for name in ("defects", "coverage"))
        assert [row["camera_lat"] for row in rows["frames"] if row not in site.wanted["frames"]] == [None] * 4
    finally:
        for key, data in site.footage.items():
            site.put(f"archive/{key}", data)
