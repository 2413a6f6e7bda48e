from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from feederscan.models.segmenter import Segmenter
from feederscan.models.windows import view_of, windows
from tests import toys

GATED = toys.SEGMENTER.model_copy(
    update={
        "input_px": (512, 1280),
        "classes": ("mask", "core", "near"),
        "thresholds": toys.SEGMENTER.thresholds | {"near": 0.5},
    }
)


class Network:
    """Red is an insulator. Only where it is green too does the coarse pass suspect it."""

    def __init__(self):
        self.pixels = 0

    def __call__(self, pixels):
        self.pixels += pixels[0, ..., 0].size
        red, green = (pixels[0, ::2, ::2, :2] > 100).astype(np.uint8).transpose(2, 0, 1)
        return np.stack([red, cv2.erode(red, np.ones((3, 3))), green])[None] * np.float32(16) - 8


def boxes(segmenter, pixels):
    return sorted(insulator.box for insulator in segmenter([pixels])[0])


@given(arrays(bool, (9, 14), elements=st.sampled_from([False] * 9 + [True]), fill=st.just(False)))
def test_windows_hold_every_wanted_cell_once(cells):
    count = np.zeros(cells.shape, int)
    for x0, y0, x1, y1 in windows(cells):
        left, top, right, bottom = view_of((x0, y0, x1, y1), cells.shape)
        assert 0 <= left <= x0 < x1 <= right <= 14 and 0 <= top <= y0 < y1 <= bottom <= 9
        count[y0:y1, x0:x1] += 1
    assert (count[cells] == 1).all() and count.max() <= 1 and count.any() == cells.any()


@given(st.lists(st.tuples(st.integers(0, 1200), st.integers(0, 700), st.integers(30, 900)), max_size=3))
def test_the_windows_find_what_the_whole_picture_does_even_of_a_string_suspected_at_one_end(strings):
    pixels = np.zeros((720, 1280, 3), np.uint8)
    for x, y, length in strings:
        pixels[y : y + 12, x : x + length, 0] = pixels[y : y + 12, x : x + 20, 1] = 255
    gated = Segmenter(Network(), GATED)
    assert boxes(gated, pixels) == boxes(replace(gated, everywhere=True), pixels)


@pytest.mark.parametrize(("bar", "count"), [(np.s_[:0], 0), (np.s_[100:300, 100:700], 1)])
def test_an_empty_frame_or_a_close_up_needs_no_fine_pass(bar, count):
    pixels, network = np.zeros((720, 1280, 3), np.uint8), Network()
    pixels[bar] = 255
    assert len(boxes(Segmenter(network, GATED), pixels)) == count and network.pixels == 512 * 288
