"""Structures that no map names, found from where the insulators are."""

import numpy as np
from scipy.spatial import KDTree

from feederscan.grid.geodesy import moved, offset_m, on_sphere
from feederscan.grid.grouping import best_row, components, label_count, largest, relabel, total

ONE_STRUCTURE_M = 7.0
BETWEEN_FLIGHTS_M = 14.0
"""Each flight has a GPS error of its own."""
CELL_M = 2.0


def structures(at: np.ndarray, flight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The structure of each of these (n, 2) insulators, and each structure's centre."""
    # One point stands for a cell, or a long hover would give a number of pairs that is its length squared.
    points = np.c_[on_sphere(at), flight * 2 * ONE_STRUCTURE_M]
    _, kept, cell = np.unique(np.floor(points / CELL_M), axis=0, return_index=True, return_inverse=True)
    pairs = KDTree(points[kept]).query_pairs(ONE_STRUCTURE_M, output_type="ndarray")
    seen = components(len(kept), *pairs.T)[cell]

    centre = on_sphere(_centres(at, seen))
    flight = largest(seen, flight, len(centre))
    first, second = KDTree(centre).query_pairs(BETWEEN_FLIGHTS_M, output_type="ndarray").T
    first, second = np.r_[first, second], np.r_[second, first]
    rivals = relabel(first, flight[second])
    nearest = np.zeros(len(first), bool)
    nearest[best_row(rivals, -np.linalg.norm(centre[first] - centre[second], axis=-1), label_count(rivals))] = True
    same = nearest & np.roll(nearest, len(first) // 2) & (flight[first] != flight[second])
    structure = components(len(centre), first[same], second[same])[seen]
    return structure, _centres(at, structure)


def _centres(at: np.ndarray, label: np.ndarray) -> np.ndarray:
    origin = at[largest(label, np.arange(len(at)), label_count(label))]
    return moved(origin, total(label, offset_m(origin[label], at), len(origin)) / np.bincount(label)[:, None])
