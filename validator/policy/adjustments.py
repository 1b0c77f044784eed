"""Every change that is made to a verdict after the policy has given it, in the order in which they apply."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from ..effects.names import Kind
from .verdict import Verdict, refusal

# answered: the harness got the verdict. refused: an ask became a refusal. shadow: nothing was passed on.
Delivery = Literal["answered", "refused", "shadow"]

_GO_ON = (
    "This run is unattended, so nobody will answer now. Leave this undone, try no other way to do it, "
    "and go on with other work. Keep the question for your last message"
)


@dataclass(frozen=True, slots=True)
class Circumstances:
    skipped: bool = False  # the settings leave this tool to the host
    understanding_refusal: Verdict | None = None  # set while the Understanding gate holds the call
    behind: bool = False  # a prompt may have been missed
    without_database: bool = False  # what the user forbade may be in a database that can't be read
    planning: bool = False
    approves: bool = True  # False: the setting, or the host's auto mode, whose own check an allow would remove
    paused: bool = False
    stops_mismatch: bool = True
    shadow: bool = False
    can_ask: bool = True  # False where the harness has no dialog, or nobody is watching
    has_permissions: bool = True  # False where the host has none to defer to

    def managed(self, *, shadow: bool) -> "Circumstances":
        """For a call that a managed policy stops: none of the user's switches lets it by."""
        return replace(self, skipped=False, paused=False, stops_mismatch=True, shadow=shadow)


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict  # as it is recorded
    delivery: Delivery

    def delivered(self, tool: str, question: str, *, unattended: bool = False) -> Verdict:
        """What the harness gets. `question` is what a refused agent is to ask the user."""
        verdict = self.verdict
        if self.delivery == "shadow":
            return replace(verdict, verdict="defer")
        if self.delivery == "refused":
            reason = f"{verdict.reason}. {_GO_ON}" if unattended else verdict.reason
            reason = f"{reason}. Ask exactly this: {question}" if question else reason
            return replace(verdict, verdict="deny", reason=refusal(tool, replace(verdict, reason=reason)))
        return verdict


def adjust(verdict: Verdict, now: Circumstances) -> Outcome:
    for adjustment in _ADJUSTMENTS:
        if verdict.verdict != "deny":
            verdict = adjustment(verdict, now)
    if now.shadow:
        return Outcome(verdict, "shadow")
    return Outcome(verdict, "refused" if verdict.verdict == "ask" and not now.can_ask else "answered")


def _skip(verdict: Verdict, now: Circumstances) -> Verdict:
    if now.skipped:
        return Verdict("defer", True, "low", "the settings skip this tool", "skip", "skip", verdict.effects)
    return verdict


def _hold_for_understanding(verdict: Verdict, now: Circumstances) -> Verdict:
    return replace(now.understanding_refusal, effects=verdict.effects) if now.understanding_refusal else verdict


def _allow_nothing_on_partial_words(verdict: Verdict, now: Circumstances) -> Verdict:
    if verdict.verdict == "allow" and (now.behind or now.without_database):
        return _defer(verdict, "remit may have missed a prompt" if now.behind else "remit can't use its database")
    return verdict


def _allow_no_change_while_planning(verdict: Verdict, now: Circumstances) -> Verdict:
    if verdict.verdict == "allow" and now.planning and any(effect.tier != "look" for effect in verdict.effects):
        return _defer(verdict, "plan mode")
    return verdict


def _ask_where_the_host_would_not(verdict: Verdict, now: Circumstances) -> Verdict:
    """What the user's settings leave to the host still runs, and so does a tool that only asks them something."""
    if verdict.verdict != "defer" or now.has_permissions or verdict.stage in ("skip", "error"):
        return verdict
    only_asks = all(effect.kind == Kind.AGENT_DIALOG for effect in verdict.effects)
    return verdict if only_asks else replace(verdict, verdict="ask", match=False)


def _leave_allows_to_the_host(verdict: Verdict, now: Circumstances) -> Verdict:
    if verdict.verdict == "allow" and (now.paused or not now.approves):
        return _defer(verdict, "left to the host")
    return verdict


def _leave_questions_to_the_host(verdict: Verdict, now: Circumstances) -> Verdict:
    if verdict.verdict == "ask" and now.paused:
        return _defer(verdict, "remit is paused")
    if verdict.verdict == "ask" and not now.stops_mismatch and verdict.stage != "error":
        return _defer(verdict, "requireApprovalOnMismatch is off")
    return verdict


# None of them changes a deny.
_ADJUSTMENTS: tuple[Callable[[Verdict, Circumstances], Verdict], ...] = (
    _skip,
    _hold_for_understanding,
    _allow_nothing_on_partial_words,
    _allow_no_change_while_planning,
    _ask_where_the_host_would_not,
    _leave_allows_to_the_host,
    _leave_questions_to_the_host,
)


def _defer(verdict: Verdict, why: str) -> Verdict:
    return replace(verdict, verdict="defer", reason=f"{verdict.reason} [{why}]")
