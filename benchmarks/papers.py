"""Reproduces the comparisons of both papers: python -m benchmarks.papers OUT [--full] [--only NAME] [--segmenter DIR]

It reads the recipes in models/, and so the data that they name. Each row is saved in OUT as it ends, and a rerun
goes on from there. Without --full the models are shrunk to suit one core; docs/papers.md says how.
"""

from pathlib import Path
from typing import Annotated, Literal

import cv2
import typer

from benchmarks import papers_prototypes, papers_two_stage
from benchmarks.papers_rows import Bench


def main(
    out: Path,
    full: Annotated[bool, typer.Option(help="The recipes as they are, which needs a GPU.")] = False,
    only: Literal["unet", "regimes", "prototypes"] | None = None,
    segmenter: Annotated[str | None, typer.Option(help="A model folder to run the shrunk regimes behind.")] = None,
) -> None:
    cv2.setNumThreads(1)
    bench = Bench(out / ("full" if full else "shrunk"), full)
    if only in (None, "prototypes"):
        papers_prototypes.compare(bench)
    if only in (None, "unet"):
        papers_two_stage.compare_unets(bench)
    if only in (None, "regimes"):
        papers_two_stage.compare_regimes(bench, segmenter)


if __name__ == "__main__":
    typer.run(main)
