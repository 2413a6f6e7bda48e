"""Some flights' sightings, placed and identified, beside what the models said of them. Reports are read off this."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.cameras import Cameras, read_cameras
from feederscan.grid.feeders import CANDIDATE, NO_FEEDER, FeederMap
from feederscan.grid.geodesy import PlaceIndex, places
from feederscan.grid.insulators import Insulators, identify
from feederscan.grid.network import POLES, SPANS, Network
from feederscan.grid.placing import Placing, place
from feederscan.grid.rays import Rays, read_rays
from feederscan.reports.folders import feeder_of, folded
from feederscan.reports.settings import ReportSettings

LOCATED_M = 10.0
"""A point that is vaguer than this would mislead, and the camera's position is given instead."""


class Ground:
    """The network, indexed once for all of a night's surveys. With none, it is empty."""

    def __init__(self, network: Network | None) -> None:
        self.mapped = network is not None
        self.network = network or Network(POLES.empty_table(), SPANS.empty_table())
        poles = self.network.poles.sort_by("pole_id")
        self.pole_ids: list[str] = poles["pole_id"].to_pylist()
        self.poles = PlaceIndex(places(poles))
        self.feeders = FeederMap(Network(poles, self.network.spans))


@dataclass(frozen=True)
class Survey:
    """Arrays count sightings as `rays` does and frames as `cameras` does; their `row` leads to the two tables."""

    views: pa.Table
    sightings: pa.Table
    ground: Ground
    cameras: Cameras
    rays: Rays
    placing: Placing
    insulators: Insulators
    assessed: np.ndarray
    defects: list[str]  # every defect that any model looked for, sorted
    scores: np.ndarray  # (sightings, defects); NaN where it was not looked for
    track_feeders: np.ndarray  # numbers of `feeders`
    folder_feeders: np.ndarray  # for each frame

    def of_sightings(self, name: str, rows: np.ndarray) -> pa.ChunkedArray:
        return self.sightings[name].take(self.rays.row[rows])

    def of_frames(self, name: str, frames: np.ndarray) -> pa.ChunkedArray:
        return self.views[name].take(self.cameras.row[frames])

    def flight_keys(self, flights: np.ndarray) -> pa.ChunkedArray:
        """The content key of each flight's first recording."""
        return self.of_frames("content_key", np.searchsorted(self.cameras.flight, flights))

    def whereabouts(self, tracks: list[int]) -> dict:
        """The columns that say where one thing is, given the tracks that saw it."""
        ground, placing, matches = self.ground, self.placing, self.placing.tracks.matches
        placed = [track for track in tracks if placing.pole[track] >= 0]
        if placed:
            pole = placing.pole[max(placed, key=lambda track: matches.probability[track, 0])]
            lon, lat = ground.poles.at[pole].tolist()
            feeders = ground.feeders.sets[ground.feeders.of_pole[pole]]
            where = {"pole_id": ground.pole_ids[pole], "candidates": [], "located_by": "pole"}
            return {**where, "feeders": list(feeders), "lat": lat, "lon": lon}
        tracks = sorted(tracks, key=lambda track: np.nan_to_num(placing.tracks.error_m[track], nan=np.inf))
        listed = matches.pole[tracks][matches.probability[tracks] >= CANDIDATE].tolist()
        number = next((self.track_feeders[track] for track in tracks if self.track_feeders[track]), NO_FEEDER)
        where = {"pole_id": None, "candidates": [ground.pole_ids[pole] for pole in dict.fromkeys(listed)]}
        return {**where, "feeders": list(ground.feeders.sets[number]), **self._position(tracks[0])}

    def _position(self, track: int) -> dict:
        tracks = self.placing.tracks
        sharp = tracks.error_m[track] < LOCATED_M
        lon, lat = (tracks.at[track] if sharp else self.cameras.at[self.rays.frame[tracks.closest[track]]]).tolist()
        if np.isnan(lon + lat):
            return {"lat": None, "lon": None, "located_by": None}
        return {"lat": round(lat, 7), "lon": round(lon, 7), "located_by": "rays" if sharp else "camera"}


def survey_of(views: pa.Table, sightings: pa.Table, ground: Ground, settings: ReportSettings) -> Survey:
    feeders, cameras = ground.feeders, read_cameras(views)
    rays = read_rays(sightings, views, cameras)
    placing = place(cameras, rays, ground.poles)
    folder_feeders = _folder_feeders(views["source"], feeders, ground.mapped, settings)[cameras.row]
    track_feeders = feeders.of_tracks(placing)
    by_folder = (track_feeders == NO_FEEDER) & (placing.pole < 0)
    track_feeders[by_folder] = folder_feeders[rays.frame[placing.tracks.closest[by_folder]]]
    defects, scores = score_matrix(sightings["scores"].combine_chunks())
    return Survey(
        views=views,
        sightings=sightings,
        ground=ground,
        cameras=cameras,
        rays=rays,
        placing=placing,
        insulators=identify(placing),
        assessed=pc.not_equal(sightings["condition"], "unassessed").to_numpy().astype(bool)[rays.row],
        defects=defects,
        scores=scores[rays.row],
        track_feeders=track_feeders,
        folder_feeders=folder_feeders,
    )


def _folder_feeders(sources: pa.ChunkedArray, feeders: FeederMap, mapped: bool, settings: ReportSettings) -> np.ndarray:
    """With a network, a folder counts only if it names one of its feeders, in any case that is unambiguous."""
    spellings: dict[str, list[str]] = {}
    for known in feeders.names:
        spellings.setdefault(folded(known), []).append(known)

    def number(name: str | None) -> int:
        if name is None:
            return NO_FEEDER
        alike = spellings.get(folded(name), [])
        if not mapped or name in alike:
            return feeders.number((name,))
        return feeders.number((alike[0],)) if len(alike) == 1 else NO_FEEDER

    distinct = pc.unique(sources)
    numbers = np.array([number(feeder_of(source, settings)) for source in distinct.to_pylist()], int)
    return numbers[pc.index_in(sources, distinct).to_numpy()]


def score_matrix(scores: pa.MapArray) -> tuple[list[str], np.ndarray]:
    """The defects, sorted, and (sightings, defects) scores, NaN where one was not looked for."""
    lists = scores.cast(pa.list_(pa.struct([("key", pa.string()), ("value", pa.float32())])))
    names, values = lists.flatten().flatten()
    defects = sorted(pc.unique(names).to_pylist())
    matrix = np.full((len(scores), len(defects)), np.nan, np.float32)
    row = np.repeat(np.arange(len(scores)), pc.list_value_length(lists).fill_null(0).to_numpy())
    matrix[row, pc.index_in(names, pa.array(defects, pa.string())).to_numpy()] = values.to_numpy(zero_copy_only=False)
    return defects, matrix
