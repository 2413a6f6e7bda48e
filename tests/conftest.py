import os
import shutil
import uuid
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from feederscan.jobs.cluster import configure_ray, ray_session
from feederscan.models.folder import STARTER
from tests.servers import free_port

SAMPLES = Path(os.environ.get("FEEDERSCAN_SAMPLES", Path(__file__).parents[2] / "shared"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Set before anything starts, so that Ray's workers and the commands under test inherit it. No test can reach AWS.
S3_PORT = free_port()
for name in ("AWS_PROFILE", "AWS_SESSION_TOKEN", "RAY_ADDRESS"):
    os.environ.pop(name, None)
os.environ.update(
    AWS_ENDPOINT_URL=f"http://127.0.0.1:{S3_PORT}",
    AWS_ACCESS_KEY_ID="test",
    AWS_SECRET_ACCESS_KEY="test-secret",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
)
configure_ray()


def pytest_collection_modifyitems(items):
    for item in items:
        if "samples" in item.fixturenames:
            item.add_marker(pytest.mark.samples)


@pytest.fixture(scope="session")
def samples():
    """Real photos, telemetry, video and networks, which are not ours to ship."""
    if not (SAMPLES / "formats").is_dir():
        pytest.skip(f"no sample files at {SAMPLES}; set FEEDERSCAN_SAMPLES")
    return SAMPLES


@pytest.fixture(scope="session")
def s3_server():
    """moto's server, at the endpoint that every process of the test run was given."""
    from moto.server import ThreadedMotoServer

    server = ThreadedMotoServer("127.0.0.1", S3_PORT, verbose=False)
    server.start()
    yield
    server.stop()


@pytest.fixture
def s3_bucket(s3_server):
    import boto3

    name = f"test-{uuid.uuid4().hex[:12]}"
    boto3.client("s3").create_bucket(Bucket=name)
    return f"s3://{name}"


@pytest.fixture(scope="session")
def ray_cluster():
    """One private Ray for all the tests that run in this process."""
    with ray_session():
        yield


@pytest.fixture(scope="session")
def models_dir():
    """The starter models, or a candidate for them that is to be put through the tests."""
    return os.environ.get("FEEDERSCAN_TEST_MODELS", str(STARTER))


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
