"""One row for each physical defect, whatever the number of views, flights and runs."""

import random
from datetime import timedelta

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from feederscan.reports.schemas import LEDGER
from tests.reports.scenes import MAY, NO_POSITION, NOW, Archive, approach, crossarm, network, orbit, rows, states

POLES = network({"it": (0, 0), "after": (0, 40)})
JUNE = MAY + timedelta(days=30)
LEFT, RIGHT = {0: "broken"}, {2: "broken"}


def flown(verdict, **how):
    return Archive().film(approach(), crossarm(), verdict, **how)


@pytest.mark.parametrize("missing", [(), ("yaw_deg",), NO_POSITION])
def test_two_defective_insulators_on_one_pole_stay_apart(missing):
    assert rows(flown({0: "broken", 1: "broken"}, missing=missing).report(POLES).defects, "sightings") == [6, 6]


def test_two_defects_of_one_insulator_are_two_findings():
    report = flown({1: {"burned": 0.9, "flashover": 0.8}}).report(POLES)
    assert rows(report.defects, "defect", "sightings") == [("burned", 6), ("flashover", 6)]


def test_defects_that_show_from_opposite_sides_stay_apart():
    def verdict(view, at):
        return "broken" if (at, view) in {(0, 0), (0, 1), (0, 2), (2, 9), (2, 10), (2, 11)} else "healthy"

    assert rows(Archive().film(orbit(), crossarm(), verdict).report(POLES).defects, "sightings") == [3, 3]


@pytest.mark.parametrize("cameras", [approach(views=21), orbit(21)], ids=["approach", "orbit"])
@pytest.mark.parametrize("odd", [0, 9, 20])
@pytest.mark.parametrize("missing", [(), NO_POSITION])
def test_one_odd_frame_among_twenty_raises_nothing(cameras, odd, missing):
    def verdict(view, at):
        return {"broken": 0.99} if (view, at) == (odd, 1) else "healthy"

    report = Archive().film(cameras, crossarm(), verdict, missing=missing).report(POLES)
    assert len(report.defects) == 0
    assert states(report)["it"] == ("not_seen" if missing else "clear")


def test_a_defect_that_shows_from_one_side_only_is_kept():
    archive = Archive().film(
        orbit(), crossarm(), lambda view, at: "broken" if at == 1 and view in (9, 10) else "healthy"
    )
    assert rows(archive.report(POLES).defects, "pole_id", "sightings") == [("it", 2)]


def test_distant_views_do_not_outvote_the_one_close_view():
    archive = Archive().film(
        approach(end=8), crossarm(), lambda view, at: "broken" if (view, at) == (5, 1) else "healthy"
    )
    assert rows(archive.report(POLES).defects, "time_s") == [5]


def test_an_insulator_missed_for_some_frames_is_still_one_finding():
    archive = Archive().film(
        approach(views=16), crossarm(), lambda view, at: at == 0 and not 4 < view < 11 and "broken"
    )
    assert rows(archive.report(POLES).defects, "sightings") == [10]


def test_the_best_sighting_is_the_closest_and_names_the_crop():
    archive = flown(LEFT)
    (row,) = archive.report(POLES).defects.to_pylist()
    (best,) = [one for one in archive.sightings if one["sighting_id"] == row["sighting_id"]]
    assert (row["source"], row["time_s"], row["first_seen"], row["last_seen"]) == (
        "F1/a.MP4",
        5,
        MAY,
        MAY + timedelta(seconds=5),
    )
    assert (row["x0"], row["defect_y"]) == pytest.approx((best["x0"], best["y0"] + 3))
    assert row["crop"].startswith(f"crops/{row['finding_id']}-")
    assert row["checked_for"] == ["broken", "burned", "missing_cap"]


@pytest.mark.parametrize("poles", [POLES, None])
@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ({"verdict": LEFT}, ["persisting"]),
        ({"verdict": LEFT, "cameras": approach(heading=180)}, ["persisting"]),
        ({"verdict": {}}, ["not_seen_again"]),
        ({"verdict": {}, "cameras": approach(heading=180)}, ["new"]),
        ({"verdict": {0: "blurred"}}, ["new"]),
        ({"verdict": {0: None}}, ["new"]),
        ({"verdict": {}, "at": None}, ["new"]),
        ({"verdict": {}, "at": MAY - timedelta(days=9)}, ["new"]),
        ({"verdict": RIGHT}, ["new", "not_seen_again"]),
    ],
)
def test_change_between_flights(later, expected, poles):
    archive = flown(LEFT, gps=(-2, 1))
    first = archive.report(poles)
    archive.film(
        **{"cameras": approach(), "points": crossarm(), "at": JUNE, "gps": (2, -2), **later}, source="F1/b.MP4"
    )
    report = archive.report(poles, after=first)
    assert rows(report.defects, "change") == expected
    assert set(rows(first.defects, "finding_id")) <= set(rows(report.defects, "finding_id"))
    assert set(rows(report.defects, "status")) == {"open"}


@pytest.mark.parametrize(
    ("scores", "rule", "priority"),
    [
        ({"broken": 0.9}, {}, "high"),
        ({"broken": 0.6}, {}, "medium"),
        ({"burned": 0.9}, {}, "medium"),
        ({"burned": 0.6}, {}, "low"),
        ({"burned": 0.6}, {"defects": {"burned": "high"}, "weak_below": 0.5}, "high"),
        ({"broken": 0.9}, {"defects": {"burned": "low"}}, "high"),
    ],
)
def test_priority(scores, rule, priority):
    assert rows(flown({0: scores}).report(POLES, priority=rule).defects, "priority") == [priority]


def test_the_order_of_rows_and_nights_changes_nothing():
    archive = flown({0: "broken", 2: "burned"})
    first = archive.report(POLES)
    archive.film(approach(heading=20), crossarm(), LEFT, source="F1/b.JPG", at=JUNE)
    nightly = archive.report(POLES, after=first, now=NOW + timedelta(days=1))
    random.Random(0).shuffle(archive.views)
    random.Random(0).shuffle(archive.sightings)
    at_once = archive.report(POLES)
    assert (at_once.defects, at_once.coverage) == (nightly.defects, nightly.coverage)
    assert at_once.sightings.sort_by("sighting_id") == nightly.sightings.sort_by("sighting_id")
    assert at_once.sightings["sighting_id"].to_pylist() == [one["sighting_id"] for one in archive.sightings]


def test_the_id_survives_a_late_srt_a_corrected_network_older_footage_and_new_models():
    report = flown(LEFT, missing=NO_POSITION).report(POLES)
    (finding_id,) = rows(report.defects, "finding_id")
    archive = flown(LEFT)
    report = archive.report(POLES, after=report)
    assert rows(report.defects, "finding_id", "pole_id") == [(finding_id, "it")]
    corrected = network({"renamed": (1, 1, "F9"), "it": (0, 40)})
    archive.film(approach(), crossarm(), LEFT, source="F1/old.MP4", at=MAY - timedelta(days=90))
    for one in archive.sightings:
        one.update(sighting_id="new " + one["sighting_id"], x0=one["x0"] + 2, y1=one["y1"] - 3, model_id="m2")
    report = archive.report(corrected, after=report)
    assert rows(report.defects, "finding_id", "pole_id", "feeder", "model_id") == [(finding_id, "renamed", "F9", "m2")]


def test_the_id_survives_sampling_at_other_times():
    first, archive = flown(LEFT).report(POLES), flown(LEFT)
    for row in archive.views + archive.sightings:
        row["frame_id"] += ".5"
    assert rows(archive.report(POLES, after=first).defects, "finding_id") == rows(first.defects, "finding_id")


def test_when_findings_merge_the_oldest_id_wins_and_the_others_become_aliases():
    archive = flown(LEFT, missing=NO_POSITION, at=JUNE)
    first = archive.report(POLES)
    archive.film(approach(), crossarm(), LEFT, source="F1/b.MP4", missing=NO_POSITION)
    second = archive.report(POLES, after=first, now=NOW + timedelta(days=1))
    (oldest,) = rows(first.defects, "finding_id")
    (newer,) = set(rows(second.defects, "finding_id")) - {oldest}
    located = flown(LEFT, at=JUNE).film(approach(), crossarm(), LEFT, source="F1/b.MP4").report(POLES, after=second)
    assert rows(located.ledger, "finding_id", "aliases") == [(oldest, [newer])]
    split = archive.report(POLES, after=located)
    assert rows(split.ledger, "finding_id", "source", "aliases") == rows(
        second.ledger, "finding_id", "source", "aliases"
    )


def test_a_finding_that_new_models_no_longer_make_stays_and_follows_the_network():
    first = flown(LEFT).report(POLES)
    report = flown({}).report(POLES, after=first)
    assert report.defects == first.defects
    assert states(report)["it"] == "defect"
    renamed = network({"renamed": (0, 0)})
    assert states(flown({}).report(renamed, after=report)) == {"renamed": "defect"}
    assert states(flown({0: None}).report(renamed, after=report)) == {"renamed": "unusable"}
    assert rows(Archive().report(POLES, after=report).defects, "pole_id") == ["it"]


def test_the_ledger_is_unchanged_by_parquet_and_a_rerun():
    archive, sink = flown({0: "broken", 2: "burned"}), pa.BufferOutputStream()
    first = archive.report(POLES)
    pq.write_table(first.ledger, sink)
    stored = pq.read_table(pa.BufferReader(sink.getvalue()))
    again = archive.report(POLES, after=type(first)(**{**vars(first), "ledger": stored}), now=NOW + timedelta(days=1))
    assert again.ledger == first.ledger
    assert again.ledger.schema.equals(LEDGER, check_metadata=True)


@pytest.mark.parametrize(("view", "findings"), [(0, 0), (5, 1)])
def test_a_lone_flag_from_afar_yields_to_a_close_view_but_not_the_other_way_round(view, findings):
    archive = Archive().film(approach(), crossarm(), lambda *seen: {"broken": 0.99} if seen == (view, 0) else "healthy")
    assert len(archive.report(network({"it": (0, 0)})).defects) == findings


@pytest.mark.parametrize(("flagged", "findings"), [({3}, 0), ({2, 3}, 0), ({4}, 1), ({2, 4}, 1), ({1, 2, 3}, 1)])
def test_a_flag_or_two_yield_to_two_closer_views_along_the_same_line(flagged, findings):
    def verdict(view, point):
        return {"broken": 0.99} if point == 1 and view in flagged else "healthy"

    archive = Archive().film(approach(end=15), crossarm(), verdict)
    assert len(archive.report(network({"it": (0, 0)})).defects) == findings


@pytest.mark.parametrize(
    ("score", "source", "poles", "findings"),
    [(0.4, "a.MP4", 2, 0), (0.6, "a.MP4", 2, 1), (0.4, "a.JPG", 2, 1), (0.4, "a.MP4", 1, 1)],
)
def test_one_weak_flag_in_video_raises_nothing_where_it_fits_no_one_pole(score, source, poles, findings):
    cameras, said = approach(views=1, start=30), {0: {"broken": score}}
    archive = Archive().film(cameras, [(0, 0, 10)], said, source=f"F1/{source}")
    report = archive.report(network({"A": (0, 0)} if poles == 1 else {"A": (-1.5, 0), "B": (1.5, 0)}))
    assert len(report.ledger) == findings and "clear" not in states(report).values()
