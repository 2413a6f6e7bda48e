"""Stands between a scan and a real S3 on loopback, and spoils the requests that a test picks."""

import http.client
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

ERRORS = {
    "busy": (503, "SlowDown", "Please reduce your request rate."),
    "expired": (400, "ExpiredToken", "The provided token has expired."),
    "glacier": (403, "InvalidObjectState", "The operation is not valid for the object's storage class"),
    "full": (500, "InternalError", "no free volumes left"),
}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _pass_on(self):
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        key = unquote(urlsplit(self.path).path).lstrip("/").partition("/")[2]
        fault = self.server.rule(self.command, key) if len(body) == length else "drop"
        if fault == "drop":
            self.close_connection = True
        elif fault in ERRORS:
            status, code, message = ERRORS[fault]
            data = f"<Error><Code>{code}</Code><Message>{message}</Message></Error>".encode()
            self._answer(status, [("Content-Length", len(data))], data)
        else:
            upstream = http.client.HTTPConnection(self.server.upstream, timeout=120)
            upstream.request(self.command, self.path, body, {k: v for k, v in self.headers.items() if k != "Expect"})
            reply = upstream.getresponse()
            data = reply.read()
            upstream.close()
            headers = [pair for pair in reply.getheaders() if pair[0] != "Transfer-Encoding"]
            headers += [] if reply.getheader("Content-Length") else [("Content-Length", len(data))]
            self._answer(reply.status, headers, data[: len(data) // 2] if fault == "cut" else data)
            self.close_connection = fault == "cut"

    do_GET = do_PUT = do_HEAD = do_DELETE = _pass_on

    def _answer(self, status, headers, data):
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else data)

    def handle(self):
        with suppress(ConnectionError):  # the scan was killed
            super().handle()


@contextmanager
def faulty_proxy(endpoint):
    """Its `rule(method, key)` returns None, one of ERRORS, `drop` for no answer, or `cut` for half of one."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.socket.listen(128)
        server.upstream, server.url = urlsplit(endpoint).netloc, f"http://127.0.0.1:{server.server_port}"
        server.rule = lambda method, key: None
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield server
        finally:
            server.shutdown()
