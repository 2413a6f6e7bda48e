"""`feederscan scan`, and the demo, which is one."""

import signal
import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from feederscan.cli.workers import Gpus, Wait
from feederscan.errors import FeederscanError
from feederscan.jobs.budget import seconds_of
from feederscan.jobs.capacity import WAIT_MINUTES, Need

if TYPE_CHECKING:
    from feederscan.jobs.scan import Request, Summary


def _day(what: str) -> typer.models.OptionInfo:
    spellings = ["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d.%m.%Y"]
    return typer.Option(formats=spellings, metavar="YYYY-MM-DD", help=f"Rescan footage filmed on or {what} this day.")


def _duration(text: str) -> float:
    try:
        return seconds_of(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error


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
    rescan_from: Annotated[datetime | None, _day("after")] = None,
    rescan_to: Annotated[datetime | None, _day("before")] = None,
    rescan_feeder: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Rescan this feeder's footage. May be repeated.")
    ] = None,
    budget: Annotated[
        float | None,
        typer.Option(metavar="TIME", parser=_duration, help="Stop scanning after, say, 6h; the next run goes on."),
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
    request = Request(
        *(archive, out, network, models, every, config, rescan, force),
        chain=chain,
        need=need,
        budget_s=budget,
        rescan_from=rescan_from.date() if rescan_from else None,
        rescan_to=rescan_to.date() if rescan_to else None,
        rescan_feeders=tuple(rescan_feeder or ()),
    )
    summary = _run(request)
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

    # Job managers stop a run this way. As an exception, it lets the run store its summary and give up its lease.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with Display() as display:
        summary = run_scan(request, display)
    print_summary(summary)
    return summary
