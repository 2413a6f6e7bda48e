"""Runs a network on a GPU, in half precision and in batches."""

import threading
from concurrent.futures import Future

import numpy as np
import torch

from feederscan.models.description import Whole
from feederscan.models.folder import Model
from feederscan.models.networks import load_network
from feederscan.models.runtime import Runtime, torch_runtime


def gpu_runtime(model: Model, device: str = "cuda") -> Runtime:
    exact = torch_runtime(load_network(model).to(device))

    def half(pixels: np.ndarray) -> np.ndarray:
        with torch.autocast(device, torch.float16):
            logits = exact(pixels)
        # An overflow would be under every threshold, and so would pass for a healthy insulator.
        return logits if np.isfinite(logits).all() else exact(pixels)

    # Distances to prototypes and to known pictures need full precision.
    return Batched(exact if isinstance(model.description.architecture, Whole) else half)


class Batched:
    """A runtime for several threads. Pictures of one shape that arrive while it is busy go through together."""

    def __init__(self, run: Runtime) -> None:
        self._run = run
        self._busy, self._queueing = threading.Lock(), threading.Lock()
        self._waiting: dict[tuple[int, ...], list[tuple[np.ndarray, Future[np.ndarray]]]] = {}

    def __call__(self, pixels: np.ndarray) -> np.ndarray:
        answer: Future[np.ndarray] = Future()
        with self._queueing:
            self._waiting.setdefault(pixels.shape, []).append((pixels, answer))
        with self._busy:
            if not answer.done():
                self._serve(pixels.shape)
        return answer.result()

    def _serve(self, shape: tuple[int, ...]) -> None:
        with self._queueing:
            pictures, answers = zip(*self._waiting.pop(shape), strict=True)
        try:
            parts = np.split(self._run(np.concatenate(pictures)), len(answers))
        except Exception as error:
            for answer in answers:
                answer.set_exception(error)
        else:
            for answer, part in zip(answers, parts, strict=True):
                answer.set_result(part)
