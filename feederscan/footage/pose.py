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


def is_fix(lat: float, lon: float) -> bool:
    """Aircraft write 0,0 until they have a fix."""
    return abs(lat) <= 90 and abs(lon) <= 180 and (lat, lon) != (0, 0)


def aim(yaw_deg: float | None, pitch_deg: float | None, roll_deg: float | None) -> tuple[float | None, float | None]:
    """Yaw (-180 to 180) and pitch from a gimbal's angles. Some write a roll of 180, with the yaw turned round."""
    turned = roll_deg is not None and 135 < abs(roll_deg) < 225
    if turned and pitch_deg is not None and pitch_deg < -90:
        pitch_deg = -180 - pitch_deg
    if yaw_deg is not None:
        yaw_deg = (yaw_deg + 180 * turned + 180) % 360 - 180 if abs(yaw_deg) <= 360 else None
    return yaw_deg, pitch_deg if pitch_deg is not None and abs(pitch_deg) <= 180 else None
