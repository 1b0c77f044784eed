"""Puts doubts to the judge, and keeps its scores for a short while."""

import json
import re
import threading
import time
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .effects.catalogue import Tier
from .events import Consultation
from .judge.choose import open_judge
from .judge.opinion import Judge, JudgeError, Opinion
from .judge.prompt import TASK, case
from .policy.rulings import Ruling
from .store.redaction import redact

JUDGE_SECONDS = 5.0  # for one call, loading included; the hook client waits 8
_KEPT_OPINIONS = 1000
_HOST_FORMAT = '\nReply with JSON alone: {"match": true} if the words ask for the action, or else {"match": false}.'
_HOST_MATCH = re.compile(r'"match"\s{0,9}:\s{0,9}(true|false)\b')


class NeedsHost(Exception):
    """The verdict waits for the harness's own model. Nothing has been recorded yet."""

    def __init__(self, consultation: Consultation) -> None:
        self.consultation = consultation


@dataclass(frozen=True)
class HostJudge:
    """The harness's own model. It takes seconds, so the harness asks it between two events, and no lock is held."""

    model: Mapping[str, str]
    consulted: Mapping[str, str | None]

    def weigh(self, passages: Sequence[str], sentence: str, tier: Tier, timeout: float) -> Opinion:
        words = redact("\n".join(passages))
        prompt = TASK + case(words, redact(sentence)) + _HOST_FORMAT
        if prompt not in self.consulted:
            raise NeedsHost(Consultation(prompt, self.model))
        if (answer := self.consulted[prompt]) is None:
            raise JudgeError("the host's model gave no answer")
        if len(said := set(_HOST_MATCH.findall(answer))) != 1:
            raise JudgeError("the host's model said neither yes nor no")
        return Opinion(said == {"true"}, float(said == {"true"}), words)

    def warm(self) -> None:
        """The harness owns the model."""

    def close(self) -> None:
        """The harness owns the model."""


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
