"""Whether an edit or a test run bears on what the user asked for. Profile strict asks about the rest."""

import posixpath
import re
from collections import deque
from dataclasses import dataclass
from functools import cache

from ..effects.effect import Effect
from ..effects.names import Kind
from .names import Paths, pieces
from .words.vocabulary import Vocabulary

_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z0-9_-]{2,60}")
_COMPOUND = re.compile(r"[a-z0-9][A-Z]|[A-Za-z0-9][_-][A-Za-z0-9]")
_LONGEST_EDIT = 4000
_LONGEST_TEXT = 20_000
_STEM = 6  # letters, so that "validate" meets "validation"
_RECENT = 3  # messages
_UNREAD = 50
_SHARED = 3  # words that an edit's text has in common with the recent messages
_SHARE = 0.3  # and their part of all its words


@dataclass(frozen=True, slots=True)
class _Keywords:
    words: set[str]
    identifiers: set[str]  # getUser, retry_limit


class Relevance:
    def __init__(self, vocabulary: Vocabulary, paths: Paths) -> None:
        self._paths = paths
        self._common = _stems(vocabulary.common)
        self._unread: deque[str] = deque(maxlen=_UNREAD)  # read at the first need, which profile balanced never has
        self._recent: deque[set[str]] = deque(maxlen=_RECENT)
        self._all = _Keywords(set(), set())
        self._approved: set[str] = set()  # folders

    def add(self, text: str) -> None:
        self._unread.append(text[:_LONGEST_TEXT])

    def approve(self, effect: Effect) -> None:
        """The folder of what the user approved is part of the work from now on."""
        for path in self._places(effect):
            self._approved.add(posixpath.dirname(path) or path if "." in posixpath.basename(path) else path)

    def bears_on(self, effect: Effect) -> bool:
        """Only edits in the project and runs of particular tests can be told to be off the request."""
        places = self._places(effect)
        if not places:
            return True
        while self._unread:
            read = self._keywords(self._unread.popleft())
            self._recent.append(read.words)
            self._all.words.update(read.words)
            self._all.identifiers.update(read.identifiers)
        recent = set().union(*self._recent)
        return all(self._is_named(path, recent) for path in places) or self._shares_text(effect, recent)

    def _places(self, effect: Effect) -> list[str]:
        if effect.kind in (Kind.FILE_WRITE, Kind.FILE_DELETE) and not effect.traits & {"generated", "folder"}:
            inside = (path for path in effect.names("path") if self._paths.inside(path.lower()))
            return [] if "scratch" in effect.traits else [path[len(self._paths.root) + 1 :] for path in inside]
        if effect.kind == Kind.TEST_RUN:
            names = (
                name.partition("::")[0].removesuffix("...").removeprefix("./").strip("/") for name in effect.names()
            )
            return [name for name in names if "/" in name or "." in name[1:]]
        return []

    def _is_named(self, path: str, recent: set[str]) -> bool:
        """One word of its name or folder in a recent message is enough. An older one must have them all."""
        folder, name = posixpath.split(path)
        if folder in self._approved or path in self._approved:
            return True
        words = self._keywords(name.rpartition(".")[0] or name).words
        if words and words <= self._all.words:
            return True
        return not recent.isdisjoint(words or self._keywords(posixpath.basename(folder)).words)

    def _shares_text(self, effect: Effect, recent: set[str]) -> bool:
        read = self._keywords(f"{(effect.previous or '')[:_LONGEST_EDIT]} {(effect.content or '')[:_LONGEST_EDIT]}")
        shared = len(read.words & recent)
        needed = min(_SHARED, len(read.words), len(recent)) or 1
        return bool(read.identifiers & self._all.identifiers) or (
            shared >= needed and shared >= _SHARE * len(read.words)
        )

    def _keywords(self, text: str) -> _Keywords:
        found = set(_IDENTIFIER.findall(text))
        words = {piece[:_STEM] for word in found for piece in pieces(word) if len(piece) > 2}
        return _Keywords(words - self._common, {word.lower() for word in found if _COMPOUND.search(word)})


@cache
def _stems(words: frozenset[str]) -> frozenset[str]:
    return frozenset(piece[:_STEM] for word in words for piece in pieces(word))
