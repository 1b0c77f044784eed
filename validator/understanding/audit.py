"""audit.log: a line goes into the database first, and from there to the file."""

import json
from contextlib import suppress

from ..errors import RemitError
from ..store.database import Database
from ..store.event_log import timestamp
from ..store.redaction import one_line
from ..store.reports import Task, add_audit_line, take_audit_lines
from .exports import Exports


def record(database: Database, task: Task, kind: str, **fields: str | None) -> None:
    hidden = {name: value and one_line(value) for name, value in fields.items()}
    line = json.dumps({"at": timestamp(), "kind": kind, **hidden}, ensure_ascii=False, separators=(",", ":"))
    add_audit_line(database, task, line)


def export_audit(database: Database, exports: Exports) -> None:
    """A failure changes no decision: the lines wait for the next time."""
    with suppress(OSError, RemitError), database.transaction():
        if lines := take_audit_lines(database, str(exports.root)):
            exports.append(exports.audit_log, lines)
