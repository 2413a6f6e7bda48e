"""Runs a network: in OpenVINO on a processor, in torch on a GPU."""

import os
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from feederscan.models.description import Whole
from feederscan.models.folder import Model
from feederscan.models.graphs import from_bare

if TYPE_CHECKING:
    import torch

Runtime = Callable[[np.ndarray], np.ndarray]
"""(batch, height, width, 3) RGB uint8 to float32 logits (batch, channels, rows, columns)."""


def open_runtime(model: Model, gpu: bool = False, threads: int = 1) -> Runtime:
    if gpu:
        from feederscan.models.gpu import gpu_runtime

        return gpu_runtime(model)
    settings: dict[str, Any] = {"INFERENCE_NUM_THREADS": threads, "NUM_STREAMS": 1, "ENABLE_CPU_PINNING": False}
    # Left to itself, OpenVINO takes bf16 where the processor has it, and that loses insulators and defects.
    settings["INFERENCE_PRECISION_HINT"] = "f32"
    request = _openvino().Core().compile_model(converted(model), "CPU", settings).create_infer_request()
    return lambda pixels: request.infer([np.ascontiguousarray(pixels)], share_inputs=True)[0]


def torch_runtime(network: "torch.nn.Module") -> Runtime:
    import torch

    device = next(network.parameters()).device

    def run(pixels: np.ndarray) -> np.ndarray:
        with torch.inference_mode():
            return network(torch.tensor(np.ascontiguousarray(pixels), device=device)).float().cpu().numpy()

    return run


def converted(model: Model) -> Path:
    """The model in OpenVINO's format. It is cached, so that a scan's workers need not import torch."""
    openvino = _openvino()
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "feederscan")
    path = cache / f"{model.id}-openvino-{openvino.__version__.split('-')[0]}.xml"
    if path.exists():
        return path
    graph = from_bare(openvino, model) or _traced(openvino, model)
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        openvino.save_model(graph, Path(scratch, "model.xml"), compress_to_fp16=False)
        Path(scratch, "model.bin").replace(path.with_suffix(".bin"))
        Path(scratch, "model.xml").replace(path)
    return path


def _traced(openvino: Any, model: Model) -> Any:
    import torch

    from feederscan.models.networks import load_network

    fixed = isinstance(model.description.architecture, Whole)
    size = model.description.input_px if fixed else (64, 64)
    with warnings.catch_warnings(action="ignore"):
        return openvino.convert_model(
            load_network(model),
            example_input=torch.zeros(1, *size, 3, dtype=torch.uint8),
            input=[([-1, *(size if fixed else (-1, -1)), 3], openvino.Type.u8)],
        )


def _openvino() -> Any:
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # it reports to its makers at import
    import openvino

    return openvino
