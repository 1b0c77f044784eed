"""Opens the judge that the `model` block of the user's config names."""

import importlib.util
import os
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ..config.folders import MODELS
from ..config.settings import ModelChoice
from ..effects.catalogue import Tier
from .bars import AGREEING, BARS, Bars
from .check import LEAST_AUC, Result, Results
from .child import ChildScorer
from .model_file import file_stamp, reads_exchanges
from .scorer import NO_RUNTIME, JudgeError, Scorer

BUNDLED = MODELS / "judge.gguf"
_HEALTH_SECONDS = 30


@dataclass(frozen=True)
class ChosenModel:
    """A model file, or else an endpoint."""

    path: Path | None = None
    url: str = ""
    model: str = ""
    key_variable: str = ""

    @classmethod
    def of(cls, choice: ModelChoice) -> "ChosenModel":
        if choice.get("path"):  # before `url`: where both are set, nothing leaves the machine
            home = os.path.expanduser("~")  # not the working directory, which a repository could furnish
            return cls(Path(home, os.path.expanduser(choice["path"])))
        if choice.get("url"):
            return cls(None, choice["url"], choice.get("name", ""), choice.get("apiKeyEnv", ""))
        return cls(BUNDLED)

    @property
    def bundled(self) -> bool:
        return self.path == BUNDLED

    @property
    def name(self) -> str:
        return "bundled" if self.bundled else str(self.path or f"{self.url} {self.model}".strip())

    @property
    def runnable(self) -> bool:
        """Raises JudgeError where the file can't be read."""
        return not self.path or reads_exchanges(self.path) or has_llama()

    def stamp(self) -> str:
        return file_stamp(self.path) if self.path else ""

    def scorer(self) -> Scorer:
        if self.path:
            return ChildScorer(self.path)
        from .endpoint import EndpointScorer  # http.client and ssl are slow to import

        return EndpointScorer(self.url, self.model, self.key_variable)

    def result(self, state: Path) -> Result | None:
        """Its last check. Raises JudgeError where the file is missing or not GGUF."""
        return Results(state).get(self.name, self.stamp())

    def bars(self, state: Path) -> Bars:
        if self.bundled:
            return BARS
        result = self.result(state)
        return result.tier_bars() if result else {}

    def bar(self, state: Path, tier: Tier, *, by_keywords: bool) -> float | None:
        """None where it may not grant. Another model agrees with keywords by its own plain yes."""
        bar = self.bars(state).get(tier)
        if bar is None or not by_keywords:
            return bar
        return AGREEING[tier] if self.bundled else min(bar, 0.5)


def has_llama() -> bool:
    return importlib.util.find_spec("llama_cpp") is not None


def judge_health(choice: ModelChoice, state: Path) -> str | None:
    """A problem and its fix in one line, or None. It has the model score one pair."""
    chosen = ChosenModel.of(choice)
    try:
        if not chosen.runnable:
            return NO_RUNTIME
        with closing(chosen.scorer()) as scorer:
            scorer.score("User: ship it", "deploy", time.monotonic() + _HEALTH_SECONDS)
        result = chosen.result(state)
    except JudgeError as error:
        return f"{error}; {'install remit again' if chosen.bundled else 'mend that, or run `remit model use bundled`'}"
    if chosen.bundled:
        return None
    if result is None:
        return f"the model {chosen.name} may not allow until it has been checked: run `remit model check`"
    return refusal(chosen, result)


def refusal(chosen: ChosenModel, result: Result) -> str | None:
    if result.bars:
        return None
    if result.auc < LEAST_AUC:
        cause = f"it is too near chance (AUC {result.auc:.2f}, where 0.50 is a guess and {LEAST_AUC:.2f} is needed)"
    else:
        cause = "it is sure of too many things that were not asked for"
    return f"the model {chosen.name} may not allow, so doubt asks: {cause}; run `remit model use bundled`"
