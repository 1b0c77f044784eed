"""The word lists in rules/words/, indexed."""

from collections.abc import Mapping
from typing import Any


class Vocabulary:
    def __init__(self, documents: Mapping[str, Any]) -> None:
        self.documents = documents
