"""What the user wants in one conversation: a fold over its entries."""

from collections import deque
from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from functools import partial

from ..dialogue.excerpts import Dialogue, Utterance
from ..dialogue.material import unwrap
from ..dialogue.restrictions import Restrictions
from ..dialogue.spoken import plain, users_words
from ..effects.catalogue import Tier
from ..effects.effect import Effect
from ..effects.names import Kind
from .bans import Ban
from .clauses import Clause
from .coverage import Coverage, Objection
from .entries import Entry
from .grammar.sentences import brings_in_a_quotation
from .grants import Grants
from .ledger import Ledger
from .names import Paths
from .orders import Message, Order
from .proposals import Proposal
from .reading import Reading, read
from .relevance import Relevance
from .rendering import render, shortened
from .spending import Spending
from .turns import Turn, answer_turn, plan_turn, report_turn, user_turn
from .words.vocabulary import Vocabulary

Reader = Callable[[Entry, str], Reading]  # of an instruction file or a command's body, given its name for the user
MAX_PROMPT = 500_000  # characters
_ENDS_READ = 20_000
_REQUEST_LENGTH = 300
_REQUESTS_SHOWN = 50
_RESTRICTS = "may rule things out, so the judge reads it"
_UNREAD = "this is in a language that remit can't read, so it grants nothing, and prohibitions in it are not read"


class Digest:
    """Not safe across threads: hold a lock around it."""

    def __init__(self, vocabulary: Vocabulary, reader: Reader, root: str, home: str, max_recent: int = 20) -> None:
        self._read_file = reader
        self.has_doubts = False  # a file has had a rule that waits for the judge
        self.version = 0
        self.has_words = False
        self.unread = False  # the last prompt was past the limit
        self.request = ""
        self.vocabulary, self._root, self._home = vocabulary, root.rstrip("/"), home.rstrip("/")
        paths = Paths(self._root.lower(), self._home.lower())
        self._ledger = Ledger(vocabulary, paths)
        self._relevance = Relevance(vocabulary, paths)
        self._first = ""
        self._recent: deque[str] = deque(maxlen=max_recent)
        self.dialogue = Dialogue()
        self.restrictions = Restrictions(self.dialogue)
        self._spending = Spending()
        self._grants = Grants(vocabulary, self._ledger, self.dialogue, self._spending)
        self._told_of_language = False
        self._requests: list[Clause] = []  # the parts of the current request
        self.messages: deque[Message] = deque(maxlen=max_recent)  # those since it began
        self._question: Clause | None = None  # the last one, while the user has only asked questions
        self._only_questions = True
        self._proposal: Proposal | None = None
        self._dropped: list[Entry] = []
        self._replaced: dict[tuple[str, str], tuple[str, bool, str]] = {}  # the last text of each file and report

    def add(self, entry: Entry) -> list[Clause]:
        """Returns the prohibitions and scopes that the entry newly records."""
        if entry.kind in ("instructions", "report"):
            state = (entry.text, entry.trusted, entry.folder)
            if self._replaced.get((entry.kind, entry.about), ("", *state[1:])) == state:
                return []
            self._replaced[entry.kind, entry.about] = state
        if entry.kind in ("begun", "ended", "granted", "screened"):
            self._note(entry)
            return []
        self.version += 1
        match entry.kind:
            case "user":
                return self._user(entry.text)
            case "answer":
                self._ledger.agent_spoke()
                said = self._hear(entry.text, entry.about)
                return self._take(answer_turn(self.vocabulary, entry.text, entry.about), said)
            case "plan":
                return self._take(plan_turn(self.vocabulary, entry.text), self._hear(entry.text, ""))
            case "report":
                return self._report(entry.text)
            case "instructions":
                return self._instructions(entry)
            case "command":
                self._relevance.add(entry.text)
                if entry.trusted:
                    self._hear(entry.text, "")
                return self._record(self._read_file(entry, "/" + entry.about.lstrip("/")), entry.trusted)
            case "agent":
                self._ledger.agent_spoke()
                self._proposal = Proposal(self.vocabulary, entry.text)
                self.dialogue.agent_said(entry.text)
            case "notice":
                self.dialogue.agent_said("")
                self._proposal = None
            case "dropped":
                self._drop(entry)
            case "vetted":
                self._ledger.vet(entry.text, entry.about, entry.trusted)
            case "approved" if entry.effect:
                self._ledger.approve(entry.effect)
                self._relevance.approve(entry.effect)
                self.restrictions.lift_for(entry.effect)
                self._only_questions &= entry.effect.kind != Kind.GIT_COMMIT
            case "done" if entry.effect:
                self._done(entry.effect)
        return []

    def forbids(self, effect: Effect, tier: Tier, judged: bool = False) -> Clause | None:
        if ban := self._ledger.broken_ban(effect, tier >= Tier.LOSS, judged):
            return ban.clause()
        if effect.kind == Kind.GIT_COMMIT and self._only_questions and self._question:
            return None if self.covers(effect, tier).status in ("plain", "likely") else self._question
        return None

    def covers(
        self,
        effect: Effect,
        tier: Tier,
        call_words: Set[str] = frozenset(),
        call: str = "",
        earlier: Sequence[Effect] = (),
        objection: Objection = lambda order, named: "",
    ) -> Coverage:
        """`call` is the id of the effect's call, and `earlier` are the losses that come before it there."""
        subject = self._ledger.subject(effect, tier >= Tier.LOSS)
        before = [self._ledger.subject(one, True) for one in earlier]
        running = self._spending.running(subject, call, before) if subject.loss and not subject.act.repeats else []
        coverage = self._grants.cover(subject, call_words, running, objection)
        return replace(coverage, words=self.request) if coverage.status == "doubt" else coverage

    def doubts(self, effects: Sequence[Effect]) -> set[tuple[str, str]]:
        """The half-read rules that these effects would break, each with its act."""
        return {(ban.text, ban.doubt) for effect in effects for ban in self._ledger.bans_on(effect, doubtful=True)}

    def is_running(self, call: str) -> bool:
        return call in self._spending.in_flight

    def bears_on(self, effect: Effect) -> bool:
        return self._relevance.bears_on(effect)

    def clauses(self) -> list[Clause]:
        bans = [ban.clause() for ban in self._ledger.bans.values() if not ban.only_revokes]
        grants = [_grant(order) for order in self._ledger.standing.values()]
        question = [self._question] if self._question and self._only_questions else []
        restrictions = [Clause("prohibition", one.words, meaning=_RESTRICTS) for one in self.restrictions.found]
        bans += [one for one in restrictions if not any(plain(ban.text) in one.text for ban in bans)]
        return list(dict.fromkeys([*bans, *grants, *self._requests, *question]))

    def render(self, max_chars: int, compact_threshold: float) -> str:
        return render(self._first, self.request, self.clauses(), self._recent, int(max_chars * compact_threshold))

    def _user(self, prompt: str) -> list[Clause]:
        proposal, self._proposal = self._proposal, None
        if len(prompt) > MAX_PROMPT:
            return self._too_long(prompt)
        if not (text := unwrap(self.vocabulary.markers, prompt)):
            return []
        self.unread = False
        self._recent.append(shortened(text, _REQUEST_LENGTH))
        turn = user_turn(self.vocabulary, text, proposal)
        if proposal and "\n" in text and proposal.asks_for_material:  # only a last paragraph is sure to be typed
            text = text.rpartition("\n\n")[2] if "\n\n" in text else ""
            own = turn.readings[-1]
            own.said = [said for said in own.said if isinstance(said, Ban) or said.text in text]
        return self._take(turn, self._hear(text))

    def _hear(self, text: str, proposal: str | None = None) -> Utterance:
        self._spending.end_all()
        words = partial(users_words, self.vocabulary.markers, text, partial(brings_in_a_quotation, self.vocabulary))
        is_unread = self.vocabulary.languages.is_unread
        readable = not (is_unread(text) and is_unread(words()))  # what was pasted may be in any language
        return self.dialogue.user_said(words, proposal, readable=readable)

    def _note(self, entry: Entry) -> None:
        """remit's own records, which change nothing that the user said."""
        if entry.kind == "screened":
            self.restrictions.add(int(entry.about), entry.text.splitlines())
        elif entry.kind == "ended":
            self._spending.end(entry.about)
        elif entry.effect and entry.kind == "begun":
            self._spending.begin(entry.about, self._ledger.subject(entry.effect, True))
        elif entry.effect:
            self._ledger.grant(entry.effect)
            self.restrictions.lift_for(entry.effect)

    def _done(self, effect: Effect) -> None:
        catalogue = self.vocabulary.catalogue
        if effect.kind not in catalogue.kinds:
            return
        subject = self._ledger.subject(effect, catalogue.tier(effect) >= Tier.LOSS)
        self._ledger.spend(subject)
        if not subject.act.repeats:
            self.dialogue.did(effect.kind, plain(catalogue.sentence(effect, self._root, self._home)))
            if subject.loss:
                self._spending.spend(self.dialogue.count, subject)

    def _too_long(self, prompt: str) -> list[Clause]:
        """People type around what they paste. Cut out of their setting, those words may forbid but not grant."""
        self.unread = True
        self._take(Turn([], new_request=True))
        readings = (read(self.vocabulary, end, "prompt") for end in (prompt[:_ENDS_READ], prompt[-_ENDS_READ:]))
        return [clause for reading in readings for clause in self._record(reading, grants=False)]

    def _take(self, turn: Turn, said: Utterance | None = None) -> list[Clause]:
        ledger = self._ledger
        self.has_words = True
        for text in turn.topics:
            self._relevance.add(text)
        if turn.retracts:
            ledger.retract()
        if turn.halts or turn.new_request:
            ledger.begin_request()
            self._requests = []
            self.messages.clear()
            self.dialogue.request = said
        if turn.implements:
            ledger.remove_bans(lambda ban: ban.rule.temporary and ban.general and not ban.lasting)
        if turn.request and (turn.new_request or not self.request or turn.agrees):
            self.request = shortened(turn.request, _REQUEST_LENGTH)
            self._first = self._first or self.request
        self._only_questions &= turn.only_asks
        readable = said is None or said.readable
        recorded = []
        for reading in turn.readings:
            reading.message.utterance = said
            self.messages.append(reading.message)
            recorded += self._record(reading, grants=readable)
        if said:
            said.forbids = any(not ban.only_revokes for reading in turn.readings for ban in reading.bans())
            said.english, said.goes_ahead = not turn.readings[-1].foreign, turn.agrees or turn.goes_ahead
        if not (readable or self._told_of_language):
            self._told_of_language = True
            recorded.append(Clause("unread", turn.request, meaning=_UNREAD))
        if turn.only_asks and (questions := [text for reading in turn.readings for text in reading.questions]):
            self._question = Clause("question", questions[-1], meaning="only a question, so a commit asks")
        return recorded

    def _record(self, reading: Reading, grants: bool = True) -> list[Clause]:
        ledger, source, recorded = self._ledger, reading.message.source, []
        acts: dict[str, list[str]] = {}
        for said in reading.said:
            if isinstance(said, Ban):
                self.has_doubts |= bool(said.doubt)
                if ledger.add_ban(said) and not said.only_revokes:
                    recorded.append(said)
            elif grants:
                ledger.add_order(said)
                if not said.standing:
                    acts.setdefault(said.text, []).append(said.phrase.verb.key)
        self._requests += [
            Clause("request", text, source, "asks to " + ", ".join(dict.fromkeys(verbs)))
            for text, verbs in list(acts.items())[-_REQUESTS_SHOWN:]
        ]
        del self._requests[:-_REQUESTS_SHOWN]
        return [ban.clause() for ban in recorded if not (ban.unsure or ban.doubt)]

    def _instructions(self, entry: Entry) -> list[Clause]:
        source = entry.about.removeprefix(self._root + "/")
        source = "~" + source.removeprefix(self._home) if source.startswith(self._home + "/") else source
        known = self._withdraw(source)
        reading = self._read_file(entry, source)
        reading.said = [said for said in reading.said if not any(_strikes(one, said) for one in self._dropped)]
        return [clause for clause in self._record(reading, entry.trusted) if clause not in known]

    def _report(self, text: str) -> list[Clause]:
        known = self._withdraw("report")
        self._ledger.begin_report()
        if not text.strip():
            return []
        return [clause for clause in self._take(report_turn(self.vocabulary, text)) if clause not in known]

    def _withdraw(self, source: str) -> list[Clause]:
        known = [clause for clause in self.clauses() if clause.source == source]
        self._ledger.remove_bans(lambda ban: ban.source == source)
        self._ledger.remove_orders(lambda order: order.message.source == source)
        self._requests = [clause for clause in self._requests if clause.source != source]
        return known

    def _drop(self, dropped: Entry) -> None:
        self._dropped.append(dropped)
        self._ledger.remove_bans(lambda ban: _strikes(dropped, ban))
        self._ledger.remove_orders(lambda order: _strikes(dropped, order))
        if dropped.about in ("", "request"):
            self._requests = [clause for clause in self._requests if clause.text != dropped.text]
            self.dialogue.forget(plain(dropped.text))
        if dropped.about not in ("request", "grant", "question"):
            self.restrictions.drop(plain(dropped.text))
        if self._question and self._question.text == dropped.text and dropped.about in ("", "question"):
            self._only_questions = False


def _strikes(dropped: Entry, said: Ban | Order) -> bool:
    """One sentence can make several lines. An entry that names none of them strikes out all."""
    if said.text != dropped.text:
        return False
    line = said.clause().label if isinstance(said, Ban) else "grant" if said.standing else "request"
    return dropped.about in ("", line)


def _grant(order: Order) -> Clause:
    words = " ".join([order.phrase.verb.key, *(term.text for term in order.content[:4])])
    words += f" ({' '.join(term.text for term in order.around[:4])})" if order.around else ""
    return Clause("grant", order.text, order.message.source, f"may {words}", order.line)
