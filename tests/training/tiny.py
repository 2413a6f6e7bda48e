"""Tasks that a small network learns in seconds: white bars on dark noise, some with a red stretch."""

import io
import json

import numpy as np
from PIL import Image

from feederscan.models.folder import Model
from feederscan.models.networks import dump_weights
from feederscan.storage import open_store
from feederscan.training.loop import Run
from feederscan.training.plan import Plan
from feederscan.training.recipe import Recipe
from feederscan.training.starting import first_network
from feederscan.training.workers import Worker

LIGHT = {"backbone": "test_efficientnet", "decoder": [16, 16, 8]}
CLASSIC = {"kind": "classic-unet", "width": 4}
PLAIN = {"kind": "plain", "backbone": "test_efficientnet"}
PROTOTYPES = {"kind": "prototypes", "backbone": "test_efficientnet", "depth": 8, "per_class": 2}
PAINTS = {"broken": (230, 20, 20), "cracked": (20, 20, 230)}
SIDE = 128


class Quiet(Worker):
    def say(self, line):
        pass


def bar(seed, defect=None):
    """The picture, the bar's COCO box, and the defect's."""
    rng = np.random.default_rng(seed)
    pixels = rng.integers(20, 70, (SIDE, SIDE, 3), np.uint8)
    x, y = rng.integers(8, 24).item(), rng.integers(10, 85).item()
    pixels[y : y + 32, x : x + 96] = 235
    pixels[y : y + 32, x : x + 96 : 6] = 130
    spot = [x + rng.integers(8, 56).item(), y, 32, 32]
    if defect:
        pixels[y : y + 32, spot[0] : spot[0] + 32] = PAINTS[defect]
    return pixels, [x, y, 96, 32], spot


def jpeg(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=92)
    return file.getvalue()


def write_bars(root, defects=("broken",), masks=True):
    """COCO, in which the photos take the conditions in turn."""
    store, conditions, names = open_store(root), (None, *defects), ("insulator", *defects)
    for split, seeds in (("train", range(18)), ("val", range(100, 106))):
        images, annotations = [], []
        for seed in seeds:
            defect = conditions[seed % len(conditions)]
            pixels, (x, y, wide, high), spot = bar(seed, defect)
            store.write(f"images/{seed}.jpg", jpeg(pixels))
            images.append({"id": seed, "file_name": f"images/{seed}.jpg", "width": SIDE, "height": SIDE})
            outline = [[x, y, x + wide, y, x + wide, y + high, x, y + high]] if masks else []
            annotations.append(
                {"image_id": seed, "category_id": 0, "bbox": [x, y, wide, high], "segmentation": outline}
            )
            if defect:
                annotations.append({"image_id": seed, "category_id": names.index(defect), "bbox": spot})
        categories = [{"id": number, "name": name} for number, name in enumerate(names)]
        coco = {"images": images, "annotations": annotations, "categories": categories}
        store.write(f"{split}.json", json.dumps(coco).encode())
    return str(root)


def write_structures(root):
    store = open_store(root)
    for split, seeds in (("train", range(20)), ("val", range(100, 108))):
        for seed in seeds:
            folder, defect = ("defective", "broken") if seed % 2 else ("normal", None)
            store.write(f"{split}/{folder}/site{seed}_a.jpg", jpeg(bar(seed, defect)[0]))
    return str(root)


def settings(role, architecture, data, **changes):
    sizes = {"segmenter": (128, 64), "classifier": (32, 96), "structure": (96, 96)}[role]
    fields = {"role": role, "architecture": architecture, "data": [data], "pretrained": False, "holdout": 0.2}
    fields |= {"input_px": [sizes[0]], "sample_px": sizes[1], "steps": 4, "batch": 8, "checkpoints": 1}
    return fields | {"learning_rate": 0.01, "backbone_learning_rate": 0.01} | changes


def plan_of(role, architecture, data, **changes):
    return Plan.read(Recipe(**settings(role, architecture, data, **changes)))


def run_of(plan, worker=None):
    worker = worker or Quiet()
    task = plan.task(worker)
    return Run(plan.recipe, task, first_network(plan.recipe, task.description, plan.start), worker)


def untrained(plan):
    run = run_of(plan)
    return Model.of(run.task.description, dump_weights(run.network))
