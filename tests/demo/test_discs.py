import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.demo.camera import Camera, bearing
from feederscan.demo.discs import outline_m, trace_string
from feederscan.demo.scene import DISC_RADIUS_M, MATERIALS, Defect, Insulator, sun_at

SUN = sun_at(200, 45)


def string(defect=None):
    return Insulator(np.array([0.0, 0.0, 9.0]), 6, "white", np.array(MATERIALS["white"]), defect)


@given(st.floats(0, 360), st.floats(8, 30), st.floats(-1, 5))
def test_a_string_is_as_thick_as_its_range_says_and_fills_its_box(side_deg, range_m, above_m):
    middle_m = string().below(3)
    camera = Camera.aimed(middle_m + bearing(side_deg) * range_m + [0, 0, above_m], middle_m, 40)
    sprite, _, _ = trace_string(camera, string(), SUN)
    thickness_px = camera.focal_px * 2 * DISC_RADIUS_M / np.hypot(range_m, above_m)
    assert sprite[..., 3].sum(axis=1).max() / 255 == pytest.approx(thickness_px, rel=0.04, abs=1.5)
    assert sprite[:3, :, 3].any() and sprite[-3:, :, 3].any()


@pytest.mark.parametrize(("kind", "area_left"), [("broken", (0.65, 0.9)), ("missing_cap", (0.3, 0.6))])
def test_a_lost_shed_takes_area_from_its_own_disc_alone(kind, area_left):
    camera = Camera.aimed(np.array([0, -9, 9.5]), string().below(3), 40)
    whole, _, y0 = trace_string(camera, string(), SUN)
    damaged, _, _ = trace_string(camera, string(Defect(kind, 2, 90, 0.5)), SUN)
    _, top, _, bottom = camera.box(outline_m(string(), [2]))
    rows = np.s_[top - y0 : bottom - y0]
    assert area_left[0] < damaged[rows, :, 3].sum() / whole[rows, :, 3].sum() < area_left[1]
    assert np.array_equal(np.delete(damaged, rows, axis=0), np.delete(whole, rows, axis=0))


def test_a_burn_blackens_the_string_and_keeps_its_shape():
    camera = Camera.aimed(np.array([0, -9, 9.5]), string().below(3), 40)
    whole, burned = (trace_string(camera, string(d), SUN)[0] for d in (None, Defect("burned", 2, 180, 0.5)))
    solid = whole[..., 3] == 255
    assert np.array_equal(whole[..., 3], burned[..., 3])
    assert (whole[solid][:, :3].max(axis=1) < 40).mean() < 0.01
    assert (burned[solid][:, :3].max(axis=1) < 40).mean() > 0.25
