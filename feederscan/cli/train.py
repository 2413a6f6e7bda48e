"""`feederscan train`."""

from typing import Annotated

import typer

from feederscan.cli.workers import Gpus, Wait
from feederscan.jobs.capacity import WAIT_MINUTES, Need


def train(
    recipe: Annotated[str, typer.Argument(help="A YAML recipe, such as models/all.yaml.")],
    out: Annotated[str, typer.Option(metavar="DIR", help="The model folder to write. No model in it is replaced.")],
    data: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="Labelled data, instead of the recipe's.")
    ] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Default: one per GPU, or one.")] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="Instead of the recipe's.")] = None,
    gpus: Gpus = None,
    wait: Wait = WAIT_MINUTES,
) -> None:
    """Train models on Ray Train."""
    from feederscan.jobs.cluster import configure_ray
    from feederscan.training.recipe import read_recipes

    recipes = read_recipes(recipe, data, steps)
    configure_ray()
    from feederscan.jobs.train import train

    train(recipes, out, Need(workers, gpus, wait), typer.echo)
