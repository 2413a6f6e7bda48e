"""What a run leaves to look at: its curves, the sweep of its thresholds, and predictions on held-out photos."""

from collections.abc import Sequence

import cv2
import numpy as np

from feederscan.footage.frame import Frame
from feederscan.models.description import HEALTHY, STRUCTURE
from feederscan.models.drawing import BLUE, GREEN, RED, Colour, png, sheet, tile
from feederscan.models.folder import Model, Models
from feederscan.models.inspector import Inspector, find
from feederscan.models.insulator import Insulator
from feederscan.models.runtime import open_runtime
from feederscan.models.segmenter import Segmenter
from feederscan.models.structure import STRANGENESS
from feederscan.models.whole import read_picture
from feederscan.training.charts import chart
from feederscan.training.examples import structure_class
from feederscan.training.labels import Photo
from feederscan.training.loop import Progress
from feederscan.training.metrics import PAIRED_IOU, match
from feederscan.training.plan import Plan
from feederscan.training.two_stage import SWEEP, iou_sweep

SWEPT_PHOTOS, SHOWN_PHOTOS = 60, 12
TILE = 400, 300

Scored = tuple[dict[str, float], tuple[str, ...]]
"""An item's scores, and the defects that it really has."""


def draw_run(plan: Plan, model: Model, progress: Progress) -> dict[str, bytes]:
    """PNG files, by name. With no held-out groups, the photos are ones that the model was fitted to."""
    fit, held = plan.split()
    draw = {"segmenter": _segmenter, "classifier": _classifier, "structure": _structure}[plan.recipe.role]
    sweeps, tiles = draw(plan, model, _evenly(held or fit, SWEPT_PHOTOS))
    losses = [chart(f"{name} by step", {name: np.array(line)}) for name, line in progress.losses.items()]
    scores = chart("held-out score by step", {"score": np.array(progress.scores)}, progress.best_step)
    pictures = {"curves": sheet([*losses, scores], 2), "sweep": sheet(sweeps, 2), "samples": sheet(tiles, 4)}
    return {f"{name}.png": png(pixels) for name, pixels in pictures.items()}


def _evenly(photos: Sequence[Photo], most: int) -> list[Photo]:
    return list(photos[:: -(-len(photos) // most)])


def _segmenter(plan: Plan, model: Model, photos: list[Photo]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    description = model.description
    segment = Segmenter(open_runtime(model), description)
    ious = iou_sweep(segment.run, description, photos)
    line = np.column_stack([SWEEP, ious.mean(0)]) if len(ious) else ious
    tiles = []
    for photo in _evenly([photo for photo in photos if not photo.is_cutout] or photos, SHOWN_PHOTOS):
        [(_, found)] = find(segment, description, [frame := photo.open()])
        outlines = [(photo.outline(label), GREEN) for label in photo.labels] + [(one, BLUE) for one in found]
        tiles.append(_outlined(frame, outlines, [f"labelled (green): {len(photo.labels)}, found (blue): {len(found)}"]))
    return [chart("IoU by threshold", {"IoU": line}, description.thresholds["mask"])], tiles


def _classifier(plan: Plan, model: Model, photos: list[Photo]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    assert plan.segmenter
    inspector, shown = Inspector.open(Models(plan.segmenter, model)), _evenly(photos, SHOWN_PHOTOS)
    scored: list[Scored] = []
    tiles = []
    for photo in photos:
        frame = photo.open()
        whole = [photo.outline(photo.labels[0])] if photo.is_cutout else []
        seen = inspector.assess(frame, whole) if whole else inspector([frame])[0].sightings
        pairs = match(photo, [sighting.insulator for sighting in seen], PAIRED_IOU)
        scored += [(scores, photo.labels[i].defects) for i, j in pairs.items() if (scores := seen[j].scores)]
        if photo in shown:
            labelled = sorted({name for label in photo.labels for name in label.defects or (HEALTHY,)})
            said = sorted({sighting.condition for sighting in seen})
            caption = [f"labelled: {', '.join(labelled) or 'nothing'}", f"said: {', '.join(said) or 'nothing'}"]
            tiles.append(_outlined(frame, [(s.insulator, RED if s.flags else BLUE) for s in seen], caption))
    return _flag_sweeps(model, scored), tiles


def _structure(plan: Plan, model: Model, photos: list[Photo]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    run, description, shown = open_runtime(model), model.description, _evenly(photos, SHOWN_PHOTOS)
    scored: list[Scored] = []
    tiles = []
    for photo in photos:
        frame = photo.open()
        reading = read_picture(run, description, frame.reduced(*description.input_px[::-1]))
        scored.append((reading.scores, () if structure_class(photo) == HEALTHY else (STRUCTURE,)))
        if photo in shown:
            declined = ", but declined" if reading.strangeness > description.thresholds[STRANGENESS] else ""
            caption = [f"labelled: {photo.verdict}", f"defect score: {reading.scores[STRUCTURE]:.2f}{declined}"]
            tiles.append(_outlined(frame, [], caption))
    return _flag_sweeps(model, scored), tiles


def _flag_sweeps(model: Model, scored: list[Scored]) -> list[np.ndarray]:
    def flagged(scores: list[float]) -> np.ndarray:
        return np.column_stack([SWEEP, (np.array(scores)[:, None] >= SWEEP).mean(0)]) if scores else np.empty((0, 2))

    return [
        chart(
            f"{name}: share flagged by threshold",
            {
                name: flagged([scores[name] for scores, defects in scored if name in defects]),
                HEALTHY: flagged([scores[name] for scores, defects in scored if not defects]),
            },
            model.description.thresholds[name],
        )
        for name in model.description.defects
    ]


def _outlined(frame: Frame, outlines: list[tuple[Insulator, Colour]], caption: list[str]) -> np.ndarray:
    scale = min(TILE[0] / frame.width, TILE[1] / frame.height)
    pixels = frame.reduced(max(round(frame.width * scale), 1), max(round(frame.height * scale), 1)).copy()
    for insulator, colour in outlines:
        mask = np.zeros(pixels.shape[:2], bool)
        insulator.scaled(scale, scale).paint(mask)
        contours, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        cv2.drawContours(pixels, contours, -1, colour, 2)
    return tile(pixels, TILE, caption)
