"""The templates, and the words in which reports for people say what the tables hold."""

import base64
import re
from datetime import datetime
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from feederscan.reports.exports.ordering import Row, is_open
from feederscan.reports.summaries import miss_rate_in_words

STATE_LABELS = {"defect": "Defect", "clear": "Clear", "stale": "Stale", "unusable": "Unusable", "not_seen": "Not seen"}
STATE_MEANINGS = {
    "defect": "Has an open finding.",
    "clear": "Every insulator found on the pole looked healthy on its latest flight.",
    "stale": "Was clear, but longer ago than the inspection interval.",
    "unusable": "Filmed, but the footage does not settle it. Fly these again.",
    "not_seen": "No footage could be tied to these poles. Their condition is unknown.",
}
_DEFECTS = {
    "broken": "broken insulator",
    "burned": "burned or corroded insulator",
    "missing_cap": "missing cap",
    "structure": "defective structure",
}
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def render(template: str, **values: Any) -> str:
    return _NOT_IN_XML.sub("\ufffd", _environment().get_template(template).render(values))


def asset(name: str) -> Markup:
    """A style sheet or script of ours, to go inside a page."""
    return Markup(render(name))


def data_uri(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(defect=_defect, place=_place, day=_day, clock=_clock, feeder=_feeder)
    environment.filters.update(count="{:,}".format, plural=_plural, by_day=_by_day, missed=miss_rate_in_words)
    environment.tests["open"] = is_open
    environment.globals.update(labels=STATE_LABELS, meanings=STATE_MEANINGS)
    return environment


def _defect(name: str) -> str:
    return _DEFECTS.get(name, name.replace("_", " "))


def _place(finding: Row) -> str:
    if finding["pole_id"] is not None:
        return f"Pole {finding['pole_id']}"
    return f"Pole uncertain: {' or '.join(finding['candidates'])}" if finding["candidates"] else "Pole not identified"


def _feeder(name: str | None) -> str:
    return "No known feeder" if name is None else name


def _day(time: datetime | None) -> str:
    return f"{time:%Y-%m-%d}" if time else "undated"


def _by_day(poles: list[Row]) -> list[tuple[str, list[Row]]]:
    """Poles by the day they were last seen, which is blank where unknown."""
    days: dict[str, list[Row]] = {}
    for pole in poles:
        days.setdefault(_day(pole["last_seen"]) if pole["last_seen"] else "", []).append(pole)
    return sorted(days.items())


def _clock(time_s: float) -> str:
    return f"{int(time_s // 60)}:{int(time_s % 60):02}"


def _plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
