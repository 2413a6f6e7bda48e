"""`feederscan scan`, and the demo, which is one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from feederscan.cli.workers import Gpus, Wait
from feederscan.errors import FeederscanError
from feederscan.jobs.capacity import WAIT_MINUTES, Need

if TYPE_CHECKING:
    from feederscan.jobs.scan import Request, Summary


def scan(
    archive: Annotated[str, typer.Argument(help="A folder or s3:// prefix of footage.")],
    out: Annotated[str, typer.Option("--out", metavar="OUT", help="Where the reports go. It remembers the options.")],
    network: Annotated[str | None, typer.Option(metavar="FILE", help="Poles and spans, from a GIS.")] = None,
    models: Annotated[str | None, typer.Option(metavar="DIR", help="A model folder, or `starter`.")] = None,
    every: Annotated[float | None, typer.Option(metavar="SECONDS", min=0.01, max=3600, help="Default: 1.")] = None,
    config: Annotated[str | None, typer.Option(metavar="FILE", help="Settings, as YAML.")] = None,
    rescan: Annotated[
        str | None, typer.Option(metavar="GLOB", help="Scan these files again, if the models or --every changed.")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Accept a moved archive, or a network that lost poles.")
    ] = False,
    chain: Annotated[
        str | None, typer.Option(metavar="NAME", help="Run the models in this Serve application, at RAY_ADDRESS.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=10_000, metavar="N", help="A processor each. Default: what Ray has.")
    ] = None,
    gpus: Gpus = None,
    wait: Wait = WAIT_MINUTES,
) -> None:
    """Scan what is new in an archive, and write each feeder's reports."""
    from feederscan.jobs.scan import Request

    if chain and gpus:
        raise FeederscanError("With --chain the models run on the chain's GPUs; leave out --gpus.")
    need = Need(workers, gpus, wait)
    summary = _run(Request(archive, out, network, models, every, config, rescan, force, chain=chain, need=need))
    raise typer.Exit(3 if summary.failed else 0)


def demo(out: Annotated[Path, typer.Option(metavar="DIR", help="A local folder.")] = Path("feederscan-demo")) -> None:
    """Render a short synthetic flight, and scan it."""
    from feederscan.demo.flight import write_demo
    from feederscan.demo.truth import NOTICE
    from feederscan.jobs.scan import Request
    from feederscan.reports.exports import export
    from feederscan.reports.publish import open_published

    note = f"This footage is synthetic. {NOTICE}"
    typer.echo(f"Rendering two flights into {out}.\n{note}")
    made = write_demo(out)
    config = out / "config.yaml"
    config.write_text("report:\n  inspection_interval_days: 36500  # the flights' date is fixed, and would go stale\n")
    summary = _run(Request(str(made.archive), str(out / "out"), str(made.network), config=str(config), note=note))
    published = open_published(summary.out)
    for row in sorted(published.defects.to_pylist(), key=lambda row: row["pole_id"] or ""):
        typer.echo(f"  {row['pole_id'] or 'no pole'}: {row['defect']} ({row['confidence']:.0%}), {row['crop']}")
    typer.echo("\n  ".join(["Open in a browser:", *export(published, "html", str(out / "html"))]))
    typer.echo(f"What was really rendered is in {made.truth}.")


def _run(request: "Request") -> "Summary":
    from feederscan.cli.progress import Display, print_summary
    from feederscan.jobs.scan import run_scan

    with Display() as display:
        summary = run_scan(request, display)
    print_summary(summary)
    return summary
