"""Keeps a model's scores, since the same words meet the same act many times."""

import math
import threading
import time
from weakref import WeakValueDictionary

from .scorer import BUSY, JudgeError, Odds, Scorer

_KEPT = 4000


class CachingScorer:
    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self.scored = 0  # how often the model itself was asked
        self._kept: dict[int, tuple[float, Odds]] = {}
        self._under_way: WeakValueDictionary[int, threading.Lock] = WeakValueDictionary()

    def score(self, exchange: str, act: str, deadline: float, keep_seconds: float = math.inf) -> Odds:
        """A call often wants the very score that a reader in the background is getting, and then waits for that."""
        key = hash((exchange, act))
        lock = self._under_way.setdefault(key, threading.Lock())
        if not lock.acquire(timeout=max(deadline - time.monotonic(), 0)):
            raise JudgeError(BUSY)
        try:
            made, odds = self._kept.get(key, (0.0, None))
            if odds is None or time.monotonic() - made >= keep_seconds:
                odds = self.scorer.score(exchange, act, deadline)
                self.scored += 1
                if len(self._kept) >= _KEPT:
                    self._kept.clear()
                self._kept[key] = time.monotonic(), odds
            return odds
        finally:
            lock.release()
