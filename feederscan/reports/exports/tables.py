"""A public table as CSV for Excel, or as GeoJSON."""

import csv
import io
import json
import math
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import pyarrow as pa

from feederscan.reports.exports.ordering import Row

# Excel splits at semicolons where the decimal mark is a comma, so a cell can also start after one, or after a new line.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_CONVERTED = re.compile(
    rf"(?![1-9]\d{{0,10}}$|0$)(?:[$(]?[\d.,/: -]+(?:e[-+]?\d+|[%)]| [ap]m?)?|(?:\d+[ /-]?)?{_MONTH}[ /-]?\d*)",
    re.IGNORECASE,
)
"""Text that a spreadsheet would show as another number or as a date: `00123`, `1.10`, `12E3`, `3-4`, `MAR-1`."""


def as_csv(table: pa.Table, note: str | None) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    banner = {"note": note} if note else {}
    writer.writerow([*(name for name in table.column_names if name != "geometry"), *banner])
    writer.writerows(map(_cell, (row | banner).values()) for row in _rows(table))
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    if isinstance(value, list):
        value = " | ".join(value)
    if not isinstance(value, str):
        return value
    # A trailing tab keeps a cell as text without showing, and is no formula, as `="00123"` would be.
    keeps_text = "\t" if _CONVERTED.fullmatch(value) and not value.isalpha() else ""
    return _FORMULA.sub(r"\1'", value) + keeps_text


def as_geojson(table: pa.Table, note: str | None) -> bytes:
    """A row with no position is a feature with a null geometry."""
    features = (
        json.dumps(
            {"type": "Feature", "geometry": _point(row), "properties": row},
            ensure_ascii=False,
            default=datetime.isoformat,
        )
        for row in _rows(table)
    )
    banner = f'"description": {json.dumps(note)}, ' if note else ""
    return (f'{{"type": "FeatureCollection", {banner}"features": [\n' + ",\n".join(features) + "\n]}\n").encode()


def _point(row: Row) -> Row | None:
    return None if row["lat"] is None else {"type": "Point", "coordinates": [row["lon"], row["lat"]]}


def _rows(table: pa.Table) -> Iterator[Row]:
    """Without the geometry, and with numbers cut to the digits that mean something: 7 decimals is a centimetre."""
    decimals = {
        field.name: 7 if field.type == pa.float64() else 4 for field in table.schema if pa.types.is_floating(field.type)
    }
    for batch in table.select([name for name in table.column_names if name != "geometry"]).to_batches(10_000):
        for row in batch.to_pylist():
            for name, places in decimals.items():
                row[name] = round(row[name], places) if row[name] is not None and math.isfinite(row[name]) else None
            yield row
