"""The questions that remit has asked, or would have, and whether each got a yes."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass

from ..config.folders import Folders
from ..events import AboutToCall, Called, Deleted, Origin
from ..gate import Gatekeeper
from ..harnesses.recording import Recording
from ..harnesses.registry import completed
from ..store.conversations import conversation_by_id
from ..store.database import Database
from ..store.decisions import DecisionFilter, PastDecision, cleared_calls, fingerprint, last_stop, matching_decisions

_QUESTIONS_READ = 20_000


@dataclass(frozen=True, slots=True)
class PastQuestion:
    decision: PastDecision
    root: str
    approved: bool


def questions_in_log(database: Database) -> list[PastQuestion]:
    """Few harnesses say who answered their dialog, so a call that ran counts. A held call's tries are one question."""
    asks = matching_decisions(database, DecisionFilter("ask"), 0, _QUESTIONS_READ)
    roots = {number: conversation_by_id(database, number).root for number in {one.conversation for one in asks}}
    cleared = cleared_calls(database)
    questions: dict[object, PastQuestion] = {}
    for one in reversed(asks):
        retry = next((later for later in cleared.get(one.fingerprint, ()) if later > one.id), None)
        ran = one.approved or one.ended == "ran"
        key = (one.fingerprint, retry) if one.delivery == "refused" else one.id
        questions[key] = PastQuestion(one, roots[one.conversation], ran or retry is not None)
    return list(questions.values())


def questions_in(
    recordings: Iterable[Recording], folders: Folders, environment: Mapping[str, str]
) -> Iterator[list[PastQuestion]]:
    """For each conversation, what remit would ask today. A call that ran counts as approved."""
    mode = {name: value for name, value in environment.items() if name == "REMIT_MODE"}
    with closing(Gatekeeper(folders, Database(), live=False)) as keeper:
        yield from (list(_replayed(keeper, recording, mode)) for recording in recordings)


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
