"""Findings land on the right pole, or on none."""

from datetime import datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reports.scenes import (
    NO_HEADING,
    NO_POSITION,
    Archive,
    approach,
    crossarm,
    lon_lat,
    network,
    orbit,
    rows,
    states,
)

BROKEN = {0: "broken"}
LINE = network({"before": (0, -38), "it": (0, 0), "after": (0, 36), "beside": (9, -14, "F2")})


@pytest.mark.parametrize("missing", [(), ("yaw_deg",), ("pitch_deg",), ("focal_35mm",), ("rel_alt_m",), NO_HEADING])
def test_the_pole_looked_at_wins_over_the_pole_nearest_the_drone(missing):
    report = Archive().film(approach(), crossarm(), BROKEN, missing=missing, gps=(-2, 2)).report(LINE)
    assert rows(report.defects, "pole_id", "feeder", "sightings", "located_by") == [("it", "F1", 6, "pole")]
    assert states(report) == {"it": "defect", "before": "not_seen", "after": "not_seen", "beside": "not_seen"}


@settings(max_examples=25)
@given(st.floats(0, 360), st.floats(-4, 4), st.floats(-4, 4), st.booleans())
def test_any_approach_finds_the_middle_pole_of_a_grid(heading, east, north, has_heading):
    grid = network({f"{x},{y}": (30 * x, 30 * y) for x in (-1, 0, 1) for y in (-1, 0, 1)})
    missing = () if has_heading else ("yaw_deg",)
    archive = Archive().film(approach(heading=heading), crossarm(), BROKEN, gps=(east, north), missing=missing)
    assert rows(archive.report(grid).defects, "pole_id") == ["0,0"]


@pytest.mark.parametrize("missing", [(), NO_HEADING])
@pytest.mark.parametrize(
    "cameras",
    [
        orbit(),
        [(east, -15, 14, 0, -14) for east in range(-9, 10, 3)],
        [(1, north, 28, 0, -90) for north in range(-6, 7, 2)],
    ],
    ids=["orbit", "sideways", "straight down"],
)
def test_other_ways_of_flying(cameras, missing):
    poles = network({"it": (0, 0), "mirrored": (0, -30), "next": (25, 0)})
    report = Archive().film(cameras, crossarm(), BROKEN, missing=missing).report(poles)
    assert rows(report.defects, "pole_id") == ["it"]


def test_a_hover_is_not_triangulated_from_wandering_fixes():
    wander = np.random.default_rng(0).normal(0, 0.4, (40, 2))
    archive = Archive().film(approach(views=40, start=14, end=14), crossarm(), BROKEN)
    for view, (east, north) in zip(archive.views, wander, strict=True):
        view["lon"], view["lat"] = lon_lat(east, north - 14)
    assert rows(archive.report(network({"it": (0, 0), "after": (0, 45)})).defects, "pole_id") == ["it"]


def test_two_poles_that_cannot_be_told_apart_are_candidates_and_neither_is_clear():
    report = Archive().film(approach(), crossarm(), BROKEN).report(network({"west": (-2, 0), "east": (2.5, 0)}))
    assert rows(report.defects, "pole_id", "candidates", "feeder") == [(None, ["west", "east"], "F1")]
    assert states(report) == {"west": "unusable", "east": "unusable"}


def test_candidates_on_different_feeders_give_no_feeder():
    poles = network({"west": (-2, 0, "A"), "east": (2, 0, "B")})
    assert rows(Archive().film(approach(), crossarm(), BROKEN).report(poles).defects, "feeder") == [None]


def test_a_pole_missing_from_the_map_is_not_given_to_its_neighbour():
    report = (
        Archive().film(approach(), crossarm(), BROKEN, source="x/a.MP4").report(network({"a": (0, -36), "b": (0, 38)}))
    )
    (row,) = report.defects.to_pylist()
    assert (row["pole_id"], row["feeder"], row["located_by"]) == (None, "F1", "rays")
    assert (row["lon"], row["lat"]) == pytest.approx(lon_lat(-0.9, 0), abs=1e-5)
    assert set(states(report).values()) == {"not_seen"}


def test_a_range_finder_settles_a_single_photo():
    poles, camera = network({"near": (0, -14), "it": (0, 0), "far": (0, 16)}), approach(views=1, start=30)
    target = dict(zip(("target_lon", "target_lat"), lon_lat(0, 0), strict=True))
    for pose, expected in (({}, None), (target, "it"), ({**target, "missing": ("yaw_deg",)}, "it")):
        report = Archive().film(camera, crossarm(), BROKEN, source="F1/a.JPG", **pose).report(poles)
        assert rows(report.defects, "pole_id") == [expected]


def test_a_flights_gps_error_is_learnt_from_its_other_poles():
    poles = {f"p{n}": (0, 60 * n) for n in range(8)} | {"twin": (7, 420)}
    archive = Archive()
    cameras = [camera for n in range(8) for camera in approach(north=60 * n)]
    points = [point for n in range(8) for point in crossarm(north=60 * n)]
    archive.film(
        cameras, points, lambda view, at: view // 6 == at // 3 and ("broken" if at == 22 else "healthy"), gps=(5, 0)
    )
    assert rows(archive.report(network(poles)).defects, "pole_id") == ["p7"]


def test_a_pole_on_two_feeders_is_in_both_reports_under_one_id():
    report = Archive().film(approach(), crossarm(), BROKEN).report(network({"it": (0, 0, "A", "B")}))
    assert rows(report.defects, "feeder") == ["A", "B"]
    assert len(set(rows(report.defects, "finding_id"))) == 1
    assert rows(report.coverage, "feeder", "state") == [("A", "defect"), ("B", "defect")]


def test_with_spans_only_a_finding_has_a_feeder_and_no_pole():
    spans = network({}, [("A", (0, -200), (0, 200)), ("B", (60, -200), (60, 200))])
    report = Archive().film(approach(), crossarm(), BROKEN, source="B/a.MP4").report(spans)
    assert rows(report.defects, "feeder", "pole_id") == [("A", None)]
    assert len(report.coverage) == 0


@pytest.mark.parametrize(
    ("poles", "source", "feeder"),
    [(None, "North/a.MP4", "North"), (LINE, "North/a.MP4", None), (LINE, "f2/DCIM/a.MP4", "F2")],
)
def test_without_telemetry_a_video_gives_one_finding_and_the_folders_feeder(poles, source, feeder):
    sideways = [(east, -15, 14, 0, -14) for east in range(-9, 10, 4)]
    report = Archive().film(sideways, crossarm(), BROKEN, source=source, missing=NO_POSITION, at=None).report(poles)
    assert rows(report.defects, "feeder", "pole_id", "sightings", "lat", "geometry") == [(feeder, None, 5, None, None)]


def test_photos_without_telemetry_are_never_merged_however_alike():
    same = approach(views=3, start=12, end=12)
    report = Archive().film(same, crossarm(), BROKEN, source="F1/a.JPG", missing=NO_POSITION).report()
    assert rows(report.defects, "sightings") == [1, 1, 1]


def test_a_flight_across_the_date_line():
    archive, poles = Archive().film(approach(heading=90), crossarm(), BROKEN), network({"it": (0, 0)})
    for view in archive.views:
        view["lon"] = (view["lon"] + 170.0002 + 180) % 360 - 180
    moved = type(poles)(poles.poles.set_column(2, "lon", [[-179.9998]]), poles.spans)
    assert rows(archive.report(moved).defects, "pole_id") == ["it"]


ODD_POSES = {
    "lat": st.sampled_from([None, 50.0, -89.99, 50.0001]),
    "rel_alt_m": st.sampled_from([None, -400.0, 0.0, 9000.0]),
    "yaw_deg": st.sampled_from([None, -180.0, 720.0]),
    "pitch_deg": st.sampled_from([None, -90.0, 0.0, 90.0]),
    "focal_35mm": st.sampled_from([None, 0.0, 4.0, 4000.0]),
    "captured_at": st.sampled_from([None, datetime(1970, 1, 1)]),
    "fix_step_m": st.sampled_from([None, 111.0]),
    "target_lat": st.just(50.0),
    "target_lon": st.sampled_from([10.0, -170.0]),
}


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=40)
@given(st.lists(st.fixed_dictionaries({}, optional=ODD_POSES), min_size=6, max_size=6), st.booleans())
def test_no_telemetry_however_odd_loses_a_defect_or_clears_a_pole(poses, flat_boxes):
    archive = Archive().film(approach(), crossarm(), dict.fromkeys(range(3), "broken"))
    for view, pose in zip(archive.views, poses, strict=True):
        view.update(pose)
    for one in archive.sightings[:: 4 if flat_boxes else 99]:
        one.update(x1=one["x0"], thickness_px=None)
    report = archive.report(LINE)
    assert len(report.ledger) >= 3
    assert "clear" not in states(report).values()
