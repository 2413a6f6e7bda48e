"""Parses the command line and prints. Heavy libraries are imported by the command that needs them."""

import sys
from typing import Annotated

import typer

from feederscan.errors import FeederscanError

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback()
def _main() -> None:
    """Defect and coverage reports per feeder, from drone footage of power lines."""


@app.command()
def train(
    recipe: Annotated[str, typer.Argument(help="A YAML recipe, such as models/all.yaml.")],
    out: Annotated[str, typer.Option(metavar="DIR", help="The model folder to write.")],
    data: Annotated[list[str] | None, typer.Option(metavar="PATH", help="COCO data, instead of the recipe's.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Default: one per GPU, or one.")] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="Instead of the recipe's.")] = None,
) -> None:
    """Train models on Ray Train."""
    from feederscan.jobs.cluster import configure_ray
    from feederscan.training.recipe import read_recipes

    recipes = read_recipes(recipe, data, steps)
    configure_ray()
    from feederscan.jobs.train import train

    train(recipes, out, workers, typer.echo)


def main() -> None:
    try:
        app(prog_name="feederscan")
    except FeederscanError as error:
        print(f"feederscan: {error}", file=sys.stderr)
        sys.exit(1)
