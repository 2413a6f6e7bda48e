import json

import pytest

from feederscan.errors import MissingError
from feederscan.grid.reading import read_network
from feederscan.grid.settings import NetworkSettings
from feederscan.jobs.check import check, describe
from tests.footage.files import write_photo, write_srt, write_video

POLES = "pole_id,feeder,lat,lon\n1,North,49.1000,15.1000\n2,North,49.1004,15.1000\n3,South,49.0500,15.1000\n"


@pytest.fixture
def archive(tmp_path):
    write_video(tmp_path / "a.MP4", range(30))
    large = write_photo(size=(900, 600), GpsLatitude=49.05, GpsLongitude=15.1, GimbalYawDegree=20)
    files = {
        "a.srt": write_srt(*(f"2024.04.24 13:50:1{n}\nGPS(15.1000,49.100{n},9)" for n in range(3))),
        "b.jpg": large,
        "cut.jpg": large[:-50_000],
        "empty.mp4": b"",
        "heat.jpg": write_photo(ImageSource="InfraredCamera"),
        "labels.json": b'{"images": []}',
        "poles.csv": POLES.encode(),
        "raw.dng": b"raw",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def rows_of(path, *arguments):
    return {row["source"]: json.loads(json.dumps(row)) for row in check(str(path), *arguments)}


def test_every_file_has_a_row_and_bad_ones_stop_nothing(archive):
    rows = rows_of(archive)
    assert rows.keys() == {path.name for path in archive.iterdir()}
    assert {key: row["error"] for key, row in rows.items() if "error" in row} == {
        "cut.jpg": "the picture is cut short",
        "empty.mp4": "the file is empty",
        "raw.dng": "DNG photos are not read; convert it to JPEG, PNG or TIFF",
    }
    assert {key for key, row in rows.items() if "skipped" in row} == {"heat.jpg", "labels.json"}
    assert rows["a.MP4"]["last_fix"] == rows["a.srt"]["last_fix"] == {"lat": 49.1002, "lon": 15.1}
    assert (rows["a.MP4"]["feeders"], rows["b.jpg"]["feeders"]) == (["North"], ["South"])
    assert rows["empty.mp4"]["first_fix"] is None
    assert [rows["poles.csv"][key] for key in ("kind", "poles", "spans", "feeders")] == ["network", 3, 0, 2]


def test_one_video_finds_its_subtitles_and_reads_as_one_line(archive):
    [row] = check(str(archive / "a.MP4"))
    assert describe(row) == (
        "a.MP4: video, 192x96 h264, 1.0 s, 2024-04-24 13:50:10, from 49.10000,15.10000 to 49.10020,15.10000, no heading"
    )


def test_a_network_far_from_the_footage_is_an_error(archive):
    (archive / "poles.csv").write_text(POLES.replace("lat,lon", "lon,lat"))
    assert "swapped" in rows_of(archive)["poles.csv"]["error"]
    given = read_network(str(archive / "poles.csv"), NetworkSettings())
    assert "swapped" in rows_of(archive / "a.MP4", given)["--network"]["error"]


def test_a_file_named_alone_must_be_what_its_name_says(archive):
    assert "error" in rows_of(archive / "labels.json")["labels.json"]


def test_a_name_cannot_break_the_line():
    assert describe({"source": "a\nb", "kind": "other", "skipped": "why"}) == "a\\nb: other; skipped: why"


def test_a_missing_path_is_refused(tmp_path):
    with pytest.raises(MissingError, match="nowhere"):
        list(check(str(tmp_path / "nowhere")))


def test_many_subtitles_are_parsed_in_processes_with_the_same_rows(archive, monkeypatch):
    (archive / "empty.srt").touch()
    in_threads = rows_of(archive)
    monkeypatch.setattr("feederscan.jobs.check._MANY_SUBTITLE_BYTES", 0)
    assert rows_of(archive) == in_threads and in_threads["empty.srt"]["error"] == "the file is empty"
