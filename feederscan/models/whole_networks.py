"""Networks that judge a whole picture: a backbone with a linear layer, or with prototypes. `whole` reads them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from feederscan.models.backbones import Normalise
from feederscan.models.description import Prototypes

REMEMBERED = 64  # training pictures, against which strangeness is measured
PATCH_PX = 64
EPSILON = 1e-4


class LastFeatures(nn.Module):
    """(batch, height, width, 3) RGB uint8 to a backbone's coarsest features."""

    def __init__(self, backbone: nn.Module) -> None:
        super().__init__()
        self.normalise, self.backbone = Normalise(), backbone

    def forward(self, pixels: Tensor) -> Tensor:
        return self.backbone(self.normalise(pixels))[-1]


def gist(features: Tensor) -> Tensor:
    """A unit vector for each picture."""
    return functional.normalize(features.float().mean((2, 3)), dim=1)


class WholeNetwork(nn.Module):
    known: Tensor  # the gists of some training pictures

    def __init__(self, encoder: nn.Module, channels: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.register_buffer("known", torch.zeros(REMEMBERED, channels))

    def maps(self, features: Tensor) -> list[Tensor]:
        """The evidence for each class, then any other maps."""
        raise NotImplementedError

    def forward(self, pixels: Tensor) -> Tensor:
        features = self.encoder(pixels)
        evidence, *others = self.maps(features)
        strangeness = 1 - (gist(features.detach()) @ self.known.T).amax(1).float()
        return torch.cat([evidence, strangeness[:, None, None, None].expand_as(evidence[:, :1]), *others], 1)


class PlainNetwork(WholeNetwork):
    """The linear layer comes before the average, which gives the same logits and shows where they came from."""

    per_class = ("head.weight", "head.bias")

    def __init__(self, encoder: nn.Module, channels: int, outputs: int) -> None:
        super().__init__(encoder, channels)
        self.head = nn.Conv2d(channels, outputs, 1)

    def maps(self, features: Tensor) -> list[Tensor]:
        return [self.head(features).float() / (features.shape[2] * features.shape[3])]


class PrototypeNetwork(WholeNetwork):
    """Class k owns prototypes k × per_class onwards. Gradient descent never moves the last layer."""

    per_class = ("prototypes", "patches")
    last_layer: Tensor  # (classes, prototypes)
    patches: Tensor  # the training patch nearest to each prototype, as RGB uint8

    def __init__(self, encoder: nn.Module, channels: int, settings: Prototypes, outputs: int) -> None:
        super().__init__(encoder, channels)
        depth, count = settings.depth, outputs * settings.per_class
        self.add_on = nn.Sequential(nn.Conv2d(channels, depth, 2), nn.ReLU(), nn.Conv2d(depth, depth, 1), nn.Sigmoid())
        self.prototypes = nn.Parameter(torch.rand(count, depth, *settings.size))
        self.register_buffer("last_layer", torch.where(ownership(outputs, count), 1.0, settings.other_class))
        self.register_buffer("patches", torch.zeros(count, PATCH_PX, PATCH_PX, 3, dtype=torch.uint8))

    def maps(self, features: Tensor) -> list[Tensor]:
        latent = self.add_on(features).float()
        # A distance is a small difference of large sums, which half precision would lose.
        with torch.autocast(latent.device.type, enabled=False):
            distances = squared_distances(latent, self.prototypes)
            nearest = (distances <= distances.amin((2, 3), keepdim=True)).float()
            points = similarity(distances) * nearest / nearest.sum((2, 3), keepdim=True)
            return [functional.conv2d(points, self.last_layer[:, :, None, None]), distances]


def ownership(classes: int, prototypes: int) -> Tensor:
    """(classes, prototypes): true where the prototype is the class's own."""
    return torch.eye(classes, dtype=torch.bool).repeat_interleave(prototypes // classes, 1)


def squared_distances(latent: Tensor, prototypes: Tensor) -> Tensor:
    """From every patch of `latent` to every prototype, as |z|² - 2 z·p + |p|²: (batch, prototypes, rows, columns)."""
    window = torch.ones_like(prototypes[:1, :1])
    patches = functional.conv2d(latent.square().sum(1, keepdim=True), window)
    own = prototypes.square().sum((1, 2, 3))[:, None, None]
    return functional.relu(patches - 2 * functional.conv2d(latent, prototypes) + own)


def similarity(squared_distance: Tensor) -> Tensor:
    return torch.log((squared_distance + 1) / (squared_distance + EPSILON))
