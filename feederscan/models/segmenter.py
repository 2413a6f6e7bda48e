"""Finds insulators in reduced frames.

The network draws two maps: the insulators' pixels, and their cores. A core is an insulator's convex outline, shrunk.
It runs unbroken past a missing disc and stays apart from its neighbour's, so each core is one insulator.
A third map, `near`, fires on anything that may be an insulator, however small, and tells the fine pass where to look.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import expit, logit

from feederscan.footage.frame import Box, resize
from feederscan.models.description import CELL_PX, Description
from feederscan.models.insulator import Insulator, area, overlap
from feederscan.models.outlines import joined
from feederscan.models.runtime import Runtime
from feederscan.models.windows import cells_of, cost, part, rims, view_of, windows, with_context

CHANNELS = ("mask", "core")
NEAR = "near"
THIN_PX = 16  # in the coarse pass; thinner insulators are left to the fine pass
MIN_AREA_PX, MIN_DOUBTFUL_AREA_PX, SURE_SCORE = 60, 120, 0.85
MAX_INSULATORS = 100
HALO_PX = 12  # in the coarse pass: how far around an insulator `near` fires on its account
GROWTH_CELLS = 2
WHOLE_SHARE = 0.8  # windows that cost more than this give way to the whole picture
UNSEEN_LOGIT = -20.0


def pass_sizes(input_px: Sequence[int], width: int, height: int) -> list[tuple[int, int]]:
    """The sizes at which a frame is segmented, coarse first.

    Close-ups need the whole insulator in view, and distant strings need detail, so large frames get a second pass.
    """
    long_side = max(width, height)
    fine = [min(size, long_side // 2) for size in input_px[1:]]
    sides = [input_px[0], *(side for side in fine if side >= 1.75 * input_px[0])]
    return [(max(round(width * side / long_side), 1), max(round(height * side / long_side), 1)) for side in sides]


@dataclass(frozen=True)
class Segmenter:
    run: Runtime
    description: Description
    everywhere: bool = False  # the fine pass takes the whole picture, whatever the coarse one saw

    def __call__(self, reduced: Sequence[np.ndarray]) -> list[list[Insulator]]:
        """Each picture has the largest of its frame's `pass_sizes`. Boxes are in that picture's pixels."""
        return [joined(self._segment(pixels)) for pixels in reduced]

    def _segment(self, pixels: np.ndarray) -> list[Insulator]:
        height, width = pixels.shape[:2]
        size = pass_sizes(self.description.input_px, width, height)[0]
        coarse = self.run(_padded(resize(pixels, *size))[None])[0]
        found = self._separate(coarse, size)
        if size == (width, height):
            return found
        thick = [insulator for insulator in found if insulator.strip().thickness >= THIN_PX]
        if self.everywhere or NEAR not in self.description.classes:
            fine = self.run(_padded(pixels)[None])[0]
        else:
            fine = self._look_closer(_padded(pixels), self._unexplained(coarse, thick, size), width / size[0])
        scaled = [insulator.scaled(width / size[0], height / size[1]) for insulator in thick]
        return _combine(scaled, self._separate(fine, (width, height)))

    def _separate(self, maps: np.ndarray, size: tuple[int, int]) -> list[Insulator]:
        return separate(maps[0], maps[1], self.description.architecture.stride, size, self.description.thresholds)

    def _unexplained(self, coarse: np.ndarray, thick: list[Insulator], size: tuple[int, int]) -> np.ndarray:
        """Where the coarse pass suspects an insulator, away from those that it saw well."""
        stride = self.description.architecture.stride
        near = coarse[self.description.classes.index(NEAR), : -(-size[1] // stride), : -(-size[0] // stride)]
        suspect = (near > logit(self.description.thresholds[NEAR])).astype(np.uint8)
        for insulator in thick:
            outline = np.round(insulator.hull() / stride).astype(np.int32)
            cv2.fillConvexPoly(suspect, outline, (0,))
            cv2.polylines(suspect, [outline], True, (0,), 2 * HALO_PX // stride)
        return suspect.astype(bool)

    def _look_closer(self, pixels: np.ndarray, suspect: np.ndarray, zoom: float) -> np.ndarray:
        """The maps of the fine pass, which is run in windows. A window grows until no insulator runs out of it."""
        stride, shape = self.description.architecture.stride, (len(pixels) // CELL_PX, pixels.shape[1] // CELL_PX)
        steps = CELL_PX // stride
        maps = np.full((len(CHANNELS), shape[0] * steps, shape[1] * steps), UNSEEN_LOGIT, np.float32)
        wanted = with_context(cells_of(suspect, stride * zoom, shape))
        seen: dict[Box, np.ndarray] = {}
        done: set[Box] = set()
        while fresh := (boxes := set(windows(wanted))) - done:
            views = {view_of(box, shape) for box in fresh}
            if cost(views - seen.keys(), shape) > WHOLE_SHARE or cost(seen, shape) > 1:
                return self.run(pixels[None])[0]
            seen |= {
                view: self.run(pixels[part(view, CELL_PX)][None])[0, : len(CHANNELS)] for view in views - seen.keys()
            }
            for box in fresh:
                view = view_of(box, shape)
                maps[:, *part(box, steps)] = seen[view][:, *part(box, steps, within=view)]
            done |= boxes
            cut = (maps[1] > logit(self.description.thresholds["core"])) & rims(boxes, steps, shape)
            wanted |= with_context(cells_of(cut, stride, shape), GROWTH_CELLS)
        return maps


def _padded(pixels: np.ndarray) -> np.ndarray:
    return cv2.copyMakeBorder(pixels, 0, -len(pixels) % CELL_PX, 0, -pixels.shape[1] % CELL_PX, cv2.BORDER_REFLECT)


def _combine(coarse: list[Insulator], fine: list[Insulator]) -> list[Insulator]:
    """Where both passes saw a thing, the coarse one stands, unless the fine pass saw more of it."""

    def shared(a: Insulator, b: Insulator) -> float:
        return cv2.intersectConvexConvex(a.hull(), b.hull())[0] if overlap(a.box, b.box) else 0.0

    kept = [c for c in coarse if not any(area(f.box) > 1.5 * area(c.box) and _within(c, shared(c, f)) for f in fine)]
    return kept + [f for f in fine if not _within(f, sum(shared(f, c) for c in kept))]


def _within(insulator: Insulator, shared_area: float) -> bool:
    return shared_area > 0.4 * cv2.contourArea(insulator.hull())


def separate(
    mask: np.ndarray, core: np.ndarray, stride: int, size: tuple[int, int], thresholds: dict[str, float]
) -> list[Insulator]:
    """Give each pixel of the mask to the nearest core. The maps are logits, at `stride` pixels a cell."""
    rows, columns = -(-size[1] // stride), -(-size[0] // stride)
    mask, core = mask[:rows, :columns], core[:rows, :columns]
    is_core = (core > logit(thresholds["core"])).astype(np.uint8)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(is_core)
    found = []
    for label in 1 + np.argsort(-stats[1:count, cv2.CC_STAT_AREA], kind="stable")[:MAX_INSULATORS]:
        x, y, width, height, cells = stats[label].tolist()
        score = float(expit(core[y : y + height, x : x + width][labels[y : y + height, x : x + width] == label]).mean())
        if score < thresholds["found"] or cells * stride**2 < MIN_AREA_PX / 2:
            continue
        reach = 3 + cells / max(width, height)  # about the core's own thickness
        x0, y0 = max(x - int(reach), 0), max(y - int(reach), 0)
        window = np.s_[y0 : y + height + int(reach), x0 : x + width + int(reach)]
        rivals = np.isin(labels[window], np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > cells / 8) + 1)
        own = labels[window] == label
        owned = _distance(own) <= np.minimum(_distance(rivals & ~own), reach)
        # A patch that the core does not touch is a neighbour too faint to have a core of its own.
        on = owned & (mask[window] > logit(thresholds["mask"]))
        patches = cv2.connectedComponents(on.astype(np.uint8), connectivity=4)[1]
        owned &= ~on | np.isin(patches, patches[own])
        logits = np.where(owned, mask[window], np.minimum(mask[window], -4))
        pixels = cv2.resize(logits, None, fx=stride, fy=stride) > logit(thresholds["mask"])
        pixels = pixels[: size[1] - y0 * stride, : size[0] - x0 * stride]
        if pixels.sum() >= (MIN_AREA_PX if score >= SURE_SCORE else MIN_DOUBTFUL_AREA_PX):
            left, top, wide, high = cv2.boundingRect(pixels.astype(np.uint8))
            box = (x0 * stride + left, y0 * stride + top, x0 * stride + left + wide, y0 * stride + top + high)
            found.append(Insulator(box, pixels[top : top + high, left : left + wide], score))
    return found


def _distance(region: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform((~region).astype(np.uint8), cv2.DIST_L2, 3)
