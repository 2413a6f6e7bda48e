"""One layer's points as poles, or its lines as spans, in degrees."""

from dataclasses import dataclass

import numpy as np
import shapely

from feederscan.errors import BadFileError
from feederscan.grid.formats import columns, names
from feederscan.grid.formats.columns import Attributes, Texts
from feederscan.grid.formats.degrees import to_degrees
from feederscan.grid.formats.layer import Rows, cell_text
from feederscan.grid.settings import NetworkSettings


@dataclass(frozen=True)
class PoleRows:
    """A pole that carries two feeders may have two rows. `lon_lat` is (n, 2)."""

    ids: list[str]
    lon_lat: np.ndarray
    feeders: list[tuple[str, ...]]
    feeder_column: str | None
    notes: list[str]


@dataclass(frozen=True)
class SpanRows:
    """`lines` is (n,) LineStrings. `ends` has each span's pole ids, where the file gives them."""

    lines: np.ndarray
    feeders: list[tuple[str, ...]]
    ends: list[tuple[str | None, ...]]
    feeder_column: str | None


def parts_of(rows: Rows, kind: shapely.GeometryType) -> tuple[np.ndarray, np.ndarray]:
    """The simple shapes of one kind that have a position, and the row of each. Exports write 0,0 for no position."""
    parts, owners = rows.shapes, np.arange(len(rows.shapes))
    while (shapely.get_type_id(parts) >= shapely.GeometryType.MULTIPOINT).any():
        parts, index = shapely.get_parts(parts, return_index=True)
        owners = owners[index]
    xy, part = shapely.get_coordinates(parts, return_index=True)
    keep = (shapely.get_type_id(parts) == kind) & ~shapely.is_empty(parts)
    keep[part[~(np.abs(xy) < 1e30).all(axis=1) | (xy == 0).all(axis=1)]] = False
    return parts[keep], owners[keep]


def unplaced_note(rows: Rows, source: str) -> list[str]:
    placed = shapely.get_dimensions(rows.shapes) == 2
    for kind in (shapely.GeometryType.POINT, shapely.GeometryType.LINESTRING):
        placed[parts_of(rows, kind)[1]] = True
    if placed.all():
        return []
    table = Attributes(rows, np.flatnonzero(~placed), source)
    ids: Texts = next((texts for tier in names.POLE_ID_TIERS for texts in table.filled(tier).values()), [])
    which = f" ({names.listed(filter(None, ids))})" if ids else ""
    return [f"{source}: {(~placed).sum():,} of {len(placed):,} rows have no position and are left out{which}."]


def read_poles(rows: Rows, source: str, settings: NetworkSettings) -> PoleRows | None:
    points, owners = parts_of(rows, shapely.GeometryType.POINT)
    is_pole = _is_pole(rows)[owners]
    notes = (
        [] if is_pole.all() else [f"{source}: {(~is_pole).sum():,} points are not poles or towers and are left out."]
    )
    if not is_pole.any():
        return None
    table = Attributes(rows, owners[is_pole], source)
    lon_lat = to_degrees(shapely.get_coordinates(points[is_pole]), rows.crs, source, settings)
    stated = columns.pole_ids(table, len(np.unique(lon_lat @ (1, 1j))), settings.pole_id_column)
    if unnamed := stated.count(None):
        notes.append(f"{source}: {unnamed:,} poles have no id and are named by their position.")
    ids = [text or f"at {lat:.5f} {lon:.5f}" for text, (lon, lat) in zip(stated, lon_lat.tolist(), strict=True)]
    if settings.feeder_column:
        column = names.named(rows.columns, settings.feeder_column)
    else:
        column = columns.feeder_column(table, "feeder_column")
    return PoleRows(ids, lon_lat, columns.feeders(table, column), column, notes)


def _is_pole(rows: Rows) -> np.ndarray:
    for pattern, kinds in names.POLE_KINDS.items():
        for column in names.matching(rows.columns, pattern):
            cells = [cell_text(cell) for cell in rows.cells(column)]
            is_pole = np.array([cell is not None and cell.casefold() in kinds for cell in cells], bool)
            if is_pole.any():
                return is_pole | np.array([cell is None for cell in cells])
    return np.ones(len(rows.shapes), bool)


def read_spans(rows: Rows, source: str, settings: NetworkSettings, poles_column: str | None) -> SpanRows | None:
    """`poles_column` is the poles' feeder column. The spans use it too if they have it, so that the names agree."""
    lines, owners = parts_of(rows, shapely.GeometryType.LINESTRING)
    if not len(lines):
        return None
    table = Attributes(rows, owners, source)
    column = names.named(rows.columns, shared) if (shared := settings.feeder_column or poles_column) else None
    if settings.span_feeder_column:
        column = table.require(settings.span_feeder_column, "span_feeder_column")
    elif column is None or not any(table.texts(column)):
        column = columns.feeder_column(table, "span_feeder_column")
    ends = columns.span_ends(table, settings.span_end_columns)
    return SpanRows(
        shapely.transform(lines, lambda xy: to_degrees(xy, rows.crs, source, settings)),
        columns.feeders(table, column),
        list(zip(*ends, strict=True)) if ends else [()] * len(lines),
        column,
    )


def require_feeder_column(used: list[str | None], source: str, settings: NetworkSettings) -> None:
    """The setting may name a column of the poles or of the spans, but a slip must not merge all feeders into one."""
    if settings.feeder_column and not names.named(filter(None, used), settings.feeder_column):
        raise BadFileError(f"{source} has no column {settings.feeder_column!r}, which network.feeder_column names.")
