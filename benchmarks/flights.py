"""Synthetic flights along lines whose truth is known: rendered poles, or a labelled photo standing at each pole.

A photo stands as a flat board, as large as makes its insulators real-sized. The drone flies up to it and to one side,
so boxes grow and shift as its telemetry says they should. A board shows no new side of an insulator from another view,
so one mistake of the models tends to repeat in every frame, where on a real flight it might be outvoted.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, lru_cache, partial

import cv2
import numpy as np

from benchmarks.alterations import pixels_of, scenery, smeared
from feederscan.demo.camera import UP, Camera, bearing
from feederscan.demo.discs import outline_m
from feederscan.demo.render import Renderer
from feederscan.demo.route import VIEWS_BEFORE_POLE_M, Flight, view_before
from feederscan.demo.scene import DEFECTS, MATERIALS, Pole, Scene, build_pole, sun_at
from feederscan.footage.frame import resize
from feederscan.training.labels import Photo

GPS_ERROR_M, COMPASS_ERROR_DEG = 1.5, 3.0  # standard deviations, constant over a flight
AIM_ERROR = 0.015  # of the frame's height
PHOTO_VIEWS_BEFORE_POLE_M = (20.0, 15.0, 12.0, 10.0, 8.5)
CLOSEST_FILL, MOST_ENLARGED = 0.92, 1.5
FOCAL_RANGE_35MM = 24, 200
WELL_FILMED_PX = 30
FEATHER_PX, EDGE_PX = 6, 2
RENDERED_POLES, RENDERED_DEFECTIVE = 7, 2


@dataclass(frozen=True)
class Stop:
    """A pole as the drone meets it, with one true camera a second."""

    pole: Pole
    group: str
    defects: list[tuple[str, np.ndarray]]  # each one's name, and (n, 3) points whose picture bounds it
    well_filmed: bool
    cameras: list[Camera]
    shoot: Callable[[int], np.ndarray]  # a camera's BGR picture, by its index


def as_flight(name: str, number: int, stops: Sequence[Stop], started_at: datetime) -> Flight:
    """What the map and the telemetry say. Flights lie a kilometre apart."""
    rng, offset_m = np.random.default_rng([number, 1]), np.array([1000.0 * number, 0, 0])
    poles = {f"{name}-{i}": replace(stop.pole, arm_m=stop.pole.arm_m + offset_m) for i, stop in enumerate(stops)}
    compass_deg = rng.normal(0, COMPASS_ERROR_DEG)
    waypoints = tuple(
        replace(camera, position_m=camera.position_m + offset_m, yaw_deg=camera.yaw_deg + compass_deg)
        for stop in stops
        for camera in stop.cameras
    )
    return Flight(name, poles, tuple(poles), started_at, rng.normal(0, GPS_ERROR_M, 3) * (1, 1, 0.3), waypoints)


def _feet_m(rng: np.random.Generator, heading_deg: float, count: int) -> np.ndarray:
    along_m = np.cumsum(rng.uniform(33, 45, count))
    return np.outer(along_m - along_m.mean(), bearing(heading_deg))


def rendered_line(seed: int) -> list[Stop]:
    """Flown as the demo is. A defective pole has one defect, which faces the drone."""
    rng = np.random.default_rng(seed)
    heading_deg, defective = rng.uniform(0, 360), rng.choice(RENDERED_POLES, RENDERED_DEFECTIVE, replace=False)
    poles = []
    for index, foot_m in enumerate(_feet_m(rng, heading_deg, RENDERED_POLES)):
        conditions = rng.permutation([rng.choice(DEFECTS) if index in defective else "healthy", "healthy", "healthy"])
        poles.append(build_pole(rng, foot_m, heading_deg, str(rng.choice(list(MATERIALS))), conditions.tolist()))
    scene = Scene((tuple(poles),), sun_at(heading_deg + rng.uniform(70, 290), rng.uniform(28, 62)), seed)
    renderer = cache(partial(Renderer, scene))

    def stop(pole: Pole) -> Stop:
        cameras = [view_before(pole, before_m) for before_m in VIEWS_BEFORE_POLE_M]
        defects = [(s.condition, outline_m(s, s.defect.marked_discs)) for s in pole.insulators if s.defect]
        return Stop(pole, str(seed), defects, True, cameras, lambda index: renderer().shoot(cameras[index]).picture)

    return list(map(stop, poles))


def photo_line(seed: int, photos: Sequence[Photo]) -> list[Stop]:
    """A pole for each photo."""
    rng = np.random.default_rng(seed)
    heading_deg, thickness_m = rng.uniform(0, 360), rng.uniform(0.17, 0.3)
    return [
        _photo_stop(rng, Pole(foot_m + UP * rng.uniform(9.4, 10.2), heading_deg, ()), photo, thickness_m)
        for photo, foot_m in zip(photos, _feet_m(rng, heading_deg, len(photos)), strict=True)
    ]


def _photo_stop(rng: np.random.Generator, pole: Pole, photo: Photo, thickness_m: float) -> Stop:
    """The pilot zooms so that the last view is framed as the photo is."""
    thickness_px = [photo.outline(label).strip().thickness for label in photo.labels]
    positions_m = [view_before(pole, before_m).position_m for before_m in PHOTO_VIEWS_BEFORE_POLE_M]
    last, range_m = Camera.aimed(positions_m[-1], pole.arm_m, 1), float(np.linalg.norm(positions_m[-1] - pole.arm_m))
    scale = min(CLOSEST_FILL * min(last.width / photo.width, last.height / photo.height), MOST_ENLARGED)
    wanted = scale * max(thickness_px) * range_m / thickness_m / last.focal_px
    last = replace(last, focal_35mm=round(float(np.clip(wanted, *FOCAL_RANGE_35MM))))
    to_last = [[scale, 0, (last.width - scale * photo.width) / 2], [0, scale, (last.height - scale * photo.height) / 2]]
    board_m = last.inverse @ np.vstack([to_last, (0, 0, 1)]) * range_m + np.outer(last.position_m, (0, 0, 1))

    aim_m = AIM_ERROR * last.height / last.focal_px * range_m
    cameras = [Camera.aimed(at_m, pole.arm_m + rng.normal(0, aim_m, 3), last.focal_35mm) for at_m in positions_m]
    seed = int(rng.integers(2**31))

    def shoot(index: int) -> np.ndarray:
        shake = np.random.default_rng([seed, index])
        picture = smeared(_filmed(photo, board_m, cameras[index]), shake.uniform(0, 3), shake.uniform(0, np.pi))
        return cv2.cvtColor(cv2.convertScaleAbs(picture, alpha=shake.uniform(0.92, 1.05)), cv2.COLOR_RGB2BGR)

    defects = [
        (d.name, np.array([board_m @ (x, y, 1) for x in d.box[::2] for y in d.box[1::2]])) for d in photo.defects
    ]
    boxes = np.array([label.box for label in photo.labels])
    whole = (boxes[:, :2] > EDGE_PX).all() and (boxes[:, 2:] < (photo.width - EDGE_PX, photo.height - EDGE_PX)).all()
    well_filmed = bool(whole) and scale * min(thickness_px) >= WELL_FILMED_PX
    return Stop(pole, photo.group, defects, well_filmed, cameras, shoot)


@lru_cache(maxsize=16)
def _layers(photo: Photo) -> tuple[np.ndarray, np.ndarray]:
    """The photo, and a wash of its scenery's colours, with which to go on past its edges."""
    pixels = pixels_of(photo)
    return pixels, cv2.GaussianBlur(resize(scenery(photo, pixels), 64, 48), (0, 0), 10)


def _filmed(photo: Photo, board_m: np.ndarray, camera: Camera) -> np.ndarray:
    """`board_m` takes the photo's (x, y, 1) to its place in the world."""
    pixels, around = _layers(photo)
    to_frame = camera.matrix @ (board_m - np.outer(camera.position_m, (0, 0, 1)))
    corners = cv2.perspectiveTransform(np.array([[(0.0, 0), (0, photo.height)]]), to_frame)[0]
    if (scale := np.linalg.norm(corners[1] - corners[0]) / photo.height) < 0.8:  # a warp alone would alias
        pixels = cv2.resize(pixels, None, fx=1.2 * scale, fy=1.2 * scale, interpolation=cv2.INTER_AREA)

    def laid(layer: np.ndarray, shrink: int, border: int) -> np.ndarray:
        from_centres = np.diag([photo.width / layer.shape[1], photo.height / layer.shape[0], 1]) @ _shift(0.5)
        matrix = _shift(-0.5) @ np.diag([1, 1, shrink]) @ to_frame @ from_centres
        size = camera.width // shrink, camera.height // shrink
        return resize(cv2.warpPerspective(layer, matrix, size, borderMode=border), camera.width, camera.height)

    share = cv2.blur(laid(np.ones(pixels.shape[:2], np.float32), 4, cv2.BORDER_CONSTANT), (FEATHER_PX, FEATHER_PX))
    return cv2.blendLinear(
        laid(pixels, 1, cv2.BORDER_REPLICATE), laid(around, 8, cv2.BORDER_REPLICATE), share, 1 - share
    )


def _shift(by: float) -> np.ndarray:
    return np.array([[1, 0, by], [0, 1, by], [0, 0, 1]])
