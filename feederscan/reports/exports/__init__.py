"""The report as files to take away: CSV, GeoJSON, KML and HTML."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from feederscan.errors import FeederscanError
from feederscan.reports.exports.earth import coverage_kml, defects_kml, defects_kmz, pack_kmz
from feederscan.reports.exports.ordering import by_urgency
from feederscan.reports.exports.pages import html_files
from feederscan.reports.exports.published import Published
from feederscan.reports.exports.tables import as_csv, as_geojson
from feederscan.storage import open_file, open_store

__all__ = ["FORMATS", "Published", "export"]

_FORMAT_OF_SUFFIX = {
    ".csv": "csv",
    ".geojson": "geojson",
    ".json": "geojson",
    ".kml": "kml",
    ".kmz": "kml",
    ".html": "html",
    ".htm": "html",
}
FORMATS = tuple(dict.fromkeys(_FORMAT_OF_SUFFIX.values()))


def export(published: Published, format: str, to: str) -> list[str]:
    """Writes the report and returns the locations, the one to open first.

    `to` is a local path or an `s3://` URI: a file if it ends as that format's files do, and otherwise a folder.
    """
    if format not in FORMATS:
        raise FeederscanError(f"There is no export format {format!r}; choose one of {', '.join(FORMATS)}.")
    implied = None if to.endswith("/") else _FORMAT_OF_SUFFIX.get(PurePosixPath(to).suffix.lower())
    if implied not in (None, format):
        raise FeederscanError(f"{to} is named like a {implied} file but the format is {format}; change one of them.")
    store, name = open_file(to) if implied else (open_store(to), None)
    written = []
    for key, data in html_files(published, name) if format == "html" else _pair(published, format, name):
        store.write(key, data)
        written.append(store.locate(key))
    # The main file is written last, so that it never stands without the ones that go with it.
    return written[-1:] + written[:-1]


def _pair(published: Published, format: str, name: str | None) -> Iterator[tuple[str, bytes]]:
    """Coverage always goes with the defects: a list of defects alone hides what was not seen."""
    defects = PurePosixPath(name or f"defects.{format}")
    coverage = f"{defects.stem}-coverage{defects.suffix}" if name else f"coverage.{format}"
    if defects.suffix.lower() == ".kmz":
        yield coverage, pack_kmz(coverage_kml(published), {})
        yield defects.name, defects_kmz(published)
    elif format == "kml":
        yield coverage, coverage_kml(published)
        yield defects.name, defects_kml(published)
    else:
        encode = as_csv if format == "csv" else as_geojson
        yield coverage, encode(published.coverage, published.note)
        yield defects.name, encode(by_urgency(published.defects), published.note)
