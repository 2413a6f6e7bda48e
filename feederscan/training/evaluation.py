"""Measures models through the Inspector that a scan uses, so an insulator that is not found counts as a miss."""

from collections.abc import Sequence
from typing import Any

from feederscan.errors import MissingError
from feederscan.models.inspector import Inspector
from feederscan.training.labels import Dataset, Photo, read_split
from feederscan.training.metrics import MISSED, PAIRED_IOU, Outcome, PhotoResult, mask_iou, match, summarise


def read_evaluation_data(locations: Sequence[str]) -> list[Dataset]:
    datasets = []
    for location in locations:
        dataset = read_split(location, "val")
        if dataset is None:
            raise MissingError(f"{location} has no val.json; name the COCO file to evaluate on.")
        datasets.append(dataset)
    return datasets


def evaluate(inspector: Inspector, datasets: Sequence[Dataset]) -> dict[str, Any]:
    """The figures over all the photos, and under `sources` those of each dataset."""
    results = [inspect_photo(inspector, photo) for dataset in datasets for photo in dataset.photos]
    names = dict.fromkeys(dataset.name for dataset in datasets)
    sources = {name: summarise([result for result in results if result.source == name]) for name in names}
    return {**summarise(results), "synthetic": any(dataset.synthetic for dataset in datasets), "sources": sources}


def inspect_photo(inspector: Inspector, photo: Photo) -> PhotoResult:
    frame = photo.open()
    truth = [photo.outline(label) for label in photo.labels]
    sightings = inspector.assess(frame, truth) if photo.is_cutout else inspector([frame])[0].sightings
    found = [sighting.insulator for sighting in sightings]
    pairs = match(photo, found, PAIRED_IOU)
    outcomes = [
        Outcome(label.defects, sightings[pairs[index]].condition if index in pairs else MISSED)
        for index, label in enumerate(photo.labels)
    ]
    counts = (0, 0, 0) if photo.is_cutout else (len(truth), len(found), len(match(photo, found)))
    return PhotoResult(photo.source, outcomes, mask_iou(photo, truth, found), any(s.flags for s in sightings), *counts)
