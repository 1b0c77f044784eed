"""Folds a conversation's verdicts into what was done, and what was not."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..effects.catalogue import Tier
from ..effects.effect import NOT_HERE
from ..effects.names import Kind, Trait
from ..store.conversations import StoredConversation
from ..store.decisions import CallOutcome, Finding, PastDecision
from ..store.redaction import one_line
from ..undo.wording import shown

# The key in JSON, and the title, in the order in which they are shown.
ACT_SECTIONS = {
    "changed": "Changed",
    "deleted": "Deleted",
    "commits": "Commits",
    "pushes": "Pushes",
    "other": "Other acts",
}
STOP_SECTIONS = {"held": "Held for you", "unanswered": "Asked about, and not seen to run", "denied": "Denied"}

_CERTAINTY = {"unknown": 0, "failed": 1, "ran": 2, "approved": 2}
_FILE_KINDS = (Kind.FILE_WRITE, Kind.FILE_PERMIT, Kind.FILE_DELETE)
_PROMPT_LENGTH = 300


@dataclass(frozen=True, slots=True)
class DoneAct:
    id: int  # the verdict's
    text: str
    outcome: CallOutcome  # a call that failed may have got this far, as `git commit && false` does


@dataclass(frozen=True, slots=True)
class StoppedCall:
    """A call that did not run, however often it was tried."""

    id: int
    call: str
    reason: str
    times: int
    command: str  # what clears it, or else explains it


@dataclass(frozen=True, slots=True)
class Undoable:
    call: str
    command: str
    conflicts: bool  # some of it has changed since


@dataclass(frozen=True, slots=True)
class Account:
    conversation: StoredConversation
    began: float
    ended: float
    calls: int
    asked: list[str]
    acts: Mapping[str, Sequence[DoneAct]]
    stops: Mapping[str, Sequence[StoppedCall]]
    undoable: Sequence[Undoable]


def account_of(
    conversation: StoredConversation,
    prompts: Sequence[tuple[float, str]],
    decisions: Sequence[PastDecision],
    last_runs: Mapping[str, int],
    undoable: Sequence[Undoable],
    home: str,
) -> Account:
    """All come oldest first. `last_runs`: for a call's fingerprint, its last run in any conversation."""
    times = [one.at for one in decisions] or [at for at, _ in prompts]
    open_stops = (one for one in decisions if _stop_section(one) and last_runs.get(one.fingerprint, 0) < one.id)
    return Account(
        conversation,
        min(times),
        max(times),
        len(decisions),
        list(dict.fromkeys(_shortened(text) for _, text in prompts)),
        _acts((one for one in decisions if not _stop_section(one)), conversation.root, home),
        _stops(open_stops),
        undoable,
    )


def _stop_section(decision: PastDecision) -> str:
    if decision.ended == "declined" and decision.delivery != "refused" and decision.verdict != "deny":
        return "unanswered"
    if decision.outcome == "refused":
        return "held" if decision.verdict == "ask" else "denied"
    return "unanswered" if (decision.verdict, decision.delivery, decision.ended) == ("ask", "answered", None) else ""


def _stops(decisions: Iterable[PastDecision]) -> dict[str, list[StoppedCall]]:
    tries: dict[str, list[PastDecision]] = {}
    for decision in decisions:
        tries.setdefault(decision.fingerprint, []).append(decision)
    stops: dict[str, list[StoppedCall]] = {section: [] for section in STOP_SECTIONS}
    for same in tries.values():
        last = same[-1]
        section = _stop_section(last)
        command = (
            f"remit {'allow' if section == 'held' and last.stopped and last.stage != 'error' else 'why'} {last.id}"
        )
        stops[section].append(StoppedCall(last.id, one_line(last.summary), one_line(last.reason), len(same), command))
    return stops


def _acts(decisions: Iterable[PastDecision], root: str, home: str) -> dict[str, list[DoneAct]]:
    """A file stands once in its list, and any other act once for each call."""
    found: dict[str, dict[object, DoneAct]] = {section: {} for section in ACT_SECTIONS}
    for decision in decisions:
        for finding in decision.findings:
            if not (section := _act_section(finding, root)):
                continue
            of_files = section in ("changed", "deleted")
            if of_files:
                texts = [shown(path, root, home) for path in finding.effect.names("path")] or [finding.sentence]
            else:
                texts = [decision.summary if section == "commits" else finding.sentence]
            for text in texts:
                key = text if of_files else (decision.id, text)
                known = found[section].get(key)
                if not known or _CERTAINTY[decision.outcome] >= _CERTAINTY[known.outcome]:
                    found[section][key] = DoneAct(decision.id, one_line(text), decision.outcome)
    return {section: list(acts.values()) for section, acts in found.items()}


def _act_section(finding: Finding, root: str) -> str:
    effect, far = finding.effect, finding.tier >= Tier.REACH
    if effect.kind in _FILE_KINDS and effect.traits.isdisjoint(NOT_HERE):
        outside = not any(path.startswith(root + "/") for path in effect.names("path"))
        if not far and (Trait.GENERATED in effect.traits or (outside and Trait.SCRATCH in effect.traits)):
            return ""
        return "deleted" if effect.kind == Kind.FILE_DELETE and Trait.MOVED not in effect.traits else "changed"
    if effect.kind == Kind.GIT_COMMIT:
        return "commits"
    if effect.kind == Kind.GIT_PUSH:
        return "pushes"
    return "other" if far else ""


def _shortened(prompt: str) -> str:
    text = one_line(prompt[: 8 * _PROMPT_LENGTH])
    return text if len(text) <= _PROMPT_LENGTH else text[: _PROMPT_LENGTH - 1] + "…"
