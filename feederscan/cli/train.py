"""`feederscan train`."""

from typing import Annotated

import typer


def train(
    recipe: Annotated[str, typer.Argument(help="A YAML recipe, such as models/all.yaml.")],
    out: Annotated[str, typer.Option(metavar="DIR", help="The model folder to write.")],
    data: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="Labelled data, instead of the recipe's.")
    ] = None,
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
