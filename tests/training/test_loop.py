from dataclasses import replace

import numpy as np
import pytest
import torch

from feederscan.errors import FeederscanError
from feederscan.jobs.explain import explain
from feederscan.models.description import OUTLINE
from feederscan.models.folder import save_model
from feederscan.storage import open_store
from feederscan.training.pictures import draw_run
from tests.training.tiny import CLASSIC, LIGHT, PLAIN, PROTOTYPES, Quiet, plan_of, run_of, write_bars

SGD = {"kind": "sgd", "momentum": 0.26, "decay": 0.5}


@pytest.fixture(scope="module")
def segmenter(bars):
    return run_of(plan_of("segmenter", LIGHT, bars, steps=80, holdout=0.1)).finish()


@pytest.mark.parametrize(
    ("architecture", "changes"),
    [
        (LIGHT, {}),
        (PLAIN, {"masks": "segmented", "loss": {"kind": "bce"}}),
        (PROTOTYPES | {"size": [1, 1]}, {"input_px": [64]}),
    ],
)
def test_each_kind_of_classifier_learns_behind_a_segmenter(architecture, changes, bars, segmenter, tmp_path):
    plan = replace(plan_of("classifier", architecture, bars, steps=70, **changes), segmenter=segmenter)
    run = run_of(plan)
    model = plan.describe(run.finish())
    figures = model.description.metrics["val"]
    assert figures["iou"] > 0.75 and figures["accuracy"] == 1
    assert set(draw_run(plan, model, run.progress)) == {"curves.png", "sweep.png", "samples.png"}
    if architecture.get("kind") == "prototypes":
        for one in (segmenter, model):
            save_model(open_store(tmp_path), one)
        verdicts = explain(f"{bars}/images/101.jpg", str(tmp_path), str(tmp_path))
        assert verdicts == {str(tmp_path / "insulator-1.png"): "broken"}


def test_the_classifier_is_taught_outlines_only_where_there_are_masks(bars, segmenter, tmp_path):
    def task(data):
        return replace(plan_of("classifier", LIGHT, data), segmenter=segmenter).task(Quiet())

    assert OUTLINE not in task(write_bars(tmp_path, masks=False)).description.classes
    with_masks = task(bars)
    assert with_masks.description.classes[-1] == OUTLINE and with_masks.description.defects == ("broken",)
    samples = [with_masks.sample(np.random.default_rng(seed)) for seed in range(60)]
    on = np.concatenate([pixels[2::4, 2::4][target[-1] == 1].max(1) for pixels, target in samples])
    off = np.concatenate([pixels[2::4, 2::4][target[-1] == 0].max(1) for pixels, target in samples])
    assert np.percentile(on, 20) > np.percentile(off, 85)


@pytest.mark.parametrize("loss", [{"kind": "bce", "positive_weight": 2}, {"kind": "mse"}])
def test_the_classic_unet_learns_and_sweeps_its_threshold(loss, bars):
    changes = {"augment": "two-stage", "loss": loss, "steps": 40, "batch": 4, "learning_rate": 0.03}
    description = run_of(plan_of("segmenter", CLASSIC, bars, **changes)).finish().description
    assert description.metrics["held_out"]["score"] > 0.8 and 0.05 <= description.thresholds["mask"] <= 0.95


def test_the_papers_losses_are_as_written(bars):
    logits, target = torch.zeros(1, 2, 1, 2), torch.tensor([[[[1.0, 0]], [[1, 0]], [[1, 1]]]])
    weighted, squared = (
        run_of(plan_of("segmenter", CLASSIC, bars, loss=loss)).task.loss(logits, target)
        for loss in ({"kind": "bce", "positive_weight": 3}, {"kind": "mse"})
    )
    assert (weighted["bce"].item(), squared["mse"].item()) == pytest.approx((2 * np.log(2), 0.25))


def test_the_papers_augmentations_keep_the_mask_on_the_insulator(bars):
    task = run_of(plan_of("segmenter", CLASSIC, bars, augment="two-stage")).task
    samples = [task.sample(np.random.default_rng(seed)) for seed in range(30)]
    on = np.concatenate([pixels[target[0] > 0.99].max(1) for pixels, target in samples])
    off = np.concatenate([pixels[target[0] < 0.01].max(1) for pixels, target in samples])
    assert np.percentile(on, 20) > np.percentile(off, 99)


class Stopped(Exception):
    pass


class Dying(Quiet):
    def __init__(self, folder, checkpoints):
        super().__init__()
        self.folder, self.left = folder, checkpoints

    def checkpoint(self, save):
        save(self.folder)
        self.left -= 1
        if not self.left:
            raise Stopped


@pytest.mark.parametrize("schedule", [None, {"solvers": [SGD, {}], "rounds": 4}])
def test_a_resumed_run_ends_with_the_same_model(schedule, structures, tmp_path):
    variant = PROTOTYPES | {"push": True, "optimise_last_layer": True}
    plan = plan_of("structure", variant, structures, steps=8, checkpoints=3, batch=4, schedule=schedule)
    whole, resumed = run_of(plan), run_of(plan)
    with pytest.raises(Stopped):
        run_of(plan, Dying(tmp_path, 2)).finish()
    resumed.restore(tmp_path)
    assert resumed.progress.step == 6 and resumed.finish() == whole.finish()
    assert resumed.progress.to_json() == whole.progress.to_json()
    assert all(map(torch.equal, resumed.network.state_dict().values(), whole.network.state_dict().values()))


@pytest.mark.parametrize(
    ("schedule", "factors"),
    [
        ({"solvers": [SGD]}, [1, 0.5, 0.25, 0.125, 0.0625, 0.03125]),
        ({"solvers": [SGD], "reset": True}, [1, 0.5, 1, 0.5, 1, 0.5]),
        ({"solvers": [SGD, SGD | {"scale": 10}]}, [1, 0.5, 10, 5, 0.25, 0.125]),
    ],
)
def test_solvers_decay_reset_and_alternate(schedule, factors, structures):
    run = run_of(plan_of("structure", PLAIN, structures, steps=6, batch=2, schedule=schedule | {"rounds": 3}))
    rates, remembers = [], []
    for step in range(6):
        optimizer = run.solvers.at(step)
        rates.append(optimizer.param_groups[1]["lr"] / 0.01)
        remembers.append(bool(optimizer.state))
        run.step()
    assert rates == pytest.approx(factors)
    assert remembers == [factor not in (1, 10) for factor in factors]


def test_a_frozen_backbone_stays_as_it_is(structures):
    run = run_of(plan_of("structure", PLAIN, structures, backbone_learning_rate=0))
    before = {name: value.clone() for name, value in run.network.state_dict().items()}
    run.step()
    changed = [name for name, value in run.network.state_dict().items() if not torch.equal(value, before[name])]
    assert changed == ["head.weight", "head.bias"]


def test_a_loss_that_runs_away_stops_the_run(structures):
    with pytest.raises(FeederscanError, match="lower `learning_rate`"):
        run_of(plan_of("structure", PLAIN, structures, learning_rate=1e30, steps=20)).finish()
