"""From flags on single frames to physical defects: outvote the odd frame, and merge what is one insulator."""

from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from feederscan.grid.grouping import Members, best_row, components, label_count, largest, relabel
from feederscan.grid.insulators import SAME_SPOT, SIMILAR_DIRECTION, similar_views
from feederscan.grid.layout import Spots
from feederscan.grid.links import MAX_LAG
from feederscan.grid.merging import Presence, merge, pairs_within
from feederscan.grid.rays import dot
from feederscan.reports.survey import Survey

OUTVOTING_VIEWS, OUTVOTING_STRONG, STRONG_SCORE = 3, 5, 0.8
AGREEING_SHARE = 0.25
MANY_VIEWS = 8
LONG_FILMED = 30, 120
MUCH_CLOSER = 2.5
FEW_FLAGS, BETTER_VIEWS, SAME_LINE_OF_SIGHT = 2, 2, np.cos(np.radians(15))
CERTAIN_SCORE = 0.9
LIKELY_POLE = 0.3
PLAINLY_SAME, SLIPPED = 1.5, 6.0
FOLLOWING_ANGLE = 0.45
BETTER_MATCH = 3.0
"""Squared standard deviations by which another insulator must fit better for two findings to be kept apart."""


@dataclass(frozen=True)
class Flags:
    """A row for each defect flagged on a sighting."""

    names: list[str]
    sighting: np.ndarray
    defect: np.ndarray  # in `names`
    score: np.ndarray
    point: np.ndarray  # (n, 2) pixels
    first: np.ndarray  # it is the sighting's condition

    def __getitem__(self, rows: np.ndarray) -> "Flags":
        columns = self.sighting, self.defect, self.score, self.point, self.first
        return Flags(self.names, *(column[rows] for column in columns))


@dataclass(frozen=True)
class Evidence:
    """An episode is one defect of one insulator on one flight. A finding is one or more episodes."""

    flags: Flags  # those that stand
    finding: np.ndarray  # for each flag
    insulator_spots: Spots


def weigh(survey: Survey) -> Evidence:
    insulators, flags = survey.insulators, _read_flags(survey)
    episode = relabel(insulators.insulator[flags.sighting], flags.defect)
    flags = flags[(np.bincount(episode, _stands(survey, flags, episode)) > 0)[episode]]
    episode = relabel(insulators.insulator[flags.sighting], flags.defect)
    spots = insulators.layout.spots(flags.sighting, episode)
    everything = insulators.layout.spots(np.arange(len(survey.rays)), insulators.insulator)
    return Evidence(flags, _merged(survey, flags, episode, spots, everything)[episode], everything)


def insulators_by_visit(survey: Survey) -> tuple[np.ndarray, Members]:
    """Each insulator's visit, and each visit's insulators."""
    insulators = survey.insulators
    visit = largest(insulators.insulator, insulators.visit, label_count(insulators.insulator))
    return visit, Members(visit, 0)


def across_flights(survey: Survey, evidence: Evidence, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For pairs of sightings at one site, how badly they fit one insulator on two visits; infinite if they cannot."""
    insulators, spots = survey.insulators, evidence.insulator_spots
    cost = spots.apart(insulators.insulator[first], insulators.insulator[second])
    same = (cost < SAME_SPOT) & (_least_regret(survey, spots, first, second) < BETTER_MATCH)
    return np.where(same & (insulators.visit[first] != insulators.visit[second]), cost, np.inf)


def _read_flags(survey: Survey) -> Flags:
    lists = survey.sightings["flags"].combine_chunks().take(survey.rays.row)
    sighting = np.repeat(np.arange(len(lists)), pc.list_value_length(lists).fill_null(0).to_numpy())
    name, score, x, y = lists.flatten().flatten()
    distinct = pc.unique(name).sort()
    return Flags(
        names=distinct.to_pylist(),
        sighting=sighting,
        defect=pc.index_in(name, distinct).to_numpy().astype(np.int64),
        score=score.to_numpy(zero_copy_only=False),
        point=np.stack([axis.to_numpy(zero_copy_only=False) for axis in (x, y)], axis=-1),
        first=np.diff(sighting, prepend=-1) > 0,
    )


def _stands(survey: Survey, flags: Flags, episode: np.ndarray) -> np.ndarray:
    """Only a view that should have shown the defect can vote against it: one from the same side, and about as close."""
    insulators = survey.insulators
    others = similar_views(survey.rays, insulators.layout.direction, insulators.insulator, flags.sighting)
    flagged = np.zeros((len(survey.rays), len(flags.names)), bool)
    flagged[flags.sighting, flags.defect] = True
    looked_for = np.zeros_like(flagged)
    for column, name in enumerate(flags.names):
        if name in survey.defects:
            looked_for[:, column] = np.isfinite(survey.scores[:, survey.defects.index(name)])
    agree = 1 + (flagged[others, flags.defect[:, None]] & (others >= 0)).sum(axis=-1)
    assessed = np.bincount(insulators.insulator, survey.assessed)[insulators.insulator[flags.sighting]]
    sizes = np.bincount(episode)[episode]
    rare = assessed > MANY_VIEWS * sizes
    # Among a few views, only those that are surely of the same insulator count against.
    voting = (others >= 0) & (rare[:, None] | (insulators.piece[others] == insulators.piece[flags.sighting, None]))
    against = ((looked_for & ~flagged)[others, flags.defect[:, None]] & voting).sum(axis=-1)
    needed = np.where(flags.score >= STRONG_SCORE, OUTVOTING_STRONG, OUTVOTING_VIEWS)
    unopposed = against < np.where(rare, 1, needed)
    # The longer an insulator is filmed, the likelier it is that a few mistakes fall close together.
    shared = (agree > np.searchsorted(LONG_FILMED, assessed) + 1) & (agree >= AGREEING_SHARE * (agree + against))
    doubtful = insulators.stray[flags.sighting] | (insulators.single[flags.sighting] & rare)
    refuted = (sizes == 1) & _seen_much_closer(survey, flags, looked_for)
    refuted |= (sizes <= FEW_FLAGS) & _plainly_absent(survey, flags, others)
    refuted |= (sizes == 1) & _glimpsed(survey, flags)
    return (unopposed | shared) & ~refuted & (~doubtful | (flags.score >= CERTAIN_SCORE))


def _glimpsed(survey: Survey, flags: Flags) -> np.ndarray:
    """Whether each flag is under even odds, in a frame of video, on something that fits no one of the poles nearby."""
    track, matches = survey.placing.tracks.of_sighting[flags.sighting], survey.placing.tracks.matches
    between_poles = (survey.placing.site[track] < 0) & (matches.pole[track, 0] >= 0)
    in_video = np.isfinite(survey.cameras.time_s[survey.rays.frame[flags.sighting]])
    return between_poles & in_video & (flags.score < 0.5)


def _thickness_px(survey: Survey) -> np.ndarray:
    return survey.rays.thickness * survey.cameras.focal_px[survey.rays.frame]


def _seen_much_closer(survey: Survey, flags: Flags, looked_for: np.ndarray) -> np.ndarray:
    """Whether the best view of each flag's insulator is from the same side, and far more detailed than the flag's."""
    insulator, direction = survey.insulators.insulator, survey.insulators.layout.direction
    detail = _thickness_px(survey)
    best = best_row(insulator, detail * survey.assessed, label_count(insulator))[insulator[flags.sighting]]
    same_side = dot(direction[best], direction[flags.sighting]) >= SIMILAR_DIRECTION
    return same_side & looked_for[best, flags.defect] & (detail[best] >= MUCH_CLOSER * detail[flags.sighting])


def _plainly_absent(survey: Survey, flags: Flags, others: np.ndarray) -> np.ndarray:
    """Whether closer views, surely of the same insulator and along nearly the same line, score under half the flag."""
    own, insulators, direction = flags.sighting[:, None], survey.insulators, survey.insulators.layout.direction
    detail = _thickness_px(survey)
    better = (others >= 0) & (detail[others] > detail[own]) & (insulators.piece[others] == insulators.piece[own])
    better &= dot(direction[others], direction[own]) >= SAME_LINE_OF_SIGHT
    scores = np.full(others.shape, np.nan)
    for column, name in enumerate(flags.names):
        if name in survey.defects:
            scores[flags.defect == column] = survey.scores[others[flags.defect == column], survey.defects.index(name)]
    return (better & (scores < flags.score[:, None] / 2)).sum(axis=-1) >= BETTER_VIEWS


def _merged(survey: Survey, flags: Flags, episode: np.ndarray, spots: Spots, everything: Spots) -> np.ndarray:
    """Each episode's finding."""
    placing, insulators, count = survey.placing, survey.insulators, label_count(episode)
    flag = largest(episode, np.arange(len(episode)), count)
    sighting, defect = flags.sighting[flag], flags.defect[flag]
    track, matches = placing.tracks.of_sighting[sighting], placing.tracks.matches
    likely = np.where(matches.probability[track, 0] >= LIKELY_POLE, matches.pole[track, 0], -1)
    groups = (np.where(place >= 0, relabel(place, defect), -1) for place in (placing.site[track], likely))
    on_site, on_likely = (np.stack(pairs_within(group, np.bincount(episode))) for group in groups)
    # Two vague episodes that merely favour the same pole may well be on two.
    pairs = on_site, on_likely[:, matches.probability[track[on_likely], 0].sum(axis=0) > 1.25]
    first, second = np.unique(np.concatenate([*pairs, episode[_in_sequence(survey, flags)]], axis=-1), axis=-1)

    cost = spots.apart(first, second)
    insulator, visit = insulators.insulator[sighting], insulators.visit[sighting]
    regret = _least_regret(survey, everything, sighting[first], sighting[second])
    # Two insulators that are in view together, but never flagged together, may be one whose track slipped.
    in_view = Presence(insulators.insulator, survey.rays.frame, len(everything.at))
    limit = np.where(in_view.overlap(insulator[first], insulator[second]), SLIPPED, SAME_SPOT)
    # The flagged views of an insulator are surely all of one, while a track that slipped blurs the others' spots.
    plainly = (cost < PLAINLY_SAME) & (spots.among[first] == spots.among[second]) & (spots.among[first] > 0)
    same = (cost < limit) & ((visit[first] == visit[second]) | (regret < BETTER_MATCH) | plainly)
    flagged = Presence(episode, survey.rays.frame[flags.sighting], count)
    return merge(first[same], second[same], cost[same], flagged, placing.pole[track])


def _in_sequence(survey: Survey, flags: Flags) -> np.ndarray:
    """(2, n) flags that follow each other closely in the picture, on one structure, where no position ties them."""
    rays, track = survey.rays, survey.placing.tracks.of_sighting
    beside = np.flatnonzero(rays.neighbour[:, 0] >= 0)
    structure = components(label_count(track), track[beside], track[rays.neighbour[beside, 0]])[track]
    group = relabel(structure[flags.sighting], flags.defect)
    order = Members(group, 0).rows
    pairs = np.concatenate([np.stack([order[:-lag], order[lag:]]) for lag in (1, 2, 3)], axis=-1)
    earlier, later = flags.sighting[pairs]
    close = (group[pairs[0]] == group[pairs[1]]) & (rays.frame[later] - rays.frame[earlier] <= MAX_LAG)
    close &= np.linalg.norm(rays.in_camera[later] - rays.in_camera[earlier], axis=-1) < FOLLOWING_ANGLE
    return pairs[:, close & (survey.placing.site[track[flags.sighting[pairs]]] < 0).any(axis=0)]


def _least_regret(survey: Survey, spots: Spots, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For pairs of sightings, from whichever side it is less."""
    insulator, visit, by_visit = survey.insulators.insulator, survey.insulators.visit, insulators_by_visit(survey)[1]
    sides = (first, second), (second, first)
    return np.minimum(*(_regret(spots, by_visit, insulator[a], insulator[b], visit[b]) for a, b in sides))


def _regret(spots: Spots, by_visit: Members, own: np.ndarray, other: np.ndarray, visit: np.ndarray) -> np.ndarray:
    """How much better than `other` the best-fitting insulator of its `visit` matches the insulator `own`."""
    pair, rival = by_visit.of_each(visit)
    return spots.apart(own, other) + largest(pair, -spots.apart(own[pair], rival), len(own), -np.inf)
