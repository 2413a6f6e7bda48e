"""KML and KMZ for Google Earth: a folder per feeder, and each finding's crop in its balloon."""

import io
import zipfile
from collections.abc import Callable, Mapping

import pyarrow.compute as pc

from feederscan.reports.exports.ordering import by_feeder, by_urgency
from feederscan.reports.exports.published import Published
from feederscan.reports.exports.rendering import data_uri, render

MOST_PICTURES = 2000
"""One file holds every feeder, and a picture for each of 100,000 findings would make it gigabytes."""


def defects_kml(published: Published) -> bytes:
    return _defects(published, data_uri)


def defects_kmz(published: Published) -> bytes:
    names: dict[bytes, str] = {}
    kml = _defects(published, lambda jpeg: names.setdefault(jpeg, f"crops/{len(names) + 1}.jpg"))
    return pack_kmz(kml, {name: jpeg for jpeg, name in names.items()})


def coverage_kml(published: Published) -> bytes:
    return render("coverage.kml", report=published, feeders=by_feeder(published.coverage)).encode()


def pack_kmz(kml: bytes, pictures: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("doc.kml", kml, zipfile.ZIP_DEFLATED)
        for name, jpeg in pictures.items():
            archive.writestr(name, jpeg)
    return packed.getvalue()


def _defects(published: Published, link: Callable[[bytes], str]) -> bytes:
    defects = by_urgency(published.defects)
    crops = published.crops(pc.unique(defects["crop"])[:MOST_PICTURES].to_pylist())
    pictures = {path: jpeg and link(jpeg) for path, jpeg in crops.items()}
    return render("defects.kml", report=published, feeders=by_feeder(defects), pictures=pictures).encode()
