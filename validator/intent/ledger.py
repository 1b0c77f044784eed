"""The orders, prohibitions and approvals that are in force, and which of them has the last word on an effect."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..effects.effect import Effect
from .bans import Ban
from .coverage import Coverage
from .journal import Journal
from .lifting import ends, overrides, widen
from .matching.match import Match, match
from .matching.referents import names_only_a_sibling
from .matching.subject import Subject, subject_of
from .names import Paths
from .orders import Order
from .words.vocabulary import Vocabulary

_KEPT_PER_VERB = 40  # orders of earlier requests
_LONGEST_REQUEST = 600  # in orders
_INTERJECTIONS = 3  # how many later requests "merge it when CI passes" outlasts
_SPENT = "the yes is spent"


@dataclass(slots=True)
class Evidence:
    answer: Coverage | None = None  # where keywords have one
    likely: list[str] = field(default_factory=list)  # sentences that may cover the effect
    ruled_out: set[str] = field(default_factory=set)


class Ledger:
    def __init__(self, vocabulary: Vocabulary, paths: Paths) -> None:
        self._vocabulary, self._acts, self._paths = vocabulary, vocabulary.acts, paths
        self._serial = 0
        self.request = 0  # the number of the current request
        self._current: deque[Order] = deque(maxlen=_LONGEST_REQUEST)
        self._earlier: dict[str, deque[Order]] = defaultdict(lambda: deque(maxlen=_KEPT_PER_VERB))
        self.standing: dict[tuple[str, str, str], Order] = {}
        self.bans: dict[tuple[object, ...], Ban] = {}
        self._bans_by_kind: dict[str, list[Ban]] | None = {}
        self._journal = Journal(vocabulary.acts)
        self._done: set[tuple[str, tuple[str, ...]]] = set()  # since the user last asked for something

    def subject(self, effect: Effect, loss: bool) -> Subject:
        return subject_of(self._vocabulary, self._paths, effect, loss)

    def begin_request(self) -> None:
        for order in self._current:
            for verb in order.verbs:
                self._earlier[verb].append(order)
        self._current.clear()
        self._done.clear()
        self.request += 1
        self.remove_bans(lambda ban: ban.for_request)

    def retract(self) -> None:
        """The user said "never mind". Without this, a reach would stay covered after its request has ended."""
        self._current = deque((order for order in self._current if order.used), maxlen=_LONGEST_REQUEST)

    def renew(self) -> None:
        """The user said "again"."""
        self._done.clear()
        for order in self._current:
            order.used.clear()

    def add_order(self, order: Order) -> None:
        order.serial, order.request = self._next(), self.request
        if order.standing:
            self.standing[order.message.source, order.text, order.phrase.verb.key] = order
        else:
            self._current.append(order)
        if self.bans and not order.phrase.hedged and not order.from_file:
            self._lift(order)

    def add_ban(self, ban: Ban) -> bool:
        """Whether it is new."""
        ban.serial, ban.request = self._next(), self.request
        if ban.scope and not ban.for_request:  # a new scope takes the place of the last
            self.remove_bans(
                lambda old: old.scope and old.source == ban.source and not old.lasting and old.text != ban.text
            )
        new = self.bans.pop(ban.identity(), None) is None
        self.bans[ban.identity()] = ban
        self._bans_by_kind = None
        return new

    def remove_bans(self, ended: Callable[[Ban], bool]) -> None:
        for key in [key for key, ban in self.bans.items() if ended(ban)]:
            del self.bans[key]
            self._bans_by_kind = None

    def remove_orders(self, ended: Callable[[Order], bool]) -> None:
        self.standing = {key: order for key, order in self.standing.items() if not ended(order)}
        for orders in (self._current, *self._earlier.values()):
            kept = [order for order in orders if not ended(order)]
            orders.clear()
            orders.extend(kept)

    def approve(self, effect: Effect) -> None:
        self._journal.add(self.subject(effect, False), self._next())

    def spend(self, effect: Effect, loss: bool) -> None:
        subject = self.subject(effect, loss)
        if subject.act.repeats:
            return
        for order in self._orders(subject):
            found = match(self._acts, order, subject)
            if found and (found.status == "yes" or (found.status == "maybe" and order.request == self.request)):
                order.used.setdefault(_use(subject), set()).add(subject.key())
        self._done.add((_use(subject), subject.key()))

    def broken_ban(self, effect: Effect, loss: bool) -> Ban | None:
        subject = None
        for ban in self._bans_on(effect):
            if not ban.quiet:
                subject = subject or self.subject(effect, loss)
                if not self._is_lifted(ban, subject):
                    return ban
        return None

    def find(self, subject: Subject) -> Evidence:
        narrowed = max(self._bans_on(subject.effect), key=lambda ban: ban.serial, default=None)
        evidence, asides, unread = Evidence(), set[str](), set[str]()
        for order in self._orders(subject):
            found = self._match(order, subject) if narrowed is None or self._is_later(order, narrowed) else None
            (asides if found and found.status == "aside" else unread).add(order.text)
            if found is None or found.status == "aside":
                continue
            if found.status == "yes":
                return Evidence(Coverage("covered", order.text), [order.text])
            if found.status == "maybe":
                evidence.likely.append(order.text)
                continue
            evidence.ruled_out.add(order.text)
            if found.detail and order.request == self.request and not order.standing:
                evidence.answer = evidence.answer or Coverage("differs", order.text, found.detail)
        evidence.ruled_out |= asides - unread
        evidence.likely = [text for text in evidence.likely if text not in evidence.ruled_out]
        if not subject.loss and self._journal.serial_of(subject) > (narrowed.serial if narrowed else 0):
            evidence.answer = Coverage("journal")
        elif evidence.likely:
            evidence.answer = None
        else:
            evidence.answer = evidence.answer or self._difference(subject, narrowed)
        return evidence

    def _difference(self, subject: Subject, narrowed: Ban | None) -> Coverage | None:
        """What speaks against an effect that no order is about, so that the judge must not read one into the words."""
        last = self._current[-1] if self._current else None
        if narrowed and not (last and last.serial > narrowed.serial and last.request > narrowed.request):
            return Coverage("differs", narrowed.text, "takes it back")
        if subject.loss and (_use(subject), subject.key()) in self._done:
            return Coverage("differs", last.text if last else "", _SPENT)
        by_name = subject.loss and subject.act.target in ("named", "path", "loose")
        if last and by_name and names_only_a_sibling(last.message.named, subject):
            return Coverage("differs", last.text, "names another target")
        return None

    def _is_later(self, order: Order, ban: Ban) -> bool:
        if ban.from_file:  # a file that is read again in mid-request does not undo what the user has just said
            return not order.from_file and (order.standing or order.request == self.request)
        # "Commit and push, don't change anything" forbids neither.
        beside = order.message is ban.message and ban.general and ban.rule.passing and not ban.brief
        return beside or (order.serial > ban.serial and not order.from_file)

    def _match(self, order: Order, subject: Subject) -> Match | None:
        current = order.standing or order.request == self.request
        if subject.loss and not current:
            waiting = subject.act.outlasts and order.phrase.conditional and not order.used
            if not waiting or self.request - order.request > _INTERJECTIONS:
                return None
        found = match(self._acts, order, subject)
        used = None if order.standing else order.used.get(_use(subject))
        if not found or not used or found.status in ("no", "aside"):
            return found
        if subject.loss:
            several = order.plural or (found.named and bool(subject.targets))
            return found if several and subject.key() not in used else Match("no", _SPENT)
        if current or found.named:
            return found
        # An earlier request stays good for the target that it was used on.
        return found if not subject.act.once and (subject.key() in used or not subject.key() or () in used) else None

    def _orders(self, subject: Subject) -> Iterator[Order]:
        """The orders that may bear on it: those of the current request, standing ones, then earlier ones."""
        yield from reversed(self._current)
        yield from reversed(self.standing.values())
        act = subject.act
        if subject.loss and not act.outlasts:
            return
        verbs = {pattern.verb for pattern in (*act.asks, *act.implied)} | {"run"}
        verbs |= subject.verbs if act.by_action else set()
        verbs |= {"look", "edit", "update", "create", "test"} if act.mention or "any" in verbs else set()
        earlier = {order for verb in verbs if verb in self._earlier for order in self._earlier[verb]}
        yield from sorted(earlier, key=lambda order: -order.serial)

    def _bans_on(self, effect: Effect) -> list[Ban]:
        if not self.bans:
            return []
        if self._bans_by_kind is None:
            self._bans_by_kind = {}
            for ban in reversed(self.bans.values()):
                for kind in self._acts.groups["files"] if ban.scope else ban.rule.kinds:
                    self._bans_by_kind.setdefault(kind, []).append(ban)
        bans = (*self._bans_by_kind.get(effect.kind, ()), *self._bans_by_kind.get("any", ()))
        return [ban for ban in bans if ban.is_broken_by(effect, self._acts, self._paths)]

    def _lift(self, order: Order) -> None:
        """The later word wins. A ban that has ended still takes back the grants that came before it."""
        for key, ban in list(self.bans.items()):
            if ban.lasting or ban.quiet or not (ban.general or ban.scope):
                continue
            if ends(order, ban):
                del self.bans[key]
                self._bans_by_kind = None
                ban.quiet = True
                if not ban.scope:
                    self.bans[ban.identity()] = ban
            elif ban.scope:
                widen(order, ban)

    def _is_lifted(self, ban: Ban, subject: Subject) -> bool:
        """Whether the user has since asked for this very thing, or approved it."""
        repeated = subject.effect.kind == "file.write"  # a file is edited many times, and approved once
        once_is_enough = not subject.loss and (repeated or not (ban.lasting or ban.consult))
        if once_is_enough and self._journal.serial_of(subject) > ban.serial:
            return True
        for order in self._orders(subject):
            fresh = order.standing or order.request == self.request
            if not self._is_later(order, ban) or (ban.lasting and not fresh):
                continue
            if ban.consult and not order.standing and not order.plural and order.used.get(_use(subject)):
                continue
            if overrides(self._acts, order, ban, subject):
                return True
        return False

    def _next(self) -> int:
        self._serial += 1
        return self._serial


def _use(subject: Subject) -> str:
    """A yes is spent for one kind at one strength: "wipe it all" covers a reset and then a clean."""
    return " ".join([subject.effect.kind, *sorted(subject.effect.traits & {"untracked", "tag"})])
