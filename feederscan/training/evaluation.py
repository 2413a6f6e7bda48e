"""Measures models through the Inspector that a scan uses, so an insulator that is not found counts as a miss."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from feederscan.models.inspector import Inspector, Sighting
from feederscan.models.insulator import overlap
from feederscan.models.structure import StructureJudge
from feederscan.training.formats.names import SOUND
from feederscan.training.labels import Dataset, Label, Photo, read_held_out
from feederscan.training.metrics import (
    DECLINED,
    DEFECTIVE,
    MISSED,
    NORMAL,
    PAIRED_IOU,
    Outcome,
    PhotoResult,
    mask_iou,
    match,
    reviewed,
    summarise,
)

Summary = Callable[[Sequence[PhotoResult]], dict[str, Any]]


def read_evaluation_data(locations: Sequence[str]) -> list[Dataset]:
    """What is named twice counts once, and two sources of one name go by their locations."""
    datasets = {dataset.location: dataset for dataset in map(read_held_out, locations)}
    uses = Counter(dataset.name for dataset in datasets.values())
    return [
        replace(dataset, name=where, photos=[replace(photo, source=where) for photo in dataset.photos])
        if uses[dataset.name] > 1
        else dataset
        for where, dataset in datasets.items()
    ]


def evaluate(inspector: Inspector, datasets: Sequence[Dataset]) -> dict[str, Any]:
    """The figures over all the photos, and under `sources` those of each dataset."""
    results = [inspect_photo(inspector, photo) for dataset in datasets for photo in dataset.photos]
    return by_source(results, datasets, summarise)


def by_source(results: Sequence[PhotoResult], datasets: Sequence[Dataset], summary: Summary) -> dict[str, Any]:
    names = dict.fromkeys(dataset.name for dataset in datasets)
    sources = {name: summary([result for result in results if result.photo.source == name]) for name in names}
    return {**summary(results), "synthetic": any(dataset.synthetic for dataset in datasets), "sources": sources}


def inspect_photo(inspector: Inspector, photo: Photo) -> PhotoResult:
    frame = photo.open()
    if photo.is_cutout:
        return against_labels(photo, inspector.assess(frame, [photo.outline(label) for label in photo.labels]))
    return against_labels(photo, inspector([frame])[0].sightings)


def against_labels(photo: Photo, seen: Sequence[Sighting]) -> PhotoResult:
    truth = [photo.outline(label) for label in photo.labels]
    sightings = [seen[index] for index in reviewed(photo, [sighting.insulator for sighting in seen])]
    found = [sighting.insulator for sighting in sightings]
    pairs = match(photo, found, PAIRED_IOU)
    outcomes = [
        _outcome(photo, label, sightings[pairs[index]]) if index in pairs else Outcome(label.defects, MISSED)
        for index, label in enumerate(photo.labels)
    ]
    strays = sum(bool(sighting.flags) for index, sighting in enumerate(sightings) if index not in pairs.values())
    counts = (0, 0, 0) if photo.is_cutout else (len(truth), len(found), len(match(photo, found)))
    return PhotoResult(photo, outcomes, mask_iou(photo, truth, found), strays, *counts)


def _outcome(photo: Photo, label: Label, sighting: Sighting) -> Outcome:
    outcome = Outcome(label.defects, sighting.condition, sighting.confidence)
    boxes = [defect.box for defect in photo.defects if defect.name == sighting.condition]
    # A label that names a whole insulator by its defect does not say where that is.
    boxes = [box for box in boxes if overlap(box, label.box) and box != label.box]
    if not (outcome.right and boxes):
        return outcome
    flag = sighting.flags[0]
    return replace(outcome, on_defect=any(x0 <= flag.x <= x1 and y0 <= flag.y <= y1 for x0, y0, x1, y1 in boxes))


def judge_photo(judge: StructureJudge, photo: Photo) -> PhotoResult:
    """A photo from a class folder. Every class but the sound one is `defective`, as the model knows only those two."""
    height, width = judge.description.input_px
    [verdict] = judge([photo.open().reduced(width, height)])
    defects = () if photo.verdict in SOUND else (DEFECTIVE,)
    if verdict is None:
        return PhotoResult(photo, [Outcome(defects, DECLINED, None, NORMAL)])
    predicted, confidence = (DEFECTIVE, verdict.score) if verdict.defective else (NORMAL, 1 - verdict.score)
    return PhotoResult(photo, [Outcome(defects, predicted, confidence, NORMAL)])
