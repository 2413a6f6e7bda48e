import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.demo.camera import Camera

points = st.tuples(*[st.floats(-200, 200)] * 3).map(np.array)
cameras = st.builds(Camera, points, st.floats(-180, 360), st.floats(-90, 30), st.floats(20, 200))


def test_looking_east_south_is_right_and_up_is_up():
    camera = Camera(np.array([0, 0, 10]), 90, 0, 36, width=3600, height=2400)  # 100 pixels a millimetre
    pixels, depth_m = camera.project([(20, -2, 10), (20, 0, 11)])
    assert pixels == pytest.approx(np.array([(1800 + 360, 1200), (1800, 1200 - 180)]))
    assert depth_m == pytest.approx([20, 20])


def test_the_focal_length_is_equivalent_on_the_diagonal():
    camera = Camera(np.zeros(3), 0, 0, 24)
    first, last = camera.inverse @ (0, 0, 1), camera.inverse @ (1920, 1080, 1)
    assert np.degrees(np.arccos(first @ last / (first @ first))) == pytest.approx(84.06, abs=0.01)


@given(cameras, st.floats(0, 1920), st.floats(0, 1080), st.floats(1, 500))
def test_a_point_on_a_pixels_ray_lands_on_that_pixel(camera, x, y, depth_m):
    pixel, found_m = camera.project(camera.position_m + camera.inverse @ (x, y, 1) * depth_m)
    assert (*pixel, found_m) == pytest.approx((x, y, depth_m), abs=1e-4)


@given(points, points.filter(lambda offset: np.linalg.norm(offset) > 1))
def test_an_aimed_camera_has_its_target_in_the_middle(position_m, offset_m):
    pixel, depth_m = Camera.aimed(position_m, position_m + offset_m, 40).project(position_m + offset_m)
    assert (*pixel, depth_m) == pytest.approx((960, 540, np.linalg.norm(offset_m)), abs=1e-4)


def test_a_box_is_cut_to_the_frame_and_is_none_behind_or_beside_it():
    camera = Camera(np.zeros(3), 0, 0, 40)
    assert camera.box(np.array([(0.001, 10, -0.001), (50, 10, -50)])) == (960, 540, 1920, 1080)
    assert camera.box(np.array([(0, -10, 0), (0.01, -10, 0.01)])) is None
    assert camera.box(np.array([(50, 10, 0), (51, 10, 1)])) is None
