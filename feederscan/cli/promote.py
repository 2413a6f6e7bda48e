"""`feederscan promote`."""

from typing import Annotated

import typer

from feederscan.text import printable

PREVIOUS = "previous"


def promote(
    folder: Annotated[
        str, typer.Argument(metavar="DIR", help="A model folder, `starter`, or `previous` to undo a promotion.")
    ],
    out: Annotated[str, typer.Argument(metavar="OUT", help="The reports whose scans and server are to switch.")],
    data: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATH", help="Held-out labels. Default: the last promotion's, or the `val` of DIR's data."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Switch even if they find fewer defects.")] = False,
) -> None:
    """Make new models the live ones, if they find no fewer defects."""
    from feederscan.jobs.promote import promote, roll_back

    def say(line: str) -> None:
        typer.echo(printable(line))

    if folder == PREVIOUS:
        roll_back(out, say)
    else:
        promote(folder, out, data or [], force, say)
