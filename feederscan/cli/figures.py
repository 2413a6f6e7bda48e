"""What an evaluation prints: a bar on a terminal, and then its tables."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from feederscan.cli.terminal import plain_console
from feederscan.text import printable
from feederscan.training.scorecard import CLASS_FIGURES
from feederscan.training.significance import ALPHA

Item = TypeVar("Item")

_TITLES = {
    "accuracy": "Accuracy",
    "balanced_accuracy": "Balanced accuracy",
    "iou": "Mask IoU",
    "found_recall": "Labelled insulators found",
    "found_precision": "Finds that are labelled",
    "defective_flagged": "Defective flagged",
    "healthy_flagged": "Sound but flagged",
    "empty_photos_flagged": "Empty photos flagged",
    "point_on_defect": "Points on their defect",
    "calibration_error": "Calibration error",
}
_BY_SOURCE = ("accuracy", "balanced_accuracy", "iou")
_COUNTS = {
    "declined": "Pictures declined as unlike the training data, each a miss",
    "unreviewed": "Unreviewed places, counted neither way",
    "stray_flags": "Flags where nothing is labelled, not counted in precision",
}


def with_progress(items: Iterable[Item], total: int, title: str) -> list[Item]:
    return list(
        track(items, title, total, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    )


def print_scorecard(card: dict[str, Any], names: Sequence[str]) -> None:
    """`names` are those of the model folders."""
    console = plain_console()
    cards = [card, card["against"]] if "against" in card else [card]
    sizes = ", ".join(
        f"{name}: {card[name]:,}" for name in ("photos", "groups", "insulators", "structures") if card[name]
    )
    console.print(f"{'Includes synthetic data. ' if card['synthetic'] else ''}{sizes.capitalize()}.")
    console.print("In brackets: 95% intervals, by group.")
    rows = [[title, *(_figure(one, key) for one in cards)] for key, title in _TITLES.items() if card[key] is not None]
    tables = [_table(["", *(f"{name} ({one['model_id']})" for name, one in zip(names, cards, strict=True))], rows)]
    if card["classes"]:
        tables += [_classes(card), _confusion(card)]
    if len(card["sources"]) > 1:
        tables.append(_sources(card["sources"]))
    for table in tables:
        console.print(table, soft_wrap=False)
    for line in (*(f"{title}: {card[key]:,}." for key, title in _COUNTS.items() if card[key]), *card["notes"]):
        console.print(printable(line))
    if "comparison" in card:
        console.print(*map(printable, _verdict(card["comparison"], *names)), sep="\n")


def _figure(figures: dict[str, Any], key: str) -> str:
    value, interval = figures[key], figures["intervals"][key]
    return "-" if value is None else f"{value:.3f}" + (f" ({interval[0]:.2f}-{interval[1]:.2f})" if interval else "")


def _classes(card: dict[str, Any]) -> Table:
    """Each class overall and, since a source often gives away the class, in each of several sources."""
    rows = []
    for name, overall in card["classes"].items():
        parts = [
            (f"  {source}", one["classes"][name]) for source, one in card["sources"].items() if name in one["classes"]
        ]
        for title, figures in [(name, overall), *(parts if len(card["sources"]) > 1 else [])]:
            rows.append([title, f"{figures['support']:,}", *(_figure(figures, key) for key in CLASS_FIGURES)])
    return _table(["Class", "Labelled", "Precision", "Recall", "F1"], rows)


def _confusion(card: dict[str, Any]) -> Table:
    confusion = card["confusion"]
    answers = [*card["classes"], *sorted({name for row in confusion.values() for name in row} - set(card["classes"]))]
    rows = [[truth, *(f"{confusion[truth].get(answer, 0):,}" for answer in answers)] for truth in sorted(confusion)]
    return _table(["Label \\ answer", *answers], rows)


def _sources(sources: dict[str, Any]) -> Table:
    rows = [
        [
            name + (" (synthetic)" if one["synthetic"] else ""),
            f"{one['photos']:,}",
            *(_figure(one, k) for k in _BY_SOURCE),
        ]
        for name, one in sources.items()
    ]
    return _table(["Source", "Photos", *(_TITLES[key] for key in _BY_SOURCE)], rows)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for index, title in enumerate(header):
        table.add_column(printable(title), justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    return table


def _verdict(tests: dict[str, Any], first: str, second: str) -> list[str]:
    better = first if tests["z"] > 0 else second
    return [
        f"Of {tests['items']:,}, {tests['only_first_right']:,} are right only with {first}, "
        f"and {tests['only_second_right']:,} only with {second}.",
        f"Z test: Z = {tests['z']:.2f}, p = {tests['z_p']:.2g}. Paired test by group: p = {tests['paired_p']:.2g}.",
        f"{better} is right more often (paired p < {ALPHA})."
        if tests["differ"]
        else "These data cannot tell the two apart.",
    ]
