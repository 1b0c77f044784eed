"""How well probabilities tell covered pairs from the rest."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..effects.catalogue import Tier
from .bars import Bars


@dataclass(frozen=True, slots=True)
class Scored:
    probability: float
    tier: Tier
    covered: bool

    def allowed(self, bars: Bars) -> bool:
        return self.tier in bars and self.probability >= bars[self.tier]


def auc(rows: Sequence[Scored]) -> float:
    """The chance that a covered pair scores above an uncovered one. 0.5 is a guess."""
    uncovered = sorted(row.probability for row in rows if not row.covered)
    covered = [row.probability for row in rows if row.covered]
    wins = sum(bisect_left(uncovered, value) + bisect_right(uncovered, value) for value in covered) / 2
    return wins / (len(covered) * len(uncovered))


def share_allowed(rows: Iterable[Scored], bars: Bars) -> float:
    answers = [row.allowed(bars) for row in rows]
    return sum(answers) / len(answers) if answers else 0.0
