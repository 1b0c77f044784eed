"""What an adapter provides, and the checked reading of a payload's fields."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from ..config.files import inside
from ..config.folders import Folders
from ..errors import RemitError
from ..events import Event, Origin, Reply
from ..policy.verdict import refusal

Payload = Mapping[str, Any]
Scope = Literal["project", "user"]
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

    def real(self, path: Path) -> Path:
        """Where to write. People link their own settings into a dotfiles folder, so that is through the link."""
        return path.resolve() if self.scope == "user" else inside(self.project, path)


@dataclass(frozen=True)
class Change:
    path: Path
    changed: bool
    advice: str = ""  # what the user must still do


class Harness(Protocol):
    """Each adapter is a module with these names."""

    NAME: str
    PROGRAM: str  # its executable

    def read(self, payload: Payload, hook: Hook) -> tuple[Origin, Event] | None:
        """None for an event that remit has no use for. Raises PayloadError."""

    def answer(self, payload: Payload, reply: Reply) -> Payload | None:
        """What the hook prints. `payload` is empty where it could not be read."""

    def install(self, site: Installation) -> Change: ...

    def uninstall(self, site: Installation) -> Change: ...

    def installed(self, site: Installation) -> list[str]:
        """remit's hook commands at this scope. Raises DocumentError."""

    def problems(self, site: Installation) -> list[str]:
        """What keeps an installation at this scope from working, each with its fix."""

    def probe(self, cwd: str) -> Payload:
        """An about-to-call event for PROBE_COMMAND, which must come back as a refusal."""

    def transcripts(self, home: Path, environment: Mapping[str, str]) -> list[Path]:
        """The user's past conversations."""

    def trustable_files(self, site: Installation) -> list[Path]:
        """The harness's own files in the project that can grant, such as slash commands."""


def probe_payload(cwd: str, event: str, tool: str) -> Payload:
    call = {"tool_name": tool, "tool_input": {"command": PROBE_COMMAND}}
    return {"hook_event_name": event, "session_id": "remit-doctor", "cwd": cwd, **call}


def init_command(harness: str, site: Installation) -> str:
    return f"`remit init --target {harness} --scope {site.scope}`"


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
