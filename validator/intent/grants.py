"""Whether the orders and records in force cover an effect, and how much is left to the judge."""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import partial

from ..dialogue.excerpts import Dialogue, Utterance
from ..dialogue.spoken import plain as plain_text
from .coverage import Coverage, Objection
from .ledger import Fitting, Ledger
from .matching.match import Match
from .matching.referents import names_only_a_sibling
from .matching.subject import Subject
from .plain import is_plain_order
from .spending import Spending
from .words.vocabulary import Vocabulary

_SPENT = "the yes is spent"


class Grants:
    def __init__(self, vocabulary: Vocabulary, ledger: Ledger, dialogue: Dialogue, spending: Spending) -> None:
        self._vocabulary, self._ledger, self._dialogue, self._spending = vocabulary, ledger, dialogue, spending

    def cover(
        self, subject: Subject, call_words: Set[str], running: Sequence[Subject], objection: Objection
    ) -> Coverage:
        """`running` are the like losses that have been allowed and have not yet ended."""
        ban = self._ledger.last_ban(subject.effect)
        fittings = []
        for fitting in self._ledger.requests(subject, ban):
            detail = fitting.match.status != "no" and objection(fitting.order, fitting.match.named)
            fittings.append(Fitting(fitting.order, Match("no", detail)) if detail else fitting)
            if fittings[-1].match.status == "yes":
                break
        asked = next((one for one in fittings if one.match.status == "yes"), None)
        if running and not self._asks_for_several(subject, running, asked):
            return Coverage("differs", self._last_words(), _SPENT)
        coverage = self._by_order(asked, subject, call_words) if asked else None
        if coverage and coverage.status == "plain":
            return coverage
        if self._ledger.was_approved(subject, ban):
            return Coverage("approved")
        if self._ledger.was_granted(subject, ban):
            return Coverage("granted")
        if coverage:
            return coverage
        obstacles = [*self._differences(subject, fittings), *self._spent(subject)]
        if ban and ban.message and ban.message.utterance:
            obstacles.append(Coverage("differs", ban.text, "takes it back", ban.message.utterance))
        since = max((one.message.number if one.message else one.since for one in obstacles), default=0)
        if obstacles and since >= self._dialogue.count:
            return max(obstacles, key=lambda one: one.message.number if one.message else one.since)
        maybe = next((one.order.message.utterance for one in fittings if one.match.status == "maybe"), None)
        return Coverage("doubt", message=maybe, since=since)

    def _by_order(self, asked: Fitting, subject: Subject, call_words: Set[str]) -> Coverage:
        """A sentence of a file is read alone."""
        order, said = asked.order, asked.order.message.utterance
        coverage = Coverage("plain", order.text, message=said, order=order)
        if said is None:
            if order.vouched or is_plain_order(self._vocabulary.acts, order, asked.match, subject, call_words):
                return coverage
            return replace(coverage, status="likely", message=Utterance(0, partial(plain_text, order.text)))
        in_use = order.standing or (bool(order.used) and not subject.loss)
        spoken_since = said.number < self._dialogue.count and not in_use
        plain = not spoken_since and is_plain_order(self._vocabulary.acts, order, asked.match, subject, call_words)
        if plain:
            return coverage
        # Whether a condition has been met since is not for keywords to say.
        waiting = order.phrase.conditional and not in_use and self._dialogue.has_gone_on_since(said)
        return replace(coverage, status="doubt" if waiting else "likely")

    def _differences(self, subject: Subject, fittings: Sequence[Fitting]) -> list[Coverage]:
        """Orders of the current request for another target or a weaker act."""
        current = [one for one in fittings if one.order.request == self._ledger.request and not one.order.standing]
        if any(one.match.status == "maybe" for one in current):
            return []
        found = [
            Coverage("differs", one.order.text, one.match.detail, one.order.message.utterance)
            for one in current
            if one.match.detail
        ]
        last = self._ledger.last_order
        by_name = subject.loss and subject.act.target in ("named", "path", "loose")
        if last and by_name and names_only_a_sibling(last.message.named, subject):
            found.append(Coverage("differs", last.text, "names another target", last.message.utterance))
        return found

    def _spent(self, subject: Subject) -> list[Coverage]:
        message, done = self._spending.last_done(subject) if subject.loss else (0, [])
        if not done or self._asks_for_several(subject, done, None):
            return []
        fittings = self._ledger.requests(done[-1], None)
        order = next((one.order for one in fittings if one.match.status == "yes"), None)
        if order and order.standing and done[-1].key() != subject.key():  # that took no yes of the last message
            return [Coverage("differs", order.text, "it is for another target", since=message)]
        return [Coverage("differs", self._last_words(), _SPENT, since=message)]

    def _asks_for_several(self, subject: Subject, before: Sequence[Subject], asked: Fitting | None) -> bool:
        """Whether this is another target, which the words name or take in with a plural."""
        if any(one.key() in (subject.key(), ()) for one in before) or not subject.targets:
            return False
        if asked:
            return asked.order.plural or asked.match.named or asked.order.standing
        return any(self._takes_in(message, subject) for message in self._dialogue.messages[-2:])

    def _takes_in(self, message: Utterance, subject: Subject) -> bool:
        own, proposed = (self._vocabulary.english.terms(text[-2000:]) for text in (message.text, message.proposal))
        if all(any(subject.is_named(term, target) for term in own + proposed) for target in subject.targets):
            return True
        return any("several" in term.roles or (term.plural and term.nouns & subject.act.nouns) for term in own)

    def _last_words(self) -> str:
        return "".join(message.text for message in self._dialogue.messages[-1:])
