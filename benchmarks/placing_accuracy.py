"""How often a defect lands on the right pole, on synthetic flights over a real network's pole positions.

python -m benchmarks.placing_accuracy NETWORK [--seeds 101 102 103] [--only TEXT]
"""

import argparse
from collections import Counter
from dataclasses import replace
from datetime import datetime

import numpy as np
from scipy.spatial import KDTree

from benchmarks.placing_simulator import PER_POLE, Flown, Scenario, simulate
from feederscan.grid.geodesy import on_sphere, places
from feederscan.grid.reading import read_network
from feederscan.grid.settings import NetworkSettings
from feederscan.reports.build import Report, build_report
from feederscan.reports.schemas import LEDGER
from feederscan.reports.settings import ReportSettings

NOW = datetime(2026, 9, 1)
PATTERNS = {
    "video along the line": Scenario("along"),
    "video from the side": Scenario("side"),
    "photos along the line": Scenario("along", video=False),
    "photos from all round": Scenario("around", video=False),
    "photos, a flight per pole": Scenario("side", video=False, poles_per_flight=1, background=False),
}
CONDITIONS = {
    "six views": {},
    "single views": {"views": 1, "video": False},
    "no heading": {"missing": ("yaw_deg",)},
    "sloping ground": {"slope": 0.15},
    "5 m of map error": {"map_error_m": 5.0},
    "5% unmapped": {"unmapped": 0.05},
    "noisy detector": {"noisy": True},
    "noisy detector and classifier": {"noisy": True, "misjudging": True},
}
BARE = ("yaw_deg", "pitch_deg", "focal_35mm")
FAULTY = Scenario(views=12, noisy=True, misjudging=True, unmapped=0.05, map_error_m=2)
SCENARIOS = {
    **{
        f"{condition}: {pattern}": replace(scenario, **changes)
        for condition, changes in CONDITIONS.items()
        for pattern, scenario in PATTERNS.items()
        if not (scenario.video and condition == "single views")
    },
    **{
        f"{telemetry}: {path}": replace(FAULTY, path=path, **changes)
        for telemetry, changes in {
            "all faults": {},
            "all faults, position only": {"missing": BARE},
            "all faults, 11 m fixes only": {"missing": BARE, "coarse_fixes": True},
        }.items()
        for path in ("along", "past", "orbit", "overhead", "hover")
    },
    **{
        f"{name}: {path}": Scenario(path, views=12, missing=(*BARE, "lat", "lon", "rel_alt_m"), noisy=noisy)
        for name, noisy in (("no telemetry", False), ("no telemetry, noisy detector", True))
        for path in ("along", "past")
    },
    "all faults: towers, along": replace(FAULTY, towers=True),
    "all faults: towers, orbit": replace(FAULTY, towers=True, path="orbit"),
    "all faults: compass 20 degrees off": replace(FAULTY, heading_error_deg=20),
    "single views: a flight per pole, range-finder": Scenario("side", False, 1, 1, laser=True, background=False),
    "all faults: single photos": replace(FAULTY, video=False, views=1),
}


def report_on(flown: Flown) -> Report:
    return build_report(flown.views, flown.sightings, flown.network, LEDGER.empty_table(), ReportSettings(), NOW)


def score(flown: Flown, report: Report, route: np.ndarray) -> Counter:
    """A defect is right if it has a row on its pole and none on another, and wrong if any row is on another."""
    flagged = np.flatnonzero(flown.sightings["condition"].to_numpy() == "broken")
    finding_ids = report.sightings["finding_id"].to_numpy()
    showing: dict[str, Counter] = {}
    for row in flagged:
        showing.setdefault(finding_ids[row], Counter())[flown.insulator[row]] += 1
    poles_given: dict[int, list] = {}
    for row in report.ledger.select(["finding_id", "pole_id"]).to_pylist():
        poles_given.setdefault(showing[row["finding_id"]].most_common(1)[0][0], []).append(row["pole_id"])
    on_route = np.isin(np.arange(len(flown.mapped)), route)
    thickness_px, tally = flown.sightings["thickness_px"].to_numpy(), Counter()
    # A defect that no frame was flagged for is the models' miss, and says nothing about the placing.
    shown = {one for one in flown.insulator[flagged] if one >= 0 and flown.defective[one]}
    for insulator in (one for one in shown if on_route[one // PER_POLE]):
        pole, given = insulator // PER_POLE, poles_given.get(insulator, [])
        wrong = bool(set(given) - {str(pole), None})
        rows = flagged[flown.insulator[flagged] == insulator]
        nearest_right = flown.nearest_pole[rows[thickness_px[rows].argmax()]] == pole
        tally.update(defects=1, rows=len(given), wrong=wrong, right=str(pole) in given and not wrong)
        tally.update(no_row=not given, nearest_right=bool(nearest_right))
    seen = set((flown.insulator[flown.sightings["condition"].to_numpy() != "unassessed"] // PER_POLE).tolist())
    faulty = {one // PER_POLE for one in [*shown, *flown.insulator[flown.shaded[flown.insulator]]]}
    sound = ~(flown.defective | flown.shaded).reshape(-1, PER_POLE).any(axis=-1)
    for row in report.coverage.select(["pole_id", "state"]).to_pylist():
        pole, clear = int(row["pole_id"]), row["state"] == "clear"
        healthy = on_route[pole] and sound[pole]
        tally.update(healthy=bool(healthy), healthy_clear=bool(healthy and clear), poles=1)
        tally.update(falsely_clear=clear and (pole not in seen or (pole in faulty and bool(on_route[pole]))))
    return tally


def nearest_neighbour_route(lon_lat: np.ndarray) -> np.ndarray:
    points = on_sphere(lon_lat)
    tree, route, left = KDTree(points), [0], set(range(1, len(points)))
    while left:
        near = [pole for pole in tree.query(points[route[-1]], min(20, len(points)))[1].tolist() if pole in left]
        route.append(near[0] if near else min(left))
        left.remove(route[-1])
    return np.array(route)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network")
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102, 103])
    parser.add_argument("--only", default="", help="run the scenarios whose names contain this")
    arguments = parser.parse_args()
    lon_lat = places(read_network(arguments.network, NetworkSettings()).poles)
    route = nearest_neighbour_route(lon_lat)
    route = route[np.arange(len(route)) // 25 % 5 != 4]  # a fifth of the poles is not flown, and must not turn clear
    print("| Scenario | Right | Wrong | No row | Rows each | Nearest pole right | Healthy clear | Falsely clear |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for name, scenario in SCENARIOS.items():
        if arguments.only in name:
            tally: Counter = Counter()
            for seed in arguments.seeds:
                flown = simulate(lon_lat, scenario, seed, route)
                tally.update(score(flown, report_on(flown), route))
            right, wrong, no_row, nearest = (
                f"{tally[key] / tally['defects']:.1%}" for key in ("right", "wrong", "no_row", "nearest_right")
            )
            rows, clear = tally["rows"] / tally["defects"], tally["healthy_clear"] / tally["healthy"]
            cells = name, right, wrong, no_row, f"{rows:.2f}", nearest, f"{clear:.1%}"
            print("|", " | ".join([*cells, f"{tally['falsely_clear']} of {tally['poles']}"]), "|", flush=True)


if __name__ == "__main__":
    main()
