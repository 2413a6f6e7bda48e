"""Whole flights: simulated ones whose truth is known, and the real one around a tower."""

import numpy as np
import pytest

from benchmarks.placing_accuracy import SCENARIOS, report_on, score
from benchmarks.placing_scale import winding_lines
from benchmarks.placing_simulator import simulate
from tests.reports.real_flight import read_flight
from tests.reports.scenes import HEALTHY, Archive, rows, sighting, states


@pytest.mark.parametrize(
    ("name", "right", "clear"),
    [
        ("six views: video along the line", 0.98, 0.95),
        ("six views: photos from all round", 0.98, 0.95),
        ("single views: photos from all round", 0.9, 0.6),
        ("no heading: video from the side", 0.95, 0.85),
        ("sloping ground: photos along the line", 0.98, 0.95),
        ("5 m of map error: video from the side", 0.95, 0.85),
        ("5% unmapped: video along the line", 0.9, 0.95),
        ("noisy detector: video from the side", 0.95, 0.85),
        ("all faults: towers, along", 0.9, 0.85),
    ],
)
def test_simulated_flights(name, right, clear):
    route = np.arange(250)
    flown = simulate(winding_lines(300), SCENARIOS[name], seed=7, route=route)
    tally = score(flown, report_on(flown), route)
    assert tally["right"] >= right * tally["defects"] > 0
    assert tally["wrong"] < 0.02 * tally["defects"]
    assert tally["rows"] <= 1.1 * tally["defects"]
    assert tally["healthy_clear"] >= clear * tally["healthy"]
    assert tally["falsely_clear"] <= SCENARIOS[name].noisy


@pytest.fixture(scope="module")
def real_flight(samples):
    return read_flight(samples)


def detected(real_flight, seed, missed=0.0, jitter=0.0):
    views, insulators, _ = real_flight
    rng, archive = np.random.default_rng(seed), Archive()
    archive.views = views.to_pylist()
    for one in insulators:
        if rng.random() >= missed:
            box = one["box"] + rng.normal(0, jitter * one["thickness_px"], 4)
            thickness_px = one["thickness_px"] * np.exp(rng.normal(0, jitter))
            archive.sightings.append(sighting(one["frame_id"], box.tolist(), thickness_px, one["defect"] or HEALTHY))
    return archive


@pytest.mark.parametrize(("seed", "missed", "jitter"), [(0, 0, 0), *((seed, 0.3, 0.2) for seed in range(1, 9))])
def test_the_real_flight_puts_its_findings_on_the_tower(samples, real_flight, seed, missed, jitter):
    report = detected(real_flight, seed, missed, jitter).report(real_flight[2])
    assert set(rows(report.defects, "pole_id", "feeder")) == {("A", "HV-1")}
    assert 3 <= len(report.defects) <= 7  # from 20 labelled boxes, of which one photo shows three
    assert states(report) == {"A": "defect", **dict.fromkeys(("D1", "D2", "D3", "D4"), "not_seen")}


def test_without_its_headings_the_real_flight_names_no_decoy(samples, real_flight):
    archive = detected(real_flight, 0)
    for view in archive.views:
        view["yaw_deg"] = None
    assert set(rows(archive.report(real_flight[2]).defects, "pole_id")) <= {"A", None}
