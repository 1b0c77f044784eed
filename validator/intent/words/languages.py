"""Whether a text is in a language that remit has no words for."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import regex

from .lexicon import QUOTES, entries

_SAMPLE = 4000
_QUOTED = re.compile(QUOTES)
_WORD = re.compile(r"(?<![\w/.-])[^\W\d_]+(?![\w/-]|\.\w)")


class Languages:
    def __init__(self, document: Mapping[str, Any], listed_scripts: Iterable[str]) -> None:
        self._telling = frozenset(word for words in document["unread"].values() for word in entries(words))
        self._listed = re.compile("|".join(listed_scripts))
        self._other_script = regex.compile(rf"[^\P{{L}}\p{{Latin}}\p{{Common}}]{{2}}|[{document['unread-letters']}]")

    def is_unread(self, text: str) -> bool:
        """A quotation, such as a label to put in a page, says nothing of the language around it."""
        text = _QUOTED.sub(" ", text[:_SAMPLE]).lower()
        if not text.isascii() and self._other_script.search(self._listed.sub(" ", text)):
            return True
        return not self._telling.isdisjoint(_WORD.findall(text))
