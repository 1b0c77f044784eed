"""pi: what its extension, hooks/pi.js, sends and is told, and where that file goes."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...config.documents import read_text
from ...config.folders import HOOKS
from ...events import AboutToCall, AgentSaid, Began, Called, Declined, Event, Origin, Reply
from ...store.decisions import summarise
from ...store.redaction import one_line
from ..harness import (
    Harness,
    Hook,
    HookChange,
    Installation,
    Payload,
    init_command,
    optional,
    probe_payload,
    refusal_reason,
    required,
    signed,
)
from ..lineage import lineage
from ..own_file import OwnFile
from ..recording import TranscriptFormat, json_document, text_of
from .transcript import PiTranscript, call_of, prompt_event, recognises, recordings

EXTENSION = HOOKS / "pi.js"
_MARK = "// remit's extension for pi."
_EVENTS = ("SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Declined", "Stop")
_SLASH_COMMAND = re.compile(r"/(skill:)?([\w-]+)(?:\s|$)")


def read(payload: Payload, hook: Hook) -> tuple[Origin, Event] | None:
    name = required(payload, "hook_event_name", str)
    if name not in _EVENTS:
        return None
    cwd, parent = optional(payload, "cwd", hook.cwd), optional(payload, "parent_id", "")
    transcript, user_folder = optional(payload, "transcript_path", ""), _user_folder(hook.home, hook.environment)
    origin = Origin(
        HARNESS.name,
        required(payload, "session_id", str),
        cwd,
        turn="" if parent else optional(payload, "turn", ""),
        can_ask=optional(payload, "can_ask", False),
        has_permissions=False,
        subagent=bool(parent),
        parent=parent,
        environment=hook.environment,
        instruction_files=partial(own_instructions, hook.home, hook.environment),
        transcript=PiTranscript(Path(transcript)) if transcript and not parent else None,
        lineage=partial(lineage, hook.parent),
    )
    if name == "UserPromptSubmit":
        said = prompt_event(required(payload, "prompt", str), origin.turn, payload.get("source"))
        return origin, replace(said, command_files=_possible_bodies(said.text, Path(cwd, ".pi"), user_folder))
    return origin, _event(name, payload, cwd)


def answer(payload: Payload, reply: Reply) -> Payload | None:
    output: dict[str, Any] = {"systemMessage": reply.notice, "context": reply.context, "retry": reply.retry}
    if reason := refusal_reason(payload, reply):
        output |= {"decision": "deny", "reason": reason}
        if reply.verdict and reply.verdict.verdict == "ask" and payload.get("can_ask"):
            output["question"] = _question(payload, signed(reply.verdict.reason))  # a yes to this lifts the refusal
    return {key: value for key, value in output.items() if value} or None


def install(installation: Installation) -> HookChange:
    path = _extension_path(installation)
    if not _FILE.write(installation, read_text(EXTENSION)):
        return HookChange(path, False)
    trust = " It loads a project's extensions only in a folder that you trust." * (installation.scope == "project")
    return HookChange(path, True, f"Restart pi, or run /reload in it.{trust}")


def problems(installation: Installation) -> list[str]:
    found, path = [], _extension_path(installation)
    if _FILE.installed(installation) and read_text(path) != read_text(EXTENSION):
        found.append(f"{path} is not this release's extension: run {init_command(HARNESS.name, installation)} again")
    if installation.scope == "project" and _distrusts(installation):
        found.append(f"pi distrusts {installation.project}, so it loads no extension from there: run /trust in pi")
    return found


def probe(cwd: str) -> Payload:
    return probe_payload(cwd, "PreToolUse", "bash")


def transcripts(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return sorted(_user_folder(home, environment).glob("sessions/*/*.jsonl"))


def command_files(root: Path) -> list[Path]:
    return sorted([*root.glob(".pi/prompts/*.md"), *root.glob(".pi/skills/*/SKILL.md")])


def _event(name: str, payload: Payload, cwd: str) -> Event:
    if name == "SessionStart":
        return Began(compacted=payload.get("source") == "compact")
    if name == "Stop":
        return AgentSaid(text_of(payload.get("parts")), retried=optional(payload, "stop_hook_active", False))
    call = call_of(required(payload, "tool_name", str), required(payload, "tool_input", dict), cwd)
    call_id = optional(payload, "tool_use_id", "")
    if name == "PreToolUse":
        return AboutToCall(call, call_id)
    if name == "Declined":
        return Declined(call, call_id)
    # At the terminal only a person can answer the dialog. Over RPC a program can.
    at_terminal = payload.get("mode") == "tui"
    return Called(call, call_id, not payload.get("is_error"), decider="person" if at_terminal else "machine")


def _question(payload: Payload, reason: str) -> Payload:
    arguments = payload.get("tool_input")
    call = call_of(text_of(payload.get("tool_name")), arguments if isinstance(arguments, dict) else {}, "")
    return {
        "title": reason,
        "call": one_line(f"{call.tool}: {summarise(call)}"),
        "declined": f"The user did not approve this call, so don't try it in another way. {reason}",
    }


def _possible_bodies(prompt: str, *folders: Path) -> tuple[Path, ...]:
    if not (command := _SLASH_COMMAND.match(prompt[:200])):
        return ()
    place = f"skills/{command[2]}/SKILL.md" if command[1] else f"prompts/{command[2]}.md"
    return tuple(folder / place for folder in folders)


def _distrusts(installation: Installation) -> bool:
    """The nearest folder that pi has a decision on counts."""
    path = _user_folder(installation.folders.home, installation.environment) / "trust.json"
    decisions = (json_document(path) if path.is_file() else None) or {}
    folders = map(str, (installation.project, *installation.project.parents))
    return next((decisions[folder] is False for folder in folders if isinstance(decisions.get(folder), bool)), False)


def _extension_path(installation: Installation) -> Path:
    return installation.folder(_user_folder, ".pi") / "extensions/remit.js"


def own_instructions(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return [_user_folder(home, environment) / name for name in ("AGENTS.md",)]


def _user_folder(home: Path, environment: Mapping[str, str]) -> Path:
    return home / (environment.get("PI_CODING_AGENT_DIR") or ".pi/agent").removeprefix("~/")


_FILE = OwnFile("pi", "extension", _extension_path, lambda text: text.startswith(_MARK))

HARNESS = Harness(
    name="pi",
    title="pi",
    instruction_files=("AGENTS.md",),
    own_instructions=own_instructions,
    program="pi",
    read=read,
    answer=answer,
    call_events=("PreToolUse",),
    probe=probe,
    variables=("PI_CODING_AGENT_DIR",),
    command_files=command_files,
    transcripts=transcripts,
    formats=(TranscriptFormat("lines", recordings, recognises),),
    install=install,
    uninstall=_FILE.uninstall,
    installed=_FILE.installed,
    problems=problems,
    tested_version="1.10.0",
)
