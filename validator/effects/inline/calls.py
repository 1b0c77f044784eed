"""Turns one library call in inline code into effects, by the rows of rules/inline/."""

import fnmatch
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..effect import Effect, Target
from ..names import Family, Kind, Trait
from ..targets import is_loopback
from .results import LibraryCall, Row, environment_variable, result_of
from .values import (
    UNKNOWN,
    Items,
    Name,
    ObjectValue,
    StringValue,
    Value,
    as_text,
    path_target,
    unknown,
)

MAX_STEPS = 60_000
MAX_ROUNDS = 100  # of a loop over literals
_MAX_NAME = 200
_HOST = re.compile(r"[a-z][a-z0-9+]{0,15}://(?:[^/@\s]{0,300}@)?(\[[0-9a-f:]+\]|[^/:?#\s]*)", re.IGNORECASE)
_SQL = re.compile(
    r"\s*+(?:(?:select|truncate|grant|with|begin)\b|(?:insert|replace|delete)\s++(?:into|from|or)\s"
    r"|update\s++\S++\s++set\s"
    r"|(?:drop|alter|create)\s++(?:table|database|schema|index|unique|view|user|role|extension)\s)",
    re.IGNORECASE,
)
_NOT_SET = ("", "false", "False", "0", "None", "null", "undefined")
SWITCH = "sql.switch"  # the rule of an effect whose target is the database that later statements go to


class TooLong(Exception):
    """The code takes more steps to follow than the limit."""


@dataclass(slots=True)
class Found:
    effects: list[Effect] = field(default_factory=list)
    commands: list[str | tuple[str, ...]] = field(default_factory=list)  # shell texts or argument lists that it starts
    complete: bool = True


class Library:
    """One language's rows, by the name of the call."""

    def __init__(self, language: str, document: Mapping[str, Any]) -> None:
        self.language = language
        self.aliases: Mapping[str, str] = document.get("aliases", {})
        named = [(name, row) for row in document["calls"] for name in row["names"]]
        self._exact: dict[str, Row] = {name: row for name, row in named if "*" not in name}
        self._patterns = [(re.compile(fnmatch.translate(name)), row) for name, row in named if "*" in name]

    def row(self, name: str) -> Row | None:
        if row := self._exact.get(name):
            return row
        return next((row for pattern, row in self._patterns if pattern.match(name)), None)


class CodeReading:
    """The state of reading one piece of code. A language's walker reports each call that it meets."""

    def __init__(self, library: Library, cwd: str, home: str, nested: Callable[[str, str, str], Found]) -> None:
        self.library = library
        self.found = Found()
        self.cwd = cwd
        self.home = home
        self._start = cwd
        self._nested = nested
        self._steps = 0

    def step(self, variables: int = 0) -> None:
        """A branch or a function copies the variables, which costs by their number."""
        self._steps += 1 + variables // 10
        if self._steps > MAX_STEPS:
            raise TooLong

    def finish(self) -> Found:
        read = {target for effect in self.found.effects if effect.kind == Kind.FILE_READ for target in effect.targets}
        effects = [
            # Writing back a file that the code has read is an edit.
            replace(effect, traits=effect.traits - {Trait.REPLACE}) if read.issuperset(effect.targets) else effect
            for effect in self.found.effects
        ]
        return Found(list(dict.fromkeys(effects)), list(dict.fromkeys(self.found.commands)), self.found.complete)

    def variable(self, name: Value) -> StringValue:
        return environment_variable(name, self.cwd, self.home)

    def method(self, receiver: Value, name: str, values: Sequence[Value], options: Mapping[str, Value]) -> Value:
        """A row for a method is named `.method` or `Type.method`, and counts the receiver as argument 0."""
        if isinstance(receiver, Name) and self.library.row(dotted := f"{receiver.dotted}.{name}"[-_MAX_NAME:]):
            return self.call(dotted, values, options)
        for dotted in (f"{as_text(receiver).type}.{name}", f".{name}"):
            if self.library.row(dotted):
                return self.call(dotted, [receiver, *values], options)
        if isinstance(receiver, Name):
            return Name(f"{receiver.dotted}.{name}"[-_MAX_NAME:])
        return StringValue(f"${name}", known=False, edits=as_text(receiver).edits)

    def call(self, name: str, values: Sequence[Value], options: Mapping[str, Value]) -> Value:
        row = self.library.row(name)
        if row is None:
            return Name(name)
        for value in values:
            if isinstance(value, ObjectValue):
                options = {**value.values, **options}
        call = LibraryCall(name, row, values, options)
        if "does" in row:
            getattr(self, f"_{row['does']}")(call)
        elif "kind" in row:
            self._effect(call)
        if "gives" not in row:
            return unknown(name.rpartition(".")[2])
        result = result_of(call, self.cwd, self.home)
        return replace(result, type=row["type"]) if "type" in row and isinstance(result, StringValue) else result

    def _emit(
        self, call: LibraryCall, kind: str, targets: Sequence[Target], *traits: str, text: Value | None = None
    ) -> None:
        content = previous = None
        if isinstance(text, StringValue) and text.edits:
            previous, content = ("\n".join(side) for side in zip(*text.edits, strict=True))
        elif isinstance(text, StringValue) and (text.known or " " in text.text):
            content = text.text
        rule = f"{self.library.language}.{call.row['id']}"
        action = f"{self.library.language} {call.name.lstrip('.')}"
        effect = Effect(kind, tuple(targets), frozenset(traits), rule, action, self.cwd, content, previous)
        self.found.effects.append(effect)

    def _paths(self, call: LibraryCall, role: str = "target", position: int = 0) -> list[Target]:
        every: list[Value] = [v for v in call.values if not isinstance(v, ObjectValue)] if call.row.get("each") else []
        values = every or [call.get(role, position) or UNKNOWN]
        flat = [item for value in values for item in (value.values if isinstance(value, Items) else [value])]
        return [path_target(value, self.cwd) for value in flat or [UNKNOWN]]

    def _effect(self, call: LibraryCall) -> None:
        kind, traits = call.row["kind"], list(call.row.get("traits", ()))
        if "recursive" in call.options and as_text(call.options["recursive"]).text not in _NOT_SET:
            traits.append(Trait.RECURSIVE)
        if kind.startswith(Family.FILE):
            if kind == Kind.FILE_PERMIT and _lets_anyone_write(as_text(call.get("mode", 1)).text):
                traits.append(Trait.PUBLIC)
            self._emit(call, kind, self._paths(call), *traits, text=call.get("content"))
        elif (value := call.get("target")) is not None:
            name = as_text(value)
            target = Target("process" if kind.startswith(Family.PROCESS) else "resource", name.text, name.known)
            self._emit(call, kind, [target], *traits)
        else:
            self._emit(call, kind, [], *traits)

    def _open(self, call: LibraryCall) -> None:
        mode = as_text(call.get("mode", 1, "mode") or StringValue("r"))
        if not mode.known or "+" in mode.text or "r" in mode.text:
            self._emit(call, Kind.FILE_READ, self._paths(call))
        if not mode.known or set(mode.text) & set("wax+"):
            traits = [Trait.APPEND] if "a" in mode.text else [Trait.REPLACE] if "w" in mode.text else []
            self._emit(call, Kind.FILE_WRITE, self._paths(call), *(traits if mode.known else ()))

    def _fill(self, call: LibraryCall) -> None:
        """A write to an open file gives its text to the effect of opening it."""
        targets = tuple(self._paths(call))
        for index in range(len(self.found.effects) - 1, max(len(self.found.effects) - MAX_ROUNDS, 0) - 1, -1):
            opened = self.found.effects[index]
            if opened.kind == Kind.FILE_WRITE and opened.targets == targets:
                self._emit(call, Kind.FILE_WRITE, targets, text=call.get("content", 1))
                written = self.found.effects.pop()
                if written.content is not None:
                    content = (opened.content or "") + written.content
                    self.found.effects[index] = replace(opened, content=content, previous=written.previous)
                return

    def _move(self, call: LibraryCall) -> None:
        self._emit(call, Kind.FILE_DELETE, self._paths(call), Trait.MOVED)
        self._emit(call, Kind.FILE_WRITE, self._paths(call, "to", 1), Trait.REPLACE)

    def _copy(self, call: LibraryCall) -> None:
        self._emit(call, Kind.FILE_READ, self._paths(call), Trait.UNSEEN)
        self._emit(call, Kind.FILE_WRITE, self._paths(call, "to", 1), Trait.REPLACE)

    def _chdir(self, call: LibraryCall) -> None:
        folder = path_target(call.get("target", 0), self.cwd)
        self.cwd = folder.name if folder.resolved else ""

    def _run(self, call: LibraryCall) -> None:
        """One text is a shell command. A list, or several arguments, are the words of a program."""
        given = call.values[call.row.get("skip", 0) :] or [call.get("target") or UNKNOWN]
        if not call.row.get("each"):
            given = [given[0], *(value for value in given[1:2] if isinstance(value, Items))]
        given = [value for value in given if not isinstance(value, ObjectValue)] or [call.get("target") or UNKNOWN]
        given += [call.options[name] for name in call.row.get("words", ()) if name in call.options]
        words = [as_text(word) for value in given for word in (value.values if isinstance(value, Items) else [value])]
        if not words or (not words[0].known and words[0].text.startswith("$")):
            self._emit(call, Kind.UNKNOWN, [Target("program", words[0].text if words else "", resolved=False)])
            return
        folder = path_target(call.options["cwd"], self.cwd).name if "cwd" in call.options else self.cwd
        one_text = len(words) == 1 and not isinstance(given[0], Items)
        if not one_text and folder == self._start and all(word.known for word in words):
            self.found.commands.append(tuple(word.text for word in words))
            return
        text = words[0].text if one_text else " ".join(_quote(word) for word in words)
        if folder != self._start:
            place = StringValue(folder or "$folder", bool(folder) and "$" not in folder)
            text = f"cd {_quote(place)} && {{ {text}\n}}"
        self.found.commands.append(text)

    def _request(self, call: LibraryCall) -> None:
        url = as_text(call.get("target", 0, "url"))
        body = call.get("content")
        verb = (
            call.row.get("verb") or as_text(call.get("mode", "method") or StringValue("POST" if body else "GET")).text
        )
        if url.type == "request":
            return  # reported where the request was built
        match = _HOST.match(url.text)
        host = Target("host", match[1].lower() if match else url.text, bool(match and "$" not in match[1]))
        local = [Trait.LOCAL] if is_loopback(host.name) else []
        if verb.upper() in ("GET", "HEAD", "OPTIONS"):
            self._emit(call, Kind.WEB_READ, [host], *local)
        else:
            self._emit(
                call, Kind.RESOURCE_DELETE if verb.upper() == "DELETE" and not local else Kind.DATA_SEND, [host], *local
            )

    def _connect(self, call: LibraryCall) -> None:
        """A Unix socket is a file that is written to. Any other address begins with a host."""
        address = call.get("target", 0) or UNKNOWN
        if not isinstance(address, Items):
            self._emit(call, Kind.FILE_WRITE, self._paths(call), Trait.APPEND)
        elif address.values:
            host = as_text(address.values[0])
            local = [Trait.LOCAL] if is_loopback(host.text) else []
            self._emit(call, Kind.DATA_SEND, [Target("host", host.text, host.known)], *local)

    def _evaluate(self, call: LibraryCall) -> None:
        code = as_text(call.get("target", 0))
        if code.known:
            self._take(self._nested(self.library.language, code.text, self.cwd))
        else:
            self._emit(call, Kind.UNKNOWN, [])

    def _query(self, call: LibraryCall) -> None:
        database, query = as_text(call.get("target")), as_text(call.get("content", 1))
        if not _SQL.match(query.text) or database.text == ":memory:":
            return
        found = self._nested("sql", query.text if query.known else query.text.replace("$", "_"), self.cwd)
        file = (path_target(database, self.cwd),) if database.type == "sqlite" else ()
        local = frozenset({Trait.LOCAL} if file else ())
        self.found.effects += [replace(e, targets=e.targets + file, traits=e.traits | local) for e in found.effects]

    def _rows(self, call: LibraryCall) -> None:
        """Deleting rows through an ORM wipes the table unless a filter is given."""
        self._emit(call, Kind.DB_WRITE if call.options or call.get("target") else Kind.DB_WIPE, [])

    def _take(self, found: Found) -> None:
        self.found.effects += found.effects
        self.found.commands += found.commands
        self.found.complete &= found.complete


def _quote(word: StringValue) -> str:
    return shlex.quote(word.text) if word.known else '"' + re.sub(r'(["`\\]|\$(?=\())', r"\\\1", word.text) + '"'


def _lets_anyone_write(mode: str) -> bool:
    try:
        return bool(int(mode, 8 if mode[:1] == "0" else 10) & 0o002)
    except ValueError:
        return False
