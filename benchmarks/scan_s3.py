"""A real S3 on loopback, behind a proxy that delays each request and counts the bytes that come back."""

import os
import socket
import socketserver
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import av
import boto3
from botocore.config import Config

from tests.servers import seaweedfs

DELAY_S = 0.03
BUCKET = "bench"
_KEYS = {"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test-secret", "AWS_DEFAULT_REGION": "us-east-1"}


class SlowS3(socketserver.ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 128

    def __init__(self, client: Any) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.client = client
        self.sent: list[int] = []  # headers and listings included

    @property
    def environment(self) -> dict[str, str]:
        return {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{self.server_address[1]}"}

    def upload(self, folder: Path) -> str:
        # One at a time and patiently, since a new SeaweedFS fails writes that race for its first volumes.
        patient = Config(retries={"mode": "standard", "max_attempts": 10})
        client = boto3.client("s3", endpoint_url=self.client.meta.endpoint_url, config=patient)
        for path in folder.iterdir():
            client.put_object(Bucket=BUCKET, Key=f"{folder.name}/{path.name}", Body=path.read_bytes())
        os.sync()  # or the scan would be timed with the upload's writes
        self.sent.clear()
        return f"s3://{BUCKET}/{folder.name}"


class _Relay(socketserver.BaseRequestHandler):
    server: SlowS3

    def handle(self) -> None:
        port = int(self.server.client.meta.endpoint_url.rpartition(":")[2])
        with socket.create_connection(("127.0.0.1", port)) as s3, suppress(ConnectionError):
            self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._answer, args=(s3,), daemon=True).start()
            while data := self.request.recv(2**16):
                if data.startswith((b"GET ", b"HEAD ")):
                    time.sleep(DELAY_S)
                s3.sendall(data)
            s3.shutdown(socket.SHUT_RDWR)

    def _answer(self, s3: socket.socket) -> None:
        buffer = memoryview(bytearray(2**20))
        with suppress(OSError):
            while size := s3.recv_into(buffer):
                self.server.sent.append(size)
                self.request.sendall(buffer[:size])


@contextmanager
def slow_s3(folder: Path) -> Iterator[SlowS3]:
    for name in ("AWS_PROFILE", "AWS_SESSION_TOKEN"):
        os.environ.pop(name, None)
    os.environ.update(_KEYS)
    with seaweedfs(folder, BUCKET, volume_mb=2048) as client, SlowS3(client) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


def keyframe_and_index_bytes(folder: Path) -> int:
    total = 0
    for path in folder.iterdir():
        with av.open(str(path)) as container:
            others = sum(entry.size for entry in container.streams.video[0].index_entries if not entry.is_keyframe)
        total += path.stat().st_size - others
    return total
