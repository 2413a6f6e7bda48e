"""The one training loop. It runs alone, or as one of several workers that share each batch."""

import json
import math
import time
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np
import safetensors.torch
import torch
from torch import nn

from feederscan.errors import FeederscanError
from feederscan.models.description import Description
from feederscan.models.folder import Model
from feederscan.models.networks import Network, dump_weights
from feederscan.models.runtime import torch_runtime
from feederscan.training.depthwise import speed_up
from feederscan.training.recipe import Recipe
from feederscan.training.solvers import Solvers
from feederscan.training.task import Settling, Task
from feederscan.training.workers import Worker

SAY_EVERY_S = 30
MAX_GRADIENT = 5.0


@dataclass
class Progress:
    """How far a run is, its best checkpoint so far, and its curves as (step, value)."""

    step: int = 0
    best_step: int = 0
    best_score: float = 0.0
    thresholds: dict[str, float] = field(default_factory=dict)
    calibration: dict[str, tuple[float, float]] = field(default_factory=dict)
    losses: dict[str, list[tuple[int, float]]] = field(default_factory=dict)
    scores: list[tuple[int, float]] = field(default_factory=list)

    def to_json(self) -> bytes:
        return json.dumps(asdict(self)).encode()


def _frozen(recipe: Recipe, encoder: nn.Module) -> nn.ModuleList:
    parts = dict(encoder.named_modules())
    if unknown := [name for name in recipe.freeze if name not in parts]:
        known = ", ".join(name for name, _ in encoder.named_children())
        raise FeederscanError(f"`freeze` names {unknown[0]}, but the backbone's parts are {known}.")
    return nn.ModuleList([parts[name] for name in recipe.freeze] if recipe.backbone_learning_rate else [encoder])


class Run:
    def __init__(self, recipe: Recipe, task: Task, network: Network, worker: Worker) -> None:
        self.recipe, self.task, self.worker = recipe, task, worker
        self.network = network.to(worker.device)
        speed_up(self.network)
        self.frozen = _frozen(recipe, self.network.encoder).requires_grad_(False)
        self.solvers = Solvers(recipe, self.network)
        self.scaler = torch.GradScaler(worker.device.type, enabled=worker.precision == torch.float16)
        self.progress = Progress()
        self.best_weights = b""

    def finish(self) -> Model:
        """Train to the last step. Worker 0 returns the checkpoint that did best on the held-out groups."""
        steps = self.recipe.steps
        stops = {math.ceil(steps * part / self.recipe.checkpoints) for part in range(1, self.recipe.checkpoints + 1)}
        losses: Counter[str] = Counter()
        said_at, said_step = time.monotonic(), self.progress.step
        while self.progress.step < steps:
            losses.update(self.step())
            done, waited = self.progress.step - said_step, time.monotonic() - said_at
            if waited > SAY_EVERY_S or self.progress.step == steps:
                terms = ", ".join(f"{name} {total / done:.3f}" for name, total in losses.items())
                self.say(f"{terms}; {(steps - self.progress.step) * waited / done / 60:.0f} min left")
                losses, said_at, said_step = Counter(), time.monotonic(), self.progress.step
            if self.progress.step in stops:
                self._keep_if_best()
                self.worker.checkpoint(self.save)
        held_out = {"step": self.progress.best_step, "score": round(self.progress.best_score, 4)}
        tuned = {"thresholds": self.progress.thresholds, "calibration": self.progress.calibration}
        fields = self.task.description.model_dump() | tuned | {"metrics": {"held_out": held_out}}
        return Model.of(Description.model_validate(fields), self.best_weights)

    def step(self) -> dict[str, float]:
        optimizer = self.solvers.at(self.progress.step)
        terms = self.backward()
        if not all(map(math.isfinite, terms.values())):
            raise FeederscanError(f"The loss ran away at step {self.progress.step + 1}; lower `learning_rate`.")
        self.scaler.unscale_(optimizer)
        nn.utils.clip_grad_norm_(self.network.parameters(), MAX_GRADIENT)
        self.scaler.step(optimizer)
        self.scaler.update()
        self.progress.step += 1
        for name, value in terms.items():
            self.progress.losses.setdefault(name, []).append((self.progress.step, round(value, 5)))
        return terms

    def backward(self) -> dict[str, float]:
        """Leave the gradients of this step's whole batch in the network, and give its loss."""
        worker = self.worker
        # Each sample has a seed of its own, so a batch is the same after a restart, and for any number of workers.
        slots = range(worker.rank, self.recipe.batch, worker.count)
        samples = [self.task.sample(np.random.default_rng([self.recipe.seed, self.progress.step, i])) for i in slots]
        pixels, target = (torch.from_numpy(np.stack(part)).to(worker.device) for part in zip(*samples, strict=True))

        self.network.train()
        self.frozen.eval()
        mixed = worker.precision != torch.float32
        with torch.autocast(worker.device.type, worker.precision if mixed else None, mixed), worker.shared_batch_norm():
            logits = self.network(pixels)
        terms = self.task.loss(logits.float(), target)
        shares = torch.stack(list(terms.values())) * (len(slots) / self.recipe.batch)
        self.network.zero_grad()
        self.scaler.scale(shares.sum()).backward()
        totals = shares.detach()
        worker.add_up([totals, *(value.grad for value in self.network.parameters() if value.grad is not None)])
        return dict(zip(terms, totals.tolist(), strict=True))

    def _keep_if_best(self) -> None:
        progress = self.progress
        # The learning rate is still high in the first half, and no checkpoint from there is worth the time to try.
        if 2 * progress.step < self.recipe.steps:
            return
        if isinstance(self.task, Settling):
            self.task.settle(self.network.eval())
        if self.worker.rank:
            return
        tuning = self.task.tune(torch_runtime(self.network.eval()))
        self.say(f"a score of {tuning.score:.3f} on the held-out groups; the highest is kept")
        progress.scores.append((progress.step, tuning.score))
        if not self.best_weights or tuning.score >= progress.best_score:
            progress.best_step, progress.best_score = progress.step, tuning.score
            progress.thresholds, progress.calibration = tuning.thresholds, tuning.calibration
            self.best_weights = dump_weights(self.network)

    def say(self, text: str) -> None:
        if self.worker.rank == 0:
            self.worker.say(f"{self.recipe.role}, step {self.progress.step} of {self.recipe.steps}: {text}")

    def save(self, folder: Path) -> None:
        for name, tensors in (("network", self.network.state_dict()), ("optimizer", self.solvers.moments())):
            safetensors.torch.save_file({k: t.contiguous() for k, t in tensors.items()}, folder / f"{name}.safetensors")
        (folder / "best.safetensors").write_bytes(self.best_weights)
        (folder / "progress.json").write_bytes(self.progress.to_json())

    def restore(self, folder: Path) -> None:
        self.network.load_state_dict(safetensors.torch.load_file(folder / "network.safetensors"))
        self.solvers.restore(safetensors.torch.load_file(folder / "optimizer.safetensors"))
        self.best_weights = (folder / "best.safetensors").read_bytes()
        self.progress = Progress(**json.loads((folder / "progress.json").read_bytes()))
        self.say("resumed from its checkpoint")
