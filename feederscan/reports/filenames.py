"""A file name for each feeder that is safe on any disk and in S3, and that no other feeder has."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

UNASSIGNED = "unassigned"
MAX_READABLE = 80
_ORDINARY = re.compile(r"[A-Za-z0-9](?:[A-Za-z0-9 _-]*[A-Za-z0-9_-])?")
# `index` is the front page of the HTML reports; the others are devices on Windows.
_RESERVED = re.compile(rf"{UNASSIGNED}|index|con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def feeder_stems(feeders: Iterable[str | None]) -> dict[str | None, str]:
    """Each feeder's file name without its extension. Pass all the feeders: two may differ only in case.

    An ordinary name is its own stem. Any other is spelled in ASCII and followed by `~` and a hash of the name;
    no ordinary name has a `~`. None, for what is on no feeder, is `unassigned`.
    """
    names = dict.fromkeys(feeders)
    spellings = Counter(name.lower() for name in names if name and _is_ordinary(name))

    def stem(name: str | None) -> str:
        if name is None:
            return UNASSIGNED
        return name if _is_ordinary(name) and spellings[name.lower()] == 1 else _escaped(name)

    return {name: stem(name) for name in names}


def _is_ordinary(name: str) -> bool:
    return len(name) <= MAX_READABLE and bool(_ORDINARY.fullmatch(name)) and not _RESERVED.fullmatch(name)


def _escaped(name: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    readable = re.sub(r"[^A-Za-z0-9_-]+", "-", letters)[:MAX_READABLE].strip("_-") or "feeder"
    return f"{readable}~{hashlib.sha256(name.encode(errors='surrogatepass')).hexdigest()[:12]}"
