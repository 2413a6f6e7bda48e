import numpy as np
import pytest

from feederscan.models.description import Description
from feederscan.models.insulator import Insulator
from feederscan.models.masking import blacken_around
from feederscan.models.structure import StructureJudge
from tests.training.tiny import PROTOTYPES

DESCRIPTION = Description(
    role="structure",
    architecture=PROTOTYPES,
    classes=("healthy", "structure"),
    input_px=(128, 256),
    thresholds={"structure": 0.6, "strangeness": 0.2},
)


def judge(evidence, strangeness):
    def run(pixels):
        assert pixels.shape == (1, 128, 256, 3)
        maps = np.zeros((1, 3, 2, 6), np.float32)  # so each cell spans 3 of the 4 by 8 cells each way
        maps[0, 0, 0, 0], maps[0, 1, 1, 5], maps[0, 2] = 1, evidence, strangeness
        return maps

    return StructureJudge(run, DESCRIPTION)([np.zeros((720, 1280, 3), np.uint8)])[0]


def test_a_verdict_has_its_score_and_place():
    verdict = judge(evidence=3, strangeness=0.1)
    assert verdict.defective and (verdict.x, verdict.y) == (6.5 / 8, 2.5 / 4)
    assert verdict.score == pytest.approx(1 / (1 + np.exp(-2)))
    assert not judge(evidence=1.2, strangeness=0.1).defective


def test_a_strange_picture_is_declined():
    assert judge(evidence=3, strangeness=0.3) is None


def test_masking_keeps_only_the_insulators_pixels():
    mask = np.zeros((10, 20), bool)
    mask[:, :10] = True
    crop, to_frame = np.full((40, 60, 3), 200, np.uint8), np.array([[1.0, 0, 90], [0, 1, 40]])
    expected = np.zeros_like(crop)
    expected[10:30, 10:30] = 200
    assert (blacken_around(Insulator((100, 50, 140, 70), mask), crop, to_frame) == expected).all()
