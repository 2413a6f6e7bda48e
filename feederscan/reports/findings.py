"""The findings that the present results give, as rows of the ledger that have no id yet."""

from datetime import timedelta

import numpy as np
import pyarrow as pa

from feederscan.grid.cameras import FLIGHT_GAP_S
from feederscan.grid.grouping import Members
from feederscan.reports.change import changes
from feederscan.reports.evidence import Evidence
from feederscan.reports.schemas import SEEN
from feederscan.reports.survey import Survey

POOLED_VIEWS = 3
FLIGHT_GAP = timedelta(seconds=FLIGHT_GAP_S)


def timestamps(clock_s: np.ndarray) -> pa.Array:
    return pa.array(np.rint(np.nan_to_num(clock_s) * 1000).astype(np.int64), pa.timestamp("ms"), mask=np.isnan(clock_s))


def describe(survey: Survey, evidence: Evidence) -> list[dict]:
    """A row for each finding, by its number. Its `evidence` is earliest first, with undated sightings last."""
    flags, rays = evidence.flags, survey.rays
    frame = rays.frame[flags.sighting]
    clock_s, sighting_id = survey.cameras.clock_s[frame], survey.of_sightings("sighting_id", flags.sighting)
    columns = {
        "sighting_id": sighting_id,
        "frame_id": survey.of_frames("frame_id", frame),
        "content_key": survey.of_frames("content_key", frame),
        "captured_at": timestamps(clock_s),
        "score": flags.score,
        **dict(zip(("x0", "y0", "x1", "y1"), rays.box[flags.sighting].T, strict=True)),
    }
    seen = pa.table(columns, pa.schema(SEEN)).to_pylist()
    order = np.lexsort((frame, clock_s))
    members = Members(evidence.finding[order], 0)
    groups = [order[members[number]] for number in range(len(members.size))]
    thickness_px = rays.thickness[flags.sighting] * survey.cameras.focal_px[frame]
    quality = flags.score * np.sqrt(thickness_px) * np.where(rays.centre_error[flags.sighting] > 0, 0.5, 1)
    best = np.array([group[quality[group].argmax()] for group in groups], int)
    track = survey.placing.tracks.of_sighting[flags.sighting]
    return [
        {
            **shown,
            **survey.whereabouts(sorted(set(track[group].tolist()))),
            **_pooled([seen[flag] for flag in group.tolist()]),
            "change": change,
        }
        for group, shown, change in zip(groups, _shown(survey, evidence, best), changes(survey, evidence), strict=True)
    ]


def counted_views(seen: list[dict]) -> dict:
    """The columns that follow from a finding's evidence."""
    times = [one["captured_at"] for one in seen if one["captured_at"] is not None]
    first, last = min(times, default=None), max(times, default=None)
    return {"evidence": seen, "sightings": len(seen), "first_seen": first, "last_seen": last}


def confidence_of(seen: list[dict]) -> float:
    scores = sorted((one["score"] for one in seen), reverse=True)[:POOLED_VIEWS]
    return sum(scores) / max(len(scores), 1)


def _pooled(seen: list[dict]) -> dict:
    return counted_views(seen) | {"confidence": confidence_of(seen)}


def _shown(survey: Survey, evidence: Evidence, best: np.ndarray) -> list[dict]:
    """The columns that come from each finding's best sighting."""
    flags = evidence.flags[best]
    frame = survey.rays.frame[flags.sighting]
    looked_for = np.isfinite(survey.scores[flags.sighting]).tolist()
    columns = {
        **{name: survey.of_sightings(name, flags.sighting) for name in ("sighting_id", "model_id")},
        **{name: survey.of_sightings(name, flags.sighting) for name in ("x0", "y0", "x1", "y1")},
        **{name: survey.of_frames(name, frame) for name in ("source", "time_s")},
        "defect": [flags.names[defect] for defect in flags.defect],
        "defect_x": pa.array(flags.point[:, 0], from_pandas=True),
        "defect_y": pa.array(flags.point[:, 1], from_pandas=True),
        "checked_for": [[name for name, yes in zip(survey.defects, row, strict=True) if yes] for row in looked_for],
    }
    return pa.table(columns).to_pylist()
