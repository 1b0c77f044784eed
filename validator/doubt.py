"""Puts doubts to the judge, and keeps its scores for a short while."""

import re
import threading
import time
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .config.settings import ModelChoice
from .conversation.context import Context
from .effects.catalogue import Tier
from .effects.effect import Call
from .events import Consultation
from .judge.choose import open_judge
from .judge.opinion import Judge, JudgeError
from .judge.prompt import TASK, case
from .policy.opinion import Opinion
from .policy.rulings import Ruling
from .store.decisions import fingerprint
from .store.redaction import redact

JUDGE_SECONDS = 5.0  # for one call, loading included; the hook client waits 8
_KEPT_OPINIONS = 1000
_HOST_FORMAT = '\nReply with JSON alone: {"match": true} if the words ask for the action, or else {"match": false}.'
_HOST_MATCH = re.compile(r'"match"\s{0,9}:\s{0,9}(true|false)\b')


@dataclass(frozen=True)
class Answers:
    opinions: Mapping[Ruling, Opinion]
    cached: bool  # the last of them was a kept one


@dataclass(frozen=True)
class HostJudge:
    """The harness's own model. It takes seconds, so the harness asks it between two events, and no lock is held."""

    model: Mapping[str, str]
    consulted: Mapping[str, str | None]

    def weigh(self, passages: Sequence[str], sentence: str, tier: Tier, timeout: float) -> Opinion | Consultation:
        words = redact("\n".join(passages))
        prompt = TASK + case(words, redact(sentence)) + _HOST_FORMAT
        if prompt not in self.consulted:
            return Consultation(prompt, self.model)
        if (answer := self.consulted[prompt]) is None:
            raise JudgeError("the host's model gave no answer")
        if len(said := set(_HOST_MATCH.findall(answer))) != 1:
            raise JudgeError("the host's model said neither yes nor no")
        return Opinion(said == {"true"}, float(said == {"true"}), words)


class Judges:
    def __init__(self, state: Path) -> None:
        self._state = state
        self._choice: ModelChoice | None = None
        self._judge: Judge | None = None
        self._opinions: dict[Hashable, tuple[float, Opinion]] = {}
        self._lock = threading.Lock()

    def chosen(self, context: Context) -> Judge | HostJudge | None:
        """None where the settings want no judge, or no model can run."""
        choice, consulted = context.settings.judge, context.origin.consulted
        if context.mode == "heuristic":
            return None
        if choice != "local" and consulted is not None:
            return HostJudge({} if choice == "host" else choice, consulted)
        with self._lock:
            if context.settings.model != self._choice:
                self._close()
                self._judge, self._choice = open_judge(context.settings.model, self._state), context.settings.model
            return self._judge

    def warm(self, context: Context) -> None:
        if (judge := self.chosen(context)) and not isinstance(judge, HostJudge):
            judge.warm()

    def answer(
        self, context: Context, judge: Judge | HostJudge, call: Call, doubts: Sequence[Ruling]
    ) -> Answers | Consultation:
        """It stops at the first doubt that the judge does not cover, since the call then asks."""
        opinions, cached, deadline = {}, False, time.monotonic() + JUDGE_SECONDS
        conversation, keep_seconds = context.conversation, context.settings.cache_ttl_ms / 1000
        for doubt in doubts:
            sentence, now = context.sentence(doubt.effect), time.monotonic()
            key = conversation.id, conversation.digest.version, fingerprint(call), sentence, doubt.tier
            made, kept = self._opinions.get(key, (0.0, None))
            kept = kept if now - made < keep_seconds else None
            opinion = kept or judge.weigh(doubt.passages, sentence, doubt.tier, max(deadline - now, 0.01))
            if isinstance(opinion, Consultation):
                return opinion
            if keep_seconds and not kept:
                if len(self._opinions) >= _KEPT_OPINIONS:
                    self._opinions.clear()
                self._opinions[key] = time.monotonic(), opinion
            opinions[doubt], cached = opinion, kept is not None
            if not opinion.covered:
                break
        return Answers(opinions, cached)

    def close(self) -> None:
        with self._lock:
            self._close()

    def _close(self) -> None:
        if self._judge:
            self._judge.close()
        self._judge, self._choice = None, None
        self._opinions.clear()
