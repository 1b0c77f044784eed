"""How far each collector has got in the audit trail."""

from dataclasses import dataclass

from .audit_events import AuditEvent, events_after
from .database import Database
from .decisions import PastDecision, decisions_after

_BATCH = 200
# A call's row is sent once, so it waits for its outcome. Who approved it is often known only an event later.
_SETTLING_SECONDS = 60
_LONGEST_WAIT = 10 * 60


@dataclass(frozen=True, slots=True)
class ExportMark:
    endpoint: str
    decision: int = 0  # the last of each that the collector took
    event: int = 0
    problem: str = ""  # why the last attempt failed


def export_mark(database: Database, endpoint: str) -> ExportMark:
    rows = database.query("SELECT * FROM export_marks WHERE endpoint = ?", endpoint)
    return ExportMark(**dict(rows[0])) if rows else ExportMark(endpoint)


def save_export_mark(database: Database, mark: ExportMark) -> None:
    database.insert(
        "export_marks", endpoint=mark.endpoint, decision=mark.decision, event=mark.event, problem=mark.problem
    )


def next_batch(
    database: Database, mark: ExportMark, now: float, limit: int = _BATCH
) -> tuple[list[PastDecision], list[AuditEvent]]:
    """Calls go in order, so one that still waits holds up those after it."""
    calls = []
    for call in decisions_after(database, mark.decision, limit):
        if now - call.at < (_LONGEST_WAIT if call.outcome == "unknown" else _SETTLING_SECONDS):
            break
        calls.append(call)
    return calls, events_after(database, mark.event, limit)
