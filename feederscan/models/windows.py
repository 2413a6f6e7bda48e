"""The parts of a picture that the segmenter's fine pass has to look at."""

from collections.abc import Iterable

import cv2
import numpy as np

from feederscan.footage.frame import Box
from feederscan.models.description import CELL_PX
from feederscan.models.insulator import area

CONTEXT_CELLS = 1  # around what is wanted
SIDES = (4, 6, 8, 11, 14, 18, 23, 30)  # few, since OpenVINO spends 25 ms and 3 MB on each new shape of input
CALL_CELLS = 16  # a call to the network costs about as much as this many cells more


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
    covered = cells.astype(np.uint8)
    while True:
        stats = cv2.connectedComponentsWithStats(covered, connectivity=4)[2][1:].tolist()
        boxes = [(x, y, x + width, y + height) for x, y, width, height, _ in stats]
        if all(width * height == count for _, _, width, height, count in stats):
            return boxes
        for x0, y0, x1, y1 in boxes:
            covered[y0:y1, x0:x1] = 1


def view_of(box: Box, shape: tuple[int, int]) -> Box:
    """What the network is given for a window: a box around it, of one of a few sizes."""
    (x0, x1), (y0, y1) = _widened(box[0], box[2] - box[0], shape[1]), _widened(box[1], box[3] - box[1], shape[0])
    return x0, y0, x1, y1


def cost(views: Iterable[Box], shape: tuple[int, int]) -> float:
    """Of running the network on these, as a share of one run over the whole picture."""
    return sum(area(view) + CALL_CELLS for view in views) / (shape[0] * shape[1])


def part(box: Box, steps: int, within: Box = (0, 0, 0, 0)) -> tuple[slice, slice]:
    """The box's rows and columns in a map at `steps` to a cell, which starts where `within` does."""
    x0, y0, x1, y1 = (np.subtract(box, within[:2] * 2) * steps).tolist()
    return slice(y0, y1), slice(x0, x1)


def _widened(start: int, length: int, limit: int) -> tuple[int, int]:
    side = next((side for side in SIDES if length <= side < limit), limit)
    start = min(max(start - (side - length) // 2, 0), limit - side)
    return start, start + side


def rims(boxes: Iterable[Box], steps: int, shape: tuple[int, int]) -> np.ndarray:
    """A map at `steps` to a cell, true within a quarter of a cell of the boxes' edges, but for the picture's own."""
    covered = np.zeros((shape[0] * steps, shape[1] * steps), np.uint8)
    for box in boxes:
        covered[part(box, steps)] = 1
    side = 2 * max(steps // 4, 1) + 1
    return covered > cv2.erode(covered, np.ones((side, side), np.uint8))
