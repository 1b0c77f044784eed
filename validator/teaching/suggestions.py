"""Narrow rules for the questions that the user keeps saying yes to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass

from ..config.builtin import builtin_documents
from ..config.folders import Folders
from ..effects.effect import Effect
from ..effects.names import Trait
from ..events import AboutToCall, Called, Deleted, Origin
from ..gate import Gatekeeper
from ..harnesses.recording import Recording
from ..harnesses.registry import completed
from ..policy.targets import own_targets
from ..store.conversations import conversation_by_id
from ..store.database import Database
from ..store.decisions import DecisionFilter, PastDecision, fingerprint, last_stop, matching_decisions
from .offers import is_forbidden
from .widths import PolicyEntry, WidthError, allowing, distinct

_LEAST_APPROVALS = 2
_LEAST_SHARE = 0.8  # of the like questions
_QUESTIONS_READ = 20_000


@dataclass(frozen=True, slots=True)
class PastQuestion:
    decision: PastDecision
    root: str
    approved: bool


@dataclass(frozen=True, slots=True)
class Suggestion:
    policies: list[PolicyEntry]
    root: str
    saved: int  # approved questions that it would have answered
    asked: int
    example: str


def questions_in_log(database: Database) -> list[PastQuestion]:
    asks = matching_decisions(database, DecisionFilter("ask"), 0, _QUESTIONS_READ)
    roots = {number: conversation_by_id(database, number).root for number in {one.conversation for one in asks}}
    return [PastQuestion(one, roots[one.conversation], one.outcome == "approved") for one in reversed(asks)]


def questions_in(
    recordings: Iterable[Recording], folders: Folders, environment: Mapping[str, str]
) -> list[PastQuestion]:
    """What remit would ask today. A call that ran counts as approved."""
    mode = {name: value for name, value in environment.items() if name == "REMIT_MODE"}
    with closing(Gatekeeper(folders, Database(), live=False)) as keeper:
        return [question for recording in recordings for question in _replayed(keeper, recording, mode)]


def _replayed(keeper: Gatekeeper, recording: Recording, environment: Mapping[str, str]) -> Iterator[PastQuestion]:
    origin = completed(Origin("replay", recording.id, recording.project or "/", environment=environment))
    root = keeper.facts.project_root(origin.project)
    waiting: dict[str, PastDecision] = {}
    for event in recording.events:
        verdict = keeper.handle(origin, event).verdict
        if isinstance(event, AboutToCall) and verdict and verdict.verdict == "ask":
            if decision := last_stop(keeper.database):
                waiting[event.id or fingerprint(event.call)] = decision
        elif isinstance(event, Called) and (decision := waiting.pop(event.id or fingerprint(event.call), None)):
            yield PastQuestion(decision, root, approved=True)
    yield from (PastQuestion(decision, root, approved=False) for decision in waiting.values())
    keeper.handle(origin, Deleted())


def suggestions(questions: Iterable[PastQuestion]) -> list[Suggestion]:
    """The most useful first. None is for a loss, or for what the user forbade."""
    first: dict[tuple[str, frozenset[str]], tuple[list[PolicyEntry], str]] = {}
    asked: Counter[tuple[str, frozenset[str]]] = Counter()
    approved = asked.copy()
    for question in questions:
        if policies := rules_for(question.decision, question.root):
            key = question.root, frozenset(map(repr, policies))
            first.setdefault(key, (policies, question.decision.summary))
            asked[key] += 1
            approved[key] += question.approved
    found = []
    for (root, rules), (policies, example) in first.items():
        answered = [key for key in first if key[0] == root and key[1] <= rules]
        saved, total = sum(approved[key] for key in answered), sum(asked[key] for key in answered)
        if approved[root, rules] >= _LEAST_APPROVALS and all(
            approved[key] >= _LEAST_SHARE * asked[key] for key in answered
        ):
            found.append(Suggestion(policies, root, saved, total, example))
    return sorted(found, key=lambda one: -one.saved)


def rules_for(decision: PastDecision, root: str) -> list[PolicyEntry]:
    """All that it would take for this question not to come again, or none."""
    stopped = [one for one in decision.stopped if one.answer == "ask"]
    if is_forbidden(decision) or any(one.tier != "reach" or _is_fleeting(one.effect) for one in stopped):
        return []
    try:
        return distinct(
            allowing(one.effect, "command" if _is_passing(one.effect) else "target", root) for one in stopped
        )
    except WidthError:
        return []


def _is_fleeting(effect: Effect) -> bool:
    """A yes to some kinds of act, to a process id or to all that there was says nothing of tomorrow's."""
    each_time = effect.kind in builtin_documents()["teaching"]["never-suggested"]
    return each_time or Trait.EVERYTHING in effect.traits or any(name.isdigit() for name in effect.names("process"))


def _is_passing(effect: Effect) -> bool:
    """The number of a pull request or an issue differs each time."""
    targets = own_targets(effect)
    return bool(targets) and all(target.type == "number" for target in targets)
