"""Reads an English sentence as people type it: which acts it orders, forbids, asks about or merely tells of."""

from ..words.lexicon import Lexicon, Term
from . import cues, wishes
from .phrases import Mood, Phrase, fill_object
from .segments import SUBORDINATE, Parse, Segment, segments_of
from .wishes import Rewritten

RUN = Term("run", "run", verbs=frozenset({"run"}), form="base")

_PAUSE = Term(",", ",", frozenset({"break"}))
_OFFER_LEADS = cues.LEADS | {"offer"}
_BARRING = frozenset({"barred", "gated"})
_STATES = _BARRING | {"due", "disposable", "spare", "welcome", "auxiliary"}
_OPENERS = frozenset({"ask", "urgent", "offer"})
_ENDS_LIST = _STATES - {"auxiliary"} | {"wanted", "urgent", "consult", "want", "unwanted", "mine", "waiver"}
_LONGEST_LIST = 8


def parse_english(lexicon: Lexicon, terms: list[Term], asked: bool, offers: bool, programs: frozenset[str]) -> Parse:
    """`asked`: the sentence ends with a question mark. `offers`: the agent wrote it, so "shall I" proposes."""
    return _EnglishParser(lexicon, terms, asked, offers, programs).parse()


class _EnglishParser:
    def __init__(
        self, lexicon: Lexicon, terms: list[Term], asked: bool, offers: bool, programs: frozenset[str]
    ) -> None:
        self._lexicon, self._segments, self._programs = lexicon, segments_of(terms), programs
        self._asked, self._offers = asked, offers
        self._leads = _OFFER_LEADS if offers else cues.LEADS
        self._phrases: list[Phrase] = []
        self._remarks: list[Term] = []
        self._question = False
        self._unsure = asked and not offers  # "merge it?", until "can you" or the like is said
        self._state = ""  # what the segment before was: "phrase", "told" or "question"
        self._zone: list[Term] | None = None  # where the last phrase's object left off
        self._conditional = False
        self._lasting = False

    def parse(self) -> Parse:
        for at, segment in enumerate(self._segments):
            if segment.joiner in SUBORDINATE:
                self._subordinate(segment, at)
            else:
                self._main(segment, at)
        for phrase in self._phrases:
            phrase.lasting |= self._lasting or _lasts(phrase)
            phrase.conditional |= self._conditional
        return Parse(self._phrases, self._question or (self._asked and not self._phrases), self._remarks)

    def _main(self, segment: Segment, at: int) -> None:
        terms = wishes.after_refusal(segment.terms) or segment.terms
        start = cues.after_leads(terms, 0, self._leads)
        roles = cues.roles_of(terms[:start])
        explicit = self._is_explicit(roles)
        negated = "negation" in roles
        questioned = self._asked and at == len(self._segments) - 1
        if start == len(terms):
            self._afterthought(terms, roles)
        elif not questioned and segment.joiner != "aside" and not self._offers and (said := wishes.saying(terms)):
            self._rewritten(said)
        elif "question" in terms[start].roles and not explicit and not (negated and terms[start].form == "base"):
            self._question, self._state = True, "question"
            self._scan(terms, start + 1, only_you=True)
        elif self._state == "question" and self._asked and not explicit and not negated:
            self._remarks += [*terms, _PAUSE]  # "should I rebase and push?"
        elif cues.heads_order(terms, start, roles):
            self._ordered(segment, terms, at, roles, start)
        elif not self._verbless(segment, terms[start:], terms[:start], explicit):
            if self._continues(segment):
                self._zone = fill_object(self._phrases[-1], [_PAUSE, *terms], self._zone)
            else:
                self._state = "told"
                self._scan(terms, 0)

    def _is_explicit(self, leads: frozenset[str]) -> bool:
        return "ask" in leads or (self._offers and "offer" in leads)

    def _afterthought(self, terms: list[Term], roles: frozenset[str]) -> None:
        """A clause of nothing but leads: "..., please", "..., no need to ask"."""
        self._lasting |= "unasked" in roles or ("lasting" in roles and "negation" not in roles)
        if self._phrases and not roles & {"negation", "mine"}:
            self._phrases[-1].leads += terms
            self._phrases[-1].hedged |= "hedge" in roles
        else:
            self._remarks += terms

    def _ordered(self, segment: Segment, terms: list[Term], at: int, roles: frozenset[str], start: int) -> None:
        """The verb stands at `start`, after leads with these roles."""
        mood, explicit = cues.mood_of(roles, self._offers), self._is_explicit(roles)
        previous = self._phrases[-1] if self._phrases and self._state == "phrase" else None
        joined = segment.joiner in ("and", "or") and not segment.paused and not explicit and mood == "order"
        if previous and previous.mood != "order" and mood == "order" and not explicit and "limit" not in roles:
            listed = segment.joiner == "comma" and not start and self._list_ends_with_or(at)
            # In "stop planning and fix it", the ban ends with its verb.
            goes_on = joined and not previous.direct and previous.verb.form == terms[start].form
            if segment.joiner == "or" or listed or goes_on:  # "don't commit or push"
                phrase = self._add(terms, start, previous.mood, previous.leads[:_LONGEST_LIST])
                phrase.consult, phrase.lasting = previous.consult, previous.lasting
                return
        phrase = self._add(terms, start, mood)
        self._unsure &= not explicit
        phrase.hedged |= self._unsure or bool(joined and previous and previous.hedged)
        if segment.joiner == "or" and mood == "order":
            phrase.hedged = (previous or phrase).hedged = True

    def _list_ends_with_or(self, at: int) -> bool:
        joiners = (segment.joiner for segment in self._segments[at + 1 : at + _LONGEST_LIST])
        return next((joiner for joiner in joiners if joiner != "comma"), "") == "or"

    def _add(self, terms: list[Term], at: int, mood: Mood, leads: list[Term] | None = None, since: int = 0) -> Phrase:
        """Record the verb at `at` with its object, and whatever runs on after it without punctuation."""
        first = None
        while True:
            end = cues.object_end(terms, at)
            verb, taken = wishes.whole_verb(self._lexicon, terms[at], terms[at + 1 : end])
            phrase = Phrase(verb, mood, leads=[*(leads or ()), *terms[since:at]])
            self._finish(phrase, taken)
            first = first or phrase
            at = cues.after_leads(terms, end, self._leads)
            if at >= len(terms) or not terms[at].form:
                return first
            mood, leads, since = "ban", None, end

    def _finish(self, phrase: Phrase, taken: list[Term]) -> None:
        self._zone = fill_object(phrase, taken)
        self._phrases.append(phrase)
        self._state = "phrase"
        verbs, roles = phrase.verb.verbs, cues.roles_of(taken)
        phrase.hedged = phrase.has("hedge")
        if "run" in verbs:
            span = next((term.command for term in taken if term.command), ())
            phrase.direct += self._lexicon.terms(" ".join(span)) if span else []
            phrase.command = span or tuple(word for term in taken for word in term.text.split())
        if phrase.mood != "order":
            return
        if "spare" in verbs:
            phrase.mood, phrase.verb = "ban", self._lexicon.verb("touch")
        if "without" in roles and any(term.form == "ing" for term in phrase.spared[:1]):  # "without pushing"
            ban = Phrase(phrase.spared[0], "ban")
            self._zone, phrase.spared = fill_object(ban, phrase.spared[1:]), []
            self._phrases.append(ban)

    def _rewritten(self, found: Rewritten, leads: list[Term] | None = None) -> None:
        count = len(self._phrases)
        self._add(found.terms, 0, found.mood, leads)
        for phrase in self._phrases[count:]:
            phrase.consult = found.consult
            phrase.lasting |= found.consult

    def _verbless(self, segment: Segment, terms: list[Term], leads: list[Term], explicit: bool) -> bool:
        """Orders that begin with no verb: a typed command, or a verb that the lists lack."""
        roles = cues.roles_of(leads)
        mood = cues.mood_of(roles, self._offers)
        reported = self._state == "told" and "limit" not in roles
        if (command := self._command(terms)) and not (reported and segment.joiner in ("colon", "aside")):
            inner = self._lexicon.terms(terms[0].text) if terms[0].command else []
            phrase = Phrase(
                RUN, mood, terms + inner, leads=leads, command=command, hedged=self._unsure and not explicit
            )
            self._phrases.append(phrase)
            self._state, self._zone = "phrase", phrase.rest
            return True
        found = wishes.unlisted_verb(terms, explicit, not segment.joiner) if mood == "order" else None
        if found:
            self._rewritten(found, leads)
        return found is not None

    def _command(self, terms: list[Term]) -> tuple[str, ...]:
        if len(terms) == 1:
            return () if terms[0].name else terms[0].command
        if terms[0].text not in self._programs or cues.tells(terms) or cues.roles_of(terms) & _STATES:
            return ()
        return tuple(word for term in terms for word in term.text.split())

    def _continues(self, segment: Segment) -> bool:
        """Whether a segment with no verb goes on with the last object: "delete a, b and c"."""
        terms, roles = segment.terms, cues.roles_of(segment.terms)
        if self._state != "phrase" or self._zone is None or roles & _ENDS_LIST:
            return False
        narrows = bool(roles & {"except", "limit", "including"})
        if segment.joiner == "then" and not narrows:
            return False
        if any(term.roles & {"state", "ask"} or ("subject" in term.roles and not term.nouns) for term in terms[:6]):
            return False
        # After a verb with no object, only a thing can start one: not so in "don't push, seriously".
        return (
            narrows or bool(self._phrases[-1].object()) or any(term.name or term.nouns or term.marks for term in terms)
        )

    def _subordinate(self, segment: Segment, at: int) -> None:
        terms, opener = segment.terms, segment.opener or RUN
        last = self._phrases[-1] if self._phrases else None
        condition = segment.joiner == "condition"
        if segment.joiner == "before" and self._consulted(segment, at):
            return
        say_so = segment.has("say-so")
        if segment.joiner == "reason":
            pass
        elif last and last.mood == "ban":  # "don't push until tests pass" forbids all the same
            last.lasting |= say_so and opener.text == "unless"
            last.conditional |= condition
            last.gated |= not say_so and "speaker" not in terms[0].hints
        elif last and say_so and not self._offers:  # "push only when I say so"
            last.mood, last.consult, last.lasting = "ban", True, last.has("limit")
        elif condition:
            self._conditional = True
            self._lasting |= "lasting" in opener.roles or "each" in terms[0].hints
        self._state = "told"
        self._scan(terms, 1, only_you=not condition)
        if condition and not self._phrases:
            self._state = ""
            self._question |= self._asked and "speaker" in terms[0].hints

    def _consulted(self, segment: Segment, at: int) -> bool:
        """Reads "ask before you commit", and "before you commit, ask"."""
        neighbours = self._segments[max(at - 1, 0) : at] + self._segments[at + 1 : at + 2]
        asking = next((other for other in neighbours if other.has("consult") or other.has("unasked")), None)
        verb = next((place for place, term in enumerate(segment.terms[:4]) if term.verbs), None)
        if asking is None or verb is None or segment.terms[verb].form == "s":
            return False
        free = asking.has("unasked") or asking.has("waiver")
        if at and asking is self._segments[at - 1] and self._state == "phrase":
            self._phrases.pop()
        terms, count = segment.terms[verb:], len(self._phrases)
        anything = terms[0].key == "do" and len(terms) == 2 and terms[1].text == "anything"
        self._add([self._lexicon.verb("change"), terms[1]] if anything else terms, 0, "order" if free else "ban")
        always = asking.has("lasting") or "each" in segment.terms[0].hints
        for phrase in self._phrases[count:]:
            phrase.consult, phrase.lasting = not free, free or always or not (phrase.direct or anything)
        return True

    def _scan(self, terms: list[Term], start: int, only_you: bool = False) -> None:
        """Look for an order inside a segment that began as something else."""
        for at in range(start, len(terms)):
            term = terms[at]
            if not _BARRING.isdisjoint(term.roles) and not only_you and not self._asked:
                if found := wishes.passive(self._lexicon, terms, at):
                    self._rewritten(found)
                    return
            elif not _OPENERS.isdisjoint(term.roles) and cues.addresses_agent(terms, at, self._offers, only_you):
                verb = cues.after_leads(terms, at, self._leads)
                roles = cues.roles_of(terms[at:verb])
                if at < verb < len(terms) and cues.heads_order(terms, verb, roles):
                    self._remarks += [*terms[:at], _PAUSE]
                    phrase = self._add(terms, verb, cues.mood_of(roles, self._offers), since=at)
                    phrase.hedged |= self._unsure and not term.text.startswith(("can", "could"))
                    return
        self._remarks += [*terms, _PAUSE]


def _lasts(phrase: Phrase) -> bool:
    """Whether it says "always" or "without asking". In its object, "never" says no such thing."""
    for term in phrase.object():
        if "unasked" in term.roles or ("lasting" in term.roles and "negation" not in term.roles):
            return True
    return bool(phrase.leads) and not cues.roles_of(phrase.leads).isdisjoint(("lasting", "unasked"))
