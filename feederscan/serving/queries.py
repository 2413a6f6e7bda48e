"""Filters and pages over the tables in memory. A name is only ever compared, never spliced into anything."""

from datetime import datetime, time
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from fastapi import HTTPException

from feederscan.reports.exports.ordering import Row
from feederscan.serving.desk import Current
from feederscan.serving.report_shapes import DefectQuery, FeatureCollection, PoleQuery

_ANY_OF = ("defect", "priority", "status", "change", "state")


def feeder_named(now: Current, asked: str) -> str | None:
    """By its id or else its name. An unknown one is an error, since an empty list would pass for good news."""
    names = {name: name for name in now.feeder_ids} | {stem: name for name, stem in now.feeder_ids.items()}
    if asked not in names:
        raise HTTPException(404, "There is no such feeder; /v1/feeders lists them.")
    return names[asked]


def on_feeder(table: pa.Table, feeder: str | None) -> pa.ChunkedArray:
    return pc.is_in(table["feeder"], pa.array([feeder], pa.string()))


def matching(now: Current, table: pa.Table, query: DefectQuery | PoleQuery) -> np.ndarray:
    """The numbers of the rows that pass every filter. A row with no date or position fails a filter on that."""
    tests = [pc.is_in(table[name], pa.array(values)) for name in _ANY_OF if (values := getattr(query, name, None))]
    if query.feeder is not None:
        tests.append(on_feeder(table, feeder_named(now, query.feeder)))
    if query.pole_id is not None:
        tests.append(pc.equal(table["pole_id"], query.pole_id))
    if query.since:
        tests.append(pc.greater_equal(table["last_seen"], datetime.combine(query.since, time.min)))
    if query.until:
        tests.append(pc.less_equal(table["last_seen"], datetime.combine(query.until, time.max)))
    if query.bbox:
        west, south, east, north = map(float, query.bbox.split(","))
        both = pc.and_ if west <= east else pc.or_  # across the 180th meridian
        tests.append(both(pc.greater_equal(table["lon"], west), pc.less_equal(table["lon"], east)))
        tests += [pc.greater_equal(table["lat"], south), pc.less_equal(table["lat"], north)]
    passes = np.ones(len(table), bool)
    for test in tests:
        passes &= test.fill_null(False).to_numpy().astype(bool)
    return np.flatnonzero(passes)


def page_of(
    now: Current, table: pa.Table, rows: np.ndarray, total: int, query: DefectQuery | PoleQuery
) -> tuple[dict[str, Any], list[Row]]:
    """The fields of Paged, and the page's rows."""
    end = query.offset + query.limit
    paged = {
        "scanned_at": now.manifest and now.manifest.scanned_at,
        "total": total,
        "next_offset": end if end < total else None,
    }
    columns = [name for name in table.column_names if name != "geometry"]
    return paged, table.select(columns).take(rows[query.offset : end]).to_pylist()


def as_features(paged: dict[str, Any], rows: list[Row]) -> FeatureCollection:
    features = [
        {"geometry": None if row["lat"] is None else {"coordinates": (row["lon"], row["lat"])}, "properties": row}
        for row in rows
    ]
    return FeatureCollection.model_validate(paged | {"features": features})
