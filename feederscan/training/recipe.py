"""Recipes: the YAML files that say what to train, on what, and for how long."""

import posixpath
from typing import Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from feederscan.errors import BadFileError
from feederscan.models.description import CELL_PX, Architecture, Prototypes, Role, Strict, Whole
from feederscan.storage import S3_SCHEME
from feederscan.yamlfile import read_yaml, validated

STARTER, PREVIOUS = "starter", "previous"
MAX_NESTING = 8
MAX_RECIPES = 64


class Data(Strict):
    path: str = Field(description="COCO or YOLO labels, or a folder per class; relative to the recipe.")
    weight: PositiveFloat = Field(default=1.0, description="Scales how often this source is drawn from.")
    synthetic: bool = False
    wrong_masks: tuple[str, ...] = Field(default=(), description="Photos whose masks no model may learn from.")

    @model_validator(mode="before")
    @classmethod
    def _bare_path(cls, value: Any) -> Any:
        return {"path": value} if isinstance(value, str) else value


class Loss(Strict):
    kind: Literal["bce", "mse", "cross-entropy"]
    positive_weight: PositiveFloat = Field(
        default=1.0, description="BCE: of a positive pixel or class, against a negative."
    )
    cluster: float = Field(default=0.8, ge=0)
    separation: float = Field(default=0.08, ge=0)


class Solver(Strict):
    kind: Literal["adamw", "sgd"] = "adamw"
    momentum: float = Field(default=0.9, ge=0, lt=1)
    scale: PositiveFloat = Field(default=1.0, description="Multiplies the recipe's learning rates.")
    decay: float | None = Field(default=None, gt=0, le=1, description="The rate's factor a step; or a cosine.")


class Schedule(Strict):
    """The steps are cut into equal rounds, and the solvers take the rounds in turn."""

    solvers: tuple[Solver, ...] = Field(default=(Solver(),), min_length=1)
    rounds: PositiveInt = 1
    reset: bool = Field(default=False, description="Each round starts from the solver's first state and learning rate.")


class Recipe(Strict):
    role: Role
    data: tuple[Data, ...] = ()
    architecture: Architecture
    pretrained: bool | str = Field(default=True, description="The backbone's weights: the hub's, none, or a file.")
    input_px: tuple[PositiveInt, ...] = Field(min_length=1, max_length=2)
    sample_px: PositiveInt = Field(description="The width of a training sample.")
    steps: PositiveInt
    batch: PositiveInt = Field(default=16, description="Samples a step, over all workers.")
    learning_rate: PositiveFloat = 2e-3
    backbone_learning_rate: float = Field(5e-4, ge=0, description="0 freezes the backbone.")
    freeze: tuple[str, ...] = Field(default=(), description="Parts of the backbone that stay as they are, by name.")
    weight_decay: float = Field(default=0.02, ge=0)
    holdout: float = Field(
        default=0.12, ge=0, le=0.5, description="The share of groups that picks checkpoints and thresholds."
    )
    checkpoints: PositiveInt = 8
    seed: int = Field(default=0, ge=0)
    start_from: str | None = Field(default=None, description="`starter`, `previous` (in a series), or a model folder.")
    schedule: Schedule | None = None
    loss: Loss | None = None
    augment: Literal["two-stage"] | None = Field(default=None, description="Segmenter: the two-stage paper's Table II.")
    variety: float | None = Field(
        default=None, ge=0, le=1, description="Light segmenter: the share of samples augmented."
    )
    masks: Literal["labelled", "segmented"] | None = Field(
        default=None, description="Classifier: black out the background."
    )
    copies: PositiveInt | None = Field(default=None, description="Fixed copies of each picture, one untouched.")

    @field_validator("input_px", "sample_px")
    @classmethod
    def _whole_cells(cls, value: Any) -> Any:
        if any(size % CELL_PX for size in (value if isinstance(value, tuple) else (value,))):
            raise ValueError(f"must be a multiple of {CELL_PX}")
        return value

    @model_validator(mode="after")
    def _settings_apply(self) -> Self:
        """A setting that would be ignored is refused."""
        whole, segmenter = isinstance(self.architecture, Whole), self.role == "segmenter"
        if whole == segmenter and self.role != "classifier":
            raise ValueError(f"a {self.role} model cannot have the architecture `{self.architecture.kind}`")
        applies = {
            "loss": whole or segmenter,
            "augment": segmenter,
            "variety": segmenter and not (self.loss or self.augment),
            "masks": whole and self.role == "classifier",
            "copies": whole,
        }
        for name, does in applies.items():
            if getattr(self, name) is not None and not does:
                raise ValueError(f"`{name}` does not apply to a {self.architecture.kind} {self.role}")
        if self.loss and self.loss.kind == ("mse" if whole else "cross-entropy"):
            raise ValueError(f"a {self.role} model cannot have the loss `{self.loss.kind}`")
        if self.input_px[1:] and not segmenter:
            raise ValueError("`input_px` takes one height; the width is `sample_px`")
        if isinstance(self.architecture, Prototypes):
            height, width = ((side + 1) * CELL_PX for side in self.architecture.size)
            if self.input_px[0] < height or self.sample_px < width:
                raise ValueError(f"these prototypes need an `input_px` of {height} and a `sample_px` of {width}")
        return self


class Series(Strict):
    """Recipes to train one after another, into one folder. Each is a file's name, or is written in place."""

    recipes: tuple[str | dict[str, Any], ...] = Field(min_length=1)


def read_recipes(location: str, data: list[str] | None = None, steps: int | None = None) -> list[Recipe]:
    """The recipe in a file, or those that it lists. `data` and `steps` replace theirs."""
    recipes: list[Recipe] = []
    for fields, name in _listed(read_yaml(location), location, 0):
        recipe = validated(Recipe, fields, name)
        sources = tuple(Data(path=path) for path in data) if data else recipe.data
        if not sources:
            raise BadFileError(f"{name} names no data; add `data`, or pass --data.")
        if recipe.start_from == PREVIOUS and not any(earlier.role == recipe.role for earlier in recipes):
            raise BadFileError(f"{name} starts from the previous {recipe.role}, but none comes before it.")
        recipes.append(recipe.model_copy(update={"data": sources, "steps": steps or recipe.steps}))
    return recipes


def _listed(fields: dict[str, Any], location: str, depth: int) -> list[tuple[dict[str, Any], str]]:
    """The settings of each recipe, with the file that it is in."""
    if "recipes" not in fields:
        return [(_resolved(fields, location, depth), location)]
    listed = []
    for entry in validated(Series, fields, location).recipes:
        if isinstance(entry, str):
            listed += _listed(*_follow(location, entry, depth))
        else:
            listed.append((_resolved(entry, location, depth), location))
        if len(listed) > MAX_RECIPES:
            raise BadFileError(f"{location} lists more than {MAX_RECIPES} recipes.")
    return listed


def _resolved(fields: dict[str, Any], location: str, depth: int) -> dict[str, Any]:
    """The settings laid over those that they extend, with each path taken from the file that names it."""
    own = dict(fields)
    if isinstance(own.get("data"), list):
        sources = [validated(Data, source, location) for source in own["data"]]
        own["data"] = [source.model_copy(update={"path": _beside(location, source.path)}) for source in sources]
    for name in ("pretrained", "start_from"):
        if isinstance(own.get(name), str) and own[name] not in (STARTER, PREVIOUS):
            own[name] = _beside(location, own[name])
    if "extends" not in own:
        return own
    return overlaid(_resolved(*_follow(location, str(own.pop("extends")), depth)), own)


def overlaid(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """A group of settings is changed one setting at a time, unless its `kind` changes."""
    merged = base | changes
    for name, new in changes.items():
        old = base.get(name)
        if isinstance(old, dict) and isinstance(new, dict) and new.get("kind") in (None, old.get("kind")):
            merged[name] = old | new
    return merged


def _follow(location: str, name: str, depth: int) -> tuple[dict[str, Any], str, int]:
    if depth >= MAX_NESTING:
        raise BadFileError(f"{location} leads back to itself, or through more than {MAX_NESTING} other recipes.")
    other = _beside(location, name)
    return read_yaml(other), other, depth + 1


def _beside(location: str, path: str) -> str:
    if path.startswith((S3_SCHEME, "~")):
        return path
    scheme = S3_SCHEME if location.startswith(S3_SCHEME) else ""
    return scheme + posixpath.normpath(posixpath.join(posixpath.dirname(location.removeprefix(scheme)), path))
