"""The Understanding gate's tasks, their reports and their audit lines."""

import sqlite3
from dataclasses import dataclass
from typing import Literal

from .database import Database

# "expired" is never stored: it follows from the time and a setting.
State = Literal["drafted", "awaiting_confirmation", "approved", "expired", "revoked", "cancelled"]
# asked: the agent has just asked for approval. open: it has spoken since, and asked nothing else.
Offer = Literal["asked", "open", ""]

_TASKS = (
    "SELECT tasks.*, at, path, text FROM tasks"
    " LEFT JOIN reports ON reports.id = (SELECT max(id) FROM reports WHERE task = tasks.id)"
)


@dataclass(frozen=True, slots=True)
class Snapshot:
    at: float
    path: str  # where it was exported to
    text: str


@dataclass(frozen=True, slots=True)
class Task:
    """The columns are explained in schema.py."""

    id: int
    root: str
    name: str
    state: State
    mode: str
    required: bool
    offer: Offer
    offered_in: int | None
    reminded: bool
    latest: Snapshot | None


def find_task(database: Database, root: str, name: str) -> Task | None:
    rows = database.query(f"{_TASKS} WHERE root = ? AND name = ?", root, name)
    return _task(rows[0]) if rows else None


def project_tasks(database: Database, root: str) -> list[Task]:
    return [_task(row) for row in database.query(f"{_TASKS} WHERE root = ? ORDER BY tasks.id", root)]


def ensure_task(database: Database, root: str, name: str) -> Task:
    with database.transaction():
        database.query(
            "INSERT OR IGNORE INTO tasks (root, name, conversation)"
            " VALUES (?1, ?2, (SELECT id FROM conversations WHERE root = ?1 AND session = ?2))",
            *(root, name),
        )
        return _task(database.query(f"{_TASKS} WHERE root = ? AND name = ?", root, name)[0])


def update_task(database: Database, task: Task, **columns: object) -> None:
    settings = ", ".join(f"{name} = ?" for name in columns)
    database.query(f"UPDATE tasks SET {settings} WHERE id = ?", *columns.values(), task.id)


def add_snapshot(database: Database, task: Task, snapshot: Snapshot) -> None:
    database.insert("reports", task=task.id, at=snapshot.at, path=snapshot.path, text=snapshot.text)


def snapshots(database: Database, task: Task) -> list[Snapshot]:
    rows = database.query("SELECT at, path, text FROM reports WHERE task = ? ORDER BY id", task.id)
    return [Snapshot(*row) for row in rows]


def add_audit_line(database: Database, task: Task, line: str) -> None:
    database.insert("audit", task=task.id, line=line)


def take_audit_lines(database: Database, root: str) -> list[str]:
    """The project's lines that are not yet in its file. Write them within the same transaction."""
    unexported = "exported = 0 AND task IN (SELECT id FROM tasks WHERE root = ?)"
    rows = database.query(f"SELECT line FROM audit WHERE {unexported} ORDER BY id", root)
    database.query(f"UPDATE audit SET exported = 1 WHERE {unexported}", root)
    return [row["line"] for row in rows]


def _task(row: sqlite3.Row) -> Task:
    latest = Snapshot(row["at"], row["path"], row["text"]) if row["text"] else None
    return Task(
        row["id"],
        row["root"],
        row["name"],
        row["state"],
        row["mode"],
        bool(row["required"]),
        row["offer"],
        row["offered_in"],
        bool(row["reminded"]),
        latest,
    )
