"""What a call leaves behind once it has run: records, a spent yes, and an approval for the journal."""

from collections.abc import Sequence

from ..config.setup import catalogue
from ..effects.catalogue import Tier
from ..effects.effect import Call, Effect
from ..events import AboutToCall, Called
from ..facts.records import Record
from ..intent.entries import Entry
from ..policy.decision import Decision
from ..policy.verdict import Verdict
from ..store.allowances import spend_allowance
from ..store.decisions import fingerprint, last_decision_on
from ..store.pending_calls import PendingCall, add_pending_call, delete_pending_call, pending_call
from .context import Context


def worth_remembering(effect: Effect, tier: Tier) -> bool:
    return tier >= Tier.REACH or catalogue().kind(effect.kind).remembered


def expect(context: Context, event: AboutToCall, decision: Decision, history: Sequence[Record], *, asked: bool) -> None:
    """Note what to remember if the call runs."""
    done = tuple(one.effect for one in decision.rulings if worth_remembering(one.effect, one.tier))
    stopped = tuple(one.effect for one in decision.rulings if asked and one.answer == "ask")
    if done or stopped or history or decision.cleared:
        call = PendingCall(fingerprint(event.call), done, stopped, tuple(history))
        add_pending_call(context.conversation.database, context.conversation.id, event.id or call.fingerprint, call)


def settle(context: Context, event: Called) -> None:
    conversation, database = context.conversation, context.conversation.database
    call_id = event.id or fingerprint(event.call)
    if (call := pending_call(database, conversation.id, call_id)) is None:
        return
    if event.succeeded:
        conversation.add(*(Entry("done", effect=effect) for effect in call.done))
        conversation.add_records(call.history)
        spend_allowance(database, conversation.id, call.fingerprint)  # also where the words alone covered it
    approvals = [Entry("approved", effect=effect) for effect in call.asked]
    if approvals and event.decider == "person":
        conversation.add(*approvals)
    elif approvals and event.decider is None:
        conversation.unproven[event.id] = approvals
    delete_pending_call(database, conversation.id, call_id)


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
        if decider or last_chance:
            del conversation.unproven[call_id]
