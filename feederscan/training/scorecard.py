"""All that `feederscan evaluate` reports, as one object that JSON can hold."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from feederscan.models.folder import Models
from feederscan.training import significance
from feederscan.training.evaluation import by_source
from feederscan.training.labels import Dataset
from feederscan.training.metrics import DECLINED, NORMAL, SHARES, PhotoResult, summarise, tally

CLASS_FIGURES = ("precision", "recall", "f1")


def scorecard(models: Models, datasets: Sequence[Dataset], results: Sequence[PhotoResult]) -> dict[str, Any]:
    card = {"model_id": models.id, **by_source(results, datasets, detailed)}
    for dataset in datasets:
        card["sources"][dataset.name]["synthetic"] = dataset.synthetic
    return {**card, "notes": list(_notes(models, datasets, card))}


def detailed(results: Sequence[PhotoResult]) -> dict[str, Any]:
    """The summary, with each class's figures and every interval."""
    tallies, summary = tally(results), summarise(results)
    figures, intervals = tallies.figures(), tallies.intervals()
    outcomes = [outcome for result in results for outcome in result.outcomes]
    classes = {
        name: {
            "support": sum(summary["confusion"].get(name, {}).values()),
            **{figure: figures.get((figure, name)) for figure in CLASS_FIGURES},
            "intervals": {figure: intervals.get((figure, name)) for figure in CLASS_FIGURES},
        }
        for name in sorted({key[1] for key in figures if isinstance(key, tuple)})
    }
    return {
        **summary,
        "groups": len(tallies.parts),
        "structures": sum(outcome.sound == NORMAL for outcome in outcomes),
        "declined": sum(outcome.predicted == DECLINED for outcome in outcomes),
        "unreviewed": sum(len(result.photo.unreviewed) for result in results),
        "stray_flags": sum(result.stray_flags for result in results),
        "intervals": {name: intervals.get(name) for name in SHARES},
        "classes": classes,
    }


def comparison(first: Sequence[PhotoResult], second: Sequence[PhotoResult]) -> dict[str, Any]:
    """Two models' results on the same photos, in the same order."""
    rights = [[outcome.right for result in results for outcome in result.outcomes] for results in (first, second)]
    tests = significance.compare(rights[0], rights[1], [result.group for result in first for _ in result.outcomes])
    return {**asdict(tests), "differ": tests.differ}


def _notes(models: Models, datasets: Sequence[Dataset], card: dict[str, Any]) -> Iterator[str]:
    """What a reader must know before trusting the figures."""
    chain = [model.description for model in (models.segmenter, models.classifier, models.structure) if model]
    trained_on = {(seen.name, seen.photos) for description in chain for seen in description.data}
    for dataset in datasets:
        if dataset.synthetic:
            yield f"{dataset.name} is synthetic: its figures are no evidence of accuracy on real footage."
        if (dataset.name, len(dataset.photos)) in trained_on:
            yield f"{dataset.name} has the name and size of data that these models were trained on."
        yield from (f"{dataset.name}: {note}." for note in dataset.notes)
    labelled = {name for dataset in datasets for p in dataset.photos for label in p.labels for name in label.defects}
    if unknown := sorted(labelled - set(models.classifier.description.defects)):
        yield f"These models do not look for {', '.join(unknown)}, so those count as mistakes."
    if card["structures"] and card["insulators"]:
        yield "The overall figures pool insulators with whole structures; read them by source."
