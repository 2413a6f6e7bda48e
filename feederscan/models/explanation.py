"""Why a prototype model gave its verdict: where each prototype matched, what it stands for, and its points."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch

from feederscan.errors import FeederscanError
from feederscan.footage.frame import resize
from feederscan.models.drawing import BLUE, RED, sheet, tile
from feederscan.models.folder import Model
from feederscan.models.insulator import FloatBox
from feederscan.models.networks import load_network
from feederscan.models.runtime import torch_runtime
from feederscan.models.whole import cell_box, network_input, read_picture
from feederscan.models.whole_networks import PrototypeNetwork, similarity

SIDE_PX = 160
COLUMNS = 5


@dataclass(frozen=True)
class Match:
    owner: str  # the prototype's class
    box: FloatBox  # as shares of the picture
    patch: np.ndarray  # its nearest training patch
    points: float  # for the defect and against `healthy`. All the points add up to the logit of the defect's score


@dataclass(frozen=True)
class Explanation:
    pixels: np.ndarray
    defect: str  # the one that came nearest to its threshold, or passed it furthest
    score: float
    matches: list[Match]  # the weightiest first


class Explainer:
    def __init__(self, model: Model) -> None:
        self.description, network = model.description, load_network(model)
        if not isinstance(network, PrototypeNetwork):
            raise FeederscanError(f"The {self.description.role} model has no prototypes to explain a verdict by.")
        self.network = network

    def __call__(self, pixels: np.ndarray) -> Explanation:
        description, classes = self.description, self.description.classes
        maps = torch_runtime(self.network)(network_input(pixels, description)[None])
        scores = read_picture(lambda _: maps, description, pixels).scores
        defect = max(scores, key=lambda name: scores[name] - description.thresholds[name])
        distances, last_layer = maps[0, len(classes) + 1 :], self.network.last_layer
        points = similarity(torch.tensor(distances.min((1, 2)))) * (last_layer[classes.index(defect)] - last_layer[0])
        matches = [
            Match(
                classes[index * len(classes) // len(distances)],
                cell_box(description, distance.shape, int(distance.argmin())),
                self.network.patches[index].numpy(),
                float(points[index]),
            )
            for index, distance in enumerate(distances)
        ]
        return Explanation(pixels, defect, scores[defect], sorted(matches, key=lambda match: -abs(match.points)))


def draw_explanation(explanation: Explanation, verdict: str) -> np.ndarray:
    """The picture and its verdict; then, for each prototype, its match beside its nearest training patch."""
    pixels, defect = explanation.pixels, explanation.defect
    width = min(round(SIDE_PX * pixels.shape[1] / pixels.shape[0]), 2 * SIDE_PX) or 1
    tiles = []
    for match in explanation.matches:
        colour, shown = RED if match.points > 0 else BLUE, resize(pixels, width, SIDE_PX)
        x0, y0, x1, y1 = np.round(np.multiply(match.box, (width - 1, SIDE_PX - 1) * 2)).astype(int).tolist()
        cv2.rectangle(shown, (x0, y0), (x1, y1), colour, 2)
        pair = np.hstack([shown, resize(match.patch, SIDE_PX, SIDE_PX)])
        side = "for" if match.points > 0 else "against"
        caption = [f"{match.owner} prototype", f"{abs(match.points):.2f} points {side} {defect}"]
        tiles.append(tile(pair, (max(width, SIDE_PX) + SIDE_PX + 16, SIDE_PX + 8), caption, colour))
    below = sheet(tiles, COLUMNS)
    points = np.array([match.points for match in explanation.matches])
    caption = [
        f"{verdict}. Score of {defect}: {explanation.score:.2f}, "
        f"from {points[points > 0].sum():.2f} points for and {abs(points[points < 0].sum()):.2f} against.",
        "Left in each pair: where the prototype matched. Right: the training patch nearest to it.",
    ]
    return np.vstack([tile(pixels, (below.shape[1], 2 * SIDE_PX), caption), below])
