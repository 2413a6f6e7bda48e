import numpy as np
import pytest
import torch

from feederscan.errors import BadFileError
from feederscan.models.description import Description
from feederscan.models.folder import Model
from feederscan.models.networks import build_network, dump_weights, load_network
from feederscan.models.runtime import open_runtime, torch_runtime
from tests.training.tiny import CLASSIC, LIGHT, PLAIN, PROTOTYPES

PIXELS = np.random.default_rng(0).integers(0, 256, (2, 96, 128, 3), np.uint8)


def model_of(architecture):
    description = Description(
        role="classifier", architecture=architecture, classes=("healthy", "broken"), input_px=(96, 128), thresholds={}
    )
    torch.manual_seed(0)
    network = build_network(description.architecture, 2)
    for _ in range(20):  # batch norm's first statistics would let no signal through
        network(torch.tensor(PIXELS))
    return Model.of(description, dump_weights(network))


@pytest.mark.parametrize("architecture", [LIGHT, CLASSIC, PLAIN, PROTOTYPES])
def test_openvino_agrees_with_torch(architecture, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    model = model_of(architecture)
    expected = torch_runtime(load_network(model))(PIXELS)
    np.testing.assert_allclose(open_runtime(model)(PIXELS), expected, atol=1e-3)  # bf16 would be far outside this


def test_weights_of_another_shape_are_refused():
    with pytest.raises(BadFileError, match="does not fit"):
        load_network(Model.of(model_of(CLASSIC).description, model_of(PLAIN).weights))
