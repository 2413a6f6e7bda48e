"""Turns a classifier's scores on held-out insulators into probabilities and thresholds."""

from collections.abc import Iterable
from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit, logit

from feederscan.footage.frame import resize
from feederscan.models.outlines import blended

FALSE_ALARM_COST = 2.0  # of a healthy insulator flagged, against a defective one missed, each as a share
AS_GOOD = 0.005
OUTLINE_LINES = tuple(product((0.5, 1.0, 1.5), (-0.5, 0.0, 0.5)))
LEAST_OUTLINES, LEAST_GAIN = 5, 0.002  # of mean IoU


def calibrate(scores: np.ndarray, truth: np.ndarray, views: int) -> tuple[float, np.ndarray]:
    """Platt's scaling of the logits: one slope, and a shift for each defect.

    `scores` and `truth` are (views of insulators, defects), with `views` rows for each insulator. Held-out defects are
    few, and often all found. So the labels are softened as Platt's are, and the answer is drawn towards no change.
    """
    logits = _logits(scores)
    on, off = truth.sum(0) / views, (~truth).sum(0) / views
    soft = np.where(truth, (on + 1) / (on + 2), 1 / (off + 2))

    def cost(values: np.ndarray) -> float:
        scaled = np.exp(values[0]) * logits + values[1:]
        surprise = -(soft * log_expit(scaled) + (1 - soft) * log_expit(-scaled)).sum() / views
        return float(surprise + np.square(values).sum())

    best = minimize(cost, np.zeros(1 + scores.shape[1])).x
    return float(np.exp(best[0])), best[1:]


def calibrated(scores: np.ndarray, slope: float, shifts: np.ndarray) -> np.ndarray:
    return expit(slope * _logits(scores) + shifts)


def calibrate_outline(crops: Iterable[tuple[np.ndarray, np.ndarray, np.ndarray]]) -> tuple[float, float] | None:
    """The slope and shift with which the outline mends the segmenter's masks best, or None if it does not.

    For each crop: the segmenter's mask, the outline's logits at any size, and the labelled mask.
    """
    gains = []
    for own, logits, labelled in crops:
        logits = resize(logits, own.shape[1], own.shape[0])
        masks = [own, *(blended(own, slope * logits + shift) > 0 for slope, shift in OUTLINE_LINES)]
        ious = np.array(
            [np.count_nonzero(mask & labelled) / (np.count_nonzero(mask | labelled) or 1) for mask in masks]
        )
        gains.append(ious[1:] - ious[0])
    if len(gains) < LEAST_OUTLINES:
        return None
    gain = np.mean(gains, axis=0)
    return OUTLINE_LINES[gain.argmax()] if gain.max() > LEAST_GAIN else None


def best_threshold(defective: np.ndarray, healthy: np.ndarray) -> tuple[float, float]:
    """The threshold with most recall less the cost of false alarms, and that gain.

    Each score counts as a soft step, since a few held-out defects would otherwise pin it just under one of them.
    Of thresholds that do about as well, it is the lowest: defects on other hardware score lower than these.
    """
    candidates = np.linspace(0.2, 0.9, 15)

    def flagged(scores: np.ndarray) -> np.ndarray:
        return expit((_logits(scores)[:, None] - logit(candidates)) / 0.5).mean(0)

    gains = flagged(defective) - FALSE_ALARM_COST * flagged(healthy)
    return round(float(candidates[gains >= gains.max() - AS_GOOD][0]), 2), float(gains.max())


def _logits(scores: np.ndarray) -> np.ndarray:
    return logit(scores.clip(1e-6, 1 - 1e-6))
