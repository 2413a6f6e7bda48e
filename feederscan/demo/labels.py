"""Writes synthetic training frames as COCO: `python -m feederscan.demo.labels DIR`."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as rle

from feederscan.demo.camera import Camera, bearing
from feederscan.demo.discs import outline_m
from feederscan.demo.render import Renderer, Shot
from feederscan.demo.scene import DEFECTS, MATERIALS, Scene, build_pole, sun_at

CATEGORY_IDS = {name: number for number, name in enumerate(("insulator", *DEFECTS), start=1)}
FIRST_SEED = 1000  # the demo's own seed is below it
PHOTOS_PER_SCENE = 5
VAL_SHARE = 0.16
DEFECTIVE_SHARE = 0.4
EMPTY_SHARE = 0.07
FEWEST_PIXELS = 12  # of an insulator that counts as visible


def write_labelled(folder: Path, photos: int) -> None:
    """Writes `train.json`, `val.json` and `images/`. No scene is in both splits."""
    (folder / "images").mkdir(parents=True, exist_ok=True)
    val_photos = max(1, round(photos * VAL_SHARE))
    for split, count, first_seed in (("train", photos - val_photos, FIRST_SEED), ("val", val_photos, FIRST_SEED + 1)):
        images: list[dict[str, Any]] = []
        annotations: list[dict[str, Any]] = []
        for number, (seed, camera, shot) in zip(range(1, count + 1), _shots(first_seed), strict=False):
            name = f"images/{split}-{number:04}.jpg"
            (folder / name).write_bytes(cv2.imencode(".jpg", shot.picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes())
            size = {"width": camera.width, "height": camera.height}
            images.append({"id": number, "file_name": name, **size, "group": f"rendered-{seed}"})
            for label in _labels(camera, shot):
                annotations.append({"id": len(annotations) + 1, "image_id": number, "iscrowd": 0, **label})
        categories = [{"id": number, "name": name} for name, number in CATEGORY_IDS.items()]
        coco = {"info": {"synthetic": True}, "images": images, "annotations": annotations, "categories": categories}
        (folder / f"{split}.json").write_text(json.dumps(coco))


def _shots(seed: int) -> Iterator[tuple[int, Camera, Shot]]:
    """Endless views, of scenes whose seeds go up in twos."""
    while True:
        rng = np.random.default_rng(seed)
        renderer = Renderer(_random_scene(rng, seed))
        for index in range(PHOTOS_PER_SCENE):
            camera = _random_camera(rng, renderer.scene, index)
            yield seed, camera, renderer.shoot(camera)
        seed += 2


def _random_scene(rng: np.random.Generator, seed: int) -> Scene:
    heading_deg, span_m = rng.uniform(0, 360), rng.uniform(33, 45)
    odds = [1 - DEFECTIVE_SHARE] + [DEFECTIVE_SHARE / len(DEFECTS)] * len(DEFECTS)
    line = tuple(
        build_pole(
            rng,
            bearing(heading_deg) * span_m * (index - 3),
            heading_deg,
            str(rng.choice(list(MATERIALS))),
            rng.choice(["healthy", *DEFECTS], 3, p=odds).tolist(),
        )
        for index in range(PHOTOS_PER_SCENE + 1)
    )
    return Scene((line,), sun_at(heading_deg + rng.uniform(70, 290), rng.uniform(28, 62)), seed)


def _random_camera(rng: np.random.Generator, scene: Scene, index: int) -> Camera:
    """Looks at a pole from the side that its defects face, or now and then away from the line."""
    pole = scene.poles[index + 1]
    range_m = rng.uniform(7, 14) if rng.uniform() < 0.75 else rng.uniform(14, 34)
    position_m = pole.arm_m - bearing(pole.heading_deg + rng.uniform(-42, 42)) * range_m
    position_m[2] += range_m * rng.uniform(-0.05, 0.36)
    camera = Camera.aimed(position_m, pole.arm_m + rng.normal((0, 0, -0.6), 0.45), rng.uniform(34, 52))
    if rng.uniform() < EMPTY_SHARE:
        return replace(camera, yaw_deg=pole.heading_deg + rng.choice([-90, 90]))
    return camera


def _labels(camera: Camera, shot: Shot) -> Iterator[dict[str, Any]]:
    """Each visible insulator, followed by its defect when the damaged disc is in view."""
    for owner, insulator in enumerate(shot.insulators, start=1):
        mask = (shot.owners == owner).view(np.uint8)
        if cv2.countNonZero(mask) < FEWEST_PIXELS:
            continue
        x, y, width, height = cv2.boundingRect(mask)
        _fill_core(mask[y : y + height, x : x + width])
        area = cv2.countNonZero(mask)
        encoded = rle.encode(np.asfortranarray(mask))
        segmentation = {"size": encoded["size"], "counts": encoded["counts"].decode()}
        bbox = [x, y, width, height]
        yield {"category_id": CATEGORY_IDS["insulator"], "bbox": bbox, "area": area, "segmentation": segmentation}
        if insulator.defect and (box := camera.box(outline_m(insulator, insulator.defect.marked_discs))):
            x0, y0, x1, y1 = max(box[0], x), max(box[1], y), min(box[2], x + width), min(box[3], y + height)
            if mask[y0:y1, x0:x1].any():
                bbox = [x0, y0, x1 - x0, y1 - y0]
                yield {"category_id": CATEGORY_IDS[insulator.defect.kind], "bbox": bbox, "area": bbox[2] * bbox[3]}


def _fill_core(mask: np.ndarray) -> None:
    """Thickens a string's pins, so that a segmenter learns it as one piece even where a disc has gone."""
    hull = cv2.fillConvexPoly(np.zeros_like(mask), cv2.convexHull(cv2.findNonZero(mask)), (1,))
    inset_px = int(hull.sum(axis=1).max()) // 5
    mask |= cv2.erode(hull, np.ones((1, 2 * inset_px + 1), np.uint8), borderValue=(0,))


def main() -> None:
    parser = argparse.ArgumentParser(description="Write synthetic training frames as COCO.")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--photos", type=int, default=190, metavar="N", help="frames in train and val together")
    arguments = parser.parse_args()
    if arguments.photos < 2:
        parser.error("--photos must be at least 2: one for train and one for val")
    write_labelled(arguments.folder, arguments.photos)


if __name__ == "__main__":
    main()
