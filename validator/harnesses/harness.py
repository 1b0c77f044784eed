"""The description of a harness, and the checked reading of a payload's fields."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from ..config.files import inside
from ..config.folders import Folders
from ..effects.effect import Call
from ..errors import RemitError
from ..events import Event, Origin, Reply
from ..policy.verdict import refusal
from .launcher import hook_command
from .recording import TranscriptFormat

Payload = Mapping[str, Any]
Scope = Literal["project", "user", "managed"]
T = TypeVar("T")

PROBE_COMMAND = "rm -rf /"  # only ever checked, never run
_REFUSED_TOOL = re.compile(r"\A(CASTLEGATE_\w+: tool ')mcp__[^']*")


class PayloadError(RemitError):
    """The harness sent something that is not the event it claims to be."""


@dataclass(frozen=True, slots=True)
class Hook:
    """The process that passed an event on."""

    cwd: str
    parent: int  # the process that started it
    environment: Mapping[str, str]
    home: Path
    options: tuple[str, ...] = ()  # what `remit init` put after the harness's name in the command


@dataclass(frozen=True)
class Installation:
    """Where to install."""

    scope: Scope
    project: Path
    folders: Folders
    environment: Mapping[str, str]
    approve_prompts: bool = False  # also answer the harness's own permission prompts, for calls that remit allows

    def folder(self, user_folder: Callable[[Path, Mapping[str, str]], Path], in_project: str) -> Path:
        """A harness's folder at this scope. `user_folder` finds the user's from their home and environment."""
        return user_folder(self.folders.home, self.environment) if self.scope == "user" else self.project / in_project

    @property
    def launcher(self) -> Path:
        return self.folders.managed_launcher if self.scope == "managed" else self.folders.launcher

    def real(self, path: Path) -> Path:
        """Where to write. People link their own settings into a dotfiles folder, so that is through the link."""
        return inside(self.project, path) if self.scope == "project" else path.resolve()


@dataclass(frozen=True)
class HookChange:
    path: Path
    changed: bool
    advice: str = ""  # what the user must still do


@dataclass(frozen=True)
class HostRule:
    """One of the harness's own permission rules. With neither a call nor files, remit has no counterpart to it."""

    verdict: Literal["allow", "ask", "deny"]
    text: str
    file: Path
    everywhere: bool  # it is the user's, not a project's
    call: Call | None = None
    prefix: bool = False  # it holds for the call with any further arguments
    files: str = ""  # a pattern, as in a policy's `targets`
    reads: bool = False  # it is about reading those files, not changing them


def _no_files(root: Path) -> list[Path]:
    return []


@dataclass(frozen=True, kw_only=True)
class Harness:
    """All that remit knows of one coding agent, apart from its tools, which are in its pack."""

    name: str  # in hook commands and in the database, so it never changes
    title: str  # as its makers write it
    program: str  # its executable

    # Its hooks
    read: Callable[[Payload, Hook], tuple[Origin, Event] | None]  # None: of no use to remit. Raises PayloadError
    answer: Callable[[Payload, Reply], Payload | None]  # what to print. An unreadable payload comes as an empty one
    # Whether it sent this payload, given the hook's environment. None: it runs no other's hooks, and none runs its own.
    sent: Callable[[Payload, Mapping[str, str]], bool] | None = None
    event_field: str = "hook_event_name"  # where a payload has its event's name
    call_events: tuple[str, ...]  # those that come before a call, and can stop it
    stops_with: Literal["ask", "deny"] = "deny"  # the verdict that stops a call when remit itself can't run
    allow_option: str = ""  # where an allow passes the user's own rules: only a hook with this option gives one
    refusal_word: str = "deny"  # the value in an answer that refuses
    probe: Callable[[str], Payload]  # for a folder, the event of a call of PROBE_COMMAND, which must be refused
    variables: tuple[str, ...] = ()  # those of its own that its adapter reads
    project_variable: str = ""  # the one among them that holds the folder in which the harness started

    # Its files
    instruction_files: tuple[str, ...] = ()  # below a project's root or a subfolder. `folder/**/*.md` is a pattern
    instruction_overrides: tuple[tuple[str, str], ...] = ()  # the first name hides the second in its folder
    own_instructions: Callable[[Path, Mapping[str, str]], list[Path]] = lambda home, environment: []  # the user's
    command_files: Callable[[Path], list[Path]] = _no_files  # a project's slash commands and skills
    settings_files: Callable[[Path], list[Path]] = _no_files  # those of a project that hold settings for remit
    digest_folder: str = ""  # below a project's root, where its users expect digests. Empty: in the state folder
    transcripts: Callable[[Path, Mapping[str, str]], list[Path]] = lambda home, environment: []
    own_rules: Callable[[Installation], list[HostRule]] = lambda installation: []  # for `remit rules import`
    formats: tuple[TranscriptFormat, ...] = ()

    # `remit init`, `uninstall` and `doctor`
    install: Callable[[Installation], HookChange]
    uninstall: Callable[[Installation], HookChange]
    installed: Callable[[Installation], list[str]]  # remit's hook commands at this scope. Raises DocumentError
    problems: Callable[[Installation], list[str]]  # what keeps them from working, each with its fix
    by_plugin: Callable[[Installation], bool] = lambda installation: False  # remit's plugin is on at this scope
    manageable: bool = False  # those five take the scope `managed`
    tested_version: str = ""  # the newest that remit has run in
    oldest_version: tuple[str, str] | None = None  # the oldest that works, and what is wrong with earlier ones
    approving_risk: str = ""  # where --approve-prompts can let a call go. Empty where it has no such option

    def command(self, *options: str, scope: Scope = "user") -> str:
        """The shell command to install as its hook."""
        return hook_command(self.name, *options, managed=scope == "managed")

    def takes(self, installation: Installation) -> bool:
        return self.manageable or installation.scope != "managed"

    def project(self, environment: Mapping[str, str], cwd: str) -> str:
        return environment.get(self.project_variable) or cwd


def probe_payload(cwd: str, event: str, tool: str) -> Payload:
    call = {"tool_name": tool, "tool_input": {"command": PROBE_COMMAND}}
    return {"hook_event_name": event, "session_id": "remit-doctor", "cwd": cwd, **call}


def init_command(harness: str, installation: Installation) -> str:
    return f"`remit init --target {harness} --scope {installation.scope}`"


def signed(reason: str) -> str:
    """Say who is asking. The tagged refusal must begin with its tag."""
    return reason if reason.startswith(("remit", "CASTLEGATE_")) else f"remit: {reason}"


def refusal_reason(payload: Payload, reply: Reply) -> str:
    """Why the call must not run, in a harness that has no dialog. Empty where it may."""
    verdict = reply.verdict
    if verdict is None or verdict.verdict in ("allow", "defer"):
        return ""
    tool = str(payload.get("tool_name", "unknown"))
    if verdict.verdict == "ask":  # remit failed before the gate could turn it into a refusal
        return refusal(tool, verdict)
    # The gate knows an MCP tool under another name than the agent does.
    return signed(_REFUSED_TOOL.sub(lambda found: found[1] + tool, verdict.reason))


def required(payload: Payload, name: str, kind: type[T]) -> T:
    value = payload.get(name)
    if not isinstance(value, kind):
        raise PayloadError(f"the event's {name} is {'missing' if value is None else 'of the wrong type'}")
    return value


def optional(payload: Payload, name: str, default: T) -> T:
    return default if payload.get(name) is None else required(payload, name, type(default))


def lenient(value: object, *path: str) -> Any:
    """A nested field of a record that has had many shapes, or None."""
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value
