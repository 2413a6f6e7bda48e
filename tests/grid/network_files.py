"""Small network files, written as other programs write them."""

import json
import zipfile

import pyarrow as pa
import pyogrio
import shapely

from feederscan.grid.reading import read_network
from feederscan.grid.settings import NetworkSettings


def read(path, **settings):
    return read_network(str(path), NetworkSettings(**settings))


def feeders_of(network):
    return {pole["pole_id"]: pole["feeders"] for pole in network.poles.to_pylist()}


def positions_of(network):
    return {pole["pole_id"]: (round(pole["lat"], 5), round(pole["lon"], 5)) for pole in network.poles.to_pylist()}


def write_text(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def write_geojson(path, *features, **members):
    """Each feature is (WKT or None, properties)."""
    features = [
        {"type": "Feature", "properties": properties, "geometry": wkt and shapely.from_wkt(wkt).__geo_interface__}
        for wkt, properties in features
    ]
    return write_text(path, json.dumps({"type": "FeatureCollection", "features": features, **members}))


def write_layer(path, wkts, crs="EPSG:4326", layer=None, **columns):
    shapes = shapely.from_wkt(wkts)
    table = pa.table({**columns, "geometry": pa.array(shapely.to_wkb(shapes), pa.binary())})
    driver = "OpenFileGDB" if path.suffix == ".gdb" else None
    kind = shapes[0].geom_type + (" Z" if shapes[0].has_z else "")
    pyogrio.write_arrow(table, path, layer=layer, driver=driver, geometry_name="geometry", geometry_type=kind, crs=crs)
    return path


def write_zip(path, folder):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in folder.rglob("*"):
            archive.write(file, file.relative_to(folder.parent))
    return path
