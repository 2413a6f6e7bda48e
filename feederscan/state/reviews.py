"""What people decided. Each review is one object, which is never changed or deleted, and needs no lease."""

import json
import re
import time
import uuid
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import pyarrow as pa
from pydantic import BaseModel, ConfigDict

from feederscan.errors import BadFileError, MissingError
from feederscan.state.manifest import Snapshot
from feederscan.storage import Store

FORMAT_VERSION = 1
FOLDER = "_state/reviews"
LATEST = "_state/latest-review"
"""Rewritten after each review, so that one small read tells a server whether there is anything to list."""

FOLDED = pa.schema([("review", pa.string())])
"""A scan copies the reviews' JSON into one table, and a reader fetches only the objects that came after it."""

CLOCKS_DIFFER = timedelta(minutes=1)
MOST_FOLDERS = 8
_MINUTE = "%Y-%m-%d/%H/%M"
_PERIODS = ((timedelta(minutes=1), _MINUTE), (timedelta(hours=1), "%Y-%m-%d/%H"), (timedelta(days=1), "%Y-%m-%d"))
_KEY = re.compile(r"/(\d{20}-[0-9a-f]{8})\.json$")

Status = Literal["open", "confirmed", "rejected", "repaired"]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class Covered(_Stored):
    """The evidence that there was when the review was made."""

    findings: list[str]  # the finding and its aliases
    recordings: list[str]  # content keys
    confidence: float
    last_seen: datetime | None
    size_px: float | None = None  # the diagonal of the largest box
    views: int | None = None  # the most on one flight


class Shown(_Stored):
    """The view that was judged, kept whole: new models replace the sighting that it was."""

    sighting_id: str
    frame_id: str
    content_key: str
    source: str
    time_s: float | None
    captured_at: datetime | None
    width: int
    height: int
    x0: float
    y0: float
    x1: float
    y1: float
    thickness_px: float | None  # None where the reviewer pointed at something that no model had found
    defect_x: float | None
    defect_y: float | None
    picture: str | None
    frame_picture: str | None
    beside: tuple[float, float, float, float] | None = None  # then, the box of an insulator on the same pole


class Place(_Stored):
    """Where the finding was when the review was made."""

    pole_id: str | None
    candidates: list[str]
    feeders: list[str]
    lat: float | None
    lon: float | None
    located_by: str | None


class Review(_Stored):
    format_version: int = FORMAT_VERSION
    review_id: str  # sorts in the order that the reviews were made
    at: datetime
    reviewer: str | None
    note: str | None
    finding_id: str
    status: Status | Literal["undone"]
    undoes: str | None = None  # the review that no longer counts
    adds: bool = False  # it raises a finding that the models did not
    defect: str
    covered: Covered
    shown: Shown | None
    place: Place


def in_force(history: Iterable[Review]) -> list[Review]:
    """Without what was undone, and without the undoing."""
    reviews = list(history)
    undone = {review.undoes for review in reviews}
    return [review for review in reviews if review.undoes is None and review.review_id not in undone]


class Journal:
    """Every review of OUT. One thread at a time may `refresh`; any may read or `append`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._out = snapshot.out
        self.reviews: dict[str, Review] = {}
        self._histories: dict[str, list[Review]] = {}
        self._last_ns = 0
        folded = snapshot.read("reviews", FOLDED)["review"].to_pylist()
        self._take(_parsed(text, f"The table of reviews in {self._out.uri}") for text in folded)
        self.latest, self._listed_at = latest_review(self._out), datetime.now(UTC)
        self._take(self._fetch([FOLDER]))

    def history(self, *finding_ids: str) -> list[Review]:
        """The reviews that cover any of these ids, oldest first."""
        reviews = {review.review_id: review for one in finding_ids for review in self._histories.get(one, ())}
        return [reviews[review_id] for review_id in sorted(reviews)]

    def refresh(self) -> list[Review]:
        """The reviews that were written since the last call, by any process."""
        latest, now = latest_review(self._out), datetime.now(UTC)
        news = self._fetch(_folders(self._listed_at - CLOCKS_DIFFER, now + CLOCKS_DIFFER))
        if latest not in self.reviews and all(review.review_id != latest for review in news):
            news = self._fetch([FOLDER])  # its writer's clock is far from ours
        self._take(news)
        self.latest, self._listed_at = latest, now
        return news

    def append(self, fields: dict[str, Any]) -> Review:
        """Stored for good once this returns. `fields` are a review's, but for its id and time."""
        # After every review that this one may answer, even if another server's clock is ahead.
        review_id = f"{max(time.time_ns(), self._last_ns + 1):020d}-{uuid.uuid4().hex[:8]}"
        review = Review.model_validate(fields | {"review_id": review_id, "at": datetime.now(UTC)})
        self._out.write(f"{FOLDER}/{review.at:{_MINUTE}}/{review_id}.json", review.model_dump_json(indent=1).encode())
        self._out.write(LATEST, review_id.encode())
        return review

    def folded(self) -> pa.Table:
        return pa.table([[self.reviews[key].model_dump_json() for key in sorted(self.reviews)]], schema=FOLDED)

    def _fetch(self, folders: list[str]) -> list[Review]:
        with ThreadPoolExecutor(32) as pool:
            listed = pool.map(lambda folder: [entry.key for entry in self._out.list(folder)], folders)
            keys = [key for some in listed for key in some if (id := _KEY.search(key)) and id[1] not in self.reviews]
            return list(pool.map(lambda key: _parsed(self._out.read(key), self._out.locate(key)), keys))

    def _take(self, reviews: Iterable[Review]) -> None:
        for review in reviews:
            self.reviews[review.review_id] = review
            self._last_ns = max(self._last_ns, int(review.review_id[:20]))
            for finding_id in review.covered.findings:
                self._histories.setdefault(finding_id, []).append(review)


def latest_review(out: Store) -> str:
    try:
        return out.read(LATEST).decode(errors="replace")
    except MissingError:
        return ""


def _folders(since: datetime, until: datetime) -> list[str]:
    """A few folders that hold all the reviews of this time."""
    for period, pattern in _PERIODS:
        if 0 < (steps := (until - since) // period + 2) <= MOST_FOLDERS:
            return sorted({f"{FOLDER}/{min(since + step * period, until):{pattern}}" for step in range(steps)})
    return [FOLDER]


def _parsed(text: str | bytes, name: str) -> Review:
    """A review that cannot be read stops the reader: it may be all that keeps a pole from looking clear."""
    try:
        fields = json.loads(text)
        if fields["format_version"] > FORMAT_VERSION:
            raise BadFileError(f"{name} was written by a newer feederscan; upgrade to use it.")
        return Review.model_validate(fields)
    except (ValueError, KeyError, TypeError) as error:
        raise BadFileError(f"{name} is damaged; restore it from a backup.") from error
