"""`feederscan export`."""

from enum import StrEnum
from typing import Annotated

import typer


class Format(StrEnum):
    csv = "csv"
    geojson = "geojson"
    kml = "kml"
    html = "html"
    coco = "coco"
    frames = "frames"


def export(
    out: Annotated[str, typer.Argument(help="The --out of a scan.")],
    format: Annotated[Format, typer.Option(case_sensitive=False)],
    to: Annotated[str, typer.Option(metavar="PATH", help="A file or a folder, local or s3://.")],
    count: Annotated[int, typer.Option(min=1, max=10_000, help="For `frames`: how many to pick, at most.")] = 200,
) -> None:
    """Write the last scan's reports for a spreadsheet, a GIS, Google Earth or a browser; reviews as labels (coco);
    or frames to label."""
    if format is Format.frames:
        _export_frames(out, to, count)
        return
    if format is Format.coco:
        _export_reviews(out, to)
        return

    from feederscan.reports import exports
    from feederscan.reports.publish import open_published

    for location in exports.export(open_published(out), format.value, to):
        typer.echo(location)


def _export_reviews(out: str, to: str) -> None:
    from feederscan.reports.exports.coco import export_reviews

    made = export_reviews(out, to)
    typer.echo(made.location)
    typer.echo(
        f"Frames: {made.frames}. Reviewed insulators: {made.defective} defective, {made.healthy} healthy.", err=True
    )
    if made.rebuilt:
        typer.echo(f"{made.rebuilt} of the frames were rebuilt from stored pictures: their footage is gone.", err=True)


def _export_frames(out: str, to: str, count: int) -> None:
    from feederscan.reports.exports.frames import export_frames

    made = export_frames(out, to, count)
    typer.echo(made.location)
    typer.echo(
        f"Frames: {made.frames}, from {made.groups} poles or places. Correct their labels before training.", err=True
    )
    if made.reduced:
        typer.echo(f"{made.reduced} of them are reduced, since their footage can no longer be read.", err=True)
