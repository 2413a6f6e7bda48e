"""Gets the workers that a job asks for: at once, after a bounded wait for the autoscaler, or not at all.

Ray itself leaves a request that cannot be met pending for ever.
"""

import json
import math
import socket
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from feederscan.errors import FeederscanError

WAIT_MINUTES = 20.0  # a new GPU node boots, and pulls an image of several gigabytes
LOOK_EVERY_S = 1.0

Resources = dict[str, float]


@dataclass(frozen=True)
class Need:
    """What is None is taken from what the cluster has. With `gpus` 0, the models run on processors."""

    workers: int | None = None
    gpus: int | None = None
    wait_minutes: float = WAIT_MINUTES

    def __post_init__(self) -> None:
        if self.workers and self.gpus and self.workers < self.gpus:
            raise FeederscanError(f"--workers {self.workers} cannot use --gpus {self.gpus}; give each GPU a worker.")


def muster_scan(need: Need, say: Callable[[str], None]) -> Need:
    """Returns once the workers can start. If only some came in time, a scan makes do with those."""
    if need.gpus:
        cpus = math.ceil((need.workers or need.gpus) / need.gpus)
        got = _muster({"CPU": cpus, "GPU": 1}, need.gpus, 1, need, say)
        return replace(need, gpus=got, workers=need.workers and min(need.workers, got * cpus))
    got = _muster({"CPU": 1}, need.workers or 1, 1, need, say)
    return replace(need, workers=need.workers and got)


def attended(dataset: Any, need: Need, slowest_batch_s: float) -> Iterator[dict[str, Any]]:
    """The batches of a Ray dataset. Nodes that leave are given as long to be replaced as they had to start."""
    from ray.data.exceptions import ExecutionTimeoutError

    patience_s = dataset.context.execution_no_progress_timeout_s = 60 * need.wait_minutes + slowest_batch_s
    try:
        yield from dataset.iter_batches(batch_size=None, prefetch_batches=0)
    except ExecutionTimeoutError as error:
        raise FeederscanError(
            f"No worker finished anything for {patience_s / 60:.0f} min, and the cluster has {_holdings()}; "
            "the next run goes on from here."
        ) from error


def muster_training(need: Need, most_workers: int, say: Callable[[str], None]) -> tuple[int, Resources]:
    """The number of workers, which can all start now, and the resources of each."""
    gpus = need.gpus
    if gpus is None:
        gpus = min(slots(_free(), {"GPU": 1}) or slots(_nodes(), {"GPU": 1}), need.workers or most_workers)
    workers = need.workers or gpus or 1
    share: Resources = {"GPU": gpu_share(workers, gpus)} if gpus else {}
    if gpus:
        _muster({"CPU": 1, "GPU": 1}, gpus, gpus, need, say)
    else:
        count = workers if _can_grow() else 1  # A fixed cluster shares out the processors that it has.
        _muster({"CPU": 1}, count, count, need, say)
    return workers, share | {"CPU": processors_each(_free(), workers, share)}


def require_cuda() -> None:
    """In a worker that has a GPU. Ray counts one that torch cannot use, and Ray Train then takes the processor."""
    import torch

    if not torch.cuda.is_available():
        raise FeederscanError(
            f"torch {torch.__version__} cannot use the GPU of {socket.gethostname()}; "
            "check that its driver fits torch's CUDA, or pass --gpus 0."
        )


def processors_each(nodes: list[Resources], workers: int, share: Resources) -> float:
    """The most that lets all the workers fit on these nodes, each with its `share` of other resources."""
    whole = range(int(max(node.get("CPU", 0) for node in nodes)), 0, -1)
    for cpus in (*whole, *(part / 100 for part in range(99, 0, -1))):
        if slots(nodes, share | {"CPU": cpus}) >= workers:
            return float(cpus)
    raise FeederscanError(f"The cluster has no room for {workers} workers; lower --workers.")


def slots(nodes: Iterable[Resources], bundle: Resources) -> int:
    """How many of the bundle fit. Each must lie on one node."""
    return sum(min(int(node.get(name, 0) / amount + 1e-6) for name, amount in bundle.items()) for node in nodes)


def usable(need: Need) -> tuple[int, int]:
    """The processors and GPUs that a scan may count on. With GPUs, only the processors beside them count."""
    nodes = _nodes()
    gpus = slots(nodes, {"GPU": 1}) if need.gpus is None else need.gpus
    return slots((node for node in nodes if node.get("GPU") or not gpus), {"CPU": 1}), gpus


def gpu_share(workers: int, gpus: int) -> float:
    """Of one GPU, for each worker. It is as large as can be, or Ray would pack them all onto the first."""
    return max(100 // math.ceil(workers / gpus), 1) / 100 if gpus else 0


def _muster(bundle: Resources, count: int, least: int, need: Need, say: Callable[[str], None]) -> int:
    """How many of the bundle are free: `count`, or at the end of the wait no fewer than `least`."""
    from ray.util.placement_group import placement_group, remove_placement_group

    if slots(_free(), bundle) >= count:
        return count
    wanted = _in_words(bundle, count)
    if slots(_nodes(), bundle) < count and not _can_grow():
        raise _impossible(wanted, "and no autoscaler")
    say(f"Waiting up to {need.wait_minutes:g} min for {wanted}; the cluster has {_holdings()}.")
    deadline = time.monotonic() + 60 * need.wait_minutes
    # The autoscaler sees a pending group as demand. Unlike `request_resources`, it ends with a driver that is killed.
    group = placement_group([bundle] * count)
    try:
        while not (placed := group.wait(LOOK_EVERY_S)) and time.monotonic() < deadline:
            if _refused(group.id.hex()) and slots(_nodes(), bundle) < count:
                raise _impossible(wanted, "and its autoscaler may not add enough")
    finally:
        remove_placement_group(group)
    if placed:
        _await_release(bundle, count)
        return count
    got = min(slots(_free(), bundle), count)
    late = f"The cluster did not provide {wanted} within {need.wait_minutes:g} min"
    if got < least:
        raise FeederscanError(f"{late}; it has {_holdings()}. See `ray status`, or raise --wait.")
    say(f"{late}; going on with {_in_words(bundle, got)}.")
    return got


def _await_release(bundle: Resources, count: int) -> None:
    """Nodes report what they have free a moment late, so the group is first given time to show as taken."""
    for _ in range(10):
        time.sleep(LOOK_EVERY_S)
        if slots(_free(), bundle) >= count:
            return


def _impossible(wanted: str, why: str) -> FeederscanError:
    return FeederscanError(
        f"This job needs {wanted}, but the cluster has {_holdings()}, {why}; "
        "lower --workers or --gpus, or give the cluster more nodes."
    )


def _in_words(bundle: Resources, count: int) -> str:
    if "GPU" in bundle:
        return f"{_counted(count, 'GPU')} with {_counted(bundle['CPU'], 'processor')} each"
    return _counted(count, "processor")


def _holdings() -> str:
    nodes = _nodes()
    cpus, gpus = (sum(node.get(name, 0) for node in nodes) for name in ("CPU", "GPU"))
    return f"{_counted(gpus, 'GPU')} and {_counted(cpus, 'processor')}"


def _counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def _nodes() -> list[Resources]:
    import ray

    return [node["Resources"] for node in ray.nodes() if node["Alive"]]


def _free() -> list[Resources]:
    from ray._private.state import available_resources_per_node

    return list(available_resources_per_node().values())


def _can_grow() -> bool:
    from ray._private.ray_constants import DEBUG_AUTOSCALING_STATUS
    from ray.autoscaler.v2.utils import is_autoscaler_v2
    from ray.experimental.internal_kv import _internal_kv_get

    if is_autoscaler_v2(fetch_from_server=True):
        return True
    # The first autoscaler also watches a cluster that it cannot change, and there names each node as its own type.
    report = json.loads(_internal_kv_get(DEBUG_AUTOSCALING_STATUS) or "{}").get("autoscaler_report", {})
    return any(not kind.startswith("node_") for kind in report.get("active_nodes", ()))


def _refused(group_id: str) -> bool:
    """Whether no node types, up to their limits, can hold the group. Only Ray's second autoscaler tells."""
    from ray.core.generated.autoscaler_pb2 import GetClusterStatusReply  # type: ignore[attr-defined]
    from ray.experimental.internal_kv import internal_kv_get_gcs_client

    state = GetClusterStatusReply.FromString(internal_kv_get_gcs_client().get_cluster_status()).autoscaling_state
    return any(request.details.startswith(group_id) for request in state.infeasible_gang_resource_requests)
