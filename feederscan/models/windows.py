"""The parts of a picture that the segmenter's fine pass has to look at."""

from collections.abc import Iterable

import cv2
import numpy as np

from feederscan.footage.frame import Box
from feederscan.models.description import CELL_PX

CONTEXT_CELLS = 1  # around what is wanted
SIDES = (4, 6, 8, 12, 16, 22, 30)  # few, since OpenVINO spends 25 ms and 3 MB on each new shape of input
WHOLE_SHARE = 0.75  # past this, one pass over the whole picture is as quick


def cells_of(wanted: np.ndarray, px: float, shape: tuple[int, int]) -> np.ndarray:
    """From a boolean map at `px` pixels a step, to the (rows, columns) of backbone cells that hold any of it."""
    cells = np.zeros(shape, bool)
    rows, columns = ((np.array(np.nonzero(wanted)) + 0.5) * (px / CELL_PX)).astype(int)
    cells[rows.clip(max=shape[0] - 1), columns.clip(max=shape[1] - 1)] = True
    return cells


def with_context(cells: np.ndarray, reach: int = CONTEXT_CELLS) -> np.ndarray:
    side = 2 * reach + 1
    return cv2.dilate(cells.astype(np.uint8), np.ones((side, side), np.uint8)).astype(bool)


def windows(cells: np.ndarray) -> list[Box]:
    """Boxes, in cells, that do not touch, and together hold every one of these."""
    rows, columns = cells.shape
    covered = cells.astype(np.uint8)
    while True:
        boxes = []
        for x, y, width, height, _ in cv2.connectedComponentsWithStats(covered, connectivity=4)[2][1:].tolist():
            (x0, x1), (y0, y1) = _widened(x, width, columns), _widened(y, height, rows)
            boxes.append((x0, y0, x1, y1))
        before = covered.copy()
        for x0, y0, x1, y1 in boxes:
            covered[y0:y1, x0:x1] = 1
        if (covered == before).all():
            return [(0, 0, columns, rows)] if covered.mean() > WHOLE_SHARE else boxes


def _widened(start: int, length: int, limit: int) -> tuple[int, int]:
    side = next((side for side in SIDES if length <= side < limit), limit)
    start = min(max(start - (side - length) // 2, 0), limit - side)
    return start, start + side


def rims(boxes: Iterable[Box], steps: int, shape: tuple[int, int]) -> np.ndarray:
    """A map at `steps` to a cell, true within a quarter of a cell of the boxes' edges, but for the picture's own."""
    covered = np.zeros((shape[0] * steps, shape[1] * steps), np.uint8)
    for x0, y0, x1, y1 in boxes:
        covered[y0 * steps : y1 * steps, x0 * steps : x1 * steps] = 1
    side = 2 * max(steps // 4, 1) + 1
    return covered > cv2.erode(covered, np.ones((side, side), np.uint8))
