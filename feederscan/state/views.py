"""Joins stored frames to their file's name and to the telemetry of their moment."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.footage.pose import POSE, TRACK
from feederscan.footage.track import poses_at
from feederscan.state.catalogue import Catalogue, Recording, Shard
from feederscan.state.results import SIGHTINGS, VIEWS
from feederscan.state.tables import among, concat

UNMASKED = pa.schema([field for field in SIGHTINGS if field.name != "mask"])


def seen_in_recordings(catalogue: Catalogue, keys: Collection[str]) -> tuple[pa.Table, pa.Table]:
    """The views of these recordings, and their sightings without the masks. One shard is in memory at a time."""
    by_shard = defaultdict(list)
    for key in keys:
        by_shard[catalogue.recordings[key].shard].append(key)
    views, sightings = [], []
    for number, own in sorted(by_shard.items()):
        shard = catalogue.shard(number, UNMASKED)
        frames = shard.frames.filter(among(shard.frames["content_key"], own))
        views.append(views_of(replace(shard, frames=frames), catalogue.recordings))
        sightings.append(shard.sightings.filter(among(shard.sightings["frame_id"], frames["frame_id"])))
    return concat(views, VIEWS).combine_chunks(), concat(sightings, UNMASKED).combine_chunks()


def views_of(shard: Shard, recordings: Mapping[str, Recording]) -> pa.Table:
    """A row for each of the shard's frames, in their order."""
    keys, photo = shard.frames["content_key"], shard.frames["time_s"].is_null().to_numpy().astype(bool)
    # A photo's track is its pose, and a thousand of them are taken at once.
    poses = [shard.tracks.select(POSE.names).take(pc.index_in(keys.filter(photo), shard.tracks["content_key"]))]
    tracks = dict(_runs(shard.tracks.filter(among(shard.tracks["content_key"], keys.filter(~photo)))))
    for key, frames in _runs(shard.frames.select(["content_key", "time_s"]).filter(~photo)):
        track = tracks[key].select(TRACK.names) if key in tracks else TRACK.empty_table()
        poses.append(_video_poses(recordings[key], track, frames["time_s"].to_numpy()))
    pose = concat(poses, POSE).combine_chunks().take(np.argsort(np.argsort(~photo, kind="stable")))
    sources = pa.array([recordings[key].source for key in keys.to_pylist()], pa.string())
    return pa.table([*shard.frames.columns, sources, *pose.columns], schema=VIEWS)


def _video_poses(recording: Recording, track: pa.Table, times_s: np.ndarray) -> pa.Table:
    pose = poses_at(track, times_s)
    if recording.created_at and pose["captured_at"].null_count:
        clock = np.datetime64(recording.created_at, "ms") + np.round(times_s * 1000).astype("timedelta64[ms]")
        pose = pose.set_column(0, POSE.field("captured_at"), pa.array(clock))
    return pose


def _runs(table: pa.Table) -> list[tuple[str, pa.Table]]:
    """A shard keeps each recording's rows together."""
    runs = pc.run_end_encode(table["content_key"].combine_chunks())
    ends = runs.run_ends.to_pylist()
    spans = zip(runs.values.to_pylist(), [0, *ends], ends, strict=False)
    return [(key, table.slice(start, end - start)) for key, start, end in spans]
