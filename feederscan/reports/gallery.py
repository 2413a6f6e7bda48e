"""The views that a reviewer can open: every sighting of each finding, and each pole's best frames."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.cameras import FLIGHT_GAP_S
from feederscan.grid.grouping import label_count, largest, relabel
from feederscan.reports.ledger import evidence_of
from feederscan.state.results import SIGHTINGS, VIEWS
from feederscan.state.reviews import Review

BEST_FRAMES = 8

_OF_SIGHTING = ("sighting_id", "frame_id", "x0", "y0", "x1", "y1", "condition", "reason", "flags", "thickness_px")
_OF_FRAME = ("content_key", "source", "time_s", "captured_at", "width", "height")
_PLACED = pa.schema([("feeder", pa.string()), ("pole_id", pa.string()), ("candidates", pa.list_(pa.string()))])

GALLERY = pa.schema(
    [
        *map(SIGHTINGS.field, (*_OF_SIGHTING, "picture")),
        *map(VIEWS.field, _OF_FRAME),
        ("frame_picture", pa.string()),
        *_PLACED,
        ("rank", pa.int32()),  # of its frame among its pole's best, from 0; null when it is not one of them
    ]
)


def gallery_table(
    ledger: pa.Table, views: pa.Table, sightings: pa.Table, placed: pa.Table, before: pa.Table
) -> pa.Table:
    """`placed` is the public table of `sightings`. A finding keeps its views when a rescan replaces its sightings."""
    evidence = evidence_of(ledger, "sighting_id").combine_chunks()
    frame = pc.index_in(sightings["frame_id"], views["frame_id"])
    rank = _ranks(sightings, placed["pole_id"], frame.to_numpy(), views["captured_at"].take(frame))
    wanted = pa.array((rank < BEST_FRAMES) | pc.is_in(sightings["sighting_id"], evidence).to_numpy().astype(bool))
    frames = views.select([*_OF_FRAME, "picture"]).take(frame.filter(wanted))
    columns = [
        *sightings.select([*_OF_SIGHTING, "picture"]).filter(wanted).columns,
        *frames.columns,
        *placed.select(_PLACED.names).filter(wanted).columns,
        pa.array(rank, pa.int32(), mask=rank >= BEST_FRAMES).filter(wanted),
    ]
    now = pa.table(columns, schema=GALLERY)
    gone = pc.field("sighting_id").isin(evidence) & ~pc.field("sighting_id").isin(now["sighting_id"].combine_chunks())
    kept = before.filter(gone)
    kept = kept.drop_columns("rank").append_column("rank", pa.nulls(len(kept), pa.int32()))
    return pa.concat_tables([now, kept])


def added_views(reviews: Iterable[Review]) -> pa.Table:
    """The views on which reviewers raised findings."""
    rows = [
        {**review.shown.model_dump(), **review.place.model_dump(), "condition": review.defect, "flags": []}
        | {"feeder": next(iter(review.place.feeders), None)}
        for review in reviews
        if review.adds and review.shown
    ]
    return pa.Table.from_pylist(list({row["sighting_id"]: row for row in rows}.values()), GALLERY)


def with_views(gallery: pa.Table, views: pa.Table) -> pa.Table:
    if not len(views):
        return gallery
    known = gallery["sighting_id"].filter(pc.is_in(gallery["sighting_id"], views["sighting_id"])).combine_chunks()
    return pa.concat_tables([gallery, views.filter(~pc.field("sighting_id").isin(known))])


def _ranks(sightings: pa.Table, pole_ids: pa.ChunkedArray, frame: np.ndarray, at: pa.ChunkedArray) -> np.ndarray:
    """For each sighting, its frame's place among its pole's: the latest flight first, then the most insulator shown."""
    ranks = np.full(len(frame), BEST_FRAMES)
    pole = pc.index_in(pole_ids, pc.unique(pole_ids).drop_null()).fill_null(-1).to_numpy()
    rows = np.flatnonzero(pole >= 0)
    if not len(rows):
        return ranks
    shot = relabel(pole[rows], frame[rows])
    count = label_count(shot)
    assessed = pc.not_equal(sightings["condition"], "unassessed").to_numpy().astype(bool)
    worth = np.bincount(shot, (sightings["thickness_px"].to_numpy() * np.where(assessed, 1, 0.2))[rows])
    pole_of = largest(shot, pole[rows], count)
    clock_s = largest(shot, at.cast(pa.int64()).fill_null(0).to_numpy()[rows] / 1000, count)
    earlier = clock_s < largest(pole_of, clock_s, label_count(pole_of))[pole_of] - FLIGHT_GAP_S
    order = np.lexsort((-worth, earlier, pole_of))
    place = np.empty(count, int)
    place[order] = np.arange(count) - np.searchsorted(pole_of[order], pole_of[order])
    ranks[rows] = np.minimum(place[shot], BEST_FRAMES)
    return ranks
