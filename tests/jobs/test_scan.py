"""What a scan does to OUT from one night to the next."""

import json
import os
import shutil
from datetime import datetime

import cv2
import duckdb
import geopandas
import pandas
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.errors import FeederscanError, StorageError
from feederscan.jobs import intake
from feederscan.jobs.cutting import PIECE_SAMPLES
from feederscan.jobs.dispatch import into_chunks
from feederscan.state import catalogue
from feederscan.storage import Folder
from tests.jobs.nights import TABLES, Nights
from tests.toys import photo, subtitles, video


@pytest.fixture
def nights(tmp_path, monkeypatch):
    return Nights(tmp_path, monkeypatch)


def network(path, ids, lat=48.0):
    path.write_text("pole_id,feeder,lat,lon\n" + "".join(f"{id},F,{lat + i / 1e3},11\n" for i, id in enumerate(ids)))
    return str(path)


def test_each_feeder_gets_a_report_that_any_reader_opens(nights):
    nights.add(**{"North/a.MP4": video(), "South/b.JpG": photo(broken=False), "West/c.jpg": photo(bar=False)})
    nights.add(**{"East/d.mp4": b""})
    summary = nights.scan()
    assert {feeder.feeder: feeder.verdict for feeder in summary.feeders} == {
        "East": "not inspected",
        "North": "1 open finding",
        "South": "no defects found",
        "West": "not inspected",
    }
    assert nights.rows("defects", "feeder", "pole_id", "defect", "sightings") == [("North", None, "broken", 4)]
    assert pq.read_table(nights.out / "defects/South.parquet").num_rows == 0
    for table, count in zip(TABLES, (1, 0, 5, 6, 4), strict=True):
        assert len(pandas.read_parquet(nights.out / table)) == count
        assert duckdb.sql(f"select count(*) from '{nights.out / table}/*.parquet'").fetchall() == [(count,)]
    assert geopandas.read_parquet(nights.out / "defects/North.parquet").crs.to_string() == "OGC:CRS84"


def test_the_box_the_point_and_the_crop_are_on_the_defect(nights):
    nights.add(**{"F/a.jpg": photo()})
    nights.scan()
    [(*place, crop)] = nights.rows("defects", "x0", "y0", "x1", "y1", "defect_x", "defect_y", "crop")
    assert place == pytest.approx([200, 140, 440, 200, 380, 170], abs=2)
    blue, green, red = cv2.split(cv2.imread(str(nights.out / crop)))
    spot, ring = (red > 200) & (green < 60), (red > 200) & (green > 180) & (blue < 100)
    assert [axis.mean() for axis in ring.nonzero()] == pytest.approx([axis.mean() for axis in spot.nonzero()], abs=8)


def test_a_second_night_scans_only_what_is_new(nights):
    nights.add(**{"F/a.mp4": video(), "F/b.jpg": photo()})
    assert nights.scan().frames == 5
    before = nights.all_rows()
    for name in ("a.mp4", "b.jpg"):
        os.utime(nights.root / "F" / name, (1, 1))
    assert nights.scan().frames == 0 and nights.all_rows() == before
    nights.add(**{"F/c.jpg": photo(seed=1)})
    assert nights.scan().frames == 1
    assert len(nights.rows("frames")) == 6 and all(row in nights.rows("defects") for row in before["defects"])


def test_several_nights_and_several_shards_give_the_rows_of_one(nights, monkeypatch):
    monkeypatch.setattr(catalogue, "SHARD_RECORDINGS", 2)
    for night in range(5):
        nights.add(**{f"F/{4 - night}.jpg": photo(seed=night)})
        nights.scan()
    assert len(list((nights.out / "sightings").iterdir())) == 3
    gradual = nights.all_rows()
    shutil.rmtree(nights.out)
    monkeypatch.setattr(catalogue, "MOST_ROWS_HELD", 200)  # and taken in a little at a time
    monkeypatch.setattr(intake, "PIECES_AT_ONCE", 2)
    nights.scan()
    assert nights.all_rows() == gradual


def test_an_interrupted_run_loses_only_the_chunks_in_hand(nights):
    nights.add(**{"F/long.mp4": video(seconds=90)})
    nights.chunks_allowed = 2
    with pytest.raises(KeyboardInterrupt):
        nights.scan()
    nights.chunks_allowed = None
    assert nights.scan().frames == 90 - 13 - 11
    assert sorted(time_s for (time_s,) in nights.rows("frames", "time_s")) == list(range(90))


def test_a_run_cut_off_at_any_write_is_finished_by_the_next(nights, monkeypatch, tmp_path):
    nights.add(**{"F/a.jpg": photo(broken=False)})
    nights.scan()
    shutil.copytree(nights.out, tmp_path / "first")
    nights.add(**{"G/b.jpg": photo(seed=1)})
    writes, fail_at, write = [], None, Folder.write

    def flaky(store, key, data):
        if "leases" not in key and not key.startswith("runs/"):
            writes.append(key)
            if fail_at is not None and len(writes) > fail_at:
                raise StorageError("No space left on device.")
        write(store, key, data)

    monkeypatch.setattr(Folder, "write", flaky)
    nights.scan()
    wanted, count = nights.all_rows(), len(writes)
    for cut in range(count):
        shutil.rmtree(nights.out)
        shutil.copytree(tmp_path / "first", nights.out)
        writes.clear()
        fail_at = cut
        with pytest.raises(StorageError):
            nights.scan()
        assert all((nights.out / crop).exists() for (crop,) in nights.rows("defects", "crop"))
        fail_at = None
        nights.scan()
        assert nights.all_rows() == wanted


def test_bad_files_get_their_cause_and_fail_one_night_only(nights):
    bad = {"F/empty.jpg": b"", "F/cut.jpg": photo()[:2000], "F/text.mp4": b"hello" * 50, "F/old.avi": b"RIFF"}
    nights.add(**bad, **{"F/good.jpg": photo(), "F/._good.jpg": b"x"})
    assert {file.source for file in nights.scan().failed} == set(bad)
    files = nights.files()
    assert files["F/empty.jpg"] == ["failed", "the file is empty", 0]
    assert files["F/cut.jpg"] == ["failed", "the picture is cut short", 0]
    assert files["F/good.jpg"] == ["scanned", None, 1] and files["F/._good.jpg"][0] == "skipped"
    again = nights.scan()
    assert (again.failed, again.failed_before, nights.files()) == ([], 4, files)
    nights.add(**{"F/cut.jpg": photo(seed=2)})
    (nights.root / "F/empty.jpg").unlink()
    nights.scan()
    assert nights.files()["F/cut.jpg"] == ["scanned", None, 1] and "F/empty.jpg" not in nights.files()


def test_a_video_that_breaks_keeps_its_frames_and_its_whole_copy_doubles_nothing(nights, tmp_path):
    whole = video(seconds=40, faststart=True, path=tmp_path / "whole.mp4")
    nights.add(**{"F/a.mp4": whole[: len(whole) // 2], "F/a.srt": subtitles(40)})
    nights.scan()
    status, reason, frames = nights.files()["F/a.mp4"]
    assert status == "failed" and "cut short" in reason and 10 < frames == len(nights.rows("frames")) < 30
    findings = nights.rows("defects", "finding_id")
    nights.add(**{"F/a.mp4": whole})
    nights.scan()
    assert nights.files()["F/a.mp4"] == ["scanned", None, 40]
    assert nights.rows("frames", "camera_lat") == [(48.0,)] * 40
    assert nights.rows("defects", "finding_id") == findings and len(findings) == 1


@pytest.mark.parametrize("name", ["a.jpg", "a.mp4", "a.srt"])
def test_a_file_that_could_not_be_read_is_tried_again(nights, monkeypatch, name):
    nights.add(**{"F/a.jpg": photo(), "F/a.mp4": video(), "F/a.srt": subtitles()})
    read = Folder.read

    def flaky(store, key, *span, **version):
        if key == f"F/{name}":
            raise StorageError("S3 answered 503.")
        return read(store, key, *span, **version)

    with monkeypatch.context() as outage:
        outage.setattr(Folder, "read", flaky)
        assert [(file.source, file.reason) for file in nights.scan().failed] == [(f"F/{name}", "S3 answered 503.")]
    assert nights.scan().failed == []
    assert {status for status, _, _ in nights.files().values()} == {"scanned"} and len(nights.rows("frames")) == 5


@pytest.mark.parametrize("same_night", [True, False])
def test_a_card_uploaded_twice_doubles_nothing(nights, same_night):
    card = {"a.mp4": video(), "a.srt": subtitles(), "b.jpg": photo()}
    nights.add(**{f"F/1/{name}": data for name, data in card.items()})
    if not same_night:
        nights.scan()
    nights.add(**{f"F/2/{name}": data for name, data in card.items()})
    nights.scan()
    assert len(nights.rows("frames")) == 5 and len(nights.rows("defects")) == 2
    for name in ("a.mp4", "b.jpg"):
        assert nights.files()[f"F/2/{name}"] == ["skipped", f"a duplicate of F/1/{name}", 0]


def test_footage_moved_to_the_right_folder_takes_its_findings_along(nights):
    nights.add(**{"Wrong/a.mp4": video(), "Wrong/b.jpg": photo()})
    nights.scan()
    ids = nights.rows("defects", "finding_id")
    (nights.root / "Wrong").rename(nights.root / "Right")
    assert nights.scan().frames == 0
    assert nights.rows("defects", "finding_id") == ids and set(nights.files()) == {"Right/a.mp4", "Right/b.jpg"}
    assert [path.name for path in (nights.out / "defects").iterdir()] == ["Right.parquet"]


def test_subtitles_that_come_a_night_later_need_no_decoding(nights):
    nights.add(**{"F/a.MP4": video()})
    nights.scan()
    ids = nights.rows("defects", "finding_id")
    assert nights.rows("frames", "camera_lat") == [(None,)] * 4
    nights.add(**{"F/A.srt": subtitles()})
    assert nights.scan().frames == 0
    assert nights.rows("frames", "camera_lat") == [(48.0,)] * 4 and nights.rows("defects", "finding_id") == ids


@pytest.mark.parametrize("order", [("MP4", "SRT"), ("SRT", "MP4")])
def test_a_second_card_that_overwrites_the_first_is_new_footage(nights, order):
    nights.add(**{"F/DJI_0001.MP4": video(), "F/DJI_0001.SRT": subtitles()})
    nights.scan()
    first = nights.rows("defects", "finding_id")
    second = {"MP4": video(seed=1, broken=False), "SRT": subtitles(lat=48.01, start=datetime(2026, 6, 1))}
    nights.add(**{f"F/DJI_0001.{order[0]}": second[order[0]]})
    nights.scan()
    assert nights.rows("frames", "camera_lat") == [(48.0,)] * 4 + [(None,)] * 4 * (order[0] == "MP4")
    nights.add(**{f"F/DJI_0001.{order[1]}": second[order[1]]})
    nights.scan()
    assert nights.rows("frames", "camera_lat") == [(48.0,)] * 4 + [(48.01,)] * 4
    assert nights.rows("defects", "finding_id") == first


def test_every_table_is_rebuilt_after_the_footage_has_expired(nights):
    nights.add(**{"F/a.mp4": video(), "F/a.srt": subtitles(), "F/b.jpg": photo()})
    nights.scan()
    before, crops = nights.all_rows(), {path.name: path.read_bytes() for path in (nights.out / "crops").iterdir()}
    for folder in (nights.root / "F", *(nights.out / name for name in (*TABLES, "crops"))):
        shutil.rmtree(folder)
    nights.scan()
    assert {**nights.all_rows(), "files": None} == {**before, "files": None}
    assert {path.name: path.read_bytes() for path in (nights.out / "crops").iterdir()} == crops


def test_new_models_rescan_only_what_is_asked_for_and_ids_survive(nights, tmp_path):
    nights.add(**{"F/a.mp4": video(), "F/b.jpg": photo(), "G/c.jpg": photo(seed=1)})
    nights.scan()
    ids = nights.rows("defects", "finding_id")
    nights.models = Nights.new_models(tmp_path / "newer")
    assert nights.scan().frames == 0
    assert [nights.scan(rescan="F/*").frames for _ in range(2)] == [5, 0]
    by = dict(nights.rows("sightings", "source", "model_id"))
    assert by["F/a.mp4"] == by["F/b.jpg"] != by["G/c.jpg"]
    assert nights.rows("defects", "finding_id") == ids and len(nights.rows("sightings")) == 6


def test_out_remembers_its_options_and_a_prefix_scans_its_part(nights, tmp_path):
    nights.add(**{"F/a.mp4": video()})
    (tmp_path / "c.yaml").write_text("report:\n  priority: {defects: {broken: low}}\nnetwork:\n")
    nights.scan(every_s=2, config=str(tmp_path / "c.yaml"), network=network(tmp_path / "n.csv", "AB"))
    nights.add(**{"F/new/b.mp4": video(seed=1), "F/newer/c.mp4": video(seed=2)})
    assert nights.scan(nights.root / "F/new", models=None).frames == 2
    assert set(nights.files()) == {"F/a.mp4", "F/new/b.mp4"}
    assert nights.rows("defects", "priority") == [("low",)] * 2 and len(nights.rows("coverage")) == 2


def test_another_archive_is_refused_unless_forced(nights, tmp_path):
    nights.add(**{"F/a.mp4": video()})
    nights.scan()
    before = nights.all_rows()
    nights.root.rename(tmp_path / "archive2")
    with pytest.raises(FeederscanError, match=r"holds the reports of .*--force"):
        nights.scan(tmp_path / "archive2")
    assert nights.scan(tmp_path / "archive2", force=True).frames == 0 and nights.all_rows() == before


def test_a_wrong_network_is_refused_and_costs_no_decoding(nights, tmp_path):
    nights.add(**{"F/a.mp4": video(), "F/a.srt": subtitles()})
    with pytest.raises(FeederscanError, match="km from the nearest footage"):
        nights.scan(network=network(tmp_path / "n.csv", "ABCDEF", lat=10))
    assert nights.scan(network=network(tmp_path / "n.csv", "ABCDEF")).frames == 0
    with pytest.raises(FeederscanError, match="lacks 4 of the last network's 6 poles"):
        nights.scan(network=network(tmp_path / "n.csv", "AB"))
    nights.scan(force=True)
    assert nights.rows("coverage", "pole_id") == [("A",), ("B",)]


def test_out_inside_the_archive_is_not_scanned_and_a_users_files_are_left(nights):
    nights.out = nights.root / "reports"
    nights.add(**{"F/a.jpg": photo(), "reports/crops/mine.jpg": b"x"})
    nights.scan()
    nights.scan()
    assert set(nights.files()) == {"F/a.jpg"} and (nights.out / "crops/mine.jpg").exists()


def test_a_missing_archive_leaves_nothing_behind(nights):
    with pytest.raises(FeederscanError, match="There is no archive at"):
        nights.scan()
    assert not nights.out.exists()


def test_state_from_a_newer_release_is_refused(nights):
    nights.add(**{"a.jpg": photo()})
    nights.scan(nights.root / "a.jpg")
    manifest = nights.out / "_state/manifest.json"
    manifest.write_text(json.dumps({**json.loads(manifest.read_text()), "format_version": 99}))
    with pytest.raises(FeederscanError, match="newer feederscan"):
        nights.scan()


@given(st.lists(st.floats(1, PIECE_SAMPLES), min_size=1, max_size=200), st.integers(1, 8))
def test_chunks_hold_every_piece_once_and_are_small(sizes, workers):
    chunks = into_chunks(dict(enumerate(sizes)), workers)
    assert [piece for chunk in chunks for piece in chunk] == list(range(len(sizes)))
    assert all(sum(sizes[piece] for piece in chunk) <= PIECE_SAMPLES + 1e-9 for chunk in chunks)
