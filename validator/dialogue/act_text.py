"""An effect as the judge reads it: its sentence, and the call's own words that the sentence leaves out.

Prose in a call, such as a commit message or a comment, is left out, so that the agent can't argue its case there.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from ..effects.effect import Call, Effect
from ..effects.names import Family
from .spoken import plain

_COMMAND_READ = 4000
_EDIT_READ = 20_000
_WORDS_LENGTH = 90
_SHORT_VALUE = 12  # an option keeps such a value, even where the sentence has it
_HERE_DOCUMENT = re.compile(r"<<-?\s*['\"]?(\w+)['\"]?(.*?)(?:\n\s*\1\b|\Z)", re.DOTALL)
_TOKEN = re.compile(r"""#[^\n]*|&&|[;|\n]|(?:"(?:[^"\\]|\\.)*+"?|'[^']*+'?|\\.|[^\s;|"'\\])++""", re.DOTALL)
_QUOTED_PROSE = re.compile(r"\"[^\"]*\s.*|'[^']*\s.*|\S*\\\s.*", re.DOTALL)
_STATEMENT_PROSE = re.compile(r"(?:-- |#).*|/\*.*?\*/|(?<=[(=,] )'[^']* [^']*'|(?<=[(=,])'[^']* [^']*'")
_PIECE = re.compile(r"[\w./@:-]+")


class ActTexts:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self.anything: str = document["anything"]
        self._quoted = frozenset(document["quoted"])
        self._edits = [
            (row["says"], test, re.compile(row[test]))
            for row in document["edits"]
            for test in row.keys() & {"adds", "removes", "changes"}
        ]

    def of(self, effect: Effect, sentence: str, call: Call) -> str:
        if isinstance(command := call.input.get("command"), str):
            words = self._command_words(effect, command[:_COMMAND_READ])
        else:
            words = [] if effect.kind.startswith(Family.FILE) else list(_argument_words(call.input))
        said = {*_PIECE.findall(sentence), *effect.names()}
        more = " ".join(
            word
            for previous, word in pairwise(["", *words])
            if word.strip("\"'") not in said or (previous.startswith("--") and len(word) <= _SHORT_VALUE)
        )
        more = more if len(more) <= _WORDS_LENGTH else more[:_WORDS_LENGTH].rpartition(" ")[0]
        parts = [sentence, more, *self._edit_phrases(effect)]
        return "; ".join(plain(part) for part in parts if part)

    def _command_words(self, effect: Effect, command: str) -> list[str]:
        """Of the simple command that has most in common with the effect."""
        commands: list[list[str]] = [[]]
        for token in _TOKEN.findall(_HERE_DOCUMENT.sub("", command)):
            if token in ("&&", ";", "|", "\n"):
                commands.append([])
            elif token[0] != "#" and ">&" not in token:
                commands[-1].append(token)
        names = {*effect.action.split(), *(name.rpartition("/")[2] for name in effect.names())}
        words = max(commands, key=lambda words: sum(word.rpartition("/")[2] in names for word in words))
        if effect.kind in self._quoted:
            return [part for word in words for part in _STATEMENT_PROSE.sub("", word).strip("\"'").split()]
        return list(filter(None, (_QUOTED_PROSE.sub("", word) for word in words)))

    def _edit_phrases(self, effect: Effect) -> Iterator[str]:
        if effect.content is None or effect.previous is None:
            return
        for says, test, pattern in self._edits:
            old, new = pattern.findall(effect.previous[:_EDIT_READ]), pattern.findall(effect.content[:_EDIT_READ])
            if {"adds": len(new) > len(old), "removes": len(new) < len(old), "changes": set(old) - set(new)}[test]:
                yield says


def typed_words(call: Call) -> frozenset[str]:
    """The words of a call's command, to compare with one that the user typed."""
    command = call.input.get("command")
    words = command[:_COMMAND_READ].lower().split() if isinstance(command, str) else []
    return frozenset(spelling for word in words for spelling in (word, word.strip("\"';")))


def _argument_words(arguments: Mapping[str, Any]) -> Iterator[str]:
    """A tool's names, numbers and switches."""
    for key, value in arguments.items():
        for one in value[:3] if isinstance(value, list) else [value]:
            if isinstance(one, bool):
                yield f"{key}={one}".lower()
            elif isinstance(one, int | float) or (isinstance(one, str) and len(one.split()) <= 2):
                yield str(one)
