"""Cursor's editor and CLI: their hook events, the answers that they take, and hooks.json. It follows their docs.

Cursor also runs remit's hooks in Claude Code's settings, and sends them these same payloads.
"""

import re
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ...events import AboutToCall, AgentSaid, Began, Called, Event, Origin, Reply
from ..harness import (
    Harness,
    Hook,
    HookChange,
    Installation,
    Payload,
    PayloadError,
    init_command,
    lenient,
    optional,
    probe_payload,
    refusal_reason,
    required,
)
from ..launcher import TIMEOUT_SECONDS
from ..lineage import lineage
from ..recording import TranscriptFormat, parse_json
from .hooks_file import add_handlers, own_handlers, remove_handlers
from .transcript import CursorTranscript, call_of, prompt_event, recognises, recordings

_CALL_EVENTS = ("preToolUse", "postToolUse", "postToolUseFailure")
_EVENTS = ("sessionStart", "beforeSubmitPrompt", *_CALL_EVENTS, "afterAgentResponse", "stop")
_MANAGED = (Path("/etc/cursor"), Path("/Library/Application Support/Cursor"))
_CLI_VERSION = re.compile(r"\d{4}\.")  # a date, where the editor has a number
_REFUSED_TOOL = re.compile(r"\A(CASTLEGATE_\w+: tool ')[^']*")  # the agent knows it under Cursor's name
_NOT_RUN = "remit's support for Cursor follows its docs, and was not run for real. `remit log` shows what it checks."

# By conversation. One event has the agent's message, and only a later one ends the turn and can send the agent back.
_last_messages: dict[str, str] = {}


def sent(payload: Payload, environment: Mapping[str, str]) -> bool:
    marked = "cursor_version" in payload or "workspace_roots" in payload
    return marked and str(payload.get("hook_event_name", ""))[:1].islower()


def read(payload: Payload, hook: Hook) -> tuple[Origin, Event] | None:
    name = required(payload, "hook_event_name", str)
    if name not in _EVENTS:
        return None
    session = required(payload, "conversation_id", str)
    if name == "afterAgentResponse":
        _last_messages[session] = required(payload, "text", str)
        return None
    roots = [root for root in optional(payload, "workspace_roots", list[Any]()) if isinstance(root, str) and root]
    project = next(iter(roots), HARNESS.project(hook.environment, hook.cwd))
    path = optional(payload, "transcript_path", "")
    transcript = CursorTranscript(Path(path), project) if path else None
    in_cli = _CLI_VERSION.match(optional(payload, "cursor_version", ""))
    origin = Origin(
        HARNESS.name,
        session,
        project,
        can_ask=False,  # it accepts an ask, and runs the call
        delegating_tool="Task" if name in _CALL_EVENTS or name == "stop" else "",
        environment=hook.environment,
        transcript=transcript,
        lineage=partial(lineage, hook.parent) if in_cli else list,  # the editor also starts agents for a person
    )
    if name == "sessionStart":
        return origin, Began()
    if name == "beforeSubmitPrompt":
        _last_messages.pop(session, None)
        return origin, prompt_event(required(payload, "prompt", str))
    if name == "stop":
        said = _last_messages.pop(session, "") or (transcript.last_message() if transcript else "")
        return origin, AgentSaid(said, retried=payload.get("status") != "completed")
    return origin, _call_event(name, payload, optional(payload, "cwd", "") or project)


def answer(payload: Payload, reply: Reply) -> Payload | None:
    """Always an object, since Cursor logs an empty answer as a failure. Its docs don't say what an allow skips."""
    if reason := refusal_reason(payload, reply):
        reason = _REFUSED_TOOL.sub(lambda found: f"{found[1]}{payload.get('tool_name', 'unknown')}", reason)
        return {"permission": "deny", "user_message": reason, "agent_message": reason}  # the CLI passes on the first
    output = {"followup_message": reply.retry}
    if payload.get("hook_event_name") in ("sessionStart", "postToolUse"):
        output["additional_context"] = reply.context
    return {key: value for key, value in output.items() if value}


def install(installation: Installation) -> HookChange:
    path = _hooks_path(installation)
    handler = {"command": HARNESS.command(scope=installation.scope), "timeout": TIMEOUT_SECONDS}
    trust = "\nCursor runs a project's hooks only in a folder that you trust." * (installation.scope == "project")
    return HookChange(path, add_handlers(installation, path, _EVENTS, handler), _NOT_RUN + trust)


def uninstall(installation: Installation) -> HookChange:
    path = _hooks_path(installation)
    return HookChange(path, remove_handlers(installation, path))


def installed(installation: Installation) -> list[str]:
    return list(dict.fromkeys(handler["command"] for _, handler in own_handlers(_hooks_path(installation))))


def problems(installation: Installation) -> list[str]:
    path = _hooks_path(installation)
    found = {event for event, handler in own_handlers(path) if "matcher" not in handler}
    missing = ", ".join(event for event in _EVENTS if event not in found)
    fix = init_command(HARNESS.name, installation)
    return [f"{path} lacks remit's hook for {missing}: run {fix}"] if missing and installed(installation) else []


def probe(cwd: str) -> Payload:
    return {**probe_payload(cwd, "preToolUse", "Shell"), "conversation_id": "remit-doctor", "workspace_roots": [cwd]}


def transcripts(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return sorted(_user_folder(home, environment).glob("projects/*/agent-transcripts/*/*.jsonl"))


def _call_event(name: str, payload: Payload, cwd: str) -> Event:
    server, call_id = optional(payload, "mcp_server_name", ""), optional(payload, "tool_use_id", "")
    call = call_of(required(payload, "tool_name", str), payload.get("tool_input"), cwd, server)
    if call is None:
        raise PayloadError("the event's tool_input is missing or of the wrong type")
    if name == "preToolUse":
        return AboutToCall(call, call_id)
    exit_code = lenient(parse_json(payload.get("tool_output")), "exitCode")
    return Called(call, call_id, name == "postToolUse" and not exit_code, decider="machine")


def _hooks_path(installation: Installation) -> Path:
    if installation.scope == "managed":
        return _MANAGED[sys.platform == "darwin"] / "hooks.json"
    return installation.folder(_user_folder, ".cursor") / "hooks.json"


def _user_folder(home: Path, environment: Mapping[str, str]) -> Path:
    return home / ".cursor"


HARNESS = Harness(
    name="cursor",
    title="Cursor",
    program="cursor",
    read=read,
    answer=answer,
    sent=sent,
    call_events=("preToolUse",),
    probe=probe,
    variables=("CURSOR_PROJECT_DIR",),
    project_variable="CURSOR_PROJECT_DIR",
    instruction_files=(".cursorrules", ".cursor/rules/**/*.mdc", ".cursor/rules/**/*.md"),
    transcripts=transcripts,
    formats=(TranscriptFormat("lines", recordings, recognises),),
    install=install,
    uninstall=uninstall,
    installed=installed,
    problems=problems,
    manageable=True,
)
