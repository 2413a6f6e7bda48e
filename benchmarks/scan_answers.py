"""Compares what a scan found with what eager fp32 PyTorch finds in plainly decoded, whole frames."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq

from feederscan.models.description import HEALTHY, UNASSESSED
from feederscan.models.inspector import Inspection, Inspector
from feederscan.models.insulator import FloatBox, box_iou
from feederscan.training.evaluation import evaluate, read_evaluation_data
from feederscan.training.metrics import SHARES
from feederscan.training.tallies import CALIBRATION

SAME_INSULATOR_IOU = 0.5
LOWER_IS_BETTER = ("healthy_flagged", "empty_photos_flagged", CALIBRATION)


class Seen(NamedTuple):
    box: FloatBox
    condition: str
    scores: dict[str, float]


def seen_in(inspection: Inspection) -> list[Seen]:
    return [Seen(each.insulator.box, each.condition, each.scores or {}) for each in inspection.sightings]


def scanned(out: Path) -> dict[tuple[str, int], list[Seen]]:
    """What each frame of a scan showed, by its source and its second."""
    sightings = defaultdict(list)
    for row in pq.read_table(out / "sightings").to_pylist():
        box = row["x0"], row["y0"], row["x1"], row["y1"]
        sightings[row["source"], row["time_s"]].append(Seen(box, row["condition"], dict(row["scores"] or ())))
    frames = [(row["source"], row["time_s"]) for row in pq.read_table(out / "frames").to_pylist()]
    return {(source, int(time_s or 0)): sightings[source, time_s] for source, time_s in frames}


def losses_on_val(sources: Iterable[Path], ours: Inspector, reference: Inspector) -> dict[str, float]:
    """By how much each figure of the real sources is worse than the reference's."""
    datasets = [dataset for dataset in read_evaluation_data(list(map(str, sources))) if not dataset.synthetic]
    found, wanted = evaluate(ours, datasets), evaluate(reference, datasets)
    names = [name for name in SHARES if None not in (found[name], wanted[name])]
    return {name: (wanted[name] - found[name]) * (-1 if name in LOWER_IS_BETTER else 1) for name in names}


@dataclass
class Agreement:
    """For each insulator that either side found, whether both found it and gave it the same condition."""

    frames: int = 0
    defective: list[bool] = field(default_factory=list)  # to either side: these make the findings
    others: list[bool] = field(default_factory=list)
    score_gap: float = 0.0

    @classmethod
    def of(cls, pairs: Iterable[tuple[list[Seen], list[Seen]]]) -> "Agreement":
        agreement = cls()
        for ours, reference in pairs:
            agreement._add(list(ours), reference)
        return agreement

    def _add(self, ours: list[Seen], reference: list[Seen]) -> None:
        self.frames += 1
        for wanted in reference:
            match = max(ours, key=lambda seen: box_iou(seen.box, wanted.box), default=None)
            if match is None or box_iou(match.box, wanted.box) < SAME_INSULATOR_IOU:
                self._count(wanted.condition, None)
                continue
            ours.remove(match)
            self._count(wanted.condition, match.condition)
            for name in match.scores.keys() & wanted.scores.keys():
                self.score_gap = max(self.score_gap, abs(match.scores[name] - wanted.scores[name]))
        for extra in ours:
            self._count(None, extra.condition)

    def _count(self, wanted: str | None, found: str | None) -> None:
        (self.others if {wanted, found} <= {HEALTHY, UNASSESSED, None} else self.defective).append(wanted == found)

    def __str__(self) -> str:
        defective, others = (f"{sum(same)} of {len(same)}" for same in (self.defective, self.others))
        counts = f"{defective} flagged insulators, and {others} others, in {self.frames} frames"
        return f"{counts}; scores within {self.score_gap:.3f}"
