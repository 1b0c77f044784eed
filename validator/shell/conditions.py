"""Decides the few conditions that depend on nothing but known words."""

import fnmatch
from collections.abc import Sequence

from .scope import Word


def holds(words: Sequence[Word]) -> bool | None:
    """The result of `[ a = b ]`, `[ -n a ]` or `[ -z a ]`. None for any other test."""
    if not all(word.known for word in words):
        return None
    match [word.text for word in words]:
        case ["-n" | "-z" as operator, text]:
            return bool(text) == (operator == "-n")
        case [left, "=" | "==" | "!=" as operator, right] if not words[2].pattern:
            return (left == right) == (operator != "!=")
    return None


def first_match(subject: Word, arms: Sequence[Sequence[Word]]) -> int | None:
    """The arm of a `case` that runs, or the number of arms if none does. None where that is not known."""
    if not subject.known or not all(pattern.known and "(" not in pattern.text for arm in arms for pattern in arm):
        return None
    matching = (
        number for number, arm in enumerate(arms) if any(fnmatch.fnmatchcase(subject.text, p.text) for p in arm)
    )
    return next(matching, len(arms))
