"""`feederscan scan` beside plain Ray Data, OpenCV and eager PyTorch, on synthetic 4K footage.

python -m benchmarks.scan [--photo PHOTO] [--seconds N] [--long N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import av
import cv2
import psutil
import pyarrow.parquet as pq

from benchmarks.footage import SECONDS, write_video
from feederscan.demo.render import Renderer
from feederscan.demo.route import demo_flights, demo_scene
from feederscan.models.folder import load_models
from feederscan.models.runtime import converted


@dataclass(frozen=True)
class Result:
    seconds: float
    peak_gb: float
    conditions: Counter


def rendered_photo(path: Path) -> Path:
    picture = Renderer(demo_scene()).shoot(demo_flights()[0].camera(4.0)).picture
    cv2.imwrite(str(path), cv2.resize(picture, (4000, 2250)))
    return path


def write_archive(pan: Path, folder: Path, clips: int, seconds: int) -> Path:
    """Clips that repeat the pan without encoding it again. Each has a title of its own, so none is a duplicate."""
    folder.mkdir()
    for clip in range(clips):
        with av.open(str(folder / f"{clip}.mp4"), "w") as target, av.open(str(pan)) as source:
            target.metadata["title"] = f"synthetic clip {clip}"
            original = source.streams.video[0]
            stream = target.add_stream_from_template(original)
            for start_s in range(0, seconds, SECONDS):
                source.seek(0)
                for packet in source.demux(original):
                    if packet.size and start_s + packet.pts * packet.time_base < seconds:
                        shift = int(start_s / packet.time_base)
                        packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                        target.mux(packet)
    return folder


def measure(command: list[str], out: Path) -> Result:
    """Memory is the proportional set size of the command and all that it starts, Ray included."""
    started, peak = time.perf_counter(), 0
    with psutil.Popen(
        [sys.executable, "-m", *command, str(out)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(process.memory_full_info().pss for process in (run, *run.children(True))))
            with suppress(psutil.TimeoutExpired):
                run.wait(2)
    seconds = time.perf_counter() - started
    if run.returncode:
        raise SystemExit(f"{' '.join(command)} {out} ended with status {run.returncode}")
    return Result(seconds, peak / 1e9, Counter(pq.read_table(out / "sightings")["condition"].to_pylist()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photo", type=Path, help="at least 4000×2250, to pan over; by default a rendered one")
    parser.add_argument("--seconds", type=int, default=120, help="of footage for each core")
    parser.add_argument("--long", type=int, default=480, help="seconds of the one long video; 0 leaves it out")
    options, cores = parser.parse_args(), os.cpu_count() or 1
    models = load_models()
    for model in (models.segmenter, models.classifier):
        converted(model)  # once on a machine, not once a night

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_video(options.photo or rendered_photo(folder / "photo.jpg"), folder / "pan.mp4")
        shapes = {"start-up": (cores, 1), "clips": (cores, options.seconds), "long": (1, options.long)}
        shapes = {name: shape for name, shape in shapes.items() if shape[1]}
        archives = {name: write_archive(folder / "pan.mp4", folder / name, *shape) for name, shape in shapes.items()}
        print(
            "| Footage | Pipeline | Seconds | Video seconds a second | Peak GB | Sightings |\n|---|---|---|---|---|---|"
        )
        results = {}
        for name, (clips, seconds) in shapes.items():
            commands = {"feederscan": ["feederscan", "scan", str(archives[name]), "--out"]}
            if name != "long":
                commands["peer"] = ["benchmarks.scan_peer", str(archives[name])]
            for pipeline, command in commands.items():
                result = results[name, pipeline] = measure(command, folder / f"{name}-{pipeline}")
                rate, seen = clips * seconds / result.seconds, dict(sorted(result.conditions.items()))
                figures = f"{result.seconds:.1f} | {rate:.2f} | {result.peak_gb:.2f} | {seen}"
                print(f"| {clips} × {seconds} s | {pipeline} | {figures} |", flush=True)

    ours, peer = (
        [results[name, pipeline].seconds for name in ("clips", "start-up")] for pipeline in ("feederscan", "peer")
    )
    steady = (peer[0] - peer[1]) / (ours[0] - ours[1])
    print(
        f"\nfeederscan is {peer[0] / ours[0]:.1f}× as fast from command to report, and {steady:.1f}× without start-up."
    )


if __name__ == "__main__":
    main()
