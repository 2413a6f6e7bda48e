"""CSV as spreadsheets save it: any common separator, decimal commas, titles above the header, empty rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

import numpy as np
import shapely

from feederscan.errors import BadFileError
from feederscan.grid.formats import names
from feederscan.grid.formats.layer import Rows, cell_text, shape_array
from feederscan.grid.formats.numbers import parse_coordinate, thousands_mark
from feederscan.grid.settings import NetworkSettings

MAX_TITLE_ROWS = 50
MAX_CELL_CHARACTERS = 2**24
"""A whole feeder can be one WKT cell."""
_TOTALS = frozenset({"total", "totals", "subtotal", "grand total", "total geral", "sum", "summe", "gesamt"})
_SEPARATORS = ",;\t|"


def read_delimited(text: str, source: str, settings: NetworkSettings) -> Rows:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
    separator, titles, position = _find_header(text, source, settings)
    header, lines, rows = _split(text, separator, titles, source)

    def cells(column: str) -> list[str]:
        index = header.index(column)
        return [row[index] if index < len(row) else "" for row in rows]

    columns = [[cell_text(cell) or "" for cell in cells(column)] for column in position]
    if len(columns) == 1 and any("(" in cell for cell in columns[0][:100]):
        shapes, crs = _from_wkt(columns[0], lines, source)
    else:
        shapes, crs = _points(columns if len(columns) == 2 else _split_pairs(columns[0]), lines, source), None
    return Rows(shapes, [name for name in header if name and name not in position], cells, crs)


def _reader(text: str, separator: str) -> "csv._reader":  # type: ignore[name-defined]
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _find_header(text: str, source: str, settings: NetworkSettings) -> tuple[str, int, list[str]]:
    """The separator, the number of rows above the header, and the columns that hold the position."""
    tops = {separator: list(islice(_reader(text[: 2**18], separator), MAX_TITLE_ROWS + 1)) for separator in _SEPARATORS}
    found = [
        (separator, index, position, len(row))
        for separator, top in tops.items()
        for index, row in enumerate(top)
        if (position := _position_columns([cell.strip() for cell in row], source, settings))
    ]
    if found:
        # A title can be one word such as "Coordinates", so the widest row is the header.
        return max(found, key=lambda header: (len(header[2]), header[3], -header[1]))[:3]
    widest: list[str] = max(
        (row for top in tops.values() for row in top), key=lambda row: sum(map(bool, row)), default=[]
    )
    if not widest:
        raise BadFileError(f"{source} is empty.")
    raise BadFileError(
        f"{source} has no header that names its coordinates (it has {names.listed(widest)}); "
        "set network.x_column and network.y_column to two of its columns."
    )


def _position_columns(header: list[str], source: str, settings: NetworkSettings) -> list[str]:
    if settings.x_column or settings.y_column:
        chosen = [names.named(header, wanted) if wanted else None for wanted in (settings.x_column, settings.y_column)]
        return [name for name in chosen if name] if all(chosen) else []
    for patterns in names.AXIS_TIERS:
        xs, ys = (names.matching(header, pattern) for pattern in patterns)
        if len(xs) == len(ys) == 1:
            return xs + ys
        if xs and ys:
            raise BadFileError(
                f"{source} has several columns that could be the position ({names.listed(xs + ys)}); "
                "set network.x_column and network.y_column."
            )
    return (names.matching(header, names.WKT) or names.matching(header, names.LAT_LON))[:1]


def _split(text: str, separator: str, titles: int, source: str) -> tuple[list[str], list[int], list[list[str]]]:
    """The header, and each row that has content with the number of its line."""
    reader = _reader(text + "\n\n", separator)
    lines, rows = [], []
    try:
        row = first = next(islice(reader, titles, None))
        for row in reader:
            if row != first and "".join(row).strip() and not _is_total(row):
                lines.append(reader.line_num)
                rows.append(row)
    except csv.Error as error:
        raise BadFileError(f"{source}, line {reader.line_num}, is not valid CSV ({error}).") from None
    # The empty line added above is the last row, unless an open quotation swallowed it with all the poles before it.
    if row:
        line = lines[-2] if len(lines) > 1 else titles + 1
        raise BadFileError(f"{source} has a quotation mark after line {line} that is never closed.")
    for line, row in zip(lines, rows, strict=True):
        if len(row) > len(first) and "".join(row[len(first) :]).strip():
            raise BadFileError(
                f"{source}, line {line}, has {len(row)} cells under {len(first)} headings; "
                f"quote the values that contain {separator!r}."
            )
    return _distinct([cell.strip() for cell in first]), lines, rows


def _is_total(row: list[str]) -> bool:
    return row[0].strip(" :").casefold() in _TOTALS


def _distinct(header: list[str]) -> list[str]:
    """A repeated heading becomes `id (2)`, which is still recognised, and so still found ambiguous."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in header:
        seen[name] += 1
        distinct.append(f"{name} ({seen[name]})" if name and seen[name] > 1 else name)
    return distinct


def _split_pairs(cells: Sequence[str]) -> list[list[str]]:
    """The x and y columns of cells that read `latitude, longitude`."""
    pairs = [re.split(r";|,\s|,(?=[^,]*\.)", cell, maxsplit=1) if cell else ["", ""] for cell in cells]
    pairs = [pair if len(pair) == 2 else [f"{pair[0]},?", "?"] for pair in pairs]
    return [[pair[axis].strip() for pair in pairs] for axis in (1, 0)]


def _points(columns: list[list[str]], lines: list[int], source: str) -> np.ndarray:
    thousands = thousands_mark(columns[0] + columns[1])
    xy = np.full((len(lines), 2), np.nan)
    for axis, cells in enumerate(columns):
        for row, cell in enumerate(cells):
            try:
                xy[row, axis] = parse_coordinate(cell, thousands) if cell else np.nan
            except ValueError:
                raise BadFileError(
                    f"{source}, line {lines[row]}, has {cell[:40]!r} for a coordinate; write it as a signed number."
                ) from None
    return shapely.points(xy)


def _from_wkt(cells: list[str], lines: list[int], source: str) -> tuple[np.ndarray, str | None]:
    """PostGIS writes `SRID=31982;POINT(…)`."""
    parts = [cell.rpartition(";") for cell in cells]
    systems = {prefix.upper().replace("SRID=", "EPSG:") for prefix, _, _ in parts if prefix}
    if len(systems) > 1:
        raise BadFileError(f"{source} mixes coordinate systems ({names.listed(sorted(systems))}); export it in one.")
    # GEOS reads nested collections by recursion.
    texts = [wkt if wkt and wkt.upper().count("COLLECTION") < 20 else None for _, _, wkt in parts]
    try:
        shapes = shapely.from_wkt(shape_array(texts), on_invalid="ignore")
    except NotImplementedError:
        raise BadFileError(f"{source} has curves in its WKT; export it with straight segments.") from None
    for line, cell, shape in zip(lines, cells, shapes, strict=True):
        if cell and shape is None:
            raise BadFileError(f"{source}, line {line}, has {cell[:40]!r} for a geometry, which is not valid WKT.")
    return shapes, next(iter(systems), None)
