"""What the report routes take and give, as OpenAPI describes it."""

from datetime import date, datetime
from typing import Annotated, Any, Literal, Self

import pyarrow as pa
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    NaiveDatetime,
    create_model,
    field_validator,
    model_validator,
)

from feederscan.models.description import HEALTHY, INSULATOR, UNASSESSED
from feederscan.reports.schemas import COVERAGE, DEFECTS
from feederscan.reports.settings import Priority
from feederscan.state.reviews import Status
from feederscan.training.formats.names import class_name

State = Literal["defect", "clear", "stale", "unusable", "not_seen"]


def _a_defect(written: str) -> str:
    name = class_name(written)
    if name in (HEALTHY, INSULATOR, UNASSESSED):
        raise ValueError("is not a defect; reject the finding instead")
    return name


DefectName = Annotated[
    str, Field(pattern=r"^\w[\w -]*$", max_length=60, examples=["broken"]), AfterValidator(_a_defect)
]


def _row_model(name: str, schema: pa.Schema) -> Any:
    """A table's own columns, so that the API and the Parquet reports cannot drift apart."""
    kinds = {"string": str, "int32": int, "float": float, "double": float, "timestamp[ms]": datetime}
    fields: dict[str, Any] = {
        field.name: ((list[str] if pa.types.is_list(field.type) else kinds[str(field.type)]) | None, ...)
        for field in schema
        if field.name != "geometry"
    }
    return create_model(name, __module__=__name__, **fields)


Defect = _row_model("Defect", DEFECTS)
Pole = _row_model("Pole", COVERAGE)


class _Asked(BaseModel):
    """A misspelt filter or field is refused, since ignoring it would give a wrong answer."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class _Query(_Asked):
    feeder: str | None = Field(None, description="A feeder's id or name.")
    pole_id: str | None = None
    since: date | None = Field(None, description="Last seen on this day or later.")
    until: date | None = Field(None, description="Last seen on this day or earlier.")
    bbox: str | None = Field(None, description="west,south,east,north in degrees.")
    format: Literal["json", "geojson"] = "json"
    offset: int = Field(0, ge=0, le=10**9)

    @field_validator("bbox")
    @classmethod
    def _four_degrees(cls, bbox: str) -> str:
        edges = [float(edge) for edge in bbox.split(",")]
        if not (len(edges) == 4 and -90 <= edges[1] <= edges[3] <= 90 and all(abs(x) <= 180 for x in edges[::2])):
            raise ValueError("give west,south,east,north in degrees")
        return bbox


class DefectQuery(_Query):
    defect: list[Annotated[str, AfterValidator(class_name)]] = []
    priority: list[Priority] = []
    status: list[Status] = Field([], description="`open` awaits review; `confirmed` awaits a crew.")
    change: list[Literal["new", "persisting", "not_seen_again"]] = []
    limit: int = Field(100, ge=1, le=5000)


class PoleQuery(_Query):
    state: list[State] = []
    limit: int = Field(1000, ge=1, le=10_000)


class Paged(BaseModel):
    scanned_at: datetime | None = Field(description="When the last good scan ended; null before the first.")
    total: int = Field(description="Rows that match, on all pages.")
    next_offset: int | None = Field(description="Null on the last page.")


class Defects(Paged):
    findings: int = Field(description="Less than `total` where a pole carries several feeders.")
    defects: list[Defect]  # type: ignore[valid-type]


class Coverage(Paged):
    coverage: list[Pole]  # type: ignore[valid-type]


class Point(BaseModel):
    type: Literal["Point"] = "Point"
    coordinates: tuple[float, float]


class Feature(BaseModel):
    type: Literal["Feature"] = "Feature"
    geometry: Point | None
    properties: dict[str, Any]


class FeatureCollection(Paged):
    type: Literal["FeatureCollection"] = "FeatureCollection"
    features: list[Feature]


class Feeder(BaseModel):
    id: str = Field(description="Safe in a path; the stem of the feeder's report files.")
    feeder: str | None
    verdict: str
    frames: int
    insulators_found: int
    insulators_assessed: int
    open_findings: int = Field(description="Open or confirmed.")
    to_review: int
    model_ids: list[str] = Field(description="The models that examined its footage.")
    miss_rate: float | None = Field(
        description="The share of defective insulators that they missed on held-out photos, the highest if there are "
        "several. Null if any of them was never measured, or there is no footage."
    )
    poles: dict[State, int]


class Feeders(BaseModel):
    scanned_at: datetime | None
    overdue: bool = Field(description="The last good scan is over 36 hours old, or there is none.")
    model_id: str | None
    checked_for: list[str]
    defect_names: list[str] = Field(description="What a finding can be labelled as.")
    note: str | None
    feeders: list[Feeder]


class FeederMap(BaseModel):
    poles: list[tuple[str, State, float, float]] = Field(description="pole_id, state, lon, lat")
    spans: list[list[tuple[float, float]]] = Field(description="Lines of lon, lat")


class View(BaseModel):
    """One sighting. Boxes and points are pixels of the upright, full-size frame."""

    sighting_id: str
    frame_id: str
    source: str
    time_s: float | None
    captured_at: datetime | None
    width: int
    height: int
    x0: float
    y0: float
    x1: float
    y1: float
    crop_box: tuple[int, int, int, int] | None = Field(description="What its crop shows; null when none is stored.")
    condition: str
    reason: str | None
    pole_id: str | None
    score: float | None = None
    defect_x: float | None = None
    defect_y: float | None = None


class Entry(BaseModel):
    """One review."""

    review_id: str
    finding_id: str
    at: datetime
    reviewer: str | None
    status: Status | Literal["undone"]
    defect: str
    note: str | None
    adds: bool
    undoes: str | None


class Finding(Defect):  # type: ignore[valid-type, misc]
    feeders: list[str]
    aliases: list[str]
    reopened: str | None = Field(description="Why it is open again after a review closed it.")
    views: list[View]
    reviews: list[Entry] = Field(description="Oldest first.")


class PoleViews(BaseModel):
    pole: Pole  # type: ignore[valid-type]
    views: list[View] = Field(description="The pole's insulators in its best frames, the best frame first.")
    defects: list[Defect]  # type: ignore[valid-type]


class _Signed(_Asked):
    reviewer: str | None = Field(None, max_length=200)
    note: str | None = Field(None, max_length=4000)


class Verdict(_Signed):
    """Give `status`, `defect` or both; or `undoes` alone."""

    status: Status | None = None
    defect: DefectName | None = Field(None, description="Relabels the finding, and confirms it if no status is given.")
    undoes: str | None = Field(None, max_length=40, description="The id of a review that was a mistake.")
    sighting_id: str | None = Field(None, max_length=80, description="The view that was judged; by default the first.")
    last_seen: NaiveDatetime | None = Field(
        None, description="The finding's, as you saw it. The review is refused with 409 if a scan has changed it."
    )

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if bool(self.undoes) == bool(self.status or self.defect):
            raise ValueError("give a status, a defect or both; or undoes alone")
        return self


class Missed(_Signed):
    """A defect that the models missed."""

    sighting_id: str = Field(max_length=80, description="One of the views of a pole or of a finding.")
    defect: DefectName
    point: tuple[float, float] | None = Field(None, description="Where it is, in pixels of the full-size frame.")
