"""What an adapter provides, and the checked reading of a payload's fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from ..config.folders import Folders
from ..errors import RemitError
from ..events import Event, Origin, Reply

Payload = Mapping[str, Any]
Scope = Literal["project", "user"]
T = TypeVar("T")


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
class Site:
    """Where to install."""

    scope: Scope
    project: Path
    folders: Folders
    environment: Mapping[str, str]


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

    def install(self, site: Site) -> Change: ...

    def uninstall(self, site: Site) -> Change: ...

    def trustable_files(self, site: Site) -> list[Path]:
        """The harness's own files in the project that can grant, such as slash commands."""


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
