"""Copilot CLI's transcripts, and the meaning of its calls and their results, which its hooks share."""

import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...effects.effect import Call
from ...events import AboutToCall, AgentSaid, Called, Decider, Declined, Event, UserSaid
from ..harness import lenient
from ..recording import Recording, Row, Skipped, json_rows, last_lines, parse_rows, text_of

# A transcript has Copilot's own names for the tools that a hook gets under these.
_HOOK_NAMES = {
    "bash": "Bash",
    "view": "Read",
    "create": "Write",
    "edit": "Edit",
    "grep": "Grep",
    "rg": "Grep",
    "glob": "Glob",
    "task": "Agent",
    "ask_user": "AskUserQuestion",
}
_NOTICES = ("<system_notification>", "remit needs your report again")  # both come through the prompt hook
_DECLINED = ("rejected", "denied")
_ANSWER = re.compile(r"User (?:responded|selected): (.+)", re.DOTALL)
_FAILED = re.compile(r"with exit code -?[1-9]\d*>\s*\Z")
_TAIL_BYTES = 1_000_000
_WRITING_LAG_SECONDS = 2


def is_notice(prompt: str) -> bool:
    return prompt.lstrip().startswith(_NOTICES)


def call_of(tool: str, arguments: object, cwd: str, servers: Iterable[str] = ()) -> Call | None:
    """None where the arguments are of no known shape. An MCP tool goes by the name that it has in every harness."""
    if isinstance(arguments, str) and tool in ("Edit", "apply_patch"):
        return Call("apply_patch", {"patchText": arguments}, cwd)
    if not isinstance(arguments, dict):
        return None
    if "-" in tool:  # <server>-<tool>, where both can have hyphens of their own
        known = (name for name in servers if tool.startswith(f"{name}-"))
        server = max(known, key=len, default=tool.rpartition("-")[0])
        return Call(f"mcp__{server}__{tool[len(server) + 1 :]}", arguments, cwd)
    return Call(_HOOK_NAMES.get(tool, tool), arguments, cwd)


def called(call: Call, call_id: str, result: str, *, succeeded: bool) -> Called:
    picked = _ANSWER.match(result) if succeeded and call.tool == "AskUserQuestion" else None
    answers = ((text_of(call.input.get("message") or call.input.get("question")), picked[1]),) if picked else ()
    failed = call.tool == "Bash" and _FAILED.search(result[-100:])
    # Another hook can answer Copilot's dialog, and no event says who did.
    return Called(call, call_id, succeeded and not failed, answers, decider="machine")


class Latest(NamedTuple):
    steering: str  # the id of the last message that the user typed in mid-turn
    planning: bool


@dataclass(frozen=True)
class CopilotTranscript:
    path: Path

    def events(self) -> Iterator[Event]:
        if self.path.is_file():
            yield from _events(json_rows(self.path, Skipped()), Skipped())

    def recent_turns(self) -> set[str]:
        return set()

    def decider(self, call_id: str) -> Decider | None:
        return "machine"

    def latest(self) -> Latest:
        steering, mode = "", None
        for row in self._last_rows("user.message", "session.mode_changed"):
            steering = _steering_id(row) or steering
            mode = lenient(row, "data", "newMode") or lenient(row, "data", "agentMode") or mode
        return Latest(steering, mode == "plan")

    def last_message(self, ended: str) -> str:
        """The agent's, in the turn that ended at that time. The file lags, so this waits until it has got that far."""
        deadline = time.monotonic() + _WRITING_LAG_SECONDS
        while self.path.is_file() and self._written_until() < ended and time.monotonic() < deadline:
            time.sleep(0.05)
        rows = self._last_rows("user.message", "assistant.message")
        return text_of(lenient(rows[-1], "data", "content")) if rows and rows[-1]["type"] != "user.message" else ""

    def _written_until(self) -> str:
        rows = parse_rows(last_lines(self.path, _TAIL_BYTES)[-3:], Skipped())
        return max((text_of(row.get("timestamp")) for row in rows), default="")

    def _last_rows(self, *types: str) -> list[Row]:
        """Those that are not a subagent's."""
        lines = (line for line in last_lines(self.path, _TAIL_BYTES) if any(name in line for name in types))
        return [row for row in parse_rows(lines, Skipped()) if row.get("type") in types and not row.get("agentId")]


def recognises(row: Row) -> bool:
    return row.get("type") == "session.start" and isinstance(lenient(row, "data", "sessionId"), str)


def recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    rows = list(json_rows(path, skipped))
    start: Row = next((row["data"] for row in rows if recognises(row)), {})
    project = text_of(lenient(start, "context", "cwd"))
    yield Recording(start.get("sessionId", path.stem), project, list(_events(rows, skipped)), path.name)


def _events(rows: Iterable[Row], skipped: Skipped) -> Iterator[Event]:
    cwd, said = "", ""
    calls: dict[str, Call] = {}
    for row in rows:
        kind, data = row.get("type"), row.get("data")
        if not isinstance(data, dict):
            skipped.count += 1
        elif kind in ("session.start", "session.resume", "session.context_changed"):
            cwd = text_of(lenient(data, "context", "cwd") or data.get("cwd")) or cwd
        elif kind == "assistant.message" and not row.get("agentId"):
            said = text_of(data.get("content"))
        elif kind == "user.message" and not row.get("agentId"):
            steering, text = _steering_id(row), text_of(data.get("content"))
            if said and not steering:
                yield AgentSaid(said)
            said = ""
            yield UserSaid(text, steering, by_person=data.get("source") in (None, "user") and not is_notice(text))
        elif kind == "tool.execution_start":
            said, call_id = "", text_of(data.get("toolCallId"))
            if call := call_of(text_of(data.get("toolName")), data.get("arguments", {}), cwd):
                calls[call_id] = call
                yield AboutToCall(call, call_id)
            else:
                skipped.count += 1
        elif kind == "tool.execution_complete" and (call_id := text_of(data.get("toolCallId"))) in calls:
            result = text_of(lenient(data, "result", "content"))
            if lenient(data, "error", "code") in _DECLINED:
                yield Declined(calls.pop(call_id), call_id)
            else:
                yield called(calls.pop(call_id), call_id, result, succeeded=data.get("success") is True)
    if said:
        yield AgentSaid(said)


def _steering_id(row: Row) -> str:
    return text_of(row.get("id")) if lenient(row, "data", "delivery") == "steering" else ""
