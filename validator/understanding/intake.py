"""Takes a report in from the agent's words."""

from ..errors import RemitError
from ..events import AgentSaid, UserSaid
from ..store.event_log import describe
from ..store.redaction import redact
from . import breadcrumbs
from .hypotheses import add_hypotheses
from .parser import Failure, parse_report
from .report import Report, same_content
from .standing import Standing


def find_report(standing: Standing, message: str) -> Report | Failure | None:
    """In this message, or else in what the transcript has of this turn. A failure leaves a breadcrumb."""
    found = _parse(standing, message)
    if found is None and (standing.closed or (standing.engaged and not message)):
        earlier = ((text, _parse(standing, text)) for text in reversed(_said_in_this_turn(standing)))
        message, found = next((pair for pair in earlier if pair[1]), ("", None))
        if isinstance(found, dict) and same_content(found, standing.report or {}):
            return None  # the transcript lags, and this is an earlier turn
    if isinstance(found, Failure):
        breadcrumbs.parse_error(standing, found, message)
    return found


def save_report(standing: Standing, found: Report) -> str:
    """Returns why its file could not be written, or nothing."""
    if same_content(found, standing.report or {}):
        standing.update(state="awaiting_confirmation")
        return ""
    session = standing.scene.origin.session
    defaults = {"mode": standing.mode, "riskLevel": "medium", "requiresHumanApproval": True}
    report = {**defaults, **found, "taskId": standing.name, "sessionId": session}
    problem = standing.approvals().save(report)
    try:
        add_hypotheses(standing.exports, report, session)
    except (OSError, RemitError) as error:
        breadcrumbs.sync_error(standing, describe(error))
    return problem


def _parse(standing: Standing, message: str) -> Report | Failure | None:
    lowered = message.lower()
    if not standing.closed and "underst" not in lowered and "verify by" not in lowered:
        return None
    return parse_report(redact(message.replace("\r\n", "\n").replace("\r", "\n")), expected=standing.closed)


def _said_in_this_turn(standing: Standing) -> list[str]:
    transcript = standing.scene.origin.transcript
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
