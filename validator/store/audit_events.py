"""What the user did to remit itself, such as `allow`, `trust` or `pause`, for the audit trail."""

import time
from dataclasses import dataclass

from .database import Database
from .decisions import DecisionFilter
from .redaction import one_line


@dataclass(frozen=True, slots=True)
class AuditEvent:
    id: int
    at: float
    event: str
    root: str | None  # None where it holds for every project
    summary: str
    decision: int | None  # the verdict that it is about
    harness: str | None  # this and the session are that verdict's
    session: str | None


def record_event(
    database: Database, event: str, summary: str, root: str | None = None, decision: int | None = None
) -> None:
    """An event about a verdict belongs to that verdict's conversation and project."""
    found = database.query(
        "SELECT root, harness, session FROM decisions JOIN conversations ON conversation = conversations.id"
        " WHERE decisions.id = ?",
        decision,
    )
    place = dict(found[0]) if found else {"root": root}
    database.insert("events", at=time.time(), event=event, summary=one_line(summary), decision=decision, **place)


def events_after(database: Database, after: int, limit: int) -> list[AuditEvent]:
    rows = database.query("SELECT * FROM events WHERE id > ? ORDER BY id LIMIT ?", after, limit)
    return [AuditEvent(**row) for row in map(dict, rows)]


def matching_events(database: Database, wanted: DecisionFilter, after: int, limit: int) -> list[AuditEvent]:
    """The newest first. An event that holds for every project counts for each."""
    rows = database.query(
        "SELECT * FROM events WHERE id > ?1 AND (?2 IS NULL OR instr(session, ?2) = 1)"
        " AND (?3 IS NULL OR root IS NULL OR root = ?3) AND at >= ?4 ORDER BY id DESC LIMIT ?5",
        *(after, wanted.session, wanted.root, wanted.since or 0, limit),
    )
    return [AuditEvent(**row) for row in map(dict, rows)]
