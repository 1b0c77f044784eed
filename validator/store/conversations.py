"""Conversations, and the records that each is folded from."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .database import Database

_LAUNCH_SECONDS = 10 * 60
_DELEGATION_SECONDS = 60 * 60


@dataclass(frozen=True, slots=True)
class StoredConversation:
    id: int
    harness: str
    session: str
    root: str
    parent: int | None  # set where an agent started it


def conversation_by_id(database: Database, conversation: int) -> StoredConversation:
    return _all(database, "id = ?", conversation)[0]


def conversation_of_session(database: Database, harness: str, session: str) -> StoredConversation | None:
    return _latest(database, "harness = ? AND session = ?", harness, session)


def conversation_of_process(database: Database, process: str) -> StoredConversation | None:
    return _latest(database, "process = ?", process)


def latest_in_project(database: Database, root: str) -> StoredConversation | None:
    return _latest(database, "parent IS NULL AND root = ?", root)


def latest_with_prefix(database: Database, prefix: str) -> StoredConversation | None:
    return _latest(database, "parent IS NULL AND instr(session, ?) = 1", prefix)


def latest_to_call(database: Database, harness: str, root: str, tool: str) -> StoredConversation | None:
    """The conversation in this project that last used the tool, if that was lately."""
    rows = database.query(
        "SELECT conversation FROM decisions JOIN conversations ON conversation = conversations.id"
        " WHERE harness = ? AND root = ? AND tool = ? AND at > ? ORDER BY decisions.id DESC LIMIT 1",
        *(harness, root, tool, time.time() - _DELEGATION_SECONDS),
    )
    return conversation_by_id(database, rows[0][0]) if rows else None


def idle_conversations(database: Database, since: float) -> list[StoredConversation]:
    return _all(database, "parent IS NULL AND active < ?", since)


def active_conversations(
    database: Database, since: float, session: str | None, root: str | None
) -> list[StoredConversation]:
    """Those that stored or called anything since then. `session` is the start of an id."""
    return _all(
        database,
        "parent IS NULL AND (?2 IS NULL OR instr(session, ?2) = 1) AND (?3 IS NULL OR root = ?3) AND (active >= ?1 OR"
        " (SELECT at FROM decisions WHERE conversation = conversations.id ORDER BY id DESC LIMIT 1) >= ?1) ORDER BY id",
        *(since, session, root),
    )


def add_conversation(
    database: Database, harness: str, session: str, root: str, parent: int | None, process: str
) -> StoredConversation:
    """Where another process has just added it, that one stands."""
    database.query(
        "INSERT OR IGNORE INTO conversations (harness, session, root, parent, process, began, active)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6)",
        *(harness, session, root, parent, process, time.time()),
    )
    return _all(database, "harness = ? AND session = ?", harness, session)[0]


def delete_conversation(database: Database, harness: str, session: str) -> None:
    database.query("DELETE FROM conversations WHERE harness = ? AND session = ?", harness, session)


def last_heard_from(database: Database) -> dict[str, float]:
    """When each harness last sent an event."""
    rows = database.query(
        "SELECT harness, max(max(active, coalesce(at, 0))) FROM conversations"
        " LEFT JOIN decisions ON conversation = conversations.id GROUP BY harness"
    )
    return {row[0]: row[1] for row in rows}


def add_records(database: Database, conversation: int, records: Iterable[tuple[str, Any]]) -> None:
    now = time.time()
    with database.transaction():
        for kind, data in records:
            database.insert("records", conversation=conversation, at=now, type=kind, data=json.dumps(data))
        database.query("UPDATE conversations SET active = ? WHERE id = ?", now, conversation)


def records_after(database: Database, conversation: int, last: int) -> list[tuple[int, str, Any]]:
    """The id, type and data of each."""
    sql = "SELECT id, type, data FROM records WHERE conversation = ? AND id > ? ORDER BY id"
    return [(record, kind, json.loads(data)) for record, kind, data in database.query(sql, conversation, last)]


def prompts_heard(database: Database, conversation: int) -> list[str]:
    return [text for _, text in prompts_since(database, conversation, 0)]


def prompts_since(database: Database, conversation: int, since: float) -> list[tuple[float, str]]:
    """The time and text of each, from the one that was being worked on then."""
    rows = database.query(
        "SELECT at, json_extract(data, '$.text') FROM records"
        " WHERE conversation = ? AND type = 'entry' AND json_extract(data, '$.kind') = 'user' ORDER BY id",
        conversation,
    )
    earlier = sum(at < since for at, _ in rows)
    return [(at, text) for at, text in rows[max(earlier - 1, 0) :]]


def last_entry_time(database: Database, conversation: int) -> float | None:
    sql = "SELECT max(at) FROM records WHERE conversation = ? AND type = 'entry'"
    at: float | None = database.query(sql, conversation)[0][0]
    return at


def add_launch(database: Database, text: str) -> None:
    database.query("DELETE FROM launches WHERE at < ?", time.time() - _LAUNCH_SECONDS)
    database.insert("launches", at=time.time(), text=text)


def recent_launches(database: Database) -> list[str]:
    return [row[0] for row in database.query("SELECT text FROM launches WHERE at > ?", time.time() - _LAUNCH_SECONDS)]


def _latest(database: Database, where: str, *values: object) -> StoredConversation | None:
    return next(iter(_all(database, f"{where} ORDER BY active DESC LIMIT 1", *values)), None)


def _all(database: Database, where: str, *values: object) -> list[StoredConversation]:
    rows = database.query(f"SELECT id, harness, session, root, parent FROM conversations WHERE {where}", *values)
    return [StoredConversation(*row) for row in rows]
