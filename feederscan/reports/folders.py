"""The feeder that a file's path names, for footage that the network cannot place."""

import re
import unicodedata

from feederscan.reports.settings import ReportSettings

_CAMERA = r"dcim|\d{3}(media|_?dji|gopro|msdcf|canon|_pana|ftask|autel)|dji_\d.*|(100|101)_\d{4}|panorama|hyperlapse"
_MONTH = (
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    r"|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)"
)
_YEAR, _TWELVE, _DAY, _GAP = r"(19|20)\d\d", r"(0?[1-9]|1[0-2])", r"(0?[1-9]|[12]\d|3[01])", r"[-_., ]+"
_CLOCK = r"([-_t ]?\d\d[-_.:h]?\d\d([-_.:]?\d\d)?z?)?"
_DATE = "|".join(
    [
        rf"{_YEAR}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01]){_CLOCK}",
        rf"{_YEAR}{_GAP}({_TWELVE}|{_MONTH})({_GAP}{_DAY}{_CLOCK})?",
        rf"{_DAY}{_GAP}{_DAY}{_GAP}{_YEAR}{_CLOCK}",
        r"\d\d[-_.]\d\d[-_.]\d\d",
        rf"({_DAY}[-_. ]*)?{_MONTH}[-_. ]*({_DAY}{_GAP})?{_YEAR}",
        r"(year|month|day|date|dt)=.*",
    ]
)


def folded(name: str) -> str:
    """The same for a folder's and a network's spelling of one feeder."""
    return unicodedata.normalize("NFC", name).strip().casefold()


def feeder_of(source: str, settings: ReportSettings) -> str | None:
    """The config's pattern, or else the first folder of `source` that is not a camera's or a date's."""
    if settings.feeder_pattern is not None:
        found = re.search(settings.feeder_pattern, source)
        return (found[1] or None) if found else None
    folders = [folder for folder in source.split("/")[:-1] if folder.strip()]
    parts_of_date: list[str] = []
    for folder in folders:
        name = folder.strip().lower()
        if parts_of_date and re.fullmatch(parts_of_date[0], name):
            del parts_of_date[0]
        elif re.fullmatch(r"20[1-3]\d", name):  # other numbers, such as 1204 or 2051, name feeders
            parts_of_date = [rf"({_TWELVE}|{_MONTH})({_GAP}{_DAY})?", _DAY]
        elif re.fullmatch(rf"{_YEAR}{_GAP}{_TWELVE}", name):
            parts_of_date = [_DAY]
        elif not re.fullmatch(f"{_CAMERA}|{_DATE}", name):
            return folder
    return None
