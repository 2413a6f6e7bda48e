"""Many byte ranges of one object, in few requests, fetched ahead of their use."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

from feederscan.storage import Entry, Store

Range = tuple[int, int]
Item = TypeVar("Item")
Result = TypeVar("Result")

_REQUEST_BYTES = 4 * 2**20
_REQUESTS_AHEAD = 6
_SMALL_GAP_BYTES = 2**14


def work_ahead(work: Callable[[Item], Result], items: Iterable[Item], ahead: int) -> Iterator[Future[Result]]:
    """Each item's work in turn, while threads go on to that of the next `ahead`. They start before this returns."""
    pool = ThreadPoolExecutor(ahead)
    futures = (pool.submit(work, item) for item in items)
    pending = deque(islice(futures, ahead))

    def in_turn() -> Iterator[Future[Result]]:
        with pool:
            while pending:
                pending.extend(islice(futures, 1))
                yield pending.popleft()

    return in_turn()


def read_ranges(store: Store, entry: Entry, ranges: Sequence[Range]) -> Iterator[bytes]:
    """The bytes of each range in turn; fewer where the object ends. Starts at once, and holds about 30 MB at most."""

    def fetch(group: list[Range]) -> list[bytes]:
        first, last = group[0][0], min(group[-1][1], entry.size)
        data = store.read(entry.key, first, last, entry.version) if 0 <= first < last else b""
        return [data[start - first : end - first] for start, end in group]

    return (part for parts in work_ahead(fetch, _groups(ranges), _REQUESTS_AHEAD) for part in parts.result())


def _groups(ranges: Sequence[Range]) -> Iterator[list[Range]]:
    """Neighbours share a request when what lies between them (sound, telemetry) is small."""
    group: list[Range] = []
    for start, end in ranges:
        if group:
            near = 0 <= start - group[-1][1] <= max(_SMALL_GAP_BYTES, (end - start) // 8)
            if not near or end - group[0][0] > _REQUEST_BYTES:
                yield group
                group = []
        group.append((start, end))
    if group:
        yield group
