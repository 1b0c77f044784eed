"""What the gate calls. Each function runs with the conversation's lock held."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..conversation.context import Context
from ..effects.catalogue import Tier
from ..effects.effect import Call, Effect
from ..effects.names import Trait
from ..events import AgentSaid, Reply
from ..policy.verdict import Verdict
from ..store.pause import paused_until
from . import audit, messages, prompts
from .current_task import CurrentTask, current_task
from .intake import find_report, save_report
from .parser import Failure, missing_sections
from .report import Report, digest_lines, same_content


@dataclass(frozen=True, slots=True)
class Hold:
    """What the gate makes of a change while the report is not approved, or is bypassed."""

    current: CurrentTask
    event: str  # its name in the audit file
    reason: str
    refusal: Verdict | None

    def record(self, call: Call) -> None:
        database, origin = self.current.context.conversation.database, self.current.context.origin
        who = {"sessionId": origin.session, "taskId": self.current.name, "adapter": origin.harness}
        audit.record(database, self.current.stored(), self.event, tool=call.tool, reason=self.reason, **who)
        audit.export_audit(database, self.current.exports)


def user_said(context: Context, text: str) -> Reply:
    """A person's prompt, after the digest has taken it in."""
    current = current_task(context)
    if current is None or context.delegated:
        return Reply()
    offer, paused = current.offer, _is_paused(current)
    if offer or (current.task and current.task.reminded):
        current.update(offer="", reminded=False)
    waiting = current.closed or (offer == "asked" and current.state != "approved")
    if current.closed and prompts.calls_off(text):
        reply = _call_off(current)
    elif (
        (report := current.report) and waiting and prompts.approves(text, offer) and not prompts.asks_for_grilling(text)
    ):
        reply = _approve(current, report)
    elif paused:
        reply = Reply()
    else:
        told = "" if report and prompts.is_yes(text) else _instruct(current, text)
        reply = Reply(context=told, notice=_why_changes_wait(current, text))
    return Reply() if paused else reply


def prompt_missed(context: Context, text: str) -> None:
    """It is too late for the instruction, but the refusal of the first change will carry it."""
    if prompts.asks_for_grilling(text):
        user_said(context, text)


def user_answered(context: Context, question: str, answer: str) -> Reply:
    current = current_task(context)
    if current is None or context.delegated or not current.closed:
        return Reply()
    if prompts.calls_off(answer := answer.removesuffix("(Recommended)")):
        return _call_off(current)
    if prompts.offer_in(question) != "asked":
        return Reply()
    if not prompts.approves(answer, "asked"):
        return Reply(notice=messages.not_approved(current))
    # A dialog comes in mid-turn, so the report that it is about may not be saved yet.
    found = find_report(current, question)
    if isinstance(found, dict):
        save_report(current, found)
        current = current_task(context) or current
    if (report := current.report) and current.state != "drafted" and not isinstance(found, Failure):
        reply = _approve(current, report)
    else:
        reply = Reply(context=messages.instruction(current.mode, messages.NOTHING_TO_APPROVE))
    return reply


def agent_said(context: Context, said: AgentSaid) -> Reply:
    current = current_task(context)
    if current is None or context.delegated:
        return Reply()
    found = find_report(current, said.text)
    if not isinstance(found, dict):
        if current.closed and current.state != "drafted":
            current.set_offer("" if found else prompts.offer_in(said.text))
        elif current.offer:
            current.set_offer("")
        failure, notice = found, messages.not_saved(found) if found else ""
    elif current.state == "approved" and same_content(found, current.report or {}):
        return Reply()
    else:
        notice = messages.saved(current, save_report(current, found))
        current.set_offer("asked")
        failure = missing_sections(found) if current.mode == "grill_me" else None
    if not notice or not current.engaged or _is_paused(current):
        return Reply()
    if failure and not said.retried and not current.stored().reminded:
        current.update(reminded=True)
        return Reply(retry=messages.send_back(failure))
    return Reply(notice=notice)


def approved_report(context: Context) -> str:
    """The text of the digest's `report` entry: empty where no approval is in force."""
    current = current_task(context)
    if context.delegated and not (current and current.task):
        # The digest is shared, and a subagent's own variables must not empty it.
        entry = context.conversation.documents.get(("report", ""))
        return entry.text if entry else ""
    if current and current.task and current.task.latest and current.state == "approved":
        return digest_lines(current.task.latest.text)
    return ""


def hold(context: Context, call: Call, effects: Sequence[Effect]) -> Hold | None:
    current = None if _only_looks(context, effects) else current_task(context)
    if current is None or not current.engaged or not context.settings.checks(call.tool):
        return None
    switches = current.switches
    if switches.forced and switches.force_reason:
        kind, rule, reason = "force_bypass", "", switches.force_reason
    elif switches.forced:
        kind, rule, reason = "block", "force-without-reason", messages.FORCE_WITHOUT_REASON
    elif current.closed:
        rule = "no-report" if current.state == "drafted" else "not-approved"
        kind, reason = "block", messages.refusal(current)
    else:
        return None
    if switches.pause() and not (kind == "force_bypass" and context.origin.force_before_pause):
        kind, reason = "paused_allow", f"the pause file is in force, in place of a {kind}"
    refusal = Verdict("deny", False, "medium", reason, f"understanding.{rule}", "understanding")
    return Hold(current, kind, reason, refusal if kind == "block" else None)


def _instruct(current: CurrentTask, text: str) -> str:
    """What the agent is to do about this prompt, where that is a report."""
    if prompts.asks_for_grilling(text):
        current.update(state="drafted", mode="grill_me", required=True)
        return messages.instruction(current.switches.mode or "grill_me")
    on_risk = current.context.settings.understanding == "risky"
    if not (current.always or current.closed or on_risk):
        return ""
    kind, state = prompts.classify(text), current.state
    mode = current.switches.mode or ("grill_me" if on_risk and kind == "risky" else "")
    if current.closed and state == "awaiting_confirmation" and kind != "question":
        current.update(state="drafted", mode=mode or current.mode)
        return messages.instruction(mode or current.mode, messages.AFTER_CORRECTION)
    if kind not in ("task", "risky") or not (mode or current.always or current.closed):
        return ""
    mode = mode or (current.mode if current.closed else "fast_confirm")
    current.update(mode=mode, required=not current.always or current.stored().required)
    return messages.instruction(mode, messages.AFTER_APPROVAL if state == "approved" else "")


def _approve(current: CurrentTask, report: Report) -> Reply:
    problem = current.approvals().approve(report, "chat", current.context.origin.session)
    return Reply(context=messages.wrapped(current.mode, messages.APPROVED), notice=messages.approved(problem))


def _call_off(current: CurrentTask) -> Reply:
    if current.always:
        return Reply(notice=messages.ALWAYS_WANTED)
    current.approvals().cancel("chat", current.context.origin.session)
    return Reply(context=messages.wrapped(current.mode, messages.CALLED_OFF), notice=messages.NO_LONGER_WAITING)


def _why_changes_wait(current: CurrentTask, text: str) -> str:
    """For the user, who may think that this prompt was an approval."""
    if not current.closed or prompts.asks_for_grilling(text):
        return ""
    if current.state != "drafted":
        return (
            messages.not_approved(current)
            if prompts.classify(text) != "question" or prompts.opens_with_yes(text)
            else ""
        )
    if not prompts.opens_with_yes(text):
        return ""
    return messages.not_approved(current) if current.report else messages.NO_REPORT_YET


def _only_looks(context: Context, effects: Sequence[Effect]) -> bool:
    """A call with no effects is one that could not be read."""
    tier = context.setup.rules.tier
    return bool(effects) and all(tier(one) == Tier.LOOK and Trait.GUESS not in one.traits for one in effects)


def _is_paused(current: CurrentTask) -> bool:
    pause = current.switches.pause()
    if pause == "endless":
        current.context.log("understanding.pause_without_end")
    return bool(pause) or paused_until(current.context.folders) is not None
