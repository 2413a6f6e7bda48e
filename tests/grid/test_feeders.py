import numpy as np

from feederscan.grid.feeders import FeederMap
from tests.reports.scenes import lon_lat, network


def test_a_feeder_is_found_near_a_camera_that_is_nearer_to_another():
    lines = FeederMap(network({"A": (0, 20, "North"), "B": (0, 5, "South"), "C": (0, 50, "North", "East")}))
    camera = np.array([lon_lat(0, 0)])
    assert lines.sets[lines.beneath(camera)[0]] == ("South",)
    distances = [lines.marks_of([name]).nearest(camera, 1, 60)[0].item() for name in ("North", "East")]
    assert np.round(distances).tolist() == [20, 50]
