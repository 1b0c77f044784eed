"""What the user wants in one conversation: a fold over its entries."""

from collections import deque
from collections.abc import Callable

from ..effects.catalogue import Tier
from ..effects.effect import Effect
from .bans import Ban
from .clauses import Clause
from .coverage import Coverage
from .entries import Entry
from .instructions import read_command, read_instructions
from .ledger import Evidence, Ledger
from .names import Paths
from .orders import Order
from .passages import Passages
from .proposals import Proposal
from .reading import Reading, read
from .relevance import Relevance
from .rendering import render, shortened
from .turns import Turn, answer_turn, plan_turn, report_turn, user_turn
from .words.lexicon import Term
from .words.material import unwrap
from .words.vocabulary import Vocabulary

MAX_PROMPT = 500_000  # characters
_ENDS_READ = 20_000
_REQUEST_LENGTH = 300
_REQUESTS_SHOWN = 50


class Digest:
    """Not safe across threads: hold a lock around it."""

    def __init__(self, vocabulary: Vocabulary, root: str, home: str, max_recent: int = 20) -> None:
        self.version = 0
        self.has_words = False
        self.unread = False  # the last prompt was past the limit
        self.request = ""
        self._vocabulary, self._root, self._home = vocabulary, root.rstrip("/"), home.rstrip("/")
        paths = Paths(self._root.lower(), self._home.lower())
        self._ledger = Ledger(vocabulary, paths)
        self._relevance = Relevance(vocabulary, paths)
        self._first = ""
        self._recent: deque[str] = deque(maxlen=max_recent)
        self._passages = Passages(vocabulary)
        self._requests: list[Clause] = []  # the parts of the current request
        self._question: Clause | None = None  # the last one, while the user has only asked questions
        self._only_questions = True
        self._proposal: Proposal | None = None
        self._unanswered: Proposal | None = None  # the user has only asked about it so far
        self._names: list[Term] = []  # in the user's last message
        self._dropped: list[Entry] = []
        self._replaced: dict[tuple[str, str], tuple[str, bool]] = {}  # the last text of each file and report

    def add(self, entry: Entry) -> list[Clause]:
        """Returns the prohibitions and scopes that the entry newly records."""
        if entry.kind in ("instructions", "report"):
            if self._replaced.get((entry.kind, entry.about), ("", entry.trusted)) == (entry.text, entry.trusted):
                return []
            self._replaced[entry.kind, entry.about] = (entry.text, entry.trusted)
        self.version += 1
        match entry.kind:
            case "user":
                return self._user(entry.text)
            case "answer":
                return self._take(answer_turn(self._vocabulary, entry.text, entry.about))
            case "plan":
                return self._take(plan_turn(self._vocabulary, entry.text))
            case "report":
                return self._report(entry.text)
            case "instructions":
                return self._instructions(entry)
            case "command":
                self._relevance.add(entry.text)
                return self._record(read_command(self._vocabulary, entry.text, entry.about), entry.trusted)
            case "agent":
                self._proposal = Proposal(self._vocabulary, entry.text, self._unanswered)
            case "notice":
                self._proposal = self._unanswered = None
            case "dropped":
                self._drop(entry)
            case "approved" if entry.effect:
                self._ledger.approve(entry.effect)
                self._relevance.approve(entry.effect)
                self._only_questions &= entry.effect.kind != "git.commit"
            case "done" if entry.effect:
                self._ledger.spend(entry.effect, self._is_loss(entry.effect))
        return []

    def forbids(self, effect: Effect, tier: Tier) -> Clause | None:
        if ban := self._ledger.broken_ban(effect, tier >= Tier.LOSS):
            return ban.clause()
        if effect.kind == "git.commit" and self._only_questions and self._question:
            return None if self.covers(effect, tier).status == "covered" else self._question
        return None

    def covers(self, effect: Effect, tier: Tier) -> Coverage:
        subject = self._ledger.subject(effect, tier >= Tier.LOSS)
        evidence = self._ledger.find(subject)
        return evidence.answer or Coverage("doubt", self.request, candidates=self._passages.about(subject, evidence))

    def passages(self, effect: Effect, tier: Tier) -> tuple[str, ...]:
        subject = self._ledger.subject(effect, tier >= Tier.LOSS)
        evidence = self._ledger.find(subject)
        return (
            () if evidence.answer and evidence.answer.status == "differs" else self._passages.about(subject, evidence)
        )

    def bears_on(self, effect: Effect) -> Coverage:
        if self._relevance.bears_on(effect):
            return Coverage("covered", self.request)
        return Coverage(
            "doubt", self.request, candidates=self._passages.about(self._ledger.subject(effect, False), Evidence())
        )

    def clauses(self) -> list[Clause]:
        bans = [ban.clause() for ban in self._ledger.bans.values() if not ban.quiet]
        grants = [_grant(order) for order in self._ledger.standing.values()]
        question = [self._question] if self._question and self._only_questions else []
        return list(dict.fromkeys([*bans, *grants, *self._requests, *question]))

    def render(self, max_chars: int, compact_threshold: float) -> str:
        return render(self._first, self.request, self.clauses(), self._recent, int(max_chars * compact_threshold))

    def _user(self, prompt: str) -> list[Clause]:
        proposal, self._proposal, self._unanswered = self._proposal, None, None
        if len(prompt) > MAX_PROMPT:
            return self._too_long(prompt)
        if not (text := unwrap(self._vocabulary.markers, prompt)):
            return []
        self.unread = False
        self._recent.append(shortened(text, _REQUEST_LENGTH))
        turn = user_turn(self._vocabulary, text, proposal, self._names)
        if proposal and turn.only_asks:
            self._unanswered = proposal.in_question()
        return self._take(turn)

    def _too_long(self, prompt: str) -> list[Clause]:
        """People type around what they paste. Cut out of their setting, those words may forbid but not grant."""
        self.unread = True
        self._take(Turn([], new_request=True))
        readings = (read(self._vocabulary, end, "prompt") for end in (prompt[:_ENDS_READ], prompt[-_ENDS_READ:]))
        return [clause for reading in readings for clause in self._record(reading, grants=False)]

    def _take(self, turn: Turn) -> list[Clause]:
        ledger = self._ledger
        self.has_words = True
        named = any(term.name for term in turn.names)
        self._names = turn.names if named else [*turn.names, *(term for term in self._names if term.name)]
        for text in turn.topics:
            self._relevance.add(text)
        if turn.retracts:
            ledger.retract()
        if turn.halts or turn.new_request:
            ledger.begin_request()
            self._forget(lambda text, source: True)
        if turn.again:
            ledger.renew()
        if turn.implements:
            ledger.remove_bans(lambda ban: ban.rule.passing and ban.general and not ban.lasting)
        if turn.request and (turn.new_request or not self.request or turn.agrees):
            self.request = shortened(turn.request, _REQUEST_LENGTH)
            self._first = self._first or self.request
        self._only_questions &= turn.only_asks
        recorded = [clause for reading in turn.readings for clause in self._record(reading)]
        if turn.only_asks and (questions := [text for reading in turn.readings for text in reading.questions]):
            self._question = Clause("question", questions[-1], meaning="only a question, so a commit asks")
        return recorded

    def _record(self, reading: Reading, grants: bool = True) -> list[Clause]:
        ledger, source, recorded = self._ledger, reading.message.source, []
        acts: dict[str, list[str]] = {}
        for said in reading.said:
            if isinstance(said, Ban):
                if ledger.add_ban(said) and not said.quiet:
                    recorded.append(said)
            elif grants:
                ledger.add_order(said)
                if not said.standing and "wonder" not in said.verbs:
                    acts.setdefault(said.text, []).append(said.phrase.verb.key)
        self._requests += [
            Clause("request", text, source, "asks to " + ", ".join(dict.fromkeys(verbs)))
            for text, verbs in list(acts.items())[-_REQUESTS_SHOWN:]
        ]
        del self._requests[:-_REQUESTS_SHOWN]
        if grants:
            self._passages.add(reading)
        return [ban.clause() for ban in recorded if not ban.quiet]

    def _instructions(self, entry: Entry) -> list[Clause]:
        source = entry.about.removeprefix(self._root + "/")
        source = "~" + source.removeprefix(self._home) if source.startswith(self._home + "/") else source
        known = self._withdraw(source)
        reading = read_instructions(self._vocabulary, entry.text, source)
        reading.said = [said for said in reading.said if not any(_strikes(one, said) for one in self._dropped)]
        return [clause for clause in self._record(reading, entry.trusted) if clause not in known]

    def _report(self, text: str) -> list[Clause]:
        known = self._withdraw("report")
        if not text.strip():
            return []
        return [clause for clause in self._take(report_turn(self._vocabulary, text)) if clause not in known]

    def _withdraw(self, source: str) -> list[Clause]:
        known = [clause for clause in self.clauses() if clause.source == source]
        self._ledger.remove_bans(lambda ban: ban.source == source)
        self._ledger.remove_orders(lambda order: order.message.source == source)
        self._forget(lambda _, origin: origin == source)
        return known

    def _drop(self, dropped: Entry) -> None:
        self._dropped.append(dropped)
        self._ledger.remove_bans(lambda ban: _strikes(dropped, ban))
        self._ledger.remove_orders(lambda order: _strikes(dropped, order))
        if dropped.about in ("", "request"):
            self._forget(lambda said, _: said == dropped.text)
        if self._question and self._question.text == dropped.text and dropped.about in ("", "question"):
            self._only_questions = False

    def _forget(self, ended: Callable[[str, str], bool]) -> None:
        """`ended` is given a text and its source."""
        self._requests = [clause for clause in self._requests if not ended(clause.text, clause.source)]
        self._passages.remove(ended)

    def _is_loss(self, effect: Effect) -> bool:
        catalogue = self._vocabulary.catalogue
        return effect.kind not in catalogue.kinds or catalogue.tier(effect) >= Tier.LOSS


def _strikes(dropped: Entry, said: Ban | Order) -> bool:
    """One sentence can make several lines. An entry that names none of them strikes out all."""
    if said.text != dropped.text:
        return False
    line = said.clause().label if isinstance(said, Ban) else "grant" if said.standing else "request"
    return dropped.about in ("", line)


def _grant(order: Order) -> Clause:
    words = " ".join([order.phrase.verb.key, *(term.text for term in order.content[:4])])
    return Clause("grant", order.text, order.message.source, f"may {words}")
