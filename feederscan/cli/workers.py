"""The options with which a scan or a training run asks for its workers."""

from typing import Annotated

import typer

Gpus = Annotated[
    int | None,
    typer.Option(
        min=0, max=1000, metavar="N", help="Wait for N GPUs, and never run without. Default: those there are."
    ),
]
Wait = Annotated[
    float, typer.Option(min=0, max=1440, metavar="MINUTES", help="How long a cluster may take to provide the workers.")
]
