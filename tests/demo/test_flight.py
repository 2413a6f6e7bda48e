import json
from datetime import timedelta
from itertools import islice

import av
import cv2
import numpy as np
import pytest
from pyproj import Geod

from feederscan.demo.flight import FRAMES_PER_S, write_demo
from feederscan.demo.render import Renderer
from feederscan.demo.route import demo_flights, demo_scene
from feederscan.demo.truth import true_boxes
from feederscan.errors import StorageError
from feederscan.footage.subtitles import parse_subtitles

GEOD = Geod(ellps="WGS84")
each_flight = pytest.mark.parametrize("flight", demo_flights(), ids=lambda flight: flight.feeder)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return write_demo(tmp_path_factory.mktemp("demo"))


@pytest.fixture(scope="module")
def truth(demo):
    return json.loads(demo.truth.read_text())


def cues(demo, flight):
    return parse_subtitles((demo.archive / flight.source).with_suffix(".SRT").read_bytes()).to_pylist()


def pixel_from_telemetry(cue, point, gps_error_m):
    """Where a point of the truth file should be in the frame, worked out without the renderer's camera."""
    azimuth_deg, _, distance_m = GEOD.inv(cue["lon"], cue["lat"], point["lon"], point["lat"])
    east_north = distance_m * np.exp(1j * np.radians(90 - azimuth_deg)) + complex(*gps_error_m[:2])
    level = east_north * np.exp(1j * np.radians(cue["yaw_deg"]))  # right and ahead
    up_m = point["height_m"] - cue["rel_alt_m"] + gps_error_m[2]
    tilted = complex(level.imag, up_m) * np.exp(-1j * np.radians(cue["pitch_deg"]))  # depth and up
    focal_px = cue["focal_35mm"] * np.hypot(1920, 1080) / 43.267
    return 960 + focal_px * level.real / tilted.real, 540 - focal_px * tilted.imag / tilted.real


def test_the_truth_and_the_network_have_the_same_poles(demo, truth):
    features = json.loads(demo.network.read_text())["features"]
    mapped = [
        (feature["properties"]["pole_id"], feature["properties"]["feeder"], *feature["geometry"]["coordinates"])
        for feature in features
        if feature["geometry"]["type"] == "Point"
    ]
    assert mapped == [(pole["pole_id"], pole["feeder"], pole["lon"], pole["lat"]) for pole in truth["poles"]]
    spans = [feature["geometry"]["coordinates"] for feature in features if feature["geometry"]["type"] == "LineString"]
    assert len(spans) == len(mapped) - 2
    assert all(35 <= GEOD.inv(*start, *end)[2] <= 40 for start, end in spans)
    assert truth["synthetic"] is True
    assert {defect["kind"] for defect in truth["defects"]} == {"broken", "burned", "missing_cap"}


@each_flight
def test_each_frame_has_a_cue_and_each_second_a_keyframe(demo, flight):
    with av.open(demo.archive / flight.source) as container:
        stream = container.streams.video[0]
        assert (stream.cctx.name, stream.cctx.width, stream.cctx.height) == ("h264", 1920, 1080)
        packets = [(float(p.pts * p.time_base), p.is_keyframe) for p in container.demux(stream) if p.size]
    track = cues(demo, flight)
    assert packets == [(cue["time_s"], cue["time_s"] % 1 == 0) for cue in track]
    assert all(cue["captured_at"] == flight.started_at + timedelta(seconds=cue["time_s"]) for cue in track)


@each_flight
def test_the_subtitles_put_each_true_defect_on_its_insulators_box(demo, truth, flight):
    defects = {(defect["pole_id"], defect["insulator"]): defect for defect in truth["defects"]}
    [video] = [video for video in truth["flights"] if video["source"] == flight.source]
    seen = set()
    for cue in cues(demo, flight):
        for box in true_boxes(flight.feeder, cue["time_s"])[:3]:
            defect = defects.get((box.pole_id, box.insulator))
            assert box.condition == (defect["kind"] if defect else "healthy")
            if defect and box.range_m > 7:
                x, y = pixel_from_telemetry(cue, defect, video["gps_error_m"])
                x0, y0, x1, y1 = box.box_xyxy
                assert x0 < x < x1 and y0 < y < y1
                seen.add((box.pole_id, box.insulator))
    assert seen == {key for key, defect in defects.items() if defect["feeder"] == flight.feeder}


@each_flight
def test_the_video_shows_the_strings_at_their_true_boxes(demo, flight):
    shot = Renderer(demo_scene()).shoot(flight.camera(10))
    with av.open(demo.archive / flight.source) as container:
        frame = next(islice(container.decode(video=0), 10 * FRAMES_PER_S, None)).to_ndarray(format="bgr24")
    assert cv2.PSNR(frame, shot.picture) > 32
    drawn = [cv2.boundingRect((shot.owners == owner + 1).view(np.uint8)) for owner in range(len(shot.insulators))]
    drawn_xyxy = np.array([(x, y, x + width, y + height) for x, y, width, height in drawn])
    for box in true_boxes(flight.feeder, 10)[:3]:
        assert np.abs(drawn_xyxy - box.box_xyxy).max(axis=1).min() <= 2


def test_flown_strings_are_seen_whole_and_large_three_times_and_the_rest_never(truth):
    boxes = [box for f in demo_flights() for second in range(len(f.waypoints)) for box in true_boxes(f.feeder, second)]
    flown = {pole["pole_id"] for pole in truth["poles"] if pole["flown"]}
    assert {box.pole_id for box in boxes} == flown
    assert len(truth["poles"]) - len(flown) == 2
    close = [
        (box.pole_id, box.insulator)
        for box in boxes
        for x0, y0, x1, y1 in [box.box_xyxy]
        if x1 - x0 >= 45 and x0 > 0 and y0 > 0 and x1 < 1920 and y1 < 1080
    ]
    assert min(close.count((pole_id, insulator)) for pole_id in flown for insulator in range(3)) >= 3


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "taken").write_text("a file")
    with pytest.raises(StorageError, match="taken"):
        write_demo(tmp_path / "taken")
