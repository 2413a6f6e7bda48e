"""Recipes: the YAML files that say what to train, on what, and for how long."""

import posixpath
from typing import Any

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from feederscan.errors import BadFileError
from feederscan.models.description import Architecture, Role, Strict
from feederscan.storage import S3_SCHEME
from feederscan.yamlfile import read_yaml, validated


class Data(Strict):
    path: str = Field(description="A folder with train.json and val.json, or a COCO file; relative to the recipe.")
    weight: PositiveFloat = Field(1.0, description="Scales how often this source is drawn from.")
    synthetic: bool = False

    @model_validator(mode="before")
    @classmethod
    def _bare_path(cls, value: Any) -> Any:
        return {"path": value} if isinstance(value, str) else value


class Recipe(Strict):
    role: Role
    data: tuple[Data, ...] = ()
    architecture: Architecture
    pretrained: bool = True
    input_px: tuple[PositiveInt, ...] = Field(min_length=1, max_length=2)
    sample_px: PositiveInt = Field(description="The width of a training sample.")
    steps: PositiveInt
    batch: PositiveInt = Field(16, description="Samples a step, over all workers.")
    learning_rate: PositiveFloat = 2e-3
    backbone_learning_rate: PositiveFloat = 5e-4
    weight_decay: float = Field(0.02, ge=0)
    holdout: float = Field(0.12, ge=0, le=0.5, description="The share of groups that picks checkpoints and thresholds.")
    checkpoints: PositiveInt = 8
    seed: int = Field(0, ge=0)

    @field_validator("input_px", "sample_px")
    @classmethod
    def _whole_cells(cls, value: Any) -> Any:
        if any(size % 32 for size in (value if isinstance(value, tuple) else (value,))):
            raise ValueError("must be a multiple of 32")
        return value


class Series(Strict):
    """Recipes to train one after another, into one folder."""

    recipes: tuple[str, ...] = Field(min_length=1)


def read_recipes(location: str, data: list[str] | None = None, steps: int | None = None) -> list[Recipe]:
    """The recipe in a file, or those that it lists. `data` and `steps` replace theirs."""
    fields = read_yaml(location)
    if "recipes" not in fields:
        return [_read(location, data, steps)]
    return [_read(_beside(location, name), data, steps) for name in validated(Series, fields, location).recipes]


def _read(location: str, data: list[str] | None, steps: int | None) -> Recipe:
    recipe = validated(Recipe, read_yaml(location), location)
    own = [source.model_copy(update={"path": _beside(location, source.path)}) for source in recipe.data]
    sources = [Data(path=path) for path in data] if data else own
    if not sources:
        raise BadFileError(f"{location} names no data; add `data`, or pass --data.")
    return recipe.model_copy(update={"data": tuple(sources), "steps": steps or recipe.steps})


def _beside(location: str, path: str) -> str:
    if path.startswith(S3_SCHEME):
        return path
    scheme = S3_SCHEME if location.startswith(S3_SCHEME) else ""
    return scheme + posixpath.normpath(posixpath.join(posixpath.dirname(location.removeprefix(scheme)), path))
