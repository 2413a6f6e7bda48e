"""What the papers' comparisons share: training a row, keeping its result, and printing it."""

import hashlib
import json
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import Tensor, nn

from feederscan.models.backbones import build_backbone
from feederscan.models.description import Prototypes, Whole
from feederscan.models.folder import Model
from feederscan.models.networks import Network
from feederscan.models.runtime import Runtime, torch_runtime
from feederscan.models.whole_networks import LastFeatures, PlainNetwork, PrototypeNetwork
from feederscan.training.labels import read_split
from feederscan.training.loop import Run
from feederscan.training.metrics import PhotoResult, tally
from feederscan.training.plan import Plan
from feederscan.training.recipe import Recipe, overlaid, read_recipes
from feederscan.training.significance import compare
from feederscan.training.starting import first_network, take_over
from feederscan.training.task import Task
from feederscan.training.workers import Worker

RECIPES = Path(__file__).parents[1] / "models"

Scores = dict[str, Any]
"""`figures` and `intervals` by name; and for each item, whether it was `right`, and its group."""


class QuietWorker(Worker):
    def __init__(self) -> None:
        super().__init__("cuda" if torch.cuda.is_available() else "cpu")

    def say(self, line: str) -> None:
        pass


class FrozenFeatures(nn.Module):
    """A pretrained backbone that sees each picture once. It keeps its weights out of the checkpoints."""

    def __init__(self, name: str) -> None:
        super().__init__()
        backbone, channels = build_backbone(name, pretrained=True)
        self.channels = channels[-1]
        self.encode = (
            LastFeatures(backbone).eval().to(QuietWorker().device).to(memory_format=torch.channels_last).forward
        )
        self.seen: dict[int, Tensor] = {}

    def forward(self, pixels: Tensor) -> Tensor:
        keys = [hash(picture.tobytes()) for picture in pixels.cpu().numpy()]
        for key, picture in zip(keys, pixels, strict=True):
            if key not in self.seen:
                with torch.inference_mode(False), torch.no_grad():
                    self.seen[key] = self.encode(picture[None].clone())[0].permute(1, 2, 0).float()
        return torch.stack([self.seen[key] for key in keys]).permute(0, 3, 1, 2)


frozen_features = cache(FrozenFeatures)
read_once = cache(read_split)


def changed(recipe: Recipe | str, **changes: Any) -> Recipe:
    """A recipe, or the one of that name in models/, with some settings changed."""
    if isinstance(recipe, str):
        [recipe] = read_recipes(str(RECIPES / f"{recipe}.yaml"))
    return Recipe.model_validate(overlaid(recipe.model_dump(), changes))


def train(plan: Plan, task: Task) -> tuple[Model, Runtime]:
    """The best checkpoint, by the loop that `feederscan train` runs."""
    network = _network(plan, task)
    model = Run(plan.recipe, task, network, QuietWorker()).finish()
    network.load_state_dict(safetensors.torch.load(model.weights))
    return model, torch_runtime(network.eval())


def _network(plan: Plan, task: Task) -> Network:
    architecture, outputs = plan.recipe.architecture, len(task.description.classes)
    if plan.recipe.backbone_learning_rate or not isinstance(architecture, Whole):
        return first_network(plan.recipe, task.description, plan.start)
    features = frozen_features(architecture.backbone)
    torch.manual_seed(plan.recipe.seed)
    if isinstance(architecture, Prototypes):
        return PrototypeNetwork(features, features.channels, architecture, outputs).to(
            memory_format=torch.channels_last
        )
    network = PlainNetwork(features, features.channels, outputs)
    if plan.start:
        take_over(network, task.description, plan.start)
    return network


def score(results: Sequence[PhotoResult]) -> Scores:
    def named(values: dict[Any, Any]) -> dict[str, Any]:
        return {key if isinstance(key, str) else " ".join(key): value for key, value in values.items()}

    tallies = tally(results)
    return {
        "figures": named(tallies.figures()),
        "intervals": named(tallies.intervals()),
        "right": [outcome.right for result in results for outcome in result.outcomes],
        "groups": ["/".join(result.group) for result in results for _ in result.outcomes],
    }


@dataclass(frozen=True)
class Bench:
    folder: Path
    full: bool

    def row(self, name: str, plan: Plan, measure: Callable[[Plan, Path], dict[str, Any]]) -> dict[str, Any]:
        """What `measure` gave for this plan, now or in an earlier run. It gets a folder to keep a model in."""
        path = self.place(name, plan) / "row.json"
        if not path.exists():
            started = time.process_time()
            row = {**measure(plan, path.parent), "processor_s": round(time.process_time() - started, 1)}
            path.parent.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".partial").write_text(json.dumps(row))
            path.with_suffix(".partial").replace(path)
            print(f"{path.parent.name}: {row['processor_s']} s", file=sys.stderr)
        return json.loads(path.read_text())

    def place(self, name: str, plan: Plan) -> Path:
        return self.folder / f"{name}-{hashlib.sha256(plan.run_name.encode()).hexdigest()[:8]}"


def figure(scores: Scores, name: str) -> str:
    """A figure with its 95% interval."""
    if name not in scores["figures"]:
        return "none"
    interval = scores["intervals"].get(name)
    return f"{scores['figures'][name]:.2f}" + (f" ({interval[0]:.2f}–{interval[1]:.2f})" if interval else "")


def against(first: Scores, second: Scores) -> str:
    """The paper's Z, and the p of the test that is paired by group."""
    if first is second:
        return ""
    comparison = compare(first["right"], second["right"], first["groups"])
    return f"Z {comparison.z:.1f}, p {comparison.paired_p:.2g}" + (", differ" if comparison.differ else "")
