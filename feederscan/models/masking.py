"""The two-stage paper's input to its classifier: the picture times the mask."""

import numpy as np

from feederscan.models.insulator import Insulator, warp


def blacken_around(insulator: Insulator, crop: np.ndarray, to_frame: np.ndarray) -> np.ndarray:
    """The crop with all but the insulator black. `to_frame` takes the crop's pixels to the frame's."""
    x0, y0, x1, y1 = insulator.box
    mask = insulator.mask.astype(np.uint8) * 255
    if mask.size == 1:
        return crop  # a label that is only a box says nothing of the outline
    to_mask = (to_frame - [[0, 0, x0], [0, 0, y0]]) * [[mask.shape[1] / (x1 - x0)], [mask.shape[0] / (y1 - y0)]]
    return crop * (warp(mask, to_mask, (crop.shape[1], crop.shape[0])) > 127)[..., None]
