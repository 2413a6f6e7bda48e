"""`feederscan evaluate`."""

import json
from typing import Annotated

import typer


def evaluate(
    data: Annotated[list[str], typer.Argument(help="COCO files, COCO or YOLO exports, or folders of class folders.")],
    models: Annotated[str | None, typer.Option(metavar="DIR", help="Default: the starter models.")] = None,
    against: Annotated[
        str | None, typer.Option(metavar="DIR", help="A second model folder to compare with, or `starter`.")
    ] = None,
    mistakes: Annotated[
        str | None, typer.Option(metavar="FILE", help="Draw the worst mistakes into this .png or .jpg.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure models on labelled photos, as a scan would see them."""
    from feederscan.cli.figures import print_scorecard, with_progress
    from feederscan.models.folder import load_models
    from feederscan.storage import open_file
    from feederscan.training.evaluation import read_evaluation_data
    from feederscan.training.examining import examine, fitted, require_judge
    from feederscan.training.label_checks import check_photos
    from feederscan.training.mistakes import draw_sheet, sheet_format
    from feederscan.training.scorecard import comparison, scorecard

    picture_format = sheet_format(mistakes) if mistakes else ""
    datasets = read_evaluation_data(data)
    names = [models or "starter", *([against] if against else [])]
    chains = [load_models(None if name == "starter" else name) for name in names]
    datasets = fitted(datasets, chains)
    for name, chain in zip(names, chains, strict=True):
        require_judge(chain, "the starter models" if name == "starter" else name, datasets)
    photos = [photo for dataset in datasets for photo in check_photos(dataset)]

    results = [with_progress(examine(chain, photos), len(photos), chain.id) for chain in chains]
    card = scorecard(chains[0], datasets, results[0])
    if against:
        card |= {"against": scorecard(chains[1], datasets, results[1]), "comparison": comparison(*results)}
    if as_json:
        typer.echo(json.dumps(card))
    else:
        print_scorecard(card, names)
    if mistakes:
        store, key = open_file(mistakes)
        store.write(key, draw_sheet(results[0], card["synthetic"], picture_format))
        typer.echo(f"The worst mistakes are in {store.locate(key)}", err=as_json)
