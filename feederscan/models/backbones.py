"""timm's backbones, with weights from the hub, from a file, or none."""

import logging
import tempfile
from pathlib import Path
from typing import Any

import timm
import torch
from torch import Tensor, nn

from feederscan.errors import BadFileError, StorageError
from feederscan.models.description import CELL_PX
from feederscan.storage import open_file


class Normalise(nn.Module):
    """(batch, height, width, 3) RGB uint8 to what an ImageNet backbone expects."""

    mean: Tensor
    std: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor([123.7, 116.3, 103.5]).view(1, 3, 1, 1), persistent=False)
        self.register_buffer("std", torch.tensor([58.4, 57.1, 57.4]).view(1, 3, 1, 1), persistent=False)

    def forward(self, pixels: Tensor) -> Tensor:
        return (pixels.permute(0, 3, 1, 2).float() - self.mean) / self.std


def build_backbone(name: str, pretrained: bool | str) -> tuple[nn.Module, list[int]]:
    """A module that gives a list of feature maps, finest first, and their channels. `pretrained` may name a file."""
    if not timm.is_model(name):
        raise BadFileError(f"timm has no backbone called {name}; change `architecture.backbone`.")
    # It warns of the ImageNet head's weights, which we leave out on purpose.
    logging.getLogger("timm").setLevel(logging.ERROR)
    if isinstance(pretrained, str):
        backbone = _from_file(name, pretrained)
    else:
        backbone = _from_hub(name) if pretrained else _features(name)
    if backbone.feature_info.reduction()[-1] != CELL_PX:
        raise BadFileError(f"{name} does not reduce its input {CELL_PX} times; change `architecture.backbone`.")
    return backbone, backbone.feature_info.channels()


def _features(name: str, **options: Any) -> Any:
    return timm.create_model(name, features_only=True, **options)


def _from_hub(name: str) -> Any:
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        return _features(name, pretrained=True)
    except Exception as error:  # the hub's client, its HTTP library and timm each raise their own kinds
        raise StorageError(
            f"The pretrained weights of {name} could not be downloaded from huggingface.co ({type(error).__name__}); "
            "set `pretrained` to a file that holds them, or to false."
        ) from error


def _from_file(name: str, location: str) -> Any:
    store, key = open_file(location)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, key)
        path.write_bytes(store.read(key))
        options: dict[str, Any] = {"pretrained": True, "pretrained_cfg_overlay": {"file": str(path)}}
        try:
            # Only the whole model is loaded strictly: some feature extractors would accept any file.
            timm.create_model(name, **options)
            return _features(name, **options)
        except Exception as error:
            raise BadFileError(f"{location} does not hold the ImageNet weights of {name}.") from error
