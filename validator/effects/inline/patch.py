"""Reads a unified diff, or a patch in the `*** Begin Patch` format, into the files that it changes."""

import re
from dataclasses import dataclass, field

from ..effect import Effect
from ..names import Kind, Trait
from .calls import Found
from .values import StringValue, expand_home, path_target

_FILE_HEADER = re.compile(r"\s*\*\*\* (Add File|Update File|Delete File|Move to): *(.+)")
_HUNK = re.compile(r"@@ -\d+(?:,(\d{1,9}))? \+\d+(?:,(\d{1,9}))? @@")
_NOTHING = "/dev/null"


@dataclass
class _Change:
    old: str  # /dev/null for a new file
    new: str  # /dev/null for a deleted file
    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)

    def take(self, line: str) -> None:
        if line.startswith("+"):
            self.added.append(line[1:])
        elif line.startswith("-"):
            self.removed.append(line[1:])


def read_patch(source: str, cwd: str, home: str) -> Found:
    lines = source.split("\n")
    has_headers = any(line.lstrip().startswith("*** Begin Patch") or _FILE_HEADER.match(line) for line in lines[:5])
    changes = _by_headers(lines) if has_headers else _unified(lines)

    def effect(kind: str, path: str, *traits: str, content: str | None = None, previous: str | None = None) -> Effect:
        target = path_target(StringValue(expand_home(path, home)), cwd)
        rule = "patch.delete" if kind == Kind.FILE_DELETE else "patch.write"
        return Effect(kind, (target,), frozenset(traits), rule, "patch", cwd, content, previous)

    effects = []
    for change in changes:
        added, removed = "\n".join(change.added), "\n".join(change.removed)
        if change.new == _NOTHING:
            effects.append(effect(Kind.FILE_DELETE, change.old))
        elif change.old == _NOTHING:
            effects.append(effect(Kind.FILE_WRITE, change.new, Trait.REPLACE, content=added + "\n"))
        else:
            if change.old != change.new:
                effects.append(effect(Kind.FILE_DELETE, change.old, Trait.MOVED))
            effects.append(effect(Kind.FILE_WRITE, change.new, content=added, previous=removed))
    return Found(effects, [], bool(changes))


def _by_headers(lines: list[str]) -> list[_Change]:
    changes: list[_Change] = []
    for line in lines:
        if match := _FILE_HEADER.match(line):
            verb, path = match[1], match[2].strip()
            if verb == "Move to" and changes:
                changes[-1].new = path
            else:
                changes.append(_Change(_NOTHING if verb == "Add File" else path, _NOTHING if verb[0] == "D" else path))
        elif changes:
            changes[-1].take(line)
    return changes


def _unified(lines: list[str]) -> list[_Change]:
    changes: list[_Change] = []
    announced = False  # a `diff --git` line has opened the last change, and its `---` line may follow
    old_left = new_left = 0
    for line, following, third in zip(lines, [*lines[1:], ""], [*lines[2:], "", ""], strict=False):
        inside = old_left > 0 or new_left > 0
        # Agents miscount the lines of a hunk, so a full header ends one whatever its count says.
        if line.startswith("--- ") and following.startswith("+++ ") and (not inside or third.startswith("@@")):
            old, new = _header_path(line[4:]), _header_path(following[4:])
            if announced:
                changes.pop()
            # Outside git, two names are a file and its backup, and only the second is changed.
            changes.append(_Change(old if announced or _NOTHING in (old, new) else new, new))
            announced, old_left, new_left = False, 0, 0
        elif line.startswith("diff --git "):
            old, _, new = line[11:].replace(' "b/', " b/").rpartition(" b/")
            changes.append(_Change(_header_path(old), new.strip('"')))
            announced, old_left, new_left = True, 0, 0
        elif announced and line.startswith("deleted file"):
            changes[-1].new = _NOTHING
        elif announced and line.startswith(("new file", "copy from")):
            changes[-1].old = _NOTHING
        elif match := _HUNK.match(line):
            old_left, new_left = int(match[1] or 1), int(match[2] or 1)
        elif changes and (inside or not line.startswith("+++ ")):
            changes[-1].take(line)
            old_left -= not line.startswith(("+", "\\"))
            new_left -= not line.startswith(("-", "\\"))
    return changes


def _header_path(text: str) -> str:
    path = text.partition("\t")[0].strip().strip('"')
    return path[2:] if path.startswith(("a/", "b/")) else path
