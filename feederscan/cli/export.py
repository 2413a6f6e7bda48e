"""`feederscan export`."""

from enum import StrEnum
from typing import Annotated

import typer


class Format(StrEnum):
    csv = "csv"
    geojson = "geojson"
    kml = "kml"
    html = "html"


def export(
    out: Annotated[str, typer.Argument(help="The --out of a scan.")],
    format: Annotated[Format, typer.Option(case_sensitive=False)],
    to: Annotated[str, typer.Option(metavar="PATH", help="A file or a folder, local or s3://.")],
) -> None:
    """Write the last scan's reports for a spreadsheet, a GIS, Google Earth or a browser."""
    from feederscan.reports import exports
    from feederscan.reports.publish import open_published

    for location in exports.export(open_published(out), format.value, to):
        typer.echo(location)
