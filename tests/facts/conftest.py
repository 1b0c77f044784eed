import pytest

from support.world import World


@pytest.fixture
def world(tmp_path):
    return World(tmp_path)


@pytest.fixture(scope="module")
def still(tmp_path_factory):
    """For tests that change nothing."""
    return World(tmp_path_factory.mktemp("still"))
