"""The public tables of defects, sightings and frames."""

import numpy as np
import pyarrow as pa
import shapely

from feederscan.grid.feeders import CANDIDATE
from feederscan.grid.geodesy import places
from feederscan.reports.coverage import per_feeder
from feederscan.reports.evidence import Evidence
from feederscan.reports.ids import short_hash
from feederscan.reports.schemas import DEFECTS, FRAMES, PRIORITIES, SIGHTINGS
from feederscan.reports.settings import PriorityRule
from feederscan.reports.survey import Survey


def defects_table(ledger: pa.Table, rule: PriorityRule) -> pa.Table:
    """Sorted by feeder, then the most urgent first."""
    rows = ledger.select(["finding_id", "sighting_id", "defect", "confidence", "change"]).to_pylist()
    priorities = [rule.of(row["defect"], row["confidence"], row["change"]) for row in rows]
    at = places(ledger)
    points = np.where(np.isfinite(at).all(axis=-1), shapely.points(np.nan_to_num(at)), None)
    derived = {
        "priority": priorities,
        "status": ["open"] * len(rows),
        "crop": [f"crops/{row['finding_id']}-{short_hash(row['sighting_id'], 8)}.jpg" for row in rows],
        "geometry": shapely.to_wkb(points, byte_order=1),
    }
    fields = list(DEFECTS)[:1] + list(DEFECTS)[2:]
    table = pa.table(
        {f.name: pa.array(derived[f.name], f.type) if f.name in derived else ledger[f.name] for f in fields}
    )
    order = np.lexsort((-ledger["confidence"].to_numpy(), [PRIORITIES.index(priority) for priority in priorities]))
    return per_feeder(table.take(order), ledger["feeders"].take(order).to_pylist()).select(DEFECTS.names).cast(DEFECTS)


def sightings_table(survey: Survey, evidence: Evidence, finding_ids: list[str]) -> pa.Table:
    rays, placing, given = survey.rays, survey.placing, survey.sightings
    position = np.argsort(rays.row)
    frame, track = rays.frame[position], placing.tracks.of_sighting[position]
    pole_ids, matches = pa.array(survey.ground.pole_ids, pa.string()), placing.tracks.matches
    listed = (matches.probability >= CANDIDATE) & (placing.pole < 0)[:, None]
    offsets = pa.array(np.r_[0, np.cumsum(listed.sum(axis=-1))], pa.int32())
    finding = np.full(len(rays), -1)
    finding[evidence.flags.sighting[evidence.flags.first]] = evidence.finding[evidence.flags.first]
    flags = given["flags"].combine_chunks()
    has_flag = np.diff(flags.offsets.to_numpy()) > 0
    first_flag = flags.values.take(pa.array(flags.offsets.to_numpy()[:-1], mask=~has_flag))
    feeder = pa.array([names[0] if names else None for names in survey.ground.feeders.sets], pa.string())
    columns = {
        "source": survey.of_frames("source", frame),
        "time_s": survey.of_frames("time_s", frame),
        **{f"p_{name}": _scores(survey, name, position) for name in ("broken", "burned", "missing_cap")},
        **dict(zip(("defect_x", "defect_y"), first_flag.flatten()[2:], strict=True)),
        "feeder": feeder.take(survey.track_feeders[track]),
        "pole_id": _named(pole_ids, placing.pole[track]),
        "candidates": pa.ListArray.from_arrays(offsets, pole_ids.take(matches.pole[listed])).take(track),
        "finding_id": _named(pa.array(finding_ids, pa.string()), finding[position]),
    }
    return pa.table({name: columns[name] if name in columns else given[name] for name in SIGHTINGS.names}, SIGHTINGS)


def frames_table(survey: Survey) -> pa.Table:
    views = survey.views
    insulators = np.bincount(survey.cameras.row[survey.rays.frame], minlength=len(views))
    columns = {"camera_lat": views["lat"], "camera_lon": views["lon"], "insulators": insulators}
    return pa.table({name: columns[name] if name in columns else views[name] for name in FRAMES.names}, FRAMES)


def _named(names: pa.Array, index: np.ndarray) -> pa.Array:
    return names.take(pa.array(index, mask=index < 0))


def _scores(survey: Survey, defect: str, rows: np.ndarray) -> pa.Array:
    if defect not in survey.defects:
        return pa.nulls(len(rows), pa.float32())
    return pa.array(survey.scores[rows, survey.defects.index(defect)], from_pandas=True)
