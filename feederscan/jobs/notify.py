"""Tells the outside how a run ended: a webhook, and the Prometheus metrics of a Ray cluster."""

import os
import threading
import time
from collections.abc import Callable
from typing import Any

from feederscan.jobs.summary import Record

WEBHOOK = "FEEDERSCAN_WEBHOOK"
WEBHOOK_WAITS_S = (0, 1, 4)
TIMEOUT_S = 10
METER_TIMEOUT_S = 30
GAUGES_EVERY_S = 2


def call_webhook(record: Record, say: Callable[[str], None]) -> None:
    """Its URL is a secret. Libraries quote it in their errors, so only the kind of an error is ever passed on."""
    if not (url := os.environ.get(WEBHOOK, "").strip()):
        return
    import requests

    for wait_s in WEBHOOK_WAITS_S:
        time.sleep(wait_s)
        try:
            with requests.post(url, json=record.counts(), timeout=TIMEOUT_S, allow_redirects=False, stream=True) as got:
                status, fault = got.status_code, f"it answered {got.status_code}"
        except ValueError:
            status, fault = 400, "it is not an http or https URL"
        except OSError as error:
            status, fault = 503, type(error).__name__
        if status < 300:
            return
        if status < 500 and status != 429:
            break
    say(f"The webhook in {WEBHOOK} was not delivered: {fault}.")


def send_metrics(record: Record, say: Callable[[str], None]) -> None:
    """Ray drops a process's metrics when it exits, so an idle actor on the head holds them from night to night."""
    import ray

    try:
        meter: Any = ray.remote(_meter_class()).options(
            name="meter",
            namespace="feederscan",
            lifetime="detached",
            get_if_exists=True,
            num_cpus=0,
            resources={"node:__internal_head__": 0.001},
        )
        ray.get(meter.remote().take.remote(record.settings["out"], *_readings(record)), timeout=METER_TIMEOUT_S)
    except ray.exceptions.RayError as error:
        say(f"The counters did not reach Ray's metrics: {type(error).__name__}.")


def _readings(record: Record) -> tuple[list[tuple[str, dict[str, str], float]], ...]:
    """Counters and gauges, each as a name, its labels and a value."""
    counters: list[tuple[str, dict[str, str], float | None]] = [
        ("runs", {"status": record.status}, 1),
        *(("files", {"status": name}, (record.files or {}).get(name)) for name in ("scanned", "skipped", "failed")),
        ("frames", {}, record.frames),
        ("footage_hours", {}, record.footage_hours),
        ("new_findings", {}, record.new_findings),
        *(("stage_seconds", {"stage": name}, seconds) for name, seconds in record.stage_seconds.items()),
    ]
    gauges: list[tuple[str, dict[str, str], float | None]] = [
        ("last_run_timestamp_seconds", {"status": record.status}, time.time()),
        ("open_findings", {}, record.open_findings),
        ("backlog_files", {}, (record.backlog or {}).get("files")),
        ("unplaced_files", {}, (record.unplaced or {}).get("files")),
        *(("poles", {"state": name}, count) for name, count in (record.poles or {}).items()),
    ]
    return tuple([(name, tags, value) for name, tags, value in one if value is not None] for one in (counters, gauges))


def _meter_class() -> type:
    """Defined in a function, it travels whole, and the actor imports nothing of feederscan."""

    class Meter:
        def __init__(self) -> None:
            self.metrics: dict[str, Any] = {}
            self.levels: dict[tuple, float] = {}
            threading.Thread(target=self._repeat, daemon=True).start()

        def _repeat(self) -> None:
            """Ray forgets a gauge that is not set again."""
            while True:
                for (name, *tags), value in self.levels.copy().items():
                    self.metrics[name].set(value, dict(tags))
                time.sleep(GAUGES_EVERY_S)

        def take(self, out: str, counters: list, gauges: list) -> None:
            from ray.util.metrics import Counter, Gauge

            for kind, readings in ((Counter, counters), (Gauge, gauges)):
                for name, tags, value in readings:
                    if name not in self.metrics:
                        self.metrics[name] = kind(f"feederscan_{name}", name.replace("_", " "), ("out", *tags))
                    if kind is Gauge:
                        self.levels[name, ("out", out), *tags.items()] = value
                    elif value > 0:
                        self.metrics[name].inc(value, {"out": out, **tags})

    return Meter
