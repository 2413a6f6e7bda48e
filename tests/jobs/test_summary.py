"""What a run leaves in OUT/runs, and what it tells a webhook."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import duckdb
import pytest

from feederscan.errors import FeederscanError, StorageError
from feederscan.jobs import notify
from feederscan.storage import Folder
from tests import toys
from tests.jobs import line
from tests.jobs.nights import Nights
from tests.servers import free_port

SECRET = "T0-hush-hush"


@pytest.fixture
def nights(tmp_path, monkeypatch):
    monkeypatch.setattr(notify, "WEBHOOK_WAITS_S", (0, 0, 0))
    return Nights(tmp_path, monkeypatch)


@pytest.fixture
def hook(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            assert self.path == f"/{SECRET}"
            server.calls.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.answers.pop(0) if server.answers else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.answers = [], []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv(notify.WEBHOOK, f"http://127.0.0.1:{server.server_port}/{SECRET}")
        yield server
        server.shutdown()


def summaries(nights):
    return [json.loads(path.read_text()) for path in sorted((nights.out / "runs").iterdir())]


def test_a_summary_says_what_the_night_did(nights, tmp_path, hook):
    (tmp_path / "poles.csv").write_bytes(line.network(3))
    nights.add(**{"F/old.jpg": line.photo(0, broken=True), "F/bad.jpg": b""})
    nights.scan(network=str(tmp_path / "poles.csv"), every_s=2)
    nights.add(**line.clip("F/a", 1, broken=True, seconds=8), **{"F/lost.jpg": toys.photo(broken=False)})
    nights.add(**{"F/notes.txt": b"x", "F/cut.mp4": b"x" * 99})
    nights.scan()
    _, got = summaries(nights)
    assert (got["status"], got["error"], got["out_of_time"]) == ("done", None, False)
    assert (got["settings"]["every_s"], got["settings"]["network"]) == (2, str(tmp_path / "poles.csv"))
    assert {got["model_id"]} == {model for (model,) in nights.rows("frames", "model_id")}
    assert got["files"] == {"in_archive": 7, "new": 5, "scanned": 3, "skipped": 1, "failed": 1, "failed_before": 1}
    assert [(file["source"], file["retry"]) for file in got["failed_files"]] == [("F/cut.mp4", False)]
    assert (got["frames"], got["footage_hours"]) == (5, pytest.approx(8 / 3600, abs=1e-6))
    assert list(got["stage_seconds"]) == ["start", "list", "plan", "scan", "collect", "report"]
    assert (got["new_findings"], got["open_findings"], got["findings"][0]["pole_id"]) == (1, 2, "P1")
    assert (got["poles"]["defect"], got["poles"]["not_seen"], got["backlog"]["files"]) == (2, 1, 0)
    assert got["unplaced_files"] == [
        {"source": "F/lost.jpg", "frames_without_position": 1, "sightings_without_pole": 1}
    ]
    assert duckdb.sql(f"select sum(new_findings) from '{nights.out}/runs/*.json'").fetchall() == [(2,)]

    _, sent = hook.calls
    assert sent["files"] == got["files"] and "1 new and 2 open findings" in sent["text"]
    assert "P1" not in json.dumps(sent) and "lost.jpg" not in json.dumps(sent)
    assert not any(SECRET.encode() in path.read_bytes() for path in nights.out.rglob("*") if path.is_file())


def test_failed_and_stopped_runs_are_recorded_and_sent(nights, hook):
    with pytest.raises(FeederscanError):
        nights.scan()
    assert not nights.out.exists()
    nights.add(**{"F/a.jpg": toys.photo()})
    nights.chunks_allowed = 0
    with pytest.raises(KeyboardInterrupt):
        nights.scan()
    with pytest.raises(FeederscanError):
        nights.scan(network="nowhere.gpkg")
    stopped, failed = summaries(nights)
    assert (stopped["status"], failed["status"], failed["files"]) == ("interrupted", "failed", None)
    assert "nowhere.gpkg" in failed["error"] and "no archive at" in hook.calls[0]["text"]
    assert [call["status"] for call in hook.calls] == ["failed", "interrupted", "failed"]


def test_a_run_that_could_not_store_its_summary_is_recorded_and_cleared_up_by_the_next(nights, hook, monkeypatch):
    nights.add(**{"F/a.jpg": toys.photo()})
    write = Folder.write

    def full(store, key, data):
        if not key.startswith("_state"):
            raise StorageError("No space left on device.")
        write(store, key, data)

    with monkeypatch.context() as disk, pytest.raises(StorageError):
        disk.setattr(Folder, "write", full)
        nights.scan()
    nights.archive.write("../out/defects/." + "0a" * 16 + ".partial", b"PAR1")
    nights.scan()
    assert [summary["status"] for summary in summaries(nights)] == ["interrupted", "done"]
    assert "No space left" in hook.calls[0]["error"] and list(nights.out.rglob("*.partial")) == []


@pytest.mark.parametrize(("answers", "said"), [([503, 429], None), ([404], "answered 404"), ([302], "answered 302")])
def test_a_webhook_is_tried_again_if_that_can_help_and_never_fails_the_run(nights, hook, answers, said):
    hook.answers += answers
    nights.add(**{"a.txt": b""})
    assert nights.scan().record.status == "done" and len(hook.calls) == (1 if said else 3)
    assert [said in line for line in nights.lines if "webhook" in line] == ([True] if said else [])


@pytest.mark.parametrize(
    "url", ["http://127.0.0.1:{port}/{secret}", "{secret}", "http://[{secret}", "file:///{secret}"]
)
def test_a_webhooks_url_is_never_shown(nights, monkeypatch, capfd, caplog, url):
    monkeypatch.setenv(notify.WEBHOOK, url.format(port=free_port(), secret=SECRET))
    nights.add(**{"a.txt": b""})
    nights.scan()
    assert "not delivered" in nights.lines[-1]
    assert SECRET not in "".join([*nights.lines, *capfd.readouterr(), caplog.text])
