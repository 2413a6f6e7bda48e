import numpy as np
import pytest
from scipy.special import expit

from feederscan.models.classifier import Classifier
from feederscan.models.description import OUTLINE
from tests import toys


def network(left, right):
    """A white spot reads `left` as a break in the left half of a crop, and `right` in the other."""

    def run(pixels):
        maps = np.full((len(pixels), 4, 32, 64), -9, np.float32)
        maps[:, 0] = 5
        maps[:, 1] = np.where(pixels[:, ::2, ::2, 0] > 0, np.where(np.arange(64) < 32, left, right), -9)
        return maps

    return run


def verdict(run, **settings):
    crop = np.zeros((64, 128, 3), np.uint8)
    crop[10:12, 20:22] = 255
    return Classifier(run, toys.CLASSIFIER.model_copy(update=settings))([crop])[0]


def test_an_outline_is_given_only_where_training_calibrated_it():
    def run(pixels):
        return np.concatenate([network(4, 4)(pixels), np.full((1, 1, 32, 64), 2, np.float32)], axis=1)

    classes = (*toys.CLASSIFIER.classes, OUTLINE)
    assert verdict(run, classes=classes).outline is None
    read = verdict(run, classes=classes, calibration={OUTLINE: (0.5, -0.25)})
    assert (read.outline == 0.75).all() and OUTLINE not in read.scores


@pytest.mark.parametrize(("left", "right", "logit"), [(-1, 4, 1.5), (6, -6, 6), (-5, 5, -5), (2.5, 0.5, 2)])
def test_a_doubtful_crop_is_also_read_mirrored(left, right, logit):
    read = verdict(network(left, right), second_look=True)
    assert read.scores["broken"] == pytest.approx(expit(logit)) and read.points["broken"] == (21, 11)
    assert verdict(network(left, right)).scores["broken"] == pytest.approx(expit(left))


def test_scores_are_calibrated_each_by_its_own_line():
    scores = verdict(network(4, 4), calibration={"broken": (0.5, -1)}).scores
    assert (scores["broken"], scores["burned"]) == pytest.approx((expit(1), expit(-9)))
