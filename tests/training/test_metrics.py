"""Figures and intervals, from outcomes that are set by hand."""

import pytest

from feederscan.training.labels import Photo
from feederscan.training.metrics import Outcome, PhotoResult
from feederscan.training.scorecard import detailed


def results(*pairs, group=str):
    """Each pair is a label's defects, separated by spaces, and the answer."""
    return [
        PhotoResult(
            Photo(None, "a.jpg", 9, 9, "source", group(index), (), ()), [Outcome(tuple(defects.split()), answer)]
        )
        for index, (defects, answer) in enumerate(pairs)
    ]


def test_each_class_has_its_precision_recall_and_f1():
    healthy = [("", "healthy")] * 3 + [("", "broken"), ("", "missing_cap")]
    broken = [("broken", answer) for answer in ("broken", "healthy", "missed", "unassessed")]
    figures = detailed(results(*healthy, *broken, ("broken burned", "burned")))
    assert {
        name: [one[key] for key in ("support", "precision", "recall", "f1")] for name, one in figures["classes"].items()
    } == {
        "healthy": [5, 0.75, 0.6, 0.6667],
        "broken": [4, 0.5, 0.25, 0.3333],
        "burned": [1, 1, 1, 1],
        "missing_cap": [0, 0, None, 0],
    }
    assert [figures[key] for key in ("accuracy", "balanced_accuracy", "defective_flagged", "iou")] == [
        0.5,
        0.6167,
        0.4,
        None,
    ]
    assert figures["confusion"]["broken"] == {"broken": 1, "healthy": 1, "missed": 1, "unassessed": 1}
    assert figures["classes"]["burned"]["intervals"]["recall"] is None


def test_intervals_are_binomial_for_lone_photos_and_wider_for_groups():
    pairs = [("", "healthy")] * 320 + [("", "broken")] * 80
    assert detailed(results(*pairs))["intervals"]["accuracy"] == pytest.approx((0.761, 0.839), abs=0.006)
    low, high = detailed(results(*pairs, group=lambda index: index // 40))["intervals"]["accuracy"]
    assert low <= 0.6 and high == 1


def test_a_perfect_score_on_a_few_photos_is_not_certain():
    intervals = detailed(results(*[("broken", "broken")] * 5))["intervals"]
    assert intervals["accuracy"] == intervals["balanced_accuracy"] == pytest.approx((0.5655, 1), abs=1e-3)


def test_gaps_of_calibration_cancel_within_a_bin_and_not_across_bins():
    answers = [("healthy", 1.0), ("healthy", 0.9), ("broken", 0.92), ("healthy", 0.6), ("unassessed", None)]
    photos = [result.photo for result in results(*[("", "")] * 5)]
    figures = detailed([PhotoResult(p, [Outcome((), *answer)]) for p, answer in zip(photos, answers, strict=True)])
    assert figures["calibration_error"] == pytest.approx((0.82 + 0.4) / 4)
    low, high = figures["intervals"]["calibration_error"]
    assert 0 <= low < figures["calibration_error"] < high <= 0.92
    assert set(figures["classes"]) == {"healthy", "broken"}


def test_nothing_to_measure_gives_no_figure():
    figures = detailed([PhotoResult(results(("", ""))[0].photo, [])])
    assert (figures["accuracy"], figures["balanced_accuracy"], figures["empty_photos_flagged"]) == (None, None, 0)
