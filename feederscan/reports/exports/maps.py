"""A feeder laid out flat, for its overview map and for the close-up beside each finding."""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from feederscan.grid.geodesy import offset_m
from feederscan.reports.exports.ordering import Row

OVERVIEW_WIDTH = 1000
OVERVIEW_HEIGHTS = (440, 720)
MARGIN = 45
MIN_EXTENT_M = 150
CLOSE_UP_SIZE = 200
CLOSE_UP_M = 160
MAX_CLOSE_UP_POLES = 40
LETTER_WIDTH, LABEL_HEIGHT = 7, 12
# Where poles crowd together, a clear one must not cover one that needs attention.
_BOTTOM_TO_TOP = ("clear", "not_seen", "stale", "unusable", "defect")


@dataclass(frozen=True)
class View:
    """In SVG units, with y down. Marks are (x, y, row), the most pressing last so that it is drawn on top."""

    width: int
    height: int
    unit_m: float
    path: str
    poles: list[tuple[float, float, Row]]
    findings: list[tuple[float, float, Row]]

    @property
    def scale_m(self) -> float:
        """A round distance of up to a quarter of the width."""
        most_m = self.width * self.unit_m / 4
        power = 10 ** math.floor(math.log10(most_m))
        return max(step * power for step in (1, 2, 5) if step * power <= most_m)

    def labels(self, finding: Row) -> list[tuple[float, float, str, bool]]:
        """(x, y, pole id, whether the finding may be on it). Other ids are left out if cut off or overlapping."""
        meant = {finding["pole_id"], *(finding["candidates"] or ())}
        labels: list[tuple[float, float, str, bool]] = []
        for x, y, pole in sorted(self.poles, key=lambda mark: mark[2]["pole_id"] not in meant):
            name = pole["pole_id"]
            half = len(name) * LETTER_WIDTH / 2
            inside = half < x < self.width - half and y < self.height - 4 * LABEL_HEIGHT
            free = all(
                abs(y - other_y) > LABEL_HEIGHT or abs(x - other_x) > half + len(other) * LETTER_WIDTH / 2
                for other_x, other_y, other, _ in labels
            )
            if name in meant or (inside and free):
                labels.append((x, y, name, name in meant))
        return labels


class FeederMap:
    """`poles` are coverage rows, `findings` are rows to mark, and `lines` is (n,) LineStrings in degrees."""

    def __init__(self, poles: list[Row], findings: list[Row], lines: np.ndarray) -> None:
        self._poles = sorted(_placed(poles), key=lambda pole: _BOTTOM_TO_TOP.index(pole["state"]))
        self._findings = _placed(findings)[::-1]
        everything = np.concatenate([_lon_lat(self._poles + self._findings), shapely.get_coordinates(lines)])
        self._origin = everything[0] if len(everything) else np.zeros(2)
        self._all_m = self._metres(everything)
        self._poles_m = self._all_m[: len(self._poles)]
        self._lines = shapely.STRtree(shapely.transform(lines, self._metres))

    def overview(self) -> View | None:
        if not len(self._all_m):
            return None
        low, high = self._all_m.min(axis=0), self._all_m.max(axis=0)
        room = np.array([OVERVIEW_WIDTH, OVERVIEW_HEIGHTS[1]]) - 2 * MARGIN
        unit_m = float((np.maximum(high - low, MIN_EXTENT_M) / room).max())
        height = max(OVERVIEW_HEIGHTS[0], round((high - low)[1] / unit_m) + 2 * MARGIN)
        size = (OVERVIEW_WIDTH, height)
        return self._view((low + high) / 2, size, unit_m, self._lines.geometries, self._poles, self._findings)

    def close_up(self, finding: Row) -> View | None:
        """None where there is nothing around the finding to draw."""
        if finding["lat"] is None:
            return None
        centre = self._metres(_lon_lat([finding]))[0]
        reach_m = np.abs(self._poles_m - centre).max(axis=1)
        inside = np.flatnonzero(reach_m < CLOSE_UP_M / 2)
        poles = [self._poles[row] for row in np.sort(inside[np.argsort(reach_m[inside])[:MAX_CLOSE_UP_POLES]])]
        lines = self._lines.geometries[
            self._lines.query(shapely.box(*centre - CLOSE_UP_M / 2, *centre + CLOSE_UP_M / 2))
        ]
        lines = shapely.get_parts(shapely.clip_by_rect(lines, *centre - CLOSE_UP_M, *centre + CLOSE_UP_M))
        if not poles and not len(lines):
            return None
        return self._view(centre, (CLOSE_UP_SIZE, CLOSE_UP_SIZE), CLOSE_UP_M / CLOSE_UP_SIZE, lines, poles, [finding])

    def _view(
        self,
        centre_m: np.ndarray,
        size: tuple[int, int],
        unit_m: float,
        lines: np.ndarray,
        poles: list[Row],
        findings: list[Row],
    ) -> View:
        def on_page(xy_m: np.ndarray) -> list[list[float]]:
            # To a tenth of a metre, which holds when the map is zoomed.
            decimals = max(1, math.ceil(math.log10(unit_m)) + 1)
            return ((xy_m - centre_m) / unit_m + np.array(size) / 2).round(decimals).tolist()

        def marks(rows: list[Row]) -> list[tuple[float, float, Row]]:
            return [(x, y, row) for (x, y), row in zip(on_page(self._metres(_lon_lat(rows))), rows, strict=True)]

        xy_m, line = shapely.get_coordinates(lines, return_index=True)
        moves = np.where(np.diff(line, prepend=-1), "M", "L")
        path = "".join(f"{move}{x} {y}" for move, (x, y) in zip(moves, on_page(xy_m), strict=True))
        return View(*size, unit_m, path, marks(poles), marks(findings))

    def _metres(self, lon_lat: np.ndarray) -> np.ndarray:
        """East and south of the origin."""
        return offset_m(self._origin, lon_lat) * (1, -1)


def _placed(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row["lat"] is not None]


def _lon_lat(rows: list[Row]) -> np.ndarray:
    return np.array([(row["lon"], row["lat"]) for row in rows], float).reshape(-1, 2)
