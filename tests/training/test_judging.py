import io

import numpy as np
import pytest
import torch
from PIL import Image
from scipy.special import logit

from feederscan.errors import FeederscanError
from feederscan.jobs.explain import explain
from feederscan.models.explanation import Explainer
from feederscan.models.folder import Model, save_model
from feederscan.models.networks import load_network
from feederscan.models.runtime import torch_runtime
from feederscan.models.structure import StructureJudge
from feederscan.storage import open_store
from feederscan.training.pictures import draw_run
from tests.training.tiny import LIGHT, PLAIN, PROTOTYPES, bar, jpeg, plan_of, run_of, untrained

NEW = [bar(seed, "broken" if seed % 2 else None)[0] for seed in range(200, 220)]


@pytest.fixture(scope="module")
def semi(structures):
    return run_of(plan_of("structure", PROTOTYPES, structures, steps=160))


@pytest.fixture(scope="module")
def model(semi):
    trained = semi.finish()
    lenient = {"thresholds": trained.description.thresholds | {"strangeness": 2}}
    return Model(trained.description.model_copy(update=lenient), trained.weights)


def judge_of(model):
    return StructureJudge(torch_runtime(load_network(model)), model.description)


def test_pictures_unlike_the_training_ones_are_declined(structures):
    judge = judge_of(run_of(plan_of("structure", PLAIN, structures, backbone_learning_rate=0)).finish())
    assert judge(NEW).count(None) <= 5
    strange = [np.random.default_rng(0).integers(0, 256, (96, 96, 3), np.uint8), 255 - NEW[0]]
    assert judge(strange) == [None, None]


def test_semi_protopnet_learns_with_its_last_layer_fixed(model):
    assert [verdict.defective for verdict in judge_of(model)(NEW)] == [False, True] * 10
    assert load_network(model).last_layer.tolist() == [[1, 1, -1, -1], [-1, -1, 1, 1]]


def test_a_structure_run_leaves_pictures(model, semi, structures):
    pictures = draw_run(plan_of("structure", PROTOTYPES, structures), model, semi.progress)
    assert Image.open(io.BytesIO(pictures["samples.png"])).size == (1600, 340)


def test_cluster_and_separation_costs_are_the_papers(semi):
    maps = torch.zeros(2, 7, 1, 2)
    maps[:, 3:] = torch.tensor([[3.0, 9], [2, 8], [7, 5], [6, 9]])[:, None]
    terms = semi.task.loss(maps, torch.tensor([[1.0, 0], [1, 0]]))
    expected = {"cross-entropy": np.log(2), "cluster": 0.8 * 2, "separation": -0.08 * 5}
    assert {name: term.item() for name, term in terms.items()} == pytest.approx(expected)


@pytest.mark.parametrize("push", [True, False])
def test_only_a_push_puts_prototypes_on_patches_of_their_own_class(push, structures):
    run = run_of(plan_of("structure", PROTOTYPES | {"push": push, "optimise_last_layer": push}, structures))
    before = run.network.last_layer.clone()
    run.finish()
    for index, name in enumerate(run.task.description.classes):
        own = np.stack([example.pixels for example in run.task.fit if name in example.classes])
        distances = torch_runtime(run.network)(own)[:, 3 + 2 * index : 5 + 2 * index].min((0, 2, 3))
        assert ((distances < 1e-4) == push).all()
    assert torch.equal(run.network.last_layer, before) != push


def test_copies_are_a_fixed_set_with_the_picture_itself(structures):
    task = run_of(plan_of("structure", PLAIN, structures, copies=2)).task
    drawn = {task.sample(np.random.default_rng(seed))[0].tobytes() for seed in range(400)}
    assert len(drawn) == 2 * len(task.fit) and drawn > {example.pixels.tobytes() for example in task.fit}


def test_an_explanations_points_add_up_to_the_verdict(model):
    explanation = Explainer(model)(NEW[1])
    total = sum(match.points for match in explanation.matches)
    assert explanation.score > 0.5 and total == pytest.approx(logit(explanation.score), rel=0.02)
    assert all((match.points > 0) == (match.owner == "structure") for match in explanation.matches)
    reds = {
        match.owner: ((match.patch[..., 0] > 180) & (match.patch[..., 1] < 70)).any() for match in explanation.matches
    }
    assert reds == {"structure": True, "healthy": False}


def test_explain_writes_a_picture(model, bars, tmp_path):
    (tmp_path / "pole.jpg").write_bytes(jpeg(NEW[1]))
    arguments = str(tmp_path / "pole.jpg"), str(tmp_path / "models"), str(tmp_path / "why")
    save_model(open_store(tmp_path / "models"), untrained(plan_of("segmenter", LIGHT, bars)))
    with pytest.raises(FeederscanError, match="has no prototype model"):
        explain(*arguments)
    save_model(open_store(tmp_path / "models"), model)
    assert explain(*arguments) == {str(tmp_path / "why/structure.png"): "defective"}
    assert Image.open(tmp_path / "why/structure.png").width > 1000
