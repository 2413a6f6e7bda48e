import math
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.footage.frame import ArrayFrame
from feederscan.models.classifier import Verdict
from feederscan.models.insulator import FILL, Insulator, Strip, cut
from feederscan.models.quality import judge_crop
from feederscan.models.segmenter import Segmenter, pass_sizes, separate
from tests import toys

THRESHOLDS = toys.SEGMENTER.thresholds


def inspect(pixels, inspector=None):
    return (inspector or toys.inspector())([ArrayFrame(np.ascontiguousarray(pixels))])[0].sightings


@pytest.mark.parametrize(("turns", "point"), [(0, (380, 170)), (1, (170, 260)), (2, (260, 190)), (3, (190, 380))])
def test_the_defect_point_is_in_frame_pixels_whichever_way_the_insulator_lies(turns, point):
    [sighting] = inspect(np.rot90(toys.picture(), turns))
    assert (sighting.condition, sighting.confidence) == ("broken", 0.95)
    assert (sighting.flags[0].x, sighting.flags[0].y) == pytest.approx(point, abs=1.5)


def test_a_sighting_takes_the_outline_that_the_classifier_drew():
    def classify(crops):
        [crop], [verdict] = crops, toys.classify(crops)
        return [replace(verdict, outline=np.where(np.ptp(crop[1::2, 1::2], axis=2) > 100, 3, -3).astype(np.float32))]

    bloated = Insulator((190, 125, 450, 215), np.ones((90, 260), bool))
    [sighting] = replace(toys.inspector(), classify=classify).assess(ArrayFrame(toys.picture()), [bloated])
    assert sighting.insulator.box == pytest.approx((200, 140, 440, 200), abs=3)
    assert sighting.thickness_px == pytest.approx(60, abs=4) and sighting.condition == "broken"


def test_two_distant_insulators_in_one_crooked_mask_are_too_small_to_judge():
    mask = np.zeros((30, 120), bool)
    mask[:13, :70] = mask[17:, 60:] = True
    merged = Insulator((220, 150, 340, 180), mask)
    [sighting] = toys.inspector().assess(ArrayFrame(toys.picture()), [merged])
    assert merged.strip().thickness > 22 and (sighting.condition, sighting.reason) == ("unassessed", "small")
    assert sighting.thickness_px < 18


def test_a_patch_without_a_core_is_left_out_of_its_neighbours_mask():
    mask, core = np.full((2, 40, 40), -9, np.float32)
    mask[10:16, 5:35] = mask[17:20, 10:20] = core[12:15, 7:33] = 9
    [found] = separate(mask, core, 2, (80, 80), toys.SEGMENTER.thresholds)
    assert found.box == (10, 20, 70, 32)


@pytest.mark.parametrize(("side", "logit", "count"), [(5, 1, 0), (5, 3, 1), (7, 1, 1)])
def test_a_speck_is_found_only_if_it_is_sure(side, logit, count):
    maps = np.full((2, 20, 20), -logit, np.float32)
    maps[:, 5 : 5 + side, 5 : 5 + side] = logit
    assert len(separate(*maps, 2, (40, 40), toys.SEGMENTER.thresholds)) == count


def test_two_defects_are_both_kept_and_the_likelier_names_the_condition():
    scores = {"broken": 0.6, "burned": 0.9, "missing_cap": 0.4}
    both = replace(toys.inspector(), classify=lambda crops: [Verdict(1, scores, dict.fromkeys(scores, (9, 9)))])
    [sighting] = inspect(toys.picture(), both)
    assert sighting.condition == "burned" and [flag.defect for flag in sighting.flags] == ["burned", "broken"]


@pytest.mark.parametrize(
    ("spoil", "box", "reason"),
    [
        (lambda pixels: pixels, (200, 140, 440, 200), None),
        (lambda pixels: pixels, (200, 140, 440, 152), "small"),
        (lambda pixels: pixels // 12, (200, 140, 440, 200), "dark"),
        (lambda pixels: pixels // 40 + 249, (200, 140, 440, 200), "overexposed"),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 9), (200, 140, 440, 200), "blurred"),
    ],
)
def test_what_cannot_be_judged_is_unassessed_and_never_healthy(spoil, box, reason):
    frame = ArrayFrame(spoil(toys.picture(broken=False)))
    [sighting] = toys.inspector().assess(frame, [Insulator(box, np.ones((1, 1), bool))])
    assert (sighting.reason, sighting.condition) == (reason, "unassessed" if reason else "healthy")
    assert (sighting.scores is None) == (sighting.confidence is None) == bool(reason)


@given(st.floats(-0.7, 2.3), st.floats(24, 200), st.floats(2, 4), st.floats(-0.4, 0.4))
def test_a_strip_is_recovered_from_its_mask_and_cut_level(angle, thickness, aspect, along):
    length = thickness * aspect
    mask = np.zeros((1000, 1000), np.uint8)
    corners = cv2.boxPoints(((499.5, 499.5), (length, thickness), math.degrees(angle)))
    cv2.fillConvexPoly(mask, corners.round().astype(np.int32), (1,))
    strip = Insulator((0, 0, 1000, 1000), mask.astype(bool)).strip()
    assert (strip.x, strip.y, strip.length, strip.thickness) == pytest.approx((500, 500, length, thickness), abs=4)
    assert math.sin(strip.angle - angle) == pytest.approx(0, abs=0.05)

    x, y = round(500 + along * length * math.cos(angle)), round(500 + along * length * math.sin(angle))
    pixels = np.zeros((1000, 1000, 3), np.uint8)
    pixels[y - 3 : y + 3, x - 3 : x + 3] = 255
    matrix, width = Strip(500, 500, length, thickness, angle).layout(64)
    moments = cv2.moments(cut(ArrayFrame(pixels), matrix, (width, 64))[..., 0])
    seen = (moments["m10"] / moments["m00"] + 0.5, moments["m01"] / moments["m00"] + 0.5)
    assert matrix @ (*seen, 1) == pytest.approx((x, y), abs=0.6 * max(thickness / FILL / 64, 1))


def logits(*boxes):
    layer = np.full((60, 100), -8, np.float32)
    for x0, y0, x1, y1 in boxes:
        layer[y0:y1, x0:x1] = 8
    return layer


def test_touching_strings_come_apart_at_their_cores():
    found = separate(logits((10, 10, 90, 34)), logits((12, 13, 88, 19), (12, 25, 88, 31)), 2, (200, 120), THRESHOLDS)
    assert sorted(insulator.box for insulator in found) == [(20, 20, 180, 44), (20, 44, 180, 68)]


def test_a_string_with_a_gap_is_one_insulator():
    [found] = separate(logits((10, 10, 45, 22), (55, 10, 90, 22)), logits((12, 13, 88, 19)), 2, (200, 120), THRESHOLDS)
    assert found.box == (20, 20, 180, 44) and not found.mask[:, 80].any()


@pytest.mark.parametrize(
    ("size", "sides"),
    [((640, 360), [512]), ((1280, 720), [512]), ((1920, 1080), [512, 960]), ((3000, 4000), [512, 1280])],
)
def test_only_large_frames_get_a_fine_pass(size, sides):
    assert [max(each) for each in pass_sizes((512, 1280), *size)] == sides


def test_two_passes_give_each_insulator_once():
    def run(pixels):
        bright = (pixels[0, ::2, ::2, 0] > 200).astype(np.uint8)
        return np.stack([bright, cv2.erode(bright, np.ones((3, 3)))])[None] * np.float32(16) - 8

    pixels = np.zeros((720, 1280, 3), np.uint8)
    pixels[100:300, 100:700] = pixels[500:510, 800:1000] = 255
    description = toys.SEGMENTER.model_copy(update={"input_px": (512, 1280)})
    [found] = Segmenter(run, description)([pixels])
    boxes = np.array(sorted(insulator.box for insulator in found))
    assert boxes == pytest.approx(np.array([(100, 100, 700, 300), (800, 500, 1000, 510)]), abs=5)


def test_a_string_must_be_sharper_than_a_pin_insulator():
    ribs = np.tile(128 + 100 * np.sin(np.arange(512) / 6.6), (128, 1)).astype(np.uint8)
    crop = cv2.cvtColor(ribs, cv2.COLOR_GRAY2RGB)
    assert [judge_crop(crop[:, :width], 50)[1] for width in (128, 512)] == [None, "blurred"]
