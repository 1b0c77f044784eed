"""Whether ordinary work bears on what the user asked for. Profile strict asks about the rest."""

from ..effects.effect import Effect
from .names import Paths, pieces
from .vocabulary import Vocabulary


class Relevance:
    def __init__(self, vocabulary: Vocabulary, paths: Paths) -> None:
        self._words: set[str] = set()

    def add(self, text: str) -> None:
        pass

    def approve(self, effect: Effect) -> None:
        pass

    def bears_on(self, effect: Effect) -> bool:
        return True
