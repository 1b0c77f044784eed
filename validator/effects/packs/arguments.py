"""Sorts a command's words into options and operands, and offers them to a pack's sources."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...shell.scope import Scope, Word
from .patterns import WordPattern
from .sources import Source, SourceTerm

_MANY, _ATTACHED = -1, -2
_OFF = frozenset({"false", "False", "FALSE", "f", "0", "no", "off", "none"})
_ENTRY = re.compile(r"(.+?)(?::([2-9])|(\.\.\.)|(\?))?")
_NUMBER = re.compile(r"-\d+")
_PRESUMED, _THE_REST = "--*", "-*"  # as an entry of `values`, and of `switches`

# How many values to give options that the pack is not sure of. An option goes by the number of words after it.
Assumed = Mapping[int, int]


class Option(NamedTuple):
    name: str
    values: tuple[Word, ...]
    end: int  # the position of the next word
    understood: bool  # the pack says whether it takes a value
    doubts: tuple[tuple[int, int], ...] = ()  # what else may be assumed of it


@dataclass(slots=True)
class Grammar:
    """How many values each option takes."""

    single_dash: bool = False
    abbreviations: bool = False
    counts: dict[str, int] = field(default_factory=dict)
    globs: list[tuple[WordPattern, int]] = field(default_factory=list)
    names: set[str] = field(default_factory=set)  # every option that the pack mentions
    final: set[str] = field(default_factory=set)  # options after whose value no option follows
    plus: bool = False  # +x is an option too
    presumed: int | None = None  # what a long option most likely takes, where the pack does not name it
    complete: bool = False  # an option that the pack does not name takes no value

    def add(self, entries: str, count: int, user: bool) -> None:
        """Later entries override earlier ones."""
        for entry in entries.split():
            found = _ENTRY.fullmatch(entry)
            assert found
            taken = int(found[2]) if found[2] else _MANY if found[3] else _ATTACHED if found[4] else count
            if found[1] == _PRESUMED and taken:
                self.presumed = taken
            elif found[1] == _THE_REST and not taken:
                self.complete = True
            else:
                self.add_pattern(WordPattern(found[1], user), taken)

    def add_pattern(self, pattern: WordPattern, count: int) -> None:
        self.names |= pattern.exact
        self.plus |= pattern.text.startswith("+")
        self.counts.update(dict.fromkeys(pattern.exact, count))
        if pattern.wild:
            self.globs.insert(0, (pattern, count))

    def count(self, name: str) -> int | None:
        if (count := self.counts.get(name)) is not None:
            return count
        return next((count for pattern, count in self.globs if pattern.matches(name)), None)

    def spelling(self, name: str) -> str:
        if name in self.names:
            return name
        if self.single_dash:
            other = name[1:] if name.startswith("--") else "-" + name
            if other in self.names or (self.count(name) is None and self.count(other) is not None):
                return other
        elif self.abbreviations and name != "--help":
            return min(
                (known for known in self.names if known.startswith(name)), key=lambda n: (len(n), n), default=name
            )
        return name


class Parsed(NamedTuple):
    options: list[Option]
    operands: list[Word]
    positions: list[int]  # of the operands


def parse(words: Sequence[Word], grammar: Grammar, stop: int | None = None, assumed: Assumed | None = None) -> Parsed:
    """With `stop`, options end at the operand that has this many before it."""
    options: list[Option] = []
    positions: list[int] = []
    position, size = 0, len(words)
    while position < size:
        word = words[position]
        text = word.text
        position += 1
        if text == "--":
            break
        if len(text) < 2 or not (text[0] == "-" or (grammar.plus and text[0] == "+")):
            positions.append(position - 1)
            if stop is not None and len(positions) > stop:
                break
            continue
        names = _names(text, grammar)
        for number, (name, attached) in enumerate(names, 1):
            count = grammar.count(name)
            if count is None and name.startswith("--") and position < size and words[position].text[:1] != "-":
                count = grammar.presumed
            understood = count is not None or name in grammar.names
            doubts: tuple[tuple[int, int], ...] = ()
            if number == len(names) and attached is None and _may_take(name, words[position : position + 1], grammar):
                left = size - position
                doubts = tuple((left, other) for other in (0, 1) if other != (count or 0))
                count = (assumed or {}).get(left, count)
            values = [] if attached is None else [word._replace(text=attached)]
            if count and count != _ATTACHED:
                while position < size and (
                    len(values) < count if count > 0 else attached is None and words[position].text[:1] != "-"
                ):
                    values.append(words[position])
                    position += 1
            options.append(Option(name, tuple(values), position, understood, doubts))
        if options[-1].name in grammar.final:
            break
    positions += range(position, size)
    return Parsed(options, [words[position] for position in positions], positions)


def _may_take(name: str, following: Sequence[Word], grammar: Grammar) -> bool:
    """Whether the pack leaves open if the next word is this option's value."""
    if not following or grammar.complete or (following[0].text[:1] == "-" and following[0].text != "-"):
        return False
    named = grammar.count(name) is not None or (name in grammar.names and grammar.presumed is None)
    return not (named or name.startswith("--no-") or _NUMBER.fullmatch(name))


def _names(text: str, grammar: Grammar) -> list[tuple[str, str | None]]:
    name, equals, value = text.partition("=")
    if len(name) == 2 and equals and not value:  # as in `cut -d=`
        return [(name, "=")]
    if text[1] == "-" or grammar.single_dash or name in grammar.names or _NUMBER.fullmatch(text):
        return [(grammar.spelling(name), value if equals else None)]
    names: list[tuple[str, str | None]] = []
    for position, letter in enumerate(text[1:], 2):
        name, rest = text[0] + letter, text[position : position + 1]
        if rest and (rest == "=" or grammar.count(name)):
            return [*names, (name, text[position:].removeprefix("="))]
        names.append((name, None))
        if not letter.isalnum():
            break  # the rest is the value of an option that the pack does not know
    return names


class Http(NamedTuple):
    url: Source
    method: Source | None
    body: Source | None


@dataclass(slots=True)
class Arguments:
    """A parsed command, as seen by a rule whose `command` took the first `taken` operands."""

    raw: Sequence[Word]
    parsed: Parsed
    taken: int
    scope: Scope
    stdin: Word | None
    http: Http | None = None
    program: str = ""  # its name

    @property
    def operands(self) -> list[Word]:
        return self.parsed.operands[self.taken :]

    @property
    def after_dashes(self) -> list[Word]:
        dashes = next((position for position, word in enumerate(self.raw) if word.text == "--"), len(self.raw))
        return list(self.raw[dashes + 1 :])

    def given(self, *names: str) -> bool:
        return self._switched_on(option for option in self.parsed.options if option.name in names)

    def values(self, *names: str) -> list[Word]:
        return [value for option in self.parsed.options if option.name in names for value in option.values]

    def has(self, term: SourceTerm) -> bool:
        if (names := term.names) is None:
            return bool(self.words(term))
        found = [option for option in self.parsed.options if names.matches(option.name)]
        return bool(found) and self._switched_on(found)

    def words(self, term: SourceTerm) -> list[Word]:
        if term.kind == "operands":
            return self.operands[term.span]
        if (names := term.names) is not None:
            found = [option for option in self.parsed.options if names.matches(option.name)]
            if term.open and found:
                return [*found[0].values, *self.raw[found[0].end :]]
            return [value for option in found for value in option.values]
        if term.kind == "variable":
            return [value for value in self.scope.variables.get(term.name, ()) if value.text]
        return self._named(term.name)

    def _switched_on(self, found: Iterable[Option]) -> bool:
        last = {option.name: option for option in found}
        ends = {option.name: option.end for option in self.parsed.options} if last else {}
        for name, option in last.items():
            if option.values and option.values[0].text in _OFF and self.raw[option.end - 1].text.startswith(name + "="):
                continue
            if ends.get("--no-" + name[2:], 0) < option.end:
                return True
        return False

    def _named(self, name: str) -> list[Word]:
        if name == "#":
            return [Word(str(len(self.parsed.operands) - self.taken))]
        if name == "program":
            return [Word(self.program)]
        if name == "stdin":
            return [self.stdin] if self.stdin else []
        if name == "command":
            return self.parsed.operands[: self.taken]
        if name == "args":
            commands = self.parsed.positions[: self.taken]
            return [word for position, word in enumerate(self.raw) if position not in commands]
        if name == "--":
            return self.after_dashes
        if not self.http:
            return []
        if name == "url":
            return self.http.url.words(self)
        body = self.http.body.words(self) if self.http.body else []
        if name == "body":
            return body
        named = self.http.method.words(self) if self.http.method else []
        methods = [word._replace(text=word.text.upper()) for word in named] or [Word("POST" if body else "GET")]
        # One command can make several requests, and the gravest counts.
        return [max(methods, key=lambda word: (word.text == "DELETE", word.text not in ("GET", "HEAD", "OPTIONS")))]
