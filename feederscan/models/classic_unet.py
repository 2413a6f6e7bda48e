"""The UNet of Ronneberger et al., with padded convolutions and batch norm, so that it keeps its input's size."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from feederscan.models.backbones import Normalise

LEVELS = 5


def convolution(inputs: int, outputs: int, size: int) -> nn.Sequential:
    layer = nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _double(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(convolution(inputs, outputs, 3), convolution(outputs, outputs, 3))


class ClassicUNetwork(nn.Module):
    """(batch, height, width, 3) RGB uint8 in, logits (batch, outputs, height, width) out."""

    per_class = ("head.weight", "head.bias")

    def __init__(self, width: int, outputs: int) -> None:
        super().__init__()
        widths = [width << level for level in range(LEVELS)]
        self.normalise = Normalise()
        self.encoder = nn.ModuleList(_double(i, o) for i, o in pairwise([3, *widths]))
        self.up = nn.ModuleList(nn.ConvTranspose2d(i, o, 2, stride=2) for i, o in pairwise(widths[::-1]))
        self.mix = nn.ModuleList(_double(i, o) for i, o in pairwise(widths[::-1]))
        self.head = nn.Conv2d(width, outputs, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        x, skips = self.normalise(pixels), []
        for level, block in enumerate(self.encoder):
            x = block(functional.max_pool2d(x, 2) if level else x)
            skips.append(x)
        for up, mix, skip in zip(self.up, self.mix, skips[-2::-1], strict=True):
            x = mix(torch.cat([skip, up(x)], 1))
        return self.head(x)
