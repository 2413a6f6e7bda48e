"""Keeps a replica off the interfaces that Ray itself does not use."""

from typing import Any

import ray
from ray.serve._private import replica


def keep_replica_private() -> None:
    """Once its constructor returns, a replica opens a gRPC port on every interface, and Serve has no setting for it.

    This moves the port to the node's own address, which for a private Ray is loopback.
    """
    add_port = getattr(replica, "add_port_to_grpc_server", None)
    host = ray.util.get_node_ip_address()

    def on_this_node(server: Any, address: str) -> int:
        assert add_port is not None
        return add_port(server, address if ":" in host else address.replace("[::]", host))

    if add_port is not None:
        replica.add_port_to_grpc_server = on_this_node
