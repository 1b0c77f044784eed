"""Reads what remit did not hear from the harness's transcript."""

from collections.abc import Callable, Iterable
from itertools import dropwhile

from ..config.files import stamp
from ..effects.effect import Call, Effect
from ..errors import LimitError
from ..events import AboutToCall, AgentSaid, Began, Called, Event, UserSaid
from ..intent.entries import Entry
from ..store.conversations import prompts_heard
from .context import Context
from .outcomes import worth_remembering
from .words import hear_agent, hear_dialog, hear_user, note_schedules

MISSED_MARKER = "missed"  # the hook client touches this file in the state folder when an event was lost
_CALLS_READ = 200  # older calls can't have spent a yes that still stands


def catch_up(
    context: Context, event: Event, effects_of: Callable[[Call], list[Effect]], missed: Callable[[str], None]
) -> bool:
    """Bring the digest up to date where a prompt may have been missed. False where that could not be done.

    `missed` is given the prompt of the turn under way, where that was among them.
    """
    conversation, origin = context.conversation, context.origin
    if context.delegated or not context.live:
        return True
    arriving = event.turn if isinstance(event, UserSaid) else ""
    unheard = not arriving and origin.turn and not conversation.has("turn", origin.turn)
    marker = stamp(f"{context.folders.state}/{MISSED_MARKER}")
    earlier = origin.transcript.recent_turns() - {arriving} if origin.transcript and arriving else set()
    lost = any(not conversation.has("turn", turn) for turn in earlier)
    if origin.transcript and (unheard or lost or marker != conversation.caught_up_at):
        try:
            events = list(origin.transcript.events())
        except OSError:
            events = []
        events = _unheard(context, _before(event, events), arriving)
        _hear(context, events, effects_of)
        prompts = [one for one in events if isinstance(one, UserSaid) and one.by_person]
        if prompts and not isinstance(event, UserSaid | Began):
            missed(prompts[-1].text)
        conversation.mark("turn", sorted(earlier) if events else [])
        conversation.caught_up_at = marker
    return bool(arriving or not origin.turn or conversation.has("turn", origin.turn))


def _before(event: Event, events: list[Event]) -> list[Event]:
    """Some harnesses write a prompt down before their hook tells of it."""
    last = events[-1] if events else None
    written = isinstance(event, UserSaid) and isinstance(last, UserSaid) and last.text.strip() == event.text.strip()
    return events[:-1] if written else events


def _unheard(context: Context, events: list[Event], arriving: str) -> list[Event]:
    """From the first prompt that remit has no record of. Later ones are heard again, so that the later word wins."""
    heard = {text.strip() for text in prompts_heard(context.conversation.database, context.conversation.id)}

    def known(event: Event) -> bool:
        if not isinstance(event, UserSaid):
            return True
        if event.turn and not context.conversation.has("turn", event.turn):
            # What no person typed, such as the output of their own command, often fires no hook at all.
            return event.turn == arriving or not (event.by_person or event.turn == context.origin.turn)
        # Text typed in mid-turn has no id of its own.
        return bool(event.turn) or not event.by_person or event.text.strip() in heard

    return list(dropwhile(known, events))


def _hear(context: Context, events: list[Event], effects_of: Callable[[Call], list[Effect]]) -> None:
    calls_left = sum(isinstance(event, Called) for event in events)
    for event in events:
        if isinstance(event, UserSaid):
            hear_user(context, event)
        elif isinstance(event, AgentSaid):
            hear_agent(context, event)
        elif isinstance(event, AboutToCall):
            note_schedules(context, event.schedules)
        elif isinstance(event, Called):
            calls_left -= 1
            hear_dialog(context, event)
            if event.succeeded and calls_left < _CALLS_READ:
                context.conversation.add(*_done(context, event.call, effects_of))


def _done(context: Context, call: Call, effects_of: Callable[[Call], list[Effect]]) -> Iterable[Entry]:
    try:
        effects = effects_of(call)
    except LimitError:
        return []
    return [Entry("done", effect=one) for one in effects if worth_remembering(one, context.setup.rules.tier(one))]
