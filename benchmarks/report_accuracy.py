"""From video to Parquet: what `feederscan scan` reports, at default settings, of the synthetic flights of flights.py.

python -m benchmarks.report_accuracy [--models DIR] [--data data] [--keep DIR]
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from benchmarks.flights import Stop, as_flight, photo_line, rendered_line
from benchmarks.options import accuracy_parser
from benchmarks.tables import Cells, print_table
from feederscan.demo.flight import network_of, write_flight
from feederscan.demo.route import Flight
from feederscan.models.folder import load_models
from feederscan.storage import open_store
from feederscan.training.labels import Photo, read_split
from feederscan.training.tallies import Tallies, add_up

SOURCES, RENDERED = ("porcelain", "towers", "poles"), "rendered"
POLES_A_FLIGHT, POLES_A_GROUP = 20, 2
FIRST_SEED = {"val": 500, "train": 700}  # between the demo's seed and those of the rendered training frames

FIGURES = {
    "false": "False findings a healthy pole (target: at most 0.03)",
    "falsely clear": "Defective poles `clear` (at most 0.05)",
    "well clear": "Healthy, well-filmed poles `clear` (at least 0.85)",
    "clear": "All healthy poles `clear`",
    "reported": "Defective poles with the state `defect`",
    "named": "Findings on defective poles that name a defect of theirs",
    "marked": "Of those, marked within its box",
}


@dataclass(frozen=True)
class Line:
    kind: str
    flight: Flight
    stops: dict[str, Stop]  # by pole id

    def at(self, time_s: float) -> tuple[str, int]:
        """The pole being filmed, and which of its views this is."""
        return [(pole, view) for pole, stop in self.stops.items() for view in range(len(stop.cameras))][round(time_s)]

    def film(self, archive: Path) -> None:
        """At a keyframe a second, which is all that a scan decodes. A video that is there already is kept."""

        def shoot(time_s: float) -> Any:
            pole_id, view = self.at(time_s)
            return self.stops[pole_id].shoot(view)

        if not (archive / self.flight.source).exists():
            write_flight(open_store(archive), self.flight, shoot, frames_per_s=1)


def _photos_of_poles(location: str, split: str) -> list[Photo]:
    """Further shots of one pole would add time, and little else."""
    dataset, groups = read_split(location, split), defaultdict(list)
    for photo in dataset.photos if dataset else ():
        groups[photo.group] += [photo] if photo.labels else []
    return [photo for photos in groups.values() for photo in photos[:POLES_A_GROUP]]


def plan_lines(data: str, split: str, most_photos: int | None, scenes: int) -> list[Line]:
    planned: list[tuple[str, list[Stop]]] = []
    for source in SOURCES:
        photos = _photos_of_poles(f"{data}/{source}", split)
        photos = photos[:: max(len(photos) // (most_photos or len(photos)), 1)][:most_photos]
        flights = -(-len(photos) // POLES_A_FLIGHT)
        for index in range(flights):
            planned.append((source, photo_line(FIRST_SEED[split] + len(planned), photos[index::flights])))
    planned += [(RENDERED, rendered_line(FIRST_SEED[split] + index)) for index in range(scenes)]
    yesterday = datetime.combine(datetime.now() - timedelta(days=1), time(10))
    lines = []
    for number, (kind, stops) in enumerate(planned):
        flight = as_flight(f"{kind}{number}", number, stops, yesterday)
        lines.append(Line(kind, flight, dict(zip(flight.poles, stops, strict=True))))
    return lines


def scan(archive: Path, network: Path, out: Path, models: str) -> None:
    command = ["scan", archive, "--out", out, "--network", network, "--models", models]
    subprocess.run([sys.executable, "-m", "feederscan", *map(str, command)], check=True, stdout=sys.stderr)


def _entries(line: Line, pole_id: str, state: str, findings: Sequence[dict]) -> Iterator[tuple[str, float, float]]:
    stop = line.stops[pole_id]
    if not stop.defects:
        yield "false", len(findings), 1
        yield "clear", state == "clear", 1
        yield "well clear", stop.well_filmed and state == "clear", stop.well_filmed
        return
    yield "falsely clear", state == "clear", 1
    yield "reported", state == "defect", 1
    for finding in findings:
        filmed, view = line.at(finding["time_s"])
        camera, x, y = line.stops[filmed].cameras[view], finding["defect_x"], finding["defect_y"]
        boxes = [camera.box(points_m) for name, points_m in stop.defects if name == finding["defect"]]
        yield "named", bool(boxes), 1
        yield "marked", any(x0 <= x <= x1 and y0 <= y <= y1 for x0, y0, x1, y1 in filter(None, boxes)), bool(boxes)


def report(title: str, lines: Sequence[Line], out: Path) -> None:
    """A finding that names no pole counts against its likeliest one, or else the one that was being filmed."""
    coverage = {row["pole_id"]: row for row in pq.read_table(out / "coverage").to_pylist()}
    by_source = {line.flight.source: line for line in lines}
    findings: dict[str, list[dict]] = {pole_id: [] for pole_id in coverage}
    for row in pq.read_table(out / "defects").to_pylist():
        filmed = by_source[row["source"]].at(row["time_s"])[0]
        findings[row["pole_id"] or (row["candidates"] or [filmed])[0]].append(row)

    columns, doubts = {}, {}
    for name, kinds in ({"All photos": SOURCES} | {f"`{kind}`": (kind,) for kind in (*SOURCES, RENDERED)}).items():
        poles = [(line, pole_id) for line in lines if line.kind in kinds for pole_id in line.stops]
        counts = [add_up(_entries(line, pole, coverage[pole]["state"], findings[pole])) for line, pole in poles]
        if poles:
            columns[name] = Cells(Tallies.of(counts, [(line.kind, line.stops[pole].group) for line, pole in poles]))
    rows = [[text, *(cells.counted(key) for cells in columns.values())] for key, text in FIGURES.items()]
    print_table(title, ["", *columns], rows)
    for line in lines:
        for pole_id, stop in line.stops.items():
            if stop.well_filmed and not stop.defects and coverage[pole_id]["state"] != "clear":
                doubts.setdefault(coverage[pole_id]["reason"], []).append(pole_id)
    rows = [[reason, len(poles), ", ".join(poles[:6])] for reason, poles in doubts.items()]
    print_table("Healthy, well-filmed poles that are not `clear`", ["Reason", "Poles", "Such as"], rows)


def main() -> None:
    parser = accuracy_parser(__doc__)
    parser.add_argument("--scenes", type=int, default=7, metavar="N", help="rendered flights")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the footage and reports here, and reuse them")
    arguments = parser.parse_args()

    model_id = load_models(arguments.models).id
    lines = plan_lines(arguments.data, arguments.split, arguments.photos, arguments.scenes)
    with tempfile.TemporaryDirectory() as scratch:
        folder = (arguments.keep or Path(scratch)) / f"{arguments.split}-{arguments.photos or 'all'}-{arguments.scenes}"
        archive, network, out = folder / "archive", folder / "network.geojson", folder / f"out-{model_id}"
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda line: line.film(archive), lines))
        network.write_text(json.dumps(network_of([line.flight for line in lines])))
        scan(archive, network, out, arguments.models or "starter")
        title = f"Models {model_id}, on synthetic flights (photos of `{arguments.split}`), with 95% intervals by group"
        report(title, lines, out)


if __name__ == "__main__":
    main()
