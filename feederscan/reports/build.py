"""From what the models saw to the report. It is pure, and is redone whole whenever anything has changed."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pyarrow as pa

from feederscan.grid.feeders import NO_FEEDER
from feederscan.grid.grouping import best_row, label_count, largest
from feederscan.grid.network import Network
from feederscan.reports.coverage import coverage_table
from feederscan.reports.evidence import weigh
from feederscan.reports.findings import describe
from feederscan.reports.folders import feeder_of
from feederscan.reports.ledger import update_ledger
from feederscan.reports.schemas import STATES
from feederscan.reports.settings import ReportSettings
from feederscan.reports.structures import with_structures
from feederscan.reports.survey import Survey, survey_of
from feederscan.reports.tables import defects_table, frames_table, sightings_table
from feederscan.reports.visits import Visits, visits_of

__all__ = ["FeederSummary", "Report", "build_report", "feeder_of"]


@dataclass(frozen=True)
class FeederSummary:
    feeder: str | None
    frames: int
    insulators_found: int  # counted once on each flight
    insulators_assessed: int
    open_findings: int
    poles: dict[str, int]  # for each of STATES
    files_unexamined: int = 0  # in its folder; counted only with no network, where no pole can show the gap

    @property
    def verdict(self) -> str:
        if self.open_findings:
            return f"{self.open_findings} open finding{'s' if self.open_findings > 1 else ''}"
        if not self.insulators_assessed:
            return "not inspected"
        gaps = self.insulators_assessed < self.insulators_found or sum(self.poles.values()) > self.poles["clear"]
        return "partly inspected" if gaps or self.files_unexamined else "no defects found"


@dataclass(frozen=True)
class Report:
    defects: pa.Table
    coverage: pa.Table
    filmed: pa.Table  # coverage as it would be with no findings, for when reviewers close them
    sightings: pa.Table  # row for row as the input
    frames: pa.Table  # likewise
    ledger: pa.Table
    feeders: list[FeederSummary]  # by name, then what has no feeder, if there is any


def build_report(
    views: pa.Table,
    sightings: pa.Table,
    network: Network | None,
    ledger: pa.Table,
    settings: ReportSettings,
    now: datetime,
    incomplete: Collection[str] = (),
) -> Report:
    """`ledger` is the last report's, or empty. `incomplete` holds the content keys of partly examined videos."""
    now = now.replace(tzinfo=None)  # cameras' clocks have no zone, and nothing here turns on a few hours
    survey = survey_of(views, sightings, network, settings)
    evidence = with_structures(survey, weigh(survey))
    ledger, finding_ids = update_ledger(ledger, describe(survey, evidence), survey, evidence, now)
    visits = visits_of(survey, incomplete)
    defects, coverage = defects_table(ledger, settings.priority), coverage_table(survey, visits, ledger, settings, now)
    return Report(
        defects=defects,
        coverage=coverage,
        filmed=coverage_table(survey, visits, ledger.slice(0, 0), settings, now),
        sightings=sightings_table(survey, evidence, finding_ids),
        frames=frames_table(survey),
        ledger=ledger,
        feeders=_summaries(survey, visits, defects, coverage),
    )


def _summaries(survey: Survey, visits: Visits, defects: pa.Table, coverage: pa.Table) -> list[FeederSummary]:
    sets, rays, visit = survey.feeders.sets, survey.rays, survey.insulators.visit

    def by_name(numbers: np.ndarray, amounts: np.ndarray | None = None) -> Counter:
        sums: Counter = Counter()
        for names, amount in zip(sets, np.bincount(numbers, amounts, len(sets)).tolist(), strict=True):
            sums.update(dict.fromkeys(names or [None], int(amount)))
        return sums

    of_sighting = survey.track_feeders[survey.placing.tracks.of_sighting]
    of_visit = largest(visit, of_sighting, label_count(visit))
    # A frame counts for the feeder of its largest insulator; failing that, of the line beneath it, or of its folder.
    of_frame = np.r_[of_sighting, NO_FEEDER][best_row(rays.frame, rays.thickness, len(survey.cameras.row))]
    empty = np.bincount(rays.frame, minlength=len(of_frame)) == 0
    beneath = survey.feeders.beneath(survey.cameras.at[empty])
    of_frame[empty] = np.where(beneath == NO_FEEDER, survey.folder_feeders[empty], beneath)

    frames, found, assessed = by_name(of_frame), by_name(of_visit, visits.found), by_name(of_visit, visits.assessed)
    findings = Counter(defects["feeder"].to_pylist())
    poles = Counter(zip(coverage["feeder"].to_pylist(), coverage["state"].to_pylist(), strict=True))
    names = {*survey.feeders.names, *+frames, *+found, *findings, *(feeder for feeder, _ in poles)}
    return [
        FeederSummary(
            name, frames[name], found[name], assessed[name], findings[name], {key: poles[name, key] for key in STATES}
        )
        for name in sorted(names, key=lambda name: (name is None, name))
    ]
