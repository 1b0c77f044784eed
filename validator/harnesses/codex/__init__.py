"""Codex CLI: its hook events, the answers that it takes, and its hooks file.

Codex runs the call after an `ask`, an `allow` or a key that it does not know, so remit says deny or nothing.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...effects.effect import Call
from ...events import AboutToCall, AgentSaid, Began, Event, HostAsks, Origin, Reply
from ..harness import (
    Harness,
    Hook,
    HookChange,
    Installation,
    Payload,
    optional,
    probe_payload,
    refusal_reason,
    required,
)
from ..hook_settings import add_hooks, hook_commands, missing_hooks, remove_hooks
from ..launcher import TIMEOUT_SECONDS
from ..lineage import lineage
from ..recording import TranscriptFormat
from .transcript import CodexTranscript, called, is_subagents, prompt_event, recognises, recordings
from .trust import switched_off, trust_problems

_EVENTS = ("SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop")
_MANAGED = Path("/etc/codex")  # on macOS too
_PERMISSION_REQUEST = "PermissionRequest"
_APPROVE = "approve-prompts"
_TRUST = (
    "Codex runs no hook until you trust it, and `codex exec` skips it without a word. "
    'Start `codex`, and trust remit\'s hooks under "Hooks need review".'
)


def read(payload: Payload, hook: Hook) -> tuple[Origin, Event] | None:
    name = required(payload, "hook_event_name", str)
    if name not in _EVENTS and not (name == _PERMISSION_REQUEST and _APPROVE in hook.options):
        return None
    if name == "PreToolUse" and payload.get("tool_name") == "apply_patch" and payload.get("parent_tool_use_id"):
        return None  # the shell call that holds this patch has just been checked
    cwd = optional(payload, "cwd", hook.cwd)
    subagent = bool(optional(payload, "agent_id", ""))
    # A subagent has turns and a transcript of its own, in which its task looks like a prompt.
    transcript = "" if subagent else optional(payload, "transcript_path", "")
    origin = Origin(
        HARNESS.name,
        required(payload, "session_id", str),
        cwd,
        turn="" if subagent else optional(payload, "turn_id", ""),
        mode="plan" if payload.get("permission_mode") == "plan" else "default",
        can_ask=False,
        subagent=subagent,
        environment=hook.environment,
        instruction_files=partial(own_instructions, hook.home, hook.environment),
        transcript=CodexTranscript(transcript) if transcript else None,
        lineage=partial(lineage, hook.parent),
        unseen_input=True,
    )
    if name == "UserPromptSubmit":
        return origin, prompt_event(required(payload, "prompt", str), origin.turn, cwd, by_person=not subagent)
    return origin, _event(name, payload, cwd)


def answer(payload: Payload, reply: Reply) -> Payload | None:
    name = payload.get("hook_event_name", "PreToolUse")
    specific: dict[str, Any] = {}
    if name == _PERMISSION_REQUEST:
        specific = {"decision": {"behavior": "allow"}} if reply.verdict and reply.verdict.verdict == "allow" else {}
    elif reason := refusal_reason(payload, reply):
        specific = {"permissionDecision": "deny", "permissionDecisionReason": reason}
    elif reply.context:
        specific = {"additionalContext": reply.context}
    output: dict[str, Any] = {"systemMessage": reply.notice} if reply.notice else {}
    if specific:
        output["hookSpecificOutput"] = {"hookEventName": name, **specific}
    if reply.retry:
        output |= {"decision": "block", "reason": reply.retry}
    return output or None


def install(installation: Installation) -> HookChange:
    commands = dict.fromkeys(_EVENTS, HARNESS.command(scope=installation.scope))
    if installation.approve_prompts:
        commands[_PERMISSION_REQUEST] = HARNESS.command(_APPROVE)
    handlers = {
        event: {"type": "command", "command": command, "timeout": TIMEOUT_SECONDS}
        for event, command in commands.items()
    }
    change = add_hooks(installation, _hooks_path(installation), handlers)
    advice = problems(installation)
    if installation.approve_prompts:
        advice.append("remit now answers Codex's own prompts: a call that it allows may leave the sandbox unasked.")
    return HookChange(change.path, change.changed, "\n".join(advice))


def uninstall(installation: Installation) -> HookChange:
    return remove_hooks(installation, _hooks_path(installation))


def installed(installation: Installation) -> list[str]:
    return hook_commands(_hooks_path(installation))


def problems(installation: Installation) -> list[str]:
    path, config = (
        _hooks_path(installation),
        _user_folder(installation.folders.home, installation.environment) / "config.toml",
    )
    missing = missing_hooks(HARNESS.name, installation, path, _EVENTS)
    if installation.scope == "managed":  # Codex trusts these by itself
        return missing + switched_off(config, installation.project)
    return missing + trust_problems(path, config, installation.project, _TRUST)


def probe(cwd: str) -> Payload:
    return probe_payload(cwd, "PreToolUse", "Bash")


def transcripts(home: Path, environment: Mapping[str, str]) -> list[Path]:
    found = _user_folder(home, environment).glob("*sessions/**/rollout-*.jsonl")
    return sorted(path for path in found if not is_subagents(path))


def _event(name: str, payload: Payload, cwd: str) -> Event:
    if name == "SessionStart":
        return Began(compacted=payload.get("source") == "compact")
    if name == "Stop":
        retried = optional(payload, "stop_hook_active", False)
        return AgentSaid(optional(payload, "last_assistant_message", ""), retried=retried)
    call = Call(required(payload, "tool_name", str), required(payload, "tool_input", dict), cwd)
    call_id = optional(payload, "tool_use_id", "")
    if name == _PERMISSION_REQUEST:
        return HostAsks(call)
    if name == "PreToolUse":
        return AboutToCall(call, call_id)
    if call.tool == "apply_patch":  # a patch that went through the shell reports its end only under this name
        call_id = optional(payload, "parent_tool_use_id", "") or call_id
    failed = bool(call_id) and CodexTranscript(optional(payload, "transcript_path", "")).failed(call_id)
    return replace(called(call, call_id, payload.get("tool_response")), succeeded=not failed)


def _hooks_path(installation: Installation) -> Path:
    if installation.scope == "managed":
        return _MANAGED / "hooks.json"
    return installation.folder(_user_folder, ".codex") / "hooks.json"


def own_instructions(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return [_user_folder(home, environment) / name for name in ("AGENTS.md", "AGENTS.override.md")]


def _user_folder(home: Path, environment: Mapping[str, str]) -> Path:
    return Path(environment.get("CODEX_HOME") or home / ".codex")


HARNESS = Harness(
    name="codex",
    title="Codex",
    program="codex",
    read=read,
    answer=answer,
    call_events=("PreToolUse",),
    probe=probe,
    variables=("CODEX_HOME",),
    instruction_files=("AGENTS.md", "AGENTS.override.md"),
    instruction_overrides=(("AGENTS.override.md", "AGENTS.md"),),
    own_instructions=own_instructions,
    transcripts=transcripts,
    formats=(TranscriptFormat("lines", recordings, recognises),),
    install=install,
    uninstall=uninstall,
    installed=installed,
    problems=problems,
    manageable=True,
    tested_version="0.177.3",
    oldest_version=("0.154", "is reported to leave out the folder that a call runs in"),
    approving_risk="out of Codex's sandbox",
)
