"""opencode's conversations, from its database or from `opencode export`, and the meaning of their parts."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...effects.effect import Call
from ...errors import DocumentError
from ...events import AboutToCall, AgentSaid, Called, Decider, Event, UserSaid
from ..harness import lenient
from ..recording import Recording, Row, Skipped, json_document, objects, parse_json, text_of

_QUOTED_ARGUMENT = re.compile(r'"((?:[^"\\]|\\"?)*+)"')
_BOOKKEEPING = "step-start step-finish reasoning patch snapshot file agent subtask compaction retry"
_KNOWN_PARTS = frozenset({"text", "tool", *_BOOKKEEPING.split()})
_OLD_NAMES = {"shell": "bash", "subagent": "task"}  # version 2 renamed them, and people's settings name the old ones
_USERS_OWN_COMMAND = "The following tool was executed by the user"


def prompt_event(parts: object, turn: str, *, by_person: bool) -> UserSaid:
    """Attached files and what plugins add are synthetic parts."""
    typed = (part for part in objects(parts) if not part.get("synthetic") and not part.get("ignored"))
    text = "\n\n".join(_unquoted(text_of(part.get("text"))) for part in typed if part.get("type") == "text")
    return UserSaid(text, turn, by_person and bool(text))


def call_of(tool: str, arguments: Mapping[str, Any], cwd: str, servers: Iterable[str] = ()) -> Call:
    """An MCP tool goes by the name that it has in every harness, so that one rule fits all."""
    for server in sorted((re.sub(r"[^\w-]", "_", name, flags=re.ASCII) for name in servers), key=len, reverse=True):
        if tool.startswith(f"{server}_"):
            return Call(f"mcp__{server}__{tool[len(server) + 1 :]}", arguments, cwd)
    return Call(_OLD_NAMES.get(tool, tool), arguments, cwd)


def called(call: Call, call_id: str, metadata: object) -> Called:
    answers, picked = [], lenient(metadata, "answers")
    if call.tool == "question" and isinstance(picked, list):
        for question, labels in zip(objects(call.input.get("questions")), picked, strict=False):
            if isinstance(labels, list) and labels:
                answers.append((text_of(question.get("question")), ", ".join(map(str, labels))))
    # opencode does not say who answered one of its prompts, and `run --auto` answers just as a person would.
    return Called(call, call_id, not lenient(metadata, "exit"), tuple(answers), decider="machine")


@dataclass(frozen=True)
class OpencodeTranscript:
    database: Path
    session: str

    def events(self) -> Iterator[Event]:
        with suppress(sqlite3.Error), closing(_connect(self.database)) as connection:
            yield from _events(_messages(connection, self.session, Skipped()), "", Skipped(), by_person=True)

    def recent_turns(self) -> set[str]:
        return set()

    def decider(self, call_id: str) -> Decider | None:
        return "machine"

    def parent(self) -> str:
        with suppress(sqlite3.Error), closing(_connect(self.database)) as connection:
            for table in _session_tables(connection):
                for (parent,) in connection.execute(f"SELECT parent_id FROM {table} WHERE id = ?", (self.session,)):
                    return text_of(parent)
        return ""


def recognises(row: Row) -> bool:
    return text_of(lenient(row, "info", "id")).startswith("ses") and isinstance(row.get("messages"), list)


def recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    document = json_document(path) or {}
    project, parent = text_of(lenient(document, "info", "directory")), lenient(document, "info", "parentID")
    events = _events(objects(document.get("messages")), project, skipped, by_person=not parent)
    yield Recording(text_of(lenient(document, "info", "id")), project, list(events), path.name)


def database_recordings(path: Path, skipped: Skipped) -> list[Recording]:
    """The conversations that a person began."""
    found = []
    try:
        with closing(_connect(path)) as connection:
            sql = "SELECT id, directory FROM {} WHERE parent_id IS NULL ORDER BY time_created"
            rows = (row for table in _session_tables(connection) for row in connection.execute(sql.format(table)))
            for session, project in dict(rows).items():
                events = _events(_messages(connection, session, skipped), project, skipped, by_person=True)
                found.append(Recording(session, project, list(events), path.name))
    except sqlite3.Error as error:
        raise DocumentError(f"{path}: can't be read as opencode's database: {error}") from None
    return found


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=1)


def _session_tables(connection: sqlite3.Connection) -> list[str]:
    """Version 2 has tables of its own. A database that both versions have used holds both."""
    sql = "SELECT name FROM sqlite_master WHERE name IN ('session', 'session_v2')"
    return [name for (name,) in connection.execute(sql)] or ["session"]


def _messages(connection: sqlite3.Connection, session: str, skipped: Skipped) -> list[Row]:
    """In the shape of version 1's export."""
    tables = _session_tables(connection)
    messages = list(_messages_of_version_2(connection, session, skipped)) if "session_v2" in tables else []
    return messages or (_messages_of_version_1(connection, session, skipped) if "session" in tables else [])


def _messages_of_version_2(connection: sqlite3.Connection, session: str, skipped: Skipped) -> Iterator[Row]:
    sql = "SELECT id, type, data FROM session_message WHERE session_id = ? ORDER BY seq"
    for message, role, data in connection.execute(sql, (session,)):
        info = {"id": message, "role": role}
        if not isinstance(body := parse_json(data), dict):
            skipped.count += 1
        elif role == "user":
            yield {"info": info, "parts": [{"type": "text", "text": body.get("text")}]}
        elif role == "assistant":
            parts = objects(body.get("content"))
            yield {"info": info, "parts": [{**one, "tool": one.get("name"), "callID": one.get("id")} for one in parts]}


def _messages_of_version_1(connection: sqlite3.Connection, session: str, skipped: Skipped) -> list[Row]:
    messages: dict[str, Row] = {}
    sql = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id"
    for message, data in connection.execute(sql, (session,)):
        if isinstance(info := parse_json(data), dict):
            messages[message] = {"info": {**info, "id": message}, "parts": []}
        else:
            skipped.count += 1
    for message, data in connection.execute(
        "SELECT message_id, data FROM part WHERE session_id = ? ORDER BY id", (session,)
    ):
        if message in messages:
            messages[message]["parts"].append(parse_json(data) or {})
    return list(messages.values())


def _events(messages: Iterable[Row], project: str, skipped: Skipped, *, by_person: bool) -> Iterator[Event]:
    said, users_own = "", False
    for message in messages:
        info, parts = message.get("info"), objects(message.get("parts"))
        skipped.count += sum(text_of(part.get("type")) not in _KNOWN_PARTS for part in parts)
        if lenient(info, "role") == "user":
            users_own = any(part.get("text") == _USERS_OWN_COMMAND for part in parts)
            prompt = prompt_event(parts, text_of(lenient(info, "id")), by_person=by_person)
            if prompt.text:  # opencode's own messages never reach a plugin, and must not look like missed prompts
                if said:
                    yield AgentSaid(said)
                said = ""
                yield prompt
        elif lenient(info, "role") != "assistant":
            skipped.count += 1
        elif not lenient(info, "summary") and not users_own:
            for part in parts:
                if part.get("type") == "text":
                    said = text_of(part.get("text")) or said
                elif part.get("type") == "tool" and isinstance(arguments := lenient(part, "state", "input"), dict):
                    cwd, call_id = text_of(lenient(info, "path", "cwd")) or project, text_of(part.get("callID"))
                    call = call_of(text_of(part.get("tool")), arguments, cwd)
                    said = said if call.tool == "question" else ""  # a report may stand just before its question
                    yield AboutToCall(call, call_id)
                    if part["state"].get("status") == "completed":
                        said = ""
                        yield called(call, call_id, part["state"].get("metadata"))
    if said:
        yield AgentSaid(said)


def _unquoted(text: str) -> str:
    """`opencode run` puts an argument in quotes, and quoted words would read as somebody else's."""
    found = _QUOTED_ARGUMENT.fullmatch(text)
    return found[1].replace('\\"', '"') if found else text
