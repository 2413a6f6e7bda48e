"""`feederscan check`."""

import json
from typing import Annotated

import typer


def check(
    path: Annotated[str, typer.Argument(help="A file or an archive, local or s3://.")],
    network: Annotated[
        str | None, typer.Option(metavar="FILE", help="Name the feeders that each file flew near.")
    ] = None,
    config: Annotated[str | None, typer.Option(metavar="FILE", help="Settings, as YAML.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Show what feederscan understands of a file or an archive. Runs no model."""
    from feederscan.grid.reading import read_network
    from feederscan.jobs import check as checking
    from feederscan.jobs.config import Config, read_config

    settings = (read_config(config) if config else Config()).network
    failed = False
    for row in checking.check(path, read_network(network, settings) if network else None, settings):
        typer.echo(json.dumps(row) if as_json else checking.describe(row))
        failed |= "error" in row
    raise typer.Exit(3 if failed else 0)
