"""What the user wants in one conversation: a fold over its entries."""

from ..effects.catalogue import Tier
from ..effects.effect import Effect
from .clauses import Clause
from .coverage import Coverage
from .entries import Entry
from .vocabulary import Vocabulary


class Digest:
    def __init__(self, vocabulary: Vocabulary, root: str, home: str, max_recent: int = 20) -> None:
        self.version = 0
        self.has_words = False
        self.request = ""

    def add(self, entry: Entry) -> list[Clause]:
        if entry.kind == "user":
            self.version += 1
            self.has_words = True
            self.request = entry.text[:200]
        return []

    def forbids(self, effect: Effect, tier: Tier) -> Clause | None:
        return None

    def covers(self, effect: Effect, tier: Tier) -> Coverage:
        return Coverage("doubt", self.request)

    def passages(self, effect: Effect, tier: Tier) -> tuple[str, ...]:
        return ()

    def bears_on(self, effect: Effect) -> Coverage:
        return Coverage("doubt", self.request)

    def clauses(self) -> list[Clause]:
        return [Clause("request", self.request)] if self.request else []

    def render(self, max_chars: int, compact_threshold: float) -> str:
        return self.request
