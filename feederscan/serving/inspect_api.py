"""One photo in, its sightings out. The full-size frame stays in this process."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from feederscan.errors import BadFileError
from feederscan.footage.archive import THERMAL, photo_key
from feederscan.footage.exif import read_photo_info
from feederscan.footage.frame import Frame
from feederscan.footage.photo import open_photo
from feederscan.models.description import DEFECTS, STRUCTURE
from feederscan.models.inspector import Sighting
from feederscan.models.structure import StructureVerdict
from feederscan.serving.annotate import annotated
from feederscan.serving.gate import RETRY
from feederscan.serving.live import Live, Served
from feederscan.state.records import sighting_row

FRAMES_AT_ONCE = 4  # enough to keep the decoder and each model busy; the photos that wait stay compressed
ANSWER_S = 30.0
MODEL_HEADER = "X-Model-Id"

_BINARY = {"schema": {"type": "string", "format": "binary"}}
_PHOTO = {"required": True, "content": dict.fromkeys(("image/jpeg", "image/png", "image/tiff"), _BINARY)}


class Named(BaseModel):
    model_config = ConfigDict(protected_namespaces=())

    model_id: str


class Mask(BaseModel):
    """COCO run-length encoding. It spans the sighting's box, at the size that the segmenter worked at."""

    size: tuple[int, int]
    counts: str


class SightingRow(Named):
    """The columns of `sightings/`. A lone photo has no source, time, feeder, pole or finding."""

    sighting_id: str
    source: None = None
    time_s: None = None
    x0: float
    y0: float
    x1: float
    y1: float
    condition: str = Field(description="`healthy`, `unassessed`, or the likeliest defect over its threshold.")
    confidence: float | None
    reason: str | None = Field(description="Why it is unassessed.")
    p_broken: float | None
    p_burned: float | None
    p_missing_cap: float | None
    defect_x: float | None
    defect_y: float | None
    scores: dict[str, float] | None
    feeder: None = None
    pole_id: None = None
    candidates: list[str] = []
    finding_id: None = None
    mask: Mask | None = Field(description="Null unless `masks=true`.")


class Structure(BaseModel):
    score: float
    defective: bool
    x: float | None = Field(description="With `y`, where the evidence of a defect is strongest.")
    y: float | None


class Inspected(Named):
    width: int = Field(description="Of the upright photo, whose pixels the boxes are in.")
    height: int
    checked_for: list[str]
    sightings: list[SightingRow]
    structure: Structure | None = Field(description="Null unless a structure model judged the photo.")


class ModelStatus(Named):
    folder: str | None = Field(description="Null for the starter models.")
    checked_for: list[str]
    problem: str | None = Field(description="Why newer models could not be rolled in.")


def inspect_router(live: Live) -> APIRouter:
    router = APIRouter(prefix="/v1", tags=["inspect"])
    threads = ThreadPoolExecutor(FRAMES_AT_ONCE, "inspect")

    @router.post(
        "/inspect",
        response_model=Inspected,
        openapi_extra={"requestBody": _PHOTO},
        responses={200: {"content": {"image/jpeg": _BINARY}}},
    )
    async def inspect(
        request: Request,
        masks: Annotated[bool, Query(description="Add each insulator's mask.")] = False,
        annotated: Annotated[bool, Query(description="Reply with a JPEG that shows the sightings.")] = False,
    ) -> Response:
        """The sightings that a scan of this photo gives. The body is the photo itself."""
        if request.headers.get("content-type", "").startswith("multipart/"):
            raise HTTPException(422, "Send the photo itself as the body, not a form: `curl --data-binary @photo.jpg`.")
        work = threads.submit(_answer, live.served, await request.body(), masks, annotated)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(work), ANSWER_S)
        except TimeoutError:
            raise HTTPException(503, f"The photo was not inspected within {ANSWER_S:.0f} s.", RETRY) from None

    @router.get("/models")
    async def models() -> ModelStatus:
        """The models that answer now."""
        now = live.served
        return ModelStatus(model_id=now.model_id, folder=now.folder, checked_for=_checked(now), problem=live.problem)

    return router


def _answer(served: Served, photo: bytes, masks: bool, as_picture: bool) -> Response:
    headers = {MODEL_HEADER: served.model_id}
    try:
        frame = _open(photo)
    except BadFileError as error:
        raise HTTPException(422, f"The body cannot be inspected: {error}.", headers) from error
    [inspection] = served.inspector([frame])
    if as_picture:
        return Response(annotated(frame, inspection), media_type="image/jpeg", headers=headers)
    frame_id = photo_key(photo)
    rows = {row.sighting_id: row for row in (_row(seen, frame_id, served, masks) for seen in inspection.sightings)}
    reply = Inspected(
        model_id=served.model_id,
        width=frame.width,
        height=frame.height,
        checked_for=_checked(served),
        sightings=list(rows.values()),
        structure=_structure(inspection.structure, frame) if inspection.structure else None,
    )
    return Response(reply.model_dump_json(), media_type="application/json", headers=headers)


def _open(photo: bytes) -> Frame:
    if read_photo_info(photo).thermal:
        raise BadFileError(f"it is {THERMAL}")
    return open_photo(photo)


def _checked(served: Served) -> list[str]:
    return [*served.inspector.classifier.defects, *([STRUCTURE] if served.inspector.judge else [])]


def _structure(verdict: StructureVerdict, frame: Frame) -> Structure:
    x, y = (verdict.x * frame.width, verdict.y * frame.height) if verdict.defective else (None, None)
    return Structure(score=verdict.score, defective=verdict.defective, x=x, y=y)


def _row(sighting: Sighting, frame_id: str, served: Served, masks: bool) -> SightingRow:
    stored = sighting_row(sighting, frame_id)
    flag = sighting.flags[0] if sighting.flags else None
    public: dict[str, Any] = {
        **{f"p_{name}": (sighting.scores or {}).get(name) for name in DEFECTS},
        "defect_x": flag and flag.x,
        "defect_y": flag and flag.y,
        "mask": json.loads(stored["mask"]) if masks else None,
        "model_id": served.model_id,
    }
    return SightingRow(**stored | public)
