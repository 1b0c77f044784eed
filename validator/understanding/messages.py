"""What the gate tells the agent and the user."""

import shlex
from functools import cache

from ..config.folders import HOOKS
from ..store.redaction import one_line
from .current_task import CurrentTask
from .parser import Failure
from .report import NEEDED_SECTIONS, SUMMARY_LINES
from .switches import SHORTEST_FORCE_REASON
from .words import known_words

APPROVED = "The user has approved your report. Carry it out, and keep to what it puts out of scope."
AFTER_APPROVAL = (
    "Your earlier report is approved. If this message only has you carry it out, do so. If it asks for more:"
)
AFTER_CORRECTION = "This message does not approve your report. Take it into account, and give the whole report again."
NOTHING_TO_APPROVE = (
    "remit has no current report, so this answer approves nothing. End your turn with the whole report."
)
CALLED_OFF = "The user has called the report off. Write none, and do what they asked."
NO_LONGER_WAITING = 'remit: the report is called off, so changes no longer wait. "grill me" starts it again.'
ALWAYS_WANTED = "remit: your settings want a report for every task, so changes still wait until you approve one."
NO_REPORT_YET = "remit has no report to approve yet, so changes still wait."
FORCE_WITHOUT_REASON = (
    f"UNDERSTANDING_GATE_FORCE is set, and needs an UNDERSTANDING_GATE_FORCE_REASON of {SHORTEST_FORCE_REASON} "
    "characters or more. Stop, and tell the user."
)

_WAITING = {
    "awaiting_confirmation": "your report is not approved yet",
    "expired": "the approval of your report has expired",
    "revoked": "the user revoked the approval of your report",
}


def instruction(mode: str, lead: str = "") -> str:
    return wrapped(mode, f"{lead}\n\n{_template(mode)}".strip())


def wrapped(mode: str, text: str) -> str:
    return f'<understanding-gate mode="{mode}">\n{text}\n</understanding-gate>'


def refusal(current: CurrentTask) -> str:
    """It spells out the format, since the agent may never have had the instruction, or have lost it."""
    why = _WAITING.get(current.state, "the user must first approve an Understanding Report")
    if current.context.delegated:
        todo = "Make no changes, and hand what you found back to the agent that started you."
    elif current.state != "drafted":
        todo = 'Stop, and ask the user to approve it, by saying "approved" or running `remit approve`.'
    else:
        todo = f"End your turn with {_format(current.mode)}, then wait for the user."
    return f"changes are on hold: {why}. {todo} Reading and searching stay open."


def send_back(failure: Failure) -> str:
    return one_line(f"remit needs your report again, in full: {failure.message}. Write `- None` in an empty list.")


def saved(current: CurrentTask, problem: str) -> str:
    command = f"remit approve --task-id {shlex.quote(current.name)}"
    return one_line(f'remit saved the report. To approve it, say "approved" or run `{command}`. {problem}')


def not_approved(current: CurrentTask) -> str:
    ways = 'Say "approved"' + ("" if current.always else ', or "stop grilling" to go without')
    return f"remit did not take that as approval of the report, so changes still wait. {ways}."


def not_saved(failure: Failure) -> str:
    return one_line(f"remit did not save the report, so it can't be approved yet: {failure.message}.")


def approved(problem: str) -> str:
    return one_line(f"remit: the report is approved. `remit revoke` takes that back. {problem}")


def _format(mode: str) -> str:
    known = known_words()
    if mode == "fast_confirm":
        return "five bullets that begin " + ", ".join(f'"{known.line_titles[key]}:"' for key in SUMMARY_LINES)
    titles = ", ".join(f'"{known.section_titles[key]}"' for key in NEEDED_SECTIONS)
    return f'a report headed "# Understanding Report", with the sections {titles}'


@cache
def _template(mode: str) -> str:
    return (HOOKS / "templates" / f"{mode}.md").read_text(encoding="utf-8")
