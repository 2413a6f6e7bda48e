"""Reads what a whole-picture network puts out.

Its channels are: a map of evidence for each class, `healthy` first, whose sum is that class's logit; one of
strangeness, the same in every cell; and, if it has prototypes, a map of squared distances for each.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from feederscan.footage.frame import resize
from feederscan.models.description import CELL_PX, Description
from feederscan.models.insulator import FloatBox
from feederscan.models.runtime import Runtime


@dataclass(frozen=True)
class Reading:
    scores: dict[str, float]  # each defect against `healthy`: 0.5 is a tie
    points: dict[str, tuple[float, float]]  # where each defect's evidence is strongest, as shares of width and height
    strangeness: float  # the cosine distance to the nearest training picture that the network remembers


def network_input(pixels: np.ndarray, description: Description) -> np.ndarray:
    height, width = description.input_px
    return resize(pixels, width, height)


def read_picture(run: Runtime, description: Description, pixels: np.ndarray) -> Reading:
    maps = run(network_input(pixels, description)[None])[0]
    count = len(description.classes)
    margins = dict(zip(description.defects, maps[1:count] - maps[0], strict=True))
    boxes = {name: cell_box(description, margin.shape, int(margin.argmax())) for name, margin in margins.items()}
    return Reading(
        scores={name: float(expit(margin.sum())) for name, margin in margins.items()},
        points={name: ((x0 + x1) / 2, (y0 + y1) / 2) for name, (x0, y0, x1, y1) in boxes.items()},
        strangeness=float(maps[count, 0, 0]),
    )


def cell_box(description: Description, shape: tuple[int, ...], cell: int) -> FloatBox:
    """The part of the picture behind a cell (a flat index) of a map, as shares of the width and height."""
    rows, columns = (side // CELL_PX for side in description.input_px)
    row, column = divmod(cell, shape[1])
    return column / columns, row / rows, (column + columns - shape[1] + 1) / columns, (row + rows - shape[0] + 1) / rows


def part_of(pixels: np.ndarray, box: FloatBox) -> np.ndarray:
    """The pixels inside a box that is given in shares."""
    height, width = pixels.shape[:2]
    return pixels[round(box[1] * height) : round(box[3] * height), round(box[0] * width) : round(box[2] * width)]
