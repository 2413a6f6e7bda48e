"""Mends what the segmenter drew: a string that came out in pieces, and an edge that the classifier sees better."""

import math
from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from feederscan.footage.frame import resize
from feederscan.models.insulator import FILL, Insulator, Strip, warp

STRING_ASPECT = 2.4  # pin insulators in a row are under this, and stay apart
MAX_GAP, MAX_WIDENING, LEAST_LIKENESS = 1.0, 1.3, 0.6  # each against the thicker piece's thickness
EDGE_SHARE = 0.06  # of an insulator's thickness: this far from its edge, the segmenter's word is worth one logit
MOST_FOR, MOST_AGAINST = 1.5, 6.0  # in logits. Little may be added, or a neighbour would be; much may be taken away.
LEAST_KEPT = 0.4  # of the segmenter's pixels
THICKNESS_CELLS = 48  # a redrawn mask has about this many cells across


def joined(insulators: Sequence[Insulator]) -> list[Insulator]:
    """Pieces that lie end to end are one string. What parts them is often its defect, which neither crop would show."""
    pieces = {index: (insulator, insulator.hull(), insulator.strip()) for index, insulator in enumerate(insulators)}
    for first, second in (pairs := list(combinations(pieces, 2))):
        if first in pieces and second in pieces and _end_to_end(*pieces[first][1:], *pieces[second][1:]):
            whole = _union(pieces[first][0], pieces.pop(second)[0])
            pieces[first] = whole, whole.hull(), whole.strip()
            pairs += [(first, other) for other in pieces if other != first]
    return [insulator for insulator, _, _ in pieces.values()]


def _end_to_end(first_hull: np.ndarray, first: Strip, second_hull: np.ndarray, second: Strip) -> bool:
    long, short = sorted((first, second), key=lambda strip: -strip.length)
    thin, thick = sorted((first.thickness, second.thickness))
    apart = math.hypot(long.x - short.x, long.y - short.y) - (long.length + short.length) / 2
    if long.length < STRING_ASPECT * long.thickness or thin < LEAST_LIKENESS * thick or apart > MAX_GAP * thick:
        return False
    return min(cv2.minAreaRect(np.concatenate([first_hull, second_hull]))[1]) <= MAX_WIDENING * thick


def _union(first: Insulator, second: Insulator) -> Insulator:
    """The boxes are in whole pixels of one picture, or near enough."""
    x0, y0 = np.floor(np.minimum(first.box, second.box)[:2]).tolist()
    x1, y1 = np.ceil(np.maximum(first.box, second.box)[2:]).tolist()
    mask = np.zeros((int(y1 - y0), int(x1 - x0)), bool)
    for piece in (first, second):
        left, top, right, bottom = piece.box
        Insulator((left - x0, top - y0, right - x0, bottom - y0), piece.mask).paint(mask)
    return Insulator((x0, y0, x1, y1), mask, max(first.score, second.score))


def blended(own: np.ndarray, logits: np.ndarray) -> np.ndarray:
    """Logits from the segmenter's boolean mask of a level crop, and the classifier's map of the same size."""
    inside, outside = (cv2.distanceTransform(side.astype(np.uint8), cv2.DIST_L2, 3) for side in (own, ~own))
    depth = (inside - outside - np.where(own, 0.5, -0.5)) / (EDGE_SHARE * FILL * len(own))
    return np.clip(depth, -MOST_AGAINST, MOST_FOR).astype(np.float32) + logits


def redrawn(insulator: Insulator, logits: np.ndarray, to_frame: np.ndarray, frame_size: tuple[int, int]) -> Insulator:
    """`to_frame` takes the cells of `logits` to the frame's pixels. An outline that disagrees wholly is not taken."""
    rows, columns = logits.shape
    to_frame = to_frame * (0.5, 0.5, 1)
    own = insulator.levelled(to_frame, (2 * columns, 2 * rows))
    both = blended(own, resize(logits, 2 * columns, 2 * rows))
    if np.count_nonzero(own & (both > 0)) <= LEAST_KEPT * np.count_nonzero(own):
        return insulator
    corners = np.array([[0, 0, 1], [2 * columns, 0, 1], [0, 2 * rows, 1], [2 * columns, 2 * rows, 1]]) @ to_frame.T
    start, end = np.floor(corners.min(0)).clip(0), np.minimum(np.ceil(corners.max(0)), frame_size)
    width, height = np.ceil((end - start) / max(insulator.strip().thickness / THICKNESS_CELLS, 1)).astype(int).tolist()
    step = (end - start) / (width, height)
    to_cells = cv2.invertAffineTransform(to_frame) @ np.vstack([np.column_stack([np.diag(step), start]), (0, 0, 1)])
    # Shifted, so that the zeros beyond the crop count against.
    mask = warp(both + MOST_FOR, to_cells, (width, height)) > MOST_FOR
    left, top, wide, high = cv2.boundingRect(mask.astype(np.uint8))
    if not wide:
        return insulator
    x0, y0, x1, y1 = (start + step * [(left, top), (left + wide, top + high)]).ravel().tolist()
    return Insulator((x0, y0, x1, y1), mask[top : top + high, left : left + wide], insulator.score)
