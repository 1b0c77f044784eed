"""Expands a word as the shell does: braces, `~`, variables, substitutions and splitting. Globs are only marked."""

import fnmatch
import posixpath
import re
from collections.abc import Callable, Iterable

from ..errors import LimitError
from . import syntax as s
from .scope import NOTHING, NUMBER, Scope, Word, join

MAX_WORDS = 50_000

Substitute = Callable[[s.Substitution | s.ProcessSubstitution, Scope], Word]

_ACTIVE = re.compile(r"[{~*?\[]")
_GLOB = re.compile(r"[*?\[]")
_RANGE = re.compile(r"(?:(-?\d{1,9})\.\.(-?\d{1,9})|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.-?(\d{1,9}))?")
_TILDE = re.compile(r"(\w+=)?~([\w.+-]*)(?=/|\Z)")
_OPEN, _COMMA, _CLOSE = (s.LiteralText(mark, False) for mark in "{,}")
_LONGEST_NUMBER_RANGE = 200  # the rest count as one number that is not known
_LONGEST_TRIMMED = 300


class Expander:
    def __init__(self, substitute: Substitute) -> None:
        self._substitute = substitute
        self._count = 0

    def words(self, words: Iterable[s.Parts], scope: Scope) -> list[Word]:
        result: list[Word] = []
        for parts in words:
            if (
                len(parts) == 1
                and type(only := parts[0]) is s.LiteralText
                and (only.quoted or not _ACTIVE.search(only.text))
            ):
                result.append(Word(only.text))
                continue
            for variant in self._braces(parts):
                result += self._fields(_tilde(variant, scope), scope, split=True)
        self._spend(len(result))
        return result

    def word(self, parts: s.Parts, scope: Scope) -> Word:
        """One word, not split: the value in an assignment, or a here-string."""
        return join(self._fields(_tilde(parts, scope), scope, split=False), " ")

    def _spend(self, count: int) -> None:
        self._count += count
        if self._count > MAX_WORDS:
            raise LimitError(f"the command expands to more than the limit of {MAX_WORDS:,} words")

    def _fields(self, parts: s.Parts, scope: Scope, split: bool) -> list[Word]:
        fields: list[list[Word]] = [[]]
        for part in parts:
            if isinstance(part, s.LiteralText):
                if part.text or part.quoted:
                    fields[-1].append(Word(part.text, True, not part.quoted and bool(_GLOB.search(part.text))))
                continue
            splits = split and isinstance(part, s.Variable | s.Substitution) and not part.quoted
            for index, value in enumerate(self._values(part, scope)):
                self._spend(1 + len(value.text) // (2 if splits else 200))
                if index:
                    fields.append([])
                if not splits:
                    fields[-1].append(value)
                    continue
                for position, text in enumerate(_separator(scope).split(value.text)):
                    if position:
                        fields.append([])
                    if text:
                        known = value.known or "$" not in text
                        fields[-1].append(Word(text, known, bool(_GLOB.search(text)), value.origin, value.maybe))
        return [join(field) for field in fields if field]

    def _values(self, part: s.Part, scope: Scope) -> tuple[Word, ...]:
        if isinstance(part, s.Variable):
            return self._variable(part, scope)
        if isinstance(part, s.Substitution | s.ProcessSubstitution):
            return (self._substitute(part, scope),)
        if isinstance(part, s.Arithmetic):
            self.word(part.parts, scope)
            scope.variables.update(dict.fromkeys(part.changes, (NUMBER,)))
        return (NUMBER,)

    def _variable(self, part: s.Variable, scope: Scope) -> tuple[Word, ...]:
        values, operator = _lookup(part, scope), part.operator
        unknown = (Word(f"${{{part.name}}}" if operator or part.subscript else "$" + part.name, False),)
        if not operator:
            return unknown if values is None else values
        argument = self.word(part.argument, scope)
        empty = not values or (operator.startswith(":") and not any(value.text for value in values))
        if operator in ("-", ":-", "=", ":="):
            if empty and "=" in operator:
                scope.variables[part.name] = (argument,)
            return (argument,) if empty or values is None else values
        if operator in ("+", ":+"):
            return (NOTHING,) if empty and values is not None else (argument,)
        if values is None or operator == "?other" or not argument.known:
            return unknown
        if operator in ("?", ":?"):
            return values
        return tuple(_trimmed(value, operator, argument.text) or unknown[0] for value in values)

    def _braces(self, parts: s.Parts) -> list[s.Parts]:
        if not any(type(part) is s.LiteralText and not part.quoted and "{" in part.text for part in parts):
            return [parts]
        tokens: list[s.Part] = []
        for part in parts:
            if isinstance(part, s.LiteralText) and not part.quoted:
                tokens += [s.LiteralText(text, False) for text in re.split(r"([{,}])", part.text) if text]
            else:
                tokens.append(part)
        done, waiting = [], [tuple(tokens)]
        while waiting:
            variant = waiting.pop()
            if variants := _first_brace(variant):
                self._spend(len(variants) * (1 + len(variant) // 20))
                waiting += reversed(variants)
            else:
                done.append(variant)
        return done


def _first_brace(tokens: s.Parts) -> list[s.Parts]:
    opened: list[list[int]] = []
    for index, token in enumerate(tokens):
        if token == _OPEN:
            opened.append([index])
        elif token == _COMMA and opened:
            opened[-1].append(index)
        elif token == _CLOSE and opened:
            marks = [*opened.pop(), index]
            choices = [tokens[marks[n] + 1 : marks[n + 1]] for n in range(len(marks) - 1)]
            if len(choices) == 1:
                choices = _range(choices[0])
            if choices:
                return [tokens[: marks[0]] + choice + tokens[index + 1 :] for choice in choices[: MAX_WORDS + 1]]
    return []


def _range(tokens: s.Parts) -> list[s.Parts]:
    if len(tokens) > 3 or not (
        found := _RANGE.fullmatch("".join(t.text if isinstance(t, s.LiteralText) else "$" for t in tokens))
    ):
        return []
    first, last = (int(found[1]), int(found[2])) if found[1] else (ord(found[3]), ord(found[4]))
    stride = int(found[5] or 1) or 1
    steps = range(first, last + 1, stride) if first <= last else range(first, last - 1, -stride)
    if not found[1]:
        return [(s.LiteralText(chr(step), True),) for step in steps]
    ends = found[1], found[2]
    width = max(map(len, ends)) if any(re.match(r"-?0\d", end) for end in ends) else 0
    numbers: list[s.Parts] = [(s.LiteralText(str(n).zfill(width), True),) for n in steps[:_LONGEST_NUMBER_RANGE]]
    return [*numbers, (s.Arithmetic(()),)] if len(steps) > len(numbers) else numbers


def _tilde(parts: s.Parts, scope: Scope) -> s.Parts:
    first = parts[0] if parts else None
    if not isinstance(first, s.LiteralText) or first.quoted or not (found := _TILDE.match(first.text)):
        return parts
    home: s.Part = s.Variable({"+": "PWD", "-": "OLDPWD"}.get(found[2], "HOME"), True)
    if found[2] not in ("", "+", "-"):
        homes = posixpath.dirname((scope.value("HOME") or NOTHING).text).rstrip("/") or "/home"
        home = s.LiteralText("/root" if found[2] == "root" else f"{homes}/{found[2]}", True)
    return (s.LiteralText(found[1] or "", False), home, s.LiteralText(first.text[found.end() :], False), *parts[1:])


def _separator(scope: Scope) -> re.Pattern[str]:
    characters = scope.value("IFS") or Word(" \t\n")
    return re.compile(f"[{re.escape(characters.text)}]+" if characters.known and characters.text else r"\n+")


def _lookup(part: s.Variable, scope: Scope) -> tuple[Word, ...] | None:
    name, subscript = part.name, part.subscript
    if name in ("@", "*"):
        name, subscript = "@", name
    elif name.isdecimal() and name != "0" and len(name) < 6:
        name, subscript = "@", str(int(name) - 1)
    if scope.untracked and not scope.untracked.isdisjoint((name, "*")):
        return (Word("$" + name, False),)
    values = scope.variables.get(name)
    if values is None:
        known = {"PWD": scope.cwd, "TMPDIR": "/tmp", "IFS": " "}.get(name)
        return (Word(known),) if known else None
    if subscript == "@" or (subscript == "*" and not part.quoted):
        return values
    if subscript == "*":
        return (join(values, " "),)
    if subscript and not (subscript.isdecimal() and len(subscript) < 6):
        return None
    position = int(subscript or 0)
    if position >= len(values) and values and not values[-1].known:
        return None  # what is unknown may be several words
    return values[position : position + 1] or ((NOTHING,) if not part.operator else ())


def _trimmed(value: Word, operator: str, pattern: str) -> Word | None:
    text = value.text
    if not value.known or len(text) > _LONGEST_TRIMMED or len(pattern) > _LONGEST_TRIMMED:
        return None
    if operator.startswith("/"):
        old, _, new = pattern.partition("/")
        if not old or re.search(r"[*?\[\\#%]", old):
            return None
        return value._replace(text=text.replace(old, new, -1 if operator == "//" else 1))
    cuts = range(len(text) + 1)
    for cut in cuts if operator in ("#", "%%") else reversed(cuts):
        removed, kept = (text[:cut], text[cut:]) if "#" in operator else (text[cut:], text[:cut])
        if fnmatch.fnmatchcase(removed, pattern):
            return value._replace(text=kept)
    return value
