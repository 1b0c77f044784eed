"""Targets that need not be named, such as the branch, pull request or release being worked on. Another must not be."""

from itertools import pairwise

from ...effects.effect import Target
from ..names import number_of, pieces, version_of
from ..orders import Order, is_content
from ..words.acts import Acts
from ..words.lexicon import Term
from .referents import Fit, names_only_a_sibling
from .subject import Subject


def fit_in_hand(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    closed = _numbers(order.phrase.direct) if target.type == "number" and order.verbs & {"close", "merge"} else set()
    if closed and number_of(target.name) not in closed | {""}:
        return Fit.OTHER  # "close #8 as a duplicate of #7"
    if any(subject.is_named(term, target) for term in order.object):
        return Fit.NAMED
    if target.type == "number" and not number_of(target.name) and names_only_a_sibling(order.object, subject):
        return Fit.OTHER  # an issue's key
    if target.type == "number":
        return _number(order, subject, number_of(target.name))
    names = [term for term in order.object if term.name and not subject.is_place(term) and "://" not in term.text]
    if version_of(target.name) and any(version_of(term.text) for term in names):
        return Fit.OTHER
    if target.type == "branch":
        return _branch(acts, order, subject, target, names)
    addressed = subject.effect.kind == "message.send" and (
        "#" in target.name or "@" in target.name or not target.resolved
    )
    if addressed and any(term.text[0] == "#" or "@" in term.text[1:] for term in names):
        return Fit.OTHER
    if target.type == "resource" and names_only_a_sibling(order.object, subject):
        return Fit.OTHER
    stranger = any(term in names and not version_of(term.text) for term in order.phrase.direct)
    return Fit.UNSURE if target.type == "resource" and subject.loss and stranger else Fit.OPEN


def _number(order: Order, subject: Subject, number: str) -> Fit:
    if not number:
        return Fit.OPEN
    if _numbers(order.object):
        return Fit.OTHER
    if not subject.loss or order.message.verbs & {"create", "pr"}:
        return Fit.OPEN
    marked = [term for term in order.message.earlier if not term.text.isdigit()]
    for terms in (order.phrase.before, order.message.named, marked):
        if numbers := _numbers(terms):
            return Fit.NAMED if number in numbers else Fit.OTHER
    return Fit.OPEN


def _numbers(terms: list[Term]) -> set[str]:
    return {number_of(term.text) for term in terms if term.name} - {""}


def _branch(acts: Acts, order: Order, subject: Subject, target: Target, names: list[Term]) -> Fit:
    traits, said = subject.effect.traits, order.object
    if "tag" in traits:
        return Fit.OPEN
    if order.verbs & {"push", "upload", "publish"}:
        if "default-branch" in traits and "default-branch" in order.marks:
            return Fit.NAMED
        branches = [term for term in names if _may_be_branch(term)]
        branches += [term for term in said if "default-branch" in term.marks or term.text in acts.shared_branches]
        described = [
            one
            for one, after in pairwise(said)
            if "branch" in after.nouns and is_content(one) and not (one.roles or one.marks or "branch" in one.nouns)
        ]
        if any(not term.name and term.key in pieces(target.name) for term in described):
            return Fit.NAMED
        if branches or described:
            return Fit.OTHER if branches else Fit.UNSURE
    if "current-branch" in traits or "own" in traits:
        return Fit.OPEN
    if any(subject.is_named(term, target) for term in order.phrase.before):
        return Fit.OPEN if "default-branch" in traits else Fit.NAMED
    shared = target.name.partition("/")[0] in acts.shared_branches
    return Fit.OTHER if shared or (subject.loss and names_only_a_sibling(order.message.named, subject)) else Fit.OPEN


def _may_be_branch(term: Term) -> bool:
    return not number_of(term.text) and "." not in term.text and "code" not in term.roles
