"""What later flights say about a finding."""

import numpy as np

from feederscan.grid.cameras import FLIGHT_GAP_S
from feederscan.grid.grouping import Members, best_row, label_count, largest, relabel
from feederscan.grid.insulators import SAME_SPOT, SIMILAR_DIRECTION
from feederscan.grid.rays import dot
from feederscan.reports.evidence import BETTER_MATCH, Evidence, insulators_by_visit
from feederscan.reports.survey import Survey


def changes(survey: Survey, evidence: Evidence) -> list[str]:
    """For each finding: new, persisting or not_seen_again. Undated footage changes nothing."""
    finding, count = evidence.finding, label_count(evidence.finding)
    frame = survey.rays.frame[evidence.flags.sighting]
    clock_s, flight = survey.cameras.clock_s[frame], survey.cameras.flight[frame]
    # Two cameras on one outing are two flights by their folders, but not two inspections.
    lasted_s = largest(finding, clock_s, count, np.nan) + largest(finding, -clock_s, count, np.nan)
    dated = np.flatnonzero(np.isfinite(clock_s))
    flights = np.bincount(np.unique(np.stack([finding[dated], flight[dated]]), axis=-1)[0], minlength=count)
    result = np.where((flights > 1) & (lasted_s >= FLIGHT_GAP_S), "persisting", "new").astype(object)
    latest = best_row(finding[dated], clock_s[dated], count)
    latest = dated[latest[latest >= 0]]
    result[finding[latest[_looked_healthy_since(survey, evidence, latest)]]] = "not_seen_again"
    return result.tolist()


def _looked_healthy_since(survey: Survey, evidence: Evidence, latest: np.ndarray) -> np.ndarray:
    """For each finding's latest flag: on some later visit, every insulator that may be this one looked healthy."""
    insulators, placing = survey.insulators, survey.placing
    visit_of, by_visit = insulators_by_visit(survey)
    clock_s, site = survey.cameras.clock_s[survey.rays.frame], placing.site[placing.tracks.of_sighting]
    visits = label_count(insulators.visit)
    began_s, site_of_visit = (
        -largest(insulators.visit, -clock_s, visits, np.nan),
        largest(insulators.visit, site + 1, visits),
    )
    sighting = evidence.flags.sighting[latest]
    sited = np.flatnonzero(site[sighting] >= 0)
    owner, visit = Members(site_of_visit, 0).of_each(site[sighting[sited]] + 1)
    later = began_s[visit] >= clock_s[sighting[sited[owner]]] + FLIGHT_GAP_S
    owner, visit = sited[owner[later]], visit[later]

    real = np.bincount(insulators.insulator, ~insulators.stray) > 0
    found = np.bincount(visit_of, real)
    pair, other = by_visit.of_each(visit)
    pair, other = pair[real[other]], other[real[other]]
    cost = evidence.insulator_spots.apart(insulators.insulator[sighting[owner[pair]]], other)
    possible = cost < np.minimum(SAME_SPOT, BETTER_MATCH - largest(pair, -cost, len(visit), -np.inf)[pair])
    pair, other = pair[possible], other[possible]
    healthy = _healthy_from_that_side(survey, evidence, latest[owner[pair]], other)
    cleared = (np.bincount(pair, minlength=len(visit)) > 0) & (np.bincount(pair, ~healthy, len(visit)) == 0)
    # If fewer insulators were found than before, the defective one may be the one that was missed.
    cleared &= found[visit] >= found[insulators.visit[sighting[owner]]]
    return np.bincount(owner, cleared, len(latest)) > 0


def _healthy_from_that_side(survey: Survey, evidence: Evidence, flag: np.ndarray, insulator: np.ndarray) -> np.ndarray:
    """Whether each insulator was assessed, from about the direction of its flag, and found free of that defect."""
    flags, insulators = evidence.flags, survey.insulators
    direction = insulators.layout.direction
    pair, view = Members(insulators.insulator, 0).of_each(insulator)
    column = np.array([survey.defects.index(name) if name in survey.defects else -1 for name in flags.names], int)
    defect = column[flags.defect[flag[pair]]]
    looked = (defect >= 0) & np.isfinite(survey.scores[view, defect])
    similar = dot(direction[view], direction[flags.sighting[flag[pair]]]) >= SIMILAR_DIRECTION
    key = relabel(np.r_[insulator, insulators.insulator[flags.sighting]], np.r_[flags.defect[flag], flags.defect])
    return (np.bincount(pair, looked & similar, len(flag)) > 0) & ~np.isin(key[: len(flag)], key[len(flag) :])
