"""Requests that hold a package's name and do not ask for this install."""

from ...effects.effect import Target
from ..names import pieces
from ..orders import Order
from ..words.lexicon import Term
from .subject import Subject


def is_replaced(order: Order, subject: Subject, target: Target) -> bool:
    """As in "replace lodash with dayjs" and "switch from moment to dayjs"."""
    phrase = order.phrase
    left = [] if phrase.direct else phrase.after.get("source", [])
    going = phrase.direct if "replacing" in phrase.verb.hints else left
    return bool(phrase.toward) and any(subject.is_named(term, target) for term in going)


def adds_more(direct: list[Term], order: Order, subject: Subject) -> bool:
    """The user named packages, and the call brings several that have nothing to do with those. One may be a peer."""
    said = order.message.nameable if order.message.proposed else direct
    if not any(subject.is_exactly(term, one) for one in subject.targets for term in said):
        return False
    known = {piece for term in order.message.terms[:400] for piece in pieces(term.text)}
    return sum(known.isdisjoint(pieces(one.name)) for one in subject.targets) > 1
