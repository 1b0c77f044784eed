"""rules/instructions.yaml, with its patterns compiled as they are first needed."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from ..dialogue.endings import spellings
from ..intent.words.lexicon import entries

FIRST_SPAN = 0xF0000  # a code span stands in its sentence as one character of this private plane
SPAN = "[\U000f0000-\U000ffffd]"

_PART = re.compile(r"(?<!\?P)<([a-z][a-z-]*)>")


class Wording:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self.document = document
        self.programs = frozenset(document["commands"]["programs"].split())
        self.verbs: dict[str, list[str]] = {}  # each form of a verb, and its classes
        forms: dict[str, set[str]] = {"verb": set(), "doing": set(), "done": set()}
        for name, verbs in document["verbs"].items():
            for verb in entries(verbs):
                for form, text in _forms(verb, document):
                    forms[form].add(text)
                    self.verbs.setdefault(text, []).append(name)
        self._parts = {"span": SPAN, "program": _any_of(self.programs), **document["parts"]}
        self._parts |= {form: _any_of(texts) for form, texts in forms.items()}
        self.pattern = cache(self._pattern)

    def of(self, section: str, name: str) -> re.Pattern[str]:
        return self.pattern(self.document[section][name])

    def words(self, section: str, name: str) -> list[str]:
        found = self.document[section][name]
        return found.split() if isinstance(found, str) else list(found)

    def _pattern(self, text: str) -> re.Pattern[str]:
        while _PART.search(text):
            text = _PART.sub(lambda found: self._parts[found[1]], text)
        return re.compile(text.replace("\n", ""), re.IGNORECASE)


def _any_of(texts: frozenset[str] | set[str]) -> str:
    return rf"(?:(?:{'|'.join(map(re.escape, sorted(texts, key=lambda text: (-len(text), text))))})(?![\w-]))"


def _forms(verb: str, document: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    yield "verb", verb
    for form, ending in (("doing", "ing"), ("done", "ed")):
        yield from ((form, text) for text in spellings(verb, ending, document["verb-prefixes"]))
    if verb in document["irregular"]:
        yield "done", document["irregular"][verb]
