"""One act that a sentence speaks of, with its mood and its object."""

from dataclasses import dataclass, field
from typing import Literal

from ..words.lexicon import Term

Mood = Literal["order", "ban", "waiver"]  # a waiver ("no need to push") takes back a grant and forbids nothing


@dataclass(slots=True, eq=False)
class Phrase:
    verb: Term
    mood: Mood = "order"
    direct: list[Term] = field(default_factory=list)  # "delete THE OLD LOGS"
    place: list[Term] = field(default_factory=list)  # "... in VAR/"
    toward: list[Term] = field(default_factory=list)  # "... to ORIGIN"
    rest: list[Term] = field(default_factory=list)  # "... that NOBODY READS"
    spared: list[Term] = field(default_factory=list)  # "... except TODAY.LOG"
    leads: list[Term] = field(default_factory=list)  # "PLEASE FORCE ..."
    command: tuple[str, ...] = ()  # the words of a command that the user typed
    hedged: bool = False  # it may be no order at all, so it covers no loss
    conditional: bool = False
    gated: bool = False  # it holds until something happens that remit cannot see
    consult: bool = False  # a ban that a fresh yes lifts once: "ask before each commit"
    lasting: bool = False
    text: str = ""  # the sentence

    def object(self) -> list[Term]:
        return self.direct + self.place + self.toward

    def has(self, role: str) -> bool:
        return bool([term for term in self.leads + self.direct + self.place + self.toward if role in term.roles])

    def marks(self) -> frozenset[str]:
        marks = self.verb.marks.union(*(term.marks for term in (*self.leads, *self.object())))
        return marks - {"forced"} if "lease" in marks else marks


_ZONES = frozenset({"except", "without", "place", "toward", "relative", "inside"})


def fill_object(phrase: Phrase, terms: list[Term], zone: list[Term] | None = None) -> list[Term]:
    """Sort the terms after a verb into the parts of its object. Returns the part that was being filled."""
    zone = phrase.direct if zone is None else zone
    last = len(terms) - 1
    for at, term in enumerate(terms):
        roles = term.roles
        if roles and not roles.isdisjoint(_ZONES):
            following = terms[at + 1] if at < last else None
            if "except" in roles or "without" in roles:
                phrase.leads += [term] if "outside" in term.hints else []
                zone = phrase.spared
                continue
            if "inside" in roles:  # follows its noun
                phrase.place += phrase.direct
                phrase.direct.clear()
                continue
            if zone is not phrase.spared and zone is not phrase.rest and following:
                if "relative" in roles:
                    if "determiner" not in roles or (zone and (zone[-1].nouns or zone[-1].name)):
                        zone = phrase.rest
                elif term.text == "to" and following.form == "base" and not following.nouns and not following.marks:
                    zone = phrase.rest
                elif term.text == "of" and zone and zone[-1].roles & {"several", "pronoun"}:
                    continue
                else:
                    zone = phrase.place if "place" in roles else phrase.toward
                    zone += [term] if zone else []  # keeps "the table in prod" two things
                    continue
        called = at and "naming" in terms[at - 1].hints and not term.name and not term.roles
        zone.append(Term(term.text, term.text, marks=term.marks, name=True) if called else term)
    return zone
