"""A server in a process of its own on 127.0.0.1, for the tests and the benchmark."""

import http.client
import json
import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.servers import free_port

TOKEN = "a-test-token"


@dataclass
class Reply:
    status: int
    body: bytes
    seconds: float

    def json(self):
        return json.loads(self.body)


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    printed: str
    token: str = TOKEN

    def call(self, path, body=None, headers=None):
        """A GET, or with a body a POST."""
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        started = time.perf_counter()
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.read(), time.perf_counter() - started)

    def family(self):
        root = psutil.Process(self.process.pid)
        return [root, *root.children(recursive=True)]

    def each(self, measure):
        """`measure` of each of its processes that lives long enough to be asked."""
        values = []
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                values.append(measure(process))
        return values

    def named(self, title):
        """Ray puts an actor's name in its process's title."""
        return [process for process, name in self.each(lambda p: (p, " ".join(p.cmdline()))) if title in name]

    def kill(self, title):
        [process] = self.named(title)
        process.kill()

    def ended_scan(self, scan_id):
        def ended():
            scan = self.call(f"/v1/scans/{scan_id}").json()
            return scan.get("status") in ("done", "failed") and scan

        return until(ended)


def until(check, timeout_s=900):
    deadline = time.monotonic() + timeout_s
    while not (value := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.3)
    return value


@contextmanager
def running(module, *arguments, **environment):
    """Runs `python -m module arguments --port N`, which is ready when it prints a line with "at http"."""
    port = free_port()
    command = [sys.executable, "-m", module, *map(str, arguments), "--port", str(port)]
    options = {
        "cwd": Path(__file__).parents[2],
        "env": os.environ | {"FEEDERSCAN_TOKEN": TOKEN} | environment,
        "text": True,
    }
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        try:
            printed = ""
            while "at http" not in printed:
                line = process.stdout.readline()
                assert line, f"the server did not start: {printed}"
                printed += line
            yield Server(process, port, printed)
        finally:
            process.terminate()
            try:
                process.wait(90)
            except subprocess.TimeoutExpired:
                process.kill()
