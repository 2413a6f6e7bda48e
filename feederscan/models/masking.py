"""The two-stage paper's input to its classifier: the picture times the mask."""

import numpy as np

from feederscan.models.insulator import Insulator


def blacken_around(insulator: Insulator, crop: np.ndarray, to_frame: np.ndarray) -> np.ndarray:
    """The crop with all but the insulator black. `to_frame` takes the crop's pixels to the frame's."""
    if insulator.mask.size == 1:
        return crop  # a label that is only a box says nothing of the outline
    return crop * insulator.levelled(to_frame, (crop.shape[1], crop.shape[0]))[..., None]
