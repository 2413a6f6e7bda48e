"""Puts synthetic flights into an OUT through the catalogue, as a scan would after running the models."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.footage.pose import TRACK
from feederscan.grid.grouping import Members
from feederscan.state.catalogue import Catalogue, Recording
from feederscan.state.results import FRAMES


def put_flown(catalogue: Catalogue, views: pa.Table, sightings: pa.Table) -> list[Recording]:
    """`views` has each recording's rows together."""
    runs = pc.run_end_encode(views["content_key"].combine_chunks())
    ends = runs.run_ends.to_numpy()
    starts = np.r_[0, ends[:-1]]
    frame = pc.index_in(sightings["frame_id"], views["frame_id"]).to_numpy()
    seen = Members(np.searchsorted(ends, frame, side="right"), len(ends))
    frames, tracks, sightings = views.select(FRAMES.names), views.select(TRACK.names), sightings.take(seen.rows)
    firsts = views.select(["content_key", "source", "model_id", "time_s"]).take(starts).to_pylist()
    recordings = []
    for first, start, end, seen_start, seen_size in zip(firsts, starts, ends, seen.start, seen.size, strict=True):
        key, count, every_s = first["content_key"], int(end - start), None if first["time_s"] is None else 1.0
        recordings.append(recording := Recording(key, first["source"], first["model_id"], every_s, count, True, key))
        catalogue.put(recording, frames.slice(start, count), sightings.slice(seen_start, seen_size))
        catalogue.put_track(recording, tracks.slice(start, count))
    return recordings


def with_columns(table: pa.Table, **columns: object) -> pa.Table:
    """A single value fills its column."""
    for name, values in columns.items():
        field = table.field(name)
        values = values if isinstance(values, pa.Array | pa.ChunkedArray) else pa.repeat(values, len(table))
        table = table.set_column(table.schema.get_field_index(name), field, values.cast(field.type))
    return table
