"""What every format's reader hands on: rows of shapes and attributes, not yet understood as poles or spans."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from feederscan.errors import BadFileError
from feederscan.grid.settings import NetworkSettings

_BLANKS = frozenset({"", "-", "null", "<null>", "n/a", "#n/a", "nan"})
_EXCEL_TEXT = re.compile(r'="(.*)"')


@dataclass(frozen=True)
class Rows:
    """`shapes` is (n,) shapely geometries or None. `cells(column)` gives that column's n values, as stored."""

    shapes: np.ndarray
    columns: Sequence[str]
    cells: Callable[[str], Sequence[Any]]
    crs: str | None = None


@dataclass(frozen=True)
class Layer:
    """Read on demand, since a geodatabase has many large layers that are of no use here."""

    name: str
    has_points: bool
    has_lines: bool
    read: Callable[[], Rows]


def layer_of(name: str, rows: Rows) -> Layer:
    """For formats that are read whole."""
    sizes = shapely.get_dimensions(shapely.get_parts(rows.shapes))
    return Layer(name, bool((sizes == 0).any()), bool((sizes == 1).any()), lambda: rows)


def cell_text(value: Any) -> str | None:
    """A cell as an id or a name: the number 123.0 is `123`, the text `00123` stays, and a blank is None."""
    if value is None:
        return None
    if isinstance(value, list):
        return ";".join(filter(None, map(cell_text, value))) or None
    if isinstance(value, float) and math.isfinite(value) and value.is_integer():
        return str(int(value))
    text = str(value).strip()
    if not text.isprintable():
        text = " ".join(text.encode(errors="replace").decode().replace("\0", "").split())
    if text.startswith('="') and (quoted := _EXCEL_TEXT.fullmatch(text)):
        text = quoted[1]
    return None if text.casefold() in _BLANKS else text


def shape_array(shapes: Iterable[Any]) -> np.ndarray:
    return np.fromiter(shapes, dtype=object)


def rows_of_records(shapes: np.ndarray, records: Sequence[Mapping[str, Any]], crs: str | None = None) -> Rows:
    """For formats in which each feature has attributes of its own."""
    columns = list(dict.fromkeys(key for record in records for key in record))
    return Rows(shapes, columns, lambda column: [record.get(column) for record in records], crs)


def decode(data: bytes, source: str, settings: NetworkSettings) -> str:
    encoding = settings.encoding or "UTF-8"
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise BadFileError(
            f"{source} is not {encoding} text; save it as UTF-8, or set network.encoding "
            "(cp1252 for Excel's plain CSV in Western languages, utf-16 for its Unicode text)."
        ) from None
