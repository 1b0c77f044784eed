import pytest

from remit.conversation import registry


@pytest.fixture(scope="session")
def vocabulary():
    return registry.vocabulary()


@pytest.fixture
def digest():
    return registry.new_digest("/home/ann/shop", "/home/ann")
