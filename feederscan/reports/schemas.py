"""The declared tables of a report. What is unknown is null, never 0; times are on the camera's clock."""

import json

import pyarrow as pa

FORMAT_VERSION = 1

_VERSION = {"feederscan.format_version": str(FORMAT_VERSION)}
# With no "crs", GeoParquet means longitude and latitude on WGS 84.
_GEO = {
    "version": "1.1.0",
    "primary_column": "geometry",
    "columns": {"geometry": {"encoding": "WKB", "geometry_types": ["Point"]}},
}
_TIME = pa.timestamp("ms")
_NAMES = pa.list_(pa.string())
_BOX = [(name, pa.float32()) for name in ("x0", "y0", "x1", "y1")]  # pixels of the upright, full-size frame
_DEFECT_POINT = [("defect_x", pa.float32()), ("defect_y", pa.float32())]

STATES = ("defect", "clear", "stale", "unusable", "not_seen")
PRIORITIES = ("high", "medium", "low")

DEFECTS = pa.schema(
    [
        ("finding_id", pa.string()),
        ("feeder", pa.string()),
        ("pole_id", pa.string()),
        ("candidates", _NAMES),  # the poles it may be on, likeliest first; empty when `pole_id` is known
        ("defect", pa.string()),
        ("confidence", pa.float32()),
        ("priority", pa.string()),  # one of PRIORITIES
        ("status", pa.string()),  # open, or as reviewed: confirmed, rejected or repaired
        ("change", pa.string()),  # new, persisting or not_seen_again
        ("sightings", pa.int32()),  # how many views showed the defect
        ("first_seen", _TIME),
        ("last_seen", _TIME),
        ("lat", pa.float64()),
        ("lon", pa.float64()),
        ("located_by", pa.string()),  # what lat and lon are: the pole, where the rays meet, or only the camera
        ("source", pa.string()),  # from here to `model_id`: the best sighting
        ("time_s", pa.float64()),
        ("sighting_id", pa.string()),
        *_BOX,
        *_DEFECT_POINT,
        ("crop", pa.string()),  # a path below OUT
        ("model_id", pa.string()),
        ("checked_for", _NAMES),
        ("geometry", pa.binary()),  # a WKB point; null where lat and lon are
    ],
    metadata={**_VERSION, "geo": json.dumps(_GEO)},
)

COVERAGE = pa.schema(
    [
        ("feeder", pa.string()),
        ("pole_id", pa.string()),
        ("state", pa.string()),  # one of STATES
        ("reason", pa.string()),
        ("last_seen", _TIME),
        ("insulators_found", pa.int32()),  # on the latest flight that saw the pole; null when none did
        ("insulators_assessed", pa.int32()),
        ("checked_for", _NAMES),  # the defects that were looked for; empty when nothing was assessed
        ("lat", pa.float64()),
        ("lon", pa.float64()),
        ("model_id", pa.string()),  # of that flight's closest view; null when no flight saw the pole
    ],
    metadata=_VERSION,
)

SIGHTINGS = pa.schema(
    [
        ("sighting_id", pa.string()),
        ("source", pa.string()),
        ("time_s", pa.float64()),
        *_BOX,
        ("condition", pa.string()),  # healthy, unassessed, or the likeliest defect over its threshold
        ("confidence", pa.float32()),
        ("reason", pa.string()),  # why it is unassessed
        ("p_broken", pa.float32()),
        ("p_burned", pa.float32()),
        ("p_missing_cap", pa.float32()),
        *_DEFECT_POINT,
        ("scores", pa.map_(pa.string(), pa.float32())),
        ("feeder", pa.string()),  # the first by name, for a pole that carries several
        ("pole_id", pa.string()),
        ("candidates", _NAMES),
        ("finding_id", pa.string()),  # the finding that its condition counts towards
        ("model_id", pa.string()),
    ],
    metadata=_VERSION,
)

FRAMES = pa.schema(
    [
        ("source", pa.string()),
        ("time_s", pa.float64()),
        ("width", pa.int32()),
        ("height", pa.int32()),
        ("captured_at", _TIME),
        ("camera_lat", pa.float64()),
        ("camera_lon", pa.float64()),
        ("insulators", pa.int32()),
        ("model_id", pa.string()),
    ],
    metadata=_VERSION,
)

FILES = pa.schema(
    [
        ("source", pa.string()),
        ("status", pa.string()),  # scanned, skipped or failed
        ("reason", pa.string()),
        ("frames", pa.int32()),
    ],
    metadata=_VERSION,
)

SEEN = pa.struct(
    [
        ("sighting_id", pa.string()),
        ("frame_id", pa.string()),  # with the box, this finds the sighting again after new models have redrawn it
        ("content_key", pa.string()),
        ("captured_at", _TIME),
        ("score", pa.float32()),
        *_BOX,
    ]
)

LEDGER = pa.schema(
    [
        # Priority follows the config, status the reviews, and the rest the columns that are kept.
        *(field for field in DEFECTS if field.name not in ("feeder", "priority", "status", "crop", "geometry")),
        ("feeders", _NAMES),
        ("aliases", _NAMES),  # ids that were merged into this one
        ("minted_at", _TIME),  # the time of the run that first reported it
        ("current", pa.bool_()),  # false when the present results no longer give it, and it only stays
        ("evidence", pa.list_(SEEN)),  # earliest first
    ],
    metadata=_VERSION,
)
"""Private, and kept between runs: a row for every finding that was ever reported and has not become an alias."""
