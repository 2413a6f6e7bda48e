"""The sample flight around one tower, with its labelled boxes in place of the models' output."""

import json

import cv2
import numpy as np
import pyarrow as pa
from pycocotools import mask as coco_mask

from feederscan.footage.exif import read_photo_info
from feederscan.grid.reading import read_network
from feederscan.grid.settings import NetworkSettings
from feederscan.state.results import VIEWS


def read_flight(samples):
    """The views, a dict for each labelled insulator, and the network."""
    folder = samples / "corpus" / "flight"
    coco = json.loads((folder / "train.json").read_text())
    views, insulators = [], []
    for image in coco["images"]:
        name = image["file_name"]
        (pose,) = read_photo_info((folder / name).read_bytes()).track.to_pylist()
        views.append({**pose, **image, "frame_id": name, "content_key": name, "source": name})
        labels = [label for label in coco["annotations"] if label["image_id"] == image["id"]]
        strings = [label for label in labels if label["category_id"] == 1]
        centres = np.array([np.add(one["bbox"][:2], np.divide(one["bbox"][2:], 2)) for one in labels])
        gaps = centres[[label["category_id"] != 1 for label in labels]]
        for label in strings:
            x, y, width, height = label["bbox"]
            inside = (gaps > [x - 30, y - 30]) & (gaps < [x + width + 30, y + height + 30])
            insulators.append(
                {
                    "frame_id": name,
                    "box": np.array([x, y, x + width, y + height]),
                    "thickness_px": _thickness_px(label),
                    "defect": "missing_cap" if inside.all(axis=-1).any() else None,
                }
            )
    return (
        pa.Table.from_pylist(views, VIEWS),
        insulators,
        read_network(str(folder / "network.geojson"), NetworkSettings()),
    )


def _thickness_px(label):
    outline = label.get("segmentation")
    if outline is None:
        return min(label["bbox"][2:])
    if isinstance(outline, list):
        return min(cv2.minAreaRect(np.concatenate(outline).reshape(-1, 2).astype(np.float32))[1])
    return min(cv2.minAreaRect(cv2.findNonZero(np.ascontiguousarray(coco_mask.decode(outline))))[1])
