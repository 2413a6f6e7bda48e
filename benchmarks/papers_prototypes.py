"""Semi-ProtoPNet's comparisons, on whole structures. Each row is scored on val, and cross-validated by group."""

import hashlib
import statistics
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.papers_rows import (
    RECIPES,
    Bench,
    QuietWorker,
    against,
    changed,
    figure,
    read_once,
    score,
    train,
)
from benchmarks.tables import print_table
from feederscan.models.structure import STRANGENESS, StructureJudge
from feederscan.training.evaluation import judge_photo
from feederscan.training.examples import Example, structure_class
from feederscan.training.judging import JudgeTask
from feederscan.training.labels import Photo, hold_out
from feederscan.training.plan import Plan
from feederscan.training.recipe import Recipe

FOLDS, SEEDS = 5, 5
VGG, RESNET, DENSENET = "vgg16.tv_in1k", "resnet34.tv_in1k", "densenet121.tv_in1k"
LIGHT = "mobilenetv3_large_100.ra_in1k"
PLAIN, SEMI = "plain", "semi-protopnet"
PAPER = {VGG: (0.79, 0.94), RESNET: (0.92, 0.93), DENSENET: (0.93, 0.96), LIGHT: ("", "")}
VARIANTS = {"protopnet": 0.83, "np-protopnet": 0.75, "gen-protopnet": 0.89, "ps-protopnet": 0.93, SEMI: 0.97}
SHRUNK = {"input_px": [160], "sample_px": 160, "backbone_learning_rate": 0, "copies": 4, "steps": 120, "checkpoints": 2}
SHRUNK_DEPTH = 64
HEALTHY_SOURCES = ("poles", "towers")


def compare(bench: Bench) -> None:
    header = ["Val accuracy", "Cross-validated accuracy", "Balanced", "F1", "Against Semi-ProtoPNet"]

    def cells(row: dict[str, Any], semi: dict[str, Any]) -> list[str]:
        folds = row["folds"]
        figures = [figure(folds, name) for name in ("accuracy", "balanced_accuracy", "f1 defective")]
        return [figure(row["val"], "accuracy"), *figures, "" if row == semi else against(folds, semi["folds"])]

    rows = [
        [backbone, name, paper, *cells(_row(bench, name, backbone), _row(bench, SEMI, backbone))]
        for backbone, papers in PAPER.items()
        for name, paper in zip((PLAIN, SEMI), papers, strict=True)
    ]
    print_table("Plain against Semi-ProtoPNet", ["Backbone", "Model", "Paper", *header], rows)

    semi = _row(bench, SEMI, VGG)
    rows = [[name, paper, *cells(_row(bench, name, VGG), semi)] for name, paper in VARIANTS.items()]
    rows.append([f"{SEMI}, separation 0.7", "", *cells(_row(bench, SEMI, VGG, loss={"separation": 0.7}), semi)])
    print_table(f"The prototype variants, on {VGG}", ["Model", "Paper", *header], rows)

    _gates(bench)
    _sizes(bench)
    _seeds(bench)


def _sizes(bench: Bench) -> None:
    rows = []
    for share in (1 / 3, 2 / 3, 1):
        both = [_row(bench, name, RESNET, share) for name in (PLAIN, SEMI)]
        figures = [figure(row["folds"], name) for row in both for name in ("accuracy", "balanced_accuracy")]
        rows.append([f"{both[0]['photos']:.0f}", *figures])
    header = ["Training photos", "Plain accuracy", "Balanced", "Semi-ProtoPNet accuracy", "Balanced"]
    print_table(f"Training-set size, on {RESNET}, cross-validated", header, rows)


def _seeds(bench: Bench) -> None:
    rows = []
    for name in (PLAIN, SEMI):
        runs = [_row(bench, name, RESNET, seed=seed)["folds"]["figures"] for seed in range(SEEDS)]
        columns = [[run[key] for run in runs] for key in ("accuracy", "balanced_accuracy")]
        spreads = [f"{statistics.mean(v):.2f} ± {statistics.stdev(v):.2f} ({min(v):.2f}–{max(v):.2f})" for v in columns]
        rows.append([name, *spreads])
    title = f"{SEEDS} seeds, on {RESNET}, cross-validated: mean, standard deviation and range"
    print_table(title, ["Model", "Accuracy", "Balanced"], rows)


def _gates(bench: Bench) -> None:
    rows = []
    for backbone in (RESNET, LIGHT):
        plan = Plan.read(_recipe(bench, SEMI, backbone), read_once)
        folds = _row(bench, SEMI, backbone)["folds, declining"]
        counts = bench.row("healthy", plan, _on_healthy)
        rows.append([backbone, figure(folds, "balanced_accuracy"), *(counts[source] for source in HEALTHY_SOURCES)])
    header = ["Backbone", "Balanced accuracy, cross-validated", *(f"Healthy `{name}`" for name in HEALTHY_SOURCES)]
    print_table("The gates for joining the starter models; a declined photo counts as wrong", header, rows)


def _on_healthy(plan: Plan, _: Path) -> dict[str, Any]:
    declining, answering = _judges(plan)
    counts = {}
    for source in HEALTHY_SOURCES:
        datasets = [read_once(str(RECIPES.parent / "data" / source), split) for split in ("train", "val")]
        photos = [photo for dataset in datasets if dataset for photo in dataset.photos if not photo.defects]
        height, width = declining.description.input_px
        pictures = [photo.open().reduced(width, height) for photo in photos]
        verdicts = declining(pictures)
        flagged, forced = (sum(bool(v and v.defective) for v in some) for some in (verdicts, answering(pictures)))
        counts[source] = f"{flagged} of {len(photos)} flagged, {verdicts.count(None)} declined; {forced} if none is"
    return counts


def _recipe(bench: Bench, name: str, backbone: str, **changes: Any) -> Recipe:
    recipe = changed(name, architecture={"backbone": backbone}, **changes)
    if bench.full:
        return recipe
    return changed(recipe, **SHRUNK, architecture={} if name == PLAIN else {"depth": SHRUNK_DEPTH})


def _row(bench: Bench, name: str, backbone: str, share: float = 1, **changes: Any) -> dict[str, Any]:
    """`share` of each class's training groups is kept."""
    plan = Plan.read(_recipe(bench, name, backbone, **changes), read_once)
    [fit], [val] = plan.train, plan.val

    def judges(photos: list[Photo]) -> tuple[StructureJudge, StructureJudge]:
        kept = [photo for some in _by_class(photos) for photo in hold_out(some, 1 - share)[0]]
        sizes.append(len(kept))
        return _judges(replace(plan, train=[replace(fit, photos=kept)]))

    def measure(*_: object) -> dict[str, Any]:
        everything, declined, answered = fit.photos + val.photos, [], []
        for fold in folds(everything, FOLDS):
            declining, answering = judges([photo for photo in everything if photo not in fold])
            declined += [judge_photo(declining, photo) for photo in fold]
            answered += [judge_photo(answering, photo) for photo in fold]
        row = {"folds": score(answered), "folds, declining": score(declined), "photos": statistics.mean(sizes)}
        answering = judges(fit.photos)[1]
        return {**row, "val": score([judge_photo(answering, photo) for photo in val.photos])}

    sizes: list[int] = []
    return bench.row(f"{name}-{backbone}-{share:.2f}", plan, measure)


def _by_class(photos: list[Photo]) -> list[list[Photo]]:
    return [[p for p in photos if structure_class(p) == name] for name in sorted(set(map(structure_class, photos)))]


def folds(photos: list[Photo], count: int) -> list[list[Photo]]:
    """Each class's groups are dealt out in turn, in an order that has nothing to do with their names."""
    dealt: dict[str, int] = {}
    for some in _by_class(photos):
        for group in sorted({photo.group for photo in some}, key=lambda name: hashlib.md5(name.encode()).digest()):
            dealt.setdefault(group, len(dealt) % count)
    return [[photo for photo in photos if dealt[photo.group] == number] for number in range(count)]


@cache
def _decoded(photo: Photo, size: tuple[int, ...]) -> list[Example]:
    return [Example(photo.open().reduced(size[1], size[0]), (structure_class(photo),), photo.source, photo.group)]


def _judges(plan: Plan) -> tuple[StructureJudge, StructureJudge]:
    """One model, as a scan runs it and as the paper does, which declines nothing."""
    task = plan.task(QuietWorker())
    assert isinstance(task, JudgeTask)
    task.examples = lambda photo: _decoded(photo, task.description.input_px)
    model, run = train(plan, task)
    lenient = {"thresholds": {**model.description.thresholds, STRANGENESS: 2.0}}
    return StructureJudge(run, model.description), StructureJudge(run, model.description.model_copy(update=lenient))
