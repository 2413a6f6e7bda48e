"""Where a finding stands, given its row of the ledger and its reviews."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from feederscan.grid.cameras import FLIGHT_GAP_S
from feederscan.reports.findings import POOLED_VIEWS
from feederscan.state.reviews import Covered, Journal, Review, in_force

FLIGHT_GAP = timedelta(seconds=FLIGHT_GAP_S)
LEAST_RISE = 0.05
"""Markedly stronger is half of the way from the rejected confidence to 1, and no less than this."""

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
    )


def _under(review: Review, defect: str, evidence: list[dict]) -> Standing:
    reviewed = [seen for seen in evidence if seen["content_key"] in review.covered.recordings]
    if review.status in ("rejected", "repaired") and (later := _later(evidence, reviewed, review.covered)):
        strongest = max(later, key=lambda seen: seen["score"])["sighting_id"]
        if review.status == "repaired":
            return Standing("open", defect, "marked as repaired, but seen on a later flight", strongest)
        # New models score the reviewed footage anew, and that alone makes a later flight no stronger.
        before = max(review.covered.confidence, _confidence(reviewed))
        if _confidence(later) >= before + max((1 - before) / 2, LEAST_RISE):
            return Standing("open", defect, "rejected, but a later flight shows it markedly more strongly", strongest)
    return Standing(review.status, defect)


def _later(evidence: list[dict], reviewed: list[dict], covered: Covered) -> list[dict]:
    """The reviewed footage is dated as it is now, since its subtitles may have come after the review."""
    times = [seen["captured_at"] for seen in reviewed if seen["captured_at"]]
    since = max(times, default=covered.last_seen or datetime.min) + FLIGHT_GAP
    return [seen for seen in evidence if seen["captured_at"] and seen["captured_at"] >= since]


def _confidence(evidence: list[dict]) -> float:
    scores = sorted((seen["score"] for seen in evidence), reverse=True)[:POOLED_VIEWS]
    return sum(scores) / max(len(scores), 1)
