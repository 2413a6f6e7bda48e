"""GeoPackage, Shapefile and file geodatabase, through GDAL.

GDAL picks its driver by content, and some drivers follow links to other files and URLs. So it is shown only copies,
under names of ours in a folder of ours, and only of files that start as their format must.
"""

import re
import sqlite3
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath

import pyogrio
import shapely
from pyogrio.errors import DataLayerError, DataSourceError

from feederscan.errors import BadFileError
from feederscan.grid.formats.bundle import SIDECARS, Bundle, suffix
from feederscan.grid.formats.layer import Layer, Rows

_GDB_TABLE = re.compile(r"a[0-9a-f]{8}\.gdbtabl[ex]")


def geopackage_layers(data: bytes, source: str, scratch: Path) -> list[Layer]:
    if not data.startswith(b"SQLite format 3\0"):
        raise BadFileError(f"{source} is not a GeoPackage.")
    path = Path(tempfile.mkdtemp(dir=scratch), "network.gpkg")
    path.write_bytes(data)
    with _errors(source, path), closing(sqlite3.connect(path)) as database:
        database.execute("SELECT 1 FROM gpkg_contents")
        # A virtual table can stand for another file. A spatial index is the one kind that a GeoPackage needs.
        for (sql,) in database.execute("SELECT sql FROM sqlite_master WHERE type = 'table' AND rootpage = 0"):
            if not re.fullmatch(r"""(?i)CREATE VIRTUAL TABLE ("[^"]*"|\w+) USING rtree\s*\([\w\s,"]*\)""", sql):
                raise BadFileError(f"{source} has a virtual table, which could read other files; export it without.")
    return _layers(path, source)


def shapefile_layers(bundle: Bundle, name: str, source: str, scratch: Path, encoding: str | None) -> list[Layer]:
    parts = {suffix(other): read for other, read in bundle.items() if other[:-4].lower() == name[:-4].lower()}
    for needed in (".shx", ".dbf"):
        if needed not in parts:
            raise BadFileError(f"{source} needs its {needed} file beside it.")
    shapes = bundle[name]()
    if not shapes.startswith(b"\0\0\x27\x0a"):
        raise BadFileError(f"{source} is not a Shapefile.")
    # GDAL reads the missing part of a cut file as features with no shape.
    if len(shapes) < 2 * int.from_bytes(shapes[24:28], "big"):
        raise BadFileError(f"{source} is cut short; copy it again.")
    path = Path(tempfile.mkdtemp(dir=scratch), "network.shp")
    path.write_bytes(shapes)
    for end in parts.keys() & SIDECARS:
        path.with_suffix(end).write_bytes(parts[end]())
    stem = PurePosixPath(name).stem
    return [Layer(stem, layer.has_points, layer.has_lines, layer.read) for layer in _layers(path, source, encoding)]


def geodatabase_layers(bundle: Bundle, folder: PurePosixPath, source: str, scratch: Path) -> list[Layer]:
    path = Path(tempfile.mkdtemp(dir=scratch, suffix=".gdb"))
    for name, read in bundle.items():
        member = PurePosixPath(name)
        if member.parent == folder and _GDB_TABLE.fullmatch(member.name.lower()):
            (path / member.name.lower()).write_bytes(read())
    return _layers(path, source)


def _layers(path: Path, source: str, encoding: str | None = None) -> list[Layer]:
    layers = []
    with _errors(source, path):
        for name, kind in pyogrio.list_layers(path):
            mixed = kind is not None and kind.startswith(("Unknown", "GeometryCollection"))
            has_points, has_lines = (mixed or word in (kind or "") for word in ("Point", "LineString"))
            if has_points or has_lines:
                layers.append(Layer(name, has_points, has_lines, partial(_read, path, name, source, encoding)))
    return layers


def _read(path: Path, layer: str, source: str, encoding: str | None) -> Rows:
    with _errors(source, path):
        meta, table = pyogrio.read_arrow(path, layer=layer, encoding=encoding, return_fids=True)
        column = meta["geometry_name"] or "wkb_geometry"
        shapes = shapely.from_wkb(table[column].to_numpy(zero_copy_only=False), on_invalid="ignore")

    def cells(name: str) -> list[object]:
        with _errors(source, path):
            return table[name].to_pylist()

    # A Shapefile's row numbers change with every export, so they are no ids.
    hidden = (column, "OGC_FID") if path.suffix == ".shp" else (column,)
    return Rows(shapes, [name for name in table.column_names if name not in hidden], cells, meta["crs"])


@contextmanager
def _errors(source: str, path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UnicodeError:
        raise BadFileError(f"{source} has text in another encoding than it states; set network.encoding.") from None
    except (DataSourceError, DataLayerError, sqlite3.Error, OSError, ValueError, NotImplementedError) as error:
        cause = " ".join(str(error).replace(str(path), "it").split(";")[0].split()).rstrip(".")
        raise BadFileError(f"{source} is damaged or of another format ({cause}).") from error
