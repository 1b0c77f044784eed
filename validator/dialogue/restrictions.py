"""Parts of messages that restrict something. What they rule out, the judge is asked call by call."""

import posixpath
from collections.abc import Set
from dataclasses import dataclass

from ..effects.effect import Effect
from .excerpts import MOST_WINDOWS, Dialogue, Excerpt, Utterance, word_roots
from .exchange import exchange

_CONSULTED = 3  # those that name the act or its target, then the newest
_KEPT = 50


@dataclass(frozen=True, slots=True)
class Restriction:
    number: int  # of its message
    words: str
    roots: Set[str]  # of the words


class Restrictions:
    def __init__(self, dialogue: Dialogue) -> None:
        self.found: list[Restriction] = []
        self._dialogue = dialogue
        self._screened = 0  # the number of the last message that the judge has looked at
        self._lifted: dict[tuple[str, ...], int] = {}  # up to which message
        self._dropped: dict[str, int] = {}  # the same for words that were struck out, perhaps before the judge saw them

    def unscreened(self) -> list[Utterance]:
        """The messages of which the judge has not yet said whether they restrict anything."""
        if self._screened >= self._dialogue.count:
            return []
        return [said for said in self._dialogue.messages if said.number > self._screened and said.readable]

    def add(self, number: int, parts: list[str]) -> None:
        self._screened = max(self._screened, number)
        dropped = [words for words, until in self._dropped.items() if number <= until]
        new = [Restriction(number, part, word_roots(part)) for part in parts if not any(one in part for one in dropped)]
        # Words that are said again replace their earlier copy, or they would crowd out the other restrictions.
        self.found = [*(one for one in self.found if one.words not in parts), *new][-_KEPT:]

    def lift_for(self, effect: Effect) -> None:
        """A yes to an effect lifts all that was said before it, for that act in that folder."""
        self._lifted[_key(effect)] = self._dialogue.count

    def drop(self, words: str) -> None:
        self._dropped[words] = self._dialogue.count
        self.found = [one for one in self.found if words not in one.words]

    def excerpts(self, effect: Effect, act: str, since: int = 0) -> list[Excerpt]:
        """What the judge reads to learn whether the effect is ruled out, from the messages after `since`."""
        since = max(since, self._lifted.get(_key(effect), 0))
        newest = [one for one in reversed(self.found) if one.number > since]
        # Only those that `act` has too, which leaves out the folders above the project.
        names = word_roots(" ".join([effect.action, *effect.names()])) & word_roots(act)
        chosen = sorted(newest, key=lambda one: names.isdisjoint(one.roots))[:_CONSULTED]
        read = self._dialogue.excerpts_of_restriction
        return [excerpt for one in chosen for excerpt in read(one.number, one.words, names & one.roots)]


def screening_texts(message: Utterance) -> dict[str, str]:
    """A message's first and last windows, each with what the judge reads to learn whether it restricts anything."""
    half = MOST_WINDOWS // 2
    windows = filter(None, (*message.windows[:half], *message.windows[half:][-half:]))
    return {" ".join(words.split()): exchange(message.opening_for(words), words) for words in windows}


def _key(effect: Effect) -> tuple[str, ...]:
    folders = sorted({posixpath.dirname(path) for path in effect.names("path")})
    return (effect.kind, *(folders or [effect.action]))
