"""Stored sightings as COCO shapes that a person can correct."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as coco_mask

from feederscan.models.description import INSULATOR
from feederscan.reports.exports.picking import Candidate


def prelabelled(
    images: Mapping[Candidate, dict[str, Any]], sightings: Mapping[str, list[dict[str, Any]]], classes: list[str]
) -> dict[str, Any]:
    """`images` has each written picture's name and size, and `sightings` its rows of results.SIGHTINGS by frame id."""
    ids = {name: number for number, name in enumerate(classes, 1)}
    entries: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for number, (frame, image) in enumerate(sorted(images.items(), key=lambda item: item[1]["file_name"]), 1):
        entries.append({"id": number, **image, "group": frame.group})
        size = np.array([image["width"], image["height"]])
        shapes = [(row, *shape) for row in sightings[frame.frame_id] for shape in _shapes(row)]
        for row, name, points in shapes:
            points = np.clip(points * size / (frame.width, frame.height), 0, size).round(1)
            extent = np.ptp(points, axis=0).round(1)
            if extent.all():
                annotations.append(
                    {
                        "id": len(annotations) + 1,
                        "image_id": number,
                        "category_id": ids.setdefault(name, len(ids) + 1),
                        "bbox": [*points.min(0).tolist(), *extent.tolist()],
                        "area": round(float(extent.prod()), 1),
                        "segmentation": [points.ravel().tolist()] if len(points) > 2 else [],
                        "iscrowd": 0,
                        **({"unreviewed": True} if row.get("unreviewed") else {}),
                    }
                )
    categories = [{"id": number, "name": name, "supercategory": ""} for name, number in ids.items()]
    return {"categories": categories, "images": entries, "annotations": annotations}


def _shapes(sighting: dict[str, Any]) -> Iterator[tuple[str, np.ndarray]]:
    """The outline, and two corners around each defect's point, in full-size pixels."""
    box = np.array([[sighting["x0"], sighting["y0"]], [sighting["x1"], sighting["y1"]]])
    if sighting["mask"] is None:
        yield INSULATOR, box
    else:
        mask = np.ascontiguousarray(coco_mask.decode(json.loads(sighting["mask"])))
        yield INSULATOR, box[0] + _outline(mask) * (box[1] - box[0]) / mask.shape[::-1]
    for flag in sighting["flags"]:
        half = np.array([[-0.5], [0.5]]) * sighting["thickness_px"]
        corners = box if flag["x"] is None else half + np.array([flag["x"], flag["y"]])
        yield flag["defect"], np.clip(corners, box[0], box[1])


def _outline(mask: np.ndarray) -> np.ndarray:
    """One polygon of few points, in the mask's pixels. A mask in several pieces gets their convex hull."""
    # A contour runs through pixel centres, so it is traced at four times the size to keep the rim.
    fine = cv2.resize(mask, None, fx=4, fy=4, interpolation=cv2.INTER_NEAREST)
    contours = cv2.findContours(fine, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    contour = max(contours, key=cv2.contourArea)
    if cv2.contourArea(contour) < 0.9 * sum(map(cv2.contourArea, contours)):
        contour = cv2.convexHull(np.vstack(contours))
    simple = cv2.approxPolyDP(contour, max(4, 0.015 * cv2.contourArea(contour) ** 0.5), closed=True)
    return ((simple if len(simple) > 2 else contour).reshape(-1, 2) + 0.5) / 4
