import pytest

from remit.config.builtin import builtin_documents
from remit.intent.digest import Digest
from remit.intent.words.vocabulary import Vocabulary


@pytest.fixture(scope="session")
def vocabulary():
    return Vocabulary(builtin_documents())


@pytest.fixture
def digest(vocabulary):
    return Digest(vocabulary, "/home/ann/shop", "/home/ann")
