"""Brings a collector up to date. The database is the queue, so nothing is lost while the collector is down."""

import time
from dataclasses import replace

from ..store.conversations import conversation_by_id
from ..store.database import Database
from ..store.exports import ExportMark, export_mark, next_batch, save_export_mark
from .rows import call_row, event_row

_NO_EXTRA = "the OpenTelemetry SDK is missing: install remit with its extra `otlp`"


def export(database: Database, endpoint: str) -> None:
    mark = export_mark(database, endpoint)
    try:
        from .otlp import send
    except ImportError:
        save_export_mark(database, replace(mark, problem=_NO_EXTRA))
        return
    while any(batch := next_batch(database, mark, time.time())):
        calls, events = batch
        rows = [
            *(call_row(one, conversation_by_id(database, one.conversation)) for one in calls),
            *map(event_row, events),
        ]
        if not send(endpoint, rows):
            save_export_mark(database, replace(mark, problem="the collector did not take the last rows"))
            return
        mark = ExportMark(endpoint, calls[-1].id if calls else mark.decision, events[-1].id if events else mark.event)
        save_export_mark(database, mark)
