from dataclasses import replace

import pytest
import safetensors.torch
import torch

from feederscan.errors import BadFileError
from feederscan.models.folder import save_model
from feederscan.storage import open_store
from feederscan.training.plan import read_plans
from feederscan.training.recipe import Recipe
from tests.training.tiny import CLASSIC, LIGHT, PLAIN, PROTOTYPES, plan_of, run_of, settings, untrained, write_bars


def series(*paths):
    kinds = {"segmenter": LIGHT, "classifier": LIGHT, "structure": PLAIN}
    lines = []
    recipes = [Recipe(**settings(role, kind, "") | {"data": paths}) for role, kind in kinds.items()]
    return {
        plan.recipe.role: [one.path for one in plan.recipe.data] for plan in read_plans(recipes, lines.append)
    }, lines


def test_each_role_of_a_series_takes_the_data_that_it_can_learn_from(bars, structures, tmp_path):
    assert series(bars, structures) == ({"segmenter": [bars], "classifier": [bars], "structure": [structures]}, [])
    boxes = write_bars(tmp_path / "boxes", masks=False)
    taken, lines = series(boxes)
    assert taken == {"classifier": [boxes]}
    assert lines[0] == "segmenter: not trained, as it needs insulator masks and the data has none"
    with pytest.raises(BadFileError, match="None of these recipes can learn from"):
        series(write_bars(tmp_path / "bare", defects=(), masks=False))


def test_any_change_is_another_run(bars, tmp_path):
    plan = plan_of("segmenter", LIGHT, bars)
    others = [
        plan_of("segmenter", LIGHT, bars, steps=5),
        plan_of("segmenter", LIGHT, bars, schedule={"rounds": 2}),
        plan_of("segmenter", LIGHT, write_bars(tmp_path / plan.train[0].name, defects=("cracked",))),
        replace(plan, start=untrained(plan)),
    ]
    assert len({plan.run_name, *(other.run_name for other in others)}) == 5
    assert plan_of("segmenter", LIGHT, bars).run_name == plan.run_name


def test_every_class_folder_gives_groups_to_hold_out(structures):
    fit, held = plan_of("structure", PLAIN, structures).split()
    assert sorted(photo.verdict for photo in held) == ["defective"] * 2 + ["normal"] * 2
    assert len(fit) == 16 and not {photo.group for photo in fit} & {photo.group for photo in held}


@pytest.mark.parametrize(("architecture", "key"), [(LIGHT, "head.0.weight"), (PROTOTYPES, "prototypes")])
def test_a_class_is_added_to_a_trained_model(architecture, key, bars, tmp_path):
    segmenter = untrained(plan_of("segmenter", LIGHT, bars))
    cracked = write_bars(tmp_path / "cracked", defects=("cracked",))
    old = untrained(replace(plan_of("classifier", architecture, cracked, input_px=[96], seed=1), segmenter=segmenter))
    for model in (segmenter, old):
        save_model(open_store(tmp_path / "old"), model)
    both = write_bars(tmp_path / "both", defects=("broken", "cracked"))
    plan = plan_of("classifier", architecture, both, input_px=[96], start_from=str(tmp_path / "old"))
    run = run_of(plan.after(open_store(tmp_path / "old")))

    assert run.task.description.defects == ("broken", "cracked")
    learnt, state = safetensors.torch.load(old.weights), run.network.state_dict()
    count = len(old.description.classes)
    (sound, added, kept, *_), before = state[key].chunk(count + 1), learnt[key].float().chunk(count)
    assert torch.equal(sound, before[0]) and torch.equal(kept, before[1]) and not torch.equal(added, before[1])
    assert all(torch.equal(state[name].to(value), value) for name, value in learnt.items() if "encoder" in name)


def test_a_start_of_another_architecture_is_refused(bars, tmp_path):
    save_model(open_store(tmp_path), untrained(plan_of("segmenter", CLASSIC, bars)))
    with pytest.raises(BadFileError, match=r"another architecture.*classic-unet"):
        plan_of("segmenter", LIGHT, bars, start_from="previous").after(open_store(tmp_path))
