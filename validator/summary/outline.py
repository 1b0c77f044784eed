"""An account as titles and lines, which the terminal and the page both show."""

import time
from typing import NamedTuple

from ..facts.losses import count
from ..store.redaction import one_line
from .account import ACT_SECTIONS, STOP_SECTIONS, Account, DoneAct, StoppedCall, Undoable

_NOTES = {"failed": "the call failed, so maybe not", "unknown": "not confirmed", "approved": "you approved it"}


class OutlineLine(NamedTuple):
    text: str
    note: str = ""
    command: str = ""  # for the user to run


def heading(account: Account) -> tuple[str, str]:
    """The project, and a line about the conversation."""
    one = account.conversation
    began, ended = (time.strftime("%m-%d %H:%M", time.localtime(at)) for at in (account.began, account.ended))
    return one_line(one.root), one_line(
        f"{one.harness} {one.session}, {began} to {ended}, {count(account.calls, 'call')}"
    )


def sections(account: Account) -> dict[str, list[OutlineLine]]:
    """Without those that are empty."""
    found = {
        "You asked": [OutlineLine(prompt) for prompt in account.asked],
        **{title: [_act(one) for one in account.acts[key]] for key, title in ACT_SECTIONS.items()},
        **{title: [_stop(one) for one in account.stops[key]] for key, title in STOP_SECTIONS.items()},
        "Can be undone": [_undoable(one) for one in account.undoable],
    }
    return {title: lines for title, lines in found.items() if lines}


def _act(act: DoneAct) -> OutlineLine:
    return OutlineLine(act.text, _NOTES.get(act.outcome, ""))


def _stop(stop: StoppedCall) -> OutlineLine:
    return OutlineLine(stop.call, (f"Tried {stop.times} times: " if stop.times > 1 else "") + stop.reason, stop.command)


def _undoable(loss: Undoable) -> OutlineLine:
    return OutlineLine(loss.call, "some of it has changed since" if loss.conflicts else "", loss.command)
