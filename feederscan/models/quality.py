"""Whether a picture is good enough to call an insulator healthy."""

import cv2
import numpy as np

from feederscan.footage.frame import resize

MIN_THICKNESS_PX = 20
MIN_GIRTH_PX = 18  # a little less, since the gaps between sheds take from it
MIN_SHARPNESS = 0.2
# A row of discs has more detail than a pin insulator. Blurred to less than this, over half of its defects are missed.
MIN_STRING_SHARPNESS, STRING_ASPECT = 0.28, 2.2
DARK, BRIGHT = 28, 245
ROUNDING_NOISE = 2.0  # the Laplacian of a picture with no detail at all, from its 8-bit steps


def sharpness(grey: np.ndarray, where: np.ndarray | None = None) -> float:
    """Fine detail against overall contrast, so that it does not depend on the exposure."""
    detail = cv2.meanStdDev(cv2.Laplacian(grey, cv2.CV_16S), mask=where)[1].item()
    return max(detail**2 - ROUNDING_NOISE**2, 0) ** 0.5 / max(cv2.meanStdDev(grey, mask=where)[1].item(), 4.0)


def judge_crop(crop: np.ndarray, thickness_px: float) -> tuple[float, str | None]:
    """A level crop's sharpness at the scale of its sheds, and why it cannot be judged, if it cannot."""
    height, width = crop.shape[:2]
    grey = cv2.cvtColor(resize(crop, max(width * 40 // height, 1), 40), cv2.COLOR_RGB2GRAY)[4:-4]
    # Pure black is what lies outside the frame. Its edge would pass for detail.
    inside = cv2.erode((grey > 0).astype(np.uint8), np.ones((5, 5), np.uint8)).astype(bool)
    if not inside.any():
        return 0.0, "dark"
    values = grey[inside]
    sharp = sharpness(grey, inside.astype(np.uint8))
    darkest, brightest = np.percentile(values, (2, 98))
    faults = {
        "small": thickness_px < MIN_THICKNESS_PX,
        "dark": brightest < DARK,
        "overexposed": darkest > BRIGHT,
        "blurred": sharp < (MIN_STRING_SHARPNESS if width > STRING_ASPECT * height else MIN_SHARPNESS),
    }
    return sharp, next((reason for reason, present in faults.items() if present), None)
