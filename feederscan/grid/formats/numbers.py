"""Coordinates as people and spreadsheets write them."""

import re
from collections.abc import Iterable

_GROUPED = {
    ",": re.compile(r"[-+]?\d{1,3}(?:(?:,\d{3})+\.\d*|(?:,\d{3}){2,})"),
    ".": re.compile(r"[-+]?\d{1,3}(?:(?:\.\d{3})+,\d*|(?:\.\d{3}){2,})"),
}
_THOUSANDS = {mark: re.compile(rf"[-+]?\d{{1,3}}(?:\{mark}\d{{3}})+(?:[.,]\d*)?") for mark in ",."}
_SPACED = re.compile(r"[-+]?\d{1,3}(?:[\s'’]\d{3})+(?:[.,]\d*)?")
_DECIMAL = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?")
_PART = r"(\d+(?:\.\d+)?)"
_ANGLE = re.compile(
    rf"""([NSEWOL+-]?) ?{_PART} ?[°ºD:]?"""
    rf"""(?:(?<![\d.]) ?{_PART} ?['′’:]?(?:(?<![\d.]) ?{_PART} ?(?:["″”]|'')?)?)? ?([NSEWOL]?)"""
)


def thousands_mark(cells: Iterable[str]) -> str | None:
    """The mark that some cell proves to group thousands. `400.953` proves nothing; `6.892.814` does."""
    for cell in cells:
        if cell.count(",") + cell.count(".") > 1:
            for mark, pattern in _GROUPED.items():
                if pattern.fullmatch(cell):
                    return mark
    return None


def parse_coordinate(cell: str, thousands: str | None = None) -> float:
    """A decimal number, or degrees, minutes and seconds with a hemisphere. Raises ValueError for anything else."""
    text = cell.replace("−", "-").removeprefix("'")
    if thousands and _THOUSANDS[thousands].fullmatch(text):
        text = text.replace(thousands, "")
    if _DECIMAL.fullmatch(decimal := text.replace(",", ".")):
        return float(decimal)
    if _SPACED.fullmatch(text):
        return float(re.sub(r"[\s'’]", "", decimal))
    angle = _ANGLE.fullmatch(" ".join(decimal.upper().split())) if len(decimal) < 50 else None
    if angle is None:
        raise ValueError(cell)
    before, degrees, minutes, seconds, after = angle.groups("0")
    if float(minutes) >= 60 or float(seconds) > 60:
        raise ValueError(cell)
    # O is west (oeste, ouest) in three languages and east (Ost) in German. German poles all lie within 5° to 16° east,
    # and so do Portugal's and Galicia's to the west.
    if "O" in (before, after) and 5 <= float(degrees) < 16:
        raise ValueError(cell)
    sign = -1 if {before, after} & {"-", "S", "W", "O"} else 1
    return sign * (float(degrees) + float(minutes) / 60 + float(seconds) / 3600)
