"""`feederscan submit`."""

import logging
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Any

import typer

from feederscan.cli.promote import promote
from feederscan.cli.scan import scan
from feederscan.cli.train import train
from feederscan.errors import BadFileError

if TYPE_CHECKING:
    from feederscan.jobs.jobfile import Job, Parameter


def submit(
    job_file: Annotated[str, typer.Argument(help="Such as jobs/nightly-scan.yaml.")],
    address: Annotated[
        str | None, typer.Option(metavar="URL", help="Ray's dashboard. Default: RAY_ADDRESS, or http://127.0.0.1:8265.")
    ] = None,
    night: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="DATE", help="Default: the date of the last noon.")
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Run a job that has already run this night.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check the file, and print its command.")] = False,
) -> None:
    """Run a job file on a Ray cluster, follow its log, and exit with its status."""
    day = night.date() if night else night_of(datetime.now())
    job = checked_job(job_file, day)
    if dry_run:
        typer.echo(job.entrypoint)
        return
    from feederscan.jobs.submit import submit

    logging.disable(logging.INFO)  # Ray's client tells of each upload.
    raise typer.Exit(submit(job, day, again, address, lambda text: typer.echo(text, nl=False)))


def night_of(now: datetime) -> date:
    """A night runs from noon to noon, so that midnight does not make two of it."""
    return (now - timedelta(hours=12)).date()


def checked_job(location: str, night: date) -> "Job":
    """The commands' own parsers say what a job file may hold, so a slip shows here and not on the cluster."""
    from feederscan.jobs.jobfile import read_job

    commands = {function.__name__: _parser(function) for function in (scan, train, promote)}
    job = read_job(location, night, {name: _parameters(command) for name, command in commands.items()})
    name, *arguments = job.words
    try:
        commands[name].make_context(name, arguments)
    except typer.BadParameter as error:
        raise BadFileError(f"{location}: {error.format_message().rstrip('.')}.") from error
    return job


def _parser(function: Any) -> Any:
    app = typer.Typer(add_completion=False)
    app.command()(function)
    return typer.main.get_command(app)


def _parameters(command: Any) -> dict[str, "Parameter"]:
    from feederscan.jobs.jobfile import Parameter

    return {
        one.opts[0].removeprefix("--"): Parameter(one.opts[0], one.is_flag, one.multiple)
        if one.param_type_name == "option"
        else Parameter(None)
        for one in command.params
    }
