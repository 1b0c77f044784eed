"""What remit has decided about a call, before the host's mode and the user's switches are applied."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..effects.catalogue import Tier
from ..effects.effect import Effect
from .rulings import Ruling, strictest
from .stakes import question_text
from .verdict import Answer, EffectSummary, Severity, Verdict

_SEVERITY: dict[Tier, Severity] = {Tier.LOOK: "low", Tier.WORK: "low", Tier.REACH: "medium"}


@dataclass(frozen=True, slots=True)
class Decision:
    verdict: Verdict
    effects: tuple[Effect, ...] = ()  # empty where the call could not be read
    rulings: tuple[Ruling, ...] = ()  # one for each effect
    cleared: bool = False  # the user had cleared this very call
    cached: bool = False  # the judge's answer was a kept one


def verdict_of(rulings: Sequence[Ruling], sentence: Callable[[Effect], str]) -> Verdict:
    """The strictest ruling speaks for the call."""
    ruling = strictest(rulings)
    stopped = ruling.answer in ("ask", "deny")
    severity = "medium" if stopped and ruling.tier == Tier.WORK else _SEVERITY.get(ruling.tier, "high")
    rule = ruling.policy or ruling.effect.rule
    effects = summaries([(one.effect, one.tier) for one in rulings])
    reason = question_text(rulings, ruling, sentence) if stopped else ruling.reason(sentence(ruling.effect))
    return Verdict(ruling.answer, not stopped, severity, reason, rule, ruling.stage, effects)


def error_verdict(problem: str, *, fail_open: bool, shell: bool, effects: tuple[EffectSummary, ...] = ()) -> Verdict:
    """An error never allows, and a known loss asks whatever the setting."""
    loss = any(Tier.named(effect.tier) >= Tier.LOSS for effect in effects)
    answer: Answer = "defer" if fail_open and not loss else "ask"
    return Verdict(answer, False, "high" if shell or loss else "medium", problem, "error", "error", effects)


def summaries(effects: Sequence[tuple[Effect, Tier]]) -> tuple[EffectSummary, ...]:
    return tuple(dict.fromkeys(EffectSummary(str(one.kind), tier.label, tuple(one.names())) for one, tier in effects))
