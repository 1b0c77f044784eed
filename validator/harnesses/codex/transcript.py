"""Codex's transcripts, and the meaning of its prompts and tool results, which its hooks share."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ...effects.effect import Call
from ...events import AboutToCall, AgentSaid, Called, Decider, Event, UserSaid
from ..harness import lenient
from ..recording import (
    Recording,
    Row,
    Skipped,
    json_rows,
    last_lines,
    objects,
    parse_json,
    parse_rows,
    recent_ids,
    text_of,
)

_REPLY = "send_user_message_question_reply"
_NOTICES = ("<subagent_notification", "<hook_prompt", "<codex_internal_context", "<turn_aborted", "<user_shell_command")
_BOOKKEEPING = ("world_state", "token_usage_record", "compacted", "session_state", "inter_agent_communication_metadata")
_SHELLS = ("exec_command", "shell", "shell_command", "container.exec")
_UNSEEN = ("exec", "wait", "write_stdin")  # no hook fires for these
_NEVER_RAN = re.compile(r"(?:Command|Tool call) blocked by|[\w ]{0,30}(?:rejected|aborted) by user|approval policy is")
_TAIL_BYTES = 100_000
_FAILED = re.compile(r"^(?:Process exited with code|Exit code:) -?[1-9]", re.MULTILINE)


def prompt_event(text: str, turn: str, cwd: str, *, by_person: bool) -> UserSaid | Called:
    """The answer to a question tool comes as a prompt, with the agent's own question inside."""
    bare = text.strip()
    if not by_person or not bare.startswith(f"<{_REPLY}>"):
        return UserSaid(text, turn, by_person and not bare.startswith(_NOTICES))
    replies = objects(parse_json(bare.removeprefix(f"<{_REPLY}>").removesuffix(f"</{_REPLY}>")))
    answers = tuple((text_of(one.get("question")), text_of(one.get("answer"))) for one in replies)
    return Called(Call("request_user_input_async", {}, cwd), _REPLY, answers=answers)


def called(call: Call, call_id: str, response: Any) -> Called:
    answers = []
    if call.tool == "request_user_input":
        picked = lenient(parse_json(response) if isinstance(response, str) else response, "answers")
        for question in objects(call.input.get("questions")):
            if isinstance(labels := lenient(picked, text_of(question.get("id")), "answers"), list) and labels:
                answers.append((text_of(question.get("question")), ", ".join(map(str, labels))))
    return Called(call, call_id, answers=tuple(answers), decider="machine")


@dataclass(frozen=True)
class CodexTranscript:
    path: str

    def events(self) -> Iterator[Event]:
        if os.path.isfile(self.path):
            yield from _CodexRows(Skipped()).read(json_rows(self.path, Skipped()))

    def recent_turns(self) -> set[str]:
        return recent_ids(Path(self.path), "turn_id")

    def decider(self, call_id: str) -> Decider | None:
        return "machine"  # remit shows no dialog in Codex

    def failed(self, call_id: str) -> bool:
        """A hook gets no exit code. Where the transcript has none yet, the call succeeded, so that a yes is spent."""
        rows = parse_rows((line for line in last_lines(Path(self.path), _TAIL_BYTES) if call_id in line), Skipped())
        items = (lenient(row, "payload", "item") for row in rows)
        return any(lenient(item, "id") == call_id and lenient(item, "status") == "failed" for item in items)


def recognises(row: Row) -> bool:
    return row.get("type") in ("session_meta", "response_item", "event_msg") and isinstance(row.get("payload"), dict)


def recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    reader = _CodexRows(skipped)
    events = list(reader.read(json_rows(path, skipped)))
    yield Recording(path.stem, reader.project, events, path.name)


def is_subagents(path: Path) -> bool:
    with suppress(OSError):
        return _of_subagent(next(json_rows(path, Skipped()), {}).get("payload"))
    return False


class _CodexRows:
    def __init__(self, skipped: Skipped) -> None:
        self.project = ""
        self._skipped = skipped
        self._cwd = ""
        self._subagent = False
        self._turn = ""
        self._prompted = ""  # the last turn that had a prompt
        self._calls: dict[str, Call] = {}
        self._seen: set[str] = set()
        self._said = ""

    def read(self, rows: Iterable[Row]) -> Iterator[Event]:
        for row in rows:
            kind, payload = row.get("type"), row.get("payload")
            if not isinstance(payload, dict):
                self._skipped.count += 1
            elif kind in ("session_meta", "turn_context"):
                self._cwd = text_of(payload.get("cwd")) or self._cwd
                self.project = self.project or self._cwd
                self._subagent |= _of_subagent(payload)
            elif kind == "event_msg":
                yield from self._event(payload)
            elif kind == "response_item":
                yield from self._response(payload)
            elif kind not in _BOOKKEEPING:
                self._skipped.count += 1
        yield from self._last_words()

    def _event(self, payload: Row) -> Iterator[Event]:
        """Prompts are read here, since the `user` rows that go to the model also hold the harness's text."""
        kind, item = payload.get("type"), payload.get("item")
        if kind == "task_started":
            self._turn = text_of(payload.get("turn_id"))
        elif kind == "user_message":
            yield from self._prompt(text_of(payload.get("message")))
        elif kind == "item_completed" and isinstance(item, dict):
            if item.get("type") == "UserMessage":
                yield from self._prompt(text_of(item.get("content")))
            elif (call_id := text_of(item.get("id"))) not in self._seen and (call := self._scripted_call(item)):
                yield from self._about_to_call(call, call_id)
                if item.get("status") != "declined":
                    yield replace(called(call, call_id, None), succeeded=item.get("status") != "failed")

    def _response(self, payload: Row) -> Iterator[Event]:
        kind, call_id = text_of(payload.get("type")), text_of(payload.get("call_id"))
        if kind == "message" and payload.get("role") == "assistant":
            self._said = text_of(payload.get("content")) or self._said
        elif kind in ("function_call", "custom_tool_call") and payload.get("name") not in _UNSEEN:
            if call := self._call(payload):
                self._calls[call_id] = call
                yield from self._about_to_call(call, call_id)
            else:
                self._skipped.count += 1
        elif kind.endswith("_call_output") and (call := self._calls.pop(call_id, None)):
            output = text_of(payload.get("output"))
            if not _NEVER_RAN.match(output):
                failed = _FAILED.search(output[:300].partition("Output:")[0])
                yield replace(called(call, call_id, output), succeeded=not failed)

    def _prompt(self, text: str) -> Iterator[Event]:
        event = prompt_event(text, self._turn, self._cwd, by_person=not self._subagent)
        if isinstance(event, UserSaid):
            yield from self._last_words()
            self._prompted = self._turn
        yield event

    def _about_to_call(self, call: Call, call_id: str) -> Iterator[Event]:
        if self._prompted != self._turn:  # Codex began this turn by itself, so no prompt was missed
            self._prompted = self._turn
            yield UserSaid("", self._turn, by_person=False)
        self._seen.add(call_id)
        self._said = ""
        yield AboutToCall(call, call_id)

    def _last_words(self) -> Iterator[Event]:
        if self._said:
            yield AgentSaid(self._said)
        self._said = ""

    def _call(self, payload: Row) -> Call | None:
        """Under the names that a hook gets."""
        name, namespace = text_of(payload.get("name")), text_of(payload.get("namespace"))
        arguments = {"command": payload["input"]} if "input" in payload else parse_json(payload.get("arguments"))
        if not name or not isinstance(arguments, dict):
            return None
        if name in _SHELLS and not namespace.startswith("mcp__"):
            cwd = os.path.normpath(os.path.join(self._cwd, text_of(arguments.get("workdir"))))
            return Call("Bash", {"command": _script(arguments.get("cmd") or arguments.get("command"))}, cwd)
        if name == "apply_patch" and "input" in arguments:
            arguments = {"command": arguments["input"]}
        return Call(f"{namespace.rstrip('_')}__{name}" if namespace.startswith("mcp__") else name, arguments, self._cwd)

    def _scripted_call(self, item: Row) -> Call | None:
        """A call made from JavaScript has no row of its own, only this record of its end."""
        kind = item.get("type")
        if kind == "CommandExecution" and item.get("source") not in ("user_shell", "unified_exec_interaction"):
            cwd = unquote(text_of(item.get("cwd")).removeprefix("file://")) or self._cwd
            return Call("Bash", {"command": _script(item.get("command"))}, cwd)
        if kind == "FileChange" and isinstance(item.get("changes"), dict):
            return Call("apply_patch", {"command": _patch(item["changes"])}, self._cwd)
        if kind == "McpToolCall":
            arguments = item["arguments"] if isinstance(item.get("arguments"), dict) else {}
            return Call(f"mcp__{item.get('server')}__{item.get('tool')}", arguments, self._cwd)
        return None


def _of_subagent(meta: object) -> bool:
    return lenient(meta, "source", "subagent") is not None


def _script(command: object) -> str:
    if not isinstance(command, list):
        return text_of(command)
    words = [str(word) for word in command]
    return words[2] if len(words) == 3 and words[1] in ("-c", "-lc") else shlex.join(words)


def _patch(changes: Row) -> str:
    lines = []
    for path, change in changes.items():
        kind = lenient(change, "type")
        lines.append(f"*** {'Add' if kind == 'add' else 'Delete' if kind == 'delete' else 'Update'} File: {path}")
        if moved := lenient(change, "move_path"):
            lines.append(f"*** Move to: {moved}")
        if kind == "add":
            lines += [f"+{line}" for line in text_of(lenient(change, "content")).splitlines()]
        lines += text_of(lenient(change, "unified_diff")).splitlines()
    return "\n".join(["*** Begin Patch", *lines, "*** End Patch"])
