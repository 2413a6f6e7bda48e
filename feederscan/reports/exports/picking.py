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
from numpy.lib.stride_tricks import sliding_window_view

from feederscan.footage.frame import Frame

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
    places = {row["sighting_id"]: row for row in placed.to_pylist()}
    seen = defaultdict(list)
    for row in sightings.select(["sighting_id", "frame_id", "scores", "flags", "thickness_px"]).to_pylist():
        seen[row["frame_id"]].append(row)
    # Sharpness depends on the scene, so a frame is held against the others of its own recording.
    sharpest = views.group_by("content_key").aggregate([("sharpness", "max")])
    sharpest = dict(zip(sharpest["content_key"].to_pylist(), sharpest["sharpness_max"].to_pylist(), strict=True))
    kept = ("frame_id", "content_key", "time_s", "width", "height", "picture")
    best: dict[tuple[str, float], Candidate] = {}
    for view in views.select([*kept, "source", "sharpness", "lat", "lon"]).to_pylist():
        rows = seen[view["frame_id"]]
        nearest = sorted(rows, key=lambda row: -row["thickness_px"])
        on = [places[row["sighting_id"]] for row in nearest if row["sighting_id"] in places]
        pole = next((place["pole_id"] or place["candidates"][0] for place in on if _has_pole(place)), None)
        group = f"pole-{safe_name(pole)}" if pole else place_group(view)
        worth = _worth(rows) * (view["sharpness"] / (sharpest[view["content_key"]] or 1))
        feeder = next((place["feeder"] for place in on if place["feeder"]), None)
        stretch = view["content_key"], (view["time_s"] or 0) // REPEAT_S
        if stretch not in best or worth > best[stretch].worth:
            best[stretch] = Candidate(**{name: view[name] for name in kept}, feeder=feeder, group=group, worth=worth)
    return list(best.values())


def _has_pole(place: dict[str, Any]) -> bool:
    return bool(place["pole_id"] or place["candidates"])


def _worth(sightings: list[dict[str, Any]]) -> float:
    """A likely defect, then a doubtful score, then a plain view; last, what was too small or blurred to judge."""
    judged = [row for row in sightings if row["scores"]]
    if not judged:
        return 0.1
    doubt = max(4 * score * (1 - score) for row in judged for _, score in row["scores"])
    return 1 + 2 * doubt + 3 * any(row["flags"] for row in judged)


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
