"""Asks Ray's real autoscaler for workers, and writes down its answers. The nodes are processes, with made-up GPUs."""

import json
import os
import subprocess
import sys
from pathlib import Path

from feederscan.errors import FeederscanError
from feederscan.jobs.capacity import Need, attended, muster_scan, muster_training
from feederscan.jobs.cluster import ray_session

PROVIDER = "ray.autoscaler._private.fake_multi_node.node_provider.FakeMultiNodeProvider"
HEAD_ID = "f" * 51 + "0" * 5  # as that provider expects


def start_head(port):
    address = f"127.0.0.1:{port}"
    provider = {"type": "external", "module": PROVIDER, "gcs_address": address, "disable_node_updaters": True}
    gpu = {"resources": {"CPU": 4, "GPU": 2, "object_store_memory": 2**27}, "node_config": {}, "max_workers": 1}
    kinds = {"ray.head.default": {"resources": {"CPU": 0}, "node_config": {}, "max_workers": 0}, "gpu": gpu}
    config = {"cluster_name": "test", "provider": provider, "available_node_types": kinds, "max_workers": 1}
    config |= {"head_node_type": "ray.head.default", "file_mounts": {}, "cluster_synced_files": []}
    commands = ("initialization", "setup", "head_setup", "worker_setup", "head_start_ray", "worker_start_ray")
    Path("cluster.json").write_text(json.dumps(config | {f"{name}_commands": [] for name in commands}))
    variables = {"RAY_FAKE_CLUSTER": "1", "RAY_enable_autoscaler_v2": "1", "RAY_CLOUD_INSTANCE_ID": HEAD_ID}
    start = ["ray", "start", "--head", "--num-cpus=0", "--include-dashboard=false", "--disable-usage-stats"]
    options = [f"--port={port}", f"--object-store-memory={2**27}", "--autoscaling-config=cluster.json"]
    subprocess.run([*start, *options, "--dashboard-agent-listen-port=0"], env=os.environ | variables, check=True)
    os.environ["RAY_ADDRESS"] = address


def answer(muster, *arguments):
    lines = []
    try:
        lines.append(repr(muster(*arguments, lines.append)))
    except FeederscanError as error:
        lines.append(str(error))
    return "\n".join(lines)


def strand(_):
    """Work that no node can take, as when the last GPU has left."""
    import ray.data

    return list(
        attended(
            ray.data.from_items([1]).map_batches(lambda batch: batch, batch_size=1, num_gpus=3), Need(wait_minutes=0), 5
        )
    )


if __name__ == "__main__":
    start_head(sys.argv[1])
    with ray_session():
        from ray.util.placement_group import placement_group

        answers = {
            "never": answer(muster_scan, Need(gpus=3, wait_minutes=2)),
            "late": answer(muster_scan, Need(gpus=1, wait_minutes=0)),
            "from zero": answer(muster_scan, Need(4, 2, 2)),
            "training": answer(muster_training, Need(), 16),
        }
        placement_group([{"GPU": 1}]).wait(60)
        answers["some"] = answer(muster_scan, Need(4, 2, 0.1))
        answers["some for training"] = answer(muster_training, Need(2, 2, 0.05), 16)
        answers["stranded"] = answer(strand)
    Path("answers.json").write_text(json.dumps(answers))
