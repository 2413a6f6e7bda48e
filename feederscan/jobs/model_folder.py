"""The folder that training writes. Its models appear together, at the end, and are never replaced."""

import hashlib
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from feederscan.errors import FeederscanError
from feederscan.models.description import Role
from feederscan.models.folder import Model, load_model, save_model
from feederscan.storage import Store, open_store
from feederscan.training.plan import Plan
from feederscan.yamlfile import read_yaml, validated

RUNS = "_runs"
HELD_OUT = "held-out.json"


class _HeldOut(BaseModel):
    data: list[str]


class NewFolder:
    def __init__(self, store: Store, plans: Sequence[Plan]) -> None:
        self._store, self._plans = store, plans
        self._roles = {plan.recipe.role for plan in plans}
        series = hashlib.sha256(" ".join(plan.run_name for plan in plans).encode()).hexdigest()[:12]
        self._claim = f"{RUNS}/written-by-{series}"
        self.require_room()

    def require_room(self) -> None:
        """Only the very same recipes and labels may come back, to finish what they began."""
        taken = sorted(role for role in self._roles if self._store.stat(f"{role}.safetensors"))
        if taken and not self._store.stat(self._claim):
            raise FeederscanError(
                f"{self._store.uri} already holds a {taken[0]}, and a model is never replaced; give another --out."
            )

    def begin(self, draft: Store) -> None:
        """Give the folder in which one recipe builds on another the segmenter that none of them trains."""
        self._store.write(f"{RUNS}/README", b"Checkpoints of training runs. Models do not need them.\n")
        if "classifier" in self._roles and "segmenter" not in self._roles:
            save_model(draft, load_model(self._store, "segmenter"))

    def finish(self, models: Mapping[Role, Model]) -> None:
        self.require_room()
        self._store.write(self._claim, b"")
        sources = dict.fromkeys([*held_out(self._store), *(path for plan in self._plans for path in _with_val(plan))])
        self._store.write(HELD_OUT, _HeldOut(data=list(sources)).model_dump_json(indent=1).encode())
        missing = {role: model for role, model in models.items() if not self._store.stat(f"{role}.json")}
        # Weights with no description are refused, so a half-written folder never passes for one with starter models.
        for role, model in missing.items():
            self._store.write(f"{role}.safetensors", model.weights)
        for model in missing.values():
            save_model(self._store, model)


def held_out(folder: Store) -> list[str]:
    """Where the labels lie that the folder's training left aside."""
    location = folder.locate(HELD_OUT)
    return validated(_HeldOut, read_yaml(location), location).data if folder.stat(HELD_OUT) else []


def _with_val(plan: Plan) -> list[str]:
    real = {dataset.name for dataset in plan.val if not dataset.synthetic}
    sources = zip(plan.recipe.data, plan.train, strict=True)
    return [open_store(source.path).uri for source, dataset in sources if dataset.name in real]
