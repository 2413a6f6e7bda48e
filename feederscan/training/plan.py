"""A recipe with its data read and checked: all that a worker needs, and a name that changes when any of it does."""

import hashlib
import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from feederscan.errors import BadFileError, MissingError
from feederscan.models.description import DataSeen, Role, Whole
from feederscan.models.folder import Model, Models, load_model, load_models
from feederscan.models.inspector import Inspector
from feederscan.storage import Store, open_file
from feederscan.training.classifying import ClassifierTask
from feederscan.training.evaluation import evaluate
from feederscan.training.examples import InsulatorExamples, structure_examples
from feederscan.training.judging import JudgeTask, describe_judge
from feederscan.training.labels import Dataset, Photo, check_labels, hold_out, read_split
from feederscan.training.recipe import PREVIOUS, STARTER, Data, Recipe
from feederscan.training.segmenting import SegmenterTask
from feederscan.training.task import Task
from feederscan.training.two_stage import TwoStageSegmenterTask
from feederscan.training.workers import Worker

_NEEDS = {"segmenter": "insulator masks", "classifier": "defects on insulators", "structure": "a folder per class"}


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    train: list[Dataset]
    val: list[Dataset]
    segmenter: Model | None = None  # whose cutouts a classifier learns from
    start: Model | None = None
    backbone_sha256: str | None = None  # of the file that `pretrained` names

    @classmethod
    def read(cls, recipe: Recipe, read: Callable[[str, str], Dataset | None] = read_split) -> "Plan":
        train, val = [], []
        for source in recipe.data:
            dataset = read(source.path, "train")
            if dataset is None:
                raise MissingError(f"{source.path} has no train.json or train folder.")
            dataset = _without_masks(dataset, source.wrong_masks, recipe.role)
            train.append(replace(dataset, synthetic=dataset.synthetic or source.synthetic))
            if not source.path.lower().endswith(".json") and (other := read(source.path, "val")):
                val.append(replace(other, synthetic=train[-1].synthetic))
        check_labels(train, val, recipe.role)
        if recipe.role == "structure" and (other := next((d for d in train if not _teaches(d, "structure")), None)):
            raise BadFileError(f"{other.location} is not a folder per class, which a structure model needs.")
        plan = cls(recipe, train, val)
        if isinstance(recipe.pretrained, str):
            store, key = open_file(recipe.pretrained)
            plan = replace(plan, backbone_sha256=hashlib.sha256(store.read(key)).hexdigest())
        if recipe.start_from in (None, PREVIOUS):
            return plan
        start = getattr(load_models(None if recipe.start_from == STARTER else recipe.start_from), recipe.role)
        if start is None:
            raise MissingError(f"`start_from: {recipe.start_from}` has no {recipe.role} model.")
        return plan._starting(start)

    def after(self, folder: Store) -> "Plan":
        """With the models that it needs from the folder which the earlier recipes were trained into."""
        plan = replace(self, segmenter=load_model(folder, "segmenter")) if self.recipe.role == "classifier" else self
        return plan._starting(load_model(folder, self.recipe.role)) if self.recipe.start_from == PREVIOUS else plan

    def _starting(self, start: Model) -> "Plan":
        if start.description.architecture != self.recipe.architecture:
            raise BadFileError(
                f"The {self.recipe.role} of `start_from: {self.recipe.start_from}` has another architecture; "
                f"set `architecture` to {start.description.architecture.model_dump_json()}."
            )
        return replace(self, start=start)

    @property
    def settings(self) -> dict[str, object]:
        """The recipe, with its data and weights named but not located: a model's description travels."""
        sources = zip(self.recipe.data, self.train, strict=True)
        data = [{**source.model_dump(), "path": dataset.name} for source, dataset in sources]
        settings = {**self.recipe.model_dump(mode="json", exclude_none=True), "data": data}
        if self.start:
            settings["start_from"] = self.start.id
        if isinstance(self.recipe.pretrained, str):
            settings["pretrained"] = f"{posixpath.basename(self.recipe.pretrained)} sha256:{self.backbone_sha256}"
        return settings

    @property
    def run_name(self) -> str:
        inputs = (self.settings, [dataset.digest for dataset in self.train], self.segmenter and self.segmenter.id)
        return f"{self.recipe.role}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]}"

    def split(self) -> tuple[list[Photo], list[Photo]]:
        """The training photos to fit, and those that choose checkpoints and thresholds."""
        fit: list[Photo] = []
        held: list[Photo] = []
        for dataset in self.train:
            # Synthetic pictures teach, but say nothing of which checkpoint is best on real ones.
            only_teaches = dataset.synthetic and not all(other.synthetic for other in self.train)
            share = 0 if only_teaches else self.recipe.holdout
            # Each class folder gives its share of groups, or a rare class might give none.
            folders = [[p for p in dataset.photos if p.verdict == v] for v in {p.verdict for p in dataset.photos}]
            groups = {photo.group for photos in folders for photo in hold_out(photos, share)[1]}
            fit += [photo for photo in dataset.photos if photo.group not in groups]
            held += [photo for photo in dataset.photos if photo.group in groups]
        return fit, held

    def task(self, worker: Worker) -> Task:
        recipe, (fit, held) = self.recipe, self.split()
        weights = {dataset.name: source.weight for dataset, source in zip(self.train, recipe.data, strict=True)}
        if isinstance(recipe.architecture, Whole):
            description = describe_judge(recipe, fit)
            crops = InsulatorExamples(description, None if recipe.masks == "labelled" else self.segmenter)
            examples = partial(structure_examples, description) if recipe.role == "structure" else crops
            return JudgeTask(recipe, description, examples, (fit, held), weights, worker)
        if self.segmenter:
            return ClassifierTask(recipe, (fit, held), weights, self.segmenter, worker)
        return (TwoStageSegmenterTask if recipe.loss or recipe.augment else SegmenterTask)(recipe, fit, held, weights)

    def describe(self, model: Model) -> Model:
        """Add the data and recipe to a trained model and, to a classifier, its chain's figures on `val`."""
        seen = tuple(
            DataSeen(
                name=dataset.name,
                photos=len(dataset.photos),
                insulators=sum(len(photo.labels) for photo in dataset.photos),
                synthetic=dataset.synthetic,
            )
            for dataset in self.train
        )
        metrics = dict(model.description.metrics)
        real = [dataset for dataset in self.val if not dataset.synthetic]
        if self.segmenter and real:
            models = Models(self.segmenter, model)
            metrics["val"] = {"model_id": models.id, **evaluate(Inspector.open(models), real)}
        update = {"data": seen, "recipe": self.settings, "metrics": metrics}
        return Model(model.description.model_copy(update=update), model.weights)


def read_plans(recipes: Sequence[Recipe], say: Callable[[str], None]) -> list[Plan]:
    """Where recipes of several roles are given the same data, each takes the sources that it can learn from."""
    read = cache(read_split)
    if len({recipe.role for recipe in recipes}) == 1 or len({recipe.data for recipe in recipes}) > 1:
        return [Plan.read(recipe, read) for recipe in recipes]

    def suits(source: Data, role: Role) -> bool:
        dataset = read(source.path, "train")
        return dataset is None or _teaches(dataset, "structure") == (role == "structure")

    plans = []
    for recipe in recipes:
        own = tuple(source for source in recipe.data if suits(source, recipe.role))
        if any((dataset := read(source.path, "train")) is None or _teaches(dataset, recipe.role) for source in own):
            plans.append(Plan.read(recipe.model_copy(update={"data": own}), read))
        else:
            say(f"{recipe.role}: not trained, as it needs {_NEEDS[recipe.role]} and the data has none")
    used = {source for plan in plans for source in plan.recipe.data}
    if unused := [source.path for source in recipes[0].data if source not in used]:
        raise BadFileError(f"None of these recipes can learn from {unused[0]}; it has nothing that they need.")
    return plans


def _without_masks(dataset: Dataset, names: Sequence[str], role: Role) -> Dataset:
    """A segmenter does without these photos. A classifier still learns from their boxes."""
    present = {posixpath.basename(photo.key) for photo in dataset.photos}
    if absent := [name for name in names if name not in present]:
        raise BadFileError(f"`wrong_masks` names {absent[0]}, which is not a training photo of {dataset.location}.")
    photos = []
    for photo in dataset.photos:
        if posixpath.basename(photo.key) not in names:
            photos.append(photo)
        elif role != "segmenter":
            photos.append(replace(photo, labels=tuple(replace(label, segmentation=None) for label in photo.labels)))
    return replace(dataset, photos=photos)


def _teaches(dataset: Dataset, role: Role) -> bool:
    labels = [label for photo in dataset.photos for label in photo.labels]
    if role == "structure":
        return not labels and any(photo.verdict for photo in dataset.photos)
    return any(label.segmentation if role == "segmenter" else label.defects for label in labels)
