"""A night that redoes only what changed leaves OUT exactly as one that redoes everything."""

import json
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pytest
import shapely

from benchmarks.nights_state import put_flown, with_columns
from benchmarks.placing_scale import winding_lines
from benchmarks.placing_simulator import Scenario, simulate
from feederscan.errors import BadFileError
from feederscan.grid.network import POLES, SPANS, Network
from feederscan.jobs import reporting
from feederscan.jobs.config import Config
from feederscan.reports import refresh
from feederscan.reports.overlay import Reviewed
from feederscan.reports.reviewing import addition, case_of, undoing, verdict
from feederscan.state import catalogue as catalogues
from feederscan.state.catalogue import Catalogue
from feederscan.state.manifest import KEY, Choices, Snapshot
from feederscan.state.reviews import Journal, in_force
from feederscan.storage import Folder, open_store
from tests.reports.scenes import NO_HEADING, NO_POSITION, network
from tests.serving.outs import MODELS, SUMMER, Out

LINES = winding_lines(1000).reshape(2, -1, 2)[:, :45].reshape(-1, 2)
LINES[45:, 1] += 0.02  # beyond the reach of a change to the first line's poles


def span(start):
    return pa.table([["F0"], [shapely.LineString(LINES[start : start + 4]).wkb]], SPANS)


class World:
    """Two lines of 45 poles, flown in stretches that overlap. Each night's events are drawn from the seed."""

    def __init__(self, seed, mapped):
        self.seed, self.rng, self.flights, self.config = seed, np.random.default_rng(seed), [], {}
        self.now = datetime(2026, 7, 1, tzinfo=UTC)
        poles = simulate(LINES, Scenario(unmapped=0.15, map_error_m=2, defective=0.2), seed).network.poles
        self.network = Network(poles, span(60)) if mapped else None

    def pick(self, choices):
        return choices[self.rng.integers(len(choices))]

    def flown(self, scenario, start, source, late_s):
        flown = simulate(LINES, scenario, self.seed, start + np.arange(8))
        views = flown.views
        sources = pc.replace_substring_regex(views["source"], "^.*/DJI", f"{source}/{scenario.day}")
        at = pc.add(views["captured_at"], timedelta(seconds=late_s, days=-scenario.day))
        return with_columns(views, source=sources, captured_at=at, exposure=self.pick([0.5, 0.02])), flown.sightings

    def fly(self, start=None):
        missing = self.pick([(), (), (), NO_HEADING, NO_POSITION])
        scenario = Scenario(self.pick(["along", "side", "past"]), bool(self.rng.integers(3)), self.pick([1, 4, 4]))
        faults = {"noisy": self.pick([False, True]), "misjudging": True, "defective": 0.2, "missing": missing}
        scenario = replace(scenario, day=len(self.flights), **faults)
        # Some flights continue another in its folder, or bridge two; one camera's clock is set years ahead.
        late_s = self.pick([0, 1200, 2400, 9 * 86_400, 20 * 86_400, 900 * 86_400])
        start = self.rng.integers(len(LINES) - 8) if start is None else start
        self.flights.append((scenario, start, f"{self.pick(['F0', 'G'])}/{start // 15}", late_s))
        return self.flown(*self.flights[-1])

    def fly_again(self, **changes):
        number = self.rng.integers(len(self.flights))
        self.flights[number] = (replace(self.flights[number][0], **changes), *self.flights[number][1:])
        return self.flown(*self.flights[number])

    def rescan(self):
        return self.fly_again(defective=self.pick([0.0, 0.1, 0.3]), noisy=self.pick([False, True]))

    def new_subtitles(self):
        views, sightings = self.fly_again(missing=self.pick([(), (), NO_POSITION]))
        return self.pick([views, with_columns(views, captured_at=None)]), sightings

    def move(self):
        self.flights[-1] = (*self.flights[-1][:2], self.pick(["F0", "moved"]), self.flights[-1][3])
        return self.flown(*self.flights[-1])

    def remap(self):
        if self.network:
            poles = self.network.poles.to_pylist()
            for change in ({"lon": poles[0]["lon"]}, {"pole_id": f"n{self.rng.integers(9999)}"}, {"feeders": ["G"]}):
                poles[self.rng.integers(20)].update(change)
            self.network = Network(
                pa.Table.from_pylist(poles, POLES), pa.concat_tables([span(60), span(self.rng.integers(20))])
            )

    def configure(self):
        settings = [{"inspection_interval_days": 20}, {"priority": {"weak_below": 0.9}}, {"feeder_pattern": "^(.)"}]
        self.config = {"report": self.pick(settings)}

    def wait(self):
        self.now += timedelta(days=400)

    def review(self, out):
        snapshot = Snapshot(out)
        journal = Journal(snapshot)
        reviewed = Reviewed.read(snapshot, journal)
        nobody = {"reviewer": None, "note": None}
        if ids := reviewed.ledger["finding_id"].to_pylist():
            case = case_of(reviewed, journal, self.pick(ids))
            journal.append(verdict(case, self.pick(["rejected", "repaired", "confirmed"]), None, None) | nobody)
            view = self.pick(sorted(reviewed.gallery.to_pylist(), key=lambda view: view["sighting_id"]))
            journal.append(addition(reviewed, out, view, "broken", None) | nobody)
        if standing := in_force(journal.reviews[key] for key in sorted(journal.reviews)):
            journal.append(undoing(self.pick(standing)))

    def commit(self, out, footage):
        snapshot = Snapshot(out)
        catalogue = Catalogue(snapshot)
        for views, sightings in footage:
            put_flown(catalogue, views, sightings)
        choices, config = Choices(archive="", config=self.config), Config(**self.config)
        reporting.commit_report(snapshot, catalogue, choices, config, self.network, MODELS, None, lambda: None)


def contents(out):
    """The stored tables' names hold hashes of them."""
    public = {entry.key: out.read(entry.key) for entry in out.list() if not entry.key.startswith("_state")}
    return public | Snapshot(out).keys


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 8))])
def test_any_nights_give_the_tables_of_a_whole_rebuild(seed, tmp_path, monkeypatch):
    world, out, whole = World(seed, mapped=seed % 3 != 1), open_store(tmp_path / "out"), open_store(tmp_path / "whole")
    monkeypatch.setattr(catalogues, "SHARD_RECORDINGS", 60)
    monkeypatch.setattr(reporting, "datetime", SimpleNamespace(now=lambda _: world.now))
    world.commit(out, [world.fly(start) for start in range(0, len(LINES) - 8, 4)])
    events = [world.fly, world.fly, world.rescan, world.new_subtitles, world.move, world.remap, world.configure]
    events += [world.wait, world.fly, world.rescan, lambda: world.review(out), lambda: world.review(out)]
    for night in world.rng.permutation(len(events)).reshape(-1, 2 if seed < 2 else 1):
        footage = list(filter(None, (events[event]() for event in night)))
        world.now += timedelta(days=1)
        shutil.rmtree(whole.uri, ignore_errors=True)
        shutil.copytree(out.uri, whole.uri)
        whole.write(KEY, json.dumps(json.loads(whole.read(KEY)) | {"basis": None}).encode())
        world.commit(out, footage)
        world.commit(whole, footage)
        got, wanted = contents(out), contents(whole)
        assert [key for key in sorted({*got, *wanted}) if got.get(key) != wanted.get(key)] == []


def test_a_network_that_moves_far_from_all_footage_is_refused_though_one_flight_was_never_on_it(tmp_path):
    out = Out(tmp_path / "out", {"A": (0, 0), "astray": (5000, 0)})
    out.network = network({"A": (0, 0)})
    out.film("A").film("astray").scan().network = network({"A": (0, 90_000)})
    with pytest.raises(BadFileError, match="km from the nearest footage"):
        out.scan()


def test_a_night_places_and_writes_only_what_it_touches(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "SHARD_RECORDINGS", 1)
    out = Out(tmp_path / "out", {"A": (0, 0, "F1"), "B": (3000, 0, "F2"), "C": (6000, 0, "F3")})
    out.film("A", {0: "broken"}).film("B", {0: "broken"}).film("C").scan()
    placed, written, survey_of, write = set(), [], refresh.survey_of, Folder.write

    def watched(views, *more):
        placed.update(views["source"].to_pylist())
        return survey_of(views, *more)

    def touched():
        poles, keys = [source.split("/")[1] for source in placed], [key for key in written if key[0] != "_"]
        placed.clear()
        written.clear()
        return poles, sorted(keys)

    monkeypatch.setattr(refresh, "survey_of", watched)
    monkeypatch.setattr(Folder, "write", lambda store, key, data: written.append(key) or write(store, key, data))
    out.scan()
    assert touched() == ([], [])
    out.film("B", at=SUMMER).scan()
    shard = ["frames/part-00003.parquet", "sightings/part-00003.parquet"]
    assert touched() == (["B", "B"], ["coverage/F2.parquet", "defects/F2.parquet", "feeders.parquet", *shard])
    out.scan(report={"inspection_interval_days": 30})
    assert touched() == ([], ["coverage/F3.parquet", "feeders.parquet"])
    assert out.state("C") == "stale"
    out.network = network({name.replace("A", "A2"): place for name, place in out.poles.items()})
    out.scan()
    assert (touched()[0], out.state("A2")) == (["A"], "defect")
