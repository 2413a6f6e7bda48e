"""The networks, and their weights as safetensors bytes."""

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn import functional

from feederscan.errors import BadFileError
from feederscan.models.backbones import Normalise, build_backbone
from feederscan.models.classic_unet import ClassicUNetwork, convolution
from feederscan.models.description import Architecture, ClassicUNet, LightUNet, Plain
from feederscan.models.folder import Model
from feederscan.models.whole_networks import LastFeatures, PlainNetwork, PrototypeNetwork


class UNet(nn.Module):
    """(batch, height, width, 3) RGB uint8 in, logits (batch, outputs, height / stride, width / stride) out.

    Height and width are multiples of 32.
    """

    per_class = ("head.0.weight", "head.0.bias")

    def __init__(self, encoder: nn.Module, channels: list[int], architecture: LightUNet, outputs: int) -> None:
        super().__init__()
        widths = architecture.decoder
        skips = channels[-2::-1][: len(widths)]
        self.encoder = encoder
        self.narrow = nn.ModuleList(convolution(i, o, 1) for i, o in zip((channels[-1], *widths), widths, strict=False))
        self.skip = nn.ModuleList(convolution(i, o, 1) for i, o in zip(skips, widths, strict=True))
        self.mix = nn.ModuleList(convolution(width, width, 3) for width in widths)
        last = nn.Conv2d(widths[-1], outputs * architecture.subpixels**2, 3, padding=1)
        # Nearly every cell is background. Starting there spares the backbone a first few violent steps.
        assert last.bias is not None
        nn.init.constant_(last.bias, -3.0)
        self.head = nn.Sequential(last, nn.PixelShuffle(architecture.subpixels))
        self.normalise = Normalise()

    def forward(self, pixels: Tensor) -> Tensor:
        features = self.encoder(self.normalise(pixels))
        x = features[-1]
        for narrow, skip, mix, feature in zip(self.narrow, self.skip, self.mix, features[-2::-1], strict=False):
            x = mix(functional.interpolate(narrow(x), scale_factor=2.0) + skip(feature))
        return self.head(x)


Network = UNet | ClassicUNetwork | PlainNetwork | PrototypeNetwork
"""Each has an `encoder`, and names in `per_class` the tensors whose rows are grouped by class."""


def build_network(architecture: Architecture, outputs: int, pretrained: bool | str = False) -> Network:
    """`pretrained` is whether the backbone's weights come from the hub, or the file that holds them."""
    network: Network
    if isinstance(architecture, ClassicUNet):
        network = ClassicUNetwork(architecture.width, outputs)
    else:
        backbone, channels = build_backbone(architecture.backbone, pretrained)
        if isinstance(architecture, LightUNet):
            network = UNet(backbone, channels, architecture, outputs)
        elif isinstance(architecture, Plain):
            network = PlainNetwork(LastFeatures(backbone), channels[-1], outputs)
        else:
            network = PrototypeNetwork(LastFeatures(backbone), channels[-1], architecture, outputs)
    return network.to(memory_format=torch.channels_last)


def load_network(model: Model) -> Network:
    description = model.description
    network = build_network(description.architecture, len(description.classes))
    try:
        network.load_state_dict(safetensors.torch.load(model.weights))
    except RuntimeError as error:
        raise BadFileError(f"{description.role}.safetensors does not fit {description.role}.json.") from error
    return network.eval()


def dump_weights(network: nn.Module) -> bytes:
    """Convolution kernels are stored in half precision. Batch-norm variances can overflow it, and stay whole."""
    state = {name: (t.half() if t.ndim == 4 else t).cpu().contiguous() for name, t in network.state_dict().items()}
    return safetensors.torch.save(state)
