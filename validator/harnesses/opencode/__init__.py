"""opencode: what its plugin, hooks/opencode/, sends and is told, and where that goes.

The plugin passes on what opencode gave it, under the event names that the other harnesses use.
"""

import json
import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...config.castlegate import BLOCK, FILE_NAMES, castlegate_files, mentions_castlegate, read_block, read_jsonc
from ...config.documents import read_text
from ...config.folders import HOOKS
from ...config.settings import load_settings
from ...events import AboutToCall, AgentSaid, Began, Declined, Deleted, DigestView, DigestWanted, Event, Origin, Reply
from ...store.digest_file import char_count
from ..harness import (
    Harness,
    Hook,
    HookChange,
    Installation,
    Payload,
    init_command,
    lenient,
    optional,
    probe_payload,
    refusal_reason,
    required,
    signed,
)
from ..lineage import lineage
from ..own_file import OwnFile
from ..recording import TranscriptFormat, objects, text_of
from .commands import typed_command
from .listing import is_listed, list_plugin, unlist_plugin
from .transcript import OpencodeTranscript, call_of, called, database_recordings, prompt_event, recognises, recordings

_PLUGIN_NAME = "remit.js"
_PLUGIN_PARTS = ("service.js", "version1.js", "version2.js")
_MARK = "// remit's plugin for opencode."
_APPROVING = "const APPROVE_PROMPTS = {};"
_MANAGED_LAUNCHER = "const MANAGED_LAUNCHER = {};"
_MANAGED = (Path("/etc/opencode"), Path("/Library/Application Support/opencode"))
_CALL_EVENTS = ("PreToolUse", "PostToolUse", "Declined")
_EVENTS = ("SessionStart", "UserPromptSubmit", *_CALL_EVENTS, "Stop", "SessionDeleted", "IntentContext")
_OWN_TOOLS = ("apply_patch", "plan_enter", "plan_exit", "intent_context", "list_mcp_resources", "read_mcp_resource")
_COMMAND_NAME = re.compile(r"[\w-]+(?:/[\w-]+)*")


def read(payload: Payload, hook: Hook) -> tuple[Origin, Event] | None:
    name = required(payload, "hook_event_name", str)
    if name not in _EVENTS:
        return None
    session, cwd = required(payload, "session_id", str), optional(payload, "cwd", hook.cwd)
    variables = optional(payload, "variables", dict[str, str]())  # opencode's own, which say where its files are
    transcript = OpencodeTranscript(_database(hook.home, variables), session)
    parent = optional(payload, "parent_id", "") if "parent_id" in payload else transcript.parent()
    user_folder = _user_folder(hook.home, variables)
    origin = Origin(
        HARNESS.name,
        session,
        cwd,
        turn="" if parent else optional(payload, "message_id", ""),
        mode="plan" if payload.get("agent") == "plan" else "default",
        can_ask=optional(payload, "can_ask", False),
        subagent=bool(parent),
        parent=parent,
        environment=hook.environment,
        instruction_files=partial(own_instructions, hook.home, variables),
        transcript=None if parent else transcript,
        lineage=partial(lineage, hook.parent),
        consulted=optional(payload, "consulted", dict[str, str | None]()),
        force_before_pause=True,
    )
    if name == "UserPromptSubmit":
        return origin, _prompt(payload, origin, user_folder)
    return origin, _event(name, payload, cwd)


def answer(payload: Payload, reply: Reply) -> Payload | None:
    output: dict[str, Any] = {
        "systemMessage": reply.notice,
        "context": reply.context,
        "retry": reply.retry,
        "log": reply.logged,
    }
    if reason := refusal_reason(payload, reply):
        output |= {"decision": "deny", "reason": reason}
        if reply.verdict and reply.verdict.verdict == "ask" and payload.get("can_ask"):
            output["question"] = signed(reply.verdict.reason)  # a person's yes to this lifts the refusal
    elif reply.verdict and reply.verdict.verdict == "allow":
        output["decision"] = "allow"
    if reply.consultation:
        output["consult"] = {"prompt": reply.consultation.prompt, "model": dict(reply.consultation.model) or None}
    if payload.get("hook_event_name") == "IntentContext":
        output["result"] = _intent_context(reply.digest, raw=payload.get("format") == "raw")
    return {key: value for key, value in output.items() if value} or None


def install(installation: Installation) -> HookChange:
    path, leftovers = _plugin_path(installation), _leftovers(installation)
    changed = _FILE.write(installation, _plugin_text(installation, installation.approve_prompts))
    if installation.scope == "managed":
        changed |= list_plugin(path)
    advice = ["Restart opencode to load it."] if changed else []
    if installation.approve_prompts:
        advice.append("remit now answers opencode's own prompts: a call that it allows passes your `ask` rules.")
    return HookChange(path, changed, "\n".join(advice + leftovers))


def uninstall(installation: Installation) -> HookChange:
    if installation.scope == "managed" and _FILE.installed(installation):
        unlist_plugin(_plugin_path(installation))
    return _FILE.uninstall(installation)


def problems(installation: Installation) -> list[str]:
    found, path = _leftovers(installation), _plugin_path(installation)
    installed = _FILE.installed(installation)
    if installed and read_text(path) not in (_plugin_text(installation, one) for one in (False, True)):
        unloaded = "" if "export default" in read_text(path) else ", and opencode 2 does not load it"
        fix = init_command(HARNESS.name, installation)
        found.append(f"{path} is not this release's plugin{unloaded}: run {fix} again")
    if installation.scope == "managed" and installed and not is_listed(path):
        found.append(f"opencode 1 does not load {path}: run {init_command(HARNESS.name, installation)} again")
    ignored = load_settings(installation.folders, installation.project).ignored
    for file in castlegate_files(installation.project):
        if any(line.startswith(f"{file}:") for line in ignored):
            found.append(f"{file}: what its {BLOCK} block loosens is ignored until you run `remit trust`")
    return found


def probe(cwd: str) -> Payload:
    return probe_payload(cwd, "PreToolUse", "bash")


def transcripts(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return [path for path in [_database(home, environment)] if path.is_file()]


def command_files(root: Path) -> list[Path]:
    return sorted(root.glob(".opencode/command*/**/*.md"))


def settings_files(root: Path) -> list[Path]:
    return [path for path in castlegate_files(root) if read_block(path)]


def _prompt(payload: Payload, origin: Origin, user_folder: Path) -> Event:
    said = prompt_event(required(payload, "parts", list), origin.turn, by_person=not origin.subagent)
    command, words = optional(payload, "command", ""), payload.get("arguments")
    folders = (Path(origin.project, ".opencode"), user_folder)
    if not command and payload.get("version") == 2:
        above = (folder / ".opencode" for folder in Path(origin.project).parents)
        command, words = typed_command(said.text, [*folders, *above]) or ("", "")
    if not command:
        return said
    # The parts hold the command's body, which a cloned repository may have written. Only this much was typed.
    arguments = prompt_event([{"type": "text", "text": words}], "", by_person=True).text
    places = (f"commands/{command}.md", f"command/{command}.md", f"skills/{command}/SKILL.md")
    files = [folder / place for folder in folders for place in places]
    return replace(
        said,
        text=f"/{command} {arguments}".strip(),
        by_person=not origin.subagent,
        command_files=tuple(files) if _COMMAND_NAME.fullmatch(command) else (),
    )


def _event(name: str, payload: Payload, cwd: str) -> Event:
    if name == "SessionStart":
        return Began(compacted=payload.get("source") == "compact")
    if name == "SessionDeleted":
        return Deleted()
    if name == "IntentContext":
        return DigestWanted()
    if name == "Stop":
        texts = [part for part in objects(payload.get("parts")) if part.get("type") == "text"]
        retried, problem = optional(payload, "stop_hook_active", False), optional(payload, "transport_error", "")
        return AgentSaid(text_of(texts), retried=retried, problem=problem)
    tool, call_id = required(payload, "tool_name", str), optional(payload, "tool_use_id", "")
    servers = [] if tool in _OWN_TOOLS else optional(payload, "mcp_servers", list[str]())
    call = call_of(tool, required(payload, "tool_input", dict), cwd, servers)
    if name == "Declined":
        return Declined(call, call_id)
    return AboutToCall(call, call_id) if name == "PreToolUse" else called(call, call_id, payload.get("metadata"))


def _intent_context(digest: DigestView | None, *, raw: bool) -> Payload:
    """castlegate's tool, in its format."""
    title = "castlegate intent_context"
    if digest is None:
        return {"title": title, "output": "(no intent digest yet for this session)", "metadata": {"exists": False}}
    count, last = char_count(digest.body), digest.last_message
    labels = {"Version:": digest.version, "Updated:": digest.updated_at, "Chars:": count, "LastMsg:": last or "(none)"}
    head = "" if raw else "".join(f"{label:9}{value}\n" for label, value in labels.items()) + "\n"
    metadata = {"version": digest.version, "lastMessageId": last or None, "updatedAt": digest.updated_at}
    return {
        "title": title,
        "output": f"# castlegate intent digest\n\n{head}{digest.body}",
        "metadata": {**metadata, "charCount": count},
    }


def _leftovers(installation: Installation) -> list[str]:
    """What someone who comes from castlegate must still change."""
    found, settings = [], installation.folders.settings
    user_files = [_user_folder(installation.folders.home, installation.environment) / name for name in FILE_NAMES]
    for path in [*user_files, *castlegate_files(installation.project)]:
        if not mentions_castlegate(path):
            continue
        config = read_jsonc(path)[0]
        if BLOCK in json.dumps(lenient(config, "plugin")):
            found.append(f"{path} still loads castlegate, so two gates check each call: take it out of `plugin`")
        if path in user_files and lenient(config, BLOCK):
            found.append(f"{path}: its {BLOCK} block is ignored outside a project; move it to {settings}")
    return found


def plugin_text() -> str:
    """The parts as one module, since opencode takes each file in its folder for a plugin."""
    return "\n".join(read_text(HOOKS / "opencode" / part) for part in _PLUGIN_PARTS)


def _plugin_text(installation: Installation, approve_prompts: bool) -> str:
    text = plugin_text().replace(_APPROVING.format("false"), _APPROVING.format(json.dumps(approve_prompts)))
    launcher = str(installation.launcher) if installation.scope == "managed" else None
    return text.replace(_MANAGED_LAUNCHER.format("null"), _MANAGED_LAUNCHER.format(json.dumps(launcher)))


def _plugin_path(installation: Installation) -> Path:
    if installation.scope == "managed":
        return _MANAGED[sys.platform == "darwin"] / "plugins" / _PLUGIN_NAME
    return installation.folder(_user_folder, ".opencode") / "plugins" / _PLUGIN_NAME


def own_instructions(home: Path, environment: Mapping[str, str]) -> list[Path]:
    return [_user_folder(home, environment) / name for name in ("AGENTS.md",)]


def _user_folder(home: Path, environment: Mapping[str, str]) -> Path:
    return Path(environment.get("XDG_CONFIG_HOME") or home / ".config", "opencode")


def _database(home: Path, environment: Mapping[str, str]) -> Path:
    data = environment.get("XDG_DATA_HOME") or home / ".local/share"
    return Path(data, "opencode", environment.get("OPENCODE_DB") or "opencode.db")


_FILE = OwnFile("opencode", "plugin", _plugin_path, lambda text: text.startswith(_MARK))

HARNESS = Harness(
    name="opencode",
    title="opencode",
    program="opencode",
    read=read,
    answer=answer,
    call_events=("PreToolUse",),
    probe=probe,
    instruction_files=("AGENTS.md",),
    own_instructions=own_instructions,
    command_files=command_files,
    settings_files=settings_files,
    digest_folder=".opencode/intent",  # where castlegate's users look
    transcripts=transcripts,
    formats=(TranscriptFormat("document", recordings, recognises), TranscriptFormat("sqlite", database_recordings)),
    install=install,
    uninstall=uninstall,
    installed=_FILE.installed,
    problems=problems,
    manageable=True,
    tested_version="2.2.5",
    approving_risk="past your own `ask` rule in opencode",
)
