"""Toy footage, and toy models that read it: a green bar is an insulator, and a red spot on it is a break."""

import io
from datetime import datetime, timedelta

import av
import cv2
import numpy as np

from feederscan.models.classifier import Verdict
from feederscan.models.description import Description
from feederscan.models.inspector import Inspector
from feederscan.models.insulator import Insulator

ARCHITECTURE = {"kind": "unet", "backbone": "mobilenetv4_conv_small", "decoder": (16, 16, 8), "subpixels": 2}
SEGMENTER = Description(
    role="segmenter",
    architecture=ARCHITECTURE,
    classes=("mask", "core"),
    input_px=(320,),
    thresholds={"mask": 0.5, "core": 0.5, "found": 0.7},
)
CLASSIFIER = Description(
    role="classifier",
    architecture=ARCHITECTURE,
    classes=("insulator", "broken", "burned", "missing_cap"),
    input_px=(64,),
    thresholds={"insulator": 0.1, "broken": 0.5, "burned": 0.5, "missing_cap": 0.5},
)


def picture(seed=0, broken=True, shift=0, bar=True):
    """640×360, with a ribbed bar from (200, 140) to (440, 200) and a spot at (380, 170), moved right by `shift`."""
    pixels = np.full((360, 640, 3), 90, np.uint8)
    pixels[:32, :32] = np.random.default_rng(seed).integers(60, 120, (32, 32, 1))
    if bar:
        pixels[140:200, 200 + shift : 440 + shift] = 0
        pixels[140:200, 200 + shift : 440 + shift, 1] = np.where(np.arange(240) % 16 < 8, 255, 160)
    if bar and broken:
        cv2.circle(pixels, (380 + shift, 170), 12, (255, 0, 0), -1)
    return pixels


def photo(**options):
    return cv2.imencode(".jpg", picture(**options)[..., ::-1])[1].tobytes()


def video(seconds=4, faststart=False, path=None, **options):
    """H.264 at 2 frames a second, with a keyframe each second. `faststart` needs a `path` to write in."""
    target = str(path) if path else io.BytesIO()
    with av.open(target, "w", format="mp4", options={"movflags": "faststart"} if faststart else {}) as container:
        stream = container.add_stream("libx264", rate=2, options={"g": "2", "bf": "0", "preset": "ultrafast"})
        stream.cctx.width, stream.cctx.height = 640, 360
        for number in range(2 * seconds):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture(shift=number % 100, **options))))
        container.mux(stream.encode())
    return path.read_bytes() if path else target.getvalue()


def subtitles(seconds=4, lat=48.0, start=datetime(2026, 5, 4, 10)):
    return "".join(
        f"{second + 1}\n00:00:{second:02d},000 --> 00:00:{second + 1:02d},000\n{start + timedelta(seconds=second)}\n"
        f"[focal_len: 24.00] [latitude: {lat:.6f}] [longitude: 11.000000] [rel_alt: 12.000 abs_alt: 500.000]\n\n"
        for second in range(seconds)
    ).encode()


def segment(reduced):
    found = []
    for pixels in reduced:
        vivid = np.ptp(pixels, axis=2) > 100
        x, y, width, height = cv2.boundingRect(vivid.astype(np.uint8))
        found.append([Insulator((x, y, x + width, y + height), vivid[y : y + height, x : x + width])] if width else [])
    return found


def classify(crops):
    verdicts = []
    for crop in crops:
        red = np.argwhere((crop[..., 0] > 180) & (crop[..., 1] < 80))
        scores = {"broken": 0.95 if len(red) else 0.02, "burned": 0.01, "missing_cap": 0.01}
        y, x = red.mean(0) + 0.5 if len(red) else (0, 0)
        verdicts.append(Verdict(1.0, scores, dict.fromkeys(scores, (x, y))))
    return verdicts


def inspector():
    return Inspector(segment, classify, SEGMENTER, CLASSIFIER)
