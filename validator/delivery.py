"""From a decision to the harness's answer: adjust it, record it, and pass it on."""

from collections.abc import Sequence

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

_FINDINGS_KEPT = 50


def deliver(context: Context, event: AboutToCall, workspace: Workspace, decision: Decision, caught_up: bool) -> Verdict:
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
    with database.transaction():
        number = save_decision(database, context.conversation.id, call, outcome.verdict, outcome.delivery, findings)
        outcomes.expect(context, event, decision, history, outcome)
        if any(context.setup.rules.catalogue.kind(effect.kind).starts_agent for effect in decision.effects):
            words.note_launch(database, call)
    if outcome.verdict.stage != "skip":
        _log(context, event, decision, circumstances.held or decision.verdict, number)

    stopped = list(dict.fromkeys(finding.sentence for finding in findings if finding.answer != "allow"))
    return outcome.delivered(call.tool, question_about(stopped, number) if stopped else "")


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
