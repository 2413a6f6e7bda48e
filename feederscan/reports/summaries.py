"""Each feeder's counts, and the miss rate of the models that examined its footage."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

from feederscan.grid.feeders import NO_FEEDER
from feederscan.grid.grouping import best_row, label_count
from feederscan.reports.schemas import STATES
from feederscan.reports.survey import Survey
from feederscan.reports.visits import Visits
from feederscan.state.manifest import Manifest

_COUNTS = ("frames", "found", "assessed")
TALLIES = pa.schema(
    [
        ("content_key", pa.string()),  # of the flight's first recording
        ("feeder", pa.string()),
        ("model_id", pa.string()),
        *((name, pa.int64()) for name in _COUNTS),
    ]
)


@dataclass(frozen=True)
class FeederSummary:
    feeder: str | None
    frames: int
    insulators_found: int  # counted once on each flight
    insulators_assessed: int
    open_findings: int
    poles: dict[str, int]  # for each of STATES
    files_unexamined: int = 0  # in its folder; counted only with no network, where no pole can show the gap
    model_ids: list[str] = field(default_factory=list)  # that examined its footage
    miss_rate: float | None = None  # the highest of theirs; None if any was never measured

    @property
    def verdict(self) -> str:
        if self.open_findings:
            return f"{self.open_findings} open finding{'s' if self.open_findings > 1 else ''}"
        if not self.insulators_assessed:
            return "not inspected"
        gaps = self.insulators_assessed < self.insulators_found or sum(self.poles.values()) > self.poles["clear"]
        return "partly inspected" if gaps or self.files_unexamined else "no defects found"


def stored_feeders(manifest: Manifest) -> list[FeederSummary]:
    """State format 1 names only the last scan's models."""
    last: dict = {"model_ids": [manifest.model_id], "miss_rate": manifest.miss_rate}
    return [FeederSummary(**last | fields) for fields in manifest.feeders]


def overall_miss_rate(feeders: list[FeederSummary], manifest: Manifest) -> float | None:
    """Of all the models that examined these feeders' footage or, where there is none, of the last scan's."""
    return _worst([feeder.miss_rate for feeder in feeders if feeder.model_ids] or [manifest.miss_rate])


def miss_rate_in_words(rate: float | None) -> str:
    if rate is None:
        return "The miss rate has not been measured for all the models that made this report."
    return (
        f"On photos held out from training, the models behind this report missed {rate:.1%} of defective "
        "insulators; "
        "on other hardware and cameras they may miss more."
    )


def _worst(rates: Iterable[float | None]) -> float | None:
    """One model that was never measured makes the whole unknown."""
    distinct = set(rates)
    return None if None in distinct else max((rate for rate in distinct if rate is not None), default=None)


def tallies_table(survey: Survey, visits: Visits) -> pa.Table:
    """What each flight adds to each feeder's counts."""
    feeders, rays, cameras, visit = survey.ground.feeders, survey.rays, survey.cameras, survey.insulators.visit
    of_sighting = survey.track_feeders[survey.placing.tracks.of_sighting]
    leading = best_row(visit, rays.thickness + 10.0 * (of_sighting != NO_FEEDER), label_count(visit))
    # A frame counts for the feeder of its largest insulator; failing that, of the line beneath it, or of its folder.
    of_frame = np.r_[of_sighting, NO_FEEDER][best_row(rays.frame, rays.thickness, len(cameras.row))]
    empty = np.bincount(rays.frame, minlength=len(of_frame)) == 0
    beneath = feeders.beneath(cameras.at[empty])
    of_frame[empty] = np.where(beneath == NO_FEEDER, survey.folder_feeders[empty], beneath)

    frame, none = np.r_[np.arange(len(of_frame)), rays.frame[leading]], np.zeros(len(of_frame), int)
    columns = {
        "content_key": survey.flight_keys(cameras.flight[frame]),
        "set": np.r_[of_frame, of_sighting[leading]],
        "model_id": survey.of_frames("model_id", frame),
        "frames": np.r_[none + 1, np.zeros(len(leading), int)],
        "found": np.r_[none, visits.found],
        "assessed": np.r_[none, visits.assessed],
    }
    sets = feeders.sets
    rows = [
        row | {"feeder": name}
        for row in _summed(pa.table(columns), ["content_key", "set", "model_id"])
        for name in sets[row["set"]] or [None]
    ]
    return pa.Table.from_pylist(rows, TALLIES).sort_by([(name, "ascending") for name in TALLIES.names])


def summaries(
    names: Iterable[str],
    tallies: pa.Table,
    defects: pa.Table,
    coverage: pa.Table,
    rates: Mapping[str, float],
    unexamined: Counter,
) -> list[FeederSummary]:
    """For `names` and any other feeder that has a row: by name, then what has no feeder. `rates` are by model id."""
    counts: defaultdict[str | None, Counter] = defaultdict(Counter)
    models: defaultdict[str | None, list[str]] = defaultdict(list)
    for row in _summed(tallies, ["feeder", "model_id"]):
        if row["frames"] or row["found"]:
            counts[row["feeder"]].update({name: row[name] for name in _COUNTS})
            models[row["feeder"]] += filter(None, [row["model_id"]])
    findings, poles = Counter(defects["feeder"].to_pylist()), counted(coverage, "state")
    return [
        FeederSummary(
            name,
            frames=counts[name]["frames"],
            insulators_found=counts[name]["found"],
            insulators_assessed=counts[name]["assessed"],
            open_findings=findings[name],
            poles={state: poles[name, state] for state in STATES},
            files_unexamined=unexamined[name],
            model_ids=sorted(models[name]),
            miss_rate=_worst(map(rates.get, models[name])),
        )
        for name in sorted(
            {*names, *unexamined, *counts, *findings, *(name for name, _ in poles)}, key=lambda n: (n is None, n)
        )
    ]


def counted(table: pa.Table, name: str) -> Counter:
    """Rows, by feeder and the value in one column."""
    groups = table.select(["feeder", name]).group_by(["feeder", name], use_threads=False).aggregate([([], "count_all")])
    feeders, values, counts = (groups[column].to_pylist() for column in ("feeder", name, "count_all"))
    return Counter(dict(zip(zip(feeders, values, strict=True), counts, strict=True)))


def _summed(table: pa.Table, keys: list[str]) -> list[dict]:
    sums = table.group_by(keys, use_threads=False).aggregate([(name, "sum") for name in _COUNTS])
    return sums.rename_columns({f"{name}_sum": name for name in _COUNTS}).to_pylist()
