"""Ray-traces a string of cap-and-pin discs. Each disc is a stack of cones, which a ray meets in closed form."""

from collections.abc import Sequence

import cv2
import numpy as np

from feederscan.demo.camera import Camera, bearing
from feederscan.demo.scene import DISC_PITCH_M, DISC_RADIUS_M, Defect, Insulator

PROFILE_M = np.array(
    [  # radius, and height above the top of the disc
        (0.012, 0.0),
        (0.040, -0.010),
        (0.052, -0.062),
        (0.105, -0.074),
        (0.140, -0.092),
        (DISC_RADIUS_M, -0.112),
        (0.022, -0.118),
        (0.022, -DISC_PITCH_M),
    ],
    np.float32,
)
SHED_CONES = range(2, 6)
BARE_PROFILE_M = np.array([*PROFILE_M[:3], (0.022, -0.068), PROFILE_M[-1]], np.float32)
"""What is left when the shed has gone."""

SUPERSAMPLING = 2
STEEL, FRACTURE, SOOT, SCORCH = np.array([(138, 136, 132), (160, 204, 234), (20, 20, 23), (62, 112, 160)], np.float32)


def outline_m(insulator: Insulator, discs: Sequence[int] = ()) -> np.ndarray:
    """Points (n, 3) whose picture bounds these discs, or else the whole string."""
    angle = np.linspace(0, 2 * np.pi, 16, endpoint=False)[:, None]
    radius, height = PROFILE_M.T
    rings = np.stack(np.broadcast_arrays(radius * np.cos(angle), radius * np.sin(angle), height), axis=-1)
    return np.concatenate([rings.reshape(-1, 3) + insulator.below(disc) for disc in discs or (0, insulator.discs - 1)])


def trace_string(camera: Camera, insulator: Insulator, sun: np.ndarray) -> tuple[np.ndarray, int, int] | None:
    """The string as a sprite, and the pixel of its top left corner; None when it is out of view."""
    box = camera.box(outline_m(insulator))
    if box is None:
        return None
    x0, y0, x1, y1 = box
    xs = x0 + (np.arange((x1 - x0) * SUPERSAMPLING) + 0.5) / SUPERSAMPLING
    ys = y0 + (np.arange((y1 - y0) * SUPERSAMPLING) + 0.5) / SUPERSAMPLING
    rays = np.array([a * xs + b * ys[:, None] + c for a, b, c in camera.inverse], np.float32)
    rays /= np.sqrt((rays * rays).sum(axis=0))
    # Rays start just short of the string: from the camera, float32 would lose the millimetres.
    offset_m = camera.position_m - insulator.top_m
    starts_m = (offset_m[:, None, None] + rays * (np.linalg.norm(offset_m) - 1.5)).astype(np.float32)
    reach_m = np.full(rays.shape[1:], np.inf, np.float32)
    discs = np.zeros(rays.shape[1:], np.int8)
    for disc in range(insulator.discs):
        if disc_box := camera.box(outline_m(insulator, [disc])):
            rows = slice(max(disc_box[1] - y0, 0) * SUPERSAMPLING, (disc_box[3] - y0) * SUPERSAMPLING)
            found_m = _meet_disc(starts_m[:, rows], rays[:, rows], disc, insulator.defect)
            discs[rows][found_m < reach_m[rows]] = disc
            reach_m[rows] = np.minimum(reach_m[rows], found_m)
    hit = np.isfinite(reach_m)
    sprite = np.zeros((*hit.shape, 4), np.uint8)
    points_m = starts_m[:, hit] + rays[:, hit] * reach_m[hit]
    sprite[hit] = _shade(insulator, points_m, discs[hit], rays[:, hit], sun.astype(np.float32))
    return cv2.resize(sprite, (x1 - x0, y1 - y0), interpolation=cv2.INTER_AREA), x0, y0


def _meet_disc(starts_m: np.ndarray, rays: np.ndarray, disc: int, defect: Defect | None) -> np.ndarray:
    """How far each ray (3, ...) goes before it meets the disc; infinite where it misses."""
    defect = defect if defect and defect.disc == disc else None
    profile = BARE_PROFILE_M if defect and defect.kind == "missing_cap" else PROFILE_M
    (x, y, z), (dx, dy, dz) = starts_m, rays
    z = z + disc * DISC_PITCH_M
    across, along, away = dx * dx + dy * dy, x * dx + y * dy, x * x + y * y
    nearest_m = np.full(x.shape, np.inf, np.float32)
    for cone in range(len(profile) - 1):
        (top_radius, top), (bottom_radius, bottom) = profile[cone : cone + 2]
        slope = (bottom_radius - top_radius) / (bottom - top)
        radius, widening = top_radius + slope * (z - top), slope * dz
        a, b = across - widening * widening, along - radius * widening
        broken = defect if defect and defect.kind == "broken" and cone in SHED_CONES else None
        # A ray that goes in through a break meets the shed on its way out: that is the face of the fracture.
        for root in (-1, 1) if broken else (-1,):
            with np.errstate(invalid="ignore", divide="ignore"):
                reach_m = (root * np.sqrt(b * b - a * (away - radius * radius)) - b) / a
                height = z + reach_m * dz
            hit = (height <= top + 3e-4) & (height >= bottom - 3e-4) & (reach_m < nearest_m)
            if broken:
                hit[hit] = _from_break_m(broken, x[hit] + reach_m[hit] * dx[hit], y[hit] + reach_m[hit] * dy[hit]) > 0
            np.copyto(nearest_m, reach_m, where=hit)
    return nearest_m


def _from_break_m(defect: Defect, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """How far points of the shed are from the jagged edge of the piece that broke off; negative inside it."""
    east, north, _ = bearing(defect.facing_deg)
    out, side = x * east + y * north, x * north - y * east
    jags = 0.008 * np.sin(side * 70 + defect.size * 40) + 0.004 * np.sin(side * 170 + out * 90)
    return 0.03 + (0.25 - 0.3 * defect.size) * np.abs(side) + jags - out


def _shade(
    insulator: Insulator, points_m: np.ndarray, discs: np.ndarray, rays: np.ndarray, sun: np.ndarray
) -> np.ndarray:
    """Colours (n, 4) of points (3, n), which are measured from the top of the string."""
    x, y, z = points_m
    radius = np.maximum(np.hypot(x, y), 1e-4)
    drop = -z - discs * np.float32(DISC_PITCH_M)
    shed = (radius > 0.054) & (drop > 0.06)
    # The normal turns smoothly over the shed, which hides the joints between the cones.
    tilt = np.interp(drop, [0, 0.014, 0.058, 0.066, 0.09, 0.111, 0.114, 0.119], [1.1, 0.2, 0.2, 1.3, 0.8, 0, -1, 0])
    tilt = tilt.astype(np.float32)
    normals = np.array([x / radius * np.cos(tilt), y / radius * np.cos(tilt), np.sin(tilt)])
    facing = (normals * rays).sum(axis=0)
    mirrored = rays - 2 * facing * normals
    colours = np.where(shed[:, None], insulator.colour.astype(np.float32), STEEL)
    gloss = np.where(shed, np.float32(1), np.float32(0.3))
    if insulator.material == "glass":  # its ribs show through as rings
        colours *= 1 + (shed * 0.2 * np.sin(radius * 210))[:, None]
    if insulator.defect:
        damaged = shed & (discs == insulator.defect.disc)
        _mark(colours, gloss, insulator.defect, points_m, damaged)
        if insulator.defect.kind == "broken":
            inside = damaged & ((facing > 0.1) | (drop > 0.1125))
            colours[inside], gloss[inside], normals[:, inside] = FRACTURE, 0, -rays[:, inside]
    sheltered = np.where(discs > 0, np.clip(0.55 + radius * 3.4, 0, 1), 1)
    light = (0.56 + 0.14 * normals[2] + 0.48 * np.maximum(sun @ normals, 0)) * sheltered
    sheen = 170 * np.maximum(sun @ mirrored, 0.1) ** 24 + 55 * (1 - np.abs(facing)) ** 3 * (mirrored[2] > 0)
    colours = colours * light[:, None] + (gloss * sheen)[:, None]
    return np.column_stack([np.clip(colours, 0, 255), np.full(len(x), 255)])


def _mark(colours: np.ndarray, gloss: np.ndarray, defect: Defect, points_m: np.ndarray, on_shed: np.ndarray) -> None:
    """Paints the raw edge of a break, or a flashover's soot and the scorched glaze around it."""
    x, y, z = points_m
    if defect.kind == "broken":
        raw = on_shed & (_from_break_m(defect, x, y) < 0.02)
        colours[raw], gloss[raw] = FRACTURE, 0
    elif defect.kind == "burned":
        east, north, _ = bearing(defect.facing_deg) * 0.1
        height = z + (defect.disc + 0.6) * DISC_PITCH_M
        distance = np.sqrt((x - east) ** 2 + (y - north) ** 2 + (height * 0.7) ** 2) / (0.16 + 0.05 * defect.size)
        distance += 0.07 * np.sin(x * 95 + z * 40) * np.sin(y * 80 + defect.size * 40)
        scorch, soot = np.clip((1.15 - distance) * 5, 0, 1), np.clip((0.92 - distance) * 5, 0, 1)
        colours += (SCORCH - colours) * scorch[:, None]
        colours += (SOOT - colours) * soot[:, None]
        gloss *= 1 - 0.9 * scorch
