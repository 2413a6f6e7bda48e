"""Many byte ranges of one object, in few requests, fetched ahead of their use."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from feederscan.storage import Entry, Store

Range = tuple[int, int]

_REQUEST_BYTES = 4 * 2**20
_REQUESTS_AHEAD = 6
_SMALL_GAP_BYTES = 2**14


def read_ranges(store: Store, entry: Entry, ranges: Sequence[Range]) -> Iterator[bytes]:
    """The bytes of each range in turn; fewer where the object ends. Holds about 30 MB at most."""

    def fetch(group: list[Range]) -> list[bytes]:
        first, last = group[0][0], min(group[-1][1], entry.size)
        data = store.read(entry.key, first, last, entry.version) if 0 <= first < last else b""
        return [data[start - first : end - first] for start, end in group]

    with ThreadPoolExecutor(_REQUESTS_AHEAD) as pool:
        requests = (pool.submit(fetch, group) for group in _groups(ranges))
        pending = deque(islice(requests, _REQUESTS_AHEAD))
        while pending:
            parts = pending.popleft().result()
            pending.extend(islice(requests, 1))
            yield from parts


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
