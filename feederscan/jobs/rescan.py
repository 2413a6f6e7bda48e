"""Chooses the footage to scan again, by its path, the day on which it was filmed, and its feeder."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from fnmatch import fnmatchcase

import pyarrow as pa
import pyarrow.compute as pc

from feederscan.errors import FeederscanError
from feederscan.grid.feeders import BETWEEN_POLES_M, FeederMap
from feederscan.grid.geodesy import places
from feederscan.grid.network import Network
from feederscan.reports.folders import feeder_of, folded
from feederscan.reports.settings import ReportSettings
from feederscan.state.catalogue import Catalogue, Recording


@dataclass(frozen=True)
class Selection:
    """Footage must meet every condition that is given. Both days are included."""

    glob: str | None = None
    first_day: date | None = None
    last_day: date | None = None
    feeders: tuple[str, ...] = ()


def choose(
    selection: Selection,
    catalogue: Catalogue,
    network: Network | None,
    settings: ReportSettings,
    say: Callable[[str], None],
) -> set[str]:
    """Sources, from stored telemetry alone."""
    if selection == Selection():
        return set()
    first, last = selection.first_day or date.min, selection.last_day or date.max
    if first > last:
        raise FeederscanError(f"--rescan-from {first} is after --rescan-to {last}.")
    chosen = [one for one in catalogue.recordings.values() if fnmatchcase(one.source, selection.glob or "*")]
    if selection.feeders:
        chosen = _on_feeders(chosen, selection.feeders, catalogue, network, settings)
    if selection.first_day or selection.last_day:
        say(f"Rescan: footage filmed from {selection.first_day or 'the start'} to {selection.last_day or 'now'}.")
        days = _days(chosen, catalogue)
        if undated := len(chosen) - len(days):
            say(f"Rescan: {undated} files have no date, and are left out; choose them by feeder or with --rescan.")
        within = {key for key, (began, ended) in days.items() if began <= last and ended >= first}
        chosen = [one for one in chosen if one.content_key in within]
    return {one.source for one in chosen}


def _days(recordings: list[Recording], catalogue: Catalogue) -> dict[str, tuple[date, date]]:
    """The first and last day of each recording that has any."""
    days = {one.content_key: (one.created_at.date(),) * 2 for one in recordings if one.created_at}
    for tracks in _by_shard(recordings, catalogue):
        dated = tracks.filter(pc.field("captured_at").is_valid())
        spans = dated.group_by("content_key").aggregate([("captured_at", "min"), ("captured_at", "max")])
        for row in spans.to_pylist():
            days[row["content_key"]] = (row["captured_at_min"].date(), row["captured_at_max"].date())
    return days


def _on_feeders(
    recordings: list[Recording],
    names: tuple[str, ...],
    catalogue: Catalogue,
    network: Network | None,
    settings: ReportSettings,
) -> list[Recording]:
    """By where the camera flew, so footage in which the old models found nothing counts; or by its folder."""
    folders = {one.source: feeder_of(one.source, settings) or "" for one in catalogue.recordings.values()}
    lines = FeederMap(network) if network else None
    known = {folded(name): name for name in (lines.names if lines else set(folders.values()) - {""})}
    wanted = {folded(name) for name in names}
    for name in names:
        if folded(name) not in known:
            near = "".join(f"; did you mean {known[one]}?" for one in get_close_matches(folded(name), known, 1))
            raise FeederscanError(f"--rescan-feeder: there is no feeder {name}{near or '.'}")
    flown: set[str] = set()
    if lines:
        marks = lines.marks_of([name for name in lines.names if folded(name) in wanted])
        for tracks in _by_shard(recordings, catalogue):
            beside = marks.nearest(places(tracks), 1, BETWEEN_POLES_M)[1][:, 0] >= 0
            flown.update(pc.unique(tracks["content_key"].filter(beside)).to_pylist())
    return [one for one in recordings if one.content_key in flown or folded(folders[one.source]) in wanted]


def _by_shard(recordings: list[Recording], catalogue: Catalogue) -> Iterator[pa.Table]:
    shards = defaultdict(list)
    for recording in recordings:
        shards[recording.shard].append(recording)
    return map(catalogue.tracks, shards.values())
