"""What a night costs when 100,000 files are scanned already: time, memory, requests, and the files under OUT.

    python -m benchmarks.nights [--poles 30000] [--new 10] [--keep DIR]

The earlier nights are synthetic flights, stored through the catalogue with no model run: every pole was filmed twice,
and most were photographed too. The measured night is a real scan of new photos, scattered over the network.
"""

import argparse
import io
import json
import multiprocessing
import resource
import sys
import tempfile
import time
import uuid
from collections import Counter
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from PIL import ExifTags, Image
from pycocotools import mask as coco_mask

from benchmarks.nights_state import put_flown, with_columns
from benchmarks.placing_scale import winding_lines
from benchmarks.placing_simulator import HEIGHT, WIDTH, Flown, Scenario, simulate
from feederscan.grid.reading import read_network
from feederscan.jobs.config import Config
from feederscan.jobs.reporting import commit_report
from feederscan.jobs.scan import Request, run_scan
from feederscan.models.folder import load_models
from feederscan.state.catalogue import Catalogue, File
from feederscan.state.manifest import Choices, Snapshot
from feederscan.state.pictures import Pack
from feederscan.storage import Folder, open_store

FILES_PER_POLE = 10 / 3
FLOWN = Scenario("side", noisy=True, misjudging=True, defective=0.02)


def earlier_nights(root: Path, poles: int) -> None:
    catalogue = Catalogue(snapshot := Snapshot(open_store(root / "out")))
    photographed = round((FILES_PER_POLE * poles - 4 * poles / FLOWN.poles_per_flight) / 4)
    for scenario, route in (
        (FLOWN, np.arange(poles)),
        (replace(FLOWN, day=60), np.roll(np.arange(poles), 12)),  # so that each flight overlaps two of the first
        (replace(FLOWN, day=120, video=False, views=4), np.arange(photographed)),
    ):
        flown = _store(root, catalogue, poles, scenario, route)
        print(f"Day {scenario.day}: {len(flown.views):,} frames, {len(flown.sightings):,} sightings")
    table = flown.network.poles
    table = table.drop_columns("feeders").append_column("feeder", pc.list_flatten(table["feeders"]))
    pyarrow.csv.write_csv(table, root / "poles.csv")
    began = time.process_time()
    findings = _report(root, snapshot, catalogue)
    print(f"{len(catalogue.files):,} files, {poles:,} poles, {findings:,} findings")
    print(f"Storing and reporting all of it: {time.process_time() - began:.0f} s of processor, {_peak_gb():.1f} GB")


def flown_again(root: Path, poles: int, count: int) -> None:
    """The real night's photos show no insulator. These videos do, each on 25 poles that were filmed before."""
    catalogue, rng = Catalogue(snapshot := Snapshot(open_store(root / "out"))), np.random.default_rng()
    route = (rng.integers(poles - FLOWN.poles_per_flight, size=(count, 1)) + np.arange(FLOWN.poles_per_flight)).ravel()
    _store(root, catalogue, poles, replace(FLOWN, day=int(rng.integers(121, 200))), route)
    began, began_cpu = time.perf_counter(), time.process_time()
    _report(root, snapshot, catalogue)
    wall_s, cpu_s = time.perf_counter() - began, time.process_time() - began_cpu
    print(f"The report of {count} new videos: {wall_s:.1f} s, {cpu_s:.1f} s of processor, {_peak_gb():.2f} GB")


def _store(root: Path, catalogue: Catalogue, poles: int, scenario: Scenario, route: np.ndarray) -> Flown:
    archive, flown, pack = open_store(root / "archive"), simulate(winding_lines(poles), scenario, 1, route), Pack()
    picture = str(pack.add(_noise(300, 400), (0, 0, WIDTH, HEIGHT), 90))
    pack.save(open_store(root / "out"))
    masks = pa.array([_mask() for _ in range(10_000)]).take(np.arange(len(flown.sightings)) % 10_000)
    views = with_columns(flown.views, picture=picture, sharpness=1.0)
    for recording in put_flown(catalogue, views, with_columns(flown.sightings, picture=picture, mask=masks)):
        for key in {recording.source, recording.source.replace(".MP4", ".SRT")}:
            (path := root / "archive" / key).parent.mkdir(parents=True, exist_ok=True)
            path.touch()
            catalogue.files[key] = File(key, archive.stat(key).version, "scanned", None, recording.content_key)
    return flown


def _report(root: Path, snapshot: Snapshot, catalogue: Catalogue) -> int:
    """The number of findings."""
    choices, config = Choices(archive=str(root / "archive"), network=str(root / "poles.csv")), Config()
    network = read_network(str(choices.network), config.network)
    manifest = commit_report(snapshot, catalogue, choices, config, network, load_models(None), None, lambda: None)
    return sum(feeder["open_findings"] for feeder in manifest.feeders)


def add_photos(root: Path, poles: int, count: int) -> None:
    folder = root / "archive" / f"new-{uuid.uuid4().hex[:8]}"
    for number, (lon, lat) in enumerate(np.random.default_rng().choice(winding_lines(poles), count).tolist()):
        exif, data = Image.Exif(), io.BytesIO()
        exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (lat, 0, 0), 3: "E", 4: (lon, 0, 0)}
        exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: f"{datetime.now():%Y:%m:%d %H:%M:%S}"}
        Image.fromarray(_noise(720, 1280)).save(data, "JPEG", exif=exif)
        open_store(folder).write(f"DJI_{number:04d}.JPG", data.getvalue())


def night(root: Path) -> None:
    """Requests are the driver's. The workers read the new files and write their results."""
    requests: Counter[tuple[str, str]] = Counter()

    def counting(name: str) -> None:
        method = getattr(Folder, name)

        def counted(store: Folder, *arguments: object, **options: object) -> object:
            requests[Path(store.uri).name, name] += 1
            return method(store, *arguments, **options)

        setattr(Folder, name, counted)

    for name in ("list", "stat", "read", "write", "delete"):
        counting(name)
    files, began = _count(root / "out"), time.process_time()
    quiet = SimpleNamespace(say=lambda _: None, progress=lambda *_: None)
    summary = run_scan(Request(str(root / "archive"), str(root / "out")), quiet)
    stages = summary.record.stage_seconds
    print(f"A night of {summary.files['scanned']} new files: " + ", ".join(f"{k} {s:.1f} s" for k, s in stages.items()))
    print(f"  All but scanning them: {summary.seconds - stages.get('scan', 0):.1f} s")
    print(f"  The driver: {time.process_time() - began:.1f} s of processor, {_peak_gb():.2f} GB")
    for store in ("archive", "out"):
        print(
            f"  Requests to {store}: " + ", ".join(f"{n} {name}" for (to, name), n in requests.items() if to == store)
        )
    print(f"  Files under OUT: {files:,} before, {_count(root / 'out'):,} after")


def _noise(height: int, width: int) -> np.ndarray:
    return np.random.default_rng().integers(100, 130, (height, width, 3), np.uint8)


def _mask() -> str:
    rle = coco_mask.encode(np.asfortranarray(_noise(24, 16)[..., 0] < 115, np.uint8))
    return json.dumps({"size": rle["size"], "counts": rle["counts"].decode()})


def _count(folder: Path) -> int:
    return sum(path.is_file() for path in folder.rglob("*"))


def _peak_gb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def _apart(work: object, *arguments: object) -> None:
    """In a process of its own, so that its peak memory is its own."""
    process = multiprocessing.get_context("spawn").Process(target=work, args=arguments)
    process.start()
    process.join()
    if process.exitcode:
        sys.exit(process.exitcode)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--poles", type=int, default=30_000, help="there are 10 files for every 3")
    parser.add_argument("--new", type=int, default=10)
    parser.add_argument("--keep", metavar="DIR", help="work here, and go on from the nights that it holds")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(arguments.keep or scratch).resolve()
        if not (root / "out").exists():
            _apart(earlier_nights, root, arguments.poles)
        add_photos(root, arguments.poles, arguments.new)
        _apart(night, root)
        _apart(flown_again, root, arguments.poles, arguments.new)


if __name__ == "__main__":
    main()
