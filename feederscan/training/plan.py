"""A recipe with its data read and checked: all that a worker needs, and a name that changes when any of it does."""

import hashlib
import posixpath
from dataclasses import dataclass, replace

from feederscan.errors import BadFileError, MissingError
from feederscan.models.description import DataSeen
from feederscan.models.folder import Model, Models
from feederscan.models.inspector import Inspector
from feederscan.training.classifying import ClassifierTask
from feederscan.training.evaluation import evaluate
from feederscan.training.labels import Dataset, Photo, hold_out, read_split
from feederscan.training.recipe import Recipe
from feederscan.training.segmenting import SegmenterTask
from feederscan.training.task import Task


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    train: list[Dataset]
    val: list[Dataset]
    segmenter: Model | None = None  # whose cutouts a classifier learns from

    @classmethod
    def read(cls, recipe: Recipe) -> "Plan":
        train, val = [], []
        for source in recipe.data:
            dataset = read_split(source.path, "train")
            if dataset is None:
                raise MissingError(f"{source.path} has no train.json.")
            _require_photos(dataset)
            train.append(replace(dataset, synthetic=dataset.synthetic or source.synthetic))
            if not source.path.lower().endswith(".json") and (other := read_split(source.path, "val")):
                _require_photos(other)
                val.append(replace(other, synthetic=train[-1].synthetic))
        return cls(recipe, train, val)

    @property
    def settings(self) -> dict[str, object]:
        """The recipe, with its data named but not located: a model's description travels."""
        sources = zip(self.recipe.data, self.train, strict=True)
        data = [{**source.model_dump(), "path": dataset.name} for source, dataset in sources]
        return {**self.recipe.model_dump(mode="json"), "data": data}

    @property
    def run_name(self) -> str:
        inputs = (self.settings, [dataset.digest for dataset in self.train], self.segmenter and self.segmenter.id)
        return f"{self.recipe.role}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]}"

    def task(self) -> Task:
        fit: list[Photo] = []
        held: list[Photo] = []
        for dataset in self.train:
            # Synthetic pictures teach, but say nothing of which checkpoint is best on real ones.
            only_teaches = dataset.synthetic and not all(other.synthetic for other in self.train)
            kept, out = hold_out(dataset.photos, 0 if only_teaches else self.recipe.holdout)
            fit += kept
            held += out
        weights = {dataset.name: source.weight for dataset, source in zip(self.train, self.recipe.data, strict=True)}
        if self.segmenter is None:
            return SegmenterTask(self.recipe, fit, held, weights)
        return ClassifierTask(self.recipe, fit, held, weights, self.segmenter)

    def describe(self, model: Model, models: Models | None) -> Model:
        """Add the data and recipe to a trained model and, given the chain that it is part of, its figures on `val`."""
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
        if models and real:
            metrics["val"] = {"model_id": models.id, **evaluate(Inspector.open(models), real)}
        update = {"data": seen, "recipe": self.settings, "metrics": metrics}
        return Model(model.description.model_copy(update=update), model.weights)


def _require_photos(dataset: Dataset) -> None:
    if not dataset.photos:
        raise BadFileError(f"{dataset.name} lists no images.")
    store = dataset.photos[0].store
    folders = {posixpath.dirname(photo.key) for photo in dataset.photos}
    listed = {entry.key for folder in folders for entry in store.list(folder)}
    missing = [photo.key for photo in dataset.photos if photo.key not in listed and not store.stat(photo.key)]
    if missing:
        more = f", and so are {len(missing) - 1} more of its images" if missing[1:] else ""
        raise MissingError(f"{store.locate(missing[0])} is labelled in {dataset.name} but missing{more}.")
