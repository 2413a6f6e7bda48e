import json
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from feederscan.errors import FeederscanError, StorageError
from feederscan.state.lease import FOLDER, Lease
from feederscan.storage import Folder, open_store


def lease(out, lapse_s=4.0):
    return Lease(out, lambda line: None, lapse_s)


def test_a_second_scan_is_told_who_holds_out(tmp_path):
    out = open_store(tmp_path)
    with lease(out), pytest.raises(FeederscanError, match=r"Another scan holds .*process \d+ on"):
        lease(out).__enter__()
    assert list(out.list(FOLDER)) == []


def test_of_scans_that_start_together_exactly_one_runs(s3_bucket):
    together, refused = threading.Barrier(3), threading.Semaphore(0)

    def contend(_):
        together.wait()
        try:
            with lease(open_store(s3_bucket), lapse_s=20):
                return all(refused.acquire(timeout=30) for _ in range(2))
        except FeederscanError:
            refused.release()
            return None

    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(contend, range(3)), key=bool) == [None, None, True]


def test_the_lease_of_a_scan_elsewhere_lapses_when_it_is_not_renewed(tmp_path):
    out = open_store(tmp_path)
    out.write(f"{FOLDER}/0.json", json.dumps({"host": "elsewhere", "pid": 1, "since": "", "held": True}).encode())
    started = time.monotonic()
    with lease(out, lapse_s=1) as mine:
        assert time.monotonic() - started >= 1
        assert [entry.key for entry in out.list(FOLDER)] == [mine.key]


def test_a_scan_that_died_on_this_machine_is_not_waited_for(tmp_path):
    script = (
        "import os, sys; from feederscan.state.lease import Lease; from feederscan.storage import open_store;"
        "Lease(open_store(sys.argv[1]), print).__enter__(); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    assert len(list(open_store(tmp_path).list(FOLDER))) == 1
    with Lease(open_store(tmp_path), pytest.fail):
        pass


def test_a_holder_that_could_not_renew_never_writes_again(tmp_path):
    cut_off = threading.Event()

    class Flaky(Folder):
        def write(self, key, data):
            if cut_off.is_set():
                raise StorageError("no route")
            super().write(key, data)

    with lease(Flaky(str(tmp_path)), lapse_s=1.5) as mine:
        mine.check()
        cut_off.set()
        time.sleep(1.5)
        cut_off.clear()
        time.sleep(0.3)
        with pytest.raises(FeederscanError, match="could not renew"):
            mine.check()
