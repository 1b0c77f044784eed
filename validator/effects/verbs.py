"""The verb classifier: what a subcommand, tool or task does, going by its name alone."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .names import Kind

_PIECE = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_NAME = re.compile(r"[A-Za-z][\w:.-]{0,80}")


class Meaning(NamedTuple):
    kind: str
    position: int  # of the word that holds the verb
    nouns: tuple[str, ...] = ()  # the pieces of that word after the verb


def pieces(name: str) -> list[str]:
    """`describeDBInstances` and `describe-db-instances` are both describe, db, instances."""
    return [piece.lower() for piece in _PIECE.findall(name[:200])]


class Verbs:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self._telling = {word: kind for kind, words in document["verbs"].items() for word in words.split()}
        weak = {word: kind for kind, words in document["weak_verbs"].items() for word in words.split()}
        self._all = {**weak, **self._telling}
        self._prefixes = frozenset(document["prefixes"].split())
        self._also_nouns = frozenset(document["also_nouns"].split())
        self._objects = [_row(row, "verbs", "nouns") for row in document["objects"]]
        self._tasks = [_row(row, "words", "with") for row in document["tasks"]]
        self._details = {word: name for name, words in document["details"].items() for word in words.split()}
        self._harmless = frozenset(document["harmless_tasks"].split())
        self._usual = frozenset(document["usual_tasks"].split())

    def classify(self, words: Sequence[str], known_tool: bool, anywhere: bool = False) -> Meaning | None:
        """The first word that starts with a verb decides. Weak verbs count only for a tool that reaches a service."""
        verbs = self._all if known_tool else self._telling
        seen: list[str] = []
        for position, word in enumerate(words):
            if not _NAME.fullmatch(word) or ("." in word and not anywhere):
                continue
            parts = pieces(word)
            starts = range(len(parts)) if anywhere else [int(parts[0] in self._prefixes and len(parts) > 1)]
            if ":" in word:  # apps:destroy
                starts = [*starts, len(parts) - len(pieces(word.rpartition(":")[2]))]
            if len(parts) == 2 and parts[0] in self._also_nouns and parts[1] in self._telling:  # snapshot-delete
                starts = [1]
            found = [start for start in starts if start < len(parts) and parts[start] in verbs]
            if not found or (word in self._also_nouns and self._acts_on(word, words[position + 1 :], known_tool)):
                seen += parts
                continue
            start = next((start for start in found if parts[start] in self._telling), found[0])
            if parts[start + 1 : start + 2] in (["and"], ["or"]) and set(parts[start + 2 : start + 3]) <= set(verbs):
                start += 2 if parts[start + 2 :] and verbs[parts[start]] == Kind.REMOTE_READ else 0  # find_and_delete
            verb, nouns = parts[start], {*seen[-2:], *parts[:start], *parts[start + 1 :]}
            nouns |= {noun.removesuffix("s") for noun in nouns}
            rows = (kind for kind, some, objects in self._objects if verb in some and objects & nouns)
            return Meaning(next(rows, verbs[verb]), position, tuple(parts[start + 1 :]))
        last = [number for number, word in enumerate(words) if self._telling.keys() & pieces(word)[1:][-1:]]
        if known_tool and last and not anywhere and re.fullmatch(r"[a-z_-]+", words[last[0]]):  # records-list
            found_late = self.classify([words[last[0]]], known_tool=False, anywhere=True)
            return found_late and found_late._replace(position=last[0])
        return None

    def _acts_on(self, noun: str, following: Sequence[str], known_tool: bool) -> bool:
        """Whether a verb follows the word: `snapshot delete`, or a change after what would be a look, `logs clear`."""
        verb = "".join(following[:1])
        changes = self._all.get(noun) == Kind.REMOTE_READ and self._all.get(verb, Kind.REMOTE_READ) != Kind.REMOTE_READ
        return verb in self._telling or (changes and known_tool)

    def is_usual_task(self, name: str) -> bool:
        return ":" in name or self.task(name) != Kind.TASK_RUN or not self._usual.isdisjoint(pieces(name)[:1])

    def details(self, name: str) -> set[str]:
        """The details that the words of a subcommand's or tool's name suggest."""
        return {self._details[word] for word in re.findall(r"\w+", name.lower()) if word in self._details}

    def task(self, name: str) -> str:
        """The kind that a task's or script's name suggests."""
        parts = pieces(name)
        named = set(parts)
        for kind, words, others in self._tasks:
            fits = words & named and (not others or others & named)
            if fits and (kind == Kind.TEST_RUN or not self._harmless & named):
                return kind
        return Kind.TASK_RUN


def _row(row: Mapping[str, str], first: str, second: str) -> tuple[str, frozenset[str], frozenset[str]]:
    return row["effect"], frozenset(row[first].split()), frozenset(row.get(second, "").split())
