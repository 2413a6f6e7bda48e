"""The demo's own scene, where on Earth it stands, and how the drone flies it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np
from pyproj import Geod

from feederscan.demo.camera import Camera, bearing
from feederscan.demo.scene import Pole, Scene, build_pole, sun_at

SEED = 34  # one that turns the breaks side-on to the drone, where they show best
ORIGIN_LON_LAT = (-93.9012, 42.1187)
FIRST_TAKE_OFF = datetime(2026, 5, 12, 10, 15)
FOCAL_35MM = 40.0
VIEWS_BEFORE_POLE_M = (31.0, 22.0, 15.0, 11.3, 9.3, 7.5)
"""Where the drone is at each whole second. It slows as it nears a pole."""

RIGHT_OF_LINE_M = 3.2
ABOVE_ARM_M = 1.0


@dataclass(frozen=True)
class Feeder:
    """Per pole, a material and its strings' conditions. The drone starts past the first pole, and never sees it."""

    name: str
    heading_deg: float
    gps_error_m: tuple[float, float, float]
    poles: tuple[str, ...]


FEEDERS = (
    Feeder(
        "Mill-Road",
        20,
        (0.9, -0.6, 0.3),
        (
            "brown healthy healthy healthy",
            "glass healthy healthy healthy",
            "brown healthy healthy broken",
            "white healthy healthy healthy",
            "white burned healthy healthy",
            "glass healthy healthy healthy",
        ),
    ),
    Feeder(
        "Orchard-Lane",
        115,
        (-0.7, -0.8, -0.2),
        (
            "white healthy healthy healthy",
            "glass healthy missing_cap healthy",
            "white healthy healthy healthy",
            "brown broken healthy burned",
            "glass healthy healthy healthy",
        ),
    ),
)


@dataclass(frozen=True, eq=False)
class Flight:
    feeder: str
    poles: dict[str, Pole]  # the whole feeder, by pole id
    flown: tuple[str, ...]
    started_at: datetime
    gps_error_m: np.ndarray
    waypoints: tuple[Camera, ...]  # one a second

    @property
    def source(self) -> str:
        """The video's path below the archive."""
        return f"{self.feeder}/DJI_0001.MP4"

    def camera(self, time_s: float) -> Camera:
        """The true camera. It hovers at the last waypoint."""
        poses = np.array([(*view.position_m, view.yaw_deg, view.pitch_deg, view.focal_35mm) for view in self.waypoints])
        *position_m, yaw_deg, pitch_deg, focal = (np.interp(time_s, range(len(poses)), column) for column in poses.T)
        # In tenths of a degree, as the subtitles give them.
        return Camera(np.array(position_m), round(float(yaw_deg), 1), round(float(pitch_deg), 1), float(focal))


def demo_flights() -> list[Flight]:
    """A flight along each feeder, the same on every call."""
    rng = np.random.default_rng(SEED)
    flights = []
    for index, feeder in enumerate(FEEDERS):
        poles = _line(rng, feeder)
        flown = tuple(poles)[1:]
        waypoints = tuple(view_before(poles[pole_id], far_m) for pole_id in flown for far_m in VIEWS_BEFORE_POLE_M)
        started_at = FIRST_TAKE_OFF + timedelta(hours=index)
        flights.append(Flight(feeder.name, poles, flown, started_at, np.array(feeder.gps_error_m), waypoints))
    return flights


def demo_scene() -> Scene:
    return Scene(tuple(tuple(flight.poles.values()) for flight in demo_flights()), sun_at(215, 48), SEED)


def lon_lat(point_m: np.ndarray) -> tuple[float, float]:
    """Where a point of the scene is in WGS 84, to a centimetre."""
    east, north = point_m[:2]
    azimuth_deg = np.degrees(np.arctan2(east, north))
    lon, lat, _ = Geod(ellps="WGS84").fwd(*ORIGIN_LON_LAT, azimuth_deg, np.hypot(east, north))
    return round(lon, 7), round(lat, 7)


def _line(rng: np.random.Generator, feeder: Feeder) -> dict[str, Pole]:
    initials = "".join(word[0] for word in feeder.name.split("-"))
    poles = {}
    foot_m = np.zeros(3)
    for number, description in enumerate(feeder.poles, start=101):
        material, *conditions = description.split()
        foot_m = foot_m + bearing(feeder.heading_deg) * rng.uniform(35, 39)
        poles[f"{initials}-{number}"] = build_pole(rng, foot_m, feeder.heading_deg, material, conditions)
    return poles


def view_before(pole: Pole, before_m: float) -> Camera:
    offset_m = bearing(pole.heading_deg + 90) * RIGHT_OF_LINE_M - bearing(pole.heading_deg) * before_m
    return Camera.aimed(pole.arm_m + offset_m + [0, 0, ABOVE_ARM_M], pole.arm_m - [0, 0, 0.45], FOCAL_35MM)
