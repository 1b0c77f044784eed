"""What a library call in inline code returns, by the `gives` of its row."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .values import (
    UNKNOWN,
    Items,
    ObjectValue,
    StringValue,
    Value,
    as_text,
    concatenate,
    expand_home,
    join_path,
    path_target,
    unknown,
)

Row = Mapping[str, Any]


@dataclass(slots=True)
class LibraryCall:
    name: str
    row: Row
    values: Sequence[Value]
    options: Mapping[str, Value]

    def get(self, role: str, *default: int | str) -> Value | None:
        """The argument in a role, which the row gives as positions and option names."""
        for place in self.row.get(role, default):
            if isinstance(place, str) and place in self.options:
                return self.options[place]
            if isinstance(place, int) and place < len(self.values) and not isinstance(self.values[place], ObjectValue):
                return self.values[place]
        return None


def environment_variable(name: Value, cwd: str, home: str) -> StringValue:
    key = as_text(name).text
    value = {"HOME": home, "PWD": cwd, "TMPDIR": "/tmp"}.get(key)
    return StringValue(value) if value else unknown(key.lstrip("$"))


def result_of(call: LibraryCall, cwd: str, home: str) -> Value:
    first = call.get("target", 0) or UNKNOWN
    text = as_text(first)
    rest = [as_text(value) for value in call.values[1:]]
    match call.row["gives"]:
        case "same":
            return first
        case "text":
            return replace(text, type="")
        case "join" | "append":
            return join_path(call.values, restart=call.row["gives"] == "join")
        case "home":
            return StringValue(home)
        case "cwd":
            return StringValue(cwd) if cwd else unknown("PWD")
        case "temp-folder":
            return StringValue("/tmp")
        case "temp":
            return join_path([call.get("to", "dir") or StringValue("/tmp"), StringValue("tmp.inline")])
        case "variable":
            return environment_variable(first, cwd, home)
        case "expand":
            return replace(text, text=expand_home(text.text.replace("$HOME", home), home))
        case "parent":
            target = path_target(text, cwd)
            return StringValue(posixpath.dirname(target.name), text.known) if "/" in target.name else unknown("parent")
        case "sibling":
            return concatenate([text, unknown("name")])
        case "glob":
            return Items((replace(join_path(call.values[:2] if call.name[0] == "." else [first]), type=text.type),))
        case "deep-glob":
            return Items((replace(join_path([text, StringValue("**"), *rest[:1]]), type=text.type),))
        case "names":
            return Items((unknown("name"),))
        case "children":
            return Items((replace(join_path([text, unknown("name")]), type=text.type),))
        case "walk":
            names = Items((unknown("name"),))
            return Items((Items((join_path([text, unknown("folder")]), names, names)),))
        case "split" if text.known and "\n" not in text.text:
            return Items(tuple(StringValue(word) for word in text.text.split(rest[0].text or None if rest else None)))
        case "glue":
            glue, items = sorted([first, *call.values[1:2], StringValue(",")][:2], key=lambda v: isinstance(v, Items))
            return concatenate(items.values, as_text(glue).text) if isinstance(items, Items) else UNKNOWN
        case "replace" if len(rest) >= 2:
            if text.known and rest[0].known and rest[1].known and len(text.text) * len(rest[1].text) < 10**6:
                return StringValue(text.text.replace(rest[0].text, rest[1].text))
            return StringValue("$text", known=False, edits=(*text.edits, (rest[0].text, rest[1].text)))
        case "format" if len(rest) + len(call.options):
            return format_text(text, rest, call.options)
    return UNKNOWN


def format_text(template: StringValue, values: Sequence[Value], options: Mapping[str, Value]) -> StringValue:
    """Fills in `{}`, `{name}` and `%s`."""
    waiting = iter(values)
    pieces = re.split(r"(\{\w{0,40}\}|%[sdr])", template.text)
    filled = [
        (options.get(piece[1:-1]) or next(waiting, UNKNOWN)) if index % 2 else StringValue(piece, template.known)
        for index, piece in enumerate(pieces)
    ]
    return concatenate(filled)
