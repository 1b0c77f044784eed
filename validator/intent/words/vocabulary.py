"""All the word data in rules/, indexed once and shared by every conversation."""

import re
from collections.abc import Mapping
from typing import Any

from ...dialogue.material import Markers
from ...effects.catalogue import Catalogue
from .acts import Acts
from .languages import Languages
from .lexicon import Lexicon, Term, entries

_WORDS = re.compile(r"[^\W\d_]+")
_SAMPLE = 2000
_COUNTED = ("roles", "verbs", "nouns")


class Vocabulary:
    def __init__(self, documents: Mapping[str, Any]) -> None:
        self._documents = {
            name.removeprefix("words/"): data for name, data in documents.items() if name.startswith("words/")
        }
        english = self._documents["en"]
        self.english = Lexicon(english)
        self.acts = Acts(documents["coverage"])
        self.markers = Markers(documents["material"])
        self.catalogue = Catalogue(documents["catalogue"])
        self.common = frozenset(entries(english["common"]))
        self.replies = {
            spelling: kind
            for kind in ("courtesy", "mild", "no", "yes")
            for document in self._documents.values()
            for phrase in entries(document["replies"][kind])
            for spelling in (phrase, phrase.replace("'", ""))
        }
        self.plain_yes = frozenset(entries(english["roles"]["plain-yes"]))
        self._lexicons = {"en": self.english}
        # Kana and hangul come before the characters that Japanese shares with Chinese.
        self._scripts = [
            (re.compile(data["script"]), code) for code, data in sorted(self._documents.items()) if "script" in data
        ]
        self.languages = Languages(documents["languages"], (script.pattern for script, _ in self._scripts))
        self._english_words = frozenset(word for text in self.english.own_words for word in text.split())
        self._languages: dict[str, set[str]] = {}  # word -> the languages, other than English, that have it
        for code, data in self._documents.items():
            if code != "en" and "script" not in data:
                text = " ".join(words for key in _COUNTED for words in data[key].values())
                for word in set(_WORDS.findall(text)):
                    self._languages.setdefault(word, set()).add(code)
        self._foreign = frozenset(word for word in self._languages if len(word) > 1) - self._english_words

    def terms(self, sentence: str) -> tuple[Lexicon, list[Term]]:
        """A sentence's terms, with the lexicon of the language that it is written in."""
        terms = self.english.terms(sentence)
        lexicon = self._lexicon_for(sentence[:_SAMPLE], terms)
        return lexicon, terms if lexicon is self.english else lexicon.terms(sentence)

    def _lexicon_for(self, sentence: str, as_english: list[Term]) -> Lexicon:
        if not sentence.isascii():
            for script, code in self._scripts:
                if script.search(sentence):
                    return self._lexicon(code)
        if self._foreign.isdisjoint([term.text for term in as_english if not term.name]):
            return self.english
        votes = {"en": 0.0}
        for word in _WORDS.findall(sentence.lower()):
            term = self.english.get(word)
            # English verbs and nouns are used in every language, so only its small words speak for it.
            votes["en"] += bool(term and term.roles and not (term.verbs or term.nouns or term.marks))
            for code in self._languages.get(word, ()):
                votes[code] = votes.get(code, 0) + 1
        return self._lexicon(max(sorted(votes), key=lambda code: (votes[code], code == "en")))

    def _lexicon(self, code: str) -> Lexicon:
        """Built at first use. Two threads may both build one, and either result serves."""
        if code not in self._lexicons:
            self._lexicons[code] = Lexicon(self._documents[code], self.english)
        return self._lexicons[code]
