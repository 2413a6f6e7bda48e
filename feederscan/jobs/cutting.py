"""Where a video is cut into pieces for the workers."""

import math
from itertools import pairwise

PIECE_SAMPLES = 30
LAST_PIECE_SAMPLES = 2
_TAPER = 6  # a piece is followed by at least this many times its work


def cut_video(
    duration_s: float, every_s: float, keyframe_s: float | None, samples_after: float
) -> list[tuple[float, float]]:
    """(start_s, end_s) of each piece. The last one is open-ended.

    Pieces start on keyframes where those are rare, since a sample needs all the frames since its keyframe.
    They are split further near the end of the scan, which is `samples_after` this video, so that workers finish
    together. The others do not depend on that, so an interrupted scan finds them again when the archive has grown.
    """
    step_s = keyframe_s if keyframe_s and every_s < keyframe_s <= PIECE_SAMPLES * every_s else every_s
    step_samples, steps = step_s / every_s, math.ceil(duration_s / step_s - 1e-6)
    whole = int(PIECE_SAMPLES / step_samples + 1e-6)
    cuts = [0]
    while cuts[-1] < steps:
        left = samples_after + (steps - cuts[-1]) * step_samples
        length = max(round(max(left / (_TAPER + 1), LAST_PIECE_SAMPLES) / step_samples), 1)
        cuts.append(cuts[-1] + min(length, whole - cuts[-1] % whole))
    return list(pairwise([0.0, *(round(cut * step_s, 6) for cut in cuts[1:-1]), math.inf]))
