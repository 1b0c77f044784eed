"""Puts remit's hooks into Cursor's hooks.json, and takes exactly those out. Its handlers stand in no groups."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...config.files import write_atomically
from ..harness import Installation, lenient
from ..hook_settings import read_settings
from ..json_text import JsonText
from ..launcher import is_hook_command

_EMPTY = {"version": 1}


def add_handlers(installation: Installation, path: Path, events: Iterable[str], handler: Mapping[str, Any]) -> bool:
    """Whether the file changed."""
    file = _read(path)
    if sorted(own_handlers(path), key=lambda pair: pair[0]) == [(event, handler) for event in sorted(events)]:
        return False
    _take_out(file)
    for name, value in {**_EMPTY, "hooks": {}}.items():
        if name not in file.data:
            file.append((), value, name)
    for event in events:
        if event in file.data["hooks"]:
            file.append(("hooks", event), handler)
        else:
            file.append(("hooks",), [handler], event)
    write_atomically(installation.real(path), file.text, 0o644)
    return True


def remove_handlers(installation: Installation, path: Path) -> bool:
    """Whether the file changed."""
    file = _read(path)
    if not _places(file):
        return False
    _take_out(file)
    if file.data == {**_EMPTY, "hooks": {}} and not path.is_symlink():
        installation.real(path).unlink()
        with suppress(OSError):
            path.parent.rmdir()
    else:
        write_atomically(installation.real(path), file.text, 0o644)
    return True


def own_handlers(path: Path) -> list[tuple[str, dict[str, Any]]]:
    """Each of remit's, with its event."""
    file = _read(path)
    return [(event, file.data["hooks"][event][index]) for event, index in _places(file)]


def _read(path: Path) -> JsonText:
    file = read_settings(path, comments=True)
    for event, handlers in file.data.get("hooks", {}).items():
        if not isinstance(handlers, list):
            raise file.error(("hooks", event), f"hooks.{event}: expected a list")
    return file


def _places(file: JsonText) -> list[tuple[str, int]]:
    return [
        (event, index)
        for event, handlers in file.data.get("hooks", {}).items()
        for index, handler in enumerate(handlers)
        if is_hook_command(lenient(handler, "command"))
    ]


def _take_out(file: JsonText) -> None:
    for event, index in reversed(_places(file)):
        file.remove(("hooks", event, index) if len(file.data["hooks"][event]) > 1 else ("hooks", event))
