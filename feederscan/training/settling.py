"""What a whole-picture network takes from one pass over its training pictures, without gradient descent."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from feederscan.footage.frame import resize
from feederscan.models.description import Description, Prototypes
from feederscan.models.whole import cell_box, part_of
from feederscan.models.whole_networks import (
    PATCH_PX,
    REMEMBERED,
    PrototypeNetwork,
    WholeNetwork,
    gist,
    ownership,
    similarity,
    squared_distances,
)
from feederscan.training.examples import Example
from feederscan.training.workers import Worker

CHUNK = 32
FAMILIAR = 0.95  # the share of pictures like the training ones that should not be declined
LAST_LAYER_STEPS, LAST_LAYER_RATE, OTHER_CLASS_L1 = 100, 0.01, 1e-4


@dataclass(frozen=True)
class Nearest:
    """For each prototype, the nearest patch of a picture of its own class, among some pictures."""

    distances: Tensor
    latent: Tensor
    patches: Tensor


def settle(network: WholeNetwork, description: Description, examples: Sequence[Example], worker: Worker) -> float:
    """Remember the pictures, and move the prototypes and the last layer if the variant does.

    Gives the strangeness above which a picture is unlike these.
    """
    chunks = [examples[start : start + CHUNK] for start in range(0, len(examples), CHUNK)]
    gists, nearest = zip(*worker.spread(partial(_look, network, description), chunks), strict=True)
    settings = description.architecture
    if isinstance(network, PrototypeNetwork) and isinstance(settings, Prototypes):
        best = list(enumerate(torch.stack([some.distances for some in nearest]).argmin(0).tolist()))
        network.patches.copy_(torch.stack([nearest[chunk].patches[index] for index, chunk in best]))
        if settings.push:
            network.prototypes.data.copy_(torch.stack([nearest[chunk].latent[index] for index, chunk in best]))
        if settings.optimise_last_layer:
            points = torch.cat(worker.spread(partial(_points, network), chunks))
            network.last_layer.copy_(_optimised(network.last_layer.cpu(), points, _targets(description, examples)))
    return _remember(network, torch.cat(gists), [f"{example.source}/{example.group}" for example in examples])


def _features(network: WholeNetwork, examples: Sequence[Example]) -> Tensor:
    return network.encoder(
        torch.tensor(np.stack([example.pixels for example in examples]), device=network.known.device)
    )


def _targets(description: Description, examples: Sequence[Example]) -> Tensor:
    return torch.tensor([[name in example.classes for name in description.classes] for example in examples]).float()


@torch.no_grad()
def _look(
    network: WholeNetwork, description: Description, examples: Sequence[Example]
) -> tuple[Tensor, Nearest | None]:
    features = _features(network, examples)
    if not isinstance(network, PrototypeNetwork):
        return gist(features).cpu(), None
    latent = network.add_on(features)
    distances = squared_distances(latent, network.prototypes).cpu()
    own = _targets(description, examples) @ ownership(*network.last_layer.shape).float() > 0
    least, places = distances.masked_fill(~own[:, :, None, None], torch.inf).transpose(0, 1).flatten(1).min(1)
    (high, wide), shape = network.prototypes.shape[2:], distances.shape[2:]
    latents, patches = [], []
    for place in places.tolist():
        picture, cell = divmod(place, shape.numel())
        row, column = divmod(cell, shape[1])
        latents.append(latent[picture, :, row : row + high, column : column + wide].cpu())
        patch = part_of(examples[picture].pixels, cell_box(description, shape, cell))
        patches.append(resize(patch, PATCH_PX, PATCH_PX))
    return gist(features).cpu(), Nearest(least, torch.stack(latents), torch.tensor(np.stack(patches)))


@torch.no_grad()
def _points(network: PrototypeNetwork, examples: Sequence[Example]) -> Tensor:
    latent = network.add_on(_features(network, examples))
    return similarity(squared_distances(latent, network.prototypes).amin((2, 3))).cpu()


def _optimised(last_layer: Tensor, points: Tensor, targets: Tensor) -> Tensor:
    """ProtoPNet's convex step: classes weigh equally, and the weights from other classes are drawn towards 0."""
    weights, other = last_layer.clone().requires_grad_(), ~ownership(*last_layer.shape)
    shares = targets / targets.sum(0) / targets.shape[1]
    optimizer = torch.optim.Adam([weights], LAST_LAYER_RATE)
    for _ in range(LAST_LAYER_STEPS):
        optimizer.zero_grad()
        loss = functional.cross_entropy(points @ weights.T, shares, reduction="sum")
        (loss + OTHER_CLASS_L1 * weights[other].abs().sum()).backward()
        optimizer.step()
    return weights.detach()


def _remember(network: WholeNetwork, gists: Tensor, groups: Sequence[str]) -> float:
    """Each picture is measured against those of other groups only, as a new site will be."""
    chosen = torch.linspace(0, len(gists) - 1, REMEMBERED).round().long()
    network.known.copy_(gists[chosen])
    codes = torch.tensor(np.unique(groups, return_inverse=True)[1])
    codes = codes if codes.any() else torch.arange(len(gists))
    closeness = (gists @ gists[chosen].T).masked_fill(codes[:, None] == codes[chosen], -1).amax(1)
    return round(float((1 - closeness).quantile(FAMILIAR)), 6)
