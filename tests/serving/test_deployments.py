"""The deployments' own logic and their config, with no Ray running."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import ray
import yaml
from ray._common.utils import import_attr
from ray.serve._private.api import call_user_app_builder_with_args_if_necessary
from ray.serve._private.build_app import build_app
from ray.serve.schema import ServeDeploySchema
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.testclient import TestClient

from feederscan.jobs import spread
from feederscan.jobs.chain import ChainError, Refusal
from feederscan.serving import application
from feederscan.serving.gate import proxy_middleware
from feederscan.serving.server import REQUEST_S, SERVE_ENVIRONMENT
from feederscan.serving.settings import APPLICATION, Settings
from feederscan.serving.stage import Copies, run_batch
from tests import toys
from tests.jobs.nights import Nights

CONFIG = Path(__file__).parents[2] / "serving/config.yaml"


def deployments(app):
    built = build_app(app, name=APPLICATION, make_deployment_handle=lambda deployment, _: deployment.name)
    return {deployment.name: deployment for deployment in built.deployments}


def test_the_cluster_config_fits_rays_schema_and_the_application(tmp_path, monkeypatch):
    monkeypatch.setattr(ray, "cluster_resources", lambda: {"CPU": 2})
    config = ServeDeploySchema.model_validate(yaml.safe_load(CONFIG.read_text()))
    [app] = config.applications
    built = call_user_app_builder_with_args_if_necessary(
        import_attr(app.import_path), app.args | {"out": str(tmp_path)}
    )
    assert app.name == APPLICATION and {entry.name for entry in app.deployments} == set(deployments(built))
    assert (config.http_options.host, config.http_options.request_timeout_s) == ("127.0.0.1", REQUEST_S)
    assert config.controller_options.runtime_env["env_vars"].items() <= SERVE_ENVIRONMENT.items()
    assert "RAY_SERVE_HTTP_PROXY_CALLBACK_IMPORT_PATH" in config.controller_options.runtime_env["env_vars"]


@pytest.mark.parametrize(("resources", "gpus", "most"), [({"CPU": 2}, 0, 1), ({"CPU": 16, "GPU": 2}, 0.25, 2)])
def test_the_models_take_gpus_where_there_are_some(tmp_path, monkeypatch, resources, gpus, most):
    monkeypatch.setattr(ray, "cluster_resources", lambda: resources)
    built = deployments(application.build(Settings(out=str(tmp_path))))
    for role in ("segmenter", "classifier", "structure"):
        assert built[role].ray_actor_options["num_gpus"] == gpus
        assert built[role]._deployment_config.autoscaling_config.max_replicas == most


def test_a_batch_is_one_call_and_a_bad_picture_fails_alone():
    calls = []

    def invert(pictures):
        calls.append(pictures)
        return [1 / picture for picture in pictures]

    assert run_batch([(invert, [1, 2]), (invert, [4])]) == [[1, 0.5], [0.25]] and calls == [[1, 2, 4]]
    refusal = Refusal("ZeroDivisionError: division by zero")
    assert run_batch([(invert, [1]), (invert, [2, 0]), (invert, [4])]) == [[1], refusal, [0.25]]
    assert run_batch([(invert, [2]), (list, [2])]) == [[0.5], [2]]


def test_copies_of_a_model_take_pictures_side_by_side():
    together = threading.Barrier(2, timeout=30)

    def double(pictures):
        together.wait()
        return [2 * picture for picture in pictures]

    with ThreadPoolExecutor(2) as threads:
        assert Copies([double, double], threads)([1, 2, 3, 4]) == [2, 4, 6, 8]


async def dead_replica(scope, receive, send):
    """Serve's proxy sends nothing at all."""


@pytest.mark.parametrize(
    ("proxy", "status"),
    [(dead_replica, 503), (PlainTextResponse("timed out", 408), 503), (JSONResponse({"detail": "ours"}, 500), 500)],
)
def test_the_proxys_own_faults_become_503(proxy, status):
    reply = TestClient(proxy_middleware()[0].cls(proxy)).get("/healthz")
    assert (reply.status_code, "retry-after" in reply.headers) == (status, status == 503) and reply.json()["detail"]


def test_a_lost_chain_ends_the_scan_and_blames_no_file(tmp_path, monkeypatch):
    def gone(reduced):
        raise ChainError("The segmenter is gone.")

    nights = Nights(tmp_path, monkeypatch)
    nights.add(**{"F1/a.jpg": toys.photo()})
    with monkeypatch.context() as patch, pytest.raises(spread._ChainLost, match="segmenter is gone"):
        patch.setattr(toys, "inspector", lambda: spread._Chained(gone, toys.classify, toys.SEGMENTER, toys.CLASSIFIER))
        nights.scan()
    assert nights.scan().files == {"scanned": 1}
