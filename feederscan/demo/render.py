"""Draws a scene as a camera sees it, far things first."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import cv2
import numpy as np

from feederscan.demo import paint
from feederscan.demo.camera import UP, Camera, bearing
from feederscan.demo.discs import STEEL, trace_string
from feederscan.demo.landscape import Landscape
from feederscan.demo.scene import HANGER_M, Insulator, Pole, Scene

POLE_ABOVE_ARM_M = 0.85
ARM_HALF_SIZE_M = np.array([2.08, 0.06, 0.07])  # across the line, along it, and up
SAG_M = 0.7
WIRE_PIECES = 10
WIRE = np.array([112, 108, 104])


@dataclass(frozen=True, eq=False)
class Shot:
    """A picture, (height, width, 3) BGR, and per pixel 1 + the index into `insulators` of what it shows, or 0."""

    picture: np.ndarray
    owners: np.ndarray
    insulators: list[Insulator]


class Renderer:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.landscape = Landscape(scene)
        self.trunk, self.plank = _wood(np.random.default_rng([scene.seed, 1]))

    def shoot(self, camera: Camera) -> Shot:
        shot = Shot(self.landscape.draw(camera), np.zeros((camera.height, camera.width), np.uint8), [])
        parts: list[tuple[np.ndarray, Callable[[], None]]] = []
        for pole in self.scene.poles:
            parts.append((pole.arm_m, partial(self._draw_pole, shot, camera, pole)))
        for line in self.scene.lines:
            for ends_m in _wires_m(line, camera):
                parts.append((ends_m.mean(axis=0), partial(self._draw_rod, shot, camera, ends_m, 0.02, WIRE)))
        for _, draw in sorted(parts, key=lambda part: -camera.project(part[0])[1]):
            draw()
        return Shot(cv2.cvtColor(shot.picture, cv2.COLOR_BGRA2BGR), shot.owners, shot.insulators)

    def _draw_pole(self, shot: Shot, camera: Camera, pole: Pole) -> None:
        top_m = pole.arm_m + UP * POLE_ABOVE_ARM_M
        side = np.cross(pole.arm_m - camera.position_m, UP)
        side /= np.linalg.norm(side)
        corners_m = np.array([top_m, top_m, pole.foot_m, pole.foot_m]) + np.outer([-0.11, 0.11, 0.17, -0.17], side)
        trunk = self.trunk if side @ self.scene.sun < 0 else cv2.flip(self.trunk, 1)
        self._place(shot, camera, paint.warp(camera, trunk, corners_m), pole.arm_m)
        for offset_m in (-1.5, 1.5):
            stay_m = np.array([top_m - UP * 0.12, pole.arm_m + bearing(pole.heading_deg + 90) * offset_m])
            self._draw_rod(shot, camera, stay_m, 0.028, STEEL * 1.1)
        for insulator in pole.insulators:
            self._draw_string(shot, camera, insulator, pole.heading_deg)
        self._draw_arm(shot, camera, pole)

    def _draw_string(self, shot: Shot, camera: Camera, insulator: Insulator, heading_deg: float) -> None:
        traced = trace_string(camera, insulator, self.scene.sun)
        if traced is None:
            return
        clamp_m = bearing(heading_deg) * 0.11
        for ends_m, thickness_m in (
            ([insulator.top_m + UP * HANGER_M, insulator.top_m], 0.028),
            ([insulator.below(insulator.discs), insulator.wire_m], 0.034),
            ([insulator.wire_m - clamp_m, insulator.wire_m + clamp_m], 0.05),
        ):
            self._draw_rod(shot, camera, np.array(ends_m), thickness_m, STEEL * 0.75)
        shot.insulators.append(insulator)
        self._place(shot, camera, traced, insulator.top_m, owner=len(shot.insulators))

    def _draw_arm(self, shot: Shot, camera: Camera, pole: Pole) -> None:
        """The faces of the crossarm that are turned to the camera."""
        axes = np.array([bearing(pole.heading_deg + 90), bearing(pole.heading_deg), UP])
        halves_m = axes * ARM_HALF_SIZE_M[:, None]
        for axis in range(3):
            towards = np.sign(axes[axis] @ (camera.position_m - pole.arm_m))
            long_m, short_m = np.delete(halves_m, axis, axis=0)
            # Faces overlap by a hair, or the backdrop would show through their soft edges.
            corners_m = np.array([-long_m - short_m, long_m - short_m, long_m + short_m, short_m - long_m]) * 1.04
            face = paint.warp(camera, self.plank, pole.arm_m + halves_m[axis] * towards + corners_m)
            gain = 0.7 + 0.6 * max(towards * axes[axis] @ self.scene.sun, 0)
            self._place(shot, camera, face, pole.arm_m, gain=gain)

    def _draw_rod(self, shot: Shot, camera: Camera, ends_m: np.ndarray, thickness_m: float, colour: np.ndarray) -> None:
        # A rod is never drawn thinner than a pixel, so a distant one is made paler instead.
        paleness = min(float(np.linalg.norm(ends_m[0] - camera.position_m)) / 400, 0.3)
        paint.rod(shot.picture, camera, ends_m, thickness_m, colour + (self.landscape.haze - colour) * paleness)

    def _place(
        self,
        shot: Shot,
        camera: Camera,
        drawn: tuple[np.ndarray, int, int] | None,
        at_m: np.ndarray,
        gain: float = 1,
        owner: int = 0,
    ) -> None:
        if drawn is None:
            return
        sprite, x0, y0 = drawn
        amount = self.landscape.haze_at(float(np.linalg.norm(at_m - camera.position_m)))
        paint.overlay(shot.picture, paint.tinted(sprite, gain, self.landscape.haze, amount), x0, y0)
        shot.owners[y0 : y0 + sprite.shape[0], x0 : x0 + sprite.shape[1]][sprite[..., 3] > 127] = owner


def _wires_m(line: tuple[Pole, ...], camera: Camera) -> list[np.ndarray]:
    """The straight pieces, each (2, 3), of a line's sagging wires, less those that are plainly out of view."""
    along = np.linspace(0, 1, WIRE_PIECES + 1)[:, None]
    pieces: list[np.ndarray] = []
    for near, far in pairwise(line):
        for start, end in zip(near.insulators, far.insulators, strict=True):
            wire_m = start.wire_m + (end.wire_m - start.wire_m) * along - UP * 4 * SAG_M * along * (1 - along)
            pixels, depth_m = camera.project(wire_m)
            if depth_m.max() > 0 and pixels[:, 0].max() > 0 and pixels[:, 0].min() < camera.width:
                pieces.extend(np.stack([wire_m[:-1], wire_m[1:]], axis=1))
    return pieces


def _wood(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Weathered grain for a round pole lit from the left, and for a sawn plank that lies level."""
    streaks = cv2.resize(paint.noise(rng, 64, 0.4)[:24], (64, 1024), interpolation=cv2.INTER_CUBIC)
    grain = 1 + 0.11 * streaks + 0.035 * rng.standard_normal((1024, 64)) - 0.25 * (streaks < -1.9)
    brown, grey = np.array([72, 100, 132]), np.array([122, 134, 144])
    timber = grain[..., None] * (brown + (grey - brown) * rng.uniform()) * rng.uniform(0.85, 1.1)
    roundness = 0.5 + 0.68 * np.maximum(np.cos(np.arcsin(np.linspace(-1, 1, 64)) + 0.6), 0)
    return paint.opaque(timber * roundness[:, None]), paint.opaque(np.rot90(timber[:, :32]) * 1.1)
