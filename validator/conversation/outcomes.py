"""What a call leaves behind once it has run: records, a spent yes, and an approval for the journal."""

from collections.abc import Sequence
from contextlib import suppress

from ..config.setup import catalogue
from ..effects.catalogue import Tier
from ..effects.effect import Call, Effect
from ..events import AboutToCall, Called, Declined
from ..facts.marks import after_call
from ..facts.records import Record
from ..intent.entries import Entry
from ..policy.adjustments import Outcome
from ..policy.decision import Decision
from ..policy.verdict import Verdict
from ..store.allowances import release_allowance, spend_allowance
from ..store.decisions import fingerprint, last_decision_on, note_approval, note_end, note_refusal, open_questions
from ..store.pending_calls import PendingCall, add_pending_call, delete_pending_call, pending_call
from .context import Context

_JUDGES_REACH = (Tier.REACH, "allow", "judge")


def worth_remembering(effect: Effect, tier: Tier) -> bool:
    return tier >= Tier.REACH or catalogue().kind(effect.kind).remembered


def expect(
    context: Context, event: AboutToCall, decision: Decision, history: Sequence[Record], outcome: Outcome
) -> None:
    """Note what to remember if the call runs. A loss that is allowed takes its yes at once, while it runs."""
    conversation, rulings = context.conversation, decision.rulings
    asked = outcome.verdict.verdict == "ask" and outcome.delivery == "answered"
    call = PendingCall(
        fingerprint(event.call),
        done=tuple(one.effect for one in rulings if worth_remembering(one.effect, one.tier)),
        asked=tuple(one.effect for one in rulings if asked and one.answer == "ask"),
        granted=tuple(one.effect for one in rulings if (one.tier, one.answer, one.stage) == _JUDGES_REACH),
        done_anyway=tuple(one.effect for one in rulings[:-1] if one.tier == Tier.LOSS),  # a later step may fail
        history=tuple(history),
    )
    if call.done or call.asked or history or decision.cleared:
        add_pending_call(conversation.database, conversation.id, event.id or call.fingerprint, call)
    if decision.cleared and outcome.verdict.verdict == "deny":
        release_allowance(conversation.database, conversation.id, call.fingerprint, event.id)
    if event.id and decision.verdict.verdict == "allow" and outcome.verdict.verdict != "deny":
        losses = (one.effect for one in rulings if one.tier == Tier.LOSS)
        conversation.add(*(Entry("begun", about=event.id, effect=effect) for effect in losses))


def settle(context: Context, event: Called) -> None:
    conversation, database = context.conversation, context.conversation.database
    call_id = event.id or fingerprint(event.call)
    note_end(database, conversation.id, call_id, "ran" if event.succeeded else "failed")
    if (call := pending_call(database, conversation.id, call_id)) is None:
        return
    conversation.add(
        *(Entry("done", effect=effect) for effect in (call.done if event.succeeded else call.done_anyway)),
        *(Entry("granted", effect=effect) for effect in call.granted),
        *([Entry("ended", about=event.id)] if conversation.digest.is_running(event.id) else []),
    )
    conversation.add_records(after_call(call.history, event.succeeded))
    if event.succeeded or call.done_anyway:
        spend_allowance(database, conversation.id, call.fingerprint)  # also where the words alone covered it
    else:
        release_allowance(database, conversation.id, call.fingerprint, event.id)
    approvals = [Entry("approved", effect=effect) for effect in call.asked]
    if approvals and event.decider == "person":
        conversation.add(*approvals)
        note_approval(database, conversation.id, call_id)
    elif approvals and event.decider is None:
        conversation.unproven[event.id] = approvals
    delete_pending_call(database, conversation.id, call_id)


def decline(context: Context, event: Declined) -> None:
    note_end(context.conversation.database, context.conversation.id, event.id or fingerprint(event.call), "declined")


def look_for_refusals(context: Context, *, last_chance: bool) -> None:
    """Most harnesses fire no hook for a no in their dialog, but write it down. Some give their hooks no call's id."""
    conversation, transcript = context.conversation, context.origin.transcript
    if transcript is None or not (waiting := open_questions(conversation.database, conversation.id)):
        return
    if waiting[-1].id <= conversation.refusals_sought:
        return
    with suppress(OSError):
        declined = [event for event in transcript.events() if isinstance(event, Declined)]
        names = {name for event in declined for name in (event.id, fingerprint(event.call))}
        for question in waiting:
            if question.call in names:
                note_refusal(conversation.database, question.id)
    if last_chance:
        conversation.refusals_sought = waiting[-1].id


def allow_just_given(context: Context, call: Call) -> Verdict | None:
    """remit's last verdict on this call, if that was an allow."""
    last = last_decision_on(context.conversation.database, context.conversation.id, call)
    if last and (last.verdict, last.delivery) == ("allow", "answered"):
        return Verdict("allow", True, "low", last.reason, last.rule, "journal")
    return None


def prove_approvals(context: Context, *, last_chance: bool) -> None:
    """Another hook can answer an ask too, so an approval counts once the transcript says that a person gave it."""
    conversation, transcript = context.conversation, context.origin.transcript
    for call_id in list(conversation.unproven):
        decider = transcript.decider(call_id) if transcript else None
        if decider == "person":
            conversation.add(*conversation.unproven[call_id])
            note_approval(conversation.database, conversation.id, call_id)
        if decider or last_chance:
            del conversation.unproven[call_id]
