"""Each sighting as a ray from its camera, with the apparent thickness that hints at its range."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.grid.cameras import Cameras, numbers
from feederscan.grid.grouping import Members, equal_sized

USUAL_THICKNESS_M = 0.2
THICKNESS_SPREAD = 0.5
"""Of its logarithm: pin insulators are about 0.12 m across, and the discs of a string 0.28 m."""
USUAL_PITCH = np.radians(-25)
NEIGHBOURS = 3
NEIGHBOUR_REACH = 40
"""In thicknesses: from one end of a crossarm to the other, or from one string of a tower to the next."""


@dataclass(frozen=True)
class Rays:
    """Sorted by frame, then by box."""

    row: np.ndarray  # in the table of sightings
    frame: np.ndarray  # in Cameras
    box: np.ndarray  # (n, 4)
    in_camera: np.ndarray  # (n, 3) unit vector: right, forward, up
    direction: np.ndarray  # (n, 3) unit vector: east, north, up; an unknown heading counts as north
    thickness: np.ndarray  # radians
    thickness_error: np.ndarray  # of its logarithm
    centre_error: np.ndarray  # radians: a box that the frame cuts is not centred on its insulator
    neighbour: np.ndarray  # (n, NEIGHBOURS) nearby sightings of like size in the frame, nearest first; else -1
    neighbour_offset: np.ndarray  # the same shape, complex, in thicknesses; NaN where there is none

    def __len__(self) -> int:
        return len(self.row)


def tilted(in_camera: np.ndarray, pitch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The azimuth (clockwise from the camera's heading) and the elevation of (..., 3) rays."""
    right, forward, up = np.moveaxis(in_camera, -1, 0)
    sin, cos = np.sin(pitch), np.cos(pitch)
    return np.arctan2(right, forward * cos - up * sin), np.arcsin(np.clip(forward * sin + up * cos, -1, 1))


def unit_vector(azimuth: np.ndarray, elevation: np.ndarray) -> np.ndarray:
    level = np.cos(elevation)
    return np.stack([level * np.sin(azimuth), level * np.cos(azimuth), np.sin(elevation)], axis=-1)


def dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.einsum("...i,...i->...", first, second)


def read_rays(sightings: pa.Table, views: pa.Table, cameras: Cameras) -> Rays:
    """Every sighting's frame must be among the views."""
    frame = pc.index_in(sightings["frame_id"], views["frame_id"].take(cameras.row).combine_chunks())
    if frame.null_count:
        raise ValueError(f"{frame.null_count} sightings belong to frames that are not among the views")
    frame = frame.to_numpy().astype(np.int64)
    box = np.stack([numbers(sightings, name) for name in ("x0", "y0", "x1", "y1")], axis=-1).astype(np.float32)
    row = _box_order(frame, box)
    frame, box = frame[row], box[row]
    size_px, focal_px = cameras.size_px[frame], cameras.focal_px[frame]
    centre, sides = (box[:, :2] + box[:, 2:]) / 2, np.maximum(box[:, 2:] - box[:, :2], 1)
    right, down = ((centre - size_px / 2) / focal_px[:, None]).T
    stretch = np.sqrt(1 + right**2 + down**2)
    in_camera = (np.stack([right, np.ones(len(row)), -down], axis=-1) / stretch[:, None]).astype(np.float32)
    azimuth, elevation = tilted(in_camera, np.nan_to_num(cameras.pitch, nan=USUAL_PITCH)[frame])
    thickness_px = np.maximum(np.fmin(numbers(sightings, "thickness_px")[row], sides.min(axis=-1)), 1)
    cut = ((box[:, :2] <= 1) | (box[:, 2:] >= size_px - 1)).any(axis=-1)
    neighbour, neighbour_offset = _neighbours(frame, centre, thickness_px)
    return Rays(
        row=row,
        frame=frame,
        box=box,
        in_camera=in_camera,
        direction=unit_vector(azimuth + np.nan_to_num(cameras.yaw)[frame], elevation).astype(np.float32),
        # Away from the centre a lens stretches things: by `stretch` around the centre, by its square outwards.
        thickness=(thickness_px / focal_px / stretch**1.5).astype(np.float32),
        thickness_error=(np.hypot(0.1, 1 / thickness_px) + 0.3 * cut).astype(np.float32),
        centre_error=(cut * sides.max(axis=-1) / focal_px / 3).astype(np.float32),
        neighbour=neighbour,
        neighbour_offset=neighbour_offset,
    )


def _box_order(frame: np.ndarray, box: np.ndarray) -> np.ndarray:
    columns = {"frame": frame, **{str(side): box[:, side] for side in range(4)}}
    return pc.sort_indices(pa.table(columns), [(name, "ascending") for name in columns]).to_numpy().astype(np.int64)


def _neighbours(frame: np.ndarray, centre_px: np.ndarray, thickness_px: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    neighbour = np.full((len(frame), NEIGHBOURS), -1)
    offsets = np.full((len(frame), NEIGHBOURS), np.nan, np.complex64)
    centre, thickness_px = (centre_px[:, 0] + 1j * centre_px[:, 1]).astype(np.complex64), thickness_px.astype("f4")
    members = Members(frame, 0)
    for frames, count in equal_sized(members.size, cost_power=2):
        rows = members.start[frames, None] + np.arange(count)
        own, other = rows[:, :, None], rows[:, None, :]
        offset = (centre[other] - centre[own]) / np.sqrt(thickness_px[own] * thickness_px[other])
        unlike = np.abs(np.log(thickness_px[other] / thickness_px[own]))
        distance = np.where((own == other) | (unlike > 0.5), np.inf, np.abs(offset) + 25 * unlike)
        nearest = np.argsort(distance, axis=-1, kind="stable")[..., :NEIGHBOURS]
        near = np.take_along_axis(distance, nearest, -1) < NEIGHBOUR_REACH
        neighbour[rows, :count] = np.where(near, rows[:, :1, None] + nearest, -1)
        offsets[rows, :count] = np.where(near, np.take_along_axis(offset, nearest, -1), np.nan)
    return neighbour, offsets
