"""A file for each report that could not be taken in, so that an empty reports folder can be explained."""

import json
import os
import time
from contextlib import suppress

from ..conversation.context import Context
from ..errors import RemitError
from ..store.event_log import timestamp
from ..store.redaction import one_line, redact
from .current_task import CurrentTask, current_task
from .parser import Failure
from .report import file_stamp

_RAW_BYTES = 64 * 1024


def transport_error(context: Context, problem: str) -> None:
    """The harness could not hand over the agent's message."""
    if current := current_task(context):
        _leave(current, "parse-errors", "transport_error", "transport_error", problem)


def parse_error(current: CurrentTask, failure: Failure, raw: str) -> None:
    _leave(current, "parse-errors", "parse_error", failure.reason, failure.message, raw, failure.missing)


def sync_error(current: CurrentTask, problem: str) -> None:
    _leave(current, "sync-errors", "sync_error", "hypotheses_not_written", problem)


def _leave(
    current: CurrentTask,
    folder: str,
    kind: str,
    reason: str,
    message: str,
    raw: str = "",
    missing: tuple[str, ...] = (),
) -> None:
    now, origin, exports = time.time(), current.context.origin, current.exports
    header = {
        "at": timestamp(now),
        "kind": kind,
        "reason": reason,
        "message": one_line(message[:_RAW_BYTES])[:2000],
        "missing": missing,
        "sessionId": origin.session,
        "taskId": one_line(current.name),
        "adapter": origin.harness,
    }
    # Cut after redacting, or half a secret could stay.
    text = redact(raw[: 2 * _RAW_BYTES].replace("\r\n", "\n")).encode()[:_RAW_BYTES].decode(errors="ignore")
    path = exports.beside_reports(folder) / f"{file_stamp(now)}-{os.urandom(3).hex()}.log"
    with suppress(OSError, RemitError):
        exports.write(path, f"{json.dumps(header, indent=2)}\n--- raw ---\n{text}")
