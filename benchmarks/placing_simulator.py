"""Seeded synthetic flights: insulators projected through a pinhole camera, as the tables that a scan would store.

It shares no code with the placing, and it measures geometry alone: there are no pixels and no models.
"""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyproj import Proj
from scipy.spatial import KDTree

from feederscan.grid.network import POLES, SPANS, Network
from feederscan.state.results import FLAG, SIGHTINGS, VIEWS

WIDTH, HEIGHT = 3840, 2160
DEFECTS = ("broken", "burned", "missing_cap")
PER_POLE = 3
VISIBLE_PX, ASSESSABLE_PX = 6, 14
START = np.datetime64("2026-06-01T09:00", "ms")


@dataclass(frozen=True)
class Scenario:
    path: str = "along"  # along, side, around, orbit, past, overhead or hover
    video: bool = True
    views: int = 6
    poles_per_flight: int = 25
    gps_error_m: float = 3.0  # on each axis; this and the next are constant over a flight
    heading_error_deg: float = 5.0
    missing: tuple[str, ...] = ()  # pose columns that the telemetry lacks
    coarse_fixes: bool = False
    towers: bool = False  # five times as far apart, with strings 5 to 9 m from their centres
    laser: bool = False  # a range-finder that hits the pole four times in five, and else the ground behind
    slope: float = 0.0
    map_error_m: float = 0.0  # root mean square distance
    unmapped: float = 0.0
    defective: float = 0.1  # of the insulators
    background: bool = True  # other poles in view give boxes too
    noisy: bool = False  # a detector that jitters, misses and invents, and blur
    misjudging: bool = False  # a classifier that errs both ways
    day: int = 0


@dataclass(frozen=True)
class Flown:
    views: pa.Table
    sightings: pa.Table
    network: Network
    insulator: np.ndarray  # for each sighting: PER_POLE * pole + place on the pole, or -1 for a false box
    defective: np.ndarray  # for each insulator
    shaded: np.ndarray  # for each insulator: no view of it can be assessed
    mapped: np.ndarray  # for each pole
    nearest_pole: np.ndarray  # for each sighting: the mapped pole nearest to the drone's fix


def simulate(lon_lat: np.ndarray, scenario: Scenario, seed: int, route: np.ndarray | None = None) -> Flown:
    """Fly to the poles of `route` (all, by default) in turn. Pole `i` has the id `str(i)`; the seed fixes the world."""
    world, rng = np.random.default_rng(seed), np.random.default_rng([seed, scenario.day + 1])
    projection = Proj(proj="tmerc", lon_0=lon_lat[:, 0].mean(), lat_0=lon_lat[:, 1].mean(), ellps="WGS84")
    poles = np.stack(projection(*lon_lat.T), axis=-1) * (5 if scenario.towers else 1)
    tree = KDTree(poles)
    line = np.arctan2(*(poles[tree.query(poles, [2])[1][:, 0]] - poles).T)
    ground = scenario.slope * 150 * (np.sin(poles[:, 0] / 150) + np.cos(poles[:, 1] / 170))
    top = np.c_[poles, ground + world.uniform(*(20, 35) if scenario.towers else (8, 13), len(poles))]
    arm = world.uniform(*(5, 9) if scenario.towers else (0.6, 1.0), (len(poles), 1)) * [-1, 0, 1]
    crown = world.choice([0, 0.5], (len(poles), 1)) * [0, 1, 0]
    points = top[:, None] + np.stack([arm * np.cos(line)[:, None], -arm * np.sin(line)[:, None], crown], axis=-1)
    thickness_m = world.uniform(*(0.25, 0.35) if scenario.towers else (0.13, 0.26)) * np.exp(
        world.normal(0, 0.15, len(poles))
    )
    defective = world.random(PER_POLE * len(poles)) < scenario.defective
    shaded = np.random.default_rng([seed, 0]).random(len(defective)) < 0.03 * scenario.noisy
    mapped = world.random(len(poles)) >= scenario.unmapped
    charted = poles + world.normal(0, scenario.map_error_m / np.sqrt(2), poles.shape)

    route = np.arange(len(poles)) if route is None else route
    camera, yaw, pitch = _fly(top[route], line[route], scenario, rng)
    subject = np.repeat(route, scenario.views)
    flight = np.arange(len(subject)) // (scenario.views * scenario.poles_per_flight)
    near = tree.query(poles[subject], list(range(1, 1 + (min(4, len(poles)) if scenario.background else 1))))[1]
    frame, insulator, box, thickness_px = _project(points, thickness_m, near, camera, yaw, pitch)
    if scenario.noisy:
        frame, insulator, box, thickness_px = _detect_badly(frame, insulator, box, thickness_px, len(camera), rng)
    fix = camera[:, :2] + rng.normal(0, scenario.gps_error_m, (flight[-1] + 1, 2))[flight]
    fix += rng.normal(0, 0.25, fix.shape)
    takeoff_m = ground[subject[np.searchsorted(flight, flight)]]
    written = np.round(projection(*fix.T, inverse=True), 4 if scenario.coarse_fixes else 7)
    pose = {
        **dict(zip(("lon", "lat"), written, strict=True)),
        "fix_step_m": np.full(len(fix), 11.1 if scenario.coarse_fixes else 0.01),
        "rel_alt_m": camera[:, 2] - takeoff_m + rng.normal(0, 0.2, len(fix)),
        "yaw_deg": np.degrees(yaw) + rng.normal(0, scenario.heading_error_deg, flight[-1] + 1)[flight],
        "pitch_deg": np.degrees(pitch) + rng.normal(0, 0.4, len(fix)),
        "focal_35mm": np.full(len(fix), 24.0),
    }
    pose["yaw_deg"] += rng.normal(0, 0.7, len(fix))
    if scenario.laser:
        range_m = np.linalg.norm(poles[subject] - camera[:, :2], axis=-1)
        range_m *= np.where(rng.random(len(fix)) < 0.8, 1, rng.uniform(1.5, 4, len(fix)))
        heading = np.radians(pose["yaw_deg"])
        target = fix + range_m[:, None] * np.c_[np.sin(heading), np.cos(heading)]
        pose["target_lon"], pose["target_lat"] = projection(*target.T, inverse=True)
    views = _views(pose, flight, scenario)
    sightings = _sightings(
        views["frame_id"].take(frame), insulator, box, thickness_px, defective, shaded, scenario, rng
    )
    lon, lat = projection(*charted[mapped].T, inverse=True)
    ids = np.flatnonzero(mapped)
    table = pa.table([ids.astype(str), lat, lon, [[f"F{pole // 500}"] for pole in ids]], POLES)
    nearest = ids[KDTree(charted[mapped]).query(fix[frame])[1]]
    return Flown(views, sightings, Network(table, SPANS.empty_table()), insulator, defective, shaded, mapped, nearest)


def _fly(top, line, scenario, rng):
    """Camera positions, headings and pitches: `views` frames for each pole."""
    count, views, path = len(top), scenario.views, scenario.path
    progress = np.linspace(0, 1, views) if views > 1 else rng.random((count, 1))
    course = line[:, None] + rng.normal(0, 0.05, (count, 1))
    if path not in ("along", "past", "overhead"):
        course = rng.uniform(0, 2 * np.pi, (count, views if path == "around" else 1))
    ahead, aside, above = 35 - 25 * progress, rng.uniform(-4, 4, (count, 1)), rng.uniform(2, 8, (count, 1))
    if path == "orbit":
        course, ahead, aside = course + progress * views * 0.3, rng.uniform(10, 18, (count, 1)), 0
    elif path == "past":
        ahead, aside = 12 - 24 * progress, rng.uniform(12, 18, (count, 1))
    elif path == "overhead":
        ahead, above = 7 - 14 * progress, rng.uniform(14, 22, (count, 1))
    elif path == "hover":
        ahead = rng.uniform(10, 20, (count, 1))
    ahead = ahead + 8 * scenario.towers * (path not in ("past", "overhead"))
    ahead, aside, above, course = np.broadcast_arrays(ahead, aside, above, course, np.empty((count, views)))[:4]
    to_pole = np.stack(
        [ahead * np.sin(course) + aside * np.cos(course), ahead * np.cos(course) - aside * np.sin(course), -above], -1
    )
    yaw, pitch = np.arctan2(to_pole[..., 0], to_pole[..., 1]), -np.arctan2(above, np.hypot(ahead, aside))
    if path == "along":
        yaw, pitch = course, np.broadcast_to(pitch.mean(axis=1, keepdims=True), pitch.shape)
    elif path == "past":
        yaw, pitch = course + np.pi / 2, -np.arctan2(above, aside)
    elif path == "overhead":
        yaw, pitch = course, np.full(pitch.shape, -np.pi / 2)
    yaw = yaw + rng.normal(0, 0.02 if scenario.video else 0.08, yaw.shape)
    return (top[:, None] - to_pole).reshape(-1, 3), yaw.ravel(), pitch.ravel()


def _project(points, thickness_m, near, camera, yaw, pitch):
    focal_px = 24 / 36 * WIDTH
    right = np.c_[np.cos(yaw), -np.sin(yaw), 0 * yaw]
    forward = np.c_[np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), np.sin(pitch)]
    axes = np.stack([right, np.cross(forward, right), forward], axis=-1)
    seen = (points[near].reshape(len(camera), -1, 3) - camera[:, None]) @ axes
    scale = focal_px / np.where(seen[..., 2] > 1, seen[..., 2], np.nan)
    centre = seen[..., :2] * scale[..., None] + [WIDTH / 2, HEIGHT / 2]
    thickness_px = np.repeat(thickness_m[near], PER_POLE, axis=1) * scale
    frame, slot = np.nonzero((thickness_px >= VISIBLE_PX) & ((centre > 0) & (centre < [WIDTH, HEIGHT])).all(axis=-1))
    centre, half = centre[frame, slot], thickness_px[frame, slot, None] * [0.5, 0.9]
    insulator = near[frame, slot // PER_POLE] * PER_POLE + slot % PER_POLE
    return frame, insulator, np.c_[centre - half, centre + half], thickness_px[frame, slot]


def _detect_badly(frame, insulator, box, thickness_px, frames, rng):
    """15% of boxes are missed, sides jitter by a tenth of the thickness, and 15% of frames have a false box."""
    kept = rng.random(len(frame)) > 0.15
    false = np.flatnonzero(rng.random(frames) < 0.15)
    centre, size = rng.random((len(false), 2)) * [WIDTH, HEIGHT], np.exp(rng.uniform(2, 4, (len(false), 1)))
    box = np.r_[box[kept], np.c_[centre - size * [0.5, 0.9], centre + size * [0.5, 0.9]]]
    thickness_px = np.r_[thickness_px[kept], size[:, 0]] * np.exp(rng.normal(0, 0.08, len(box)))
    box += rng.normal(0, 0.1, box.shape) * thickness_px[:, None]
    return np.r_[frame[kept], false], np.r_[insulator[kept], np.full(len(false), -1)], box, thickness_px


def _views(pose, flight, scenario):
    index = np.arange(len(flight))
    visit, view = index // scenario.views % scenario.poles_per_flight, index % scenario.views
    # Between poles the drone films on without seeing any, or the pilot takes no photo.
    elapsed_s = visit * (scenario.views + 8) + view if scenario.video else visit * (scenario.views * 4 + 20) + view * 4
    names = pc.cast(pa.array(index), pa.string())
    file = pc.cast(pa.array(flight), pa.string()) if scenario.video else names
    folder = pc.cast(pa.array(flight), pa.string())
    day, suffix = f"day{scenario.day}", ".MP4" if scenario.video else ".JPG"
    columns = {
        "frame_id": pc.binary_join_element_wise(day, names, "-"),
        "content_key": pc.binary_join_element_wise(day, file, "-"),
        "source": pc.binary_join_element_wise(day, "/card", folder, "/DJI_", file, suffix, ""),
        "time_s": elapsed_s.astype(float) if scenario.video else pa.nulls(len(index)),
        "captured_at": START + (scenario.day * 86_400 + elapsed_s).astype("timedelta64[s]"),
        "width": np.full(len(index), WIDTH),
        "height": np.full(len(index), HEIGHT),
        "model_id": pa.repeat("synthetic", len(index)),
        **{name: values for name, values in pose.items() if name not in scenario.missing},
    }
    return _table(columns, VIEWS)


def _sightings(frame_id, insulator, box, thickness_px, defective, shaded, scenario, rng):
    count = len(insulator)
    assessed = (thickness_px >= ASSESSABLE_PX) & (rng.random(count) >= 0.1 * scenario.noisy) & ~shaded[insulator]
    faulty = defective[insulator] & (insulator >= 0)
    # Misjudging, it misses a defect in one view of five, and flags a healthy insulator in one of a hundred.
    chance = np.where(faulty, 0.8, 0.01) if scenario.misjudging else faulty
    flagged = assessed & (rng.random(count) < np.where(insulator < 0, 0.2, chance))
    score = np.where(flagged, np.where(faulty, rng.uniform(0.55, 1, count), rng.uniform(0.5, 0.92, count)), 0.05)
    score = score.astype("f4")
    box = np.clip(box, 0, [WIDTH, HEIGHT] * 2).astype("f4")
    centre = (box[flagged, :2] + box[flagged, 2:]) / 2
    flags = [pa.repeat("broken", flagged.sum()), score[flagged], centre[:, 0].copy(), centre[:, 1].copy()]
    columns = {
        "sighting_id": pc.binary_join_element_wise(frame_id, pc.cast(pa.array(np.arange(count)), pa.string()), "-"),
        "frame_id": frame_id,
        **dict(zip(("x0", "y0", "x1", "y1"), box.T, strict=True)),
        "condition": pa.array(["unassessed", "healthy", "broken"]).take(assessed.astype(int) + flagged),
        "confidence": pa.array(np.where(flagged, score, 1 - score), mask=~assessed),
        "reason": pa.array(["small", "blurred"]).take(pa.array(1 * (thickness_px >= ASSESSABLE_PX), mask=assessed)),
        "scores": pa.MapArray.from_arrays(
            pa.array(np.r_[0, np.cumsum(3 * assessed)], pa.int32()),
            pa.array(DEFECTS).take(np.tile([0, 1, 2], assessed.sum())),
            pa.array((score[assessed, None] * np.float32([1, 0.1, 0.1])).ravel()),
            mask=pa.array(~assessed),
        ),
        "flags": pa.ListArray.from_arrays(
            pa.array(np.r_[0, np.cumsum(flagged)], pa.int32()), pa.StructArray.from_arrays(flags, fields=list(FLAG))
        ),
        "thickness_px": thickness_px,
        "model_id": pa.repeat("synthetic", count),
    }
    return _table(columns, SIGHTINGS)


def _table(columns, schema):
    given = pa.table(columns)
    arrays = [
        given[f.name].cast(f.type, safe=False) if f.name in columns else pa.nulls(len(given), f.type) for f in schema
    ]
    return pa.table(arrays, schema)
