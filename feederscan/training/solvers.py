"""The optimisers of a run, and the learning rate at each step."""

import math

import torch
from torch import Tensor

from feederscan.models.networks import Network
from feederscan.training.recipe import Recipe, Schedule, Solver

WARM_UP = 0.04  # the share of a solver's steps over which its learning rate rises


class Solvers:
    """All but the moments follows from the step's number, so they are all that a checkpoint holds."""

    def __init__(self, recipe: Recipe, network: Network) -> None:
        self.recipe, self.schedule = recipe, recipe.schedule or Schedule()
        head = [value for name, value in network.named_parameters() if not name.startswith("encoder.")]
        self.groups = (list(network.encoder.parameters()), head)
        self.optimizers = [self._build(solver) for solver in self.schedule.solvers]

    def _build(self, solver: Solver) -> torch.optim.Optimizer:
        groups, decay = [{"params": group} for group in self.groups], self.recipe.weight_decay
        if solver.kind == "sgd":
            return torch.optim.SGD(groups, momentum=solver.momentum, weight_decay=decay)
        return torch.optim.AdamW(groups, betas=(solver.momentum, 0.999), weight_decay=decay, fused=True)

    def at(self, step: int) -> torch.optim.Optimizer:
        """The optimiser whose turn it is, with its learning rates set."""
        length = math.ceil(self.recipe.steps / self.schedule.rounds)
        round_number, age = divmod(step, length)
        turns, index = divmod(round_number, len(self.optimizers))
        optimizer, solver = self.optimizers[index], self.schedule.solvers[index]
        if not self.schedule.reset:
            age, length = age + turns * length, length * math.ceil(self.schedule.rounds / len(self.optimizers))
        if age == 0:
            optimizer.state.clear()
        elapsed = (age + 0.5) / length
        factor = solver.decay**age if solver.decay else min(elapsed / WARM_UP, (1 + math.cos(math.pi * elapsed)) / 2)
        rates = (self.recipe.backbone_learning_rate, self.recipe.learning_rate)
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * solver.scale * factor
        return optimizer

    def _slots(self) -> list[tuple[torch.optim.Optimizer, torch.nn.Parameter]]:
        return [(optimizer, value) for optimizer in self.optimizers for group in self.groups for value in group]

    def moments(self) -> dict[str, Tensor]:
        return {
            f"{index}.{name}": moment
            for index, (optimizer, parameter) in enumerate(self._slots())
            for name, moment in optimizer.state.get(parameter, {}).items()
        }

    def restore(self, moments: dict[str, Tensor]) -> None:
        slots = self._slots()
        for key, value in moments.items():
            index, name = key.split(".")
            optimizer, parameter = slots[int(index)]
            # The fused optimizer reads raw memory, so a moment must be laid out as its parameter is.
            like = torch.empty_like(parameter).copy_(value) if value.ndim else value.to(parameter.device, copy=True)
            optimizer.state[parameter][name] = like
