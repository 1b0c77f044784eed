"""The patterns of packs: `a|b`, globs and `/regex/`."""

import re
from collections.abc import Iterable
from typing import Any

from ...errors import LimitError, RemitError

REGEX_SECONDS = 0.05

_SHORT = 5_000  # on a longer word, a built-in regex gets the time limit too


class PatternError(RemitError):
    """A pattern, source or test in a pack is malformed."""


class WordPattern:
    """Matches one word. A user's pattern runs under a time limit."""

    __slots__ = ("_compiled", "_options", "exact", "is_regex", "text", "wild")

    def __init__(self, text: str, user: bool = False) -> None:
        self.text = text
        self.is_regex = is_regex(text)
        choices = [] if self.is_regex else text.split("|")
        globs = [choice for choice in choices if "*" in choice or "?" in choice]
        self.exact = frozenset(choices).difference(globs)
        self.wild = self.is_regex or bool(globs)
        self._options = {"timeout": REGEX_SECONDS} if user else {}
        self._compiled: Any = None
        if self.wild:
            self._compiled = _compile(text[1:-1] if self.is_regex else _from_globs(globs), user)

    def matches(self, word: str) -> bool:
        return word in self.exact or (self.wild and self.take(word) is not None)

    def take(self, word: str) -> str | None:
        """The text of the regex's first group that matched, or else the word. None where it does not match."""
        if not self.wild or word in self.exact:
            return word if word in self.exact else None
        try:
            if self.is_regex and len(word) > _SHORT and not self._options:
                found = _compile(self.text[1:-1], True).search(word, timeout=REGEX_SECONDS)
            else:
                found = self._compiled.search(word, **self._options)
        except TimeoutError:
            raise LimitError(f"the pattern {self.text} ran past its limit of {REGEX_SECONDS * 1000:.0f} ms") from None
        return next((group for group in found.groups() if group is not None), word) if found else None


def is_regex(text: str) -> bool:
    return len(text) > 2 and text[0] == text[-1] == "/"


def listed(value: Any) -> list[Any]:
    """A key's value, where a pack may give one item or a list."""
    return value if isinstance(value, list) else [] if value is None else [value]


def _from_globs(globs: Iterable[str]) -> str:
    """Each piece between stars is taken at its first place, so that matching never backtracks far."""
    choices = []
    for glob in globs:
        first, *rest = [re.escape(piece).replace(r"\?", ".") for piece in glob.split("*")]
        middle = "".join(f"(?>.*?{piece})" for piece in rest[:-1])
        choices.append(first + middle + (".*" + rest[-1] if rest else ""))
    return rf"(?s)\A(?:{'|'.join(choices)})\Z"


def _compile(source: str, user: bool) -> Any:
    if not user:
        return re.compile(source)
    import regex  # slow to import, and only users' patterns need its time limit

    try:
        return regex.compile(source)
    except (regex.error, RecursionError, OverflowError) as error:
        raise PatternError(f"/{source}/ is not a valid regex: {error}") from None
