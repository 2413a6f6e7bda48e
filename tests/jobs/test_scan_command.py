"""The installed command, on real Ray, with real models."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from pyarrow import fs

from tests.jobs.nights import TABLES
from tests.servers import seaweedfs
from tests.toys import photo, subtitles

COMMAND = str(Path(sys.executable).with_name("feederscan"))
# What the tests set to keep Ray and OpenVINO quiet. The product has to do that by itself.
QUIETING = ("RAY_", "OPENVINO_", "GLOO_", "DO_NOT_TRACK", "HF_HUB_", "NNCF_", "CI")


def feederscan(*arguments, prefix=(), **environment):
    plain = {name: value for name, value in os.environ.items() if not name.startswith(QUIETING)}
    command = [*prefix, COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=plain | environment, capture_output=True, text=True, timeout=600)


def rows(folder, filesystem=None):
    tables = {name: pq.read_table(f"{folder}/{name}", filesystem=filesystem).to_pylist() for name in TABLES}
    return {name: sorted(table, key=repr) for name, table in tables.items()}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """One run of `feederscan demo`, watched by strace where there is one."""
    folder = tmp_path_factory.mktemp("demo")
    (folder / "home").mkdir()
    watch = ("strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=bind,connect,sendto", "-o", str(folder / "trace"))
    prefix = watch if shutil.which("strace") else ()
    # Where it may, the run has no network at all: a call that should not be made is still seen, but goes nowhere.
    alone = ("unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh")
    if shutil.which("unshare") and subprocess.run([*alone, "true"], capture_output=True).returncode == 0:
        prefix = (*alone, *prefix)
    ran = feederscan("demo", "--out", folder, prefix=prefix, HOME=str(folder / "home"), XDG_CACHE_HOME="")
    assert ran.returncode == 0, ran.stderr
    return folder, ran


def test_the_demo_finds_what_was_rendered_on_the_right_poles(demo):
    folder, ran = demo
    truth, tables = json.loads((folder / "truth.json").read_text()), rows(folder / "out")
    rendered = sorted((defect["pole_id"], defect["kind"]) for defect in truth["defects"])
    assert sorted((row["pole_id"], row["defect"]) for row in tables["defects"]) == rendered
    for pole in truth["poles"]:
        [state] = [row["state"] for row in tables["coverage"] if row["pole_id"] == pole["pole_id"]]
        wanted = ("defect",) if pole["pole_id"] in dict(rendered) else ("clear",) if pole["flown"] else ("not_seen",)
        assert state in wanted, pole
    assert "synthetic" in ran.stdout and "synthetic" in (folder / "html/Mill-Road.html").read_text()


def test_a_log_has_plain_lines_and_none_of_rays(demo):
    _, ran = demo
    assert ran.stderr == "" and "\x1b" not in ran.stdout and not re.search(r"\b(ray|INFO|WARNING|pid)\b", ran.stdout)


def test_a_local_run_listens_on_loopback_and_contacts_nobody(demo):
    folder, _ = demo
    if not (folder / "trace").exists():
        pytest.skip("strace is not installed")
    pattern = r'(bind|connect|sendto)\(.*sa_family=AF_INET6?, sin6?_port=htons\((\d+)\).*?"([\d.:a-f]+)"'
    calls = set(re.findall(pattern, (folder / "trace").read_text()))
    assert {"bind", "connect"} <= {call for call, _, _ in calls}
    assert {call for call in calls if call[2] not in ("127.0.0.1", "::1", "::ffff:127.0.0.1")} == set()


def test_s3_gives_the_same_rows_as_a_folder(demo, tmp_path):
    folder, _ = demo
    with seaweedfs(tmp_path / "weed", "utility") as s3:
        for path in (*(folder / "archive").rglob("*.*"), folder / "network.geojson"):
            s3.upload_file(str(path), "utility", str(path.relative_to(folder)))
        s3.put_object(Bucket="utility", Key="archive/Mill-Road/vidéo +%#.mp4", Body=b"")
        scan = (
            "scan",
            "s3://utility/archive",
            "--out",
            "s3://utility/out",
            "--network",
            "s3://utility/network.geojson",
        )
        endpoint = {"AWS_ENDPOINT_URL": s3.meta.endpoint_url}

        refused = feederscan(*scan, **endpoint, AWS_SECRET_ACCESS_KEY="wrong")
        assert refused.returncode == 1 and re.fullmatch(r"feederscan: [^\n]*credentials[^\n]*\n", refused.stderr)
        first, second = feederscan(*scan, **endpoint), feederscan(*scan, **endpoint)
        assert (first.returncode, second.returncode) == (3, 0), first.stderr + second.stderr
        assert "vidéo +%#.mp4: the file is empty" in first.stdout
        found = rows("utility/out", fs.S3FileSystem(endpoint_override=s3.meta.endpoint_url, region="us-east-1"))
    found["files"] = [row for row in found["files"] if row["status"] != "failed"]
    assert found == rows(folder / "out")


def test_the_real_flight_puts_its_findings_on_its_tower(samples, ray_cluster, tmp_path):
    """The models trained on these photos, so this shows the plumbing and not their accuracy."""
    import ray

    flight = samples / "corpus/flight"
    cluster = {name: os.environ[name] for name in os.environ if name.startswith("RAY_")}
    cluster["RAY_ADDRESS"] = ray.get_runtime_context().gcs_address
    jobs = len(ray._private.state.jobs())
    ran = feederscan("scan", flight / "images", "--out", tmp_path, "--network", flight / "network.geojson", **cluster)
    assert ran.returncode == 0, ran.stderr
    assert len(ray._private.state.jobs()) == jobs + 1
    tables = rows(tmp_path)
    assert {row["pole_id"] for row in tables["defects"]} == {"A"}
    assert "missing_cap" in {row["defect"] for row in tables["defects"]}
    states = {row["pole_id"]: row["state"] for row in tables["coverage"]}
    assert states == {"A": "defect", **dict.fromkeys(("D1", "D2", "D3", "D4"), "not_seen")}


def test_a_file_that_kills_its_worker_fails_and_the_night_ends(ray_cluster, models_dir, tmp_path, monkeypatch):
    from feederscan.jobs import listing, scan
    from feederscan.storage import Folder

    class Deadly(Folder):
        def read(self, key, *span, **version):
            if key == "deadly.jpg" and not span:  # the driver reads only its header
                os._exit(139)
            return super().read(key, *span, **version)

    class Silent:
        say = progress = staticmethod(lambda *_: None)

    archive = Deadly(str(tmp_path / "archive"))
    archive.write("deadly.jpg", photo())
    archive.write("good.jpg", photo(seed=1))
    monkeypatch.setattr(listing, "open_store", lambda location: Deadly(str(location)))
    summary = scan.run_scan(scan.Request(archive.uri, str(tmp_path / "out"), models=models_dir), Silent())
    assert [(file.source, file.reason) for file in summary.failed] == [
        ("deadly.jpg", "it crashes or hangs the decoder")
    ]
    assert summary.files["scanned"] == 1


def test_what_stops_a_run_stops_it_in_one_sentence(tmp_path, s3_bucket):
    (tmp_path / "archive").mkdir()
    (tmp_path / "archive/a.srt").write_bytes(subtitles())
    (tmp_path / "file").touch()
    for archive, out, cause in [
        (tmp_path / "nowhere", tmp_path / "out", "no archive at"),
        (f"{s3_bucket}/nowhere", tmp_path / "out", "no files at"),
        (f"{s3_bucket}-not", tmp_path / "out", "no such bucket"),
        (tmp_path / "archive", tmp_path / "file/out", "Not a directory"),
    ]:
        ran = feederscan("scan", archive, "--out", out)
        assert ran.returncode == 1 and re.fullmatch(f"feederscan: [^\n]*{cause}[^\n]*\\.\n", ran.stderr), ran.stderr
    assert feederscan("scan", tmp_path).returncode == 2


def test_help_imports_nothing_heavy():
    ran = feederscan("--help", PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"\| +(\w+)$", ran.stderr, re.MULTILINE))
    assert "scan" in ran.stdout and "typer" in imported
    assert not imported & {"numpy", "pyarrow", "pydantic", "torch", "ray", "cv2", "boto3"}
