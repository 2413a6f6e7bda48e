"""Where a finding stands, given its row of the ledger and its reviews."""

import math
from dataclasses import dataclass
from datetime import datetime

from feederscan.reports.findings import FLIGHT_GAP, confidence_of
from feederscan.state.reviews import Covered, Journal, Review, in_force

STRONGER_ODDS, CLOSER, MORE_VIEWS = 3.0, 2.0, 3.0
"""Markedly stronger: so many times the odds, or as sure and so many times the size in pixels or the views."""
LEAST_VIEWS = 6
SURE, SLACK = 0.9, 0.05
"""As sure is no more than SLACK below the rejected confidence, or SURE in any case."""
CERTAIN = 0.9999
"""Past this a score has saturated, and its odds say nothing more."""

_OUTRANKING = ("confirmed", "open", "repaired", "rejected")


@dataclass(frozen=True)
class Standing:
    status: str
    defect: str
    reopened: str | None = None  # why a finding that was closed is open again
    reopened_by: str | None = None  # the strongest sighting of the later flights


def standing_of(finding: dict, journal: Journal) -> Standing:
    """Each id that was merged into the finding stands by its own last review, and the most open of them decides."""
    members = [finding["finding_id"], *finding["aliases"]]
    last = [next(reversed(in_force(journal.history(member))), None) for member in members]
    reviews = [review for review in last if review]
    if not reviews:
        return Standing("open", finding["defect"])
    defect = max(reviews, key=lambda review: review.review_id).defect
    standings = [_under(review, defect, finding["evidence"]) for review in reviews]
    if len(reviews) < len(members):
        closed = all(review.status in ("rejected", "repaired") for review in reviews)
        standings.append(Standing("open", defect, "merged with a finding that nobody has reviewed" if closed else None))
    return min(standings, key=lambda standing: _OUTRANKING.index(standing.status))


def covered_by(finding: dict) -> Covered:
    return Covered(
        findings=[finding["finding_id"], *finding["aliases"]],
        recordings=sorted({seen["content_key"] for seen in finding["evidence"]}),
        confidence=finding["confidence"],
        last_seen=finding["last_seen"],
        size_px=_size_px(finding["evidence"]),
        views=_most_views(finding["evidence"]),
    )


def _under(review: Review, defect: str, evidence: list[dict]) -> Standing:
    reviewed = [seen for seen in evidence if seen["content_key"] in review.covered.recordings]
    if review.status in ("rejected", "repaired") and (later := _later(evidence, reviewed, review.covered)):
        strongest = max(later, key=lambda seen: seen["score"])["sighting_id"]
        if review.status == "repaired":
            return Standing("open", defect, "marked as repaired, but seen on a later flight", strongest)
        if how := _stronger(later, reviewed, review.covered):
            return Standing("open", defect, f"rejected, but a later flight shows it {how}", strongest)
    return Standing(review.status, defect)


def _later(evidence: list[dict], reviewed: list[dict], covered: Covered) -> list[dict]:
    """The reviewed footage is dated as it is now, since its subtitles may have come after the review."""
    times = [seen["captured_at"] for seen in reviewed if seen["captured_at"]]
    since = max(times, default=covered.last_seen or datetime.min) + FLIGHT_GAP
    return [seen for seen in evidence if seen["captured_at"] and seen["captured_at"] >= since]


def _stronger(later: list[dict], reviewed: list[dict], covered: Covered) -> str | None:
    """New models score the reviewed footage anew, and that alone makes a later flight no stronger."""
    before = max(covered.confidence, confidence_of(reviewed))
    if _odds(confidence_of(later)) >= STRONGER_ODDS * _odds(before):
        return "markedly more strongly"
    as_sure = min(before - SLACK, SURE)
    size_px, views = max(covered.size_px or 0, _size_px(reviewed)), max(covered.views or 0, _most_views(reviewed))
    close = [seen for seen in later if _size_px([seen]) >= CLOSER * size_px]
    if size_px and close and confidence_of(close) >= as_sure:
        return "from much closer"
    if _most_views([seen for seen in later if seen["score"] >= as_sure]) >= max(MORE_VIEWS * views, LEAST_VIEWS):
        return "in many more views"
    return None


def _odds(confidence: float) -> float:
    return min(confidence, CERTAIN) / (1 - min(confidence, CERTAIN))


def _size_px(evidence: list[dict]) -> float:
    """The longest diagonal, which changes less than a side when an insulator is seen at a slant."""
    return max((math.hypot(seen["x1"] - seen["x0"], seen["y1"] - seen["y0"]) for seen in evidence), default=0)


def _most_views(evidence: list[dict]) -> int:
    """On one flight: the same few views, year after year, add up to nothing stronger. `evidence` is earliest first."""
    most, run, last = 0, 0, None
    for seen in evidence:
        time = seen["captured_at"] or datetime.max
        run = run + 1 if last and time - last < FLIGHT_GAP else 1
        most, last = max(most, run), time
    return most
