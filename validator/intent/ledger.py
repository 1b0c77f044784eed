"""The orders, prohibitions and approvals that are in force, and which of them has the last word on an effect."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator

from ..effects.effect import Effect
from .acts import fits
from .bans import Ban
from .coverage import Coverage
from .journal import Journal
from .matching import Match, match
from .names import Paths, looks_like_path
from .orders import Order
from .subject import Subject, subject_of
from .targets import names_a_sibling
from .vocabulary import Vocabulary

_KEPT_PER_VERB = 40  # of earlier requests; those of the current one and standing grants are all kept
_LONGEST_REQUEST = 600
_INTERJECTIONS = 3  # how many requests "merge it when CI passes" outlasts


class Ledger:
    def __init__(self, vocabulary: Vocabulary, paths: Paths) -> None:
        self._vocabulary, self._acts, self._paths = vocabulary, vocabulary.acts, paths
        self._serial = 0
        self.request = 0  # the number of the current request
        self.current: deque[Order] = deque(maxlen=_LONGEST_REQUEST)
        self.standing: dict[tuple[str, str, str], Order] = {}
        self._earlier: dict[str, deque[Order]] = defaultdict(lambda: deque(maxlen=_KEPT_PER_VERB))
        self.bans: dict[tuple[object, ...], Ban] = {}
        self._bans_by_kind: dict[str, list[Ban]] | None = {}
        self._journal = Journal(vocabulary.acts)
        self._kept = Journal(vocabulary.acts)  # reaches that were covered when they ran
        self._done: set[tuple[str, tuple[str, ...]]] = set()  # in the current request

    def subject(self, effect: Effect, loss: bool) -> Subject:
        return subject_of(self._vocabulary, self._paths, effect, loss)

    def begin_request(self) -> None:
        for order in self.current:
            for verb in order.verbs:
                self._earlier[verb].append(order)
        self.current.clear()
        self._done.clear()
        self.request += 1
        self.remove_bans(lambda ban: ban.for_request)

    def renew(self) -> None:
        """ "Do it again"."""
        self._done.clear()
        for order in self.current:
            order.used.clear()

    def add_order(self, order: Order) -> None:
        order.serial, order.request = self._next(), self.request
        self._done.clear()
        if order.standing:
            self.standing[order.message.source, order.text, order.phrase.verb.key] = order
        else:
            self.current.append(order)
        if self.bans and not order.phrase.hedged and order.message.source[-3:] != ".md":
            self._lift(order)

    def add_ban(self, ban: Ban) -> bool:
        """Whether it is new."""
        ban.serial = self._next()
        if ban.scope and not ban.for_request:
            self.remove_bans(lambda other: other.scope and other.source == ban.source and other.text != ban.text and not other.lasting)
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
        for orders in (self.current, *self._earlier.values()):
            kept = [order for order in orders if not ended(order)]
            orders.clear()
            orders.extend(kept)

    def approve(self, effect: Effect) -> None:
        self._journal.add(self.subject(effect, False), self._next())

    def spend(self, effect: Effect, loss: bool) -> None:
        subject = self.subject(effect, loss)
        for order in list(self._orders(subject)):
            found = match(self._acts, order, subject)
            if found and found.status != "no" and (order.request == self.request or found.status == "yes"):
                order.used.setdefault(_use(subject), set()).add(subject.key())
        self._done.add((_use(subject), subject.key()))

    def broken_ban(self, effect: Effect, loss: bool) -> Ban | None:
        subject = None
        for ban in self._bans_on(effect):
            if not ban.quiet and ban.is_broken_by(effect, self._acts, self._paths):
                subject = subject or self.subject(effect, loss)
                if not self._is_lifted(ban, subject):
                    return ban
        return None

    def coverage(self, subject: Subject) -> tuple[Coverage | None, list[str], set[str], int]:
        """The answer where keywords have one; else sentences that may cover it, and those that can't."""
        bans = (ban for ban in self._bans_on(subject.effect) if ban.is_broken_by(subject.effect, self._acts, self._paths))
        narrowed = max(bans, key=lambda ban: ban.serial, default=None)
        since = narrowed.serial if narrowed else 0
        maybes, ruled_out, differs = [], set(), None
        for order in self._orders(subject):
            found = self._match(order, subject) if order.serial > since or self._beats_file(order, narrowed) else None
            if found is None:
                continue
            if found.status == "yes":
                return Coverage("covered", order.text), [order.text], set(), since
            if found.status == "maybe":
                maybes.append(order.text)
            else:
                ruled_out.add(order.text)
                if order.request == self.request and not order.standing:
                    differs = differs or Coverage("differs", order.text, found.detail)
        if not subject.loss and self._journal.serial_of(subject) > since:
            return Coverage("journal"), maybes, ruled_out, since
        if subject.loss and (_use(subject), subject.key()) in self._done:
            return Coverage("differs", self._words(), "the yes is spent"), [], ruled_out, since
        maybes = [text for text in maybes if text not in ruled_out]
        if not maybes and not differs and subject.loss and self.current and subject.act.target in ("named", "path", "loose"):
            if names_a_sibling(self.current[-1].message.named, subject):
                differs = Coverage("differs", self._words(), "names another target")
        if not maybes and not differs and narrowed and not any(order.serial > since for order in self.current):
            differs = Coverage("differs", narrowed.text, "was taken back")
        return None if maybes else differs, maybes, ruled_out, since

    def _words(self) -> str:
        return self.current[-1].text if self.current else ""

    def _beats_file(self, order: Order, ban: Ban | None) -> bool:
        """A file that is read again in mid-request does not undo what the user has just said."""
        return bool(ban and _from_file(ban) and order.request == self.request and not order.standing)

    def _match(self, order: Order, subject: Subject) -> Match | None:
        current = order.standing or order.request == self.request
        if subject.loss and not current:
            waiting = subject.act.outlasts and order.phrase.conditional and not order.used
            if not waiting or self.request - order.request > _INTERJECTIONS:
                return None
        found = match(self._acts, order, subject)
        used = None if order.standing else order.used.get(_use(subject))
        if not found or not used or found.status == "no":
            return found
        if subject.loss:
            several = order.plural or (found.named and sum(term.name for term in order.object) > 1) or (found.named and subject.act.target in ("named", "path") and subject.targets and len(order.content) > 1) or (found.named and subject.act.target == "path")
            return found if several and subject.key() not in used else Match("no", "the yes is spent")
        if current or found.named:
            return found
        # An earlier request stays good for the target that it was used on.
        return found if not subject.act.once and (subject.key() in used or not subject.key() or () in used) else None

    def _orders(self, subject: Subject) -> Iterator[Order]:
        """The orders that may bear on it, the latest first."""
        yield from reversed(self.current)
        yield from reversed(self.standing.values())
        act = subject.act
        if subject.loss and not act.outlasts:
            return
        verbs = {verb for verb, _ in (*act.asks, *act.implied)} | {"run"} | (subject.verbs if act.by_action else set())
        if act.mention:
            verbs |= {"look", "edit", "test"}
        earlier = {order for verb in verbs if verb in self._earlier for order in self._earlier[verb]}
        yield from sorted(earlier, key=lambda order: -order.serial)

    def _bans_on(self, effect: Effect) -> list[Ban]:
        if self._bans_by_kind is None:
            by_kind: dict[str, list[Ban]] = {}
            for ban in reversed(self.bans.values()):
                for kind in self._acts.groups["files"] if ban.scope else ban.rule.kinds:
                    by_kind.setdefault(kind, []).append(ban)
            self._bans_by_kind = by_kind
        found, general = self._bans_by_kind.get(effect.kind, []), self._bans_by_kind.get("any")
        return found + general if general else found

    def _lift(self, order: Order) -> None:
        """The later word wins. A lifted ban still takes back the grants that came before it."""
        for ban in list(self.bans.values()):
            if ban.lasting or ban.quiet:
                continue
            if ban.scope and ban.text != order.text and not order.only_looks and order.verbs & {"edit", "update", "create", "delete", "move"}:
                ban.spared += [term.text for term in order.object if term.name and looks_like_path(term.text) and term.text not in ban.spared]
            elif ban.general and not ban.rule.passing and ban.rule.marks <= order.marks and fits(ban.rule.said, order.verbs, order.nouns):
                if not any(not term.nouns & ban.rule.nouns and not term.marks for term in order.content) and not (ban.verb and ban.verb != order.phrase.verb.key):
                    self.remove_bans(lambda other: other is ban)  # noqa: B023
                    ban.quiet = True
                    self.bans[ban.identity()] = ban

    def _is_lifted(self, ban: Ban, subject: Subject) -> bool:
        """Whether the user has since asked for this very thing, or approved it."""
        if not ban.lasting and not ban.consult and not subject.loss and self._journal.serial_of(subject) > ban.serial:
            return True
        for order in self._orders(subject):
            later = order.serial > ban.serial or self._beats_file(order, ban)
            if not later or (ban.lasting and order.request != self.request and not order.standing) or order.text == ban.text and order.phrase.conditional:
                continue
            if order.standing and order.message.source == ban.source and _from_file(ban):
                continue
            if ban.consult and not order.standing and not order.plural and order.used.get(_use(subject)):
                continue
            if self._overrides(order, ban, subject):
                return True
        return False

    def _overrides(self, order: Order, ban: Ban, subject: Subject) -> bool:
        if order.phrase.hedged or "wonder" in order.verbs:
            return False
        on_files = subject.effect.kind.startswith("file.")
        if ban.general and ban.rule.passing and ban.lasting and not order.only_looks and order.verbs & {"edit"}:
            return True
        if on_files and subject.targets and (not order.only_looks or subject.effect.kind == "file.read"):
            fitting = order.meets(subject.act.asks) is not None
            if fitting and all(any(subject.is_named(term, target) for term in order.object if term.name) for target in subject.targets):
                return True
            if fitting and all(self._acts.in_place(self._paths.relative(target.name), order.direct_nouns) for target in subject.targets):
                return True
            if subject.effect.kind != "file.delete":
                return False
        if not on_files and fits(ban.rule.said, order.verbs | {"any"}, order.nouns) and subject.effect.kind not in dict(self._acts.kinds()):
            return ban.rule.marks <= order.marks and not ban.names
        found = match(self._acts, order, subject)
        if not found or found.status != "yes":
            return False
        if found.implied and (ban.consult or order.text == ban.text):
            return False
        return ban.general or found.named or bool(ban.where & order.marks)

    def _next(self) -> int:
        self._serial += 1
        return self._serial


def _use(subject: Subject) -> str:
    """A yes is spent for one kind at one strength: "wipe it all" covers a reset and then a clean."""
    traits = subject.effect.traits.intersection(("untracked", "tag"))
    return " ".join([subject.effect.kind, *sorted(traits)])


def _from_file(ban: Ban) -> bool:
    return ban.source not in ("prompt", "answer", "plan", "report") and not ban.source.startswith("/")
