"""Sources and tests: how a pack names the words of a call."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, Protocol

from ...shell.scope import Word
from .patterns import PatternError, WordPattern, listed

_NAMED = ("#", "--", "args", "command", "program", "stdin", "method", "url", "body")
_FILTER = re.compile(r"(.+?)(!?)=(.*)", re.DOTALL)
_OPERANDS = re.compile(r"\$(-?[1-9]\d?)(\.\.(-?[1-9]\d?)?)?")


class SourceTerm(NamedTuple):
    kind: Literal["operands", "option", "named", "variable", "field", "literal"]
    name: str = ""
    names: WordPattern | None = None  # of an option
    span: slice = slice(None)
    open: bool = False  # takes all the words that follow
    filter: WordPattern | None = None
    negated: bool = False


class View(Protocol):
    """The arguments of a command or tool."""

    def words(self, term: SourceTerm) -> list[Word]: ...

    def has(self, term: SourceTerm) -> bool: ...


class Source:
    __slots__ = ("choices",)

    def __init__(self, text: str, user: bool = False, tool: bool = False) -> None:
        self.choices = [
            [_term(token, user, tool) for token in choice.split()] for choice in re.split(r"(?<=\s)or(?=\s)", text)
        ]

    def terms(self) -> Iterator[SourceTerm]:
        return (term for choice in self.choices for term in choice)

    def groups(self, view: View) -> list[tuple[SourceTerm, list[Word]]]:
        """The words of the first choice that has any, term by term."""
        for choice in self.choices:
            if found := [(term, words) for term in choice if (words := _filtered(term, view))]:
                return found
        return []

    def words(self, view: View) -> list[Word]:
        return [word for _, words in self.groups(view) for word in words]


class WordTest:
    __slots__ = ("choices",)

    def __init__(self, value: Any, user: bool = False, tool: bool = False) -> None:
        texts = [""] if value is True else [] if value is False else listed(value)
        self.choices = [[_term(token, user, tool) for token in text.split()] for text in texts]
        for term in self.terms():
            if term.kind == "literal":
                hint = "an option starts with -, and an operand is tested as $1=" + term.name
                raise PatternError(f"'{term.name}' is no test; {'use a list' if term.name == 'or' else hint}")

    def terms(self) -> Iterator[SourceTerm]:
        return (term for choice in self.choices for term in choice)

    def holds(self, view: View) -> bool:
        for choice in self.choices:
            for term in choice:
                if not (_filtered(term, view) if term.filter else view.has(term)):
                    break
            else:
                return True
        return False


def _filtered(term: SourceTerm, view: View) -> list[Word]:
    words = [Word(term.name)] if term.kind == "literal" else view.words(term)
    if not term.filter or not words:
        return words
    if term.negated:
        return [word for word in words if not term.filter.matches(word.text)]
    taken = [(word, term.filter.take(word.text)) for word in words]
    return [word._replace(text=text, known=word.known or "$" not in text) for word, text in taken if text is not None]


def _term(token: str, user: bool, tool: bool) -> SourceTerm:
    if token[0] not in ("$." if tool else "$-+") or token in (".", "..", "-", "--"):
        return SourceTerm("literal", token)
    name, pattern, negated = token, None, False
    if found := _FILTER.fullmatch(token):
        name, negated, pattern = found[1], bool(found[2]), WordPattern(found[3], user)
    return _named(name, user)._replace(filter=pattern, negated=negated)


def _named(name: str, user: bool) -> SourceTerm:
    if name[0] == ".":
        return SourceTerm("field", name)
    if name[0] != "$":
        return SourceTerm("option", name, WordPattern(name.removesuffix(".."), user), open=name.endswith(".."))
    if name == "$@":
        return SourceTerm("operands", name)
    if found := _OPERANDS.fullmatch(name):
        first = int(found[1])
        last = int(found[3] or -1) if found[2] else first
        span = slice(first - (first > 0), (last + (last < 0)) or None)
        return SourceTerm("operands", name, span=span, open=bool(found[2]) and not found[3] and first > 0)
    if name[1:] in _NAMED:
        return SourceTerm("named", name[1:])
    if re.fullmatch(r"\$(?:[A-Z_][A-Z0-9_]*|\w*[A-Z]\w*_\w+)", name):
        return SourceTerm("variable", name[1:])
    raise PatternError(f"'{name}' is no source; use $1, $2.., $@, a $VARIABLE, or one of $" + ", $".join(_NAMED))
