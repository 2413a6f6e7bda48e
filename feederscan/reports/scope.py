"""Which footage a change reaches. Only that is placed and merged again.

Placing works a flight at a time, and flights meet only where they saw the same ground. So a changed flight alters the
rows of its neighbours, and those rows come out as in a whole rebuild once the neighbours' neighbours are there too.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import shapely

from feederscan.grid.cameras import read_cameras
from feederscan.grid.geodesy import METRES_PER_DEGREE, places
from feederscan.grid.matching import SEARCH_RADIUS_M
from feederscan.grid.network import Network
from feederscan.grid.placing import SITE_REACH_M
from feederscan.reports.flights import adjoining, flights_flown, flights_placed, ground_of, near, recordings_of
from feederscan.reports.ledger import recordings_seen, seen_in
from feederscan.reports.survey import Survey
from feederscan.state.tables import lists_any

NEIGHBOUR_M = SITE_REACH_M + 70
"""With room for a structure's size, and for the cells that stand for both flights."""
MAP_REACH_M = SEARCH_RADIUS_M + 400
"""A pole or span bears on a flight from as far as poles are searched, with room for the flight's calibration."""


@dataclass(frozen=True)
class Scope:
    settled: set[str]  # the recordings whose rows are made again
    survey: Survey  # of those, and of all that they depend on


def scope_of(
    changed: set[str],
    remapped: np.ndarray,
    flights: pa.Table,
    ledger: pa.Table,
    views: Callable[[set[str]], pa.Table],
    survey: Callable[[set[str]], Survey],
) -> Scope:
    """`changed` are recordings, `remapped` is where the network differs, and `flights` are as they were before."""
    fresh = views(changed)
    again = lists_any(flights["recordings"], changed)
    again |= adjoining(flights, flights.filter(again)) | adjoining(flights, flights_flown(fresh, read_cameras(fresh)))
    again |= near(flights, remapped, MAP_REACH_M)
    moved = changed | recordings_of(flights.filter(again))
    placed = survey(moved)
    ground = np.r_[ground_of(flights_placed(placed)), ground_of(flights.filter(again))]

    neighbours = flights.filter(again | near(flights, ground, NEIGHBOUR_M))
    settled = moved | recordings_of(neighbours)
    # A finding's evidence can lie anywhere, once its footage has been given another position.
    evidence = recordings_seen(ledger.filter(seen_in(ledger, settled)))
    context = near(flights, ground_of(neighbours), NEIGHBOUR_M) | lists_any(flights["recordings"], evidence)
    needed = settled | recordings_of(flights.filter(context))
    return Scope(settled, placed if needed == moved else survey(needed))


def differences(before: Network, now: Network) -> np.ndarray:
    """(n, 2) places of the poles, and along the spans, that are not the same in both."""
    poles, spans = _unshared(before.poles, now.poles), _unshared(before.spans, now.spans)
    lines = shapely.segmentize(shapely.from_wkb(spans["geometry"].to_numpy()), NEIGHBOUR_M / METRES_PER_DEGREE)
    return np.r_[places(poles), shapely.get_coordinates(lines)]


def _unshared(first: pa.Table, second: pa.Table) -> pa.Table:
    if first.equals(second):
        return first.slice(0, 0)
    one, other = ({repr(row): row for row in table.to_pylist()} for table in (first, second))
    return pa.Table.from_pylist([one.get(key) or other[key] for key in one.keys() ^ other.keys()], first.schema)
