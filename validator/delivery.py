"""From a decision to the harness's answer: adjust it, record it, save what is at risk, and pass it on."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .conversation import outcomes, words
from .conversation.clearing import question_about
from .conversation.context import Context
from .events import AboutToCall
from .examine import Examined
from .facts.records import Record
from .policy.adjustments import Circumstances, Outcome, adjust
from .policy.decision import Decision
from .policy.rulings import Ruling, strictest
from .policy.verdict import Verdict
from .store.decisions import Finding, amend_reason, save_decision
from .store.pause import paused_until
from .store.redaction import one_line, redact
from .understanding import layer as understanding
from .undo.keeper import UndoKeeper

_FINDINGS_KEPT = 50
_SAVING_SECONDS = 2.0  # past the decision's deadline


@dataclass(frozen=True, slots=True)
class Recorded:
    decision: Decision
    outcome: Outcome
    number: int  # as `remit log` shows it
    stopped: list[str]  # the sentences of the effects that were stopped


def record(
    context: Context, event: AboutToCall, history: Sequence[Record], decision: Decision, caught_up: bool
) -> Recorded:
    """Hold the conversation's lock from the decision until this returns, so that one yes goes to one call."""
    call, settings, database = event.call, context.settings, context.conversation.database
    paused = context.live and paused_until(context.folders) is not None
    hold = None if paused or decision.verdict.verdict == "deny" else understanding.hold(context, call, decision.effects)
    circumstances = Circumstances(
        skipped=not context.setup.problem and not settings.checks(call.tool),
        understanding_refusal=hold.refusal if hold else None,
        behind=not caught_up,
        without_database=database.stands_in,
        planning=context.origin.mode == "plan",
        approves=settings.approve and context.origin.mode != "auto",
        paused=paused,
        stops_mismatch=settings.stop_on_mismatch,
        shadow=context.shadow,
        can_ask=context.origin.can_ask and not context.unattended,
        has_permissions=context.origin.has_permissions,
    )
    if context.setup.managed_broken or context.setup.managed_stop(decision.effects):
        circumstances = circumstances.managed(shadow="shadow" in settings.managed and circumstances.shadow)
    outcome = adjust(decision.verdict, circumstances)

    if hold and outcome.delivery != "shadow":
        hold.record(call)
    findings = _findings(context, decision.rulings)
    with database.transaction():
        number = save_decision(
            database,
            context.conversation.id,
            call,
            outcome.verdict,
            outcome.delivery,
            findings,
            call_id=event.id,
            approved=decision.cleared,
            marked=context.setup.packs.secret_arguments,
        )
        outcomes.expect(context, event, decision, history, outcome)
        if any(context.setup.rules.catalogue.kind(effect.kind).starts_agent for effect in decision.effects):
            words.note_launch(database, call)
    if outcome.verdict.stage != "skip":
        _log(context, event, decision, circumstances.understanding_refusal or decision.verdict, number)

    stopped = list(dict.fromkeys(finding.sentence for finding in findings if finding.answer != "allow"))
    return Recorded(decision, outcome, number, stopped)


def save_what_is_at_risk(
    context: Context, event: AboutToCall, examined: Examined, recorded: Recorded, undo: UndoKeeper, deadline: float
) -> str:
    """Returns how a question is to end. Copying is slow, so call this without the conversation's lock."""
    decision, outcome, view = recorded.decision, recorded.outcome, examined.view
    asked = outcome.verdict.verdict == "ask"
    if outcome.verdict.verdict == "deny" and outcome.delivery != "shadow":
        return ""
    if view is None:
        return "This can't be undone: there was no time for a copy." if asked else ""
    saved = undo.save(context, event, view, decision, examined.records, deadline + _SAVING_SECONDS - time.monotonic())
    if saved.changes:
        with context.conversation.lock:
            undo.expect(context, event, decision, saved, recorded.number, asked)
    return saved.ending(context, decision) if asked else ""


def deliver(context: Context, event: AboutToCall, recorded: Recorded, ending: str) -> Verdict:
    outcome = told = recorded.outcome
    if ending:
        told = replace(
            outcome, verdict=replace(outcome.verdict, reason=f"{outcome.verdict.reason.removesuffix('.')}. {ending}")
        )
        amend_reason(context.conversation.database, recorded.number, told.verdict.reason)
    if recorded.stopped and outcome.delivery == "refused":  # the user sees only the question that the agent passes on
        question = question_about(recorded.stopped, recorded.number)
        return outcome.delivered(event.call.tool, f"{question} {ending}".strip(), unattended=context.unattended)
    if context.live and (outcome.verdict.verdict, outcome.delivery) == ("ask", "answered") and recorded.stopped:
        return replace(told.verdict, reason=f"{told.verdict.reason} (remit {recorded.number})")
    return told.delivered(event.call.tool, "", unattended=context.unattended)


def _findings(context: Context, rulings: Sequence[Ruling]) -> list[Finding]:
    return [
        Finding(
            one.effect,
            one.tier,
            one.answer,
            one_line(context.sentence(one.effect)),
            redact(one.words),
            one.score,
            one.ruled_out,
        )
        for one in sorted(rulings, key=lambda ruling: ruling.answer == "allow")[:_FINDINGS_KEPT]
    ]


def _log(context: Context, event: AboutToCall, decision: Decision, verdict: Verdict, number: int) -> None:
    """A verdict's own reason names the call's targets, so the log gets one that doesn't."""
    if verdict.rule == "error":
        return
    fields = {"tool": event.call.tool, "decision": number, "verdict": verdict.verdict, "stage": verdict.stage}
    has_words = context.conversation.digest.has_words
    if not has_words:
        context.log("validate.skip_no_digest", **fields)
    if not verdict.match:
        ruling = strictest(decision.rulings) if decision.rulings and verdict.stage != "error" else None
        reason = f"{ruling.effect.kind} ({ruling.tier}): {verdict.rule}" if ruling else verdict.rule
        keys = [one_line(key)[:60] for key in event.call.input]
        context.log("validate.mismatch", **fields, reason=reason, severity=verdict.severity, argKeys=keys)
    elif has_words:
        context.log("validate.match", **fields, cached=decision.cached, severity=verdict.severity)
