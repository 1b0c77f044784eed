"""Cuts a sentence at its punctuation and conjunctions."""

from dataclasses import dataclass, field
from functools import cache

from ..words.lexicon import Term
from .phrases import Phrase

SUBORDINATE = ("condition", "until", "before", "reason")
_JOINERS = ("and", "or", "then", *SUBORDINATE, "comma", "colon", "aside", "break")
_ANY_JOINER = frozenset(_JOINERS)


@dataclass(slots=True)
class Segment:
    joiner: str  # the role of what stands before it; "" at the start of the sentence
    terms: list[Term]
    paused: bool = False  # punctuation stands before it, alone or with a conjunction
    opener: Term | None = None

    def has(self, role: str) -> bool:
        return any(role in term.roles for term in self.terms)


@dataclass(slots=True)
class Parse:
    """What one sentence holds."""

    phrases: list[Phrase]
    question: bool = False
    remarks: list[Term] = field(default_factory=list)  # the terms that belong to no phrase


def segments_of(terms: list[Term]) -> list[Segment]:
    segments = [current := Segment("", [])]
    for term in terms:
        if not term.roles or _ANY_JOINER.isdisjoint(term.roles):
            current.terms.append(term)
            continue
        joiner = _joiner(term.roles)
        pause = "break" in term.roles
        if current.terms:
            segments.append(current := Segment(joiner, [], pause, term))
        elif pause:
            current.paused = True
            # In "all that I changed since, throw it away", the conjunction opens nothing.
            current.joiner = joiner if current.joiner in ("", "reason") else current.joiner
        else:
            current.joiner, current.opener = joiner, term
    return segments if current.terms else segments[:-1]


@cache
def _joiner(roles: frozenset[str]) -> str:
    return next(role for role in _JOINERS if role in roles)
