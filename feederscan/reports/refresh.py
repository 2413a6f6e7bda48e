"""Brings the stored tables up to date. Each of their rows belongs to a recording, and is replaced with it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.feeders import FeederMap
from feederscan.grid.grouping import Members
from feederscan.reports import schemas
from feederscan.reports.build import Results, results_of
from feederscan.reports.coverage import PASSES
from feederscan.reports.flights import FLIGHTS, flights_placed
from feederscan.reports.folders import feeder_of, folded
from feederscan.reports.gallery import GALLERY, gallery_table
from feederscan.reports.ids import short_hash
from feederscan.reports.ledger import evidence_of
from feederscan.reports.scope import Scope, differences, scope_of
from feederscan.reports.settings import ReportSettings
from feederscan.reports.summaries import TALLIES
from feederscan.reports.survey import Ground, Survey, survey_of
from feederscan.state.catalogue import Catalogue, shard_name
from feederscan.state.manifest import Snapshot
from feederscan.state.tables import among, concat
from feederscan.state.views import seen_in_recordings

METHOD = 2
"""Raise it with any change to what placing, merging or coverage give: the next scan then redoes the whole archive."""

REPORTED = {"sightings": schemas.SIGHTINGS, "frames": schemas.FRAMES}
"""The public tables that have a file for each shard. They are stored as `reported-<name>`, with a `content_key`."""


def basis_of(ground: Ground, settings: ReportSettings) -> str:
    """A hash of what bears on every flight, wherever it was flown."""
    return short_hash(repr((METHOD, settings.feeder_pattern, ground.mapped, ground.feeders.reach_m)), 16)


@dataclass(frozen=True)
class Refreshed:
    """Of the whole archive."""

    ledger: pa.Table
    flights: pa.Table
    passes: pa.Table
    tallies: pa.Table
    gallery: pa.Table  # only the views of findings


class Refresh:
    def __init__(self, snapshot: Snapshot, catalogue: Catalogue, ground: Ground, settings: ReportSettings) -> None:
        self._snapshot, self._catalogue, self._ground, self._settings = snapshot, catalogue, ground, settings

    def run(self, changed: set[str], ledger: pa.Table, now: datetime) -> Refreshed:
        """`changed` are the recordings that are new, or not as they were. Everything is written into the snapshot."""
        snapshot, recordings = self._snapshot, self._catalogue.recordings
        whole = snapshot.manifest is None or snapshot.manifest.basis != basis_of(self._ground, self._settings)
        if whole:
            scope = Scope(set(recordings), self._survey(set(recordings)))
        else:
            scope = self._scope(changed & recordings.keys(), ledger)
        survey, settled = scope.survey, scope.settled
        incomplete = [key for key, recording in recordings.items() if not recording.complete]
        results = results_of(survey, ledger, now, incomplete, None if whole else settled)
        snapshot.write("ledger", results.ledger)
        self._report_rows(survey, results, settled)
        return Refreshed(
            ledger=results.ledger,
            flights=self._replace("flights", FLIGHTS, flights_placed(survey), settled),
            passes=self._replace("passes", PASSES, results.passes, settled),
            tallies=self._replace("tallies", TALLIES, results.tallies, settled),
            gallery=self._gallery(survey, results, settled),
        )

    def _scope(self, changed: set[str], ledger: pa.Table) -> Scope:
        before = self._snapshot.network()
        remapped = differences(before, self._ground.network)
        # A folder counts for the feeder that it names, wherever its footage was filmed.
        if len(remapped) and (names := {*map(folded, {*FeederMap(before).names} ^ {*self._ground.feeders.names})}):
            for key, recording in self._catalogue.recordings.items():
                if folded(feeder_of(recording.source, self._settings) or "") in names:
                    changed.add(key)
        return scope_of(changed, remapped, self._snapshot.read("flights", FLIGHTS), ledger, self._views, self._survey)

    def _views(self, keys: set[str]) -> pa.Table:
        return seen_in_recordings(self._catalogue, keys)[0]

    def _survey(self, keys: set[str]) -> Survey:
        return survey_of(*seen_in_recordings(self._catalogue, keys), self._ground, self._settings)

    def _report_rows(self, survey: Survey, results: Results, settled: set[str]) -> None:
        of_sighting = survey.of_frames("content_key", survey.rays.frame[np.argsort(survey.rays.row)])
        for name, rows, keys in (
            ("sightings", results.sightings, of_sighting),
            ("frames", results.frames, survey.views["content_key"]),
        ):
            self._replace_in_shards(f"reported-{name}", rows.append_column("content_key", keys), settled)

    def _gallery(self, survey: Survey, results: Results, settled: set[str]) -> pa.Table:
        """The poles' best views are nearly as many as the sightings, so they are kept by shard."""
        before = self._snapshot.read("gallery", GALLERY)
        views = gallery_table(results.ledger, survey.views, survey.sightings, results.sightings, before)
        shows_finding = among(views["sighting_id"], evidence_of(results.ledger, "sighting_id"))
        self._replace_in_shards("best", views.filter(~shows_finding), settled)
        return self._replace("gallery", GALLERY, views.filter(shows_finding), settled)

    def _replace_in_shards(self, name: str, rows: pa.Table, settled: set[str]) -> None:
        keys = pa.array(sorted(settled), pa.string())
        shard = np.array([self._catalogue.recordings[key].shard for key in keys.to_pylist()], int)
        count = self._catalogue.shard_count
        by_key = Members(shard, count)
        by_row = Members(np.r_[shard, count][pc.index_in(rows["content_key"], keys).fill_null(-1).to_numpy()], count)
        rows = rows.combine_chunks()
        for number in range(count):
            if len(by_key[number]) or shard_name(name, number) not in self._snapshot.keys:
                own = rows.take(by_row[number])
                self._replace(shard_name(name, number), rows.schema, own, keys.take(by_key[number]))

    def _replace(self, name: str, schema: pa.Schema, rows: pa.Table, keys: Collection[str]) -> pa.Table:
        """The stored table, with the rows of these recordings taken from `rows`."""
        old = self._snapshot.read(name, schema)
        table = concat(
            [old.filter(~among(old["content_key"], keys)), rows.filter(among(rows["content_key"], keys))], schema
        )
        table = table.sort_by([(column, "ascending") for column in ("source", "content_key") if column in schema.names])
        if name not in self._snapshot.keys or not table.equals(old):
            self._snapshot.write(name, table)
        return table
