import os
from pathlib import Path

import pytest
from hypothesis import settings

SAMPLES = Path(os.environ.get("FEEDERSCAN_SAMPLES", Path(__file__).parents[2] / "shared"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"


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
