"""Opens the judge that the `model` block of the user's config names."""

import importlib.util
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..config.folders import MODELS
from ..effects.catalogue import Tier
from .child import ChildScorer
from .opinion import Judge, JudgeError
from .scoring import BARS, ScoringJudge


def open_judge(choice: Mapping[str, Any], state: Path) -> Judge | None:
    """Starts nothing. None where the model needs llama-cpp-python, and that is not installed."""
    if choice or importlib.util.find_spec("llama_cpp") is None:
        return None
    return ScoringJudge(ChildScorer(MODELS / "judge.gguf"), lambda: BARS)


def judge_health(choice: Mapping[str, Any], state: Path) -> str | None:
    """A problem and its fix in one line, or None."""
    judge = open_judge(choice, state)
    if judge is None:
        return "llama-cpp-python is not installed, so doubt asks: install remit[model]"
    try:
        judge.weigh(["ship it"], "deploy", Tier.LOSS, 30)
    except JudgeError as error:
        return f"{error}: install remit again"
    finally:
        judge.close()
    return None
