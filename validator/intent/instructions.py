"""Reads an instruction file such as CLAUDE.md, and the body of a slash command."""

from .bans import Ban
from .grammar.cues import roles_of
from .orders import Order
from .reading import Reading, read
from .words.vocabulary import Vocabulary


def read_instructions(vocabulary: Vocabulary, text: str, source: str) -> Reading:
    """Its prohibitions last, and what it grants is a standing grant."""
    reading = read(vocabulary, text, source, "file")
    reading.said = [said for said in reading.said if isinstance(said, Ban) or _grants(vocabulary, said)]
    for said in reading.said:
        said.from_file = True
        if isinstance(said, Ban):
            said.lasting, said.for_request = True, False
        else:
            said.standing = True
    return reading


def read_command(vocabulary: Vocabulary, text: str, name: str) -> Reading:
    """All of it holds for the request that the command makes, and no longer."""
    reading = read(vocabulary, text, "/" + name.lstrip("/"), "file")
    reading.message.plain = True
    for ban in reading.bans():
        ban.for_request = True
    return reading


def _grants(vocabulary: Vocabulary, order: Order) -> bool:
    """Such a file mostly says how things are done. Only "always", "you may" or "when done, push" asks for one."""
    phrase = order.phrase
    if phrase.hedged or not order.meets(vocabulary.acts.standing):
        return False
    opening = vocabulary.english.terms(order.text[:20])[:1]
    routine = any("routine" in term.hints for term in opening) and bool(order.verbs & {"commit", "push", "create"})
    return phrase.lasting or routine or "permit" in roles_of(phrase.leads)
