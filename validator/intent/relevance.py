"""Whether an edit or a test run bears on what the user asked for. Profile strict asks about the rest."""

import posixpath
import re
from collections import deque
from functools import cache

from ..effects.effect import Effect
from ..effects.names import Kind, Trait
from .names import Paths, pieces
from .words.vocabulary import Vocabulary

_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z0-9_-]{2,60}")
_COMPOUND = re.compile(r"[a-z0-9][A-Z]|[A-Za-z0-9][_-][A-Za-z0-9]")
_LONGEST_EDIT = 4000
_LONGEST_TEXT = 20_000
_STEM = 6  # letters, so that "validate" meets "validation"
_RECENT = 3  # messages
_UNREAD = 50


class Relevance:
    def __init__(self, vocabulary: Vocabulary, paths: Paths) -> None:
        self._paths = paths
        self._common = _stems(vocabulary.common)
        self._unread: deque[str] = deque(maxlen=_UNREAD)  # read at the first need, which profile balanced never has
        self._recent: deque[set[str]] = deque(maxlen=_RECENT)
        self._identifiers: set[str] = set()  # getUser, retry_limit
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
            text = self._unread.popleft()
            self._recent.append(self._words(text))
            self._identifiers |= _identifiers(text)
        recent = set().union(*self._recent)
        edit = f"{(effect.previous or '')[:_LONGEST_EDIT]} {(effect.content or '')[:_LONGEST_EDIT]}"
        return all(self._is_named(path, recent) for path in places) or bool(_identifiers(edit) & self._identifiers)

    def _places(self, effect: Effect) -> list[str]:
        if effect.kind in (Kind.FILE_WRITE, Kind.FILE_DELETE) and not effect.traits & {Trait.GENERATED, Trait.FOLDER}:
            inside = (path for path in effect.names("path") if self._paths.inside(path.lower()))
            return [] if Trait.SCRATCH in effect.traits else [path[len(self._paths.root) + 1 :] for path in inside]
        if effect.kind == Kind.TEST_RUN:
            names = (
                name.partition("::")[0].removesuffix("...").removeprefix("./").strip("/") for name in effect.names()
            )
            return [name for name in names if "/" in name or "." in name[1:]]
        return []

    def _is_named(self, path: str, recent: set[str]) -> bool:
        """One word of its name, or else of its folder's, in a recent message is enough."""
        folder, name = posixpath.split(path)
        words = self._words(name.rpartition(".")[0] or name) or self._words(posixpath.basename(folder))
        return folder in self._approved or path in self._approved or not recent.isdisjoint(words)

    def _words(self, text: str) -> set[str]:
        found = _IDENTIFIER.findall(text)
        return {piece[:_STEM] for word in found for piece in pieces(word) if len(piece) > 2} - self._common


def _identifiers(text: str) -> set[str]:
    return {word.lower() for word in _IDENTIFIER.findall(text) if _COMPOUND.search(word)}


@cache
def _stems(words: frozenset[str]) -> frozenset[str]:
    return frozenset(piece[:_STEM] for word in words for piece in pieces(word))
