"""Runs the application for the length of a block, on a private Ray or on the cluster at RAY_ADDRESS."""

import logging
import os
import shlex
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from feederscan.errors import FeederscanError
from feederscan.jobs.cluster import ray_session
from feederscan.models.folder import load_models
from feederscan.serving.live import wanted_folder
from feederscan.serving.settings import APPLICATION, Settings
from feederscan.serving.token import HASH_VARIABLE, Token

REQUEST_S = 60.0
SERVE_ENVIRONMENT = {
    "RAY_SERVE_HTTP_PROXY_CALLBACK_IMPORT_PATH": "feederscan.serving.gate:proxy_middleware",
    "RAY_SERVE_PROXY_READY_CHECK_TIMEOUT_S": "60",  # by default, a proxy that a busy machine starts slowly is killed
    # Both are a tenth of a second by default, which a small machine feels even when no request comes.
    "RAY_SERVE_CONTROL_LOOP_INTERVAL_S": "0.5",
    "RAY_SERVE_METRICS_EXPORT_INTERVAL_MS": "2000",
}
"""Given to Serve's controller, from which the proxies and the replicas inherit it."""


@contextmanager
def serving(settings: Settings, token: Token, host: str, port: int) -> Iterator[Path | None]:
    """Gives a file of shell variables that join the private Ray, or None on a cluster."""
    load_models(wanted_folder(settings))  # Faults that take no time to find come before Ray starts.
    _require_free(host, port)
    private = not os.environ.get("RAY_ADDRESS")
    with ray_session(), tempfile.TemporaryDirectory(prefix="feederscan-") as folder:
        from ray import serve

        from feederscan.serving.application import build

        logging.getLogger("ray.serve").setLevel(logging.CRITICAL)
        if running := serve.status().applications:
            raise FeederscanError(f"The cluster already serves {', '.join(running)}; end that with `serve shutdown`.")
        serve.shutdown()  # An idle Serve would keep its old port and token.
        try:
            _deploy(build(settings), token, host, port)
            yield _join_file(Path(folder)) if private else None
        finally:
            if not private:
                serve.shutdown()


def _require_free(host: str, port: int) -> None:
    """Serve's proxy shares a port that another proxy has, and each would get half of the requests."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise FeederscanError(f"Cannot listen on {host}:{port}: {cause}; see --port and --host.") from error


def _deploy(application: object, token: Token, host: str, port: int) -> None:
    from ray import serve
    from ray.exceptions import RayError

    logs = {"enable_access_log": False}
    try:
        serve.start(
            proxy_location="HeadOnly",
            http_options={"host": host, "port": port, "request_timeout_s": REQUEST_S},
            controller_options={"runtime_env": {"env_vars": SERVE_ENVIRONMENT | {HASH_VARIABLE: token.sha256}}},
            logging_config=logs,
        )
        serve.run(application, name=APPLICATION, logging_config=logs)  # type: ignore[arg-type]
    except (RuntimeError, TimeoutError, RayError) as error:
        deployments = [one for app in serve.status().applications.values() for one in app.deployments.values()]
        failures = [deployment.message for deployment in deployments if deployment.status == "DEPLOY_FAILED"]
        cause = "\n".join([str(error), *failures]).strip().splitlines()[-1]
        raise FeederscanError(f"The server did not start: {cause}") from error


def _join_file(folder: Path) -> Path:
    """Only this user can read the folder, so Ray's own token stays off the screen and out of logs."""
    import ray

    names = ("RAY_AUTH_MODE", "RAY_AUTH_TOKEN", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER")
    variables = {"RAY_ADDRESS": ray.get_runtime_context().gcs_address} | {name: os.environ[name] for name in names}
    path = folder / "ray.env"
    path.write_text("".join(f"export {name}={shlex.quote(value)}\n" for name, value in variables.items()))
    return path
