"""An Inspector whose models run in the deployments of a Serve application, which is reached by its name.

Each call says which model is to answer it, and where the weights are. So no frame is judged by a mix of old and new
models, a scan's rows are made by the models that they name, and new models need no new replicas.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np
import ray
from ray import serve
from ray.exceptions import RayError
from ray.serve.exceptions import RayServeException

from feederscan.errors import FeederscanError
from feederscan.models.folder import Model, Models
from feederscan.models.inspector import Inspector

Lane = Literal["inspect", "scan"]
"""A deployment has a method and a queue for each, so that a photo never waits behind a scan's backlog."""

LOAD_S = 600.0  # new weights are converted, perhaps on a node that has yet to start
TRIES = 3  # no more, since the picture may be what killed the replica
RETRY_AFTER_S = 0.5


class ChainError(FeederscanError):
    """The chain did not answer. A later try may work."""


@dataclass(frozen=True)
class Ask:
    model_id: str
    model: ray.ObjectRef  # fetched only by a replica that has not loaded it
    pictures: Sequence[np.ndarray]


@dataclass(frozen=True)
class Refusal:
    """Returned and not raised, since an exception fails every request in its batch."""

    cause: str


class Remote:
    """Stands in for a Segmenter, Classifier or StructureJudge. Any thread but an event loop's may call it."""

    def __init__(self, application: str, model: Model, lane: Lane, patience_s: float) -> None:
        self._role, self._patience_s = model.description.role, patience_s
        self._handle = serve.get_deployment_handle(self._role, application).options(method_name=lane)
        self._id, self._model = model.id, ray.put(model)
        self._ask([], LOAD_S)

    def __call__(self, pictures: Sequence[np.ndarray]) -> list[Any]:
        return self._ask(pictures, self._patience_s) if pictures else []

    def _ask(self, pictures: Sequence[np.ndarray], patience_s: float) -> list[Any]:
        deadline = time.monotonic() + patience_s
        for _ in range(TRIES):
            response: Any = self._handle.remote(Ask(self._id, self._model, pictures))
            try:
                answer = response.result(timeout_s=max(deadline - time.monotonic(), 0))
            except TimeoutError as error:
                response.cancel()
                raise ChainError(f"The {self._role} did not answer within {patience_s:.0f} s.") from error
            except (RayError, RayServeException) as error:
                last = error
                time.sleep(RETRY_AFTER_S)
                continue
            if isinstance(answer, Refusal):
                raise FeederscanError(f"The {self._role} failed: {answer.cause}.")
            return answer
        raise ChainError(f"The {self._role} is not available: {type(last).__name__}.") from last


def require_chain(application: str) -> None:
    running = serve.status().applications.get(application)
    if running is None or "segmenter" not in running.deployments:
        raise ChainError(
            f"No chain called {application} runs on this Ray; set RAY_ADDRESS as `feederscan serve` printed it."
        )


def chained(application: str, models: Models, lane: Lane, patience_s: float) -> Inspector:
    """Returns once a replica of each deployment has loaded its model."""
    first, second = models.segmenter, models.classifier
    remote = partial(Remote, application, lane=lane, patience_s=patience_s)
    judge = remote(models.structure) if models.structure else None
    return Inspector(remote(first), remote(second), first.description, second.description, judge)
