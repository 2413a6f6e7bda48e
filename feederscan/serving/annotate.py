"""Draws sightings on their photo."""

import cv2
import numpy as np

from feederscan.footage.frame import Frame
from feederscan.models.description import HEALTHY, STRUCTURE, UNASSESSED
from feederscan.models.inspector import Inspection

LONG_SIDE_PX = 2048
_BGR = {HEALTHY: (90, 190, 40), UNASSESSED: (0, 200, 255)}
_DEFECT_BGR = (40, 40, 235)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def annotated(frame: Frame, inspection: Inspection) -> bytes:
    """A JPEG with each insulator's outline and condition, and a ring round each defect."""
    scale = min(LONG_SIDE_PX / max(frame.width, frame.height), 1.0)
    size = max(round(frame.width * scale), 1), max(round(frame.height * scale), 1)
    canvas = cv2.cvtColor(frame.reduced(*size), cv2.COLOR_RGB2BGR)
    line_px = max(round(max(size) / 700), 1)
    for sighting in sorted(inspection.sightings, key=lambda sighting: bool(sighting.flags)):  # defects on top
        colour = _BGR.get(sighting.condition, _DEFECT_BGR)
        outline = np.round(sighting.insulator.hull() * scale).astype(np.int32)
        cv2.polylines(canvas, [outline], True, colour, line_px, cv2.LINE_AA)
        for flag in sighting.flags:
            centre, radius = (round(flag.x * scale), round(flag.y * scale)), sighting.thickness_px * scale * 0.6
            cv2.circle(canvas, centre, round(radius), colour, line_px, cv2.LINE_AA)
        detail = sighting.reason if sighting.confidence is None else f"{sighting.confidence:.0%}"
        _label(canvas, f"{sighting.condition} {detail}", outline.min(axis=0).tolist(), colour, line_px)
    if (verdict := inspection.structure) and verdict.defective:
        place = [round(verdict.x * size[0]), round(verdict.y * size[1])]
        _label(canvas, f"{STRUCTURE} {verdict.score:.0%}", place, _DEFECT_BGR, line_px)
    return cv2.imencode(".jpg", canvas, [cv2.IMWRITE_JPEG_QUALITY, 88])[1].tobytes()


def _label(canvas: np.ndarray, text: str, corner: list[int], colour: tuple[int, ...], line_px: int) -> None:
    font_scale, stroke_px = 0.25 + 0.17 * line_px, max(line_px - 1, 1)
    (width, height), below = cv2.getTextSize(text, _FONT, font_scale, stroke_px)
    x, y = max(min(corner[0], canvas.shape[1] - width), 0), max(corner[1] - below - line_px, height + line_px)
    cv2.rectangle(canvas, (x, y - height - line_px), (x + width, y + below), colour, cv2.FILLED)
    cv2.putText(canvas, text, (x, y), _FONT, font_scale, (0, 0, 0), stroke_px, cv2.LINE_AA)
