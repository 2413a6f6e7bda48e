"""Which feeders a pole, or a place on no pole, belongs to. A set of feeders is passed around as its number."""

import numpy as np
import shapely

from feederscan.grid.geodesy import METRES_PER_DEGREE, PlaceIndex, places
from feederscan.grid.network import Network
from feederscan.grid.placing import Placing

NO_FEEDER = 0
CANDIDATE = 0.04
"""A pole is listed as a candidate from this probability."""
SPAN_STEP_M = 10.0
MOST_SPAN_POINTS = 2_000_000
BESIDE_SPAN_M = 15.0
BETWEEN_POLES_M = 60.0
SEARCHED = 24


class FeederMap:
    def __init__(self, network: Network) -> None:
        self._numbers: dict[tuple[str, ...], int] = {(): NO_FEEDER}
        self.of_pole = np.array([self.number(tuple(names)) for names in network.poles["feeders"].to_pylist()], int)
        of_span = np.array([self.number((name,) if name else ()) for name in network.spans["feeder"].to_pylist()], int)
        self.names = sorted({name for names in self._numbers for name in names})
        lines = shapely.from_wkb(network.spans["geometry"].to_numpy())
        step_deg = max(SPAN_STEP_M / METRES_PER_DEGREE, shapely.length(lines).sum() / MOST_SPAN_POINTS)
        along, span = shapely.get_coordinates(shapely.segmentize(lines, step_deg), return_index=True)
        feeders = np.r_[self.of_pole, of_span[span]]
        self._marks = PlaceIndex(np.r_[places(network.poles), along][feeders != NO_FEEDER])
        self._of_mark = feeders[feeders != NO_FEEDER]
        self.reach_m = BESIDE_SPAN_M + step_deg * METRES_PER_DEGREE / 2 if of_span.any() else BETWEEN_POLES_M

    @property
    def sets(self) -> list[tuple[str, ...]]:
        """The sorted names that each number stands for."""
        return list(self._numbers)

    def number(self, names: tuple[str, ...]) -> int:
        return self._numbers.setdefault(names, len(self._numbers))

    def of_tracks(self, placing: Placing) -> np.ndarray:
        """Its pole's feeders; else those that all its candidates share; else those of all the lines near it."""
        tracks, result = placing.tracks, np.r_[self.of_pole, NO_FEEDER][placing.pole]
        mapped = tracks.matches.probability.sum(axis=-1) >= 0.9
        rows = np.flatnonzero((placing.pole < 0) & mapped)
        listed = tracks.matches.probability[rows] >= CANDIDATE
        result[rows] = self._shared(np.where(listed, self.of_pole[tracks.matches.pole[rows]], -1))
        rows = np.flatnonzero((placing.pole < 0) & ~mapped)
        reach_m = self.reach_m + 2 * tracks.error_m[rows, None]
        distance_m, mark = self._marks.nearest(tracks.at[rows], SEARCHED, within_m=300)
        # A line much further off than the nearest one is no rival to it.
        rival = distance_m < np.minimum(reach_m, distance_m[:, :1] + reach_m - self.reach_m / 2)
        result[rows] = self._shared(np.where(rival, np.r_[self._of_mark, -1][mark], -1))
        return result

    def beneath(self, camera: np.ndarray) -> np.ndarray:
        """The feeders of the line nearest to each camera, if one is near enough to be what it was filming."""
        return np.r_[self._of_mark, NO_FEEDER][self._marks.nearest(camera, 1, BETWEEN_POLES_M)[1][:, 0]]

    def marks_of(self, names: list[str]) -> PlaceIndex:
        """The poles of these feeders, and points along their spans."""
        wanted = np.array([not set(names).isdisjoint(one) for one in self.sets])
        return PlaceIndex(self._marks.at[wanted[self._of_mark]])

    def _shared(self, numbers: np.ndarray) -> np.ndarray:
        """For each row of numbers, padded with -1, the feeders that are in all of them."""
        result = numbers.max(axis=-1, initial=NO_FEEDER)
        sets = self.sets
        for row in np.flatnonzero(((numbers != result[:, None]) & (numbers >= 0)).any(axis=-1)):
            common = set.intersection(*(set(sets[number]) for number in set(numbers[row].tolist()) - {-1}))
            result[row] = self.number(tuple(sorted(common)))
        return result
