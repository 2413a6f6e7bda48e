"""Time and memory of a whole report on a large synthetic archive.

python -m benchmarks.placing_scale [--poles 100000] [--no-heading]
"""

import argparse
import resource
import time
from datetime import datetime

import numpy as np

from benchmarks.placing_simulator import Scenario, simulate
from feederscan.reports.build import build_report
from feederscan.reports.schemas import LEDGER
from feederscan.reports.settings import ReportSettings

POLES_PER_LINE = 500


def winding_lines(count: int) -> np.ndarray:
    """Lines 600 m apart, with spans of 20 to 60 m: (count, 2) longitudes and latitudes."""
    rng = np.random.default_rng(0)
    shape = (-(-count // POLES_PER_LINE), POLES_PER_LINE)
    spans_m = rng.uniform(20, 60, shape) * np.exp(1j * rng.normal(0, 0.2, shape))
    at_m = (np.cumsum(spans_m, axis=1) + 600j * np.arange(shape[0])[:, None]).ravel()[:count]
    return np.c_[10 + at_m.real / 71_700, 50 + at_m.imag / 111_200]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--poles", type=int, default=100_000)
    parser.add_argument("--no-heading", action="store_true", help="as most subtitle files: position and height only")
    arguments = parser.parse_args()
    missing = ("yaw_deg", "pitch_deg", "focal_35mm") if arguments.no_heading else ()
    scenario = Scenario("side", views=4, noisy=True, misjudging=True, defective=0.03, background=False, missing=missing)
    flown = simulate(winding_lines(arguments.poles), scenario, seed=1)
    print(f"{len(flown.sightings):,} sightings in {len(flown.views):,} frames, {arguments.poles:,} poles")
    ledger = LEDGER.empty_table()
    for name in ("first report", "again, with its ledger"):
        began, began_cpu = time.perf_counter(), time.process_time()
        ledger = build_report(
            flown.views, flown.sightings, flown.network, ledger, ReportSettings(), datetime(2026, 9, 1)
        ).ledger
        wall_s, cpu_s = time.perf_counter() - began, time.process_time() - began_cpu
        peak_gb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
        print(f"{name}: {wall_s:.1f} s, {cpu_s:.1f} s of processor, {peak_gb:.2f} GB peak, {len(ledger):,} findings")


if __name__ == "__main__":
    main()
