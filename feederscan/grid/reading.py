"""Reads a utility's poles and spans from whatever its GIS exports."""

import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath

from feederscan.errors import BadFileError
from feederscan.grid.formats import gdal, names
from feederscan.grid.formats.bundle import Bundle, open_bundle, open_zip, suffix
from feederscan.grid.formats.choosing import choose_layers
from feederscan.grid.formats.delimited import read_delimited
from feederscan.grid.formats.features import (
    read_poles,
    read_spans,
    require_feeder_column,
    unplaced_note,
)
from feederscan.grid.formats.geojson import read_geojson
from feederscan.grid.formats.joining import join
from feederscan.grid.formats.kml import kml_layers
from feederscan.grid.formats.layer import Layer, Rows, decode, layer_of
from feederscan.grid.network import Network
from feederscan.grid.settings import NetworkSettings
from feederscan.storage import open_file

_DELIMITED = (".csv", ".tsv")
_ARCHIVES = (".zip", ".kmz")
_SUFFIXES = (*_DELIMITED, *_ARCHIVES, ".geojson", ".json", ".gpkg", ".shp", ".kml", ".gdb")
MAX_ARCHIVE_DEPTH = 2


def is_network_file(name: str) -> bool:
    """Whether the name is that of a format that can hold a network. A Shapefile's sidecars are not."""
    return suffix(name) in _SUFFIXES


def read_network(location: str, settings: NetworkSettings) -> Network:
    """`location` is a file or a folder of files, local or on S3. Raises BadFileError for what is ambiguous."""
    location = location.rstrip("/") or "/"
    with tempfile.TemporaryDirectory(prefix="feederscan-") as scratch:
        layers = list(_layers(open_bundle(location), location, settings, Path(scratch), 0))
        if not layers:
            raise BadFileError(
                f"{location} holds no points or lines in a format that can be read: "
                "GeoJSON, GeoPackage, Shapefile, file geodatabase, KML, KMZ or CSV."
            )
        return _network(layers, location, settings)


def _layers(bundle: Bundle, location: str, settings: NetworkSettings, scratch: Path, depth: int) -> Iterator[Layer]:
    for name, fetch in sorted(bundle.items()):
        path, kind = PurePosixPath(name), suffix(name)
        is_location = depth == 0 and "/" not in name
        source = location if is_location else f"{path.name} in {location}"
        if kind in _ARCHIVES and depth < MAX_ARCHIVE_DEPTH:
            yield from _layers(open_zip(fetch(), source), source, settings, scratch, depth + 1)
        elif kind == ".geojson" or (kind == ".json" and (is_location or len(bundle) == 1)):
            yield layer_of(path.stem, read_geojson(decode(fetch(), source, settings), source))
        elif kind in _DELIMITED or (kind == ".txt" and is_location):
            yield layer_of(path.stem, read_delimited(decode(fetch(), source, settings), source, settings))
        elif kind == ".kml":
            yield from kml_layers(fetch(), source)
        elif kind == ".gpkg":
            yield from gdal.geopackage_layers(fetch(), source, scratch)
        elif kind == ".shp":
            yield from gdal.shapefile_layers(bundle, name, source, scratch, settings.encoding)
        elif path.name.lower() == "a00000001.gdbtable":
            yield from gdal.geodatabase_layers(bundle, path.parent, location, scratch)


def _network(layers: list[Layer], location: str, settings: NetworkSettings) -> Network:
    pole_layers, span_layers = choose_layers(layers, location, settings)

    @cache
    def opened(layer: Layer) -> tuple[Rows, str]:
        return layer.read(), location if len(layers) == 1 else f"{location} (layer {layer.name})"

    pole_rows = [rows for layer in pole_layers if (rows := read_poles(*opened(layer), settings))]
    column = next((rows.feeder_column for rows in pole_rows), None)
    span_rows = [lines for layer in span_layers if (lines := read_spans(*opened(layer), settings, column))]
    if not pole_rows and not span_rows:
        raise BadFileError(f"{location} has no poles or spans with a position.")
    used = [rows.feeder_column for rows in pole_rows] + [rows.feeder_column for rows in span_rows]
    require_feeder_column(used, location, settings)
    poles, spans, loose = join(pole_rows, span_rows, location, _stem(location))
    chosen = dict.fromkeys(pole_layers + span_layers)
    notes = [note for layer in chosen for note in unplaced_note(*opened(layer))]
    notes += [note for rows in pole_rows for note in rows.notes]
    if unused := [layer.name for layer in layers if layer not in chosen]:
        notes.append(f"{location}: these layers are not used: {names.listed(unused)}.")
    # A BDGD filing lists every pole that the utility owns, with most of them on low voltage alone.
    if span_rows and loose.any() and any(names.plain(layer.name) == "ponnot" for layer in pole_layers):
        poles = poles.filter(~loose)
        notes.append(
            f"{location}: {loose.sum():,} poles are on none of the spans that were read and are left out "
            "(low voltage is read when network.span_layers includes SSDBT)."
        )
    return Network(poles, spans, tuple(notes))


def _stem(location: str) -> str:
    """`north.gdb.zip` is `north`."""
    path = PurePosixPath(open_file(location)[1] or location)
    while path.suffix.lower() in (*_SUFFIXES, ".txt"):
        path = path.with_suffix("")
    return path.name
