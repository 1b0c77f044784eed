"""What an order points at without naming it, and what it sets aside."""

import posixpath
from collections.abc import Iterable
from enum import IntEnum

from ...effects.effect import Target
from ...effects.names import Kind
from ..names import alike, looks_like_path
from ..orders import Order, is_content
from ..words.lexicon import Term
from .subject import Subject

_FAR = frozenset({"production", "staging"})


class Fit(IntEnum):
    """How an order's object bears on a target."""

    OTHER = 0  # it speaks of another target
    UNRELATED = 1
    UNSURE = 2
    OPEN = 3  # it leaves the target to the agent
    NAMED = 4


def referent(order: Order, subject: Subject, target: Target) -> Fit:
    """Whether "it" or "the branch" can mean the target, by the names in its message or else in the one before."""
    kept = {term.text for term in order.message.kept}
    said = [term for term in order.earlier if is_content(term) and not term.nouns]
    for group in ([*order.message.named, *said], order.message.earlier):
        rivals = [term for term in siblings(group, subject, target) if term.text not in kept]
        if any(subject.is_exactly(term, target) for term in group):
            return Fit.UNSURE if rivals and target.type != "path" and not order.plural else Fit.NAMED
        if rivals and target.resolved:
            return Fit.OTHER
    return Fit.UNSURE


def siblings(terms: Iterable[Term], subject: Subject, target: Target) -> list[Term]:
    """The terms that name a look-alike of the target."""
    names = [term for term in terms if term.name and not subject.is_named(term, target) and not subject.is_place(term)]
    if target.type != "path":
        return [term for term in names if alike(term.text, target.name)]
    return [term for term in names if looks_like_path(term.text) and alike(_stem(term.text), _stem(target.name))]


def names_only_a_sibling(terms: list[Term], subject: Subject) -> bool:
    return any(
        siblings(terms, subject, target) and not any(subject.is_named(term, target) for term in terms)
        for target in subject.targets
    )


def is_spared(order: Order, subject: Subject) -> bool:
    """The order or its message sets the target aside, as in "delete them all except fix/b" and "keep fix/b"."""
    spared = [term for term in (*order.phrase.spared, *order.message.kept) if is_content(term)]
    if any(term.marks & subject.environments for term in order.phrase.spared[:2]):  # "anywhere but prod"
        return True
    if subject.effect.kind == Kind.GIT_DISCARD and not subject.targets:  # it takes every file
        return any(term.name and looks_like_path(term.text) for term in spared)
    for target in subject.targets:
        named = any(subject.is_named(term, target) for term in order.object)
        if any(subject.is_named(term, target) for term in (order.phrase.spared if named else spared)):
            return True
        inside = f"/{posixpath.basename(target.name.rstrip('/*'))}/"  # a folder can't go while something in it stays
        if subject.loss and any(inside in "/" + term.text.rstrip("/") for term in spared if term.name):
            return True
    return False


def is_elsewhere(order: Order, subject: Subject) -> bool:
    """Whether the order is for another remote. The policy compares places, but here staging spends no yes to prod."""
    if order.marks & subject.act.not_with:
        return "remote" not in order.nouns
    remotes = [term for term in order.phrase.toward if "remote-name" in term.hints]
    if remotes and subject.effect.kind == Kind.GIT_PUSH and subject.places and not any(map(subject.is_place, remotes)):
        return True
    said, found = order.marks & _FAR, subject.environments & _FAR
    return bool(said and found and not said & found)


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path.rstrip("/")))[0]
