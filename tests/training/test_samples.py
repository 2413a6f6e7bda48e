from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from scipy.special import expit

from feederscan.errors import BadFileError, FeederscanError
from feederscan.training.calibrating import best_threshold, calibrate, calibrated
from feederscan.training.cutouts import Cutout
from feederscan.training.pasting import paste, twinned
from feederscan.training.retouching import find_discs, on_background, without_disc
from tests.training.tiny import LIGHT, plan_of, run_of

GRASS = (40, 120, 40)


@pytest.fixture
def string(bars):
    """White discs every 50 pixels from x = 100, on grass."""
    pixels, mask = np.full((192, 700, 3), GRASS, np.uint8), np.zeros((192, 700), np.uint8)
    pixels[84:108, 70:630], mask[45:147, 70:630] = 120, 255
    for x in range(100, 601, 50):
        cv2.ellipse(pixels, ((x, 96), (20, 102), 0), (250, 250, 250), -1)
    photo = plan_of("segmenter", LIGHT, bars).train[0].photos[0]
    return Cutout(photo, pixels, np.array([[2.0, 0, 30], [0, 2, 40]]), mask, (), ())


@pytest.mark.parametrize("seed", range(5))
def test_one_disc_is_taken_out_and_marked_where_it_stood(seed, string):
    discs = find_discs(string)
    assert discs.pitch == 50 and discs.xs == pytest.approx(np.arange(100, 601, 50), abs=2)
    made = without_disc(string, discs, "missing_cap", np.random.default_rng(seed))
    [gone] = [x for x in range(100, 601, 50) if made.pixels[60, x].min() < 200]
    assert tuple(made.pixels[60, gone]) == GRASS and tuple(made.pixels[96, gone]) != GRASS
    assert made.marks[-1].name == "missing_cap" and made.locate(made.marks[-1]) == pytest.approx((gone, 96), abs=2)


def test_noise_has_no_discs(string):
    noise = np.random.default_rng(0).integers(20, 255, string.pixels.shape, np.uint8)
    assert find_discs(replace(string, pixels=noise)) is None


def test_another_background_leaves_the_insulator_as_it_is(string):
    swapped = on_background(string.pixels, string.mask, np.full((50, 60, 3), 7, np.uint8), np.random.default_rng(0))
    assert (swapped[52:140, 80:620] == string.pixels[52:140, 80:620]).all() and (swapped[:30] == 7).all()


def test_a_pasted_insulator_brings_its_mask_and_covers_no_other():
    back, front = np.zeros((2, 40, 40, 3), np.uint8), np.full((40, 40, 3), 200, np.uint8)
    own, apart, across = np.zeros((3, 40, 40, 3), np.uint8)
    own[:10, :, 0] = apart[20:30, :, 0] = across[:, :10, 0] = 255
    pixels, maps = paste(back[0], own, front, apart)
    assert (pixels[22:28] == 200).all() and not pixels[:18].any() and maps[..., 0].sum() == 255 * 800
    pixels, maps = paste(back[1], own, front, across)
    assert not pixels.any() and (maps == own).all()


def test_calibration_undoes_overconfidence():
    rng = np.random.default_rng(0)
    logits = rng.normal(-1, 2, (4000, 2))
    scores = expit(2 * logits + (0, 2))
    slope, shifts = calibrate(scores, rng.random(logits.shape) < expit(logits), views=1)
    assert (slope, *shifts) == pytest.approx((0.5, 0, -1), abs=0.12)
    assert calibrated(scores, slope, shifts) == pytest.approx(expit(logits), abs=0.04)


def test_where_any_threshold_parts_the_held_out_scores_a_low_one_is_taken():
    threshold, gain = best_threshold(np.full(8, 0.999), np.full(300, 0.01))
    assert threshold == 0.2 and gain > 0.99
    assert best_threshold(np.full(8, 0.999), np.full(300, 0.3))[0] > 0.8


def test_a_photo_with_wrong_masks_teaches_only_its_boxes(bars):
    data = {"path": bars, "wrong_masks": ["3.jpg"]}
    for role, kept in (("segmenter", False), ("classifier", True)):
        assert any(photo.key == "images/3.jpg" for photo in plan_of(role, LIGHT, data).train[0].photos) == kept
    photos = plan_of("classifier", LIGHT, data).train[0].photos
    assert [photo.key for photo in photos if photo.labels[0].segmentation is None] == ["images/3.jpg"]
    with pytest.raises(BadFileError, match=r"names 99\.jpg, which is not a training photo"):
        plan_of("segmenter", LIGHT, data | {"wrong_masks": ["99.jpg"]})


def test_frozen_parts_stay_as_they_are_and_the_rest_learns(bars):
    run = run_of(plan_of("segmenter", LIGHT, bars, freeze=["conv_stem", "bn1"]))
    before = {name: value.clone() for name, value in run.network.encoder.state_dict().items()}
    run.step()
    same = [name for name, value in run.network.encoder.state_dict().items() if torch.equal(value, before[name])]
    assert {name.split(".")[0] for name in same} == {"conv_stem", "bn1"} and "bn1.running_mean" in same
    with pytest.raises(FeederscanError, match="`freeze` names stem, but the backbone's parts are conv_stem"):
        run_of(plan_of("segmenter", LIGHT, bars, freeze=["stem"]))


@pytest.mark.parametrize("seed", range(5))
def test_a_twin_lies_beside_its_string_with_a_core_of_its_own(seed):
    pixels, maps = np.zeros((2, 200, 200, 3), np.uint8)
    pixels[85:115, 30:170] = maps[85:115, 30:170, 0] = maps[91:109, 36:164, 1] = 255
    pixels, maps = twinned(pixels, maps, np.random.default_rng(seed))
    count, _, _, centres = cv2.connectedComponentsWithStats(maps[..., 1])
    assert count == 3 and 24 < abs(centres[1, 1] - centres[2, 1]) < 44
    assert (pixels[maps[..., 1] == 255] == 255).all()
