"""Pole rows and span rows joined into one network: a row per pole, with every feeder that it carries."""

from itertools import chain

import numpy as np
import pyarrow as pa
import shapely

from feederscan.errors import BadFileError
from feederscan.grid.extent import Segments
from feederscan.grid.formats.features import PoleRows, SpanRows
from feederscan.grid.geodesy import on_sphere
from feederscan.grid.network import POLES, SPANS

SAME_POLE_M = 1.0
ON_VERTEX_M = 1.0
ON_LINE_M = 2.0
AT_SPAN_DEGREES = 0.0002
"""About 20 m: spans are sometimes drawn beside their poles, to be legible."""


def join(
    pole_rows: list[PoleRows], span_rows: list[SpanRows], source: str, default_feeder: str
) -> tuple[pa.Table, pa.Table, np.ndarray]:
    """The POLES and SPANS tables, and which poles have neither a feeder of their own nor a span.

    Everything is on `default_feeder` when the file names none.
    """
    ids, lon_lat, feeders = _distinct_poles(pole_rows, source)
    lines = np.concatenate([rows.lines for rows in span_rows] or [np.empty(0, object)])
    line_feeders = [names for rows in span_rows for names in rows.feeders]
    loose = np.array([not names for names in feeders], bool)
    if not any(feeders) and not any(line_feeders):
        feeders, line_feeders = [{default_feeder}] * len(ids), [(default_feeder,)] * len(lines)
        loose[:] = False
    elif len(lines) and loose.any():
        ends = [ends for rows in span_rows for ends in rows.ends]
        for pole, span in _links(np.flatnonzero(loose), ids, lon_lat, lines, ends).tolist():
            feeders[pole].update(line_feeders[span])
            loose[pole] = False
    poles = pa.table([ids, lon_lat[:, 1], lon_lat[:, 0], [sorted(names) for names in feeders]], schema=POLES)
    wkb = shapely.to_wkb(lines, output_dimension=2)
    spans = [(name, line) for line, names in zip(wkb, line_feeders, strict=True) for name in names or (None,)]
    return poles, pa.table([[name for name, _ in spans], [line for _, line in spans]], schema=SPANS), loose


def _distinct_poles(layers: list[PoleRows], source: str) -> tuple[list[str], np.ndarray, list[set[str]]]:
    ids = [pole_id for rows in layers for pole_id in rows.ids]
    lon_lat = np.concatenate([rows.lon_lat for rows in layers] or [np.empty((0, 2))])
    first_row: dict[str, int] = {}
    firsts = np.array([first_row.setdefault(pole_id, row) for row, pole_id in enumerate(ids)], int)
    points = on_sphere(lon_lat)
    apart_m = np.linalg.norm(points - points[firsts], axis=1)
    if len(moved := np.flatnonzero(apart_m > SAME_POLE_M)):
        raise BadFileError(
            f"{source} has the pole id {ids[moved[0]][:60]!r} at two positions {apart_m[moved[0]]:,.0f} m apart; "
            "correct the file, or set network.pole_id_column to a column, or a list of columns, that tells poles apart."
        )
    feeders: dict[str, set[str]] = {pole_id: set() for pole_id in first_row}
    for pole_id, names in zip(ids, chain.from_iterable(rows.feeders for rows in layers), strict=True):
        feeders[pole_id].update(names)
    return list(first_row), lon_lat[list(first_row.values())], list(feeders.values())


def _links(
    bare: np.ndarray, ids: list[str], lon_lat: np.ndarray, lines: np.ndarray, ends: list[tuple[str | None, ...]]
) -> np.ndarray:
    """(n, 2) pole and span, for the poles in `bare`: by the span's end ids, else on a vertex, else under the line."""
    by_id = _links_by_id(ids, lon_lat, lines, ends)
    # A straight span that names its ends has no other poles, even if it passes over one.
    named = np.array([len(by_id) > 0 and bool(pair) and all(pair) for pair in ends], bool)
    others = np.flatnonzero(~named | (shapely.get_num_points(lines) > 2))
    pole, span, to_vertex_m = Segments(lines[others]).near(lon_lat[bare], ON_LINE_M)
    by_place = np.column_stack([bare[pole], others[span]])
    has_id_link = np.isin(by_place[:, 0], by_id[:, 0])
    on_vertex = (to_vertex_m <= ON_VERTEX_M) & ~(has_id_link & named[by_place[:, 1]])
    under_line = ~has_id_link & ~named[by_place[:, 1]] & ~np.isin(pole, pole[on_vertex])
    return np.concatenate([by_id[np.isin(by_id[:, 0], bare)], by_place[on_vertex | under_line]])


def _links_by_id(
    ids: list[str], lon_lat: np.ndarray, lines: np.ndarray, ends: list[tuple[str | None, ...]]
) -> np.ndarray:
    row_of: dict[str | None, int] = {pole_id: row for row, pole_id in enumerate(ids)}
    pairs = [(row_of[end], span) for span, pair in enumerate(ends) for end in pair if end in row_of]
    links = np.array(pairs, int).reshape(-1, 2)
    # The columns may number electrical nodes, which match pole ids only by chance: most poles must be at their spans.
    at_span = shapely.dwithin(shapely.points(lon_lat[links[:, 0]]), lines[links[:, 1]], AT_SPAN_DEGREES)
    return links if 2 * at_span.sum() > len(links) else links[:0]
