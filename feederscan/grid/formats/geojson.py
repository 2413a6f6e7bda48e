"""GeoJSON. Read without GDAL, which would fetch a linked CRS and turn ids that look like dates into dates."""

import json
from typing import Any

import numpy as np
import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape

from feederscan.errors import BadFileError
from feederscan.grid.formats.layer import Rows, rows_of_records


def read_geojson(text: str, source: str) -> Rows:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadFileError(f"{source} is not valid JSON (line {error.lineno}: {error.msg}).") from None
    except (RecursionError, ValueError):
        raise BadFileError(f"{source} is nested too deeply, or has too long a number, to be GeoJSON.") from None
    try:
        features = [document] if document["type"] == "Feature" else document["features"]
        records = [{"feature id": feature.get("id"), **(feature.get("properties") or {})} for feature in features]
        return rows_of_records(_shapes([feature.get("geometry") for feature in features]), records, _crs(document))
    except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError, RecursionError, ShapelyError):
        raise BadFileError(f"{source} is not a GeoJSON FeatureCollection with well-formed geometries.") from None


def _shapes(geometries: list[Any]) -> np.ndarray:
    shapes = np.full(len(geometries), None)
    points = {}
    for row, geometry in enumerate(geometries):
        if not geometry:
            continue
        if geometry["type"] != "Point":
            shapes[row] = shape(geometry)
        elif geometry["coordinates"]:
            points[row] = geometry["coordinates"][0], geometry["coordinates"][1]
    shapes[list(points)] = shapely.points(np.array(list(points.values()), float).reshape(len(points), 2))
    return shapes


def _crs(document: dict[str, Any]) -> str | None:
    stated = (document.get("crs") or {}).get("properties") or {}
    name = stated.get("name") or (stated.get("code") and f"EPSG:{stated['code']}")
    return str(name) if name else None
