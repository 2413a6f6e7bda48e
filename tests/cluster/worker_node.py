"""A worker node of one processor, started as `ray.cluster_utils` does: `ray start` joins no loopback-only cluster."""

import sys
import threading

from ray._private.node import Node
from ray._private.parameter import RayParams

if __name__ == "__main__":
    address, name = sys.argv[1:]
    ports = {"min_worker_port": 0, "max_worker_port": 0, "dashboard_agent_listen_port": 0}
    place = {"gcs_address": address, "node_ip_address": "127.0.0.1", "node_name": name}
    settings = RayParams(num_cpus=1, object_store_memory=2**27, include_log_monitor=False, **ports, **place)
    node = Node(settings, head=False, spawn_reaper=False)
    print("Ray runtime started", flush=True)
    threading.Event().wait()
