"""What a scan prints: a bar on a terminal, plain lines in a log, and a table at the end."""

import time

from rich import box
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from feederscan.cli.terminal import plain_console
from feederscan.jobs.scan import Summary
from feederscan.reports.filenames import feeder_stems
from feederscan.reports.schemas import STATES
from feederscan.reports.summaries import miss_rate_in_words
from feederscan.text import printable

LOG_EVERY_S = 15
MOST_FAILURES_SHOWN = 20


class Display:
    def __init__(self) -> None:
        self._console = plain_console()
        columns = (BarColumn(), TaskProgressColumn(), TextColumn("{task.description}"), TimeRemainingColumn())
        self._bar = Progress(*columns, console=self._console, transient=True)
        self._task = self._bar.add_task("", visible=False)
        self._logged_at = time.monotonic()

    def __enter__(self) -> "Display":
        if self._console.is_terminal:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._console.is_terminal:
            self._bar.stop()

    def say(self, line: str) -> None:
        self._console.print(printable(line))

    def progress(self, done: int, total: int, frames: int) -> None:
        if self._console.is_terminal:
            self._bar.update(self._task, completed=done, total=total, description=f"{frames:,} frames", visible=True)
        elif done and (done == total or time.monotonic() - self._logged_at > LOG_EVERY_S):
            self._logged_at = time.monotonic()
            self.say(f"{done} of {total} chunks done, {frames:,} frames.")


def print_summary(summary: Summary) -> None:
    console = plain_console()
    console.print(_feeders_table(summary), soft_wrap=False)
    for file in summary.failed[:MOST_FAILURES_SHOWN]:
        console.print(printable(f"Failed: {file.source}: {file.reason}"), style="red")
    counts = ", ".join(f"{summary.files[status]} {status}" for status in ("scanned", "skipped", "failed"))
    earlier = (
        f" {summary.failed_before} failed earlier, and are still listed in files/." if summary.failed_before else ""
    )
    console.print(f"Files: {counts}; {summary.frames:,} frames in {summary.seconds:.0f} s.{earlier}")
    if summary.record.out_of_time and (left := summary.record.backlog):
        console.print(f"The time budget ran out; the next run goes on with {left['files']:,} files.", style="yellow")
    console.print(
        f"Looked for: {', '.join(summary.checked_for)}. Healthy insulators do not mean a sound pole or crossarm."
    )
    console.print(miss_rate_in_words(summary.miss_rate))
    console.print(printable(f"Reports are in {summary.out}"))
    console.print(printable(f"This run's summary is {summary.record_location}"))


def _feeders_table(summary: Summary) -> Table:
    states = [state for state in STATES if any(feeder.poles[state] for feeder in summary.feeders)]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for name in ("Feeder", "Result"):
        table.add_column(name, overflow="fold")
    for name in ("Frames", "Insulators\nassessed", *(f"Poles\n{state.replace('_', ' ')}" for state in states)):
        table.add_column(name, justify="right")
    table.add_column("Report", overflow="fold")
    stems = feeder_stems(feeder.feeder for feeder in summary.feeders)
    for feeder in summary.feeders:
        colour = "red" if feeder.open_findings else "green" if feeder.verdict == "no defects found" else "yellow"
        table.add_row(
            Text(printable(feeder.feeder or "(no feeder)")),
            Text(feeder.verdict, colour),
            f"{feeder.frames:,}",
            f"{feeder.insulators_assessed:,} of {feeder.insulators_found:,}",
            *(f"{feeder.poles[state]:,}" for state in states),
            Text(f"defects/{stems[feeder.feeder]}.parquet"),
        )
    return table
