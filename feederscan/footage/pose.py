"""Where the camera was and where it looked. What is unknown is null, never 0."""

import pyarrow as pa

POSE = pa.schema(
    [
        ("captured_at", pa.timestamp("ms")),  # the camera's own clock, which has no zone
        ("lat", pa.float64()),
        ("lon", pa.float64()),
        ("fix_step_m", pa.float32()),  # how coarsely the position was written: 11 m for four decimals
        ("rel_alt_m", pa.float32()),  # above the take-off point
        ("abs_alt_m", pa.float32()),
        ("yaw_deg", pa.float32()),  # the camera's heading, clockwise from north
        ("pitch_deg", pa.float32()),  # 0 is level, -90 straight down
        ("focal_35mm", pa.float32()),  # 35 mm equivalent, zoom included
        ("target_lat", pa.float64()),  # what a laser range-finder hit, in the middle of the picture
        ("target_lon", pa.float64()),
    ]
)

TRACK = pa.schema([("time_s", pa.float64()), *POSE])
"""A video's telemetry, a row per cue, in the video's time. A photo's has one row, with a null `time_s`."""
