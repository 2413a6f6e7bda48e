import csv
import re
from datetime import datetime

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.footage.exif import read_photo_info
from feederscan.footage.photo import open_photo
from feederscan.footage.pose import POSE, TRACK
from feederscan.footage.subtitles import parse_subtitles
from feederscan.footage.track import fixes, poses_at, thin
from tests.footage.files import write_photo, write_srt

DIALECTS = [
    "HOME(1.0000,2.0000) 2017.8.5 14:11:51\nGPS({lon},{lat},16) BAROMETER:12.5\nISO:100",
    "F/5.6, SS 400, RTK ({lon}, {lat}, 15), HOME (1.0, 2.0, -5.98m), D 6.70m, H 12.50m, H.S 0.00m/s",
    "2022.06.21 16:06:17\nGPS({lat},{lon},0.0M) BAROMETER:12.5M",
    "[latitude : {lat}] [longtitude : {lon}] [rel_alt: 12.500 abs_alt: 752.222] </font>",
    "2024-04-23 14:04:07.002\n[latitude: {lat}] [longitude: {lon}] \n[rel_alt: 12.5 abs_alt: 1.0]\n\n0\n[ct : 5]",
]
SOUTH_WEST = {1: "S", 2: (28.0, 3.0, 36.36), 3: "W", 4: (52.0, 30.0, 0.36)}


def cue(text):
    [row] = parse_subtitles(write_srt(f"[latitude: 1.5] [longitude: 2.5] {text}")).to_pylist()
    return row


def photo(**options):
    return read_photo_info(write_photo(**options)).track.to_pylist()[0]


def track(**columns):
    rows = [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
    return pa.Table.from_pylist(rows, schema=TRACK)


def table(path):
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))


def clock(text):
    return datetime(*map(int, re.findall(r"\d+", text)[:6]))


@given(
    st.lists(st.tuples(st.sampled_from(DIALECTS), st.floats(-89, -1), st.floats(-180, 180)), min_size=1, max_size=5),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_every_dialect_gives_back_its_position(cues, newline, encoding):
    text = write_srt(*(form.format(lat=f"{lat:.6f}", lon=f"{lon:.6f}") for form, lat, lon in cues)).decode()
    rows = parse_subtitles(text.replace("\n", newline).encode(encoding)).to_pylist()
    assert [(row["time_s"], row["lat"], row["lon"], row["rel_alt_m"]) for row in rows] == [
        (n, round(lat, 6), round(lon, 6), 12.5) for n, (_, lat, lon) in enumerate(cues)
    ]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_file_cut_anywhere_gives_no_wrong_value(dialect):
    data = write_srt(dialect.format(lat="-20.2533", lon="149.0251"))
    rows = [row for end in range(len(data)) for row in parse_subtitles(data[:end]).to_pylist()]
    assert {(row["lat"], row["lon"]) for row in rows} | {(None, None)} == {(-20.2533, 149.0251), (None, None)}
    assert {row["rel_alt_m"] for row in rows} | {None} == {12.5, None}


@pytest.mark.parametrize(
    "text", ["GPS(N/A,N/A,3)", "GPS(0.0,0.0,0)", "[latitude: 180.0] [longitude: 180.0]", "HOME(1.5,2.5)"]
)
def test_no_fix_is_null(text):
    assert parse_subtitles(write_srt(f"2020-01-01 10:00:00\n{text}"))["lat"].to_pylist() == [None]


@pytest.mark.parametrize(
    ("text", "column", "value"),
    [
        ("[focal_len : 240] [dzoom_ratio: 10000, delta:0]", "focal_35mm", 24),
        ("[focal_len : 240] [dzoom_ratio: 20000, delta:0]", "focal_35mm", 48),
        ("[focal_len: 643.50] [dzoom_ratio: 4.00]", "focal_35mm", 643.5),
        ("[Drone: Yaw:30.6, Pitch:3.0, Roll:-0.5]", "yaw_deg", None),
        ("[drone_yaw: -0.7] [gb_yaw: -8.5 gb_pitch: -86.7 gb_roll: 0.0]", "yaw_deg", -8.5),
        ("[gb_yaw: -8.5 gb_pitch: -90.0 gb_roll: 180.0]", "yaw_deg", 171.5),
        ("F.PRY (2.7°, -7.0°, 1.1°), G.PRY (-24.5°, 0.0°, 110.5°)", "yaw_deg", 110.5),
        ("G.PRY (-24.5°, 0.0°, 110.5°)", "pitch_deg", -24.5),
        ("[altitude: 117.0]", "rel_alt_m", None),
    ],
)
def test_fields_mean_what_their_dialect_means(text, column, value):
    assert cue(text)[column] == value


def test_timecodes_that_restart_run_on_and_missing_ones_follow_the_clock():
    part = write_srt(*["GPS(1.5,2.5,9)"] * 3)
    assert parse_subtitles(part + part)["time_s"].to_pylist() == [0, 1, 2, 3, 4, 5]
    bare = "".join(f"{n + 1}\n2017.08.05 14:11:{s},393\nGPS(1.5,2.5,9)\n\n" for n, s in enumerate((51, 52, 55)))
    assert parse_subtitles(bare.encode())["time_s"].to_pylist() == [0, 1, 4]


def test_real_subtitles_match_their_answers(samples):
    for expected in table(samples / "formats/srt-expected.tsv"):
        rows = parse_subtitles((samples / "formats/srt" / expected["file"]).read_bytes())
        fixed = fixes(rows).to_pylist()
        assert len(fixed) == int(expected["valid_fixes"])
        if fixed:
            found = [fixed[0]["lat"], fixed[0]["lon"], fixed[0]["rel_alt_m"], fixed[-1]["lat"], fixed[-1]["lon"]]
            names = ["first_lat", "first_lon", "first_rel_alt_m", "last_lat", "last_lon"]
            for name, value in zip(names, found, strict=True):
                assert not expected[name] or value == pytest.approx(float(expected[name]), rel=1e-7)
        if expected["first_local_clock"]:
            assert fixed[0]["captured_at"].replace(microsecond=0) == clock(expected["first_local_clock"])


def test_real_photos_match_their_answers(samples):
    columns = {"lat": "lat", "lon": "lon", "rel_alt": "rel_alt_m", "gimbal_yaw": "yaw_deg"}
    columns |= {"gimbal_pitch": "pitch_deg", "lrf_lat": "target_lat", "lrf_lon": "target_lon"}
    for expected in table(samples / "formats/photos-expected.tsv"):
        info = read_photo_info((samples / "formats/photos" / expected["file"]).read_bytes())
        [row] = info.track.to_pylist()
        assert (info.camera, info.thermal) == (expected["model"], expected["model"] != "FC300S")
        assert row["captured_at"].replace(microsecond=0) == clock(expected["local_clock"])
        for name, column in columns.items():
            assert row[column] == (pytest.approx(float(expected[name]), rel=1e-7) if expected[name] else None)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"gps": SOUTH_WEST}, {"lat": -28.0601, "lon": -52.5001, "focal_35mm": 24, "yaw_deg": None}),
        ({"gps": SOUTH_WEST, "kind": "PNG"}, {"lat": -28.0601}),
        ({"gps": SOUTH_WEST, "kind": "TIFF"}, {"lat": -28.0601}),
        ({"gps": SOUTH_WEST | {9: "V"}}, {"lat": None}),
        ({"gps": {1: "N", 2: (0, 0, 0), 3: "E", 4: (0, 0, 0)}}, {"lat": None}),
        ({"GpsLatitude": "+1.5", "GpsLongtitude": "-2.5"}, {"lat": 1.5, "lon": -2.5}),
        ({"model": "FC7203", "GimbalYawDegree": -1.1, "FlightYawDegree": 50}, {"yaw_deg": 50}),
        ({"model": "ZH20T", "GimbalYawDegree": -1.1, "FlightYawDegree": 50}, {"yaw_deg": -1.1}),
        ({"GimbalYawDegree": 30, "GimbalPitchDegree": -90, "GimbalRollDegree": 180}, {"yaw_deg": -150}),
        ({"LRFStatus": "Normal", "LRFTargetLat": 1.5, "LRFTargetLon": 2.5}, {"target_lat": 1.5}),
        ({"LRFStatus": "TooFar", "LRFTargetLat": 1.5, "LRFTargetLon": 2.5}, {"target_lat": None}),
        ({"RelativeAltitude": "nan", "GimbalYawDegree": "n/a"}, {"rel_alt_m": None, "yaw_deg": None}),
    ],
)
def test_photo_metadata(options, expected):
    row = photo(**options)
    assert {name: row[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("options", "thermal"),
    [
        ({"ImageSource": "InfraredCamera"}, True),
        ({"ImageSource": "ZoomCamera", "size": (640, 512)}, False),
        ({"model": "ZH20T", "size": (640, 512)}, True),
        ({"model": "ZH20T", "size": (800, 600)}, False),
    ],
)
def test_thermal_is_told_from_the_same_payloads_other_cameras(options, thermal):
    assert read_photo_info(write_photo(**options)).thermal is thermal


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
def test_the_size_in_the_header_is_upright(kind):
    info = read_photo_info(write_photo(kind=kind, tags={0x0112: 6}))
    assert (info.width, info.height) == (48, 64)


@given(st.lists(st.tuples(st.integers(6, 240), st.integers(0, 255)), max_size=8))
def test_damaged_metadata_never_fails_a_good_picture(changes):
    data = bytearray(write_photo(gps=SOUTH_WEST))
    start = data.index(b"Exif\0\0")
    for offset, value in changes:
        data[start + offset % (int.from_bytes(data[start - 2 : start]) - 2)] = value
    assert len(read_photo_info(bytes(data)).track) == 1
    assert open_photo(bytes(data)).width in (64, 48)


def test_poses_are_interpolated_the_short_way_round():
    poses = poses_at(track(time_s=[0, 1], lat=[1, 2], lon=[179, -179], yaw_deg=[-170, 170]), np.array([0.25, 0.75]))
    assert poses.schema == POSE
    assert poses.select(["lat", "lon", "yaw_deg", "pitch_deg"]).to_pydict() == {
        "lat": [1.25, 1.75],
        "lon": [179.5, -179.5],
        "yaw_deg": [-175, 175],
        "pitch_deg": [None, None],
    }


def test_no_position_is_made_up_but_the_clock_runs_on():
    clocks = [datetime(2025, 1, 1, 0, 0, 1), None, None, None]
    poses = poses_at(track(time_s=[1, 2, 6, 12], lat=[1, 2, None, 3], captured_at=clocks), np.array([0, 2.5, 6, 20]))
    assert poses["lat"].to_pylist() == [1, 2, None, None]
    assert [moment.second for moment in poses["captured_at"].to_pylist()] == [0, 2, 6, 20]


def test_a_photo_and_an_empty_track_have_poses():
    assert poses_at(track(time_s=[None], lat=[5]), np.array([np.nan]))["lat"].to_pylist() == [5]
    assert poses_at(TRACK.empty_table(), np.array([1.0]))["lat"].to_pylist() == [None]


def test_thinning_keeps_five_rows_a_second_and_prefers_a_fix():
    thinned = thin(track(time_s=[n / 50 for n in range(100)], lat=[None] * 3 + list(range(3, 100))))
    assert thinned["lat"].to_pylist() == [3, *range(10, 100, 10)]
