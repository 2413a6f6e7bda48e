"""One step by a worker, alone or with a partner. A spawned process can import this, which it cannot a test."""

from datetime import timedelta
from types import SimpleNamespace
from unittest import mock

import torch
from torch import distributed

from feederscan.training.labels import Photo
from feederscan.training.task import Settling
from tests.training.tiny import Quiet, run_of


def first_step(plan):
    worker = Quiet()
    worker.precision = torch.float32
    run = run_of(plan, worker)
    with mock.patch.object(Photo, "open", autospec=True, side_effect=Photo.open) as opened:
        losses = run.backward()
    gradient = torch.cat([value.grad.flatten() for value in run.network.parameters() if value.grad is not None])
    if isinstance(run.task, Settling):
        # Untrained and in eval mode, the network would see all pictures alike. So it stays in train mode.
        state = {name: value.clone() for name, value in run.network.state_dict().items() if "running" in name}
        with mock.patch("feederscan.training.settling.CHUNK", 4):
            run.task.settle(run.network)
        run.network.load_state_dict(state, strict=False)
    return SimpleNamespace(
        losses=losses,
        gradient=gradient,
        state={k: v for k, v in run.network.state_dict().items() if "tracked" not in k},
        photos_read=opened.call_count,
    )


def work_together(rank, meeting, plans):
    distributed.init_process_group("gloo", meeting, timedelta(minutes=5), world_size=2, rank=rank)
    try:
        return [first_step(plan) for plan in plans]
    finally:
        distributed.destroy_process_group()
