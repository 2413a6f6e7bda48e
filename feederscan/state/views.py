"""Joins stored frames to their file's name and to the telemetry of their moment."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.footage.pose import POSE, TRACK
from feederscan.footage.track import poses_at
from feederscan.state.catalogue import Recording, Shard
from feederscan.state.results import VIEWS
from feederscan.state.tables import concat


def views_of(shard: Shard, recordings: Mapping[str, Recording]) -> pa.Table:
    """A row for each of the shard's frames, in their order."""
    tracks = dict(_runs(shard.tracks))
    sources, poses = [], []
    for key, frames in _runs(shard.frames):
        recording, times_s = recordings[key], frames["time_s"].to_numpy()
        pose = poses_at(tracks[key].select(TRACK.names) if key in tracks else TRACK.empty_table(), times_s)
        if recording.created_at and pose["captured_at"].null_count:
            clock = np.datetime64(recording.created_at, "ms") + np.round(times_s * 1000).astype("timedelta64[ms]")
            pose = pose.set_column(0, POSE.field("captured_at"), pa.array(clock))
        sources += [recording.source] * len(frames)
        poses.append(pose)
    columns = [*shard.frames.columns, pa.array(sources, pa.string()), *concat(poses, POSE).combine_chunks().columns]
    return pa.table(columns, schema=VIEWS)


def _runs(table: pa.Table) -> list[tuple[str, pa.Table]]:
    """A shard keeps each recording's rows together."""
    runs = pc.run_end_encode(table["content_key"].combine_chunks())
    ends = runs.run_ends.to_pylist()
    spans = zip(runs.values.to_pylist(), [0, *ends], ends, strict=False)
    return [(key, table.slice(start, end - start)) for key, start, end in spans]
