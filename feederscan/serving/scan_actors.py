"""Runs each scan in a detached actor of its own, which outlives the replica that started it."""

import os
import threading
from dataclasses import dataclass, replace

import ray

from feederscan.jobs.scan import Request
from feederscan.serving.scans import run_recorded

RESTARTS = 2


@dataclass(frozen=True)
class ScanActors:
    application: str
    out: str

    @property
    def _namespace(self) -> str:
        return f"feederscan scans into {self.out}"

    def start(self, scan_id: str, request: Request) -> None:
        actor = ray.remote(ScanActor).options(
            name=scan_id, namespace=self._namespace, lifetime="detached", num_cpus=0, max_restarts=RESTARTS
        )
        actor.remote(scan_id, replace(request, chain=self.application))

    def running(self) -> list[str]:
        named = ray.util.list_named_actors(all_namespaces=True)
        return [actor["name"] for actor in named if actor["namespace"] == self._namespace]


class ScanActor:
    """The constructor starts the work, since that is what Ray runs again after a crash."""

    def __init__(self, scan_id: str, request: Request) -> None:
        context = ray.get_runtime_context()
        os.environ["RAY_ADDRESS"] = context.gcs_address  # so that the scan does not prepare a private Ray
        threading.Thread(target=self._run, args=(scan_id, request, context.current_actor)).start()

    def _run(self, scan_id: str, request: Request, itself: ray.actor.ActorHandle) -> None:
        try:
            run_recorded(scan_id, request)
        finally:
            ray.kill(itself)
