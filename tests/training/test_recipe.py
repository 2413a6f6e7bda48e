import math
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from feederscan.errors import BadFileError
from feederscan.training.plan import Plan
from feederscan.training.recipe import Recipe, overlaid, read_recipes
from tests.training.tiny import CLASSIC, LIGHT, PLAIN, PROTOTYPES, plan_of, run_of, settings, untrained

MODELS = Path(__file__).parents[2] / "models"


def write(path, fields):
    path.parent.mkdir(exist_ok=True)
    path.write_text(yaml.safe_dump(fields))
    return str(path)


def test_every_shipped_recipe_builds_and_takes_a_step(bars, structures):
    recipes = [recipe for path in sorted(MODELS.glob("*.yaml")) for recipe in read_recipes(str(path), ["data"])]
    segmenter = untrained(plan_of("segmenter", LIGHT, bars))
    small = {}
    for recipe in recipes:
        changes = {"pretrained": False, "start_from": None, "batch": 2, "input_px": [96], "sample_px": 96}
        changes |= {"data": [structures if recipe.role == "structure" else bars]}
        one = Recipe(**overlaid(recipe.model_dump(), changes))
        small[one.role, one.architecture, one.masks] = one
    assert len(small) == 13
    for recipe in small.values():
        run = run_of(replace(Plan.read(recipe), segmenter=segmenter if recipe.role == "classifier" else None))
        *_, last = run.network.parameters()
        before = last.clone()
        assert all(map(math.isfinite, run.step().values())) and (last != before).any(), recipe


def test_the_series_hold_what_they_say():
    def roles(name):
        return [recipe.role for recipe in read_recipes(str(MODELS / name))]

    assert roles("starter.yaml") == ["segmenter"] * 3 + ["classifier"] * 2
    assert roles("all.yaml") == [*roles("starter.yaml"), "structure"]
    assert roles("unet-vgg.yaml") == ["segmenter", "segmenter", "classifier", "classifier"]


def test_a_recipe_extends_another_and_paths_follow_their_own_file(tmp_path):
    write(tmp_path / "base/base.yaml", settings("structure", PROTOTYPES, "photos", pretrained="weights.safetensors"))
    changes = {"extends": "../base/base.yaml", "architecture": {"push": True}, "start_from": "old"}
    [recipe] = read_recipes(write(tmp_path / "own/own.yaml", changes), steps=7)
    assert (recipe.architecture.push, recipe.architecture.depth, recipe.steps) == (True, 8, 7)
    paths = recipe.data[0].path, recipe.pretrained, recipe.start_from
    assert paths == tuple(str(tmp_path / name) for name in ("base/photos", "base/weights.safetensors", "own/old"))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"extends": "recipe.yaml"}, "leads back to itself"),
        ({"recipes": ["recipe.yaml"]}, "leads back to itself"),
        (settings("segmenter", PLAIN, "data"), "segmenter model cannot have the architecture `plain`"),
        (settings("structure", CLASSIC, "data"), "structure model cannot have the architecture"),
        (settings("classifier", LIGHT, "data", masks="labelled"), "`masks` does not apply"),
        (settings("structure", PLAIN, "data", loss={"kind": "mse"}), "cannot have the loss `mse`"),
        (settings("classifier", PROTOTYPES, "data"), "need an `input_px` of 96"),
        (settings("segmenter", LIGHT, "data", start_from="previous"), "none comes before it"),
        (settings("segmenter", LIGHT, "data", stepz=3), "stepz: no such setting"),
        (settings("segmenter", LIGHT, "data") | {"data": []}, "names no data"),
    ],
)
def test_mistakes_are_named(tmp_path, fields, message):
    with pytest.raises(BadFileError, match=message):
        read_recipes(write(tmp_path / "recipe.yaml", fields))
