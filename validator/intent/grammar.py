"""Reads an English sentence as people type it: which acts it orders, forbids, asks about or merely tells of."""

from dataclasses import replace

from .lexicon import NOTHING, Lexicon, Term
from .phrases import Mood, Phrase, fill_object
from .segments import SUBORDINATE, Parse, Segment, segments_of

_LEADS = frozenset({"filler", "ask", "hedge", "negation", "waiver", "lasting", "unasked", "limit", "brief", "mine"})
_OFFER_LEADS = _LEADS | {"offer"}
_LEAD_MARKS = frozenset({"forced", "root", "admin"})
_OBJECT_START = frozenset({"determiner", "pronoun"})
_NOUN_AFTER = frozenset({"determiner", "subject", "auxiliary", "place", "toward", "relative", "qualifier", "plain"})
_ENDS_NOUN = frozenset({"determiner", "pronoun", "relative", "subject", "toward", "place"})
_TRIGGERS = frozenset({"ask", "urgent", "offer", "without", "due", "disposable", "barred", "gated", "mine"})
_TELLS = frozenset({"state", "subject", "question"})
_SMALL = frozenset({"filler", "determiner", "plain", "limit", "brief", "lasting", "frame"})
_REMEMBERED = 40

RUN = Term("run", "run", verbs=frozenset({"run"}), form="base")
_NONE = Term("no", "no", verbs=frozenset({"none"}), form="base")


def parse_english(lexicon: Lexicon, terms: list[Term], asked: bool, offers: bool, programs: frozenset[str]) -> Parse:
    """`asked`: the sentence ends with a question mark. `offers`: the agent wrote it, so "shall I" proposes."""
    return _Sentence(lexicon, asked, offers, programs).parse(terms)


class _Sentence:
    def __init__(self, lexicon: Lexicon, asked: bool, offers: bool, programs: frozenset[str]) -> None:
        self._lexicon, self._asked, self._offers, self._programs = lexicon, asked, offers, programs
        self._leads = _OFFER_LEADS if offers else _LEADS
        self._phrases: list[Phrase] = []
        self._remarks: list[Term] = []
        self._question = False
        self._requested = False  # "can you" or the like has been said
        self._state = ""  # of the segment before: "phrase", "told", "question" or "nested"
        self._zone: list[Term] | None = None  # where the last phrase's object left off
        self._condition: list[Term] = []
        self._lasting = False
        self._segments: list[Segment] = []

    def parse(self, terms: list[Term]) -> Parse:
        self._segments = segments_of(terms)
        for at, segment in enumerate(self._segments):
            if segment.joiner in SUBORDINATE:
                self._subordinate(segment, at)
            else:
                self._main(segment, at)
        phrases = self._phrases
        for phrase, following in zip(phrases[-2::-1], phrases[:0:-1], strict=True):
            if not phrase.direct and not phrase.place and not phrase.toward and phrase.mood == following.mood:
                phrase.direct = [term for term in following.direct if term.name]  # "stop and delete web-1"
        for phrase in phrases:
            phrase.lasting |= self._lasting or phrase.has("lasting") or phrase.has("unasked")
            phrase.conditional |= bool(self._condition)
        return Parse(phrases, self._question or (self._asked and not phrases), self._remarks)

    def _main(self, segment: Segment, at: int) -> None:
        terms = segment.terms
        start = self._skip_leads(terms, 0)
        leads = terms[:start]
        roles = NOTHING.union(*(term.roles for term in leads))
        head = terms[start] if start < len(terms) else None
        explicit = not roles.isdisjoint(("ask", "offer") if self._offers else ("ask",))
        if head is None:
            self._lasting |= "lasting" in roles or "unasked" in roles
            if self._phrases and not roles & {"negation", "mine"}:
                self._phrases[-1].leads += leads
                self._phrases[-1].hedged |= "hedge" in roles
        elif self._saying(terms, segment):
            pass
        elif "question" in head.roles and not explicit and not (head.form == "base" and "negation" in roles):
            self._question, self._state = True, "question"
            self._scan(terms, start + 1, strict=True)
        elif self._state == "question" and not explicit and self._asked and "negation" not in roles:
            self._remarks += terms
        elif self._heads_order(terms, start, roles):
            self._ordered(segment, at, start, roles, explicit)
        elif self._special(segment, start, roles):
            pass
        elif self._continues(segment):
            self._zone = fill_object(self._phrases[-1], terms, self._zone)
        else:
            self._state = "told"
            self._scan(terms, 0)

    def _skip_leads(self, terms: list[Term], at: int) -> int:
        while at < len(terms):
            term = terms[at]
            following = terms[at + 1] if at + 1 < len(terms) else None
            leading = not self._leads.isdisjoint(term.roles) and not (term.form == "base" and not following)
            if not leading and following and (term.marks or "cease" in term.roles):
                marked = term.marks & _LEAD_MARKS and not term.verbs and following.form in ("base", "ing")
                leading = bool(marked) or ("cease" in term.roles and following.form == "ing")
            if not leading:
                break
            at += 1
        return at

    def _heads_order(self, terms: list[Term], at: int, roles: frozenset[str]) -> bool:
        head = terms[at]
        if head.form == "ing":  # "avoid pushing", "would you mind pushing", "don't commit or pushing" is no English
            led = terms[at - 1].roles if at else NOTHING
            return not led.isdisjoint(("negation", "cease", "ask", "offer", "waiver", "hedge")) and terms[at - 1].text != "not"
        if head.form != "base":
            return False
        if not roles.isdisjoint(("ask", "negation", "offer", "waiver")):
            return not (terms[at - 1].text == "not" and head.nouns)
        if "nounish" in head.roles and at + 1 < len(terms) and not terms[at + 1].roles & {"determiner", "pronoun", "filler", "place"}:
            return False
        for term in terms[at + 1 : at + 5]:  # "push failed", "deploy to staging is broken"
            if "state" in term.roles and not ("qualifier" in term.roles and term is not terms[-1]):
                return bool(head.verbs & {"look", "work"}) and not head.nouns
            if not _ENDS_NOUN.isdisjoint(term.roles) and term.text not in ("to", "on", "of"):
                break
        return "want" not in head.roles or not any(term.form == "ed" for term in terms[at + 2 :])

    def _ordered(self, segment: Segment, at: int, start: int, roles: frozenset[str], explicit: bool) -> None:
        terms = segment.terms
        previous = self._phrases[-1] if self._phrases and self._state in ("phrase", "nested") else None
        joined = segment.joiner in ("and", "or") and not segment.paused and not explicit
        mood = self._mood(roles)
        if mood == "order" and previous and previous.mood != "order" and not explicit and not roles & {"limit"}:
            listed = segment.joiner == "comma" and not start and self._list_ends_with_or(at)
            if segment.joiner == "or" or listed or (joined and not previous.direct):
                self._add(terms, start, previous.mood, previous.leads).consult = previous.consult
                return
        if mood == "order" and joined and self._state == "told" and "filler" not in roles:
            self._remarks += terms  # "I branch and commit"
            return
        nested = self._state == "nested" and joined
        hedged = bool(previous and previous.hedged and joined)
        phrase = self._add(terms, start, mood)
        self._requested |= explicit
        doubtful = self._asked and not self._requested and not self._offers
        phrase.hedged |= nested or hedged or doubtful or (segment.joiner == "or" and mood == "order")
        if previous and mood == "order" and segment.joiner == "or":
            previous.hedged = True
        if nested:
            self._state = "nested"

    def _mood(self, roles: frozenset[str]) -> Mood:
        if "waiver" in roles or ("mine" in roles and not self._offers):
            return "waiver"
        return "ban" if "negation" in roles or "cease" in roles else "order"

    def _list_ends_with_or(self, at: int) -> bool:
        later = (segment.joiner for segment in self._segments[at + 1 : at + 8] if segment.joiner != "comma")
        return next(later, "") == "or"

    def _add(self, terms: list[Term], at: int, mood: Mood, leads: list[Term] | None = None, since: int = 0) -> Phrase:
        """Record the verb at `at` with its object, and whatever runs on after it without punctuation."""
        first = None
        while True:
            verb, end = terms[at], self._object_end(terms, at)
            taken = terms[at + 1 : end]
            for place, term in enumerate(taken[:8]):  # "tear it down"
                if "particle" in term.roles and (whole := self._lexicon.get(f"{verb.key} {term.text}")) and whole.verbs:
                    last = place + 1 == len(taken) or not {"place", "toward"} & term.roles
                    if last or "filler" in taken[place + 1].roles:
                        verb, taken = whole, taken[:place] + taken[place + 1 :]
                        break
            phrase = Phrase(verb, mood, leads=[*(leads or ()), *terms[since:at]], before=self._remarks[-_REMEMBERED:])
            if self._phrases:
                phrase.before = [*self._phrases[-1].before, *self._phrases[-1].object(), *phrase.before][-_REMEMBERED:]
            self._zone = fill_object(phrase, taken)
            self._finish(phrase, taken)
            first = first or phrase
            at = self._skip_leads(terms, end)
            if at >= len(terms) or not terms[at].form:
                return first
            roles = NOTHING.union(*(term.roles for term in terms[end:at]))
            mood, leads, since = self._mood(roles) if at > end else mood, None, end

    def _finish(self, phrase: Phrase, taken: list[Term]) -> None:
        phrase.hedged = phrase.has("hedge")
        if phrase.mood == "order" and phrase.has("myself") and any(lead.text.startswith("i") for lead in phrase.leads):
            phrase.mood = "waiver"
        elif phrase.mood == "order" and "spare" in phrase.verb.verbs:
            phrase.mood, phrase.verb = "ban", self._verb("touch")
        if phrase.verb.verbs & {"run", "resume"} and "look" not in phrase.verb.verbs:
            span = next((term.command for term in taken if term.command), ())
            if span:
                phrase.direct += self._lexicon.terms(" ".join(span))
            phrase.command = span or tuple(word for term in taken for word in term.text.split())
        self._phrases.append(phrase)
        if phrase.mood == "order":
            for place, term in enumerate(phrase.spared[:3]):  # "without pushing"
                if term.form == "ing" and any("without" in other.roles for other in taken):
                    fill_object(ban := Phrase(term, "ban"), phrase.spared[place + 1 :])
                    phrase.spared = []
                    self._phrases.append(ban)
                    self._zone = ban.direct
                    break
        # In "write a script to build and deploy", the script deploys.
        feature = any("feature" in term.nouns for term in phrase.direct) or "look" in phrase.verb.verbs
        self._state = "nested" if feature and any(term.verbs for term in phrase.rest) else "phrase"

    def _object_end(self, terms: list[Term], at: int) -> int:
        """Where another order starts in a run-on sentence."""
        for place in range(at + 1, len(terms)):
            term = terms[place]
            if "relative" in term.roles and "determiner" not in term.roles:
                break
            if "urgent" in term.roles and terms[place - 1].text != "that":
                return place
            if "ask" in term.roles and " " in term.text and term.text.endswith(("you", "we")):
                return place
            if place == at + 1 and term.verbs & {"push", "merge", "pr"} and terms[at].verbs & {"commit", "push"}:
                return place if term.form == "base" else len(terms)  # "commit push pr"
        return len(terms)

    def _saying(self, terms: list[Term], segment: Segment) -> bool:
        """Fixed sayings such as "review only", and "no" before a noun or a verb."""
        core = [term for term in terms[:10] if term.ban or _SMALL.isdisjoint(term.roles)]
        if core and core[0].ban and (len(core) == 1 or core[0].ban == "sharing") and not self._asked:
            self._phrases.append(Phrase(core[0], "ban", leads=terms))
        elif len(core) > 1 and "none" in core[0].roles and not self._asked and segment.joiner != "aside":
            after = terms[terms.index(core[0]) + 1 :]
            answered = after[0].roles & {"filler", "ask", "negation"} or any("pronoun" in term.roles for term in after[1:2])
            if answered:  # "no just commit"
                self._main(replace(segment, terms=after), len(self._segments))
                return True
            if any(not _TELLS.isdisjoint(term.roles) for term in after):
                return False
            verbal = after[0].verbs and not ("changes" in after[0].nouns or "test" in after[0].nouns)
            phrase = Phrase(after[0] if verbal else _NONE, "ban", leads=[core[0]])
            self._zone = fill_object(phrase, after[1:] if verbal else after)
            self._phrases.append(phrase)
        else:
            return False
        self._state = "phrase"
        return True

    def _special(self, segment: Segment, start: int, roles: frozenset[str]) -> bool:
        """Orders that begin with no verb: a typed command, a bare "draft PR", "I want X gone"."""
        terms = segment.terms[start:]
        head, mood = terms[0], self._mood(roles)
        tells = any(not _TELLS.isdisjoint(term.roles) or "auxiliary" in term.roles for term in terms)
        typed = head.command if len(terms) == 1 and not head.name else ()
        if head.text in self._programs and len(terms) > 1 and not tells and not self._continues(segment, command=True):
            typed = tuple(word for term in terms for word in term.text.split())
        if typed and (self._state != "told" or segment.joiner not in ("colon", "aside")):
            phrase = Phrase(RUN, mood, direct=terms + (self._lexicon.terms(head.text) if head.command else []), leads=segment.terms[:start], command=typed, hedged=self._asked and not self._offers and "ask" not in roles)
            self._phrases.append(phrase)
            self._state, self._zone = "phrase", phrase.rest
            return True
        core = [term for term in terms if _SMALL.isdisjoint(term.roles) and "draft" not in term.marks]
        if len(core) == 1 and core[0].verbs & {"pr", "commit"} and head.text in ("a", "new") and self._state != "told":
            self._add([core[0], *(term for term in terms if term is not core[0])], 0, mood, segment.terms[:start])
            return True
        if "want" in head.roles or "unwanted" in head.roles:
            return self._wish(terms)
        # A verb that the lists don't have: "can you centre the logo", "centre the logo".
        unlisted = not head.roles and not head.name and not head.form and not head.plural and not head.text.endswith(("ed", "ing", "ly"))
        if unlisted and mood == "order" and ("ask" in roles or (not segment.joiner and not tells and len(terms) > 1 and terms[1].roles & _OBJECT_START)):
            self._add([Term(head.text, head.text, verbs=frozenset({"work"}), form="base"), *terms[1:]], 0, mood, segment.terms[:start])
            return True
        return False

    def _wish(self, terms: list[Term]) -> bool:
        """ "I want it deployed", "we don't want the logs kept", "get it onto main", "I need a PR"."""
        unwanted = "unwanted" in terms[0].roles
        for at, term in enumerate(terms[2:], 2):
            if "disposable" in term.roles or (term.form == "ed" and "determiner" not in terms[at - 1].roles):
                gone = "disposable" in term.roles or (unwanted and "keep" in term.verbs)
                verb = self._verb("delete") if gone else term
                self._add([verb, *terms[1:at], *terms[at + 1 :]], 0, "ban" if unwanted and not gone else "order")
                return True
        if len(terms) > 1 and not unwanted and terms[1].text in ("a", "an") and not self._asked:
            self._add([self._verb("create"), *terms[1:]], 0, "order")
            return True
        if unwanted and any(term.text in ("anymore", "more") or "longer" in term.text for term in terms):
            self._add([self._verb("delete"), *terms[1:]], 0, "order").hedged = True
            return True
        return False

    def _continues(self, segment: Segment, command: bool = False) -> bool:
        """Whether a segment with no verb goes on with the last object: "delete a, b and c"."""
        if self._state not in ("phrase", "nested") or self._zone is None or (command and segment.joiner != "and"):
            return False
        if segment.joiner == "then" and "except" not in segment.terms[0].roles and not segment.has("limit"):
            return False
        return not any(
            "state" in term.roles or "ask" in term.roles or ("subject" in term.roles and not term.nouns)
            for term in segment.terms[:6]
        ) and not any(term.roles & {"wanted", "due", "disposable", "barred", "urgent"} for term in segment.terms)

    def _subordinate(self, segment: Segment, at: int) -> None:
        terms = segment.terms
        last = self._phrases[-1] if self._phrases else None
        if segment.opener and "lasting" in segment.opener.roles:
            self._lasting = True
        if segment.joiner == "before" and self._consulted(segment, at):
            return
        if segment.joiner != "reason":
            say_so = segment.has("say-so")
            if last and last.mood == "ban":  # "don't push until tests pass" forbids all the same
                last.lasting |= say_so and bool(segment.opener and segment.opener.text == "unless")
                last.conditional |= segment.joiner == "condition"
                last.gated |= not say_so and terms[0].text not in ("i", "we", "i've", "we've")
            elif last and say_so and not self._offers:  # "push only when I say so"
                last.mood, last.consult, last.lasting = "ban", True, last.has("limit")
            elif segment.joiner == "condition":
                self._condition = terms
                self._lasting |= terms[0].text in ("each", "every")
        if last and "admin" in (segment.opener.marks if segment.opener else ()):
            last.leads.append(segment.opener or terms[0])
        self._state = "told"
        self._scan(terms, 1, strict=segment.joiner != "condition", settled=True)
        if not self._phrases and segment.joiner == "condition":
            self._state = ""
            self._question |= bool(self._asked and terms[0].text in ("i", "we"))

    def _consulted(self, segment: Segment, at: int) -> bool:
        """ "Ask before you commit", or "before you commit, ask"."""
        neighbours = self._segments[max(at - 1, 0) : at] + self._segments[at + 1 : at + 2]
        asking = next((other for other in neighbours if other.has("consult") or other.has("unasked")), None)
        verb = next((place for place, term in enumerate(segment.terms[:4]) if term.verbs), None)
        if asking is None or verb is None:
            return False
        free = asking.has("unasked") or asking.has("waiver")
        if at and asking is self._segments[at - 1] and self._phrases and self._state == "phrase":
            self._phrases.pop()
        phrase = self._add(segment.terms[verb:], 0, "order" if free else "ban")
        phrase.consult = not free
        general = segment.terms[0].text in ("each", "every", "any") or segment.terms[verb].form == "ing"
        phrase.lasting = free or general or asking.has("lasting") or not phrase.direct
        self._lasting |= free
        return True

    def _scan(self, terms: list[Term], start: int, strict: bool = False, settled: bool = False) -> None:
        """Look for an order inside a segment that began as something else."""
        for at in range(start, len(terms)):
            term = terms[at]
            if not term.roles and term.form != "base":
                continue
            previous = terms[at - 1] if at else None
            if not _TRIGGERS.isdisjoint(term.roles):
                if not strict and self._passive(terms, at):
                    return
                verb = self._skip_leads(terms, at)
                if at < verb < len(terms) and self._opens(terms, at, strict):
                    roles = NOTHING.union(*(lead.roles for lead in terms[at:verb]))
                    if self._heads_order(terms, verb, roles):
                        self._remarks += terms[:at]
                        self._add(terms, verb, self._mood(roles), since=at).hedged |= self._asked and not self._offers and "you" not in term.text
                        return
            elif term.form == "base" and previous and not strict and self._runs_on(terms, at, settled):
                self._remarks += terms[:at]
                self._add(terms, at, "order", since=at).hedged |= self._asked or "settled" not in previous.roles
                return
        self._remarks += terms

    def _opens(self, terms: list[Term], at: int, strict: bool) -> bool:
        """Whether "we should" or "don't", in mid-segment, speaks to the agent."""
        term, earlier = terms[at], terms[max(at - 4, 0) : at]
        if any(other.roles & {"negation", "question"} - {"auxiliary"} and "state" not in other.roles for other in earlier):
            return False
        if any("citing" in other.roles and (other.form in ("s", "ed") or "state" in other.roles) for other in earlier):
            return False
        if "urgent" in term.roles:
            previous = terms[at - 1]
            return not (strict or previous.plural or previous.roles & {"subject", "relative", "filler", "pronoun"})
        if "offer" in term.roles and self._offers:
            return True
        if strict:
            return term.text.endswith(("you", " u")) and "ask" in term.roles
        return "ask" in term.roles and term.text.split()[0] in ("i", "i'd", "we", "you", "can", "could", "let's", "lets", "go", "feel")

    def _runs_on(self, terms: list[Term], at: int, settled: bool) -> bool:
        """Whether a verb in mid-segment starts an order: "checks are green merge it"."""
        previous = terms[at - 1]
        following = terms[at + 1] if at + 1 < len(terms) else None
        lead = next((term for term in reversed(terms[max(at - 4, 0) : at]) if "filler" not in term.roles or "settled" in term.roles), previous)
        if lead.text in ("just", "now", "not") and at > 1:
            lead = terms[at - 2]
            if lead.roles & _NOUN_AFTER and not settled:
                return False
        if not _NOUN_AFTER.isdisjoint(lead.roles) or lead.roles & {"negation", "hedge", "ask", "citing"}:
            return False
        if "settled" in previous.roles and (settled or "filler" in previous.roles):
            return self._heads_order(terms, at, NOTHING)
        if following is None or _OBJECT_START.isdisjoint(following.roles) or terms[at].nouns:
            return False
        return "settled" in previous.roles or (following.text in ("it", "them") and not lead.plural and not lead.verbs)

    def _passive(self, terms: list[Term], at: int) -> bool:
        """ "X should be deleted", "X can go", "X is off limits", "pushing needs my approval"."""
        term, subject = terms[at], terms[:at]
        following = next((other for other in terms[at + 1 : at + 3] if "determiner" not in other.roles), None)
        if not subject or any("negation" in other.roles or "none" in other.roles for other in subject):
            return False
        if "gated" in term.roles and subject[0].verbs:
            phrase = self._add(subject, 0, "ban")
            phrase.consult = phrase.lasting = True
        elif "barred" in term.roles and not self._asked:
            verb = following if following and following.form == "ed" else None
            if verb is None and term.text.endswith(" be"):
                return False
            self._add([verb or self._verb("touch"), *subject], 0, "ban")
        elif "disposable" in term.roles and " " in term.text and (not following or "filler" in following.roles):
            self._add([self._verb("delete"), *subject], 0, "order").hedged |= self._asked
        elif "due" in term.roles and following and following.form in ("ed", "ing", "base") and "subject" not in subject[-1].roles - {"pronoun"} - ({"subject"} if subject[-1].text == "it" else set()):
            rest = terms[terms.index(following, at) + 1 :]
            self._add([following, *subject, *rest], 0, "order").hedged |= self._asked or self._offers or bool(self._condition)
        else:
            return False
        return True

    def _verb(self, word: str) -> Term:
        return self._lexicon.get(word) or RUN
