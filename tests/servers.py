"""Servers that tests start on 127.0.0.1."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import boto3
import pytest
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError


def free_ports(count):
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def free_port():
    return free_ports(1)[0]


@contextmanager
def seaweedfs(folder, bucket, volume_mb=64):
    """A real S3 that checks the tests' credentials. Yields a client of it, with `bucket` made."""
    weed = shutil.which("weed", path=Path(__file__).parents[1] / ".tools/seaweedfs/bin") or shutil.which("weed")
    if weed is None:
        pytest.skip("SeaweedFS is not installed; `make tools` installs it with micromamba")
    folder.mkdir()
    keys = [{"accessKey": "test", "secretKey": "test-secret"}]
    identity = {"name": "test", "credentials": keys, "actions": ["Admin", "Read", "Write", "List"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    names = [f"{part}.port{kind}" for part in ("s3", "master", "volume", "filer") for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    command = [
        *(weed, "server", f"-dir={folder}", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"),
        *("-s3", f"-s3.config={folder}/s3.json", "-s3.port.iceberg=0", f"-master.volumeSizeLimitMB={volume_mb}"),
        *("-volume.max=32", "-volume.minFreeSpace=0", "-master.raftHashicorp"),
        *(f"-{name}={port}" for name, port in ports.items()),
    ]
    once = Config(retries={"total_max_attempts": 1})
    client = boto3.client("s3", endpoint_url=f"http://127.0.0.1:{ports['s3.port']}", config=once)
    with (folder / "log").open("w") as log, subprocess.Popen(command, stdout=log, stderr=log, cwd=folder) as server:
        try:
            _wait_until_writable(client, bucket, server)
            yield client
        finally:
            server.kill()


def _wait_until_writable(client, bucket, server):
    deadline = time.monotonic() + 120
    while True:
        try:
            if not client.list_buckets()["Buckets"]:
                client.create_bucket(Bucket=bucket)
            client.put_object(Bucket=bucket, Key="ready", Body=b"x")
            return
        except (BotoCoreError, ClientError):
            if server.poll() is not None or time.monotonic() > deadline:
                raise
            time.sleep(0.3)
