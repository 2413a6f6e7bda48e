"""An OUT of state format 1, kept as it was written: three filmed poles, a photo, a failed file and two reviews."""

import shutil
from pathlib import Path

import pytest

from feederscan.reports.publish import open_published
from tests.jobs.nights import Nights
from tests.serving.outs import Out
from tests.toys import photo

KEPT = Path(__file__).parent / "format-1"
FINDINGS = {"f06273c218ebe": ("C", "confirmed"), "f0d56aebf8f11": (None, "open"), "fc168d0f9d58e": ("A", "rejected")}
STATES = {"A": "clear", "B": "clear", "C": "defect", "D": "not_seen"}


@pytest.fixture
def nights(tmp_path, monkeypatch):
    shutil.unpack_archive(KEPT / "out.zip", tmp_path / "out")
    return Nights(tmp_path, monkeypatch)


def check_whole(location):
    published, served = open_published(str(location)), Out(location)
    rows = {row["finding_id"]: row for row in published.defects.to_pylist()}
    assert {key: (rows[key]["pole_id"], rows[key]["status"]) for key in FINDINGS} == FINDINGS
    assert all(published.crop(row["crop"])[:2] == b"\xff\xd8" for row in rows.values())
    assert {pole: served.state(pole) for pole in STATES} == STATES
    case = served.get("defects/fc168d0f9d58e")
    assert (len(case["views"]), case["reviews"][0]["note"]) == (6, "a shadow")
    assert len(served.get("pole", pole_id="B")["views"]) == 18
    return published


def test_it_opens_whole(nights):
    published = check_whole(nights.out)
    assert published.failed_files == [("F1/empty.jpg", "the file is empty")]
    assert [(one.feeder, one.frames, one.open_findings) for one in published.feeders] == [("F1", 19, 2)]


def test_a_scan_goes_on_from_it(nights):
    sightings = nights.rows("sightings")
    for seed in (1, 2):
        nights.add(**{f"F1/new/{seed}.jpg": photo(seed=seed)})
        assert nights.scan(network=str(KEPT / "poles.csv"), force=True).frames == 1
        assert len(check_whole(nights.out).defects) == 3 + seed
    assert [row for row in nights.rows("sightings") if "/new/" not in row[1]] == sightings
    assert dict(nights.rows("coverage", "pole_id", "state")) == STATES
