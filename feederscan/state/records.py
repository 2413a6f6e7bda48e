"""Turns what the Inspector saw in one frame into stored rows and packed pictures."""

import hashlib
import json
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as coco_mask

from feederscan.footage.frame import Box, Frame, resize
from feederscan.models.inspector import Inspection, Sighting
from feederscan.models.quality import sharpness
from feederscan.state.pictures import Pack, Picture

FLAGGED_CROP_PX, OTHER_CROP_PX = 1024, 384


def frame_rows(
    frame: Frame, inspection: Inspection, content_key: str, time_s: float | None, model_id: str, pack: Pack
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """A row of results.FRAMES, and the rows of results.SIGHTINGS."""
    frame_id = content_key if time_s is None else f"{content_key}-{round(time_s * 1000)}"
    whole = (0, 0, frame.width, frame.height)
    grey = cv2.cvtColor(inspection.reduced, cv2.COLOR_RGB2GRAY)
    row = {
        "frame_id": frame_id,
        "content_key": content_key,
        "time_s": time_s,
        "width": frame.width,
        "height": frame.height,
        "sharpness": sharpness(grey),
        "exposure": cv2.mean(grey)[0] / 255,
        "picture": str(pack.add(inspection.reduced, whole, quality=75)) if inspection.sightings else None,
        "model_id": model_id,
    }
    if verdict := inspection.structure:
        row["structure_score"] = verdict.score
        if verdict.defective:
            row["structure_x"], row["structure_y"] = verdict.x * frame.width, verdict.y * frame.height
    sightings = [
        {**sighting_row(sighting, frame_id), "picture": str(_crop(frame, sighting, pack)), "model_id": model_id}
        for sighting in inspection.sightings
    ]
    return row, list({sighting["sighting_id"]: sighting for sighting in sightings}.values())


def sighting_row(sighting: Sighting, frame_id: str) -> dict[str, Any]:
    box = sighting.insulator.box
    rle = coco_mask.encode(np.asfortranarray(sighting.insulator.mask, np.uint8))
    return {
        "sighting_id": hashlib.sha256(f"{frame_id} {[round(edge) for edge in box]}".encode()).hexdigest()[:20],
        "frame_id": frame_id,
        **dict(zip(("x0", "y0", "x1", "y1"), box, strict=True)),
        "condition": sighting.condition,
        "confidence": sighting.confidence,
        "reason": sighting.reason,
        "scores": sighting.scores,
        "flags": [vars(flag) for flag in sighting.flags],
        "thickness_px": sighting.thickness_px,
        "sharpness": sighting.sharpness,
        "mask": json.dumps({"size": rle["size"], "counts": rle["counts"].decode()}),
    }


def _crop(frame: Frame, sighting: Sighting, pack: Pack) -> Picture:
    box = _with_surroundings(sighting, frame)
    pixels = frame.region(box)
    scale = (FLAGGED_CROP_PX if sighting.flags else OTHER_CROP_PX) / max(pixels.shape[:2])
    if scale < 1:
        pixels = resize(pixels, max(round(pixels.shape[1] * scale), 1), max(round(pixels.shape[0] * scale), 1))
    return pack.add(pixels, box, quality=90 if sighting.flags else 80)


def _with_surroundings(sighting: Sighting, frame: Frame) -> Box:
    x0, y0, x1, y1 = sighting.insulator.box
    margin = max(0.5 * sighting.thickness_px, 16)
    # A long level string gets more room across, so that its crop is not a sliver.
    across, down = max(margin, ((y1 - y0) / 2 - (x1 - x0)) / 2), max(margin, ((x1 - x0) / 2 - (y1 - y0)) / 2)
    left, top = max(int(x0 - across), 0), max(int(y0 - down), 0)
    return left, top, min(int(x1 + across), frame.width), min(int(y1 + down), frame.height)
