"""Joins the cluster at RAY_ADDRESS, or starts a private Ray that listens on loopback and calls nobody."""

import logging
import os
import secrets
import site
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

from feederscan.errors import FeederscanError

OBJECT_STORE_BYTES = 256 * 2**20  # frames never enter it

_NO_REPORTS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "disabled://",
    "RAY_DATA_USAGE_DISABLED": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
}
_LOCAL = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on Linux too, this is what binds Ray to loopback
    "GLOO_SOCKET_IFNAME": "lo",
    "RAY_AUTH_MODE": "token",
    "RAY_enable_metrics_collection": "false",
    "RAY_worker_niceness": "0",  # by default, any other busy process starves the workers
}
_QUIET: dict[str, Any] = {"logging_level": logging.CRITICAL, "log_to_driver": False}
WORKER_ENVIRONMENT = {
    # Without these glibc returns each large buffer to the kernel, and every frame pays for its pages again.
    "MALLOC_MMAP_THRESHOLD_": str(2**30),
    "MALLOC_TRIM_THRESHOLD_": str(2**30),
    "MALLOC_ARENA_MAX": "1",  # Ray works in threads, whose own arenas ignore those limits
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",  # large pages, where the kernel gives them on request
    "OPENBLAS_NUM_THREADS": "1",
}


def configure_ray() -> None:
    """Ray reads these when it is imported, so this comes before any import of it."""
    os.environ.update(_NO_REPORTS)
    if not os.environ.get("RAY_ADDRESS"):
        os.environ.update(_LOCAL)
        os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))


def has_cluster() -> bool:
    """Whether RAY_ADDRESS names a Ray, or this process has one open. Does not import it."""
    return bool(os.environ.get("RAY_ADDRESS")) or ("ray" in sys.modules and sys.modules["ray"].is_initialized())


@contextmanager
def ray_session() -> Iterator[None]:
    """Ray for the length of the block. A session that the caller opened is used as it is."""
    configure_ray()
    import ray

    if ray.is_initialized():
        yield
        return
    os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")  # Ray's core prints errors about things that are none
    with tempfile.TemporaryDirectory(prefix="feederscan-") as home:
        try:
            with _muted():
                if address := os.environ.get("RAY_ADDRESS"):
                    _join(address)
                else:
                    _start(Path(home))
            yield
        finally:
            ray.shutdown()


@contextmanager
def _muted() -> Iterator[None]:
    """As it starts, Ray's core writes notices straight to the standard streams, past Python's logging."""
    saved = {stream: os.dup(stream) for stream in (1, 2)}
    with Path(os.devnull).open("w") as nowhere:
        for stream in saved:
            os.dup2(nowhere.fileno(), stream)
    try:
        yield
    finally:
        for stream, original in saved.items():
            os.dup2(original, stream)
            os.close(original)


def _join(address: str) -> None:
    import ray

    try:
        ray.init(address, **_QUIET)
    except (ConnectionError, ValueError, ray.exceptions.AuthenticationError) as error:
        raise FeederscanError(f"Cannot join the Ray cluster at RAY_ADDRESS={address}: {_first_line(error)}.") from error


def _start(home: Path) -> None:
    import ray

    # Ray's head asks the cloud metadata addresses where it runs, unless this file is in its home folder.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    (home / ".aws").symlink_to(Path.home() / ".aws")
    private = {
        "HOME": str(home),
        "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
        "PYTHONUSERBASE": site.getuserbase(),
    }
    with mock.patch.dict(os.environ, private | WORKER_ENVIRONMENT), _without_side_processes():
        try:
            ray.init("local", include_dashboard=False, object_store_memory=OBJECT_STORE_BYTES, **_QUIET)
        except Exception as error:  # Ray raises a bare Exception when a process is slow to start.
            raise FeederscanError(f"Cannot start Ray on this machine: {_first_line(error)}.") from error


def _without_side_processes() -> AbstractContextManager:
    """A private Ray needs no dashboard head, autoscaler or log forwarder, and `ray.init` has no switch for them.

    They cost two seconds of every run. If a later Ray renames these methods, it only starts more slowly.
    """
    idle: dict[str, Any] = dict.fromkeys(("start_api_server", "start_monitor", "start_log_monitor"), mock.DEFAULT)
    return mock.patch.multiple("ray._private.node.Node", create=True, **idle)


def _first_line(error: Exception) -> str:
    return str(error).split("\n")[0].rstrip(".")
