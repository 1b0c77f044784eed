"""Names that differ in a digit or a letter. A small model takes them for the same, so they are compared here."""

import posixpath
import re

from ..effects.effect import Effect

_NAME = re.compile(r"\w(?:[\w.-]{0,80}\w)?")
_DIGITS = re.compile(r"\d+")
_NO_PLAIN_WORD = re.compile(r"[\d._-]")
_SHORTEST = 4


def names_something_else(exchange: str, effect: Effect) -> bool:
    """Whether the words name a look-alike of a target and not the target, or only some of the packages to add."""
    text = exchange.lower()
    said = set(_NAME.findall(text))
    names = [posixpath.basename(name).lower() for name in effect.names("path", "branch", "resource", "host")]
    unsaid = [name for name in names if name not in text and len(name) >= _SHORTEST and _NO_PLAIN_WORD.search(name)]
    packages = {name.lower() in text for name in effect.names("package")}
    return packages == {True, False} or any(_alike(name, word) for name in unsaid for word in said)


def _alike(name: str, word: str) -> bool:
    one_letter_off = len(name) == len(word) and sum(a != b for a, b in zip(name, word, strict=True)) == 1
    return one_letter_off or _DIGITS.sub("0", name) == _DIGITS.sub("0", word)
