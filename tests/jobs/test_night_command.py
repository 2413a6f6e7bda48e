"""The installed command, where a night needs a whole process: a signal, a full disk, a cluster's metrics."""

import json
import re
import subprocess
import time

import httpx2 as httpx
import pytest

from feederscan.state.lease import FOLDER as LEASES
from tests import toys
from tests.cluster.nodes import APART, BIN, Cluster, until
from tests.jobs.test_scan_command import COMMAND, feederscan

pytestmark = pytest.mark.long


@pytest.fixture
def archive(tmp_path):
    (tmp_path / "archive").mkdir()
    (tmp_path / "archive/a.jpg").write_bytes(toys.photo())
    return tmp_path / "archive"


def test_a_run_that_is_told_to_stop_leaves_its_summary_and_no_lease(archive, tmp_path):
    out = tmp_path / "out"
    with subprocess.Popen([COMMAND, "scan", archive, "--out", out, "--budget", "1h"]) as scan:
        until((out / "_state/running.json").exists)
        scan.terminate()
    [summary] = (json.loads(path.read_text()) for path in (out / "runs").iterdir())
    assert (scan.returncode, summary["status"], summary["settings"]["budget_s"]) == (143, "interrupted", 3600)
    assert list((out / LEASES).iterdir()) == []
    assert feederscan("scan", archive, "--out", out, "--budget", "6").returncode == 2


def test_a_full_disk_stops_a_night_and_the_next_one_finishes_it(archive, tmp_path, models_dir):
    if subprocess.run([*APART, "true"], capture_output=True).returncode:
        pytest.skip("needs `unshare`, and the right to make namespaces")
    (tmp_path / "disk").mkdir()
    script = """mount -t tmpfs -o size=64k none disk && { "$@"; echo "status $?"; mount -o remount,size=9m disk; "$@"; }
        echo "status $?"; find disk -name '*.partial'; cp -r disk/out out"""
    scan = (COMMAND, "scan", archive, "--out", "disk/out", "--models", models_dir)
    ran = subprocess.run([*APART, "sh", "-c", script, "sh", *scan], cwd=tmp_path, capture_output=True, text=True)
    assert re.findall(r"status (\d+)", ran.stdout) == ["1", "0"] and ".partial" not in ran.stdout, ran
    assert re.fullmatch(r"feederscan: [^\n]*No space left on device\.\n", ran.stderr)
    assert "1 scanned, 0 skipped, 0 failed; 0 frames" in ran.stdout


def test_the_counters_outlive_their_runs_in_the_heads_metrics(tmp_path):
    """No file here needs a worker, and the head has none."""
    (tmp_path / "raw.dng").touch()
    with Cluster({"RAY_enable_metrics_collection": "true", "RAY_metrics_report_interval_ms": "1000"}) as cluster:
        cluster.start_head()
        cluster.await_nodes("head")
        variables = cluster.variables | {"RAY_ADDRESS": cluster.url}
        job = (BIN / "ray", "job", "submit", "--")
        for _ in range(2):
            scan = (COMMAND, "scan", tmp_path, "--out", tmp_path / "out")
            subprocess.run([*job, *scan], env=variables, capture_output=True, timeout=240)
        [head] = cluster.get("/nodes?view=summary").json()["data"]["summary"]

        def readings():
            url = f"http://127.0.0.1:{head['raylet']['metricsExportPort']}"
            page = httpx.get(url, headers={"Authorization": f"Bearer {cluster.token}"}, timeout=60).raise_for_status()
            found = re.findall(r"^ray_feederscan_(\w+)\{(.*)\} (\S+)$", page.text, re.MULTILINE)
            return {(name, *re.findall(r'status="(\w+)"', labels)): float(value) for name, labels, value in found}

        wanted = {("runs_total", "done"): 2, ("files_total", "failed"): 1, ("backlog_files",): 0}
        for _ in range(2):  # Being read, and time, take nothing away.
            until(lambda: wanted.items() <= readings().items(), seconds=30)
            time.sleep(12)
