"""Takes a report in from the agent's words."""

from ..errors import RemitError
from ..events import AgentSaid, UserSaid
from ..store.event_log import describe
from ..store.redaction import redact
from . import breadcrumbs
from .current_task import CurrentTask
from .hypotheses import add_hypotheses
from .parser import Failure, parse_report
from .report import Report, same_content


def find_report(current: CurrentTask, message: str) -> Report | Failure | None:
    """In this message, or else in what the transcript has of this turn. A failure leaves a breadcrumb."""
    found = _parse(current, message)
    if found is None and (current.closed or (current.engaged and not message)):
        earlier = ((text, _parse(current, text)) for text in reversed(_said_in_this_turn(current)))
        message, found = next((pair for pair in earlier if pair[1]), ("", None))
        if isinstance(found, dict) and same_content(found, current.report or {}):
            return None  # the transcript lags, and this is an earlier turn
    if isinstance(found, Failure):
        breadcrumbs.parse_error(current, found, message)
    return found


def save_report(current: CurrentTask, found: Report) -> str:
    """Returns why its file could not be written, or nothing."""
    if same_content(found, current.report or {}):
        current.update(state="awaiting_confirmation")
        return ""
    session = current.context.origin.session
    defaults = {"mode": current.mode, "riskLevel": "medium", "requiresHumanApproval": True}
    report = {**defaults, **found, "taskId": current.name, "sessionId": session}
    problem = current.approvals().save(report)
    try:
        add_hypotheses(current.exports, report, session)
    except (OSError, RemitError) as error:
        breadcrumbs.sync_error(current, describe(error))
    return problem


def _parse(current: CurrentTask, message: str) -> Report | Failure | None:
    lowered = message.lower()
    if not current.closed and "underst" not in lowered and "verify by" not in lowered:
        return None
    return parse_report(redact(message.replace("\r\n", "\n").replace("\r", "\n")), expected=current.closed)


def _said_in_this_turn(current: CurrentTask) -> list[str]:
    transcript = current.context.origin.transcript
    said: list[str] = []
    try:
        for event in transcript.events() if transcript else ():
            if isinstance(event, UserSaid):
                said.clear()
            elif isinstance(event, AgentSaid):
                said.append(event.text)
    except OSError:
        return []
    return said
