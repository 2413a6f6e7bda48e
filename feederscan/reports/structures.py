"""Findings on whole structures, from a structure model's verdicts on frames.

A verdict is pinned to the largest assessed insulator of its frame, and so goes to that insulator's pole. It only ever
adds a finding: a structure that looks normal clears nothing.
"""

from dataclasses import replace

import numpy as np

from feederscan.grid.cameras import numbers
from feederscan.grid.grouping import best_row, label_count, relabel
from feederscan.models.description import STRUCTURE
from feederscan.reports.evidence import AGREEING_SHARE, Evidence, Flags
from feederscan.reports.survey import Survey


def with_structures(survey: Survey, evidence: Evidence) -> Evidence:
    """Adds one finding for each structure that enough of one flight's judged frames call defective."""
    frames, assessed = survey.cameras.row, np.flatnonzero(survey.assessed)
    score, x, y = (numbers(survey.views, f"structure_{name}")[frames] for name in ("score", "x", "y"))
    largest = best_row(survey.rays.frame[assessed], survey.rays.thickness[assessed], len(frames))
    judged = np.flatnonzero(np.isfinite(score) & (largest >= 0))
    sighting, defective = assessed[largest[judged]], np.isfinite(x[judged])
    if not defective.any():
        return evidence
    visit = survey.insulators.visit[sighting]
    stands = defective & (np.bincount(visit, defective) >= AGREEING_SHARE * np.bincount(visit))[visit]
    frame, sighting, visit = judged[stands], sighting[stands], visit[stands]

    site = survey.placing.site[survey.placing.tracks.of_sighting[sighting]]
    finding = relabel(site + 1, np.where(site < 0, visit, 0))
    old = evidence.flags
    flags = Flags(
        names=[*old.names, STRUCTURE],
        sighting=np.r_[old.sighting, sighting],
        defect=np.r_[old.defect, np.full(len(frame), len(old.names))],
        score=np.r_[old.score, score[frame]].astype(np.float32),
        point=np.r_[old.point, np.column_stack([x[frame], y[frame]])],
        first=np.r_[old.first, np.zeros(len(frame), bool)],
    )
    return replace(evidence, flags=flags, finding=np.r_[evidence.finding, label_count(evidence.finding) + finding])
