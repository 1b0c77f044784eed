"""Whether a request is so plain that keywords may settle it alone. Every word must be accounted for."""

import re
from collections.abc import Set

from ..effects.effect import Target
from ..effects.names import Trait
from .matching.match import Match
from .matching.subject import Subject
from .names import pieces
from .orders import Order, is_content
from .reading import Reading
from .words.acts import Acts
from .words.lexicon import Term

_MOST_WORDS = 20
_SMALL_TALK = frozenset({"filler", "break", "and", "then", "ask", "settled", "plain-yes"})
_WORK_IN_HAND = frozenset({"changes", "commit", "pr"})


def is_plain_message(reading: Reading, text: str) -> bool:
    """It is short, and holds nothing but orders: no remark, question, prohibition or second thought."""
    short = len(text.split()) <= _MOST_WORDS and "\n" not in text
    only_orders = len(reading.orders()) == len(reading.said) and not reading.questions
    return short and only_orders and all(term.roles & _SMALL_TALK for term in reading.remarks)


def is_plain_order(acts: Acts, order: Order, found: Match, subject: Subject, call_words: Set[str]) -> bool:
    """It is a typed command or names the act and its target, and no order beside it could change its sense."""
    phrase, said = order.phrase, order.message.utterance
    beside = [one for one in order.message.phrases if one is not phrase and (said or one.text == phrase.text)]
    if not order.message.plain or any(one.hedged or one.conditional or one.spared for one in (phrase, *beside)):
        return False
    others = [term for one in beside for term in one.object() if is_content(term) and not term.nouns & _WORK_IN_HAND]
    if others or any(one.rest or "look" in one.verb.verbs for one in beside):
        return False
    if phrase.command or phrase.rest or len(order.text.split()) > _MOST_WORDS:
        return bool(phrase.command) and call_words >= set(phrase.command)
    pointing = order.points_back and any("pronoun" in term.roles for term in order.object)
    if subject.loss and (found.implied or (pointing and not found.named and bool(said and said.proposal))):
        return False
    everyday = subject.effect.kind in acts.groups["everyday"]
    words = {*call_words, *subject.words, *re.split("[.-]", subject.effect.kind)}
    nouns = subject.act.wholes
    if everyday and not nouns:
        nouns = subject.act.nouns.union(one.noun for one in (*subject.act.asks, *subject.act.implied))
    accounted = (_fits(acts, term, subject, words) or term.nouns & nouns for term in order.object if is_content(term))
    return (everyday or phrase.verb.key in words) and all(accounted)


def _fits(acts: Acts, term: Term, subject: Subject, words: Set[str]) -> bool:
    """The term spells a target or its place, stands in the call, or is a mark that the effect has."""
    if named := [target for target in subject.targets if subject.is_named(term, target)]:
        return not subject.loss or any(_spells(term, target, subject) for target in named)
    if subject.is_place(term) or words >= set(term.text.split()) or (not term.name and words >= set(pieces(term.key))):
        return True
    places = term.marks & (acts.environments | {"default-branch"})
    newest = "newest" in term.roles and not subject.targets and Trait.EVERYTHING not in subject.effect.traits
    return bool(places & (subject.environments | subject.effect.traits) if places else term.marks or newest)


def _spells(term: Term, target: Target, subject: Subject) -> bool:
    if target.type == "path":
        return term.text.removeprefix("./").removeprefix("~/").rstrip("/") in (
            target.name,
            subject.paths.relative(target.name),
        )
    return target.type == "number" or term.text in (target.name, target.name.removeprefix("port:"))
