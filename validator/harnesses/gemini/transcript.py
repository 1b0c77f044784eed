"""Gemini CLI's transcripts, and the meaning of its prompts and tool results, which its hooks share."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...effects.effect import Call
from ...events import AboutToCall, AgentSaid, Called, Decider, Declined, Event, UserSaid
from ..harness import lenient
from ..recording import Recording, Row, Skipped, json_document, json_rows, objects, parse_json, text_of

_HOOK_TEXT = re.compile(r"<hook_context>.*?(?:</hook_context>|\Z)", re.DOTALL)
_ATTACHED = "--- Content from referenced files ---"
_NOTICES = ("<session_context>", "<state_snapshot>", "This is the Gemini CLI", "I ran the following shell", "System: ")
_NUDGE = "Please continue."
_REMARKS = ("instruction", "wait_for_previous", "delay_ms")  # they change nothing, and a retry words them anew
_EXIT_CODE = re.compile(
    r"^Exit Code: -?[1-9]\d*\n(?:.*\n){0,2}Process Group PGID: \d+\s*(?:</\w+>\s*)?\Z", re.MULTILINE
)
_DECLINED = "User denied execution"
_NEVER_RAN = "Tool execution blocked"


def as_hook_text(text: str) -> str:
    """A retry comes back as a prompt. In this wrapper it can't pass for the user's."""
    return f"<hook_context>{text}</hook_context>"


def prompt_event(prompt: str) -> UserSaid | None:
    """Without what hooks added, and without the contents of `@files`."""
    text = _HOOK_TEXT.sub("", prompt.partition(_ATTACHED)[0]).strip()
    return UserSaid(text, by_person=not text.startswith(_NOTICES)) if text else None


def call_of(tool: str, arguments: Mapping[str, Any], cwd: str, mcp: object = None) -> Call:
    """An MCP tool goes by the name that it has in every harness, so that one rule fits all."""
    if not mcp and not tool.startswith("mcp_"):
        return Call(tool, {key: value for key, value in arguments.items() if key not in _REMARKS}, cwd)
    server, _, name = tool.removeprefix("mcp_").partition("_")
    tool = f"mcp__{lenient(mcp, 'server_name') or server}__{lenient(mcp, 'tool_name') or name}"
    return Call(tool, {key: value for key, value in arguments.items() if key != "wait_for_previous"}, cwd)


def called(call: Call, call_id: str, output: object, *, failed: bool, decider: Decider, plan: str = "") -> Called:
    text, answers = text_of(output), []
    if call.tool == "ask_user" and not failed:
        picked = lenient(parse_json(text), "answers")
        for index, question in enumerate(objects(call.input.get("questions"))):
            if answer := text_of(lenient(picked, str(index))):
                answers.append((text_of(question.get("question")), answer))
    failed = failed or (call.tool == "run_shell_command" and _EXIT_CODE.search(text[-400:]) is not None)
    return Called(call, call_id, not failed, tuple(answers), plan, decider)


@dataclass(frozen=True)
class GeminiTranscript:
    path: str

    def events(self) -> Iterator[Event]:
        if os.path.isfile(self.path):
            yield from next(recordings(Path(self.path), Skipped())).events

    def recent_turns(self) -> set[str]:
        return set()

    def decider(self, call_id: str) -> Decider | None:
        return "machine"  # it keeps no record of that


def recognises(row: Row) -> bool:
    return "sessionId" in row and "projectHash" in row


def recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    """Older versions wrote one document, newer ones write a row for each change."""
    document = json_document(path)
    rows = [document] if document else list(json_rows(path, skipped))
    project, subagent = _project(path), bool(rows) and rows[0].get("kind") == "subagent"
    yield Recording(path.stem, project, list(_events(_messages(rows, skipped), project, subagent)), path.name)


def _messages(rows: Iterable[Row], skipped: Skipped) -> list[Row]:
    """A repeated id is a newer version. What was rewound or compressed away did happen, so it stays."""
    messages: dict[str, Row] = {}
    for row in rows:
        if "type" in row and "id" in row:
            messages[str(row["id"])] = row
        elif recognises(row) or "$set" in row:
            for message in objects(row.get("messages") or lenient(row, "$set", "messages")):
                messages.setdefault(str(message.get("id")), message)
        elif "$patch" not in row and "$rewindTo" not in row:
            skipped.count += 1
    return list(messages.values())


def _events(messages: Iterable[Row], project: str, subagent: bool) -> Iterator[Event]:
    said = ""
    for message in messages:
        text = text_of(message.get("content"))
        if message.get("type") == "user" and not subagent and text != _NUDGE and (prompt := prompt_event(text)):
            if said:
                yield AgentSaid(said)
            said = ""
            yield prompt
        elif message.get("type") == "gemini":
            said = text or said
            for record in objects(message.get("toolCalls")):
                said = ""
                yield from _call_events(record, project)
    if said:
        yield AgentSaid(said)


def _call_events(record: Row, project: str) -> Iterator[Event]:
    arguments, call_id = record.get("args"), text_of(record.get("id"))
    call = call_of(text_of(record.get("name")), arguments if isinstance(arguments, dict) else {}, project)
    yield AboutToCall(call, call_id)
    response = lenient(next(iter(objects(record.get("result"))), None), "functionResponse", "response")
    if record.get("status") in ("success", "error") and not text_of(lenient(response, "error")).startswith(_NEVER_RAN):
        yield called(call, call_id, lenient(response, "output"), failed=record["status"] == "error", decider="machine")
    elif record.get("status") == "cancelled" and _DECLINED in text_of(lenient(response, "error")):
        yield Declined(call, call_id)


def _project(path: Path) -> str:
    """A transcript holds only a hash of its project. A file beside its folder has the path."""
    with suppress(OSError, ValueError):
        return (path.parent.parent / ".project_root").read_text().strip()
    return str(Path.cwd())
