"""From a decision to the harness's answer: adjust it, save what is at risk, record it, and pass it on."""

import time
from collections.abc import Sequence
from dataclasses import replace

from .conversation import outcomes, words
from .conversation.clearing import question_about
from .conversation.context import Context
from .events import AboutToCall
from .facts.workspace import Workspace
from .policy.adjustments import Circumstances, adjust
from .policy.decision import Decision
from .policy.rulings import Ruling, strictest
from .policy.verdict import Verdict
from .store.decisions import Finding, save_decision
from .store.pause import paused_until
from .store.redaction import one_line, redact
from .understanding import layer as understanding
from .undo.keeper import Saved, UndoKeeper

_FINDINGS_KEPT = 50
_ANSWER_SECONDS = 7.0  # the hook client waits for 8


def deliver(
    context: Context,
    event: AboutToCall,
    workspace: Workspace,
    decision: Decision,
    caught_up: bool,
    undo: UndoKeeper | None,
    started: float,
) -> Verdict:
    """There is no `undo` where no call will run. `started` is when the event came, on the monotonic clock."""
    call, settings, database = event.call, context.settings, context.conversation.database
    paused = context.live and paused_until(context.folders) is not None
    hold = None if paused or decision.verdict.verdict == "deny" else understanding.hold(context, call, decision.effects)
    circumstances = Circumstances(
        skipped=not context.setup.problem and not settings.checks(call.tool),
        held=hold.refusal if hold else None,
        behind=not caught_up,
        without_database=database.stands_in,
        planning=context.origin.mode == "plan",
        approves=settings.approve and context.origin.mode != "auto",
        paused=paused,
        stops_mismatch=settings.stop_on_mismatch,
        shadow=context.shadow,
        can_ask=context.origin.can_ask and not (context.live and settings.unattended),
    )
    outcome = adjust(decision.verdict, circumstances)

    if hold and outcome.delivery != "shadow":
        hold.record(call)
    findings = _findings(context, decision.rulings)
    history = workspace.records(decision.effects) if decision.rulings else []
    saved, ending = Saved(), ""
    if undo and (outcome.verdict.verdict != "deny" or outcome.delivery == "shadow"):
        seconds = started + _ANSWER_SECONDS - time.monotonic()
        saved = undo.save(context, event, workspace.view, decision, history, seconds)
        ending = saved.ending(context, decision) if outcome.verdict.verdict == "ask" else ""
    told = replace(outcome.verdict, reason=f"{outcome.verdict.reason}. {ending}") if ending else outcome.verdict
    with database.transaction():
        number = save_decision(database, context.conversation.id, call, told, outcome.delivery, findings)
        outcomes.expect(context, event, decision, history, outcome)
        if any(context.setup.rules.catalogue.kind(effect.kind).starts_agent for effect in decision.effects):
            words.note_launch(database, call)
    if undo and saved.changes:
        undo.expect(context, event, decision, saved, number, asked=outcome.verdict.verdict == "ask")
    if outcome.verdict.stage != "skip":
        _log(context, event, decision, circumstances.held or decision.verdict, number)

    stopped = list(dict.fromkeys(finding.sentence for finding in findings if finding.answer != "allow"))
    if stopped and outcome.delivery == "refused":  # the user sees only the question that the agent passes on
        return outcome.delivered(call.tool, f"{question_about(stopped, number)} {ending}".strip())
    return replace(outcome, verdict=told).delivered(call.tool, "")


def _findings(context: Context, rulings: Sequence[Ruling]) -> list[Finding]:
    return [
        Finding(
            one.effect, str(one.tier), one.answer, one_line(context.sentence(one.effect)), redact(one.words), one.score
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
