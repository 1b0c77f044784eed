"""Keeps a model's scores, since the same words meet the same act many times."""

import math
import time

from .scorer import Odds, Scorer

_KEPT = 4000


class Remembering:
    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self.scored = 0  # how often the model itself was asked
        self._kept: dict[int, tuple[float, Odds]] = {}

    def score(self, exchange: str, act: str, deadline: float, keep_seconds: float = math.inf) -> Odds:
        key = hash((exchange, act))
        made, odds = self._kept.get(key, (0.0, None))
        if odds is None or time.monotonic() - made >= keep_seconds:
            odds = self.scorer.score(exchange, act, deadline)
            self.scored += 1
            if len(self._kept) >= _KEPT:
                self._kept.clear()
            self._kept[key] = time.monotonic(), odds
        return odds
