"""What reviews say of the insulators in a frame. Only the view that was on screen counts as reviewed."""

from collections import defaultdict
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from feederscan.models.description import STRUCTURE
from feederscan.models.insulator import FloatBox, box_iou
from feederscan.reports.exports.ordering import Row
from feederscan.reports.heirs import SAME_BOX_OVERLAP
from feederscan.reports.overlay import Reviewed, names_any
from feederscan.state.reviews import Journal, Review, Shown, in_force


@dataclass(frozen=True)
class Judgement:
    """The last word on one finding."""

    finding: Row  # of the ledger
    review: Review
    shown: Shown

    @property
    def defect(self) -> str | None:
        return None if self.review.status == "rejected" else self.review.defect


class Judgements:
    def __init__(self, reviewed: Reviewed, journal: Journal) -> None:
        ledger, self.by_frame = reviewed.ledger, defaultdict[str, list[Judgement]](list)
        self._of_finding: dict[str, Judgement] = {}
        self._added_on: defaultdict[str | None, set[str]] = defaultdict(set)
        ids = {review.finding_id for review in journal.reviews.values()}
        for finding in ledger.filter(names_any(ledger["finding_id"], ledger["aliases"], ids)).to_pylist():
            history = in_force(journal.history(finding["finding_id"], *finding["aliases"]))
            if not history or not (shown := history[-1].shown) or history[-1].status == "open":
                continue
            judgement = self._of_finding[finding["finding_id"]] = Judgement(finding, history[-1], shown)
            on_an_insulator = shown.thickness_px and STRUCTURE not in (finding["defect"], history[-1].defect)
            if on_an_insulator:
                self.by_frame[shown.frame_id].append(judgement)
            if on_an_insulator and judgement.defect and finding["pole_id"] and any(one.adds for one in history):
                self._added_on[finding["pole_id"]].add(shown.frame_id)

        self._flagged = defaultdict(list)
        seen = pc.list_flatten(ledger["evidence"])
        frames = pc.is_in(pc.struct_field(seen, "frame_id"), pa.array(self.by_frame, pa.string()))
        owners = ledger.select(["finding_id", "defect"]).take(pc.list_parent_indices(ledger["evidence"]).filter(frames))
        for one, owner in zip(seen.filter(frames).to_pylist(), owners.to_pylist(), strict=True):
            self._flagged[one["frame_id"]].append(one | owner)

    def labelled(self, frame_id: str, sightings: list[Row]) -> list[Row]:
        """The frame's sightings, with the reviewers' `flags` in place of the models', or else `unreviewed`."""
        rows, judged = list(sightings), defaultdict(list)
        for judgement in self.by_frame[frame_id]:
            shown = judgement.shown.model_dump()
            index = max(range(len(rows)), key=lambda index: _overlap(rows[index], shown), default=-1)
            if index < 0 or _overlap(rows[index], shown) < SAME_BOX_OVERLAP:  # new models no longer find it
                index = len(rows)
                rows.append(shown | {"mask": None, "flags": []})
            judged[index].append(judgement)
        verdicts = [self._flags(row, judged[index]) if index in judged else None for index, row in enumerate(rows)]
        return [
            row | {"flags": flags or [], "unreviewed": flags is None} for row, flags in zip(rows, verdicts, strict=True)
        ]

    def _flags(self, row: Row, judged: list[Judgement]) -> list[Row] | None:
        """None where a defect that these reviews do not settle may show on the insulator."""
        flags = [
            {"defect": one.defect, "x": one.shown.defect_x, "y": one.shown.defect_y} for one in judged if one.defect
        ]
        own = {one.finding["finding_id"] for one in judged}
        for seen in self._flagged[row["frame_id"]]:
            if seen["finding_id"] in own or _overlap(seen, row) < SAME_BOX_OVERLAP:
                continue
            other = self._of_finding.get(seen["finding_id"])
            flag = next((flag for flag in row["flags"] if flag["defect"] == seen["defect"]), None)
            if other is None or seen["content_key"] not in other.review.covered.recordings:
                return None
            if other.defect and other.defect != STRUCTURE and not other.shown.beside:
                if flag is None:
                    return None
                flags.append(flag | {"defect": other.defect})
        # A defect that was added on another frame of this pole may be on this very insulator.
        elsewhere = self._added_on[judged[0].finding["pole_id"]] - {row["frame_id"]}
        return None if elsewhere and not flags else flags


def _overlap(first: Row, second: Row) -> float:
    return box_iou(_box(first), _box(second))


def _box(row: Row) -> FloatBox:
    return row["x0"], row["y0"], row["x1"], row["y1"]
