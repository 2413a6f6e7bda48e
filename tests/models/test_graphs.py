import numpy as np
import pytest
import safetensors.numpy

from feederscan.errors import BadFileError
from feederscan.models import runtime
from feederscan.models.folder import Model, load_models
from feederscan.models.networks import load_network
from tests.footage.files import SCENE


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def with_another_class(model):
    weights = safetensors.numpy.load(model.weights)
    for name in ("head.0.weight", "head.0.bias"):
        rows = len(weights[name]) // len(model.description.classes)
        weights[name] = np.concatenate([weights[name], -weights[name][:rows]])
    description = model.description.model_copy(update={"classes": (*model.description.classes, "nest")})
    return Model.of(description, safetensors.numpy.save(weights))


@pytest.mark.parametrize("role", ["segmenter", "classifier"])
def test_the_starters_architectures_need_no_tracing_and_give_torchs_answers(role, monkeypatch):
    monkeypatch.setattr(runtime, "_traced", lambda *_: pytest.fail("run `python -m feederscan.models.graphs`"))
    model = with_another_class(getattr(load_models(), role))
    request = runtime._openvino().compile_model(runtime.converted(model), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    expected = runtime.torch_runtime(load_network(model))(SCENE[None])
    np.testing.assert_allclose(request([SCENE[None]])[0], expected, atol=2e-3)


def test_weights_with_other_classes_than_their_description_are_refused():
    model = load_models().classifier
    with pytest.raises(BadFileError, match="does not fit"):
        runtime.open_runtime(Model.of(model.description, with_another_class(model).weights))
