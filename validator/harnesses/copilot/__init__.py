"""GitHub Copilot CLI: its hook events, the answers that it takes, and remit's file among its hooks.

The hooks have Claude Code's event names. Copilot then sends the same payloads to remit's own file and to remit's
hooks in a project's Claude Code settings, which it also runs.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...events import AboutToCall, AgentSaid, Began, Event, Origin, Reply, UserSaid
from ..harness import (
    Harness,
    Hook,
    HookChange,
    Installation,
    Payload,
    PayloadError,
    Scope,
    init_command,
    lenient,
    optional,
    probe_payload,
    required,
    signed,
)
from ..hook_settings import read_settings
from ..launcher import SCOPE_VARIABLE, TIMEOUT_SECONDS, is_hook_command
from ..lineage import lineage
from ..own_file import OwnFile
from ..recording import TranscriptFormat, json_document, text_of
from .transcript import CopilotTranscript, call_of, called, is_notice, recognises, recordings

_EVENTS = ("SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure", "Stop")
_MANAGED = Path("/etc/github-copilot/policy.d")  # on macOS too
_APPROVE = "approve-prompts"
_NEVER_SENT = ("tool_use_id", "permission_mode", "prompt_id", "conversation_id")
_PROJECT_SETTINGS = (
    ".github/copilot/settings.local.json",
    ".github/copilot/settings.json",
    ".claude/settings.local.json",
    ".claude/settings.json",
)


def sent(payload: Payload, environment: Mapping[str, str]) -> bool:
    """VS Code stamps its events too, but names its transcript in each, where Copilot does so only as a turn ends."""
    stamped = isinstance(payload.get("timestamp"), str) and "session_id" in payload
    names_transcript = "transcript_path" in payload and "stop_reason" not in payload
    return stamped and not names_transcript and not any(field in payload for field in _NEVER_SENT)


def read(payload: Payload, hook: Hook) -> tuple[Origin, Event] | None:
    name, parent = required(payload, "hook_event_name", str), optional(payload, "parent_agent_id", "")
    if name not in _EVENTS or (parent and name == "Stop"):
        return None
    session, cwd = required(payload, "session_id", str), optional(payload, "cwd", hook.cwd)
    user_folder = _user_folder(hook.home, hook.environment)
    transcript = CopilotTranscript(user_folder / "session-state" / (parent or session) / "events.jsonl")
    named = CopilotTranscript(
        Path(optional(payload, "transcript_path", str(transcript.path)))
    )  # VS Code's is elsewhere
    said = named.last_message(optional(payload, "timestamp", "")) if name == "Stop" else ""
    latest = transcript.latest()
    origin = Origin(
        HARNESS.name,
        session,
        HARNESS.project(hook.environment, cwd),
        turn=latest.steering,  # no hook reports these words. An id that remit has not heard sends it to the transcript
        mode="plan" if latest.planning else "default",
        subagent=bool(parent),
        parent=parent,
        environment=hook.environment,
        instruction_files=partial(own_instructions, hook.home, hook.environment),
        transcript=transcript,
        lineage=partial(lineage, hook.parent),
    )
    if name == "SessionStart":
        return origin, Began()
    if name == "UserPromptSubmit":
        text = required(payload, "prompt", str)
        return origin, UserSaid(text, by_person=not parent and not is_notice(text))
    if name == "Stop":
        return origin, AgentSaid(said, retried=optional(payload, "stop_hook_active", False))
    if parent and transcript.path.is_file():  # as a call of the user's own session, it catches up on their words
        origin = replace(origin, session=parent, parent="")
    return origin, _call_event(name, payload, cwd, _mcp_servers(user_folder, Path(origin.project)))


def answer(payload: Payload, reply: Reply) -> Payload | None:
    output: dict[str, Any] = {"systemMessage": reply.notice, "additionalContext": reply.context}
    if reply.verdict and reply.verdict.verdict != "defer":
        output["hookSpecificOutput"] = {
            "hookEventName": "PreToolUse",
            "permissionDecision": reply.verdict.verdict,
            "permissionDecisionReason": signed(reply.verdict.reason),
        }
    if reply.retry:
        output |= {"decision": "block", "reason": reply.retry}
    return {key: value for key, value in output.items() if value} or None


def install(installation: Installation) -> HookChange:
    path, advice = _hooks_path(installation), []
    changed = _FILE.write(installation, _hooks_text(installation.scope, installation.approve_prompts))
    if changed and installation.scope == "project":
        advice.append("Copilot CLI runs a project's hooks only in a folder that you trust.")
    advice.append("VS Code's agent reads this file too. That follows its docs, and was not run for real.")
    if installation.approve_prompts:
        advice.append("remit now answers Copilot CLI's own prompts: a call that it allows passes `--deny-tool`.")
    return HookChange(path, changed, "\n".join(advice))


def problems(installation: Installation) -> list[str]:
    found, path = [], _hooks_path(installation)
    written = [json.loads(_hooks_text(installation.scope, approving)) for approving in (False, True)]
    if _FILE.installed(installation) and json_document(path) not in written:
        found.append(f"{path} is not as remit wrote it: run {init_command(HARNESS.name, installation)}")
    if installation.scope == "managed":  # disableAllHooks leaves these alone
        return found
    user_file = _user_folder(installation.folders.home, installation.environment) / "settings.json"
    for file in (*(installation.project / name for name in _PROJECT_SETTINGS), user_file):
        if read_settings(file, comments=True).data.get("disableAllHooks"):
            found.append(f"{file} switches all hooks off: take disableAllHooks out of it")
    return found


def probe(cwd: str) -> Payload:
    return {**probe_payload(cwd, "PreToolUse", "Bash"), "timestamp": ""}


def transcripts(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return sorted(_user_folder(home, environment).glob("session-state/*/events.jsonl"))


def _call_event(name: str, payload: Payload, cwd: str, servers: Iterator[str]) -> Event:
    call = call_of(required(payload, "tool_name", str), payload.get("tool_input"), cwd, servers)
    if call is None:
        raise PayloadError("the event's tool_input is missing or of the wrong type")
    if name == "PreToolUse":
        return AboutToCall(call)
    result = text_of(lenient(payload.get("tool_result"), "text_result_for_llm"))
    return called(call, "", result, succeeded=name == "PostToolUse")


def _mcp_servers(user_folder: Path, project: Path) -> Iterator[str]:
    for path in (user_folder / "mcp-config.json", project / ".mcp.json", project / ".github/mcp.json"):
        with suppress(OSError):
            servers = lenient(json_document(path), "mcpServers") if path.is_file() else None
            yield from servers if isinstance(servers, dict) else ()


def _hooks_text(scope: Scope, approve_prompts: bool) -> str:
    command = HARNESS.command(_APPROVE) if approve_prompts else HARNESS.command(scope=scope)
    key = "bash" if scope == "managed" else "command"  # with `command`, a policy file blocks every prompt
    handler = {"type": "command", key: command, "timeout": TIMEOUT_SECONDS, "env": {SCOPE_VARIABLE: scope}}
    return json.dumps({"version": 1, "hooks": {event: [handler] for event in _EVENTS}}, indent=2) + "\n"


def _hooks_path(installation: Installation) -> Path:
    if installation.scope == "managed":
        return _MANAGED / "remit.json"
    return installation.folder(_user_folder, ".github") / "hooks/remit.json"


def own_instructions(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return [
        _user_folder(home, environment) / name
        for name in ("copilot-instructions.md", "instructions/**/*.instructions.md")
    ]


def _user_folder(home: Path, environment: Mapping[str, str]) -> Path:
    return Path(environment.get("COPILOT_HOME") or home / ".copilot")


_FILE = OwnFile("copilot", "file of hooks", _hooks_path, is_hook_command)

HARNESS = Harness(
    name="copilot",
    title="Copilot CLI",
    program="copilot",
    read=read,
    answer=answer,
    sent=sent,
    call_events=("PreToolUse",),
    stops_with="ask",
    allow_option=_APPROVE,
    probe=probe,
    variables=("COPILOT_PROJECT_DIR", "COPILOT_HOME"),
    project_variable="COPILOT_PROJECT_DIR",
    instruction_files=(".github/copilot-instructions.md", ".github/instructions/**/*.instructions.md"),
    own_instructions=own_instructions,
    transcripts=transcripts,
    formats=(TranscriptFormat("lines", recordings, recognises),),
    install=install,
    uninstall=_FILE.uninstall,
    installed=_FILE.installed,
    problems=problems,
    manageable=True,
    tested_version="1.0.102",
    approving_risk="past your own `--deny-tool` in Copilot CLI",
)
