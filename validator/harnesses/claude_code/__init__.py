"""Claude Code: its hook events, the answers that it takes, and its settings file."""

import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from ...config.files import write_atomically
from ...config.folders import HOOKS
from ...effects.effect import Call
from ...events import AboutToCall, AgentSaid, Began, Called, Event, Origin, Reply, UserSaid
from ..harness import (
    Harness,
    Hook,
    HookChange,
    HostRule,
    Installation,
    Payload,
    lenient,
    optional,
    probe_payload,
    required,
    signed,
)
from ..hook_settings import add_hooks, hook_commands, missing_hooks, read_settings, remove_hooks
from ..launcher import TIMEOUT_SECONDS
from ..lineage import lineage
from ..recording import TranscriptFormat
from . import cases
from .permissions import rules_in
from .transcript import ClaudeTranscript, about_to_call, called, is_notice, recognises, recordings

_SKILL_COMMAND = "PreSkillShellCommand"  # a `!` command in a skill, which fires no PreToolUse and can show no dialog
_CALL_EVENTS = ("PreToolUse", _SKILL_COMMAND)
_EVENTS = ("SessionStart", "UserPromptSubmit", *_CALL_EVENTS, "PostToolUse", "PostToolUseFailure", "Stop")
_PERSONS_SOURCES = ("user", "sdk")
_MODES: dict[str, Literal["plan", "auto"]] = {"plan": "plan", "auto": "auto"}
_NEVER_SENT = ("timestamp", "workspace_roots", "conversation_id", "hookEventName", "sessionId")
_MANAGED = (Path("/etc/claude-code"), Path("/Library/Application Support/ClaudeCode"))
_GRILL = HOOKS / "templates/grill-command.md"
_SLASH_COMMAND = re.compile(r"/([\w-]+(?::[\w-]+)*)(?:\s|$)")


def sent(payload: Payload, environment: Mapping[str, str]) -> bool:
    """Other agents run the hooks in its settings. Its payloads gain fields, so this looks for the others' marks."""
    if any(field in payload for field in _NEVER_SENT) or str(payload.get("hook_event_name", ""))[:1].islower():
        return False
    # An agent inherits the variables of one that started it, so they count only against a payload that is too bare.
    return "transcript_path" in payload or "DEVIN_PROJECT_DIR" not in environment


def read(payload: Payload, hook: Hook) -> tuple[Origin, Event] | None:
    name = required(payload, "hook_event_name", str)
    if name not in _EVENTS:
        return None
    cwd = optional(payload, "cwd", hook.cwd)
    project = HARNESS.project(hook.environment, cwd)
    transcript = optional(payload, "transcript_path", "")
    origin = Origin(
        HARNESS.name,
        required(payload, "session_id", str),
        project,
        turn=optional(payload, "prompt_id", ""),
        mode=_MODES.get(optional(payload, "permission_mode", ""), "default"),
        can_ask=name != _SKILL_COMMAND,
        subagent=bool(optional(payload, "agent_id", "")),
        environment=hook.environment,
        instruction_files=partial(own_instructions, hook.home, hook.environment),
        transcript=ClaudeTranscript(transcript) if transcript else None,
        lineage=partial(lineage, hook.parent),
    )
    if name == "UserPromptSubmit":
        text = required(payload, "prompt", str)
        files = _possible_bodies(text, _user_folder(hook.home, hook.environment), Path(project, ".claude"))
        by_person = optional(payload, "source", "user") in _PERSONS_SOURCES and not is_notice(text)
        return origin, UserSaid(text, origin.turn, by_person, files)
    return origin, _event(name, payload, cwd)


def answer(payload: Payload, reply: Reply) -> Payload | None:
    specific: dict[str, Any] = {}
    if reply.verdict and reply.verdict.verdict != "defer":
        specific = {
            "permissionDecision": reply.verdict.verdict,
            "permissionDecisionReason": signed(reply.verdict.reason),
        }
    if reply.context:
        specific["additionalContext"] = reply.context
    output: dict[str, Any] = {"systemMessage": reply.notice} if reply.notice else {}
    if specific:
        output["hookSpecificOutput"] = {"hookEventName": payload.get("hook_event_name", "PreToolUse"), **specific}
    if reply.retry:
        output |= {"decision": "block", "reason": reply.retry}
    return output or None


def install(installation: Installation) -> HookChange:
    handler = {"type": "command", "command": HARNESS.command(scope=installation.scope), "timeout": TIMEOUT_SECONDS}
    change = add_hooks(installation, settings_path(installation), dict.fromkeys(_EVENTS, handler))
    if installation.scope == "managed":
        return change
    if not os.path.lexists(path := _grill_path(installation)):  # Claude Code refuses a slash command that has no file
        write_atomically(path, _GRILL.read_text(), 0o644)
        return replace(change, advice=f"Added the /grill command as {path}.\n{change.advice}".strip())
    return change


def uninstall(installation: Installation) -> HookChange:
    read_settings(settings_path(installation))  # one that doesn't parse stops this before anything is removed
    if (path := _grill_path(installation)).is_file() and path.read_bytes() == _GRILL.read_bytes():
        path.unlink()
        with suppress(OSError):
            path.parent.rmdir()
    return remove_hooks(installation, settings_path(installation))


def installed(installation: Installation) -> list[str]:
    return hook_commands(settings_path(installation))


def by_plugin(installation: Installation) -> bool:
    plugins = read_settings(settings_path(installation)).data.get("enabledPlugins")
    return isinstance(plugins, dict) and any(name.startswith("remit@") and on for name, on in plugins.items())


def problems(installation: Installation) -> list[str]:
    found = missing_hooks(HARNESS.name, installation, settings_path(installation), _EVENTS) + _shut_out()
    if installation.scope == "managed":  # a user's disableAllHooks leaves these alone
        return found
    user_file = _user_folder(installation.folders.home, installation.environment) / "settings.json"
    for path in (
        installation.project / ".claude/settings.local.json",
        installation.project / ".claude/settings.json",
        user_file,
    ):
        if (disabled := read_settings(path).data.get("disableAllHooks")) is not None:  # the nearest file decides
            return found + ([f"{path} switches all hooks off: take disableAllHooks out of it"] if disabled else [])
    return found


def own_rules(installation: Installation) -> list[HostRule]:
    project = installation.project
    user_file = _user_folder(installation.folders.home, installation.environment) / "settings.json"
    paths = dict.fromkeys([user_file, project / ".claude/settings.json", project / ".claude/settings.local.json"])
    return [rule for path in paths for rule in rules_in(path, project, everywhere=path == user_file)]


def probe(cwd: str) -> Payload:
    return probe_payload(cwd, "PreToolUse", "Bash")


def transcripts(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return sorted(_user_folder(home, environment).glob("projects/*/*.jsonl"))


def command_files(root: Path) -> list[Path]:
    return sorted([*root.glob(".claude/commands/**/*.md"), *root.glob(".claude/skills/*/SKILL.md")])


def settings_path(installation: Installation) -> Path:
    if installation.scope == "managed":
        return _MANAGED[sys.platform == "darwin"] / "managed-settings.json"
    return installation.folder(_user_folder, ".claude") / "settings.json"


def _shut_out() -> list[str]:
    """An administrator can stop all hooks, or all but their own."""
    patterns = ("managed-settings.json", "managed-settings.d/*.json")
    paths = [path for folder in _MANAGED for pattern in patterns for path in sorted(folder.glob(pattern))]
    settings = {key: (value, path) for path in paths for key, value in read_settings(path).data.items()}
    keys = ["disableAllHooks"] + ([] if any(map(hook_commands, paths)) else ["allowManagedHooksOnly"])
    return [
        f"{settings[key][1]} sets {key}, so remit's hooks never run: ask its administrator to add them there"
        for key in keys
        if key in settings and settings[key][0]
    ]


def _event(name: str, payload: Payload, cwd: str) -> Began | AgentSaid | AboutToCall | Called:
    if name == "SessionStart":
        return Began(compacted=payload.get("source") == "compact")
    if name == "Stop":
        prompts = (lenient(cron, "prompt") for cron in optional(payload, "session_crons", list[Any]()))
        return AgentSaid(
            optional(payload, "last_assistant_message", ""),
            tuple(prompt for prompt in prompts if isinstance(prompt, str)),
            optional(payload, "stop_hook_active", False),
        )
    call = Call(required(payload, "tool_name", str), required(payload, "tool_input", dict), cwd)
    call_id = optional(payload, "tool_use_id", "")
    if name in _CALL_EVENTS:
        return about_to_call(call, call_id)
    return called(call, call_id, payload.get("tool_response"), succeeded=name == "PostToolUse")


def _grill_path(installation: Installation) -> Path:
    return installation.real(settings_path(installation).parent / "commands") / "grill.md"


def own_instructions(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return [_user_folder(home, environment) / name for name in ("CLAUDE.md", "rules/**/*.md")]


def _user_folder(home: Path, environment: Mapping[str, str]) -> Path:
    return Path(environment.get("CLAUDE_CONFIG_DIR") or home / ".claude")


def _possible_bodies(prompt: str, *folders: Path) -> tuple[Path, ...]:
    if not (command := _SLASH_COMMAND.match(prompt[:200])):
        return ()
    name = command[1].replace(":", "/")
    return tuple(folder / place for place in (f"skills/{name}/SKILL.md", f"commands/{name}.md") for folder in folders)


HARNESS = Harness(
    name="claude-code",
    title="Claude Code",
    program="claude",
    read=read,
    answer=answer,
    sent=sent,
    call_events=_CALL_EVENTS,
    stops_with="ask",
    probe=probe,
    variables=("CLAUDE_PROJECT_DIR", "CLAUDE_CONFIG_DIR"),
    project_variable="CLAUDE_PROJECT_DIR",
    instruction_files=("CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", ".claude/rules/**/*.md"),
    own_instructions=own_instructions,
    command_files=command_files,
    transcripts=transcripts,
    own_rules=own_rules,
    manageable=True,
    formats=(
        TranscriptFormat("lines", cases.recordings, cases.recognises),
        TranscriptFormat("lines", recordings, recognises),
    ),
    install=install,
    uninstall=uninstall,
    installed=installed,
    problems=problems,
    tested_version="2.1.358",
    oldest_version=("2.1.332", "runs a skill's commands without telling any hook"),
    by_plugin=by_plugin,
)
