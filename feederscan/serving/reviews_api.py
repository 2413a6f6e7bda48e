"""The routes that a reviewer works with: a finding's case, a pole's views, their pictures, and reviews."""

from typing import Any

import pyarrow.compute as pc
from fastapi import APIRouter, HTTPException, Response

from feederscan.errors import MissingError
from feederscan.reports.crops import marked_crop
from feederscan.reports.exports.ordering import Row
from feederscan.reports.overlay import names_any
from feederscan.reports.reviewing import Case, addition, case_of, undoing, verdict, views_by
from feederscan.serving.desk import Current, Desk
from feederscan.serving.report_shapes import Entry, Finding, Missed, PoleViews, Verdict, View
from feederscan.state.pictures import Picture
from feederscan.state.reviews import in_force

JPEG = "image/jpeg"


def binary(media_type: str) -> dict[str, Any]:
    """The options of a route that answers with a file."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


def review_routes(desk: Desk) -> APIRouter:
    router = APIRouter(tags=["review"])

    @router.get("/defects/{finding_id}")
    def finding(finding_id: str) -> Finding:
        """A finding with its views and its history. An id that was merged away gives the finding that took it over."""
        now = desk.current()
        case, defects = _case(now, finding_id), now.reviewed.defects
        row = defects.filter(pc.equal(defects["finding_id"], case.finding["finding_id"])).to_pylist()[0]
        more = {"reopened": case.standing.reopened, "views": [_view(view) for view in case.views]}
        return Finding.model_validate(case.finding | row | more | {"reviews": [vars(one) for one in case.history]})

    @router.get("/defects/{finding_id}/sightings")
    def sightings(finding_id: str) -> list[View]:
        """Every view that showed the defect, the one to judge first."""
        return [_view(view) for view in _case(desk.current(), finding_id).views]

    @router.post("/defects/{finding_id}/reviews", status_code=201)
    def review(finding_id: str, body: Verdict) -> Entry:
        """Confirm, reject, relabel, mark as repaired or reopen a finding, or undo a review. It is stored on reply."""
        now = desk.current()
        case = _case(now, finding_id)
        now.refuse_slips(body.defect)
        return _record(now, _undoing(case, body.undoes) if body.undoes else _verdict(case, body), body)

    @router.post("/defects", status_code=201)
    def add(body: Missed) -> Entry:
        """Raise a finding that the models missed. It starts as confirmed."""
        now = desk.current()
        view = _stored_view(now, body.sighting_id)
        now.refuse_slips(body.defect)
        if body.point and not (0 <= body.point[0] <= view["width"] and 0 <= body.point[1] <= view["height"]):
            raise HTTPException(422, f"The point is outside the frame, which is {view['width']}×{view['height']}.")
        return _record(now, addition(now.reviewed, desk.out, view, body.defect, body.point), body)

    @router.get("/pole")
    def pole(pole_id: str) -> PoleViews:
        """A pole's state, its best views, and the findings that are or may be on it."""
        reviewed = desk.current().reviewed
        coverage, defects = reviewed.coverage, reviewed.defects
        if not (poles := coverage.filter(pc.equal(coverage["pole_id"], pole_id)).to_pylist()):
            raise HTTPException(404, "There is no such pole.")
        best = [view for view in views_by(reviewed, "pole_id", [pole_id]) if view["rank"] is not None]
        rows = defects.filter(names_any(defects["pole_id"], defects["candidates"], [pole_id])).to_pylist()
        return PoleViews(
            pole=poles[0],
            views=[_view(view) for view in sorted(best, key=lambda view: (view["rank"], view["x0"]))],
            defects=list({row["finding_id"]: row for row in rows}.values()),
        )

    return router


def picture_routes(desk: Desk) -> APIRouter:
    router = APIRouter(tags=["pictures"])

    def jpeg(packed: str | None, point: tuple[float | None, float | None] | None = None) -> Response:
        try:
            if packed is None:
                raise MissingError
            picture = Picture.parse(packed)
            data = marked_crop(desk.out, picture, *point) if point else picture.read(desk.out)
        except MissingError as error:
            raise HTTPException(404, "This picture is no longer stored.") from error
        return Response(data, media_type=JPEG)

    @router.get("/defects/{finding_id}/crop.jpg", **binary(JPEG))
    def finding_crop(finding_id: str) -> Response:
        """The finding's best crop, with a ring around the defect."""
        case = _case(desk.current(), finding_id)
        view = next((view for view in case.views if view["sighting_id"] == case.finding["sighting_id"]), {})
        return jpeg(view.get("picture"), (case.finding["defect_x"], case.finding["defect_y"]))

    @router.get("/sightings/{sighting_id}/crop.jpg", **binary(JPEG))
    def crop(sighting_id: str) -> Response:
        """A view's crop, unmarked."""
        return jpeg(_stored_view(desk.current(), sighting_id)["picture"])

    @router.get("/sightings/{sighting_id}/frame.jpg", **binary(JPEG))
    def frame(sighting_id: str) -> Response:
        """A view's whole frame, reduced."""
        return jpeg(_stored_view(desk.current(), sighting_id)["frame_picture"])

    return router


def _case(now: Current, finding_id: str) -> Case:
    if (case := case_of(now.reviewed, now.journal, finding_id)) is None:
        raise HTTPException(404, "There is no such finding.")
    return case


def _stored_view(now: Current, sighting_id: str) -> Row:
    if not (views := views_by(now.reviewed, "sighting_id", [sighting_id])):
        raise HTTPException(404, "No finding or pole has such a view.")
    return views[0]


def _view(row: Row) -> View:
    return View(**row, crop_box=Picture.parse(row["picture"]).box if row["picture"] else None)


def _verdict(case: Case, body: Verdict) -> dict[str, Any]:
    if "last_seen" in body.model_fields_set and body.last_seen != case.finding["last_seen"]:
        raise HTTPException(409, "A scan has added footage to this finding; look at it again.")
    views = [view for view in case.views if body.sighting_id in (None, view["sighting_id"])]
    if body.sighting_id and not views:
        raise HTTPException(409, "That is not, or no longer, one of this finding's views; look at it again.")
    return verdict(case, body.status or "confirmed", body.defect, views[0] if views else None)


def _undoing(case: Case, review_id: str) -> dict[str, Any]:
    for review in in_force(case.history):
        if review.review_id == review_id:
            return undoing(review)
    raise HTTPException(409, "This finding has no such review in force.")


def _record(now: Current, fields: dict[str, Any], body: Verdict | Missed) -> Entry:
    return Entry(**vars(now.journal.append(fields | {"reviewer": body.reviewer, "note": body.note})))
