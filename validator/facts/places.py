"""What a path is by its name alone, from rules/places.yaml. It asks nothing of the disk."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache

from ..effects.names import Trait

_ALL_OF_A_FOLDER = re.compile(r"(?:/(?:\*{1,2}|\.\*|\*\.\*|\.\[[!^]\.\]\*|\.\?\?\*|\?\*)){1,8}\Z")
_WILD = re.compile(r"[*?\[]")


class Label(StrEnum):
    """The lists in places.yaml that code names, apart from those that have the name of a trait."""

    DEVICE = "device"
    SINK = "sink"
    TEMP = "temp"
    TEMP_FOLDER = "temp-folder"
    SETTINGS = "settings"
    EDITOR_SETTINGS = "editor-settings"
    SKILL = "skill"
    ENVIRONMENT = "environment"
    SCRIPT = "script"
    OFTEN_GENERATED = "often-generated"
    SOMETIMES_KEPT = "sometimes-kept"


# Case is ignored where a match tightens, since macOS ignores it too.
_CASE_BLIND = frozenset(
    {Trait.SECRET, Trait.CONTROL, Trait.GATE, Label.SETTINGS, Trait.INSTRUCTIONS, Trait.VITAL, Trait.STARTUP}
    | {Label.SKILL}
)
_OUTPUT = frozenset({Trait.GENERATED, Label.OFTEN_GENERATED, Label.SOMETIMES_KEPT})


def within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def is_pattern(path: str) -> bool:
    return _WILD.search(path) is not None


def whole_folder(pattern: str) -> str | None:
    """The folder that a pattern such as `dir/*` takes all of."""
    match = _ALL_OF_A_FOLDER.search(pattern, max(len(pattern) - 80, 0))
    return (pattern[: match.start()] or "/") if match else None


def lineage(path: str) -> list[str]:
    """The path and the folders above it, nearest first, without the root."""
    paths = []
    while path:
        paths.append(path)
        path = path.rpartition("/")[0]
    return paths


class Places:
    def __init__(self, exact: Mapping[str, Sequence[str]], trees: Mapping[str, Sequence[str]], home: str) -> None:
        self.home = home
        self._patterns = [
            (label, re.compile(_expression(patterns, home, end), re.IGNORECASE if label in _CASE_BLIND else 0))
            for lists, end in ((exact, r"\Z"), (trees, r"(?=/|\Z)"))
            for label, patterns in lists.items()
        ]
        self._often = dict(self._patterns)[Label.OFTEN_GENERATED]
        self.labels = lru_cache(maxsize=4096)(self._labels)

    def _labels(self, path: str, project: str) -> frozenset[str]:
        """The lists that a path is on. Folders above the project say nothing about what is generated in it."""
        inner = "." + path[len(project) :] if project else path
        found = {name for name, pattern in self._patterns if pattern.search(inner if name in _OUTPUT else path)}
        for label in (Trait.SECRET, Trait.CONTROL):
            if f"not-{label}" in found:
                found.discard(label)
        if path.startswith("/") and within(self.home, path):
            found.add(Trait.VITAL)
        if project or within(path, self.home):
            found -= {Label.TEMP, Trait.SYSTEM}  # either may lie in /tmp or /var
        if Label.TEMP_FOLDER in found:
            found = found - {Label.TEMP} | {Trait.SYSTEM}
        elif Label.TEMP in found:
            found = found - {Trait.SYSTEM} | {Trait.SCRATCH}
        return frozenset(found)

    def output_folder(self, path: str, project: str) -> str:
        """The outermost part of the path whose name is often that of build output."""
        match = self._often.search(path, len(project))
        return path[: match.end()] if match else path


def _expression(patterns: Sequence[str], home: str, end: str) -> str:
    anchored, floating = [], []
    for pattern in patterns:
        source = _translate(pattern.removeprefix("~"))
        if pattern.startswith("~"):
            anchored.append(re.escape(home.rstrip("/")) + source)
        elif pattern.startswith(("/", "{,/")):
            anchored.append(source)
        else:
            floating.append(source)
    choices = [start + f"(?:{'|'.join(group)})" for start, group in (("^", anchored), ("/", floating)) if group]
    return f"(?:{'|'.join(choices)}){end}"


def _translate(pattern: str) -> str:
    """Gitignore patterns have no `{a,b}`, and can't match a path apart from what is below it, so pathspec is no fit."""
    # A name has at most 255 bytes, and the bound keeps matching linear.
    special = {"*": "[^/]{0,255}", "{": "(?:", "}": ")", ",": "|"}
    return "".join(special.get(character) or re.escape(character) for character in pattern)
