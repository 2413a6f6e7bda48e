"""KML placemarks. A folder names the feeder, unless its name is only a kind, such as `Poles` or `Transformers`."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

import shapely
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from feederscan.errors import BadFileError
from feederscan.grid.formats import names
from feederscan.grid.formats.layer import Layer, layer_of, rows_of_records, shape_array

MAX_DEPTH = 64
_NETWORK_LAYER = "poles and spans"
_TABLE_ROW = re.compile(r"<t[dh][^<>]*>([^<]*)</t[dh]>\s*<td[^<>]*>([^<]*)</td>\s*</tr>", re.IGNORECASE)


def kml_layers(data: bytes, source: str) -> list[Layer]:
    root = _parse(data, source)
    found: dict[str, list[tuple[shapely.Geometry | None, dict[str, str | None]]]] = defaultdict(list)
    for placemark, layer, feeder in _placemarks(root, _NETWORK_LAYER, None, 0, source):
        record = _attributes(placemark) | {names.KML_FOLDER: feeder}
        try:
            found[layer].extend((shape, record) for shape in _shapes(placemark))
        except ValueError:
            raise BadFileError(f"{source} has unreadable coordinates in the placemark {record['name']!r}.") from None
    if not found and root.find(".//NetworkLink") is not None:
        raise BadFileError(f"{source} only links to other files, which are never fetched; save the places themselves.")
    return [
        layer_of(name, rows_of_records(shape_array(shape for shape, _ in rows), [record for _, record in rows]))
        for name, rows in found.items()
    ]


def _parse(data: bytes, source: str) -> Element:
    try:
        root = fromstring(data.lstrip(), forbid_dtd=True)
    except DefusedXmlException:
        raise BadFileError(f"{source} has a DTD, which KML never needs and which could read other files.") from None
    except (ParseError, LookupError, ValueError) as error:
        raise BadFileError(f"{source} is not well-formed KML ({error}).") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _placemarks(
    parent: Element, layer: str, feeder: str | None, depth: int, source: str
) -> Iterator[tuple[Element, str, str | None]]:
    if depth > MAX_DEPTH:
        raise BadFileError(f"{source} has folders nested more than {MAX_DEPTH} deep.")
    # The outermost Document is named after the file. One inside it is a file that was dragged into a folder.
    if parent.tag == "Folder" or depth > 1:
        name = re.sub(r"(?i)\.(km[lz]|shp)$", "", (parent.findtext("name") or "").strip())
        if not _names_a_kind(name):
            # `Feeder 7` outranks its own `Section 2`; otherwise the innermost name is the feeder.
            if names.mentions(name, names.FEEDER) or not names.mentions(feeder or "", names.FEEDER):
                feeder = name
        elif names.mentions(name, f"{names.POLE}|{names.SPAN}"):
            layer = _NETWORK_LAYER
        elif names.mentions(name, names.EQUIPMENT):
            layer = name
    for child in parent:
        if child.tag == "Placemark":
            yield child, layer, feeder
        elif child.tag in ("Folder", "Document"):
            yield from _placemarks(child, layer, feeder, depth + 1, source)


def _names_a_kind(folder: str) -> bool:
    kinds = f"{names.POLE}|{names.SPAN}|{names.EQUIPMENT}|{names.CONTAINER}"
    return all(word.isalpha() and names.mentions(word, kinds) for word in names.words(folder))


def _attributes(placemark: Element) -> dict[str, str | None]:
    """ArcGIS writes the attributes as an HTML table in the description; other programs use ExtendedData."""
    table = _TABLE_ROW.findall(placemark.findtext("description") or "")
    record: dict[str, str | None] = {"name": placemark.findtext("name")}
    record.update((html.unescape(key).strip(), html.unescape(value)) for key, value in table)
    record.update((data.get("name", ""), data.findtext("value")) for data in placemark.iter("Data"))
    record.update((data.get("name", ""), data.text) for data in placemark.iter("SimpleData"))
    return record


def _shapes(placemark: Element) -> list[shapely.Geometry | None]:
    """A point beside a line or an area only anchors its label."""
    lines = [_positions(line) for line in placemark.iter("LineString")]
    if lines or next(placemark.iter("Polygon"), None) is not None:
        return [shapely.linestrings(line) if len(line) > 1 else None for line in lines]
    points = [_positions(point) for point in placemark.iter("Point")]
    return [shapely.points(point[0]) if point else None for point in points]


def _positions(geometry: Element) -> list[tuple[float, float]]:
    text = " ".join((geometry.findtext("coordinates") or "").split()).replace(", ", ",").replace(" ,", ",")
    return [(float(x), float(y)) for x, y, *_ in (position.split(",") for position in text.split())]
