"""Frames in, sightings out, thresholds inside. Scans and evaluations share this one path."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from feederscan.footage.frame import Frame
from feederscan.models.classifier import Classifier, Verdict
from feederscan.models.description import HEALTHY, INSULATOR, UNASSESSED, Description
from feederscan.models.folder import Models
from feederscan.models.insulator import Insulator, cut
from feederscan.models.masking import blacken_around
from feederscan.models.outlines import redrawn
from feederscan.models.quality import MIN_GIRTH_PX, judge_crop
from feederscan.models.runtime import open_runtime
from feederscan.models.segmenter import Segmenter, pass_sizes
from feederscan.models.structure import StructureJudge, StructureVerdict

Segment = Callable[[Sequence[np.ndarray]], list[list[Insulator]]]
Classify = Callable[[Sequence[np.ndarray]], list[Verdict]]
Judge = Callable[[Sequence[np.ndarray]], list[StructureVerdict | None]]


@dataclass(frozen=True)
class Flag:
    """A defect over its threshold, and its place in the frame."""

    defect: str
    score: float
    x: float
    y: float


@dataclass(frozen=True)
class Sighting:
    insulator: Insulator
    thickness_px: float
    sharpness: float
    reason: str | None = None  # why it is unassessed
    scores: dict[str, float] | None = None
    flags: tuple[Flag, ...] = ()  # likeliest first

    @property
    def condition(self) -> str:
        if self.scores is None:
            return UNASSESSED
        return self.flags[0].defect if self.flags else HEALTHY

    @property
    def confidence(self) -> float | None:
        if self.scores is None:
            return None
        return self.flags[0].score if self.flags else 1 - max(self.scores.values())


@dataclass(frozen=True)
class Inspection:
    reduced: np.ndarray
    sightings: list[Sighting]
    structure: StructureVerdict | None = None  # None unless a structure model judged the frame


@dataclass(frozen=True)
class Inspector:
    segment: Segment
    classify: Classify
    segmenter: Description
    classifier: Description
    judge: Judge | None = None

    @classmethod
    def open(cls, models: Models, gpu: bool = False, threads: int = 1) -> "Inspector":
        """An inspector whose models run in this process."""
        first, second = models.segmenter, models.classifier
        segment = Segmenter(open_runtime(first, gpu, threads), first.description)
        classify = Classifier(open_runtime(second, gpu, threads), second.description)
        third = models.structure
        judge = StructureJudge(open_runtime(third, gpu, threads), third.description) if third else None
        return cls(segment, classify, first.description, second.description, judge)

    def __call__(self, frames: Sequence[Frame]) -> list[Inspection]:
        inspections = []
        for frame, (reduced, insulators) in zip(frames, find(self.segment, self.segmenter, frames), strict=True):
            sightings = self.assess(frame, insulators)
            # A frame shows a pole when it shows one of its insulators well enough to assess.
            near = any(sighting.scores for sighting in sightings)
            inspections.append(
                Inspection(reduced, sightings, self.judge([reduced])[0] if self.judge and near else None)
            )
        return inspections

    def assess(self, frame: Frame, insulators: Sequence[Insulator]) -> list[Sighting]:
        """Classify insulators whose place is known. What proves to be no insulator is left out."""
        height = self.classifier.input_px[0]
        thresholds = self.classifier.thresholds
        strips = [insulator.strip() for insulator in insulators]
        layouts = [strip.layout(height, self.classifier.overhang) for strip in strips]
        crops = [cut(frame, matrix, (width, height)) for matrix, width in layouts]
        qualities = [judge_crop(crop, strip.thickness) for crop, strip in zip(crops, strips, strict=True)]
        usable = [index for index, (_, reason) in enumerate(qualities) if reason is None]
        if self.classifier.masked:
            crops = [blacken_around(insulators[index], crop, layouts[index][0]) for index, crop in enumerate(crops)]
        verdicts = dict(zip(usable, self.classify([crops[index] for index in usable]), strict=True))

        sightings = []
        for index, insulator in enumerate(insulators):
            verdict = verdicts.get(index)
            if verdict is None:
                sightings.append(Sighting(insulator, strips[index].thickness, *qualities[index]))
            elif verdict.insulator >= thresholds[INSULATOR]:
                drawn = self._redrawn(frame, insulator, verdict, layouts[index][0])
                flags = _flags(verdict, thresholds, layouts[index][0], drawn)
                sightings.append(Sighting(drawn, drawn.strip().thickness, *qualities[index], verdict.scores, flags))
        return [_at_true_size(sighting) for sighting in sightings]

    def _redrawn(self, frame: Frame, insulator: Insulator, verdict: Verdict, matrix: np.ndarray) -> Insulator:
        """One that is given as a box alone stays so."""
        if verdict.outline is None or insulator.mask.size == 1:
            return insulator
        stride = self.classifier.architecture.stride
        to_frame = matrix * (stride, stride, 1)
        return redrawn(insulator, verdict.outline, to_frame, (frame.width, frame.height))


def find(
    segment: Segment, description: Description, frames: Sequence[Frame]
) -> list[tuple[np.ndarray, list[Insulator]]]:
    """Each frame's reduced picture, and its insulators in full-size pixels."""
    reduced = [frame.reduced(*pass_sizes(description.input_px, frame.width, frame.height)[-1]) for frame in frames]
    return [
        (pixels, [item.scaled(frame.width / pixels.shape[1], frame.height / pixels.shape[0]) for item in insulators])
        for frame, pixels, insulators in zip(frames, reduced, segment(reduced), strict=True)
    ]


def _at_true_size(sighting: Sighting) -> Sighting:
    """A bloated or crooked mask would have a distant insulator judged, and placed on a nearer pole."""
    girth = sighting.insulator.girth()
    return Sighting(sighting.insulator, girth, sighting.sharpness, "small") if girth < MIN_GIRTH_PX else sighting


def _flags(verdict: Verdict, thresholds: dict[str, float], matrix: np.ndarray, on: Insulator) -> tuple[Flag, ...]:
    flags = [
        Flag(name, score, *np.clip(matrix @ (*verdict.points[name], 1), on.box[:2], on.box[2:]).tolist())
        for name, score in verdict.scores.items()
        if score >= thresholds[name]
    ]
    return tuple(sorted(flags, key=lambda flag: -flag.score))
