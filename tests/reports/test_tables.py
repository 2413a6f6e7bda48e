"""The public tables, and the feeder that a path names."""

import duckdb
import geopandas
import pyarrow.parquet as pq
import pytest
from pydantic import ValidationError

from feederscan.reports import schemas
from feederscan.reports.folders import feeder_of
from feederscan.reports.settings import ReportSettings
from tests.reports.scenes import NO_POSITION, Archive, approach, crossarm, lon_lat, network

POLES = network({"00123": (0, 0)})


@pytest.mark.parametrize("poles", [POLES, None])
@pytest.mark.parametrize("points", [crossarm(), [], None])
def test_tables_have_their_declared_schemas_even_when_empty(points, poles, tmp_path):
    report = (Archive() if points is None else Archive().film(approach(), points, {0: "broken"})).report(poles)
    for name in ("defects", "coverage", "sightings", "frames", "ledger"):
        table = getattr(report, name)
        assert table.schema.equals(getattr(schemas, name.upper()), check_metadata=True)
        pq.write_table(table, tmp_path / name)
        assert len(duckdb.read_parquet(str(tmp_path / name)).fetchall()) == len(table)


def test_defects_open_as_geoparquet(tmp_path):
    archive = Archive().film(approach(), crossarm(), {0: "broken"})
    archive.film(approach(), crossarm(), {0: "burned"}, source="x/b.MP4", missing=NO_POSITION)
    pq.write_table(archive.report(POLES).defects, tmp_path / "defects.parquet")
    frame = geopandas.read_parquet(tmp_path / "defects.parquet")
    assert (frame.crs.to_string(), frame.pole_id[0]) == ("OGC:CRS84", "00123")
    assert (frame.geometry[0].coords[0], frame.geometry[1]) == (lon_lat(0, 0), None)


def test_sightings_and_frames_carry_the_models_words_and_the_placing():
    archive = Archive().film(approach(views=2, start=14), crossarm(), {0: {"burned": 0.75, "rust": 0.5}, 1: "blurred"})
    archive.views.reverse()
    report = archive.report(POLES)
    flagged, blurred, healthy = report.sightings.to_pylist()[3:]
    (finding_id,) = [row["finding_id"] for row in report.defects.to_pylist() if row["defect"] == "burned"]
    assert [flagged[name] for name in ("time_s", "p_burned", "feeder", "pole_id", "candidates", "finding_id")] == [
        *(1, 0.75, "F1", "00123", [], finding_id)
    ]
    assert (dict(flagged["scores"])["rust"], flagged["defect_x"]) == (0.5, pytest.approx(flagged["x0"] + 2))
    assert [blurred[name] for name in ("reason", "p_broken", "scores", "defect_x")] == ["blurred", None, None, None]
    assert (healthy["p_broken"], healthy["finding_id"]) == (pytest.approx(0.01), None)
    frame = report.frames.to_pylist()[0]
    assert (frame["time_s"], frame["camera_lat"], frame["insulators"]) == (1, lon_lat(0, -10)[1], 3)


@pytest.mark.parametrize(
    ("source", "feeder"),
    [
        ("North 12/DCIM/100MEDIA/DJI_0001.MP4", "North 12"),
        ("2026-05-04/São João/a.jpg", "São João"),
        ("2026/05/04/12/a.jpg", "12"),
        ("2026/May/F7/a.jpg", "F7"),
        ("2026-05/04/F7/a.jpg", "F7"),
        ("20260504_1030/dcim/DJI_202605041030_001/a.jpg", None),
        ("04.05.2026/4 May 2026/date=2026-05-04/F7/a.jpg", "F7"),
        ("DCIM/DJI_001/a.jpg", None),
        ("DCIM/100_0001/a.jpg", None),
        ("1204/a.jpg", "1204"),
        ("12/a.jpg", "12"),
        ("May/a.jpg", "May"),
        ("Market 2026/a.jpg", "Market 2026"),
        ("a.jpg", None),
    ],
)
def test_the_feeder_is_the_first_folder_that_is_no_cameras_or_dates(source, feeder):
    assert feeder_of(source, ReportSettings()) == feeder


def test_a_pattern_replaces_the_folder_rule():
    settings = ReportSettings(feeder_pattern=r"_(F\d+)_")
    assert [feeder_of(source, settings) for source in ("pilot/x_F12_1.jpg", "pilot/x.jpg")] == ["F12", None]


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ({"feeder_pattern": "F[0-9]+"}, "exactly one group"),
        ({"feeder_pattern": "(F"}, "not a regular expression"),
        ({"inspection_interval_days": 0}, "greater than 0"),
        ({"priority": {"defects": {"broken": "urgent"}}}, "'high', 'medium' or 'low'"),
        ({"interval": 30}, "Extra inputs"),
    ],
)
def test_settings_that_make_no_sense_are_refused(config, words):
    with pytest.raises(ValidationError, match=words):
        ReportSettings(**config)
