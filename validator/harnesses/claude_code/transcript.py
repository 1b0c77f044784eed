"""Claude Code's transcripts, and the meaning of its own tools' results, which its hooks share."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...effects.effect import Call
from ...events import AboutToCall, AgentSaid, Called, Decider, Declined, Event, UserSaid
from ..harness import lenient
from ..recording import Recording, Skipped, json_rows, last_lines, parse_rows, recent_ids

_SCHEDULERS = ("CronCreate", "ScheduleWakeup")
_NOTICES = ("<task-notification", "<teammate-message")
_LOCAL_OUTPUT = ("<bash-", "<local-command-", "[Request interrupted", "Caveat: The messages below")
_DECLINED = "The user doesn't want to"
_REJECTED = (_DECLINED, "[Request interrupted")
_TAIL_BYTES = 2_000_000

Row = dict[str, Any]


def is_notice(prompt: str) -> bool:
    return prompt.lstrip().startswith(_NOTICES)


def about_to_call(call: Call, call_id: str) -> AboutToCall:
    prompt = call.input.get("prompt") if call.tool in _SCHEDULERS else None
    return AboutToCall(call, call_id, (prompt,) if isinstance(prompt, str) else ())


def called(call: Call, call_id: str, result: Any, *, succeeded: bool) -> Called:
    answers = lenient(result, "answers") if succeeded and call.tool == "AskUserQuestion" else None
    plan = None
    if succeeded and call.tool == "ExitPlanMode" and not lenient(result, "awaitingLeaderApproval"):
        plan = lenient(result, "plan") or call.input.get("plan")
    pairs = tuple(_answer(*pair) for pair in answers.items()) if isinstance(answers, dict) else ()
    running = bool(lenient(result, "backgroundTaskId"))  # also after a timeout, or the user's ctrl-B
    return Called(call, call_id, succeeded, pairs, plan if isinstance(plan, str) else "", running=running)


def _answer(question: str, picked: object) -> tuple[str, str]:
    return question, ", ".join(map(str, picked)) if isinstance(picked, list) else str(picked)


@dataclass(frozen=True)
class ClaudeTranscript:
    path: str

    def events(self) -> Iterator[Event]:
        if os.path.isfile(self.path):
            yield from _ClaudeRows(Skipped()).read(json_rows(self.path, Skipped()))

    def recent_turns(self) -> set[str]:
        return recent_ids(Path(self.path), "promptId")

    def decider(self, call_id: str) -> Decider | None:
        main = Path(self.path)
        for path in [main, *main.with_suffix("").glob("subagents/*.jsonl")]:
            for row in parse_rows((line for line in last_lines(path, _TAIL_BYTES) if call_id in line), Skipped()):
                if any(block.get("tool_use_id") == call_id for block in _blocks(row)):
                    return _decider(row)
        return None


def recognises(row: Row) -> bool:
    return "sessionId" in row and row.get("type") in ("user", "assistant") and "message" in row


def recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    reader = _ClaudeRows(skipped)
    events = list(reader.read(json_rows(path, skipped)))
    yield Recording(path.stem, reader.project, events, path.name)


class _ClaudeRows:
    def __init__(self, skipped: Skipped) -> None:
        self.project = ""
        self._skipped = skipped
        self._calls: dict[str, Call] = {}
        self._said = ""

    def read(self, rows: Iterable[Row]) -> Iterator[Event]:
        for row in rows:
            if isinstance(row.get("cwd"), str):
                self.project = self.project or row["cwd"]
            if row.get("type") == "assistant":
                yield from self._assistant(row)
            elif row.get("type") == "user":
                yield from self._results(row)
                yield from self._prompt(row)
            elif lenient(row, "attachment", "type") == "queued_command":
                text = _text(row["attachment"].get("prompt"))
                yield UserSaid(text, by_person=_by_person(row["attachment"], text) and not row.get("isSidechain"))
            elif "type" not in row:
                self._skipped.count += 1
        if self._said:
            yield AgentSaid(self._said)

    def _assistant(self, row: Row) -> Iterator[Event]:
        if not row.get("isSidechain"):
            self._said = _text(lenient(row, "message", "content")) or self._said
        for block in _blocks(row):
            if block.get("type") != "tool_use":
                continue
            if self._said and block.get("name") == "AskUserQuestion":  # the question may be about what was just said
                yield AgentSaid(self._said)
            self._said = ""
            if isinstance(block.get("name"), str) and isinstance(block.get("input"), dict):
                cwd = row["cwd"] if isinstance(row.get("cwd"), str) else self.project
                call = self._calls[str(block.get("id"))] = Call(block["name"], block["input"], cwd)
                yield about_to_call(call, str(block.get("id")))
            else:
                self._skipped.count += 1

    def _results(self, row: Row) -> Iterator[Event]:
        for block in _blocks(row):
            call_id = str(block.get("tool_use_id"))
            call = self._calls.pop(call_id, None)
            refused = lenient(row, "permissionDecision", "decision") == "reject"
            if call and not refused and not _text(block.get("content")).startswith(_REJECTED):
                event = called(call, call_id, row.get("toolUseResult"), succeeded=not block.get("is_error"))
                yield replace(event, decider=_decider(row))
            elif call and (refused or _text(block.get("content")).startswith(_DECLINED)):
                yield Declined(call, call_id)

    def _prompt(self, row: Row) -> Iterator[Event]:
        text = _text(lenient(row, "message", "content"))
        images = any(block.get("type") == "image" for block in _blocks(row))
        if row.get("isSidechain") or not (text or images) or (row.get("isMeta") and not row.get("turnOrigin")):
            return
        if self._said:
            yield AgentSaid(self._said)
            self._said = ""
        yield UserSaid(_as_typed(text), str(row.get("promptId") or ""), _by_person(row, text))


def _by_person(row: Row, text: str) -> bool:
    origins = (row.get("turnOrigin"), lenient(row, "origin", "kind"))
    written = row.get("isMeta") or row.get("isCompactSummary") or row.get("commandMode", "prompt") != "prompt"
    typed = all(origin in (None, "human", "sdk") for origin in origins)
    return typed and not written and not is_notice(text) and not text.lstrip().startswith(_LOCAL_OUTPUT)


def _as_typed(text: str) -> str:
    """A slash command is recorded in tags."""
    if not text.startswith("<command-"):
        return text
    name = re.search(r"<command-name>([^<]*)<", text)
    arguments = text.partition("<command-args>")[2].rpartition("</command-args>")[0]
    return f"{name[1]} {arguments}".strip() if name else text


def _decider(row: Row) -> Decider:
    """Versions that keep no record leave only the fact that the call ran."""
    source = lenient(row, "permissionDecision", "source")
    return "person" if source is None or str(source).startswith("user") else "machine"


def _blocks(row: Row) -> list[Row]:
    content = lenient(row, "message", "content")
    return [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []


def _text(content: object) -> str:
    if isinstance(content, list):
        texts = (lenient(block, "text") for block in content if lenient(block, "type") == "text")
        return "\n\n".join(text for text in texts if isinstance(text, str))
    return content if isinstance(content, str) else ""
