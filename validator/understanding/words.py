"""rules/understanding.yaml, indexed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from ..config.builtin import builtin_documents
from ..dialogue.endings import spellings as spellings_of

_WORD = re.compile(r"-{0,2}\w+(?:['./-]\w+)*")


def words_of(text: str) -> list[str]:
    """A path or a file's name is one word, so that build.sh is no verb."""
    return _WORD.findall(text.lower().replace("’", "'"))


def title_key(title: str) -> str:
    """A title without its number, markup, punctuation and a remark in brackets."""
    return " ".join(re.findall(r"[^\W\d_]+", title.lower().partition("(")[0].replace("&", " and ")))


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[list[str]]] = {}
        for words in sorted(map(words_of, phrases), key=len, reverse=True):
            self._by_first_word.setdefault(words[0], []).append(words)

    def at(self, words: Sequence[str], start: int = 0) -> int:
        """The number of words in the longest phrase that starts there, or 0."""
        phrases = self._by_first_word.get(words[start], ()) if start < len(words) else ()
        return next((len(phrase) for phrase in phrases if words[start : start + len(phrase)] == phrase), 0)

    def first(self, words: Sequence[str]) -> int | None:
        return next((start for start in range(len(words)) if self.at(words, start)), None)

    def within(self, words: Sequence[str]) -> bool:
        return self.first(words) is not None


class Words:
    def __init__(self, document: Mapping[str, Any]) -> None:
        prompts, risks, questions, report = (document[key] for key in ("prompts", "risks", "questions", "report"))
        self.changes = _phrases(prompts["changes"])
        self.inflected_changes = Phrases([*_inflected(prompts["changes"]), *_split(prompts["irregular"])])
        self.changes_anywhere = _phrases(prompts["changes-anywhere"])
        self.looks = Phrases([*_split(prompts["looks"]), *_inflected(prompts["looks"])])
        self.requests = _phrases(prompts["requests"])
        self.suggestions = _phrases(prompts["suggestions"])
        self.wishes = _phrases(prompts["wishes"])
        self.asides = _phrases(prompts["asides"])
        self.tags = _phrases(prompts["tags"])
        self.conditions = _phrases(prompts["conditions"])
        self.direct_requests = _phrases(prompts["direct-requests"])
        self.fillers = _phrases(prompts["fillers"])
        self.joiners = frozenset(_split(prompts["joiners"]))
        self.questions = _phrases(prompts["questions"])
        self.states = _phrases(prompts["states"])
        self.negations = _phrases(prompts["negations"])
        self.before_grill = _phrases(prompts["before-grill"])

        self.losses = Phrases([*_split(risks["losses"]), *_inflected(risks["losses"])])
        self.removals = Phrases([*_split(risks["removals"]), *_inflected(risks["removals"])])
        self.valuables = Phrases(noun + ending for noun in _split(risks["valuables"]) for ending in ("", "s", "es"))
        self.broad = _phrases(risks["broad"])

        self.approvals = _phrases(document["approvals"])
        self.go_aheads = _phrases(document["go-aheads"])
        self.reservations = _phrases(document["reservations"])
        self.provisos = _phrases(document["provisos"])
        call_offs = {key: _split(text) for key, text in document["call-offs"].items()}
        self.call_off_verbs, self.call_off_things = Phrases(call_offs["verbs"]), Phrases(call_offs["things"])
        self.call_off_padding = Phrases(call_offs["padding"])
        self.bare_questions = _phrases(questions["bare"])
        self.report_names = _phrases(questions["names"])
        self.assent = _phrases(questions["assent"])
        self.dissent = _phrases(questions["dissent"])

        self.sections, self.section_titles = _titles(report["sections"])
        self.lines, self.line_titles = _titles(report["lines"])
        self.empty = frozenset(map(title_key, _split(report["empty"])))
        self.closings = _phrases(report["closings"])


@cache
def known_words() -> Words:
    return Words(builtin_documents()["understanding"])


def _split(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",")]


def _phrases(text: str) -> Phrases:
    return Phrases(_split(text))


def _inflected(verbs: str) -> Iterable[str]:
    return (text for verb in _split(verbs) for ending in ("ing", "ed") for text in spellings_of(verb, ending))


def _titles(spellings: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """The field for each title, and the title to show for each field."""
    fields = {title_key(title): field for field, titles in spellings.items() for title in _split(titles)}
    return fields, {field: _split(titles)[0].capitalize() for field, titles in spellings.items()}
