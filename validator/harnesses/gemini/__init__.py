"""Gemini CLI: its hook events, the answers that it takes, and its settings file.

It ignores a deny in Claude Code's shape, and waits for ever on an ask that nobody can see.
"""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ...config.documents import read_text
from ...config.settings import load_settings
from ...events import AboutToCall, AgentSaid, Began, Event, Origin, Reply
from ..harness import (
    Harness,
    Hook,
    HookChange,
    Installation,
    Payload,
    lenient,
    optional,
    probe_payload,
    refusal_reason,
    required,
    signed,
)
from ..hook_settings import add_hooks, hook_commands, missing_hooks, read_settings, remove_hooks
from ..launcher import TIMEOUT_SECONDS
from ..lineage import lineage
from ..recording import TranscriptFormat
from .terminal import shows_dialogs
from .transcript import GeminiTranscript, as_hook_text, call_of, called, prompt_event, recognises, recordings

_EVENTS = ("SessionStart", "BeforeAgent", "BeforeTool", "AfterTool", "AfterAgent")
_SHELL = "run_shell_command"
_MANAGED = (Path("/etc/gemini-cli"), Path("/Library/Application Support/GeminiCli"))
_HOOK_NAME = "remit"


def read(payload: Payload, hook: Hook) -> tuple[Origin, Event] | None:
    name = required(payload, "hook_event_name", str)
    if name not in _EVENTS:
        return None
    cwd = optional(payload, "cwd", hook.cwd)
    transcript = optional(payload, "transcript_path", "")
    origin = Origin(
        HARNESS.name,
        required(payload, "session_id", str),
        HARNESS.project(hook.environment, cwd),
        can_ask=name.endswith("Tool") and shows_dialogs(hook.parent),
        environment=hook.environment,
        instruction_files=partial(own_instructions, hook.home, hook.environment),
        transcript=GeminiTranscript(transcript) if transcript else None,
        lineage=partial(lineage, hook.parent),
    )
    event = _event(name, payload, cwd, origin)
    return (origin, event) if event else None


def answer(payload: Payload, reply: Reply) -> Payload | None:
    verdict = reply.verdict
    # An error with no effects may have come before anyone looked for a terminal.
    if verdict and verdict.verdict == "ask" and (verdict.effects or verdict.stage != "error"):
        return {"decision": "ask", "reason": signed(verdict.reason), "systemMessage": signed(verdict.reason)}
    output: dict[str, Any] = {"systemMessage": reply.notice} if reply.notice else {}
    if reason := refusal_reason(payload, reply) or (reply.retry and as_hook_text(reply.retry)):
        output |= {"decision": "deny", "reason": reason}
    if reply.context:
        name = payload.get("hook_event_name")
        output["hookSpecificOutput"] = {"hookEventName": name, "additionalContext": reply.context}
    return output or None


def install(installation: Installation) -> HookChange:
    command = HARNESS.command(scope=installation.scope)
    handler = {"name": _HOOK_NAME, "type": "command", "command": command, "timeout": TIMEOUT_SECONDS * 1000}
    change = add_hooks(installation, _settings_path(installation), dict.fromkeys(_EVENTS, handler), comments=True)
    advice = "Gemini CLI runs hooks only in a folder that you trust. Answer its question when it first starts there."
    return HookChange(change.path, change.changed, advice)


def uninstall(installation: Installation) -> HookChange:
    return remove_hooks(installation, _settings_path(installation), comments=True)


def installed(installation: Installation) -> list[str]:
    return hook_commands(_settings_path(installation), comments=True)


def problems(installation: Installation) -> list[str]:
    found = missing_hooks(HARNESS.name, installation, _settings_path(installation), _EVENTS, comments=True)
    user_folder, project = _user_folder(installation.folders.home, installation.environment), installation.project
    for path in dict.fromkeys([user_folder / "settings.json", project / ".gemini/settings.json"]):
        switches = read_settings(path, comments=True).data.get("hooksConfig")
        if lenient(switches, "enabled") is False:
            found.append(f"{path} switches all hooks off: take hooksConfig.enabled out of it")
        if isinstance(disabled := lenient(switches, "disabled"), list) and _HOOK_NAME in disabled:
            found.append(f"{path} switches remit's hooks off: run `/hooks enable {_HOOK_NAME}` in Gemini CLI")
    if _distrusts(user_folder / "trustedFolders.json", project):
        found.append(f"Gemini CLI distrusts {project}, so it runs no hook there: change that with /permissions")
    settings = load_settings(installation.folders, project)
    if settings.checks("bash") and not settings.checks(_SHELL):
        found.append(f"validate.tools leaves Gemini CLI's shell unchecked: add {_SHELL}, write_file and replace to it")
    return found


def probe(cwd: str) -> Payload:
    return probe_payload(cwd, "BeforeTool", _SHELL)


def transcripts(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return sorted(_user_folder(home, environment).glob("tmp/*/chats/session-*.json*"))


def _event(name: str, payload: Payload, cwd: str, origin: Origin) -> Event | None:
    if name == "SessionStart":
        return Began()
    if name == "BeforeAgent":
        return prompt_event(required(payload, "prompt", str))
    if name == "AfterAgent":
        return AgentSaid(optional(payload, "prompt_response", ""), retried=optional(payload, "stop_hook_active", False))
    tool, arguments = required(payload, "tool_name", str), required(payload, "tool_input", dict)
    call = call_of(tool, arguments, cwd, payload.get("mcp_context"))
    if name == "BeforeTool":
        return AboutToCall(call)
    response = payload.get("tool_response")
    # No hook and no mode can answer the dialog that an ask opens, so a call that was asked about had a person's yes.
    return called(
        call,
        "",
        lenient(response, "llmContent"),
        failed=bool(lenient(response, "error")),
        decider="person" if origin.can_ask else "machine",
        plan=_approved_plan(call.tool, response) if origin.can_ask else "",
    )


def _approved_plan(tool: str, response: object) -> str:
    """Headless, Gemini CLI approves a plan by itself, so this is only for its terminal."""
    shown = lenient(response, "returnDisplay")
    if tool != "exit_plan_mode" or not isinstance(shown, str) or not shown.startswith("Plan approved: "):
        return ""
    path = Path(shown.removeprefix("Plan approved: "))
    return read_text(path) if path.is_file() else ""


def _distrusts(path: Path, project: Path) -> bool:
    levels = read_settings(path, comments=True).data
    nearest = next((levels[str(folder)] for folder in (project, *project.parents) if str(folder) in levels), None)
    return nearest == "DO_NOT_TRUST"


def _settings_path(installation: Installation) -> Path:
    if installation.scope == "managed":
        return _MANAGED[sys.platform == "darwin"] / "settings.json"
    return installation.folder(_user_folder, ".gemini") / "settings.json"


def own_instructions(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return [_user_folder(home, environment) / name for name in ("GEMINI.md",)]


def _user_folder(home: Path, environment: Mapping[str, str]) -> Path:
    return Path(environment.get("GEMINI_CLI_HOME") or home, ".gemini")


HARNESS = Harness(
    name="gemini",
    title="Gemini CLI",
    program="gemini",
    read=read,
    answer=answer,
    call_events=("BeforeTool",),
    probe=probe,
    variables=("GEMINI_PROJECT_DIR", "GEMINI_CLI_HOME"),
    project_variable="GEMINI_PROJECT_DIR",
    instruction_files=("GEMINI.md",),
    own_instructions=own_instructions,
    transcripts=transcripts,
    formats=(TranscriptFormat("document", recordings, recognises),),
    manageable=True,
    install=install,
    uninstall=uninstall,
    installed=installed,
    problems=problems,
    tested_version="0.72.0",
)
