"""The networks, and their weights as safetensors bytes."""

import safetensors.torch
import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from feederscan.models.description import Architecture
from feederscan.models.folder import Model


def _conv(inputs: int, outputs: int, size: int) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class UNet(nn.Module):
    """(batch, height, width, 3) RGB uint8 in, logits (batch, outputs, height / stride, width / stride) out.

    Height and width are multiples of 32.
    """

    mean: Tensor
    std: Tensor

    def __init__(self, encoder: nn.Module, channels: list[int], architecture: Architecture, outputs: int) -> None:
        super().__init__()
        widths = architecture.decoder
        skips = channels[-2::-1][: len(widths)]
        self.encoder = encoder
        self.narrow = nn.ModuleList(_conv(i, o, 1) for i, o in zip((channels[-1], *widths), widths, strict=False))
        self.skip = nn.ModuleList(_conv(i, o, 1) for i, o in zip(skips, widths, strict=True))
        self.mix = nn.ModuleList(_conv(width, width, 3) for width in widths)
        last = nn.Conv2d(widths[-1], outputs * architecture.subpixels**2, 3, padding=1)
        # Nearly every cell is background. Starting there spares the backbone a first few violent steps.
        assert last.bias is not None
        nn.init.constant_(last.bias, -3.0)
        self.head = nn.Sequential(last, nn.PixelShuffle(architecture.subpixels))
        self.register_buffer("mean", torch.tensor([123.7, 116.3, 103.5]).view(1, 3, 1, 1), persistent=False)
        self.register_buffer("std", torch.tensor([58.4, 57.1, 57.4]).view(1, 3, 1, 1), persistent=False)

    def forward(self, pixels: Tensor) -> Tensor:
        features = self.encoder((pixels.permute(0, 3, 1, 2).float() - self.mean) / self.std)
        x = features[-1]
        for narrow, skip, mix, feature in zip(self.narrow, self.skip, self.mix, features[-2::-1], strict=False):
            x = mix(functional.interpolate(narrow(x), scale_factor=2.0) + skip(feature))
        return self.head(x)


def build_network(architecture: Architecture, outputs: int, pretrained: bool = False) -> UNet:
    encoder = timm.create_model(architecture.backbone, pretrained=pretrained, features_only=True)
    network = UNet(encoder, encoder.feature_info.channels(), architecture, outputs)  # type: ignore[union-attr,operator]
    return network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]


def load_network(model: Model) -> UNet:
    network = build_network(model.description.architecture, len(model.description.classes))
    network.load_state_dict(safetensors.torch.load(model.weights))
    return network.eval()


def dump_weights(network: nn.Module) -> bytes:
    """Convolution kernels are stored in half precision. Batch-norm variances can overflow it, and stay whole."""
    state = {name: (t.half() if t.ndim == 4 else t).cpu().contiguous() for name, t in network.state_dict().items()}
    return safetensors.torch.save(state)
