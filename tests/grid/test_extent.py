import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyproj import Geod

from feederscan.errors import BadFileError
from feederscan.grid.extent import NetworkIndex, require_near
from tests.grid.network_files import read, write_geojson


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    return read(
        write_geojson(
            tmp_path_factory.mktemp("extent") / "a.geojson",
            ("POINT (10 60)", {"id": "a", "feeder": "Pole"}),
            ("LINESTRING (11 60, 11 61)", {"feeder": "Line"}),
        )
    )


@given(st.floats(0, 360), st.floats(0, 98) | st.floats(102, 500))
def test_a_feeder_is_near_up_to_the_distance_in_any_direction(network, bearing, distance_m):
    lon, lat, _ = Geod(ellps="WGS84").fwd(10, 60, bearing, distance_m)
    near = NetworkIndex(network).feeders_near(np.array([lat, np.nan]), np.array([lon, np.nan]), 100)
    assert near == (["Pole"] if distance_m < 100 else [])


def test_the_middle_of_a_long_span_is_near(network):
    lat, lon = np.array([60.5]), np.array([11.001])
    assert NetworkIndex(network).feeders_near(lat, lon, 100) == ["Line"]
    assert NetworkIndex(network).feeders_near(lat[:0], lon[:0], 100) == []
    require_near(network, "a.geojson", lat, lon)


@pytest.mark.parametrize(
    ("lat", "lon", "message"),
    [
        (10, 60, "km from the nearest footage, but fits it with .* swapped; set network.swap_lat_lon"),
        (-60, 10, "another hemisphere"),
        (59, 10, "a.geojson is 111 km .* would not fit either.*network.crs"),
    ],
)
def test_a_network_far_from_all_the_footage_is_refused(network, lat, lon, message):
    with pytest.raises(BadFileError, match=message):
        require_near(network, "a.geojson", np.array([lat, np.nan]), np.array([lon, np.nan]))
    require_near(network, "a.geojson", np.array([lat, 60]), np.array([lon, 10]))
    require_near(network, "a.geojson", np.array([np.nan]), np.array([np.nan]))
