"""Everything behind the line: sky, hills, fields, trees and the shadows on the ground."""

from dataclasses import replace

import cv2
import numpy as np

from feederscan.demo import paint
from feederscan.demo.camera import UP, Camera, bearing
from feederscan.demo.scene import Scene

MAP_PX = 1536
MAP_M_PER_PX = 0.5
GRAIN_M_PER_PX = 0.045
VISIBILITY_M = 1300
CLEARANCE_M = 24  # no tree stands this close to a pole
FIELDS = np.array(
    [(62, 128, 98), (70, 142, 122), (56, 112, 80), (98, 168, 184), (84, 116, 140), (76, 150, 146), (60, 134, 108)]
)


class Landscape:
    """Textures are made once, from the scene's seed. A picture then costs a few warps."""

    def __init__(self, scene: Scene) -> None:
        rng = np.random.default_rng(scene.seed)
        self.scene = scene
        self.haze = np.array([236, 222, 208]) + rng.uniform(-8, 8) + rng.uniform(-5, 5, 3)
        self.zenith = np.array([218, 148, 84]) + rng.uniform(0, 1) ** 2 * np.array([-5, 45, 85])
        self.clouds = np.clip((paint.noise(rng, 256, 1.6) - rng.uniform(-0.2, 0.7)) * 150, 0, 235).astype(np.uint8)
        self.ridges = paint.noise(rng, 360, 1.5)[[0, 180]]
        self.grain = paint.opaque(128 + 10 * paint.noise(rng, 512, 0.75)[..., None] * [0.8, 1, 1.1])
        self.tree_sprites = [_tree_sprite(rng) for _ in range(5)]
        ground, self.trees = _farmland(rng, scene)
        self.maps = [ground]
        for _ in range(4):
            self.maps.append(cv2.pyrDown(self.maps[-1]))

    def haze_at(self, depth_m: float) -> float:
        return 1 - float(np.exp(-depth_m / VISIBILITY_M))

    def draw(self, camera: Camera) -> np.ndarray:
        """The backdrop. It is drawn at half size, which is quick and leaves it as soft as a lens would."""
        small = replace(camera, width=camera.width // 2, height=camera.height // 2)
        rise = small.inverse[2, 1] * (np.arange(small.height) + 0.5) + small.inverse[2, 2]
        horizon = int((rise > -1e-3).sum())
        picture = np.empty((small.height, small.width, 4), np.uint8)
        if horizon:
            self._draw_sky(picture[:horizon], small, rise[:horizon])
        if horizon < small.height:
            self._draw_ground(picture[horizon:], small, horizon, camera.position_m[2] / -rise[horizon:])
        self._draw_shadows(picture, small)
        self._draw_trees(picture, small)
        return cv2.resize(picture, (camera.width, camera.height))

    def _draw_sky(self, sky: np.ndarray, camera: Camera, rise: np.ndarray) -> None:
        blue = 1 - np.exp(-np.maximum(rise, 0) * 7)
        sky[:] = paint.opaque((self.haze + np.outer(blue, self.zenith - self.haze))[:, None])
        # Clouds lie on a ceiling, tipped a little so that it meets the horizon at a finite distance.
        ceiling = np.diag([42, 42, 1]) @ camera.inverse + [[0, 0, 0], [0, 0, 0], [0, 0, 0.07]]
        cover = _sample(self.clouds, ceiling, sky) * np.clip(rise * 14, 0, 1).astype(np.float32)[:, None]
        paint.overlay(sky, cv2.merge([cover.astype(np.uint8)] * 4), 0, 0)
        degrees = np.arange(round(camera.yaw_deg) - 60, round(camera.yaw_deg) + 60)
        around = np.column_stack([np.sin(np.radians(degrees)), np.cos(np.radians(degrees))])
        for ridge, height, amount in zip(self.ridges, (0.022, 0.009), (0.12, 0.22), strict=True):
            crest = np.column_stack([around, height * np.maximum(1 + 0.5 * ridge[degrees % 360], 0.1)])
            outline = np.concatenate([crest, crest[::-1] * [1, 1, 0] - [0, 0, 0.01]])
            pixels, _ = camera.project(camera.position_m + outline * 5000)
            colour = self.haze + (np.array([130, 105, 60]) - self.haze) * amount
            cv2.fillPoly(sky, [paint.fixed_point(pixels)], colour.tolist(), cv2.LINE_AA, paint.SUBPIXEL_BITS)

    def _draw_ground(self, ground: np.ndarray, camera: Camera, first_row: int, depth_m: np.ndarray) -> None:
        """With no roll, a row of pixels is at one depth: it has one level of detail and one amount of haze."""
        east, north, up = camera.position_m
        to_ground = np.array([[-up, 0, east], [0, -up, north], [0, 0, 1]]) @ camera.inverse
        to_ground = to_ground @ [[1, 0, 0.5], [0, 1, first_row + 0.5], [0, 0, 1]]
        footprint_px = depth_m**2 / (up * camera.focal_px * MAP_M_PER_PX)
        levels = np.clip(np.log2(footprint_px) - 1, 0, len(self.maps) - 1).astype(int)
        for level in np.unique(levels):
            rows = np.flatnonzero(levels == level)
            band = ground[rows[0] : rows[-1] + 1]
            scale, middle = 1 / (MAP_M_PER_PX * 2**level), MAP_PX / 2 / 2**level
            to_map = np.array([[scale, 0, middle], [0, scale, middle], [0, 0, 1]]) @ to_ground
            band[:] = _sample(self.maps[level], to_map @ [[1, 0, 0], [0, 1, rows[0]], [0, 0, 1]], band)
        grain = _sample(self.grain, np.diag([1, 1, GRAIN_M_PER_PX]) @ to_ground, ground)
        for row, row_depth_m in enumerate(depth_m):
            strength = min(1.0, 45 / row_depth_m) ** 1.5
            cv2.addWeighted(ground[row], 1, grain[row], strength, -128 * strength, dst=ground[row])
        amount = np.minimum(1 - np.exp(-depth_m / VISIBILITY_M), 0.8)
        veil = np.outer(amount, [*self.haze, 255]).astype(np.uint8)[:, None]
        paint.overlay(ground, cv2.resize(veil, ground.shape[1::-1], interpolation=cv2.INTER_NEAREST), 0, 0)

    def _draw_shadows(self, picture: np.ndarray, camera: Camera) -> None:
        shaded = picture.copy()
        for pole in self.scene.poles:
            arm_m = bearing(pole.heading_deg + 90) * 2
            for ends_m in ([pole.foot_m, pole.arm_m * [1, 1, 1.08]], [pole.arm_m - arm_m, pole.arm_m + arm_m]):
                cast_m = np.array([end - self.scene.sun * end[2] / self.scene.sun[2] for end in ends_m])
                paint.rod(shaded, camera, cast_m, 0.13, np.array([40, 36, 24]))
        cv2.addWeighted(picture, 0.6, shaded, 0.4, 0, dst=picture)

    def _draw_trees(self, picture: np.ndarray, camera: Camera) -> None:
        pixels, depth_m = camera.project(self.trees * [1, 1, 0])
        margin_px = camera.focal_px * self.trees[:, 2] / np.maximum(depth_m, 1)
        in_view = (depth_m > 5) & (np.abs(pixels[:, 0] - camera.width / 2) < camera.width / 2 + margin_px)
        right = bearing(camera.yaw_deg + 90) * 0.5
        billboard = np.array([UP - right, UP + right, right, -right])
        for tree in sorted(np.flatnonzero(in_view), key=lambda tree: -depth_m[tree]):
            corners_m = self.trees[tree] * [1, 1, 0] + billboard * self.trees[tree, 2]
            if drawn := paint.warp(camera, self.tree_sprites[tree % len(self.tree_sprites)], corners_m):
                sprite, x0, y0 = drawn
                paint.overlay(picture, paint.tinted(sprite, 1, self.haze, self.haze_at(depth_m[tree])), x0, y0)


def _sample(texture: np.ndarray, to_texture: np.ndarray, like: np.ndarray) -> np.ndarray:
    """A tiling texture, seen through a homography from the pixels of a picture shaped `like` this one."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(texture, to_texture, like.shape[1::-1], flags=flags, borderMode=cv2.BORDER_WRAP)


def _farmland(rng: np.random.Generator, scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """A map of fields centred on the origin, and the trees (n, 3) in their hedges: east, north and height."""
    ground = np.empty((MAP_PX, MAP_PX, 3), np.uint8)
    ground[:] = FIELDS[0]
    steps = np.linspace(-0.2, 1.2, 15) * MAP_PX
    corners = np.stack(np.meshgrid(steps, steps), axis=-1) + rng.uniform(-38, 38, (15, 15, 2))
    hedges = []
    for row, column in np.ndindex(14, 14):
        field = corners[[row, row, row + 1, row + 1], [column, column + 1, column + 1, column]]
        _draw_field(rng, ground, field)
        for end in field[[1, 3]]:
            if rng.uniform() < 0.5:
                hedges.append(field[0] + rng.uniform(0, 1, (5, 1)) * (end - field[0]) + rng.normal(0, 3, (5, 2)))
    trees_m = (np.concatenate(hedges) - MAP_PX / 2) * MAP_M_PER_PX
    feet_m = np.array([pole.foot_m[:2] for pole in scene.poles])
    trees_m = trees_m[np.linalg.norm(trees_m[:, None] - feet_m, axis=2).min(axis=1) > CLEARANCE_M]
    trees = np.column_stack([trees_m, rng.uniform(5, 11, len(trees_m))])
    light = cv2.resize(128 + 7 * paint.noise(rng, MAP_PX // 2, 1.0), (MAP_PX, MAP_PX)).astype(np.uint8)
    for east, north, height_m in trees:
        centre = ((east, north) - scene.sun[:2] / scene.sun[2] * height_m * 0.45) / MAP_M_PER_PX + MAP_PX / 2
        cv2.circle(light, centre.astype(int).tolist(), int(height_m * 0.42 / MAP_M_PER_PX), (76,), -1, cv2.LINE_AA)
    lit = cv2.multiply(ground, cv2.merge([cv2.blur(light, (2, 2))] * 3), scale=1 / 128)
    return cv2.cvtColor(lit, cv2.COLOR_BGR2BGRA), trees


def _draw_field(rng: np.random.Generator, ground: np.ndarray, field: np.ndarray) -> None:
    """One field with corners (4, 2): its crop, the stripes that a tractor left, and its verge."""
    colour = FIELDS[rng.integers(len(FIELDS))] * rng.uniform(0.88, 1.1)
    cv2.fillConvexPoly(ground, field.astype(np.int32), colour.tolist(), cv2.LINE_AA)
    a, b, c, d = np.roll(field, rng.integers(2), axis=0)
    along = np.linspace(0, 1, rng.integers(16, 36))[:, None]
    stripes = paint.fixed_point(np.stack([a + (b - a) * along, d + (c - d) * along], axis=1))
    stripe_colour = colour * rng.uniform(0.86, 0.98)
    cv2.polylines(ground, list(stripes), False, stripe_colour.tolist(), 1, cv2.LINE_AA, paint.SUBPIXEL_BITS)
    verge = (128, 156, 170) if rng.uniform() < 0.2 else (48, 96, 72)
    cv2.polylines(ground, [field.astype(np.int32)], True, verge, 3, cv2.LINE_AA)


def _tree_sprite(rng: np.random.Generator) -> np.ndarray:
    """A broadleaf tree, 256 pixels square: clumps of leaves, each lit from above."""
    sprite = np.zeros((256, 256, 4), np.uint8)
    cv2.line(sprite, (128, 255), (126, 140), (40, 50, 60, 255), 9)
    leaf = np.array([46, 108, 78]) + rng.uniform(-10, 16, 3) * [0.5, 0.8, 1.3]
    angle, reach = rng.uniform(0, 2 * np.pi, 46), np.sqrt(np.linspace(1, 0, 46))
    for clump in np.column_stack([128 + 88 * reach * np.cos(angle), 122 + 82 * reach * np.sin(angle)]):
        spots = np.clip(rng.normal(0, 11, (90, 2)), -24, 24)
        lights = 1.3 - clump[1] / 300 - spots[:, 1] / 48 - spots[:, 0] / 130 + rng.normal(0, 0.08, 90)
        for spot, light in zip((clump + spots).astype(int).tolist(), np.maximum(lights, 0.3), strict=True):
            cv2.circle(sprite, spot, 3, [*(leaf * light), 255], -1)
    return cv2.blur(sprite, (2, 2))
