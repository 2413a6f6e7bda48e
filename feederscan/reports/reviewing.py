"""A finding's case, and the reviews that can be made of it: a verdict, a defect that was missed, an undoing."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from feederscan.reports.added import EDGES
from feederscan.reports.crops import decoded
from feederscan.reports.exports.ordering import Row
from feederscan.reports.ids import added_id, short_hash
from feederscan.reports.overlay import Reviewed, names_any
from feederscan.reports.standing import Standing, covered_by, standing_of
from feederscan.state.pictures import Pack, Picture
from feederscan.state.reviews import Covered, Journal, Place, Review, Shown
from feederscan.storage import Store

POINTED_SHARE = 0.08
"""Half the side of the crop around a point where no insulator was found, as a share of the frame's width."""


@dataclass(frozen=True)
class Case:
    finding: Row  # of the ledger
    standing: Standing
    views: list[Row]  # of the gallery, with the finding's `score`, `defect_x` and `defect_y`; the one to judge first
    history: list[Review]


def case_of(reviewed: Reviewed, journal: Journal, finding_id: str) -> Case | None:
    """An id that was merged away leads to the finding that took it over."""
    ledger = reviewed.ledger
    rows = ledger.filter(names_any(ledger["finding_id"], ledger["aliases"], [finding_id])).to_pylist()
    if not rows:
        return None
    [finding] = rows
    standing = standing_of(finding, journal)
    scores = {seen["sighting_id"]: seen["score"] for seen in finding["evidence"]}
    views = [
        view | _point(view, finding) | {"score": scores[view["sighting_id"]]}
        for view in views_by(reviewed, "sighting_id", list(scores))
    ]
    first = standing.reopened_by or finding["sighting_id"]
    views.sort(key=lambda view: (view["sighting_id"] != first, -view["score"]))
    return Case(finding, standing, views, journal.history(finding["finding_id"], *finding["aliases"]))


def views_by(reviewed: Reviewed, column: str, values: list[str]) -> list[Row]:
    gallery = reviewed.gallery
    wanted = pc.is_in(gallery[column], pa.array(values, pa.string()))
    return gallery.filter(wanted).to_pylist()


def _point(view: Row, finding: Row) -> Row:
    if view["sighting_id"] == finding["sighting_id"]:
        return {"defect_x": finding["defect_x"], "defect_y": finding["defect_y"]}
    flag: Row = next((flag for flag in view["flags"] or () if flag["defect"] == finding["defect"]), {})
    return {"defect_x": flag.get("x"), "defect_y": flag.get("y")}


def verdict(case: Case, status: str, defect: str | None, view: Row | None) -> dict[str, Any]:
    """The fields of a review of all the evidence that there is now."""
    return {
        "finding_id": case.finding["finding_id"],
        "status": status,
        "defect": defect or case.standing.defect,
        "covered": covered_by(case.finding),
        "shown": view and Shown(**view),
        "place": Place(**case.finding),
    }


def undoing(review: Review) -> dict[str, Any]:
    return dict(review) | {"status": "undone", "undoes": review.review_id, "adds": False}


def addition(
    reviewed: Reviewed, out: Store, view: Row, defect: str, point: tuple[float, float] | None
) -> dict[str, Any]:
    """The fields of a review that raises a finding on this view's insulator or, at a point off it, on its pole."""
    x, y = point or (None, None)
    if point and not _is_on(view, *point):
        view = _pointed_at(out, view, *point)
    finding_id = added_id(defect, view["sighting_id"])
    return {
        "finding_id": finding_id,
        "status": "confirmed",
        "adds": True,
        "defect": defect,
        "covered": Covered(
            findings=[finding_id], recordings=[view["content_key"]], confidence=1, last_seen=view["captured_at"]
        ),
        "shown": Shown.model_validate(view | {"defect_x": x, "defect_y": y}),
        "place": _place(reviewed, view),
    }


def _is_on(view: Row, x: float, y: float) -> bool:
    room = (view["thickness_px"] or 0) / 4
    return view["x0"] - room <= x <= view["x1"] + room and view["y0"] - room <= y <= view["y1"] + room


def _pointed_at(out: Store, view: Row, x: float, y: float) -> Row:
    """A view of its own, cut from the stored frame."""
    reach, size = POINTED_SHARE * view["width"], np.tile((view["width"], view["height"]), 2)
    around, box = (
        np.clip(np.array([x, y, x, y]) + half * np.array([-1, -1, 1, 1]), 0, size).round().astype(int).tolist()
        for half in (reach, reach / 2)
    )
    pixels = cv2.cvtColor(decoded(out, Picture.parse(view["frame_picture"])), cv2.COLOR_BGR2RGB)
    left, top, right, bottom = np.multiply(around, pixels.shape[1] / view["width"]).astype(int).tolist()
    pack = Pack()
    picture = pack.add(pixels[top : bottom + 1, left : right + 1], tuple(around), quality=90)
    pack.save(out)
    own = {"sighting_id": short_hash(f"{view['frame_id']} {box}", 20), "picture": str(picture), "thickness_px": None}
    return view | own | {"beside": [view[edge] for edge in EDGES]} | dict(zip(EDGES, box, strict=True))


def _place(reviewed: Reviewed, view: Row) -> Place:
    """Off the poles, the next scan works out a position."""
    if view["pole_id"] and (rows := reviewed.coverage.filter(pc.field("pole_id") == view["pole_id"]).to_pylist()):
        feeders = [row["feeder"] for row in rows if row["feeder"] is not None]
        return Place(**rows[0], candidates=[], feeders=feeders, located_by="pole")
    feeders = [] if view["feeder"] is None else [view["feeder"]]
    return Place(pole_id=None, candidates=view["candidates"], feeders=feeders, lat=None, lon=None, located_by=None)
