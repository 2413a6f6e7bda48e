"""From what the models saw to the report, in two pure steps: flights to results, then what those mean today."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

import pyarrow as pa

from feederscan.grid.network import Network
from feederscan.reports.coverage import filmed_table, passes_table, with_findings
from feederscan.reports.evidence import weigh
from feederscan.reports.findings import describe
from feederscan.reports.folders import feeder_of
from feederscan.reports.gaps import Hold, withheld
from feederscan.reports.ledger import update_ledger
from feederscan.reports.settings import ReportSettings
from feederscan.reports.structures import with_structures
from feederscan.reports.summaries import FeederSummary, summaries, tallies_table
from feederscan.reports.survey import Ground, Survey, survey_of
from feederscan.reports.tables import defects_table, frames_table, sightings_table
from feederscan.reports.visits import visits_of
from feederscan.state.backlog import Gap


@dataclass(frozen=True)
class Results:
    """The costly step. No setting but the feeder pattern bears on it, and neither does the date."""

    ledger: pa.Table
    passes: pa.Table
    tallies: pa.Table
    sightings: pa.Table  # row for row as the input
    frames: pa.Table  # likewise


@dataclass(frozen=True)
class Overview:
    defects: pa.Table
    coverage: pa.Table
    filmed: pa.Table  # coverage as it would be with no findings, for when reviewers close them
    feeders: list[FeederSummary]


@dataclass(frozen=True)
class Report(Results, Overview):
    pass


def results_of(
    survey: Survey, ledger: pa.Table, now: datetime, incomplete: Collection[str], settled: Collection[str] | None
) -> Results:
    """`ledger` is the last one, whole. Given `settled` recordings, only the findings seen in those are made again."""
    evidence = with_structures(survey, weigh(survey))
    ledger, finding_ids = update_ledger(ledger, describe(survey, evidence), survey, evidence, _on_a_clock(now), settled)
    visits = visits_of(survey, incomplete)
    return Results(
        ledger=ledger,
        passes=passes_table(survey, visits),
        tallies=tallies_table(survey, visits),
        sightings=sightings_table(survey, evidence, finding_ids),
        frames=frames_table(survey),
    )


def overview_of(
    ground: Ground,
    ledger: pa.Table,
    passes: pa.Table,
    tallies: pa.Table,
    settings: ReportSettings,
    now: datetime,
    miss_rates: Mapping[str, float],
    gaps: Collection[Gap] = (),
    holds: Collection[Hold] = (),
) -> Overview:
    """Footage that is not examined shows in the poles that it `holds` or, with no network, in its folder's feeder."""
    filmed = withheld(filmed_table(ground, passes, settings, _on_a_clock(now)), list(holds))
    defects, coverage = defects_table(ledger, settings.priority), with_findings(filmed, ledger)
    unexamined = Counter(feeder_of(gap.source, settings) for gap in gaps if gap.cause != "rescan" and not ground.mapped)
    feeders = summaries(ground.feeders.names, tallies, defects, coverage, miss_rates, unexamined)
    return Overview(defects, coverage, filmed, feeders)


def build_report(
    views: pa.Table,
    sightings: pa.Table,
    network: Network | None,
    ledger: pa.Table,
    settings: ReportSettings,
    now: datetime,
    incomplete: Collection[str] = (),
) -> Report:
    """Both steps, over a whole archive. `incomplete` holds the content keys of partly examined videos."""
    ground = Ground(network)
    results = results_of(survey_of(views, sightings, ground, settings), ledger, now, incomplete, None)
    overview = overview_of(ground, results.ledger, results.passes, results.tallies, settings, now, {})
    return Report(**vars(results), **vars(overview))


def _on_a_clock(now: datetime) -> datetime:
    """Cameras' clocks have no zone, and nothing here turns on a few hours."""
    return now.replace(tzinfo=None)
