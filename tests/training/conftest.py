import pytest
import torch

from tests.training.tiny import write_bars, write_structures


@pytest.fixture(scope="session")
def bars(tmp_path_factory):
    return write_bars(tmp_path_factory.mktemp("bars"))


@pytest.fixture(scope="session")
def structures(tmp_path_factory):
    return write_structures(tmp_path_factory.mktemp("structures"))


@pytest.fixture(scope="module", autouse=True)
def one_thread(tmp_path_factory):
    """These networks are too small for threads to help, and too short-lived for the user's cache."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
    torch.set_num_threads(threads)
