"""pi's sessions, and the meaning of its prompts and calls, which its extension shares."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from ...effects.effect import Call
from ...events import AboutToCall, AgentSaid, Called, Decider, Event, UserSaid
from ..harness import lenient
from ..recording import Recording, Row, Skipped, json_rows, objects, recent_ids, text_of

_PERSONS_SOURCES = ("interactive", "rpc")
_FILE_TOOLS = ("read", "write", "edit", "grep", "find", "ls")
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")


def prompt_event(text: str, turn: str, source: object) -> UserSaid:
    """Without the files and the skill that pi put in. Another extension's prompt is no person's."""
    typed = _without("file", _without("skill", text)).strip()
    return UserSaid(typed, turn, by_person=source in _PERSONS_SOURCES and bool(typed))


def _without(tag: str, text: str) -> str:
    """From the first opening tag to the last closing one, since what stands between may hold its own."""
    before, _, rest = text.partition(f'<{tag} name="')
    _, closed, after = rest.rpartition(f"</{tag}>")
    return before + after if closed else text


def call_of(tool: str, arguments: Mapping[str, Any], cwd: str) -> Call:
    """With the path that pi will open, which is not always the one that the model wrote."""
    if tool in _FILE_TOOLS and isinstance(path := arguments.get("path"), str):
        path = _ODD_SPACES.sub(" ", path).removeprefix("@")
        arguments = {**arguments, "path": unquote(urlsplit(path).path) if path.startswith("file://") else path}
    return Call(tool, arguments, cwd)


@dataclass(frozen=True)
class PiTranscript:
    path: Path

    def events(self) -> Iterator[Event]:
        if self.path.is_file():
            yield from _events(json_rows(self.path, Skipped()), Skipped())

    def recent_turns(self) -> set[str]:
        return recent_ids(self.path, "remitTurn")

    def decider(self, call_id: str) -> Decider | None:
        return "machine"


def recognises(row: Row) -> bool:
    return row.get("type") == "session" and all(isinstance(row.get(name), str) for name in ("id", "cwd"))


def recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    rows = list(json_rows(path, skipped))
    start: Row = next(filter(recognises, rows), {})
    yield Recording(start.get("id", path.stem), start.get("cwd", ""), list(_events(rows, skipped)), path.name)


def _events(rows: Iterable[Row], skipped: Skipped) -> Iterator[Event]:
    cwd, said = "", ""
    noted = 0  # prompts that the extension has written down, and pi not yet
    calls: dict[str, Call] = {}
    for row in rows:
        message, prompt = row.get("message"), None
        role = lenient(message, "role")
        if recognises(row):
            cwd = row["cwd"]
        elif turn := text_of(lenient(row, "data", "remitTurn")):
            noted += 1
            prompt = prompt_event(text_of(row["data"].get("text")), turn, row["data"].get("source"))
        elif row.get("type") == "message" and not isinstance(role, str):
            skipped.count += 1
        elif role == "user" and noted:
            noted -= 1
        elif role == "user":
            prompt = prompt_event(text_of(lenient(message, "content")), "", "interactive")
        elif role == "assistant":
            said = text_of(lenient(message, "content"))
            for part in objects(lenient(message, "content")):
                if part.get("type") == "toolCall" and isinstance(arguments := part.get("arguments"), dict):
                    said, call_id = "", text_of(part.get("id"))
                    calls[call_id] = call_of(text_of(part.get("name")), arguments, cwd)
                    yield AboutToCall(calls[call_id], call_id)
        elif role == "toolResult" and (call_id := text_of(lenient(message, "toolCallId"))) in calls:
            yield Called(calls.pop(call_id), call_id, not lenient(message, "isError"), decider="machine")
        if prompt:
            yield from [AgentSaid(said)] if said else []
            yield prompt
            said = ""
    if said:
        yield AgentSaid(said)
