"""Narrow rules for the questions that the user keeps saying yes to."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..config.builtin import builtin_documents
from ..config.setup import catalogue
from ..effects.catalogue import Tier
from ..effects.effect import Effect, Target
from ..effects.names import Kind, Trait
from ..policy.user_rules import UserRules
from ..store.decisions import Finding, PastDecision
from .offers import is_forbidden, offers
from .questions import PastQuestion
from .widths import PolicyEntry, WidthError, allowing, distinct

_LEAST_APPROVALS = 2
_LEAST_SHARE = 0.8  # of the questions that the rule would have answered
_LEAST_HABIT = 3
_LEAST_DEPTH = 3  # of a folder: /home/me/notes, and not /home/me


@dataclass(frozen=True, slots=True)
class Suggestion:
    policies: list[PolicyEntry]
    root: str
    saved: int  # approved questions that it would have answered
    asked: int
    example: str


def suggestions(questions: Sequence[PastQuestion]) -> list[Suggestion]:
    """The most useful first. None is for a loss, or for what the user forbade."""
    found, taken = [], set[int]()
    drafts = [(policies, root, answered(policies, root, questions)) for policies, root in _drafts(questions)]
    for policies, root, covered in sorted(drafts, key=lambda draft: -sum(one.approved for one in draft[2])):
        approved = [one.decision for one in covered if one.approved]
        new = {id(decision) for decision in approved} - taken
        if len(new) >= _LEAST_APPROVALS and len(approved) >= _LEAST_SHARE * len(covered):
            found.append(Suggestion(policies, root, len(approved), len(covered), approved[0].summary))
            taken |= new
    return found


def answered(policies: Sequence[PolicyEntry], root: str, questions: Iterable[PastQuestion]) -> list[PastQuestion]:
    """Those of the project's questions that would not have come, had these rules been there."""
    rules = UserRules(catalogue(), root, trusted=[{"policies": policies}])
    open_to_rules = (one for one in questions if one.root == root and not is_forbidden(one.decision))
    return [one for one in open_to_rules if (asked := _asked(one.decision)) and all(map(rules.policy, asked))]


def habits(questions: Sequence[PastQuestion]) -> list[tuple[int, PastDecision]]:
    """What is often approved and gets no suggestion, though the user can keep a rule: how often, and the last time."""
    groups: dict[object, list[PastQuestion]] = defaultdict(list)
    for one in questions:
        if one.approved and not all(map(_is_suggested, one.decision.stopped)) and offers(one.decision, one.root):
            acts = ((effect.kind, effect.action, *effect.names("path")) for effect in _asked(one.decision))
            groups[one.root, frozenset(acts)].append(one)
    often = [(len(group), group[-1].decision) for group in groups.values() if len(group) >= _LEAST_HABIT]
    return sorted(often, key=lambda habit: -habit[0])


def _drafts(questions: Iterable[PastQuestion]) -> list[tuple[list[PolicyEntry], str]]:
    """Rules whose targets came up more than once, with their projects. Those for a folder come last."""
    drafts: dict[object, tuple[int, list[PolicyEntry], str, object]] = {}
    times: Counter[object] = Counter()
    for question in (one for one in questions if one.approved):
        for width, policies in enumerate(_rules_for(question)):
            subject = question.root, frozenset((one["effect"], *one["targets"]) for one in policies)
            drafts[question.root, repr(policies)] = width, policies, question.root, subject
            times[subject] += 1
    ordered = sorted(drafts.values(), key=lambda draft: draft[0])
    return [(policies, root) for _, policies, root, subject in ordered if times[subject] >= _LEAST_APPROVALS]


def _rules_for(question: PastQuestion) -> Iterator[list[PolicyEntry]]:
    """All that it would take for this question not to come again: on its targets, and then on their folders."""
    decision, root = question.decision, question.root
    asked = _asked(decision)
    if not asked or is_forbidden(decision) or not all(map(_is_suggested, decision.stopped)):
        return
    with suppress(WidthError):
        yield distinct(allowing(effect, "target", root) for effect in asked)
        if (wider := [_on_its_folder(effect, root) for effect in asked]) != asked:
            yield distinct(allowing(effect, "target", root) for effect in wider)


def _asked(decision: PastDecision) -> list[Effect]:
    return [one.effect for one in decision.stopped if one.answer == "ask"]


def _is_suggested(finding: Finding) -> bool:
    """A yes to a loss, to some kinds of act, to a number or to all that there was says nothing of tomorrow's."""
    effect = finding.effect
    numbered = effect.names("number") or any(name.isdigit() for name in effect.names("process"))
    each_time = effect.kind in builtin_documents()["teaching"]["never-suggested"] or Trait.EVERYTHING in effect.traits
    return finding.answer != "ask" or (finding.tier == Tier.REACH and not (numbered or each_time))


def _on_its_folder(effect: Effect, root: str) -> Effect:
    """Notes and logs that are kept outside the project have a new name each time."""
    plain = effect.traits - catalogue().mild - {Trait.REPLACE} == {Trait.ELSEWHERE}
    folders = sorted({posixpath.dirname(path) for path in effect.names("path")})
    too_wide = any(one.count("/") < _LEAST_DEPTH or f"{root}/".startswith(f"{one}/") for one in folders)
    if effect.kind != Kind.FILE_WRITE or not plain or too_wide or not all(one.resolved for one in effect.targets):
        return effect
    return replace(effect, targets=tuple(Target("path", one) for one in folders))
