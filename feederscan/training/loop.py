"""The one training loop. It runs alone, or as one of several workers that share each batch."""

import json
import math
import time
from collections import Counter
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np
import safetensors.torch
import torch
from torch import nn

from feederscan.models.folder import Model
from feederscan.models.networks import build_network, dump_weights
from feederscan.models.runtime import torch_runtime
from feederscan.training.recipe import Recipe
from feederscan.training.task import Task

WARM_UP = 0.04  # the share of the steps over which the learning rate rises
SAY_EVERY_S = 30


@dataclass
class Progress:
    """How far a run is, and its best checkpoint so far."""

    step: int = 0
    best_step: int = 0
    best_score: float = -1.0
    thresholds: dict[str, float] = field(default_factory=dict)


class Worker:
    """A process that trains alone. Ray Train's workers override all of this."""

    rank = 0
    count = 1
    device = torch.device("cpu")

    def share(self, network: nn.Module) -> nn.Module:
        """Wrap the network so that its gradients are averaged over the workers."""
        return network

    def checkpoint(self, run: "Run") -> None:
        """Every worker calls this at the same steps."""

    def say(self, line: str) -> None:
        print(line, flush=True)


class Run:
    def __init__(self, recipe: Recipe, task: Task, worker: Worker, resume_from: Path | None = None) -> None:
        self.recipe, self.task, self.worker = recipe, task, worker
        torch.manual_seed(recipe.seed)
        pretrained = recipe.pretrained and resume_from is None
        self.network = build_network(recipe.architecture, len(task.description.classes), pretrained).to(worker.device)
        head = [value for name, value in self.network.named_parameters() if not name.startswith("encoder.")]
        self.rates = (recipe.backbone_learning_rate, recipe.learning_rate)
        groups = [{"params": list(self.network.encoder.parameters())}, {"params": head}]
        self.optimizer = torch.optim.AdamW(groups, weight_decay=recipe.weight_decay, fused=True)
        self.progress = Progress()
        self.best_weights = b""
        if resume_from:
            self._restore(resume_from)

    def finish(self) -> Model:
        """Train to the last step. Worker 0 returns the checkpoint that did best on the held-out groups."""
        shared = self.worker.share(self.network)
        steps = self.recipe.steps
        stops = {math.ceil(steps * part / self.recipe.checkpoints) for part in range(1, self.recipe.checkpoints + 1)}
        losses: Counter[str] = Counter()
        said_at, said_step = time.monotonic(), self.progress.step
        while self.progress.step < steps:
            losses.update(self.step(shared))
            done, waited = self.progress.step - said_step, time.monotonic() - said_at
            if waited > SAY_EVERY_S or self.progress.step == steps:
                terms = ", ".join(f"{name} {total / done:.3f}" for name, total in losses.items())
                self.say(f"{terms}; {(steps - self.progress.step) * waited / done / 60:.0f} min left")
                losses, said_at, said_step = Counter(), time.monotonic(), self.progress.step
            if self.progress.step in stops:
                self._keep_if_best()
                self.worker.checkpoint(self)
        held_out = {"step": self.progress.best_step, "score": round(self.progress.best_score, 4)}
        update = {"thresholds": self.progress.thresholds, "metrics": {"held_out": held_out}}
        return Model.of(self.task.description.model_copy(update=update), self.best_weights)

    def step(self, shared: nn.Module) -> dict[str, float]:
        # Each sample has a seed of its own, so a batch is the same after a restart, and for any number of workers.
        slots = range(self.worker.rank, self.recipe.batch, self.worker.count)
        samples = [self.task.sample(np.random.default_rng([self.recipe.seed, self.progress.step, i])) for i in slots]
        pixels, target = (
            torch.from_numpy(np.stack(part)).to(self.worker.device) for part in zip(*samples, strict=True)
        )

        elapsed = (self.progress.step + 0.5) / self.recipe.steps
        for group, rate in zip(self.optimizer.param_groups, self.rates, strict=True):
            group["lr"] = rate * min(elapsed / WARM_UP, (1 + math.cos(math.pi * elapsed)) / 2)
        with (
            torch.autocast(self.worker.device.type, torch.bfloat16) if _has_bf16(self.worker.device) else nullcontext()
        ):
            logits = shared.train()(pixels)
        terms = self.task.loss(logits.float(), target)
        self.optimizer.zero_grad()
        (torch.stack(list(terms.values())).sum() * len(slots) * self.worker.count / self.recipe.batch).backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 5.0)
        self.optimizer.step()
        self.progress.step += 1
        return {name: term.item() for name, term in terms.items()}

    def _keep_if_best(self) -> None:
        # The learning rate is still high in the first half, and no checkpoint from there is worth the time to try.
        if self.worker.rank or 2 * self.progress.step < self.recipe.steps:
            return
        tuning = self.task.tune(torch_runtime(self.network.eval()))
        self.say(f"{tuning.score:.3f} on the held-out groups")
        if tuning.score >= self.progress.best_score:
            self.progress = Progress(self.progress.step, self.progress.step, tuning.score, tuning.thresholds)
            self.best_weights = dump_weights(self.network)

    def say(self, text: str) -> None:
        if self.worker.rank == 0:
            self.worker.say(f"{self.recipe.role}, step {self.progress.step} of {self.recipe.steps}: {text}")

    def save(self, folder: Path) -> None:
        moments = self.optimizer.state_dict()["state"]
        flat = {f"{index}.{name}": value for index, state in moments.items() for name, value in state.items()}
        for name, tensors in (("network", self.network.state_dict()), ("optimizer", flat)):
            safetensors.torch.save_file({k: t.contiguous() for k, t in tensors.items()}, folder / f"{name}.safetensors")
        (folder / "best.safetensors").write_bytes(self.best_weights)
        (folder / "progress.json").write_text(json.dumps(asdict(self.progress)))

    def _restore(self, folder: Path) -> None:
        self.network.load_state_dict(safetensors.torch.load_file(folder / "network.safetensors"))
        parameters = [parameter for group in self.optimizer.param_groups for parameter in group["params"]]
        for key, value in safetensors.torch.load_file(folder / "optimizer.safetensors").items():
            index, name = key.split(".")
            parameter = parameters[int(index)]
            # The fused optimizer reads raw memory, so a moment must be laid out as its parameter is.
            like = torch.empty_like(parameter).copy_(value) if value.ndim else value.to(parameter.device, copy=True)
            self.optimizer.state[parameter][name] = like
        self.best_weights = (folder / "best.safetensors").read_bytes()
        self.progress = Progress(**json.loads((folder / "progress.json").read_text()))


def _has_bf16(device: torch.device) -> bool:
    """In hardware. Emulated, it is many times slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()
