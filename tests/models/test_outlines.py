import math

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.models.insulator import Insulator
from feederscan.models.outlines import joined, redrawn
from feederscan.training.calibrating import calibrate_outline

SIDE = 900
ANGLES = st.floats(0, math.pi)


def bar(along, across, length, thickness, angle=0.0):
    """Its middle lies `along` and `across` from the picture's, on axes turned by `angle`."""
    cos, sin = math.cos(angle), math.sin(angle)
    centre = (SIDE / 2 + along * cos - across * sin, SIDE / 2 + along * sin + across * cos)
    corners = cv2.boxPoints((centre, (length, thickness), math.degrees(angle)))
    pixels = cv2.fillConvexPoly(np.zeros((SIDE, SIDE), np.uint8), corners.round().astype(np.int32), 1)
    x, y, width, height = cv2.boundingRect(pixels)
    return Insulator((x, y, x + width, y + height), pixels[y : y + height, x : x + width] > 0)


def painted(*insulators):
    canvas = np.zeros((SIDE, SIDE), bool)
    for insulator in insulators:
        insulator.paint(canvas)
    return canvas


def iou(first, second):
    return (first & second).sum() / (first | second).sum()


@given(ANGLES, st.permutations([(-260, 40), (-135, 160), (10, 80), (180, 200)]))
def test_the_pieces_of_a_string_are_joined_in_any_order(angle, spans):
    pieces = [bar(along, 0, length, 40, angle) for along, length in spans]
    [string] = joined(pieces)
    assert (painted(string) == painted(*pieces)).all()


@pytest.mark.parametrize(
    "pair",
    [
        pytest.param([(0, -22, 300, 40), (0, 22, 300, 40)], id="side by side"),
        pytest.param([(-150, 0, 200, 40), (150, 0, 200, 40)], id="far apart"),
        pytest.param([(-110, 0, 200, 40), (110, 0, 200, 15)], id="a distant one beyond"),
        pytest.param([(-35, 0, 60, 40), (35, 0, 60, 40)], id="pins in a row"),
    ],
)
@given(angle=ANGLES)
def test_neighbours_stay_apart(pair, angle):
    assert len(joined([bar(*one, angle) for one in pair])) == 2


def redraw(rough, seen):
    """`rough`, redrawn by a classifier that sees `seen` exactly."""
    matrix, width = rough.strip().layout(128, 0.4)
    to_frame = matrix * (4, 4, 1)
    on = np.any([one.levelled(to_frame, (width // 4, 32)) for one in seen], axis=0)
    return redrawn(rough, np.where(on, 3, -3).astype(np.float32), to_frame, (SIDE, SIDE))


@given(ANGLES)
def test_a_bloated_mask_is_drawn_in_to_its_insulator(angle):
    true, rough = bar(0, 8, 300, 50, angle), bar(10, 0, 330, 80, angle)
    assert iou(painted(rough), painted(true)) < 0.6
    assert iou(painted(redraw(rough, [true])), painted(true)) > 0.9


def test_a_neighbour_in_the_crop_is_not_taken_in():
    own, next_in_line = bar(0, 0, 300, 60), bar(220, 0, 100, 60)
    assert redraw(own, [own, next_in_line]).box == pytest.approx(own.box, abs=3)


def test_an_outline_stays_inside_the_frame():
    rough = bar(400, 0, 300, 60)
    assert redraw(rough, [rough, bar(400, 0, 400, 60)]).box[2] == SIDE


def test_an_outline_that_misses_the_insulator_is_not_taken():
    rough = bar(0, 0, 300, 60)
    assert redraw(rough, [bar(120, 0, 40, 60)]) is rough


def test_an_outline_is_used_only_if_it_betters_the_segmenter():
    true, rough = np.zeros((2, 128, 256), bool)
    true[30:100, 40:200], rough[13:115, 30:220] = True, True
    right, untrained = np.where(true, 3, -3).astype(np.float32), np.full(true.shape, -3, np.float32)
    assert calibrate_outline([(rough, right, true)] * 5)
    assert calibrate_outline([(rough, right, true)] * 2) is None
    assert calibrate_outline([(true, untrained, true)] * 5) is None
