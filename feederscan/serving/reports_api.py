"""The routes that answer from the reports."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

import numpy as np
import shapely
from fastapi import APIRouter, Query, Response

from feederscan.serving.desk import Desk
from feederscan.serving.queries import as_features, feeder_named, matching, on_feeder, page_of
from feederscan.serving.report_shapes import (
    Coverage,
    DefectQuery,
    Defects,
    FeatureCollection,
    Feeder,
    FeederMap,
    Feeders,
    PoleQuery,
)
from feederscan.serving.reviews_api import binary, picture_routes, review_routes
from feederscan.state.tables import to_parquet
from feederscan.storage import Store

OVERDUE_AFTER = timedelta(hours=36)
PARQUET = "application/vnd.apache.parquet"


def reports_router(out: Store) -> APIRouter:
    """Queries, pictures and reviews, under /v1. It checks no token, and reads nothing before the first request."""
    router, desk = APIRouter(prefix="/v1"), Desk(out)
    for routes in (_feeder_routes, _table_routes, review_routes, picture_routes):
        router.include_router(routes(desk))
    return router


def _feeder_routes(desk: Desk) -> APIRouter:
    router = APIRouter(tags=["reports"])

    @router.get("/feeders")
    def feeders() -> Feeders:
        """Every feeder with its counts and coverage, and the time of the last good scan."""
        now = desk.current()
        manifest, reviewed = now.manifest, now.reviewed
        checked_for = manifest.checked_for if manifest else []
        return Feeders(
            scanned_at=manifest.scanned_at if manifest else None,
            overdue=manifest is None or datetime.now(UTC) - manifest.scanned_at > OVERDUE_AFTER,
            model_id=manifest.model_id if manifest else None,
            checked_for=checked_for,
            defect_names=now.defect_names,
            note=manifest.note if manifest else None,
            feeders=[
                Feeder(
                    **vars(summary),
                    id=now.feeder_ids[summary.feeder],
                    verdict=summary.verdict,
                    to_review=reviewed.statuses[summary.feeder, "open"],
                )
                for summary in reviewed.feeders
            ],
        )

    @router.get("/feeders/{feeder:path}/report.parquet", **binary(PARQUET))
    def report(feeder: str) -> Response:
        """The feeder's defects as GeoParquet, with every review so far. Name the feeder by its id or its name."""
        now = desk.current()
        name, defects = feeder_named(now, feeder), now.reviewed.defects
        rows = now.reviewed.by_urgency(np.flatnonzero(on_feeder(defects, name)))
        headers = {"Content-Disposition": f'attachment; filename="{now.feeder_ids[name]}.parquet"'}
        return Response(to_parquet(defects.take(rows)), media_type=PARQUET, headers=headers)

    @router.get("/feeders/{feeder:path}/map")
    def feeder_map(feeder: str) -> FeederMap:
        """All of the feeder's poles and spans, in as few bytes as a map needs."""
        now = desk.current()
        name, coverage = feeder_named(now, feeder), now.reviewed.coverage
        poles = coverage.select(["pole_id", "state", "lon", "lat"]).filter(on_feeder(coverage, name))
        lines = shapely.from_wkb(now.spans["geometry"].filter(on_feeder(now.spans, name)).to_numpy())
        points, line = shapely.get_coordinates(lines, return_index=True)
        spans = np.split(points, np.flatnonzero(np.diff(line)) + 1) if len(points) else []
        return FeederMap(
            poles=list(zip(*poles.to_pydict().values(), strict=True)), spans=[span.tolist() for span in spans]
        )

    return router


def _table_routes(desk: Desk) -> APIRouter:
    router = APIRouter(tags=["reports"])

    @router.get("/defects")
    def defects(query: Annotated[DefectQuery, Query()]) -> Defects | FeatureCollection:
        """A row for each finding and feeder, by priority and then confidence. Repeat a filter to allow more values."""
        now = desk.current()
        now.refuse_slips(*query.defect)
        table = now.reviewed.defects
        found = matching(now, table, query)
        paged, rows = page_of(now, table, now.reviewed.by_urgency(found, query.offset + query.limit), len(found), query)
        if query.format == "geojson":
            return as_features(paged, rows)
        return Defects(**paged, findings=now.reviewed.findings_among(found), defects=rows)

    @router.get("/coverage")
    def coverage(query: Annotated[PoleQuery, Query()]) -> Coverage | FeatureCollection:
        """A row for each pole and feeder, with the reason for its state."""
        now = desk.current()
        table = now.reviewed.coverage
        found = matching(now, table, query)
        paged, rows = page_of(now, table, found, len(found), query)
        return as_features(paged, rows) if query.format == "geojson" else Coverage(**paged, coverage=rows)

    return router
