"""What the models saw. These tables outlive the footage, so they hold all that later steps need."""

import pyarrow as pa

from feederscan.footage.pose import POSE

FRAMES = pa.schema(
    [
        ("frame_id", pa.string()),  # from the content and the time: the same under any name, sampling or model
        ("content_key", pa.string()),
        ("time_s", pa.float64()),  # null for a photo
        ("width", pa.int32()),
        ("height", pa.int32()),
        ("sharpness", pa.float32()),
        ("exposure", pa.float32()),  # mean brightness, 0 to 1
        ("structure_score", pa.float32()),  # null unless a structure model judged the frame
        (
            "structure_x",
            pa.float32(),
        ),  # where the structure looks defective; null unless the score is over its threshold
        ("structure_y", pa.float32()),
        ("picture", pa.string()),  # where the reduced frame is packed; null when no insulator was found
        ("model_id", pa.string()),
    ]
)

FLAG = pa.struct([("defect", pa.string()), ("score", pa.float32()), ("x", pa.float32()), ("y", pa.float32())])

SIGHTINGS = pa.schema(
    [
        ("sighting_id", pa.string()),  # from the frame and the box: new models draw other boxes, and so mint others
        ("frame_id", pa.string()),
        ("x0", pa.float32()),
        ("y0", pa.float32()),
        ("x1", pa.float32()),
        ("y1", pa.float32()),
        ("condition", pa.string()),  # healthy, unassessed, or the first of `flags`
        ("confidence", pa.float32()),  # of the condition; null when unassessed
        ("reason", pa.string()),  # why it is unassessed: small, dark, overexposed or blurred
        ("scores", pa.map_(pa.string(), pa.float32())),  # every defect that was looked for; null when unassessed
        ("flags", pa.list_(FLAG)),  # the defects over their thresholds, likeliest first, and where each is
        ("thickness_px", pa.float32()),  # across the insulator's axis: more is a better view
        ("sharpness", pa.float32()),
        ("mask", pa.string()),  # COCO RLE as JSON; it spans the box, at the size that the segmenter worked at
        ("picture", pa.string()),  # where the crop is packed
        ("model_id", pa.string()),
    ]
)

VIEWS = pa.schema([*FRAMES, ("source", pa.string()), *POSE])
"""Frames joined to their file's path and to the telemetry of that moment. Made afresh for each report."""
