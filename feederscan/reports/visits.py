"""What each visit, one flight's footage of one structure, found and assessed."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.grouping import Members, best_row, components, label_count, largest, relabel, total
from feederscan.grid.insulators import SAME_SPOT
from feederscan.grid.merging import Presence, pairs_within
from feederscan.reports.survey import Survey

CONFIDENT = 0.97
"""Clearing a pole takes a surer placing than sending a crew to it."""
FRAMES_AT_A_BREAK = 2
STANDS_ALONE_S = 3.0


@dataclass(frozen=True)
class Visits:
    pole: np.ndarray  # -1 for none, and for boxes too few to show that anything is there
    last_seen_s: np.ndarray
    found: np.ndarray
    assessed: np.ndarray
    partial: np.ndarray  # an insulator was assessed only where the frame cut it
    confident: np.ndarray
    broken_off: np.ndarray
    why: list[str | None]  # the reason of the closest sighting of an insulator that was never assessed
    glimpse: np.ndarray  # it was too distant, behind the structures that were being filmed
    looked_for: np.ndarray  # (n, defects) in every assessed sighting


def visits_of(survey: Survey, incomplete: Collection[str]) -> Visits:
    placing, rays, insulators = survey.placing, survey.rays, survey.insulators
    visit, track, count = insulators.visit, placing.tracks.of_sighting, label_count(insulators.visit)
    done = (np.bincount(insulators.insulator, survey.assessed) > 0)[insulators.insulator]
    lacking = ~done & ~insulators.stray
    lacking &= ~_assessed_elsewhere(survey, lacking)
    fullest, shortfall = _frame_counts(survey, done)
    # Tracks that slip leave scraps of an insulator over, which are no further insulators.
    views = np.bincount(insulators.insulator)[insulators.insulator]
    whole = done & ~insulators.stray & (3 * views >= largest(visit, views, count)[visit])
    found = np.maximum(_insulator_counts(survey, whole | lacking), fullest)
    assessed = np.maximum(found - np.maximum(_insulator_counts(survey, lacking), shortfall), 0)
    skipped = total(visit, np.isnan(survey.scores) & survey.assessed[:, None], count)
    worst = best_row(visit, rays.thickness + 10.0 * ~survey.assessed + 20.0 * lacking, count)
    why = survey.of_sightings("reason", worst).to_pylist()
    subject = best_row(rays.frame, rays.thickness, len(survey.cameras.row))[rays.frame]
    behind = np.bincount(visit, rays.thickness[subject] > 1.3 * rays.thickness) > 0.7 * np.bincount(visit)
    return Visits(
        pole=np.where(np.bincount(visit, _borne_out(survey)) > 0, largest(visit, placing.pole[track], count, -1), -1),
        last_seen_s=largest(visit, survey.cameras.clock_s[rays.frame], count, np.nan),
        found=found,
        assessed=assessed,
        partial=_insulator_counts(survey, survey.assessed & (rays.centre_error == 0)) < np.minimum(assessed, fullest),
        confident=largest(visit, placing.tracks.matches.probability[track, 0], count) >= CONFIDENT,
        broken_off=np.bincount(visit, _at_a_break(survey, incomplete)[rays.frame]) > 0,
        why=why,
        glimpse=behind & (assessed < found) & np.array([reason == "small" for reason in why], bool),
        looked_for=(skipped == 0) & (assessed > 0)[:, None],
    )


def _insulator_counts(survey: Survey, sightings: np.ndarray) -> np.ndarray:
    """For each visit, how many insulators these sightings (a mask) belong to."""
    visit, insulator = survey.insulators.visit, survey.insulators.insulator
    among = np.bincount(insulator, sightings) > 0
    return np.bincount(largest(insulator, visit, len(among))[among], minlength=label_count(visit))


def _assessed_elsewhere(survey: Survey, lacking: np.ndarray) -> np.ndarray:
    """Sightings whose piece of track may be an assessed one's: it lies at the same spot, and is never beside it."""
    insulators = survey.insulators
    good = (np.bincount(insulators.piece, survey.assessed) > 0)[insulators.piece] & ~insulators.single
    both = np.logical_and(*(np.bincount(insulators.visit, kind) > 0 for kind in (lacking, good)))
    rows = np.flatnonzero(both[insulators.visit] & (lacking | good))
    piece = relabel(insulators.piece[rows])
    count = label_count(piece)
    assessed = np.bincount(piece, good[rows]) > 0
    first, second = pairs_within(largest(piece, insulators.visit[rows], count), assessed * np.bincount(piece))
    first, second = first[assessed[first] & ~assessed[second]], second[assessed[first] & ~assessed[second]]
    same = insulators.layout.spots(rows, piece).apart(first, second) < SAME_SPOT
    same &= ~Presence(piece, survey.rays.frame[rows], count).overlap(first, second)
    result = np.zeros(len(lacking), bool)
    result[rows] = (np.bincount(second[same], minlength=count) > 0)[piece]
    return result


def _frame_counts(survey: Survey, done: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each visit, the most insulators in a frame, and how many fewer than that any frame shows as assessed.

    A mistaken identity could pass an unassessed insulator off as its neighbour, but it cannot fool a count.
    """
    insulators = survey.insulators
    shot, real, count = insulators.shot, ~insulators.single, label_count(insulators.visit)
    visit = largest(shot, insulators.visit, label_count(shot))
    shown, likely = np.bincount(shot, real), np.bincount(shot, real & done)
    fullest = largest(visit, shown, count)
    # Among many frames, the odd one with a box more than the rest has a false box.
    at_most, one_fewer = (np.bincount(visit, shown == fullest[visit] - fewer, count) for fewer in (0, 1))
    fullest -= (one_fewer >= 4) & (at_most <= np.maximum(1, one_fewer / 8))
    # Tracks slip where an insulator is missed, so only a link between consecutive full frames is beyond doubt.
    links, full = survey.placing.links, (shown >= fullest[visit])[shot]
    first = np.flatnonzero(links.firm & full & full[links.following] & (shot[links.following] == shot + 1))
    chain = components(len(shot), first, links.following[first])
    sure = np.bincount(shot, real & (np.bincount(chain, survey.assessed) > 0)[chain])
    # Likely identities will do, unless one insulator keeps going unassessed in frames where the others are assessed.
    usable = np.bincount(shot, survey.assessed) > 0
    partly = usable & (np.bincount(shot, ~survey.assessed) > 0)
    seldom = 4 * np.bincount(visit, partly, count) <= np.bincount(visit, usable, count)
    return fullest.astype(int), (fullest - largest(visit, np.where(seldom[visit], likely, sure), count)).astype(int)


def _borne_out(survey: Survey) -> np.ndarray:
    """Sightings that another one supports, or that are the subject of a picture which stands alone."""
    rays, cameras, insulators = survey.rays, survey.cameras, survey.insulators
    track, frames = survey.placing.tracks.of_sighting, np.arange(len(cameras.row))
    close = (np.diff(cameras.file) == 0) & (np.diff(cameras.time_s) < STANDS_ALONE_S)
    alone = ~(np.r_[close, False] | np.r_[False, close])[: len(frames)]
    subject = alone[rays.frame] & (rays.thickness == largest(rays.frame, rays.thickness, len(frames))[rays.frame])
    accompanied = (rays.neighbour[:, 0] >= 0) & (insulators.shot[rays.neighbour[:, 0]] == insulators.shot)
    return (np.bincount(track)[track] > 1) | accompanied | subject


def _at_a_break(survey: Survey, incomplete: Collection[str]) -> np.ndarray:
    """Frames next to a part of their video that was not examined."""
    cameras = survey.cameras
    keys = pa.array(list(incomplete), pa.string())
    partial = pc.is_in(survey.views["content_key"], keys).to_numpy().astype(bool)[cameras.row]
    result = np.zeros(len(partial), bool)
    members, frames = Members(cameras.file[partial], 0), np.flatnonzero(partial)
    for file in np.flatnonzero(members.size).tolist():
        rows = frames[members[file]]
        steps_s = np.diff(cameras.time_s[rows], prepend=0)
        resumes = np.flatnonzero(steps_s > 2.5 * np.median(steps_s[1:] if len(rows) > 1 else 1))
        for edge in (*resumes, len(rows)):
            result[rows[max(edge - FRAMES_AT_A_BREAK, 0) : edge + FRAMES_AT_A_BREAK]] = True
    return result
