import json
import subprocess
import sys

import cv2
import numpy as np
import pytest
from pycocotools import mask as rle

from feederscan.demo import labels, route


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rendered")
    subprocess.run([sys.executable, "-m", "feederscan.demo.labels", folder, "--photos", "12"], check=True)
    return folder


def read(folder, split):
    return json.loads((folder / f"{split}.json").read_text())


def test_the_splits_say_they_are_synthetic_and_share_no_scene_with_each_other_or_the_demo(folder):
    train, val = read(folder, "train"), read(folder, "val")
    assert train["info"] == val["info"] == {"synthetic": True}
    assert (len(train["images"]), len(val["images"])) == (10, 2)
    assert not {image["group"] for image in train["images"]} & {image["group"] for image in val["images"]}
    assert route.SEED < labels.FIRST_SEED


def test_each_defect_lies_on_its_insulator(folder):
    kinds = set()
    for label in read(folder, "train")["annotations"]:
        x, y, width, height = label["bbox"]
        if label["category_id"] == 1:
            mask = rle.decode(label["segmentation"])
            assert rle.toBbox(label["segmentation"]).tolist() == label["bbox"]
            assert mask.sum() == label["area"]
        else:
            assert mask[y : y + height, x : x + width].mean() > 0.25
            kinds.add(label["category_id"])
    assert kinds == {2, 3, 4}


def test_a_near_mask_is_one_piece_with_a_string_under_it(folder):
    coco = read(folder, "train")
    near = [label for label in coco["annotations"] if label["category_id"] == 1 and label["bbox"][2] > 45]
    assert len(near) >= 10
    for label in near:
        mask = np.ascontiguousarray(rle.decode(label["segmentation"]))
        assert cv2.connectedComponents(mask)[0] == 2
        grey = cv2.imread(str(folder / coco["images"][label["image_id"] - 1]["file_name"]), cv2.IMREAD_GRAYSCALE)
        edges = np.abs(cv2.Sobel(grey, cv2.CV_32F, 0, 1))
        beside = np.roll(mask, label["bbox"][2], axis=1)
        assert edges[mask > 0].mean() > edges[beside > 0].mean()
