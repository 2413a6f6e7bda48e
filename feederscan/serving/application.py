"""The Serve application: an ingress that decodes and holds the frames, and a deployment for each model."""

import asyncio
from functools import partial
from typing import Any

import cv2
import ray
from fastapi import FastAPI
from ray import serve

from feederscan.errors import FeederscanError
from feederscan.jobs.chain import chained
from feederscan.models.description import ROLES
from feederscan.models.folder import load_models
from feederscan.serving.api import build_api
from feederscan.serving.inspect_api import ANSWER_S
from feederscan.serving.live import Live, wanted_folder
from feederscan.serving.replica import keep_replica_private
from feederscan.serving.scan_actors import ScanActors
from feederscan.serving.settings import Settings
from feederscan.serving.stage import BATCH, Stage
from feederscan.serving.token import HASH_VARIABLE, TOKEN_VARIABLE, Token

INGRESS = "api"
GPU_SHARE = 0.25
_DAY_S = 86_400
_ROLLING: dict[str, Any] = {"health_check_period_s": 2, "max_surge_percent": 100}


@serve.ingress()
class Ingress:
    async def __init__(self, settings: Settings, *stages: object) -> None:  # type: ignore[misc]
        """Being handed the stages makes them a part of the application. They are called by name, as a scan does."""
        keep_replica_private()
        cv2.setNumThreads(1)
        token = Token.from_environment()
        if not token.sha256:
            raise FeederscanError(f"Set {TOKEN_VARIABLE} or {HASH_VARIABLE} on the cluster's nodes.")
        name = serve.get_replica_context().app_name
        live = await asyncio.to_thread(Live, settings, partial(chained, name, lane="inspect", patience_s=ANSWER_S))
        live.follow()
        self._api = build_api(settings, token, live, ScanActors(name, settings.out))

    def __serve_build_asgi_app__(self) -> FastAPI:
        return self._api


def build(settings: Settings) -> serve.Application:
    """Sized for one machine: replicas reserve no processor, so that scans can still start. A config overrides this."""
    models, resources = load_models(wanted_folder(settings)), ray.cluster_resources()
    gpus = int(resources.get("GPU", 0))
    most = gpus or max(int(resources.get("CPU", 0)) // 2, 1)
    stages = [
        serve.deployment(Stage)
        .options(
            name=role,
            ray_actor_options={"num_cpus": 0, "num_gpus": GPU_SHARE if gpus else 0},
            max_ongoing_requests=16 * BATCH,  # so that a request waits in its lane, and not in its caller
            autoscaling_config={
                # Models that bring a structure role later find its deployment waiting, with no replica.
                "min_replicas": int(getattr(models, role) is not None),
                "max_replicas": most,
                "target_ongoing_requests": 2,
                "upscale_delay_s": 5,
                "downscale_to_zero_delay_s": _DAY_S,
            },
            **_ROLLING,
        )
        .bind(role, settings)
        for role in ROLES
    ]
    ingress = serve.deployment(Ingress).options(
        name=INGRESS, ray_actor_options={"num_cpus": 0}, max_ongoing_requests=64, max_queued_requests=128, **_ROLLING
    )
    return ingress.bind(settings, *stages)
