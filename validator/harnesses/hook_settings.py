"""Puts remit's hooks into a settings file, and takes exactly those out. Several harnesses share the shape."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..config.documents import read_text
from ..config.files import write_atomically
from ..errors import DocumentError
from .harness import HookChange, Installation, init_command, lenient
from .json_text import JsonText
from .launcher import is_hook_command


def add_hooks(
    installation: Installation, path: Path, handlers: Mapping[str, Mapping[str, Any]], *, comments: bool = False
) -> HookChange:
    """`handlers` holds one handler for each event."""
    settings = read_settings(path, comments=comments)
    before = settings.text
    groups = {event: {"hooks": [dict(handler)]} for event, handler in handlers.items()}
    # An entry that is right stays where it is, since Codex ties its trust to the place.
    right = {
        event: (event, group, index)
        for event, group, index in reversed(own_hooks(settings))
        if settings.data["hooks"][event][group] == groups.get(event)
    }
    _take_out(settings, [place for place in own_hooks(settings) if place not in right.values()])
    if "hooks" not in settings.data:
        settings.append((), {}, "hooks")
    for event in (event for event in groups if event not in right):
        if event in settings.data["hooks"]:
            settings.append(("hooks", event), groups[event])
        else:
            settings.append(("hooks",), [groups[event]], event)
    if settings.text != before:
        write_atomically(installation.real(path), settings.text, 0o644)
    return HookChange(path, settings.text != before)


def remove_hooks(installation: Installation, path: Path, *, comments: bool = False) -> HookChange:
    settings = read_settings(path, comments=comments)
    if not own_hooks(settings):
        return HookChange(path, False)
    _take_out(settings, own_hooks(settings))
    if settings.text.strip() == "{}" and not path.is_symlink():
        installation.real(path).unlink()
        with suppress(OSError):
            path.parent.rmdir()
    else:
        write_atomically(installation.real(path), settings.text, 0o644)
    return HookChange(path, True)


def hook_commands(path: Path, *, comments: bool = False) -> list[str]:
    settings = read_settings(path, comments=comments)
    handlers = (settings.data["hooks"][event][group]["hooks"][index] for event, group, index in own_hooks(settings))
    return list(dict.fromkeys(handler["command"] for handler in handlers))


def missing_hooks(
    harness: str, installation: Installation, path: Path, events: Iterable[str], *, comments: bool = False
) -> list[str]:
    """The problem, where remit has some of its hooks in the file but not all."""
    found = {event for event, _, _ in own_hooks(read_settings(path, comments=comments))}
    missing = ", ".join(event for event in events if event not in found)
    fix = init_command(harness, installation)
    return [f"{path} lacks remit's hook for {missing}: run {fix}"] if found and missing else []


def read_settings(path: Path, *, comments: bool = False) -> JsonText:
    text = "{}\n"
    if path.exists() and read_text(path).strip():
        raw = path.read_bytes()
        if not json.detect_encoding(raw).startswith("utf-8"):  # no harness reads any other
            raise DocumentError(f"{path}:1: saved as UTF-16; save it as UTF-8")
        text = raw.decode()
    settings = JsonText(path, text, comments=comments)
    if not isinstance(settings.data, dict):
        raise settings.error((), "expected an object")
    if not isinstance(settings.data.get("hooks", {}), dict):
        raise settings.error(("hooks",), "hooks: expected an object")
    for event, groups in settings.data.get("hooks", {}).items():
        if event[:1].isupper() and not isinstance(groups, list):  # Gemini keeps lower-case options here too
            raise settings.error(("hooks", event), f"hooks.{event}: expected a list")
    return settings


def own_hooks(settings: JsonText) -> list[tuple[str, int, int]]:
    """The event, group and place of each of remit's handlers."""
    return [
        (event, group_index, index)
        for event, groups in settings.data.get("hooks", {}).items()
        if isinstance(groups, list)
        for group_index, group in enumerate(groups)
        if isinstance(lenient(group, "hooks"), list)
        for index, handler in enumerate(group["hooks"])
        if is_hook_command(lenient(handler, "command"))
    ]


def _take_out(settings: JsonText, places: list[tuple[str, int, int]]) -> None:
    """Remove each handler, and with it whatever held nothing else."""
    for event, group, index in reversed(places):
        hooks = settings.data["hooks"]
        if len(hooks[event][group]["hooks"]) > 1:
            settings.remove(("hooks", event, group, "hooks", index))
        elif len(hooks[event]) > 1:
            settings.remove(("hooks", event, group))
        else:
            settings.remove(("hooks", event) if len(hooks) > 1 else ("hooks",))
