import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.errors import FeederscanError
from feederscan.jobs.capacity import Need, gpu_share, processors_each, require_cuda, slots
from tests.cluster.nodes import Cluster


@pytest.mark.parametrize(
    ("nodes", "workers", "share", "cpus"),
    [
        ([{"CPU": 2}], 1, {}, 2),
        ([{"CPU": 2}], 3, {}, 0.66),
        ([{}, {"CPU": 8}, {"CPU": 2}], 2, {}, 4),
        ([{"CPU": 64}, {"CPU": 4, "GPU": 1}, {"CPU": 8, "GPU": 1}], 2, {"GPU": 1}, 4),
    ],
)
def test_training_workers_fit_nodes_of_unequal_size(nodes, workers, share, cpus):
    assert processors_each(nodes, workers, share) == cpus


@given(st.integers(1, 16), st.integers(1, 8))
def test_a_share_lets_every_worker_in_and_leaves_no_gpu_idle(gpus, each):
    assert slots([{"GPU": 1}] * gpus, {"GPU": gpu_share(gpus * each, gpus)}) == gpus * each


def test_more_gpus_than_workers_are_refused():
    with pytest.raises(FeederscanError, match="--workers 1 cannot use --gpus 2"):
        Need(workers=1, gpus=2)


def test_a_gpu_that_torch_cannot_use_is_not_replaced_by_the_processor(monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    with pytest.raises(FeederscanError, match="cannot use the GPU"):
        require_cuda()


@pytest.mark.long
def test_rays_autoscaler_starts_gpu_nodes_from_zero_or_says_that_it_cannot():
    with Cluster({}) as cluster:
        head = cluster.launch("head", sys.executable, "-m", "tests.cluster.scaling", str(cluster.gcs_port))
        assert head.wait(600) == 0, cluster.log("head")
        answers = json.loads((cluster.folder / "head/answers.json").read_text())
    assert "has 0 GPUs and 0 processors, and its autoscaler may not add enough" in answers["never"]
    assert "did not provide 1 GPU with 1 processor each within 0 min; it has 0 GPUs" in answers["late"]
    assert answers["from zero"].startswith("Waiting up to 2 min for 2 GPUs with 2 processors each")
    assert answers["from zero"].endswith(repr(Need(4, 2, 2)))
    assert answers["training"] == repr((2, {"GPU": 1.0, "CPU": 2.0}))
    assert "going on with 1 GPU" in answers["some"] and answers["some"].endswith(repr(Need(2, 1, 0.1)))
    assert "did not provide 2 GPUs" in answers["some for training"].splitlines()[-1]
    assert answers["stranded"].startswith("No worker finished anything")
