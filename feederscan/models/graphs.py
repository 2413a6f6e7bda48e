"""OpenVINO graphs without weights, for the starter models' architectures.

Converting a model takes torch and ten seconds. With one of these, a model's first use on a machine needs neither.
`python -m feederscan.models.graphs` writes them again, as it must when those architectures or `networks.py` change.
"""

import hashlib
import shutil
import tempfile
import warnings
import zipfile
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import safetensors.numpy

from feederscan.models.description import LightUNet
from feederscan.models.folder import Model, load_models

FOLDER = Path(__file__).with_name("bare")


def bare_path(model: Model) -> Path:
    architecture = model.description.architecture.model_dump_json(exclude_defaults=True)
    return FOLDER / f"{hashlib.sha256(architecture.encode()).hexdigest()[:12]}.zip"


def from_bare(openvino: ModuleType, model: Model) -> Any | None:
    """The model as a graph, or None if there is no bare one that its weights fit."""
    architecture = model.description.architecture
    if not (isinstance(architecture, LightUNet) and bare_path(model).exists()):
        return None
    with zipfile.ZipFile(bare_path(model)) as packed:
        graph = openvino.Core().read_model(packed.read("model.xml"), packed.read("model.bin"))
    weights = safetensors.numpy.load(model.weights)
    for slot in graph.get_parameters()[1:]:
        tensor = weights.get(slot.friendly_name)
        outputs = len(model.description.classes) * architecture.subpixels**2
        shape = tuple(size.get_length() if size.is_static else outputs for size in slot.partial_shape)
        if tensor is None or tensor.shape != shape:
            return None
        slot.output(0).replace(openvino.op.Constant(tensor.astype("float32")).output(0))
        graph.remove_parameter(slot)
    graph.validate_nodes_and_infer_types()
    # Folds the batch norms into the convolutions, as converting does. Otherwise every worker would, at every start.
    import_module("openvino._offline_transformations").apply_moc_transformations(graph, cf=False)
    return graph


def write_bare(openvino: ModuleType, model: Model) -> None:
    """Traces the network with its weights as inputs. The number of classes is left open."""
    import torch

    from feederscan.models.networks import load_network

    network = load_network(model)
    weights = {name: tensor for name, tensor in network.state_dict().items() if tensor.is_floating_point()}

    def forward(pixels: torch.Tensor, *tensors: torch.Tensor) -> torch.Tensor:
        for name, tensor in zip(weights, tensors, strict=True):
            owner, _, attribute = name.rpartition(".")
            delattr(network.get_submodule(owner), attribute)
            setattr(network.get_submodule(owner), attribute, tensor)
        return network(pixels)

    shapes = [[-1, *t.shape[1:]] if name in network.per_class else [*t.shape] for name, t in weights.items()]
    examples = (torch.zeros(1, 64, 64, 3, dtype=torch.uint8), *weights.values())
    with warnings.catch_warnings(action="ignore"):
        graph = openvino.convert_model(
            torch.jit.trace(forward, examples, check_trace=False),
            example_input=examples,
            input=[([-1, -1, -1, 3], openvino.Type.u8), *((shape, openvino.Type.f32) for shape in shapes)],
        )
    for slot, name in zip(graph.get_parameters()[1:], weights, strict=True):
        slot.friendly_name = name
    with tempfile.TemporaryDirectory() as scratch:
        openvino.save_model(graph, Path(scratch, "model.xml"), compress_to_fp16=False)
        shutil.make_archive(str(bare_path(model).with_suffix("")), "zip", scratch)


if __name__ == "__main__":
    from feederscan.models.runtime import _openvino

    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    starter = load_models()
    for each in (starter.segmenter, starter.classifier):
        write_bare(_openvino(), each)
