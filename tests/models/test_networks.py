import itertools
import logging

import pytest
import safetensors.torch
import timm
import torch
from pydantic import TypeAdapter

from feederscan.errors import BadFileError, StorageError
from feederscan.models.backbones import build_backbone
from feederscan.models.description import Architecture
from feederscan.models.networks import build_network
from feederscan.models.whole_networks import squared_distances
from tests.training.tiny import CLASSIC, LIGHT, PLAIN, PROTOTYPES

PIXELS = torch.randint(0, 256, (2, 128, 160, 3), dtype=torch.uint8, generator=torch.Generator().manual_seed(0))


def network_of(fields, outputs=2):
    torch.manual_seed(0)
    return build_network(TypeAdapter(Architecture).validate_python(fields), outputs)


@pytest.mark.parametrize("size", [(1, 1), (2, 2), (2, 5)])
def test_the_convolution_gives_the_papers_distances(size):
    torch.manual_seed(0)
    latent, prototypes = torch.rand(2, 7, 6, 6), torch.rand(3, 7, *size)
    distances = squared_distances(latent, prototypes)
    assert distances.shape == (2, 3, 7 - size[0], 7 - size[1])
    for picture, index, row, column in itertools.product(*map(range, distances.shape)):
        patch = latent[picture, :, row : row + size[0], column : column + size[1]]
        assert abs(distances[picture, index, row, column] - ((patch - prototypes[index]) ** 2).sum()) < 1e-4


def test_logits_are_the_fixed_last_layer_times_the_best_similarities():
    network = network_of(PROTOTYPES)
    assert network.last_layer.tolist() == [[1, 1, -1, -1], [-1, -1, 1, 1]]
    assert "last_layer" not in dict(network.named_parameters())
    with torch.no_grad():
        maps = network(PIXELS)
    distances = maps[:, 3:]
    best = torch.log((distances + 1) / (distances + 1e-4)).amax((2, 3))
    torch.testing.assert_close(maps[:, :2].sum((2, 3)), best @ network.last_layer.T)


def test_semi_protopnet_has_the_papers_shapes():
    network = network_of({"kind": "prototypes", "backbone": "test_efficientnet"})
    latent = network.add_on(network.encoder(torch.zeros(1, 224, 224, 3, dtype=torch.uint8)))
    assert (latent.shape, network.prototypes.shape) == ((1, 512, 6, 6), (20, 512, 2, 2))


@pytest.mark.parametrize(("fields", "shape"), [(LIGHT, (3, 32, 40)), (CLASSIC, (3, 128, 160)), (PLAIN, (4, 4, 5))])
def test_output_shapes(fields, shape):
    assert network_of(fields, 3)(PIXELS).shape == (2, *shape)


def test_the_classic_unet_has_its_31_million_weights():
    with torch.device("meta"):
        assert sum(value.numel() for value in network_of({"kind": "classic-unet"}).parameters()) // 10**6 == 31


@pytest.mark.parametrize(
    ("name", "channels"),
    sorted(
        {"vgg13": 512, "vgg16": 512, "vgg19": 512, "resnet34": 512, "resnet50": 2048, "resnet152": 2048}.items()
        | {"densenet121": 1024, "densenet161": 2208, "densenet201": 1920}.items()
    ),
)
def test_each_of_the_papers_backbones_builds(name, channels):
    with torch.device("meta"):
        assert build_backbone(f"{name}.tv_in1k", False)[1][-1] == channels


def test_weights_come_from_a_file_without_chatter(tmp_path, caplog):
    whole = timm.create_model("test_efficientnet")
    safetensors.torch.save_file(whole.state_dict(), tmp_path / "own.safetensors")
    with caplog.at_level(logging.WARNING):
        backbone, _ = build_backbone("test_efficientnet", str(tmp_path / "own.safetensors"))
    assert torch.equal(backbone.conv_stem.weight, whole.conv_stem.weight)
    assert not caplog.text


def test_another_networks_file_is_refused(tmp_path):
    safetensors.torch.save_file({"other.weight": torch.zeros(1)}, tmp_path / "other.safetensors")
    with pytest.raises(BadFileError, match=r"other\.safetensors does not hold the ImageNet weights"):
        build_backbone("test_efficientnet", str(tmp_path / "other.safetensors"))


def test_a_failed_download_is_one_sentence(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(StorageError, match=r"^The pretrained weights of test_efficientnet could not [^\n]*false\.$"):
        build_backbone("test_efficientnet", True)


def test_an_unknown_backbone_is_refused():
    with pytest.raises(BadFileError, match="no backbone called vgg17"):
        build_backbone("vgg17", False)
