"""What the readers of inline code know about a value without running the code."""

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..effect import Target

_MAX_TEXT = 200_000


@dataclass(frozen=True, slots=True)
class StringValue:
    """A string or path. An unknown part stands in it as `$name`."""

    text: str
    known: bool = True
    type: str = ""  # the class whose methods it has: "pathlib.Path", "file"
    edits: tuple[tuple[str, str], ...] = ()  # the (old, new) replacements made in an unknown text


@dataclass(frozen=True, slots=True)
class Name:
    """A module, a function, or what one returns, by its dotted name."""

    dotted: str


@dataclass(frozen=True, slots=True)
class Items:
    values: tuple["Value", ...]


@dataclass(frozen=True, slots=True)
class ObjectValue:
    values: Mapping[str, "Value"]


Value = StringValue | Name | Items | ObjectValue
UNKNOWN = StringValue("$value", known=False)


def unknown(name: str) -> StringValue:
    return StringValue(f"${name}", known=False)


def as_text(value: Value | None) -> StringValue:
    if isinstance(value, StringValue):
        return value
    return unknown(value.dotted.rpartition(".")[2] or "value") if isinstance(value, Name) else UNKNOWN


def concatenate(values: Iterable[Value], between: str = "") -> StringValue:
    parts = [as_text(value) for value in values]
    if sum(len(part.text) + len(between) for part in parts) > _MAX_TEXT:
        return UNKNOWN
    edits = tuple(dict.fromkeys(edit for part in parts for edit in part.edits))
    return StringValue(between.join(part.text for part in parts), all(part.known for part in parts), edits=edits)


def join_path(values: Iterable[Value], restart: bool = True) -> StringValue:
    """With `restart`, an absolute part drops what came before it, as in Python."""
    parts = [as_text(value) for value in values] or [StringValue(".")]
    if restart:
        parts = parts[max((i for i, part in enumerate(parts) if part.text.startswith("/")), default=0) :]
    return concatenate(parts, "/")


def either(name: str, one: Value | None, other: Value | None) -> Value:
    """The value of a variable after a branch that may not have run."""
    if one is None or other is None or one == other:
        return one or other or UNKNOWN
    if isinstance(one, Items) and isinstance(other, Items):
        return Items((*one.values, *(value for value in other.values if value not in one.values)))
    if isinstance(one, Name) and isinstance(other, Name):
        return one
    first, second = as_text(one), as_text(other)
    return StringValue(f"${name}", False, first.type or second.type, tuple(dict.fromkeys(first.edits + second.edits)))


def path_target(value: Value | None, cwd: str) -> Target:
    path = as_text(value)
    if path.text.startswith("/"):
        return Target("path", posixpath.normpath("/" + path.text.lstrip("/")), path.known)
    if not cwd or (not path.known and path.text.startswith("$")):
        return Target("path", path.text, resolved=False)  # it may be absolute, so it is not below cwd
    return Target("path", posixpath.normpath(posixpath.join(cwd, path.text)), path.known)


def expand_home(path: str, home: str) -> str:
    return home + path[1:] if path == "~" or path.startswith("~/") else path
