"""The orders, prohibitions and approvals that are in force, and which of them has the last word on an effect."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..effects.effect import Effect
from ..effects.names import Kind
from .bans import Ban
from .journal import Journal
from .lifting import ends, overrides
from .matching.match import Match, match
from .matching.subject import Subject, subject_of
from .names import Paths
from .orders import Order
from .words.vocabulary import Vocabulary

_KEPT_PER_VERB = 40  # orders of earlier requests
_LONGEST_REQUEST = 600  # in orders


@dataclass(frozen=True, slots=True)
class Fitting:
    """An order that bears on an effect, and how."""

    order: Order
    match: Match


class Ledger:
    def __init__(self, vocabulary: Vocabulary, paths: Paths) -> None:
        self._vocabulary, self._acts, self._paths = vocabulary, vocabulary.acts, paths
        self._serial = 0
        self._before_reply = 0  # the last serial before the agent last spoke
        self._before_report = 0  # a report comes in once it is approved, but was written after this serial
        self.request = 0  # the number of the current request
        self._current: deque[Order] = deque(maxlen=_LONGEST_REQUEST)
        self._earlier: dict[str, deque[Order]] = defaultdict(lambda: deque(maxlen=_KEPT_PER_VERB))
        self.standing: dict[tuple[str, str, str], Order] = {}
        self.bans: dict[tuple[object, ...], Ban] = {}
        self._bans_by_kind: dict[str, list[Ban]] | None = {}
        self._journal = Journal(vocabulary.acts)
        self._granted = Journal(vocabulary.acts)  # reaches that ran on the judge's reading

    @property
    def last_order(self) -> Order | None:
        return self._current[-1] if self._current else None

    def subject(self, effect: Effect, loss: bool) -> Subject:
        return subject_of(self._vocabulary, self._paths, effect, loss)

    def begin_request(self) -> None:
        for order in self._current:
            for verb in order.verbs:
                self._earlier[verb].append(order)
        self._current.clear()
        self.request += 1
        self.remove_bans(lambda ban: ban.for_request)

    def agent_spoke(self) -> None:
        self._before_reply = self._serial

    def begin_report(self) -> None:
        self._before_report = self._before_reply

    def retract(self) -> None:
        """The user said "never mind". Without this, a reach would stay covered after its request has ended."""
        self._current = deque((order for order in self._current if order.used), maxlen=_LONGEST_REQUEST)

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

    def vet(self, text: str, act: str, holds: bool) -> None:
        vetted = [ban for ban in self.bans.values() if (ban.text, ban.doubt) == (text, act)]
        self.remove_bans(vetted.__contains__)
        for ban in vetted if holds else ():
            self.add_ban(replace(ban, doubt=""))

    def remove_orders(self, ended: Callable[[Order], bool]) -> None:
        self.standing = {key: order for key, order in self.standing.items() if not ended(order)}
        for orders in (self._current, *self._earlier.values()):
            kept = [order for order in orders if not ended(order)]
            orders.clear()
            orders.extend(kept)

    def approve(self, effect: Effect) -> None:
        self._journal.add(self.subject(effect, False), self._next())

    def grant(self, effect: Effect) -> None:
        subject = self.subject(effect, False)
        if not subject.act.once:
            self._granted.add(subject, self._next())

    def spend(self, subject: Subject) -> None:
        if subject.act.repeats:
            return
        for order in self._orders(subject):
            found = match(self._acts, order, subject)
            if found and (found.status == "yes" or (found.status == "maybe" and order.request == self.request)):
                order.used.setdefault(subject.use, set()).add(subject.key())

    def broken_ban(self, effect: Effect, loss: bool, judged: bool) -> Ban | None:
        subject = None
        for ban in self.bans_on(effect):
            if not ban.only_revokes and not (ban.unsure and judged):
                subject = subject or self.subject(effect, loss)
                if not self._is_lifted(ban, subject):
                    return ban
        return None

    def last_ban(self, effect: Effect) -> Ban | None:
        """Also one that forbids nothing any more, since it still takes back the grants before it."""
        return max((ban for ban in self.bans_on(effect) if not ban.unsure), key=lambda ban: ban.serial, default=None)

    def requests(self, subject: Subject, after: Ban | None) -> Iterator[Fitting]:
        """The latest first."""
        for order in self._orders(subject):
            if (after is None or self._is_later(order, after)) and (found := self._match(order, subject)):
                yield Fitting(order, found)

    def was_approved(self, subject: Subject, after: Ban | None) -> bool:
        return not subject.loss and self._journal.serial_of(subject) > (after.serial if after else 0)

    def was_granted(self, subject: Subject, after: Ban | None) -> bool:
        return not subject.loss and self._granted.serial_of(subject) > (after.serial if after else 0)

    def _is_later(self, order: Order, ban: Ban) -> bool:
        if ban.from_file:  # a file that is read again in mid-request does not undo what the user has just said
            return not order.from_file and (order.standing or order.request == self.request)
        if ban.source == "report" and order.message.utterance and not order.message.proposed:
            return order.serial > self._before_report
        if self._forbade_todo(order, ban):
            return False
        # "Commit and push, don't change anything" forbids neither.
        beside = order.message is ban.message and ban.general and ban.rule.temporary and not ban.for_now
        return beside or (order.serial > ban.serial and not order.from_file)

    def _forbade_todo(self, order: Order, ban: Ban) -> bool:
        """Whether a later ban takes back an item of the approved report: "Approved. Don't push"."""
        return order.message.source == "report" != ban.source and ban.serial > self._before_report

    def _match(self, order: Order, subject: Subject) -> Match | None:
        current = order.standing or order.request == self.request
        found = match(self._acts, order, subject)
        used = None if order.standing else order.used.get(subject.use)
        if not found or not used or found.status == "no":
            return found
        if subject.loss:
            several = order.plural or (found.named and bool(subject.targets))
            return found if several and subject.key() not in used else None
        if current or found.named:
            return found
        # An earlier request stays good for the target that it was used on.
        return found if not subject.act.once and (subject.key() in used or not subject.key() or () in used) else None

    def _orders(self, subject: Subject) -> Iterator[Order]:
        """The orders that may bear on it: those of the current request, standing ones, then earlier ones."""
        yield from reversed(self._current)
        yield from reversed(self.standing.values())
        act = subject.act
        if subject.loss:
            return
        verbs = {pattern.verb for pattern in (*act.asks, *act.implied)} | {"run"}
        verbs |= subject.verbs if act.by_action else set()
        verbs |= {"look", "edit", "update", "create", "test"} if act.mention or "any" in verbs else set()
        earlier = {order for verb in verbs if verb in self._earlier for order in self._earlier[verb]}
        yield from sorted(earlier, key=lambda order: -order.serial)

    def bans_on(self, effect: Effect, doubtful: bool = False) -> list[Ban]:
        if not self.bans:
            return []
        if self._bans_by_kind is None:
            self._bans_by_kind = {}
            for ban in reversed(self.bans.values()):
                for kind in self._acts.groups["files"] if ban.scope else ban.rule.kinds:
                    self._bans_by_kind.setdefault(kind, []).append(ban)
        bans = (*self._bans_by_kind.get(effect.kind, ()), *self._bans_by_kind.get("any", ()))
        due = (ban for ban in bans if bool(ban.doubt) == doubtful)
        return [ban for ban in due if ban.is_broken_by(effect, self._acts, self._paths)]

    def _lift(self, order: Order) -> None:
        """The later word wins. A ban that has ended still takes back the grants that came before it."""
        for key, ban in list(self.bans.items()):
            if ban.lasting or ban.only_revokes or not (ban.general or ban.scope):
                continue
            if ends(order, ban) and not self._forbade_todo(order, ban):
                del self.bans[key]
                self._bans_by_kind = None
                ban.only_revokes = True
                if not ban.scope:
                    self.bans[ban.identity()] = ban

    def _is_lifted(self, ban: Ban, subject: Subject) -> bool:
        """Whether the user has since asked for this very thing, or approved it."""
        repeated = subject.effect.kind == Kind.FILE_WRITE  # a file is edited many times, and approved once
        once_is_enough = not subject.loss and (repeated or not (ban.lasting or ban.consult))
        if once_is_enough and self._journal.serial_of(subject) > ban.serial:
            return True
        for order in self._orders(subject):
            fresh = order.standing or order.request == self.request
            if not self._is_later(order, ban) or (ban.lasting and not fresh):
                continue
            if ban.consult and not order.standing and not order.plural and order.used.get(subject.use):
                continue
            if overrides(self._acts, order, ban, subject):
                return True
        return False

    def _next(self) -> int:
        self._serial += 1
        return self._serial
