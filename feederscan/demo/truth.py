"""What is really in the demo's scene, and where each insulator is in any frame."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from feederscan.demo.discs import outline_m
from feederscan.demo.route import Flight, demo_flights, lon_lat

NOTICE = "Rendered, not filmed. It shows how feederscan works and is no evidence of accuracy."


@dataclass(frozen=True)
class TrueBox:
    pole_id: str
    insulator: int  # 0 to 2, left to right as the drone sees them
    condition: str
    box_xyxy: tuple[int, int, int, int]  # cut to the frame
    range_m: float


def true_boxes(feeder: str, time_s: float) -> list[TrueBox]:
    """Each insulator in the field of view of a feeder's video, nearest first. A far one may be behind something."""
    flights = {flight.feeder: flight for flight in demo_flights()}
    camera = flights[feeder].camera(time_s)
    boxes = [
        TrueBox(pole_id, index, string.condition, box, float(np.linalg.norm(string.top_m - camera.position_m)))
        for flight in flights.values()
        for pole_id, pole in flight.poles.items()
        for index, string in enumerate(pole.insulators)
        if (box := camera.box(outline_m(string)))
    ]
    return sorted(boxes, key=lambda box: box.range_m)


def describe(flights: list[Flight]) -> dict[str, Any]:
    """The content of `truth.json`."""
    poles, defects = [], []
    for flight in flights:
        for pole_id, pole in flight.poles.items():
            names = {"pole_id": pole_id, "feeder": flight.feeder}
            poles.append({**names, **_position(pole.arm_m), "flown": pole_id in flight.flown})
            for index, string in enumerate(pole.insulators):
                if string.defect:
                    position = _position(string.below(string.defect.disc + 0.5))
                    defects.append({**names, "insulator": index, "kind": string.condition, **position})
    videos = [
        {"source": flight.source, "feeder": flight.feeder, "gps_error_m": flight.gps_error_m.tolist()}
        for flight in flights
    ]
    return {"synthetic": True, "notice": NOTICE, "flights": videos, "poles": poles, "defects": defects}


def _position(point_m: np.ndarray) -> dict[str, float]:
    lon, lat = lon_lat(point_m)
    return {"lat": lat, "lon": lon, "height_m": round(float(point_m[2]), 2)}
