"""`feederscan evaluate`."""

import json
from typing import Annotated

import typer


def evaluate(
    data: Annotated[list[str], typer.Argument(help="COCO files, or folders with a val.json.")],
    models: Annotated[str | None, typer.Option(metavar="DIR", help="Default: the starter models.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure models on labelled photos, as a scan would see them."""
    from feederscan.models.folder import load_models
    from feederscan.models.inspector import Inspector
    from feederscan.training import evaluation

    datasets, chain = evaluation.read_evaluation_data(data), load_models(models)
    figures = {"model_id": chain.id, **evaluation.evaluate(Inspector.open(chain), datasets)}
    typer.echo(json.dumps(figures, indent=None if as_json else 1))
