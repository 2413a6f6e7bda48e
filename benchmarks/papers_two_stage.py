"""The two-stage paper's comparisons: the UNet's losses and sequences, and the classifier's regimes of Table III."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.papers_rows import Bench, QuietWorker, against, changed, figure, read_once, score, train
from benchmarks.tables import print_table
from feederscan.models.classifier import Classifier
from feederscan.models.folder import Model, load_model, load_models, save_model
from feederscan.models.inspector import Inspector, find
from feederscan.models.insulator import Insulator
from feederscan.models.runtime import open_runtime
from feederscan.models.segmenter import Segmenter
from feederscan.storage import open_store
from feederscan.training.evaluation import inspect_photo
from feederscan.training.examples import Example
from feederscan.training.judging import JudgeTask
from feederscan.training.labels import Photo
from feederscan.training.metrics import Outcome, PhotoResult, mask_iou
from feederscan.training.plan import Plan

SHRUNK_UNET = {"architecture": {"width": 8}, "input_px": [192], "sample_px": 96, "steps": 300, "checkpoints": 2}
SHRUNK_UNET_RATE = 5  # times the recipe's, for so few steps
SHRUNK_VGG = {"input_px": [64], "sample_px": 128, "backbone_learning_rate": 0, "copies": 1, "checkpoints": 6}
SHRUNK_ROUNDS, ROUND_STEPS = 6, 200
LEFT_OUT = "poles"  # when shrunk: it has half of the insulators, and no defective one in val
HOMOGENEOUS, HOMOGENEOUS_EPOCHS = "porcelain", 20


def compare_unets(bench: Bench) -> None:
    rows = []
    for loss in ("bce", "mse"):
        for sequence, (row, _) in enumerate(_unet(bench, loss), 1):
            ious = [figure(scores, "iou") for scores in (row["all"], *row["sources"].values())]
            rows.append([loss, sequence, row["threshold"], *ious])
    print_table("The classic UNet's IoU on val", ["Loss", "Sequence", "Threshold", "All", *row["sources"]], rows)


def _unet(bench: Bench, loss: str) -> list[tuple[dict[str, Any], Model]]:
    """Both sequences: the second starts from the best of the first, at half the rate."""
    first = changed("unet", loss={"kind": loss}, **({} if bench.full else SHRUNK_UNET))
    sequences: list[tuple[dict[str, Any], Model]] = []
    for seed in range(2):
        rate = first.learning_rate * (1 if bench.full else SHRUNK_UNET_RATE) / (1 + seed)
        plan = Plan.read(changed(first, seed=seed, learning_rate=rate, backbone_learning_rate=rate), read_once)
        plan = replace(plan, start=sequences[0][1] if sequences else None)
        row = bench.row(f"unet-{loss}", plan, _measure_unet)
        sequences.append((row, load_model(open_store(bench.place(f"unet-{loss}", plan)), "segmenter")))
    return sequences


def _measure_unet(plan: Plan, folder: Path) -> dict[str, Any]:
    model, run = train(plan, plan.task(QuietWorker()))
    save_model(open_store(folder), model)
    results = []
    for photo in _val(plan):
        [(_, found)] = find(Segmenter(run, model.description), model.description, [photo.open()])
        results.append(PhotoResult(photo, [], mask_iou(photo, [photo.outline(one) for one in photo.labels], found)))
    return {**_by_source(results), "threshold": model.description.thresholds["mask"]}


def _val(plan: Plan) -> list[Photo]:
    return [photo for dataset in plan.val for photo in dataset.photos]


def _by_source(results: list[PhotoResult]) -> dict[str, Any]:
    names = dict.fromkeys(result.photo.source for result in results)
    return {"all": score(results), "sources": {n: score([r for r in results if r.photo.source == n]) for n in names}}


def compare_regimes(bench: Bench, folder: str | None) -> None:
    """A UNet that one core can train finds too little to compare classifiers behind, so the starter's stands in."""
    segmenter = _unet(bench, "bce")[-1][1] if bench.full else load_models(folder).segmenter
    regimes = Regimes(bench, segmenter)
    labelled, pretrained = regimes.row(None, masks="labelled")
    sgd = regimes.recipe.model_dump()["schedule"]["solvers"][0]
    best, best_model = regimes.row(pretrained)
    alternating = {"reset": False, "solvers": [sgd, {"kind": "adamw", "scale": 0.1, "decay": sgd["decay"]}]}
    rows = {
        "Separate training, on the labelled masks": (0.92, labelled["labelled masks"]),
        "Separate training, behind the segmenter": (0.21, labelled["all"]),
        "1: pre-trained": (0.42, regimes.row(pretrained, schedule={"reset": False})[0]["all"]),
        "2: reset": (0.5, regimes.row(None)[0]["all"]),
        "3: pre-trained, alternating": (0.71, regimes.row(pretrained, schedule=alternating)[0]["all"]),
        "4: pre-trained, reset": (0.78, best["all"]),
    }
    tuned = regimes.homogeneous(best_model)["all"]
    lines = [[name, paper, *_accuracies(ours), against(ours, best["all"])] for name, (paper, ours) in rows.items()]
    before = best["sources"][HOMOGENEOUS]
    lines.append([f"4, on `{HOMOGENEOUS}` alone", "", *_accuracies(before), ""])
    lines.append([f"Homogeneous: fine-tuned on `{HOMOGENEOUS}`", 0.93, *_accuracies(tuned), against(tuned, before)])
    header = ["Regime", "Paper", "Accuracy", "Balanced", "Against regime 4"]
    print_table(f"Table III, on {len(best['all']['right'])} val insulators, behind {segmenter.id}", header, lines)

    measures = ("precision", "recall", "f1")
    lines = [[c, *(figure(best["all"], f"{m} {c}") for m in measures)] for c in best_model.description.classes]
    print_table("Table IV: regime 4 by class", ["Class", *measures], lines)
    lines = [[name, *_accuracies(scores)] for name, scores in best["sources"].items()]
    print_table("Regime 4 by source", ["Source", "Accuracy", "Balanced"], lines)


def _accuracies(scores: dict[str, Any]) -> list[str]:
    return [figure(scores, "accuracy"), figure(scores, "balanced_accuracy")]


class Regimes:
    """Classifiers behind one segmenter. Each photo is segmented and cut once for all of them."""

    def __init__(self, bench: Bench, segmenter: Model) -> None:
        self.bench, self.segmenter = bench, segmenter
        shrunk = {**SHRUNK_VGG, "steps": SHRUNK_ROUNDS * ROUND_STEPS, "schedule": {"rounds": SHRUNK_ROUNDS}}
        shrunk["data"] = [source for source in changed("vgg").data if not source.path.endswith(LEFT_OUT)]
        self.recipe = changed("vgg", masks="segmented", **({} if bench.full else shrunk))
        self.crops: dict[str | None, Callable[[Photo], list[Example]]] = {}
        self.found: dict[int, list[list[Insulator]]] = {}
        self.segment = Segmenter(open_runtime(segmenter, QuietWorker().device.type == "cuda"), segmenter.description)

    def row(self, start: Model | None, **changes: Any) -> tuple[dict[str, Any], Model]:
        recipe = changed(self.recipe, seed=int(start is not None), **changes)
        return self._row(replace(Plan.read(recipe, read_once), segmenter=self.segmenter, start=start))

    def homogeneous(self, start: Model) -> dict[str, Any]:
        plan = Plan.read(self.recipe, read_once)
        [index] = [index for index, dataset in enumerate(plan.train) if dataset.name == HOMOGENEOUS]
        insulators = sum(len(photo.labels) for photo in plan.train[index].photos)
        steps = HOMOGENEOUS_EPOCHS * insulators // self.recipe.batch
        data = [self.recipe.data[index].model_dump()]
        return self.row(start, data=data, steps=steps, schedule={"rounds": max(round(steps / ROUND_STEPS), 1)})[0]

    def _row(self, plan: Plan) -> tuple[dict[str, Any], Model]:
        row = self.bench.row("vgg", plan, self._measure)
        return row, load_model(open_store(self.bench.place("vgg", plan)), "classifier")

    def _measure(self, plan: Plan, folder: Path) -> dict[str, Any]:
        task = plan.task(QuietWorker())
        assert isinstance(task, JudgeTask)
        task.examples = self.crops.setdefault(plan.recipe.masks, cache(task.examples))
        model, run = train(plan, task)
        save_model(open_store(folder), model)
        classify = Classifier(run, model.description)
        inspector = Inspector(self._segment_once, classify, self.segmenter.description, model.description)
        row = _by_source([inspect_photo(inspector, photo) for photo in _val(plan)])
        if plan.recipe.masks == "labelled":
            row["labelled masks"] = score([_on_labelled_masks(inspector, photo) for photo in _val(plan)])
        return row

    def _segment_once(self, reduced: Sequence[np.ndarray]) -> list[list[Insulator]]:
        key = hash(b"".join(pixels.tobytes() for pixels in reduced))
        if key not in self.found:
            self.found[key] = self.segment(reduced)
        return self.found[key]


def _on_labelled_masks(inspector: Inspector, photo: Photo) -> PhotoResult:
    sightings = inspector.assess(photo.open(), [photo.outline(label) for label in photo.labels])
    pairs = zip(photo.labels, sightings, strict=True)
    return PhotoResult(photo, [Outcome(label.defects, sighting.condition) for label, sighting in pairs])
