"""`feederscan explain`."""

from typing import Annotated

import typer


def explain(
    photo: Annotated[str, typer.Argument(help="A photo of a structure.")],
    models: Annotated[str, typer.Option(metavar="DIR", help="A model folder with a prototype model.")],
    to: Annotated[str, typer.Option(metavar="DIR", help="The folder to write the pictures to.")],
) -> None:
    """Draw why a prototype model gave its verdict on a photo."""
    from feederscan.jobs.explain import explain

    verdicts = explain(photo, models, to)
    for location, verdict in verdicts.items():
        typer.echo(f"{location}: {verdict}")
    if not verdicts:
        typer.echo(f"No insulator in {photo} could be judged.")
