"""A run's time budget, and the order in which it spends it: the newest footage first, with a share for the oldest."""

import math
import re
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

OLDEST_SHARE = 0.2
SURVEY_SHARE = 0.1
"""Of the budget, the most that goes into reading headers before something is scanned."""
LONGEST_S = 30 * 86_400

Item = TypeVar("Item")

_PART = r"(\d+(?:[.,]\d+)?)\s*(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)\s*"
_UNIT_S = {"d": 86_400, "h": 3600, "m": 60, "s": 1}


@dataclass(frozen=True)
class Budget:
    seconds: float = math.inf
    started: float = field(default_factory=time.monotonic)

    @property
    def limited(self) -> bool:
        return self.seconds < math.inf

    @property
    def spent(self) -> bool:
        return time.monotonic() - self.started >= self.seconds


def seconds_of(text: str) -> float:
    """Of a duration such as `6h`, `90 min` or `1h30m`. A bare number could mean any of them, and is refused."""
    text = text.strip().lower()
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise ValueError("give a time with its unit, as in 6h, 90m or 1h30m")
    seconds = sum(float(number.replace(",", ".")) * _UNIT_S[unit[0]] for number, unit in re.findall(_PART, text))
    if not 0 < seconds <= LONGEST_S:
        raise ValueError(f"give a time above zero, and up to {LONGEST_S // 86_400} days")
    return seconds


def newest_first(times_s: Mapping[str, float], gap_s: float) -> list[str]:
    """Sources by flight, the flight that ended last first, so that few flights are left half done."""
    flights: list[list[str]] = []
    for source in sorted(times_s, key=lambda source: (_folder(source), -times_s[source], source)):
        later = flights[-1][-1] if flights else None
        if later is None or _folder(later) != _folder(source) or times_s[later] - times_s[source] >= gap_s:
            flights.append([])
        flights[-1].append(source)
    return [source for flight in sorted(flights, key=lambda flight: -times_s[flight[0]]) for source in flight]


def from_both_ends(items: Sequence[Item], work: Callable[[Item], float]) -> Iterator[Item]:
    """From the front, but OLDEST_SHARE of the work from the back, which new footage would otherwise starve."""
    left, total, from_back = deque(items), 0.0, 0.0
    while left:
        behind = from_back < OLDEST_SHARE * total
        item = left.pop() if behind else left.popleft()
        total, from_back = total + work(item), from_back + behind * work(item)
        yield item


def _folder(source: str) -> str:
    return source.rpartition("/")[0]
