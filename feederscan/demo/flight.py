"""Writes the demo's flights as a drone and a GIS department would: video, subtitles and a network file."""

import io
import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any

import av
import cv2

from feederscan.demo.render import Renderer
from feederscan.demo.route import Flight, demo_flights, demo_scene, lon_lat
from feederscan.demo.truth import NOTICE, describe
from feederscan.storage import open_store

FRAMES_PER_S = 2
GROUND_ALT_M = 312.0
X264_OPTIONS = {
    "preset": "superfast",
    "crf": "20",
    "threads": "1",  # the bytes depend on the number of threads
    "x264-params": f"keyint={FRAMES_PER_S}:scenecut=0:bframes=0:colormatrix=smpte170m",
}


@dataclass(frozen=True)
class Demo:
    archive: Path
    network: Path
    truth: Path


def write_demo(folder: Path) -> Demo:
    """Renders the synthetic flights into `folder`. Every call writes the same bytes."""
    demo = Demo(folder / "archive", folder / "network.geojson", folder / "truth.json")
    flights = demo_flights()
    store, archive = open_store(folder), open_store(demo.archive)
    store.write(demo.network.name, json.dumps(_network(flights), indent=1).encode())
    store.write(demo.truth.name, json.dumps(describe(flights), indent=1).encode())
    renderer = Renderer(demo_scene())
    for flight in flights:
        times_s = [frame / FRAMES_PER_S for frame in range(len(flight.waypoints) * FRAMES_PER_S)]
        subtitles = "".join(_cue(flight, number, time_s) for number, time_s in enumerate(times_s, start=1))
        archive.write(flight.source.replace(".MP4", ".SRT"), subtitles.encode())
        archive.write(flight.source, _video(renderer, flight, times_s))
    return demo


def _video(renderer: Renderer, flight: Flight, times_s: list[float]) -> bytes:
    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        container.metadata["comment"] = NOTICE
        stream = container.add_stream("libx264", rate=FRAMES_PER_S, options=X264_OPTIONS)
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height = flight.waypoints[0].width, flight.waypoints[0].height
        for time_s in times_s:
            planes = cv2.cvtColor(renderer.shoot(flight.camera(time_s)).picture, cv2.COLOR_BGR2YUV_I420)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(planes.view("uint8"), format="yuv420p")))
        container.mux(stream.encode())
    return file.getvalue()


def _cue(flight: Flight, number: int, time_s: float) -> str:
    """One frame's subtitle. Its position is off by the flight's GPS error; its angles are true."""
    camera = flight.camera(time_s)
    fix_m = camera.position_m + flight.gps_error_m
    lon, lat = lon_lat(fix_m)
    start, end = (f"{datetime.min + timedelta(seconds=s):%H:%M:%S,%f}"[:-3] for s in (time_s, number / FRAMES_PER_S))
    clock = (flight.started_at + timedelta(seconds=time_s)).isoformat(" ", "milliseconds")
    return (
        f"{number}\n{start} --> {end}\n"
        f'<font size="28">FrameCnt: {number}, DiffTime: {1000 // FRAMES_PER_S}ms\n{clock}\n'
        f"[iso: 100] [shutter: 1/1000.0] [fnum: 2.8] [ev: 0] [focal_len: {camera.focal_35mm:.2f}] "
        f"[dzoom_ratio: 1.00], [latitude: {lat:.6f}] [longitude: {lon:.6f}] "
        f"[rel_alt: {fix_m[2]:.3f} abs_alt: {fix_m[2] + GROUND_ALT_M:.3f}] "
        f"[gb_yaw: {camera.yaw_deg:.1f} gb_pitch: {camera.pitch_deg:.1f} gb_roll: 0.0] </font>\n\n"
    )


def _network(flights: list[Flight]) -> dict[str, Any]:
    features = []
    for flight in flights:
        places = {pole_id: lon_lat(pole.foot_m) for pole_id, pole in flight.poles.items()}
        features += [_feature("Point", place, pole_id=name, feeder=flight.feeder) for name, place in places.items()]
        features += [_feature("LineString", span, feeder=flight.feeder) for span in pairwise(places.values())]
    return {"type": "FeatureCollection", "description": NOTICE, "features": features}


def _feature(kind: str, coordinates: tuple[Any, ...], **properties: str) -> dict[str, Any]:
    return {"type": "Feature", "properties": properties, "geometry": {"type": kind, "coordinates": coordinates}}
