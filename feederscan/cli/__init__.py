"""Parses the command line and prints. Each command imports the heavy libraries that it needs, when it runs."""

import sys

import typer

from feederscan.cli.check import check
from feederscan.cli.evaluate import evaluate
from feederscan.cli.explain import explain
from feederscan.cli.export import export
from feederscan.cli.promote import promote
from feederscan.cli.scan import demo, scan
from feederscan.cli.serve import serve
from feederscan.cli.submit import submit
from feederscan.cli.train import train
from feederscan.errors import FeederscanError

COMMANDS = (demo, check, scan, serve, export, train, evaluate, explain, promote, submit)


def main() -> None:
    app = typer.Typer(
        help="Defect and coverage reports per feeder, from drone footage of power lines.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for command in COMMANDS:
        app.command()(command)
    try:
        app(prog_name="feederscan")
    except FeederscanError as error:
        print(f"feederscan: {error}", file=sys.stderr)
        sys.exit(1)
