"""Footage that failed or waits never leaves its poles clear, and a time budget is spent in the right order."""

import os
import shutil
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.errors import FeederscanError, StorageError
from feederscan.jobs import backlog
from feederscan.jobs.budget import OLDEST_SHARE, from_both_ends, newest_first, seconds_of
from feederscan.state.backlog import WAITING
from feederscan.storage import Folder
from tests import toys
from tests.jobs import line
from tests.jobs.line import JUNE, MAY, clip, photo
from tests.jobs.nights import Nights

NO_TIME = 1e-9  # a run always finishes one chunk
MINUTE = timedelta(minutes=1)


@pytest.fixture
def nights(tmp_path, monkeypatch):
    made = Nights(tmp_path, monkeypatch)
    (tmp_path / "poles.csv").write_bytes(line.network(3, lambda pole: "Mühle" if pole else "Hill"))
    made.options = {"network": str(tmp_path / "poles.csv")}
    return made


def states(nights):
    return [state for _, state in nights.rows("coverage", "pole_id", "state")]


def unreadable(monkeypatch, *keys):
    read = Folder.read

    def flaky(store, key, *span, **version):
        if key in keys:
            raise StorageError("S3 answered 503.")
        return read(store, key, *span, **version)

    monkeypatch.setattr(Folder, "read", flaky)


@pytest.mark.parametrize(
    ("at", "yaw", "state"),
    [(MAY + MINUTE, 0, "unusable"), (JUNE, 0, "unusable"), (MAY - timedelta(1), 0, "clear"), (MAY, 180, "clear")],
)
def test_a_broken_photo_holds_the_pole_that_it_faced_unless_that_was_filmed_since(nights, at, yaw, state):
    nights.add(**{"F/0.jpg": photo(0), "F/1.jpg": photo(1), "G/cut.jpg": photo(1, at, yaw=yaw, seed=1)[:-500]})
    nights.add(**{"F/empty.jpg": b""})
    nights.scan()
    assert states(nights) == ["clear", state, "not_seen"]


@pytest.mark.parametrize("name", ["DJI_0002.MP4", "DJI_0002.LRF"])
def test_a_later_flight_that_failed_whole_holds_its_poles_until_they_are_flown_again(nights, monkeypatch, name):
    nights.add(**clip("May/DJI_0001", 0), **clip("May/DJI_0002", 1))
    nights.add(**{f"June/{name}": b"no index"})
    nights.scan()
    assert states(nights) == ["clear", "clear", "not_seen"]
    nights.add(**{"June/DJI_0002.SRT": line.subtitles([1, 1, 2], JUNE)})
    nights.scan()
    assert nights.rows("coverage", "pole_id", "state", "reason")[1] == (
        *("P1", "unusable"),
        f"footage of it could not be examined: June/{name}",
    )
    with monkeypatch.context() as later:
        unreadable(later, f"June/{name}", "June/DJI_0002.SRT")  # neither is read again
        assert nights.scan().failed == [] and states(nights) == ["clear", "unusable", "not_seen"]
    nights.add(**clip("July/DJI_0001", 1, JUNE + timedelta(30), seed=1))
    nights.scan()
    assert states(nights) == ["clear", "clear", "not_seen"]


def test_a_video_that_breaks_off_holds_only_the_poles_after_the_break(nights, tmp_path):
    nights.add(**{f"May/{pole}.jpg": photo(pole) for pole in range(3)})
    whole = toys.video(30, broken=False, faststart=True, path=tmp_path / "whole.mp4")
    nights.add(**{"June/a.MP4": whole[: len(whole) // 2]})
    nights.add(**{"June/a.SRT": line.subtitles([0] * 6 + [1] * 14 + [2] * 10, JUNE)})
    for _ in range(2):
        nights.scan()
        assert states(nights) == ["clear", "unusable", "unusable"]
    nights.add(**{"June/a.MP4": whole})
    nights.scan()
    assert states(nights) == ["clear"] * 3


@pytest.mark.parametrize("lost", ["F/b.MP4", "F/b.SRT", "F/c.jpg"])
def test_no_pole_is_clear_while_the_view_of_its_defect_cannot_be_read(nights, monkeypatch, lost):
    nights.add(**{"F/a.jpg": photo(1), "G/a.jpg": photo(0)})
    nights.add(**({lost: photo(1, MAY + MINUTE, True)} if "jpg" in lost else clip("F/b", 1, MAY + MINUTE, True)))
    with monkeypatch.context() as outage:
        unreadable(outage, lost)
        nights.scan()
    assert states(nights) == ["clear", "unusable", "not_seen"]
    nights.scan()
    assert states(nights) == ["clear", "defect", "not_seen"]


@pytest.mark.parametrize("fault", ["waits", "corrupt"])
@pytest.mark.parametrize(("fate", "state"), [("expires", "unusable"), ("is deleted", "clear"), ("moves", "defect")])
def test_unexamined_footage_holds_its_pole_when_it_expires_with_its_flight(nights, fault, fate, state):
    showing = photo(1, MAY, broken=True, seed=1)
    nights.add(**{"F/a.jpg": photo(1, MAY + MINUTE), "F/b.jpg": showing[:-500] if fault == "corrupt" else showing})
    nights.scan(budget_s=NO_TIME if fault == "waits" else None)
    assert states(nights)[1] == "unusable"
    if fate == "is deleted":
        (nights.root / "F/b.jpg").unlink()
    else:
        shutil.rmtree(nights.root / "F")
    if fate == "moves":
        nights.add(**{"G/a.jpg": photo(1, MAY + MINUTE), "G/b.jpg": showing})
    for _ in range(2):
        nights.scan()
        assert states(nights)[1] == state
        assert nights.files().get("F/b.jpg", [None])[0] == ("failed" if fate == "expires" else None)


def test_a_proxy_that_outlives_its_video_fails_nothing(nights):
    nights.add(**clip("F/a", 0), **{"F/a.LRF": b"small"})
    nights.scan()
    (nights.root / "F/a.MP4").unlink()
    assert nights.scan().failed == [] and states(nights)[0] == "clear"


def test_a_name_in_an_old_encoding_fails_alone(nights):
    nights.add(**{os.fsdecode(b"S\xfcd/a.jpg"): photo(1), "Süd/a.jpg": photo(0)})
    nights.scan()
    assert nights.files()["S\\xfcd/a.jpg"] == ["failed", "its path is not in UTF-8; rename it", 0]
    assert nights.scan().failed == [] and states(nights)[0] == "clear"


def test_a_budget_takes_the_newest_footage_then_the_oldest_and_ends_with_the_rows_of_one_run(nights):
    # Uploaded in one order, named in another, and filmed in a third.
    for number, (name, day) in enumerate(zip("cadbef", (3, 1, 6, 4, 2, 5), strict=True)):
        nights.add(**{f"F/{name}.jpg": photo(number % 3, MAY + timedelta(day), seed=number)})
        os.utime(nights.root / f"F/{name}.jpg", (2e9 - number, 2e9 - number))
    summary = nights.scan(budget_s=NO_TIME)
    assert [source for source, row in nights.files().items() if row[0] == "scanned"] == ["F/d.jpg"]
    assert nights.files()["F/a.jpg"] == ["skipped", WAITING, 0] and summary.failed == []
    assert summary.record.out_of_time and summary.record.backlog["oldest_filmed"] == "2026-05-05T10:00:00"
    assert nights.order == ["F/d.jpg", "F/a.jpg", "F/f.jpg", "F/b.jpg", "F/c.jpg", "F/e.jpg"]
    assert [nights.scan(budget_s=NO_TIME).record.backlog["files"] for _ in range(5)] == [4, 3, 2, 1, 0]
    gradual = nights.all_rows()
    shutil.rmtree(nights.out)
    nights.scan()
    assert nights.all_rows() == gradual


@pytest.mark.parametrize("headers_read", [256, 1])
def test_half_a_flight_clears_no_pole(nights, monkeypatch, headers_read):
    monkeypatch.setattr(backlog, "FILES_AT_ONCE", headers_read)
    nights.add(**{"Earlier/a.jpg": photo(0)})
    nights.scan()
    flight = {"F/1.jpg": photo(1, JUNE, broken=True), "F/2.jpg": photo(1, JUNE + MINUTE, seed=1)}
    for number, (key, data) in enumerate((flight | {"F/3.jpg": photo(2, JUNE + 2 * MINUTE)}).items()):
        nights.add(**{key: data})
        os.utime(nights.root / key, (2e9 + number, 2e9 + number))
    seen = []
    for _ in range(3):
        nights.scan(budget_s=NO_TIME)
        seen.append(states(nights))
    assert seen == [["clear", "not_seen", "unusable"], ["clear", "unusable", "unusable"], ["clear", "defect", "clear"]]


def test_a_long_backlog_is_scanned_in_rounds_while_there_is_time(nights, monkeypatch):
    monkeypatch.setattr(backlog, "FILES_AT_ONCE", 2)
    monkeypatch.setattr(backlog, "SURVEY_SHARE", 0)
    nights.add(**clip("F/a", 0), **clip("G/copy", 0), **{f"F/{pole}.jpg": photo(pole) for pole in range(3)})
    summary = nights.scan(budget_s=3600)
    assert (summary.frames, summary.record.out_of_time, states(nights)) == (7, False, ["clear"] * 3)


def test_a_video_is_reported_only_when_it_is_whole_and_no_piece_is_scanned_twice(nights):
    nights.add(**clip("F/a", 0, seconds=6))
    frames = []
    while (summary := nights.scan(budget_s=NO_TIME)).record.out_of_time:
        frames.append(summary.frames)
        assert nights.rows("frames") == []
    assert frames and sum(frames) + summary.frames == 6 == len(nights.rows("frames")) and states(nights)[0] == "clear"
    assert list((nights.out / "_state/pieces").iterdir()) == []


def test_with_no_network_a_feeder_with_files_left_is_partly_inspected(nights):
    nights.options = {}
    nights.add(**{"F/a.jpg": photo(0, JUNE), "F/b.jpg": photo(1), "G/c.jpg": photo(2)})
    assert [feeder.verdict for feeder in nights.scan(budget_s=NO_TIME).feeders] == ["partly inspected", "not inspected"]
    assert [feeder.verdict for feeder in nights.scan().feeders] == ["no defects found"] * 2


@pytest.fixture
def rescanning(nights, tmp_path):
    nights.add(**{"x/hill.jpg": photo(0), "x/may.jpg": photo(1), "Hill/undated.jpg": toys.photo()})
    nights.add(**clip("x/june", 2, JUNE))
    old = nights.scan().record.model_id
    nights.models = Nights.new_models(tmp_path / "newer")
    return lambda: {source for source, model in nights.rows("frames", "source", "model_id") if model != old}


@pytest.mark.parametrize(
    ("options", "chosen"),
    [
        ({"rescan_from": date(2026, 6, 8)}, {"x/june.MP4"}),
        ({"rescan_to": date(2026, 5, 4)}, {"x/hill.jpg", "x/may.jpg"}),
        ({"rescan_feeders": ("hill",)}, {"x/hill.jpg", "Hill/undated.jpg"}),
        ({"rescan_feeders": ("MU\u0308HLE",), "rescan_to": date(2026, 5, 31), "rescan": "x/*"}, {"x/may.jpg"}),
    ],
)
def test_a_rescan_is_chosen_by_dates_and_feeders(nights, rescanning, options, chosen):
    nights.scan(**options)
    assert rescanning() == chosen
    by = dict(nights.rows("frames", "source", "model_id"))
    poles = [("P0", by["x/hill.jpg"]), ("P1", by["x/may.jpg"]), ("P2", by["x/june.MP4"])]
    assert nights.rows("coverage", "pole_id", "model_id") == poles


def test_a_slip_in_a_rescan_is_named(nights, rescanning):
    with pytest.raises(FeederscanError, match="no feeder Hil; did you mean Hill"):
        nights.scan(rescan_feeders=("Hil",))
    with pytest.raises(FeederscanError, match="is after --rescan-to"):
        nights.scan(rescan_from=date(2026, 6, 1), rescan_to=date(2026, 5, 1))


def test_the_next_runs_finish_a_rescan_unasked_and_the_old_results_stand_meanwhile(nights, rescanning, monkeypatch):
    files = nights.files()
    with monkeypatch.context() as outage:
        unreadable(outage, "x/june.MP4")
        summary = nights.scan(rescan="x/*", budget_s=NO_TIME)
    assert [file.source for file in summary.failed] == ["x/june.MP4"] and summary.record.backlog["to_rescan"] == 2
    assert nights.files() == files and states(nights) == ["clear"] * 3
    assert nights.scan().record.backlog["files"] == 0
    assert rescanning() == {"x/hill.jpg", "x/may.jpg", "x/june.MP4"}


def test_a_rescan_of_archived_footage_gives_up_after_a_second_night(nights, rescanning, monkeypatch):
    unreadable(monkeypatch, "x/may.jpg")
    assert [len(nights.scan(rescan=glob).failed) for glob in ("x/may.*", None, None)] == [1, 1, 0]


def test_durations_are_read_as_people_type_them():
    typed = {"6h": 21600, "90 min": 5400, "1H30M": 5400, " 1,5 hours": 5400, "45s": 45, "1d 2h": 93600}
    assert {text: seconds_of(text) for text in typed} == typed
    for text in ("6", "", "-1h", "0s", "1:30", "6h later", "99d", "9" * 400 + "s"):
        with pytest.raises(ValueError, match="give a time"):
            seconds_of(text)


@given(st.lists(st.floats(1, 30), min_size=1, max_size=200))
def test_at_any_moment_the_oldest_have_had_their_share(sizes):
    order = list(from_both_ends(range(len(sizes)), sizes.__getitem__))
    assert sorted(order) == list(range(len(sizes))) and order[0] == 0
    for count in range(1, len(order)):
        oldest = sum(sizes[item] for item in order[:count] if item > order[-1])
        assert abs(oldest - OLDEST_SHARE * sum(sizes[item] for item in order[:count])) <= 30


def test_flights_at_the_same_hour_are_not_mixed():
    times_s = {"A/1": 0, "B/1": 10, "A/2": 20, "B/2": 30, "A/old": -5000}
    assert newest_first(times_s, 1800) == ["B/2", "B/1", "A/2", "A/1", "A/old"]
