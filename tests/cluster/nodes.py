"""A Ray cluster on loopback. Each node has its own disk and its own processes, as on a machine of its own."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx2 as httpx
import psutil
import pytest
import yaml

from tests.servers import free_ports

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
APART = (
    *("setpriv", "--pdeathsig=KILL"),  # so that no node outlives a test run that is killed
    *("unshare", "--map-root-user", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"),
)
SERVE_TOKEN = "a-secret-of-the-server"


def until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"{condition} never held"
        time.sleep(0.3)
    return result


class Cluster:
    def __init__(self, variables):
        if not shutil.which(APART[0]) or subprocess.run([*APART, "true"], capture_output=True).returncode:
            pytest.skip("needs `unshare`, and the right to make namespaces")
        # Not pytest's folder, whose name is too long for Ray's sockets.
        self.folder, self.processes = Path(tempfile.mkdtemp(prefix="n", dir="/tmp")), {}
        self.gcs_port, dashboard, self._agent, self._client = free_ports(4)
        self.url = f"http://127.0.0.1:{dashboard}"
        self.token = secrets.token_hex(16)
        self.variables = os.environ | variables
        self.variables |= {"RAY_AUTH_TOKEN": self.token, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for name in list(self.processes):
            self.remove(name)
        shutil.rmtree(self.folder, ignore_errors=True)

    def start_head(self):
        self.launch(
            *("head", "ray", "start", "--head", "--block", "--num-cpus=0", "--disable-usage-stats", "--node-name=head"),
            *("--node-ip-address=127.0.0.1", "--dashboard-host=127.0.0.1", f"--object-store-memory={2**27}"),
            *(f"--port={self.gcs_port}", f"--dashboard-port={self.url.rpartition(':')[2]}"),
            *(f"--ray-client-server-port={self._client}", f"--dashboard-agent-listen-port={self._agent}"),
            *("--min-worker-port=0", "--max-worker-port=0"),
        )

    def add(self, name):
        self.launch(name, sys.executable, "-m", "tests.cluster.worker_node", f"127.0.0.1:{self.gcs_port}", name)

    def launch(self, name, *command):
        """The command sees its own disk at `folder`, which hides what the tests and the other nodes keep there."""
        disk, here = self.folder / name, str(self.folder)
        disk.mkdir()
        (disk / "ray_bootstrap_config.yaml").write_text("{}")  # or the head would ask which cloud it is on
        own = {"HOME": here, "TMPDIR": here, "RAY_TMPDIR": here, "XDG_CACHE_HOME": f"{here}/cache"}
        own |= {"PYTHONPATH": str(ROOT), "FEEDERSCAN_TOKEN": SERVE_TOKEN, "OMP_NUM_THREADS": "1"}  # as `ray up` has it
        own |= {"RAY_health_check_period_ms": "1000", "RAY_enable_worker_prestart": "0"}
        mounted = ("sh", "-c", 'mount --bind "$1" "$2" && cd "$2" && shift 2 && "$@"; exit', "sh", disk, here)
        with (disk / "start.log").open("w") as log:
            process = subprocess.Popen([*APART, *mounted, *command], env=self.variables | own, stdout=log, stderr=log)
        self.processes[name] = process
        return process

    def log(self, name):
        return (self.folder / name / "start.log").read_text()

    def titles(self, name):
        """Of the node's processes. A worker's names the task that it is running."""
        for process in psutil.Process(self.processes[name].pid).children(recursive=True):
            with suppress(psutil.Error):
                yield " ".join(process.cmdline()).strip()

    def remove(self, name):
        """All its processes end at once, as when a spot instance is taken back."""
        process = self.processes.pop(name)
        process.kill()
        process.wait()

    def await_nodes(self, *names):
        def up():
            for name in names:
                assert self.processes[name].poll() is None, self.log(name)
            return all("Ray runtime started" in self.log(name) for name in names)

        until(up)

    def get(self, path):
        reply = httpx.get(self.url + path, headers={"Authorization": f"Bearer {self.token}"}, timeout=60)
        return reply.raise_for_status()

    def listed(self, kind):
        return self.get(f"/api/v0/{kind}?detail=1&limit=10000").json()["data"]["result"]["result"]

    def command(self, *words):
        """Started outside the cluster, with nothing but its address and token."""
        variables = self.variables | {"RAY_API_SERVER_ADDRESS": self.url, "PYTHONUNBUFFERED": "1"}
        return subprocess.Popen(words, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def submit(self, shipped, *options, **changes):
        """A shipped job file, with the changes that an operator would make."""
        [(command, settings)] = yaml.safe_load((ROOT / "jobs" / shipped).read_text()).items()
        path = self.folder / secrets.token_hex(4) / shipped
        path.parent.mkdir()
        path.write_text(yaml.safe_dump({command: settings | changes}))
        return self.command("feederscan", "submit", path, "--night=2026-05-04", *options)


def ended(process, status=0):
    """Its output, once it has exited with this status."""
    with process:
        try:
            output = process.communicate(timeout=600)[0]
        finally:
            process.kill()
    assert process.returncode == status, output
    return output
