"""Processor time to read a made-up network in each format: `python benchmarks/network_files.py [POLES]`."""

import json
import sys
import tempfile
import time
from pathlib import Path

import pyarrow as pa
import pyogrio
import shapely

from feederscan.grid.reading import read_network
from feederscan.grid.settings import NetworkSettings


def write_files(folder: Path, count: int) -> None:
    poles = [(f"{n:07}", f"F{n // 1000}", -52 + n % 1000 / 2500, -28 + n // 1000 / 2500) for n in range(count)]
    rows = "".join(f"{name},{feeder},{lon:.7f},{lat:.7f}\n" for name, feeder, lon, lat in poles)
    (folder / "poles.csv").write_text("id,feeder,lon,lat\n" + rows)
    features = [
        {
            "type": "Feature",
            "properties": {"id": name, "feeder": feeder},
            "geometry": {"type": "Point", "coordinates": xy},
        }
        for name, feeder, *xy in poles
    ]
    (folder / "poles.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    marks = "".join(
        f"<Placemark><name>{name}</name><Point><coordinates>{lon},{lat}</coordinates></Point></Placemark>"
        for name, _, lon, lat in poles
    )
    (folder / "poles.kml").write_text(f"<kml><Document>{marks}</Document></kml>")
    # Only the spans name feeders here, so each pole has to be found on its span.
    names, feeders, lons, lats = map(list, zip(*poles, strict=True))
    spans = shapely.linestrings([[(lon, lat), (lon + 1 / 2500, lat)] for _, _, lon, lat in poles])
    for layer, columns, shapes in (
        ("poles", {"id": names}, shapely.points(lons, lats)),
        ("spans", {"feeder": feeders}, spans),
    ):
        table = pa.table(columns | {"geometry": shapely.to_wkb(shapes)})
        path, kind = folder / "poles_and_spans.gpkg", shapes[0].geom_type
        pyogrio.write_arrow(table, path, layer=layer, geometry_name="geometry", geometry_type=kind, crs="EPSG:4326")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 100_000)
        for path in sorted(Path(folder).iterdir()):
            start = time.process_time()
            network = read_network(str(path), NetworkSettings())
            print(f"{path.name:22}{network.poles.num_rows:>10,} poles{time.process_time() - start:7.1f} s", flush=True)


if __name__ == "__main__":
    main()
