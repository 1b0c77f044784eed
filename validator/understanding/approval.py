"""Saves, approves and revokes a report. The database commits before any file is written."""

import time
from dataclasses import dataclass
from pathlib import Path

from ..config.settings import Settings
from ..errors import RemitError
from ..store.database import Database
from ..store.event_log import timestamp
from ..store.reports import Snapshot, State, Task, add_snapshot, update_task
from . import audit
from .exports import Exports
from .report import Report, file_name, report_text

_NOT_APPROVED = {"approvalStatus": "pending", "approvedAt": None, "approvedBy": None, "expiredAt": None}


def expires_at(task: Task, settings: Settings) -> float | None:
    minutes = settings.approval_minutes
    return task.latest.at + 60 * minutes if minutes and task.latest and task.state == "approved" else None


def state_of(task: Task, settings: Settings) -> State:
    if task.state == "cancelled" and (task.required or settings.understanding == "always"):
        return "drafted"
    end = expires_at(task, settings)
    return "expired" if end is not None and end <= time.time() else task.state


@dataclass(frozen=True, slots=True)
class Approvals:
    """Each change returns why its file could not be written, or nothing. The change holds either way."""

    database: Database
    exports: Exports
    task: Task

    def save(self, report: Report) -> str:
        with self.database.transaction():
            snapshot = self._add({"createdAt": timestamp(), **report, **_NOT_APPROVED})
            update_task(self.database, self.task, state="awaiting_confirmation")
        return self._export(snapshot)

    def approve(self, report: Report, by: str, session: str | None = None) -> str:
        now = timestamp()
        approval = {"approvalStatus": "approved", "createdAt": now, "approvedAt": now, "approvedBy": by}
        return self._decide("approve", "approved", report | _NOT_APPROVED | approval, approvedBy=by, sessionId=session)

    def revoke(self, report: Report) -> str:
        return self._decide("revoke", "revoked", report | _NOT_APPROVED | {"createdAt": timestamp()}, sessionId=None)

    def cancel(self, by: str, session: str | None = None) -> None:
        """No report is wanted any more, unless the settings want one for every task."""
        with self.database.transaction():
            update_task(self.database, self.task, state="cancelled", required=False, offer="", mode="fast_confirm")
            audit.record(self.database, self.task, "cancel", cancelledBy=by, sessionId=session, taskId=self.task.name)
        audit.export_audit(self.database, self.exports)

    def _decide(self, kind: str, state: State, report: Report, **fields: str | None) -> str:
        with self.database.transaction():
            snapshot = self._add(report)
            update_task(self.database, self.task, state=state, required=True, offer="")
            audit.record(self.database, self.task, kind, **fields, taskId=self.task.name, reportPath=snapshot.path)
        audit.export_audit(self.database, self.exports)
        return self._export(snapshot)

    def _add(self, report: Report) -> Snapshot:
        now, text = time.time(), report_text({**report, "taskId": self.task.name})
        snapshot = Snapshot(now, str(self.exports.reports / file_name(self.task.name, text, now)), text)
        add_snapshot(self.database, self.task, snapshot)
        return snapshot

    def _export(self, snapshot: Snapshot) -> str:
        try:
            self.exports.write(Path(snapshot.path), snapshot.text)
        except OSError as error:
            return f"Its file was not written: {self.exports.reports}: {error.strerror}."
        except RemitError as error:
            return f"Its file was not written: {error}."
        return ""
