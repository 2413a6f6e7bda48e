"""Line charts as pictures."""

from collections.abc import Mapping

import cv2
import numpy as np

from feederscan.models.drawing import BLACK, BLUE, GREEN, GREY, LINE_PX, RED, write

WIDTH, HEIGHT = 560, 380
LEFT, RIGHT, TOP, BOTTOM = 64, 390, 36, 340
COLOURS = (BLUE, RED, GREEN, (204, 121, 167), (230, 159, 0), BLACK)
MAX_POINTS = 100


def chart(title: str, lines: Mapping[str, np.ndarray], mark: float | None = None) -> np.ndarray:
    """Each line is (points, 2), as x and y. A long line is averaged down. `mark` is an x to point out."""
    canvas = np.full((HEIGHT, WIDTH, 3), 255, np.uint8)
    write(canvas, title, LEFT, 20)
    lines = {name: _thinned(line) for name, line in lines.items() if len(line)}
    if not lines:
        write(canvas, "nothing to measure it on", LEFT, HEIGHT / 2)
        return canvas
    points = np.concatenate(list(lines.values()))
    low, span = points.min(0), np.where(np.ptp(points, axis=0) > 0, np.ptp(points, axis=0), 1)

    def placed(line: np.ndarray) -> np.ndarray:
        return np.round((line - low) / span * (RIGHT - LEFT, TOP - BOTTOM) + (LEFT, BOTTOM)).astype(np.int32)

    for tick in low + np.linspace(0, 1, 5)[:, None] * span:
        x, y = placed(tick).tolist()
        cv2.line(canvas, (LEFT, y), (RIGHT, y), GREY)
        write(canvas, f"{tick[1]:.3g}", 6, y + 4)
        write(canvas, f"{tick[0]:.0f}" if span[0] > 4 else f"{tick[0]:.2f}", x - 14, BOTTOM + 20)
    if mark is not None:
        x = int(placed(np.array([mark, 0]))[0])
        cv2.line(canvas, (x, TOP), (x, BOTTOM), BLACK)
    for index, (name, line) in enumerate(lines.items()):
        colour = COLOURS[index % len(COLOURS)]
        cv2.polylines(canvas, [placed(line)], False, colour, 2, cv2.LINE_AA)
        cv2.circle(canvas, placed(line[-1]).tolist(), 3, colour, -1)
        write(canvas, name, RIGHT + 12, TOP + LINE_PX * (index + 0.5), colour)
    return canvas


def _thinned(line: np.ndarray) -> np.ndarray:
    return np.array([part.mean(0) for part in np.array_split(line, min(len(line), MAX_POINTS))])
