"""The weights that a run starts from."""

import safetensors.torch
import torch

from feederscan.models.description import Description
from feederscan.models.folder import Model
from feederscan.models.networks import Network, build_network
from feederscan.training.recipe import Recipe


def first_network(recipe: Recipe, description: Description, start: Model | None = None) -> Network:
    """New, on the recipe's pretrained backbone; or `start`, in which only a class that it lacks is new."""
    torch.manual_seed(recipe.seed)
    network = build_network(recipe.architecture, len(description.classes), False if start else recipe.pretrained)
    if start:
        take_over(network, description, start)
    return network


def take_over(network: Network, description: Description, start: Model) -> None:
    """Load the weights of `start`, each class's by its name."""
    state, learnt = network.state_dict(), safetensors.torch.load(start.weights)
    old, new = start.description.classes, description.classes
    if old != new:
        learnt.pop("last_layer", None)
        for key in network.per_class:
            rows = learnt.pop(key).unflatten(0, (len(old), -1))
            for name in set(old) & set(new):
                state[key].unflatten(0, (len(new), -1))[new.index(name)] = rows[old.index(name)]
    network.load_state_dict(state | learnt)
