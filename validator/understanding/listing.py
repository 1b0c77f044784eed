"""A project's reports as the command line sees them: those in the database, and files that came from elsewhere."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from ..config.settings import Settings
from ..errors import RemitError
from ..store.database import Database
from ..store.event_log import timestamp
from ..store.reports import State, project_tasks, snapshots
from .approval import expires_at, state_of
from .exports import Exports, read_json
from .report import Report, fault_in

_IDS_NAMED = 10


@dataclass(frozen=True, slots=True)
class Listed:
    report: Report
    path: str
    imported: bool  # False: only a file, whose status counts for nothing

    @property
    def task(self) -> str:
        return str(self.report["taskId"])


@dataclass(frozen=True, slots=True)
class TaskStatus:
    name: str
    state: State
    latest: Listed | None
    expires: float | None = None


class Listing:
    def __init__(self, database: Database, exports: Exports, settings: Settings) -> None:
        tasks = project_tasks(database, str(exports.root))
        own = [Listed(json.loads(one.text), one.path, True) for task in tasks for one in snapshots(database, task)]
        files = _files(exports.reports, {Path(one.path).name for one in own})
        self.reports = files + own  # so a task's latest is one of the database's, where it has any
        self.tasks = {one.task: TaskStatus(one.task, "awaiting_confirmation", one) for one in files}
        self._held = [task.name for task in tasks if task.required and state_of(task, settings) != "approved"]
        for task in tasks:
            state, end = state_of(task, settings), expires_at(task, settings)
            if task.latest:
                expiry = {"approvalStatus": "expired", "expiredAt": timestamp(end)} if state == "expired" else {}
                latest = Listed(json.loads(task.latest.text) | expiry, task.latest.path, True)
                self.tasks[task.name] = TaskStatus(task.name, state, latest, end)
            elif task.name not in self.tasks:
                self.tasks[task.name] = TaskStatus(task.name, state, None)

    def task_name(self, start: str) -> str:
        """The start of an id is enough where only one task has it."""
        names = [start] if start in self.tasks else [name for name in self.tasks if name.startswith(start)]
        if len(names) > 1:
            raise RemitError(f"several tasks begin with {start}: {_some(names)}")
        return names[0] if names else start

    def waiting(self, start: str) -> str:
        """The name of the only task that begins so, and whose changes wait."""
        names = [start] if start in self._held else [name for name in self._held if name.startswith(start)]
        if not names:
            raise RemitError(f"no task {f'that begins with {start} ' if start else ''}waits for a report")
        if len(names) > 1:
            raise RemitError(f"several tasks wait for a report; pick one with --task-id: {_some(names)}")
        return names[0]

    def of_task(self, name: str) -> Listed:
        task = self.tasks.get(self.task_name(name))
        if task is None or (latest := task.latest) is None:
            raise RemitError(f"no report is known for {name}; see `remit report list`")
        return latest

    def named(self, name: str) -> Listed:
        """By task, file name or path. An export that was edited since still means what the database has."""
        if name in self.tasks:
            return self.of_task(name)
        for one in reversed(self.reports):
            same_file = one.path == os.path.abspath(name) or (one.imported and Path(one.path).name == Path(name).name)
            if same_file or Path(one.path).name in (name, f"{name}.json"):
                return one
        if not os.path.exists(name):
            return self.of_task(name)
        report = read_json(Path(name))
        if fault := fault_in(report):
            raise RemitError(f"{name} is no Understanding Report: {fault}")
        return Listed(report, os.path.abspath(name), False)

    def only(self, *states: State) -> Listed:
        """The latest report of the only task, or else of the only one of remit's own that is in one of these states."""
        found = [(task.state, task.latest) for task in self.tasks.values() if task.latest]
        if not found:
            raise RemitError("this project has no Understanding Report")
        fitting = [latest for state, latest in found if len(found) == 1 or (latest.imported and state in states)]
        if len(fitting) != 1:
            names = [latest.task for latest in fitting or [latest for _, latest in found]]
            raise RemitError(f"several tasks have a report; pick one with --task-id or --report-id: {_some(names)}")
        return fitting[0]


def _files(folder: Path, exported: set[str]) -> list[Listed]:
    """The oldest first. What is not a report is passed over, and a folder that can't be read is empty."""
    try:
        names = sorted(name for name in os.listdir(folder) if name.endswith(".json") and name not in exported)
    except OSError:
        return []
    found = [Listed(read_json(folder / name), str(folder / name), False) for name in names]
    reports = [one for one in found if not fault_in(one.report)]
    return sorted(reports, key=lambda one: one.report.get("approvedAt") or one.report.get("createdAt", ""))


def _some(names: list[str]) -> str:
    return ", ".join(names[-_IDS_NAMED:]) + (", …" if len(names) > _IDS_NAMED else "")
