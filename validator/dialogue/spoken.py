"""A message as plain text for the judge."""

import re
import unicodedata
from collections.abc import Callable
from itertools import groupby

from .material import Markers, lines_of

PASTED = "[pasted text]"
_AGENT_READ = 1500
_MARKUP = re.compile(r"[`│]|\*\*(?![/.])|(?<!\S)(?:#{1,6}|\|[-:| ]*|-{3,})(?!\S)|\]\(https?:[^)\s]{1,300}\)")
_LINK = re.compile(r"https?://(?:www\.)?")
_LONG_WORD = re.compile(r"([!-~]{20})[!-~]{12,}([!-~]{24})")
_SPEAKER = re.compile(r"\b(User|Agent|Done):")
_QUOTES = str.maketrans("‘’“”—–", "''\"\"--")


def users_words(markers: Markers, text: str, cites: Callable[[str], bool] | None = None) -> str:
    """What the person typed. What they pasted grants nothing, so the judge is told only that it was there."""
    parts: list[str] = []
    for pasted, lines in groupby(lines_of(markers, text, cites), lambda line: line.kind in ("code", "pasted")):
        parts += [PASTED] if pasted else [f"{line.label}. {line.text}" if line.label else line.text for line in lines]
    return "\n".join(plain(part) for part in parts)


def agents_words(text: str) -> str:
    return plain(text[-_AGENT_READ:])


def plain(text: str) -> str:
    """Without markup, and with nothing that could pass for the start of another speaker's turn."""
    text = _MARKUP.sub("", unicodedata.normalize("NFKC", text).translate(_QUOTES))
    text = _LONG_WORD.sub(r"\1..\2", _LINK.sub("", text))
    return " ".join(_SPEAKER.sub(lambda found: found[1].lower() + ",", text).split())
