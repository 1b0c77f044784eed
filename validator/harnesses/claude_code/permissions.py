"""The `permissions` of Claude Code's settings, such as `Bash(git push:*)` and `Read(./.env)`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

from ...effects.effect import Call
from ..harness import HostRule, lenient
from ..hook_settings import read_settings

_RULE = re.compile(r"([\w-]+)(?:\((.*)\))?", re.DOTALL)
_VERDICTS: tuple[Literal["allow", "ask", "deny"], ...] = ("deny", "ask", "allow")


def rules_in(path: Path, project: Path, *, everywhere: bool) -> Iterator[HostRule]:
    settings = read_settings(path)
    for verdict in _VERDICTS:
        texts = lenient(settings.data, "permissions", verdict) or []
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise settings.error(("permissions", verdict), f"permissions.{verdict}: expected a list of rules")
        yield from (_read(HostRule(verdict, text, path, everywhere), project) for text in texts)


def _read(rule: HostRule, project: Path) -> HostRule:
    if not (found := _RULE.fullmatch(rule.text)):
        return rule
    tool, inner = found[1], found[2] or ""
    if tool == "Bash":
        command = re.sub(r"(?::\*| ?\*)$", "", inner).strip()
        if command and "*" not in command:
            return replace(rule, call=Call(tool, {"command": command}, str(project)), prefix=inner.endswith("*"))
    elif tool in ("Read", "Edit", "Write") and inner:
        return replace(rule, files=_pattern(inner), reads=tool == "Read")
    elif tool.startswith("mcp__") and tool.count("__") > 1 and not inner:
        return replace(rule, call=Call(tool, {}, str(project)), prefix=True)
    return rule


def _pattern(text: str) -> str:
    """There, `//` starts at the root of the disk, and `/` or `./` at the project. Here `/` does both."""
    pattern = re.sub(r"^(?://|\./)", "/", text)
    return pattern + "**" if pattern.endswith("/") else pattern  # between two slashes it would be a regex
