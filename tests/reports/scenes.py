"""Small flights written by hand, in metres east, north and up of one origin."""

from datetime import datetime, timedelta

import numpy as np
import pyarrow as pa
import shapely

from feederscan.grid.network import POLES, SPANS, Network
from feederscan.reports.build import build_report
from feederscan.reports.schemas import LEDGER
from feederscan.reports.settings import ReportSettings
from feederscan.state.results import SIGHTINGS, VIEWS

MAY, NOW = datetime(2026, 5, 4, 10), datetime(2026, 9, 1)
WIDTH, HEIGHT, FOCAL_PX = 3840, 2160, 2560
HEALTHY = "healthy"
REASONS = ("small", "blurred", "dark")
NO_HEADING = ("yaw_deg", "pitch_deg", "focal_35mm")
NO_POSITION = ("lat", "lon", "rel_alt_m", *NO_HEADING)


def lon_lat(east, north):
    return 10 + east / 71_700, 50 + north / 111_230


def network(poles, spans=()):
    """`poles` maps an id to (east, north, *feeders); a span is (feeder, start, end)."""
    rows = [
        {"pole_id": name, "lon": lon_lat(x, y)[0], "lat": lon_lat(x, y)[1], "feeders": feeders or ["F1"]}
        for name, (x, y, *feeders) in poles.items()
    ]
    lines = [{"feeder": name, "geometry": shapely.LineString([lon_lat(*a), lon_lat(*b)]).wkb} for name, a, b in spans]
    return Network(pa.Table.from_pylist(rows, POLES), pa.Table.from_pylist(lines, SPANS))


def crossarm(east=0, north=0):
    """Left, middle and right, as seen from the south."""
    return [(east - 0.9, north, 10), (east, north, 10.4), (east + 0.9, north, 10)]


def approach(east=0, north=0, views=6, start=35, end=10, heading=0):
    """Cameras (east, north, up, heading, pitch) that fly straight at a pole."""
    x, y = np.sin(np.radians(heading)), np.cos(np.radians(heading))
    return [(east - x * far, north - y * far, 14, heading, -14) for far in np.linspace(start, end, views)]


def orbit(views=20, radius=12):
    return [approach(views=1, start=radius, heading=heading)[0] for heading in np.arange(views) * 360 / views]


def sighting(frame_id, box, thickness_px, verdict):
    """`verdict` is healthy, a reason for not assessing, a defect, or a dict of defects and their scores."""
    row = {"sighting_id": f"{frame_id}:{np.round(box, 1)}", "frame_id": frame_id, "thickness_px": thickness_px}
    row |= {**dict(zip(("x0", "y0", "x1", "y1"), box, strict=True)), "flags": [], "model_id": "m1"}
    if verdict in REASONS:
        return row | {"condition": "unassessed", "reason": verdict}
    found = {} if verdict == HEALTHY else {verdict: 0.85} if isinstance(verdict, str) else verdict
    flags = [{"defect": name, "score": score, "x": box[0] + 2, "y": box[1] + 3} for name, score in found.items()]
    scores = {"broken": 0.01, "burned": 0.02, "missing_cap": 0.03} | found
    return row | {"condition": next(iter(found), HEALTHY), "confidence": 0.85, "scores": scores, "flags": flags}


class Archive:
    def __init__(self):
        self.views, self.sightings = [], []

    def film(self, cameras, points, verdict=None, source="F1/a.MP4", at=MAY, missing=(), gps=(0, 0), **pose):
        """`verdict(view, point)` gives what `sighting` takes, or None for a miss; a dict gives one for each point."""
        video = source.endswith(".MP4")
        for view, (east, north, up, heading, pitch) in enumerate(cameras):
            key = f"{source}@{at}" + ("" if video else f"#{view}")
            lon, lat = lon_lat(east + gps[0], north + gps[1])
            row = {"lon": lon, "lat": lat, "rel_alt_m": up, "yaw_deg": heading, "pitch_deg": pitch, "focal_35mm": 24}
            row |= {"captured_at": at and at + timedelta(seconds=view), "time_s": view if video else None, **pose}
            row |= {"frame_id": f"{key}/{view}", "content_key": key, "source": source, "width": WIDTH, "height": HEIGHT}
            self.views.append({name: value for name, value in row.items() if name not in missing})
            yaw, tilt = np.radians([heading, pitch])
            right = np.array([np.cos(yaw), -np.sin(yaw), 0])
            forward = np.array([np.sin(yaw) * np.cos(tilt), np.cos(yaw) * np.cos(tilt), np.sin(tilt)])
            for index, point in enumerate(points):
                x, y, depth = np.stack([right, np.cross(forward, right), forward]) @ np.subtract(
                    point, (east, north, up)
                )
                x, y, size = WIDTH / 2 + x * FOCAL_PX / depth, HEIGHT / 2 + y * FOCAL_PX / depth, 0.2 * FOCAL_PX / depth
                said = verdict(view, index) if callable(verdict) else (verdict or {}).get(index, HEALTHY)
                if depth > 1 and 0 < x < WIDTH and 0 < y < HEIGHT and said:
                    box = [x - size / 2, y - size, x + size / 2, y + size]
                    self.sightings.append(sighting(row["frame_id"], box, size, said))
        return self

    def report(self, network=None, after=None, now=NOW, incomplete=(), **settings):
        views, sightings = pa.Table.from_pylist(self.views, VIEWS), pa.Table.from_pylist(self.sightings, SIGHTINGS)
        ledger = after.ledger if after else LEDGER.empty_table()
        return build_report(views, sightings, network, ledger, ReportSettings(**settings), now, incomplete)


def rows(table, *names):
    """Sorted values of one column, or tuples of several."""
    return sorted(
        (tuple(row.values()) if len(names) > 1 else row[names[0]] for row in table.select(names).to_pylist()), key=str
    )


def states(report):
    return dict(rows(report.coverage, "pole_id", "state"))
