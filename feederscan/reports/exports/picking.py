"""Which scanned frames are most worth labelling."""

import hashlib
import heapq
import math
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.lib.stride_tricks import sliding_window_view

from feederscan.footage.frame import Frame
from feederscan.grid.cameras import numbers
from feederscan.grid.grouping import best_row, label_count, largest, relabel
from feederscan.reports.survey import score_matrix

REPEAT_S = 2.0  # of the frames in so short a stretch of video, only the best is considered
REPEAT_LIKENESS = 0.8
PLACE_DEG, PLACE_S = 0.001, 60  # about 100 m, or a minute of video, stands in for a pole that is not known
_THUMBNAIL, _WINDOW = (36, 64), (30, 58)  # rows and columns
_PLAIN_ID = re.compile(r"[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)*")


@dataclass(frozen=True, slots=True)
class Candidate:
    """`group` is safe in a file name. `picture` is None where no insulator was found."""

    frame_id: str
    content_key: str
    time_s: float | None
    width: int
    height: int
    picture: str | None
    feeder: str | None
    group: str
    worth: float


def candidates(views: pa.Table, sightings: pa.Table, placed: pa.Table) -> list[Candidate]:
    """From one shard's results.VIEWS and results.SIGHTINGS, and the public rows that place those sightings."""
    frame = pc.index_in(sightings["frame_id"], views["frame_id"]).to_numpy().astype(int)
    recording = pc.index_in(views["content_key"], pc.unique(views["content_key"])).to_numpy().astype(int)
    # Sharpness depends on the scene, so a frame is held against the others of its own recording.
    sharpness = numbers(views, "sharpness")
    sharpest = largest(recording, sharpness, len(views))[recording]
    worth = _worth(sightings, frame, len(views)) * sharpness / np.where(sharpest > 0, sharpest, 1)
    stretch = relabel(recording, (np.nan_to_num(numbers(views, "time_s")) // REPEAT_S).astype(int))
    best = len(views) - 1 - best_row(stretch[::-1], worth[::-1], label_count(stretch))

    listed = placed["candidates"].combine_chunks()
    likeliest = listed.values.take(pa.array(listed.offsets.to_numpy()[:-1], mask=np.diff(listed.offsets) == 0))
    place, thickness_px = (
        pc.index_in(sightings["sighting_id"], placed["sighting_id"]),
        numbers(sightings, "thickness_px"),
    )

    def of_nearest(names: pa.ChunkedArray) -> list[str | None]:
        """For each of the best frames, from the nearest of its sightings that has one."""
        names = names.take(place)
        named = np.flatnonzero(names.is_valid().to_numpy())
        row = np.r_[named, -1][best_row(frame[named], thickness_px[named], len(views))[best]]
        return names.take(pa.array(row, mask=row < 0)).to_pylist()

    kept = ("frame_id", "content_key", "time_s", "width", "height", "picture")
    rows = views.select([*kept, "source", "lat", "lon"]).take(best).to_pylist()
    poles, feeders = of_nearest(pc.coalesce(placed["pole_id"], likeliest)), of_nearest(placed["feeder"])
    return [
        Candidate(
            **{name: view[name] for name in kept},
            feeder=feeder,
            group=f"pole-{safe_name(pole)}" if pole else place_group(view),
            worth=own_worth,
        )
        for view, pole, feeder, own_worth in zip(rows, poles, feeders, worth[best].tolist(), strict=True)
    ]


def _worth(sightings: pa.Table, frame: np.ndarray, count: int) -> np.ndarray:
    """A likely defect, then a doubtful score, then a plain view; last, what was too small or blurred to judge."""
    scores = score_matrix(sightings["scores"].combine_chunks())[1].astype(float)
    doubt = largest(frame, np.fmax.reduce(4 * scores * (1 - scores), axis=-1, initial=-1), count, -1)
    flagged = np.bincount(frame, pc.list_value_length(sightings["flags"]).fill_null(0).to_numpy(), count) > 0
    return np.where(doubt < 0, 0.1, 1 + 2 * doubt + 3 * flagged)


def place_group(view: dict[str, Any]) -> str:
    """Stands in for a pole that is not known."""
    where: object = posixpath.dirname(view["source"])
    if view["lat"] is not None and view["lon"] is not None:
        where = view["lat"] // PLACE_DEG, view["lon"] // PLACE_DEG
    elif view["time_s"] is not None:
        where = view["content_key"], view["time_s"] // PLACE_S
    return f"place-{_short_hash(repr(where))}"


def safe_name(text: str) -> str:
    """Letters, digits and single separators, which every annotation tool keeps. Two texts never share one."""
    if len(text) <= 40 and _PLAIN_ID.fullmatch(text):
        return text
    return "_".join([*re.findall(r"[A-Za-z0-9]+", text[:40]), _short_hash(text)])


def _short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:8]


def spread(pool: Iterable[Candidate], take: Callable[[Candidate], bool]) -> Iterator[Candidate]:
    """The candidates that `take` accepts, best first. Each lowers the worth of the rest of its pole and its feeder."""
    queues: dict[tuple[str | None, str], list[Candidate]] = defaultdict(list)
    for candidate in sorted(pool, key=lambda candidate: (candidate.worth, candidate.frame_id)):
        queues[candidate.feeder, candidate.group].append(candidate)
    heaps: dict[str | None, list[tuple[float, str]]] = defaultdict(list)
    for (feeder, group), queue in queues.items():
        heapq.heappush(heaps[feeder], (-queue[-1].worth, group))
    of_feeder: Counter[str | None] = Counter()
    of_group: dict[str, float] = defaultdict(float)
    while heaps:
        feeder = min(heaps, key=lambda feeder: heaps[feeder][0][0] / math.sqrt(1 + of_feeder[feeder]))
        _, group = heapq.heappop(heaps[feeder])
        queue = queues[feeder, group]
        if take(candidate := queue.pop()):
            of_feeder[feeder] += 1
            of_group[group] += 1
            yield candidate
        else:
            of_group[group] += 0.2  # or a long hover would be looked through before any other pole
        if queue:
            heapq.heappush(heaps[feeder], (-queue[-1].worth / (1 + of_group[group]) ** 2, group))
        elif not heaps[feeder]:
            del heaps[feeder]


class Novelty:
    """Remembers the look of the frames that were taken."""

    def __init__(self) -> None:
        self._looks = np.empty((0, math.prod(_WINDOW)), np.float32)

    def admit(self, frame: Frame) -> bool:
        """False for a blank frame, and for an earlier one again, moved by as much as a hovering drone drifts."""
        grey = cv2.cvtColor(frame.reduced(*_THUMBNAIL[::-1]), cv2.COLOR_RGB2GRAY).astype(np.float32)
        # Detail only: any two pictures of sky over ground are alike in the large.
        detail = cv2.GaussianBlur(grey, (0, 0), 1) - cv2.GaussianBlur(grey, (0, 0), 3)
        if detail.std() < 0.01:
            return False
        shifted = sliding_window_view(detail, _WINDOW).reshape(-1, math.prod(_WINDOW))
        shifted = shifted / (np.linalg.norm(shifted, axis=1, keepdims=True) + 1e-6)
        if (self._looks @ shifted.T > REPEAT_LIKENESS).any():
            return False
        self._looks = np.vstack([self._looks, shifted[len(shifted) // 2]])
        return True
