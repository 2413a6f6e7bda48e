"""Writes the demo's flights as a drone and a GIS department would: video, subtitles and a network file."""

import io
import json
import multiprocessing
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import av
import cv2
import numpy as np

from feederscan.demo.render import Renderer
from feederscan.demo.route import Flight, demo_flights, demo_scene, lon_lat
from feederscan.demo.truth import NOTICE, describe
from feederscan.storage import Store, open_store

FRAMES_PER_S = 2
GROUND_ALT_M = 312.0
X264_OPTIONS = {
    "preset": "superfast",
    "crf": "20",
    "threads": "1",  # the bytes depend on the number of threads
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
    store.write(demo.network.name, json.dumps(network_of(flights), indent=1).encode())
    store.write(demo.truth.name, json.dumps(describe(flights), indent=1).encode())
    with ProcessPoolExecutor(len(flights), multiprocessing.get_context("spawn")) as pool:
        list(pool.map(partial(_render, archive), flights))
    return demo


def _render(archive: Store, flight: Flight) -> None:
    renderer = Renderer(demo_scene())
    write_flight(archive, flight, lambda time_s: renderer.shoot(flight.camera(time_s)).picture, FRAMES_PER_S)


def write_flight(archive: Store, flight: Flight, shoot: Callable[[float], np.ndarray], frames_per_s: int) -> None:
    """The subtitles, and then the video, with a keyframe a second. `shoot` gives the BGR picture at a time."""
    numbers = range(1, len(flight.waypoints) * frames_per_s + 1)
    subtitles = "".join(_cue(flight, number, frames_per_s) for number in numbers)
    archive.write(flight.source.replace(".MP4", ".SRT"), subtitles.encode())
    archive.write(flight.source, _video(flight, (shoot((n - 1) / frames_per_s) for n in numbers), frames_per_s))


def _video(flight: Flight, pictures: Iterable[np.ndarray], frames_per_s: int) -> bytes:
    file = io.BytesIO()
    options = X264_OPTIONS | {"x264-params": f"keyint={frames_per_s}:scenecut=0:bframes=0:colormatrix=smpte170m"}
    with av.open(file, "w", format="mp4") as container:
        container.metadata["comment"] = NOTICE
        stream = container.add_stream("libx264", rate=frames_per_s, options=options)
        assert isinstance(stream, av.VideoStream)
        stream.cctx.width, stream.cctx.height = flight.waypoints[0].width, flight.waypoints[0].height
        for picture in pictures:
            planes = cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(planes.view("uint8"), format="yuv420p")))
        container.mux(stream.encode())
    return file.getvalue()


def _cue(flight: Flight, number: int, frames_per_s: int) -> str:
    """One frame's subtitle. Its position is off by the flight's GPS error; its angles are true."""
    time_s = (number - 1) / frames_per_s
    camera = flight.camera(time_s)
    fix_m = camera.position_m + flight.gps_error_m
    lon, lat = lon_lat(fix_m)
    start, end = (f"{datetime.min + timedelta(seconds=s):%H:%M:%S,%f}"[:-3] for s in (time_s, number / frames_per_s))
    clock = (flight.started_at + timedelta(seconds=time_s)).isoformat(" ", "milliseconds")
    return (
        f"{number}\n{start} --> {end}\n"
        f'<font size="28">FrameCnt: {number}, DiffTime: {1000 // frames_per_s}ms\n{clock}\n'
        f"[iso: 100] [shutter: 1/1000.0] [fnum: 2.8] [ev: 0] [focal_len: {camera.focal_35mm:.2f}] "
        f"[dzoom_ratio: 1.00], [latitude: {lat:.6f}] [longitude: {lon:.6f}] "
        f"[rel_alt: {fix_m[2]:.3f} abs_alt: {fix_m[2] + GROUND_ALT_M:.3f}] "
        f"[gb_yaw: {camera.yaw_deg:.1f} gb_pitch: {camera.pitch_deg:.1f} gb_roll: 0.0] </font>\n\n"
    )


def network_of(flights: list[Flight]) -> dict[str, Any]:
    features = []
    for flight in flights:
        places = {pole_id: lon_lat(pole.foot_m) for pole_id, pole in flight.poles.items()}
        features += [_feature("Point", place, pole_id=name, feeder=flight.feeder) for name, place in places.items()]
        features += [_feature("LineString", span, feeder=flight.feeder) for span in pairwise(places.values())]
    return {"type": "FeatureCollection", "description": NOTICE, "features": features}


def _feature(kind: str, coordinates: tuple[Any, ...], **properties: str) -> dict[str, Any]:
    return {"type": "Feature", "properties": properties, "geometry": {"type": kind, "coordinates": coordinates}}
