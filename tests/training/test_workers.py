"""Two processes of torch.distributed against one. This one is worker 0."""

import multiprocessing

import pytest
import torch

from tests.training.pairs import first_step, work_together
from tests.training.tiny import CLASSIC, LIGHT, PROTOTYPES, plan_of


def test_two_workers_act_as_one(bars, structures, tmp_path):
    variant = PROTOTYPES | {"push": True, "optimise_last_layer": True}
    # Five samples do not split evenly.
    plans = [plan_of("segmenter", kind, bars, batch=5) for kind in (LIGHT, CLASSIC)]
    plans.append(plan_of("structure", variant, structures, batch=5))
    alone = [first_step(plan) for plan in plans]

    meeting = f"file://{tmp_path}/meeting"
    other = multiprocessing.get_context("spawn").Process(target=work_together, args=(1, meeting, plans))
    other.start()
    together = work_together(0, meeting, plans)
    other.join()

    assert other.exitcode == 0
    for one, two in zip(alone, together, strict=True):
        assert two.losses == pytest.approx(one.losses, rel=1e-4)
        assert (one.gradient - two.gradient).norm() < 1e-3 * one.gradient.norm()
        torch.testing.assert_close(two.state, one.state, atol=1e-3, rtol=1e-3)
    assert together[-1].photos_read == alone[-1].photos_read / 2
