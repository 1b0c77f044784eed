"""The answer for one effect: never, then a prohibition, then a user's rule, then the tier."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..effects.catalogue import Tier
from ..effects.effect import Effect
from ..intent.coverage import Coverage
from ..intent.digest import Digest
from .opinion import Opinion
from .user_rules import UserRules
from .verdict import STRICTNESS, Answer, Stage

_QUOTE_LENGTH = 120


@dataclass(frozen=True, slots=True)
class Ruling:
    effect: Effect
    tier: Tier
    answer: Answer
    stage: Stage
    why: str  # never holds an argument of the call, so it can go in the log
    words: str = ""  # the user's words that decided it
    policy: str = ""  # the id of the user's rule that decided it
    passages: tuple[str, ...] = ()  # an ask that the judge may turn into an allow, by reading these
    score: float | None = None

    def reason(self, sentence: str) -> str:
        words = " ".join(self.words.split())
        if len(words) > _QUOTE_LENGTH:
            words = words[: _QUOTE_LENGTH - 1] + "…"
        note = f" ({self.effect.note})" if self.effect.note else ""
        return f"{sentence}{note}: {self.why}" + (f' "{words}"' if words else "")


@dataclass(frozen=True, slots=True)
class Policy:
    digest: Digest
    rules: UserRules
    allowed: Sequence[Effect] = ()  # what the user allowed from a terminal
    strict: bool = False
    judge_all: bool = False  # mode llm: keywords cover nothing by themselves
    unseen_input: bool = False  # what the agent types into a running program would never be checked

    def rule_on(self, effect: Effect) -> Ruling:
        tier = self.rules.tier(effect)
        if tier == Tier.NEVER:
            return Ruling(effect, tier, "deny", "rule", "remit never lets an agent do this")
        policy = self.rules.policy(effect)
        if not (policy and policy.verdict == "deny") and (clause := self.digest.forbids(effect, tier)):
            return Ruling(effect, tier, "ask", "keyword", "goes against the user's words", clause.text)
        if policy:
            why = policy.reason or f"the rule {policy.id} says {policy.verdict}"
            return Ruling(effect, tier, policy.verdict, "rule", why, policy=policy.id)
        if tier < Tier.LOSS and any(_same(effect, allowed) for allowed in self.allowed):
            return Ruling(effect, tier, "allow", "journal", "allowed with `remit allow`")
        if self.unseen_input and "interactive" in effect.traits:
            return Ruling(effect, tier, "ask", "rule", "what is typed into it would go unchecked; give it the command")
        return self._needs_words(effect, tier) if tier >= Tier.REACH else self._harmless(effect, tier)

    def _harmless(self, effect: Effect, tier: Tier) -> Ruling:
        if self.rules.catalogue.kind(effect.kind).left_to_user:
            return Ruling(effect, tier, "defer", "rule", "only the user answers a dialog")
        if self.strict and tier == Tier.WORK and self.digest.has_words:
            ruling = _by_coverage(effect, tier, self.digest.bears_on(effect), "does not bear on the request")
            if ruling.answer != "allow":
                return ruling
        if "guess" in effect.traits:
            return Ruling(effect, tier, "defer", "rule", "seems harmless, but no rule knows it")
        return Ruling(effect, tier, "allow", "rule", "only looks" if tier == Tier.LOOK else "ordinary work")

    def _needs_words(self, effect: Effect, tier: Tier) -> Ruling:
        if not self.digest.has_words:
            return Ruling(effect, tier, "ask" if tier == Tier.LOSS else "defer", "rule", "no request is known")
        coverage = self.digest.covers(effect, tier)
        if self.judge_all and coverage.status == "covered":
            coverage = Coverage("doubt", coverage.words, candidates=self.digest.passages(effect, tier))
        return _by_coverage(effect, tier, coverage, "not asked for")


def doubts(rulings: Sequence[Ruling]) -> list[Ruling]:
    """The policy's questions for the judge, gravest first. None, where the call asks whatever the judge says."""
    asks = [ruling for ruling in rulings if ruling.answer == "ask"]
    return sorted(asks, key=lambda ruling: -ruling.tier) if all(ruling.passages for ruling in asks) else []


def with_opinions(rulings: Sequence[Ruling], opinions: Mapping[Ruling, Opinion]) -> list[Ruling]:
    return [_judged(ruling, opinions[ruling]) if ruling in opinions else ruling for ruling in rulings]


def _judged(ruling: Ruling, opinion: Opinion) -> Ruling:
    covered, score, words = opinion.covered, opinion.probability, opinion.words
    if not covered:
        return Ruling(ruling.effect, ruling.tier, "ask", "judge", ruling.why, ruling.words, score=score)
    guessed_harmless = "guess" in ruling.effect.traits and ruling.tier < Tier.REACH
    answer: Answer = "defer" if guessed_harmless else "allow"
    return Ruling(
        ruling.effect, ruling.tier, answer, "judge", "the judge reads a request for it in", words, score=score
    )


def strictest(rulings: Sequence[Ruling]) -> Ruling:
    """Among equal answers, the gravest effect explains the call best."""
    return max(rulings, key=lambda ruling: (STRICTNESS[ruling.answer], ruling.tier, ruling.stage == "judge"))


def _by_coverage(effect: Effect, tier: Tier, coverage: Coverage, missing: str) -> Ruling:
    if coverage.status == "covered":
        return Ruling(effect, tier, "allow", "keyword", "asked for in", coverage.words)
    if coverage.status == "journal":
        return Ruling(effect, tier, "allow", "journal", "the user approved the same earlier")
    if coverage.status == "differs":
        return Ruling(effect, tier, "ask", "keyword", f"not covered ({coverage.detail}) by", coverage.words)
    why = f"{missing}; the user said" if coverage.words else missing
    return Ruling(effect, tier, "ask", "keyword", why, coverage.words, passages=coverage.candidates)


def _same(effect: Effect, allowed: Effect) -> bool:
    """The same act, no stronger, on targets that were allowed."""
    return (
        (effect.kind, effect.action) == (allowed.kind, allowed.action)
        and effect.traits <= allowed.traits
        and bool(effect.targets) == bool(allowed.targets)
        and all(target.resolved and target in allowed.targets for target in effect.targets)
    )
