"""Explains a folder's prototype models on one photo."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from feederscan.errors import BadFileError, FeederscanError
from feederscan.footage.frame import Frame
from feederscan.footage.photo import open_photo
from feederscan.models.classifier import Verdict
from feederscan.models.description import Prototypes
from feederscan.models.drawing import png
from feederscan.models.explanation import Explainer, draw_explanation
from feederscan.models.folder import Model, Models, load_models
from feederscan.models.inspector import Inspector
from feederscan.models.runtime import torch_runtime
from feederscan.models.structure import StructureJudge
from feederscan.storage import open_file, open_store

SHOWN_PX = 1024


def explain(photo: str, folder: str, to: str) -> dict[str, str]:
    """Write a picture for the structure and for each insulator that is judged. Gives each one's verdict, by file."""
    models = load_models(folder)
    structure = models.structure if _has_prototypes(models.structure) else None
    if not (structure or _has_prototypes(models.classifier)):
        raise FeederscanError(f"{folder} has no prototype model; models/semi-protopnet.yaml trains one.")
    store, key = open_file(photo)
    try:
        frame = open_photo(store.read(key))
    except BadFileError as error:
        raise BadFileError(f"{photo}: {error}.") from error
    pictures = {"structure.png": _structure(structure, frame)} if structure else {}
    if _has_prototypes(models.classifier):
        pictures |= {f"insulator-{number}.png": one for number, one in enumerate(_insulators(models, frame), 1)}
    out = open_store(to)
    for name, (_, pixels) in pictures.items():
        out.write(name, png(pixels))
    return {out.locate(name): verdict for name, (verdict, _) in pictures.items()}


def _has_prototypes(model: Model | None) -> bool:
    return model is not None and isinstance(model.description.architecture, Prototypes)


def _structure(model: Model, frame: Frame) -> tuple[str, np.ndarray]:
    scale = min(SHOWN_PX / max(frame.width, frame.height), 1)
    pixels = frame.reduced(max(round(frame.width * scale), 1), max(round(frame.height * scale), 1))
    explainer = Explainer(model)
    [verdict] = StructureJudge(torch_runtime(explainer.network), model.description)([pixels])
    said = (
        "declined, as unlike its training pictures" if verdict is None else ("normal", "defective")[verdict.defective]
    )
    return said, draw_explanation(explainer(pixels), said)


def _insulators(models: Models, frame: Frame) -> list[tuple[str, np.ndarray]]:
    """The Inspector runs as in a scan, and we keep the very crops that it classifies."""
    inspector, explainer = Inspector.open(models), Explainer(models.classifier)
    crops: list[np.ndarray] = []

    def classify(some: Sequence[np.ndarray]) -> list[Verdict]:
        crops.extend(some)
        return inspector.classify(some)

    [inspection] = replace(inspector, classify=classify)([frame])
    judged = [sighting.condition for sighting in inspection.sightings if sighting.scores is not None]
    return [(said, draw_explanation(explainer(crop), said)) for said, crop in zip(judged, crops, strict=True)]
