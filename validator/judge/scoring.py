"""From a model's probabilities to an opinion."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from ..effects.catalogue import Tier
from ..policy.opinion import Opinion
from .opinion import JudgeError

Bars = Mapping[Tier, float]

# A tier with no bar is never covered.
BARS: Bars = {Tier.WORK: 0.3, Tier.REACH: 0.7, Tier.LOSS: 0.88}
MAX_CHARACTERS = 2000


class Scorer(Protocol):
    def warm(self) -> None: ...

    def score(self, passage: str, sentence: str, deadline: float) -> float:
        """The probability that the passage asks for the effect, by a `time.monotonic` deadline. Raises JudgeError."""

    def close(self) -> None: ...


class ScoringJudge:
    """`bars` is asked each time, so a model gains or loses the right to allow without a restart of the service."""

    def __init__(self, scorer: Scorer, bars: Callable[[], Bars]) -> None:
        self._scorer = scorer
        self._bars = bars

    def warm(self) -> None:
        with suppress(JudgeError):  # `weigh` will name the cause
            if self._bars():
                self._scorer.warm()

    def weigh(self, passages: Sequence[str], sentence: str, tier: Tier, timeout: float) -> Opinion:
        deadline = time.monotonic() + timeout
        best = Opinion(False, 0.0, passages[0] if passages else "")
        bar = self._bars().get(tier)
        if bar is None or len(sentence) > MAX_CHARACTERS:
            return best
        for passage in dict.fromkeys(passages):
            if not passage.strip() or len(passage) > MAX_CHARACTERS:
                continue
            probability = self._scorer.score(passage, sentence, deadline)
            if probability >= bar:
                return Opinion(True, probability, passage)
            if probability > best.probability:
                best = Opinion(False, probability, passage)
        return best

    def close(self) -> None:
        self._scorer.close()
