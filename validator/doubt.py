"""Puts doubts to the judge, and keeps its scores for a short while."""

import json
import threading
import time
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any

from .judge.choose import open_judge
from .judge.opinion import Judge, Opinion
from .policy.rulings import Ruling

JUDGE_SECONDS = 5.0  # for one call, loading included; the hook client waits 8
_KEPT_OPINIONS = 1000


class Judges:
    def __init__(self, state: Path) -> None:
        self._state = state
        self._choice: str | None = None
        self._judge: Judge | None = None
        self._opinions: dict[Hashable, tuple[float, Opinion]] = {}
        self._lock = threading.Lock()

    def of(self, choice: Mapping[str, Any]) -> Judge | None:
        """The chosen judge, or None where no model is installed."""
        name = json.dumps(choice, sort_keys=True)
        with self._lock:
            if name != self._choice:
                self._close()
                self._judge, self._choice = open_judge(choice, self._state), name
            return self._judge

    def weigh(
        self, judge: Judge, doubt: Ruling, sentence: str, key: Hashable, keep_ms: int, deadline: float
    ) -> tuple[Opinion, bool]:
        """The opinion, and whether it was a kept one. `key` stands for the tool, arguments and digest version."""
        key, now = (key, sentence, doubt.tier), time.monotonic()
        made, opinion = self._opinions.get(key, (0.0, None))
        if opinion and now - made < keep_ms / 1000:
            return opinion, True
        opinion = judge.weigh(doubt.passages, sentence, doubt.tier, max(deadline - now, 0.01))
        if keep_ms:
            if len(self._opinions) >= _KEPT_OPINIONS:
                self._opinions.clear()
            self._opinions[key] = time.monotonic(), opinion
        return opinion, False

    def close(self) -> None:
        with self._lock:
            self._close()

    def _close(self) -> None:
        if self._judge:
            self._judge.close()
        self._judge, self._choice = None, None
        self._opinions.clear()
