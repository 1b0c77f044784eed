"""What a yes agrees to: the acts that the agent had just proposed, and no more."""

import re
from itertools import takewhile

from .grammar.cues import denies, roles_of
from .grammar.english import RUN
from .grammar.phrases import Phrase, fill_object
from .grammar.segments import segments_of
from .grammar.sentences import Sentence, sentences_of
from .names import pieces
from .orders import Order, is_content, may_name
from .reading import Reading, gather
from .words.lexicon import Term
from .words.vocabulary import Vocabulary

_CHOICE = re.compile(r"#?(\d{1,2}|[a-e])[.)]?")
_INLINE_LABEL = re.compile(r"(?:,? or|,)? \((\d)\) ")  # "I can (1) rebase, or (2) force-push"
_CLOSING = 4  # how far from the end of a message its question may stand, in sentences
_EXPLAINED = 2  # sentences before the question
_ENDS_SUBJECT = frozenset({"state", "auxiliary", "break", "and", "then"})
_LONGEST = 6000


class Proposal:
    """The agent's last message."""

    def __init__(self, vocabulary: Vocabulary, text: str, unanswered: "Proposal | None" = None) -> None:
        """`unanswered` is an earlier one, which the user asked about and this message explains."""
        self._vocabulary = vocabulary
        self._unanswered = unanswered
        self.text = text if len(text) <= _LONGEST else text[-_LONGEST:].partition("\n")[2]
        self._parsed: list[Sentence] | None = None

    def names(self) -> list[Term]:
        """What the user's "it" or "them" may point at."""
        message = self._read(self._sentences(), "").message
        return [term for term in message.nameable if term not in message.kept]

    def in_question(self) -> "Proposal":
        """The one that a "go ahead" would answer now."""
        if self._unanswered and not any(_asks(one) or _offers(one) for one in self._sentences()):
            return self._unanswered
        self._unanswered = None
        return self

    @property
    def invites_objection(self) -> bool:
        """As in "do you mind if I push?", to which a no agrees."""
        closing = [one for one in self._sentences() if _asks(one)][-1:]
        return any("objecting" in term.hints for one in closing for term in one.terms)

    @property
    def asks_for_material(self) -> bool:
        """As in "could you paste it?" and "paste the error here", but not "you can paste this"."""
        for last in self._sentences()[-1:]:
            terms = [term for term in last.terms if term.text != "please"]
            return any("pasting" in term.hints for term in (terms if _asks(last) else terms[:1]))
        return False

    def picked(self, terms: list[Term], source: str) -> Reading | None:
        """What "only the push" or "zod is fine" grants: the proposed acts that those words stand in."""
        reading, keys = self.accepted(source, False), {term.key for term in terms}
        chosen, things = [], []
        for order in reading.orders():
            own = {piece for term in order.object for piece in (term.key, *pieces(term.text))}
            if keys <= own | {order.phrase.verb.key}:
                order.phrase.hedged = False
                chosen.append(order)
                things += [term for term in terms if term.key in own and not term.verbs and may_name(term)]
        reading.message.only = things
        return Reading(reading.message, list(chosen)) if len(chosen) == 1 else None

    def described_by(self, words: set[str]) -> list[Term]:
        """What "the crashed one" means: the only name, or else the first in the only clause, with those words."""
        if len(spelt := [term for term in self.names() if term.name and words <= set(pieces(term.text))]) == 1:
            return spelt
        found = []
        for sentence in self._sentences():
            clauses = [segment.terms for segment in segments_of(sentence.terms)]
            one_thing = sum(any(term.name for term in clause[:2]) for clause in clauses) < 2
            for terms in [sentence.terms] if one_thing else clauses:
                said = {piece for term in terms for piece in (*pieces(term.text), term.key)}
                if words <= said and "negation" not in roles_of(terms):
                    found.append([term for term in terms if term.name and term.text not in words][:1])
        return found[0] if len(found) == 1 else []

    def accepted(self, source: str, runs: bool, bids: bool = False) -> Reading:
        """What a plain yes grants. `runs`: the user said to run it, which takes in commands that were only shown.

        `bids`: they said to act, which takes in the list of steps that the message ends with.
        """
        sentences = self._sentences()
        closing = [one for one in sentences[-_CLOSING:] if _asks(one)] or [one for one in sentences if _asks(one)][-1:]
        pointed = [one for one in closing if not self._is_generic(one)]
        if pointed and not any(map(self._is_generic, closing)):
            return self._read(pointed, source)
        offers = [one for one in sentences if _offers(one) or one in pointed]
        labels = [one for one in sentences if one.line.kind in ("item", "code") and one.parse.phrases]
        choice = any("alternative" in term.hints for one in sentences for term in one.terms)
        choice |= any("which" in term.hints for one in closing for term in one.terms)
        if not closing:
            steps = [*takewhile(lambda one: bool(one.line.label), reversed(sentences))] if bids else []
            labels = [one for one in labels if (runs and one.line.kind == "code") or one in steps]
        if closing and not choice and not any(map(_offers, sentences)):
            labels += self._consequences(sentences[: sentences.index(closing[0])][-_EXPLAINED:])
        if not choice:
            offers = [one for one in sentences if one in offers or one in labels]
        return self._read(offers, source, alternatives=choice)

    def refused(self) -> list[Order]:
        """What a plain no turns down."""
        return self._read([one for one in self._sentences()[-_CLOSING:] if _asks(one)], "").orders()

    def chosen(self, labels: set[str], source: str) -> Reading:
        """What "2" or "the first one" grants: those items of the last list."""
        picked: dict[str, list[Sentence]] = {}
        current: list[Sentence] = []
        line = None
        for sentence in self._sentences():
            if sentence.line is not line:
                line = sentence.line
                if line.label:
                    current = picked[line.label] = []
                elif line.kind not in ("item", "code"):
                    current = []
            current.append(sentence)
        items = [one for label in sorted(labels) for one in picked.get(label, ())]
        reading = self._read(items, source)
        names = [term for one in items for term in one.terms if term.name]
        if names and not reading.said:  # a list of things, and one question about them all
            reading = self.accepted(source, False)
            reading.message.only, reading.passages = names, []
        return reading

    def _sentences(self) -> list[Sentence]:
        if self._parsed is None:
            listed = _INLINE_LABEL.sub(r"\n\1. ", self.text) if "(1) " in self.text else self.text
            self._parsed = list(sentences_of(self._vocabulary, listed, "agent"))
            for sentence in self._parsed[-1:]:
                _read_borrowed_verbs(sentence)
        return self._parsed

    def _read(self, granted: list[Sentence], source: str, alternatives: bool = False) -> Reading:
        """The whole message gives the names, and only the granted sentences give orders."""
        reading = gather(self._vocabulary.acts, self._sentences(), source, "agent")
        texts = {sentence.text for sentence in granted}
        orders = [order for order in reading.orders() if order.text in texts]
        for order in orders:
            order.phrase.hedged |= alternatives
        reading.message.verbs = {verb for order in orders for verb in order.verbs}
        undecided = {order.text for order in orders if order.phrase.hedged}
        passages = [
            one.text
            for one in granted
            if one.text not in undecided and all(phrase.mood == "order" for phrase in one.parse.phrases)
        ]
        return Reading(reading.message, list(orders), passages)

    def _consequences(self, sentences: list[Sentence]) -> list[Sentence]:
        """Before a bare "Proceed?", the act may be only a sentence's subject: "Deleting a erases its disk"."""
        found = []
        for sentence in (one for one in sentences if one.terms):
            first, *rest = sentence.terms
            subject = list(takewhile(lambda term: term.form != "s" and not term.roles & _ENDS_SUBJECT, rest))
            if sentence.parse.phrases or any(map(denies, rest)):
                continue
            means = _means(self._vocabulary, rest)
            if first.form == "ing":
                sentence.parse.phrases.append(phrase := Phrase(first))
                fill_object(phrase, subject)
            elif first.name or first.command:
                command = first.command or (first.text,)
                sentence.parse.phrases.append(Phrase(RUN, direct=[first], command=command))
            sentence.parse.phrases += means
            found += [sentence] if sentence.parse.phrases else []
        return found

    def _is_generic(self, sentence: Sentence) -> bool:
        """ "Shall I proceed?" asks about all that went before it."""
        terms = [
            term
            for term in sentence.terms
            if "generic" not in term.roles and not term.roles & {"offer", "ask", "question", "condition"}
        ]
        return not any(
            is_content(term) and not term.nouns & {"plan", "command"} and "run" not in term.verbs for term in terms
        )


def chosen_labels(vocabulary: Vocabulary, text: str) -> tuple[set[str], str]:
    """The options that a message opens by picking ("2", "option b", "1 and 3"), and the rest of the message."""
    opening, rest = [*re.split(r"[.;:!\n]\s|\s-\s|,\s(?=\D\D)", text.strip(), maxsplit=1), ""][:2]
    if len(opening) > 60 or (rest and re.match(r"\w[.)]\s", text) and "\n" in text.strip()):
        return set(), text  # a numbered list of the user's own
    labels = set()
    for term in vocabulary.english.terms(opening):
        if term.text in vocabulary.ordinals or _CHOICE.fullmatch(term.text):
            labels.add(vocabulary.ordinals.get(term.text) or term.text.strip("#.)"))
        elif not term.roles & {"option", "filler", "ask", "and", "break", "limit"}:
            return set(), text
    return labels, rest if labels else text


def _means(vocabulary: Vocabulary, terms: list[Term]) -> list[Phrase]:
    """The act that a sentence says is needed: "that takes a force push", "the fix is `prisma migrate reset`"."""
    at = next((at for at, term in enumerate(terms) if "needing" in term.hints), len(terms))
    needed = list(takewhile(lambda term: "break" not in term.roles, terms[at + 1 :]))
    needed = needed[1:] if needed and "article" in needed[0].hints else needed
    if not needed:
        return []
    if needed[0].command or needed[0].text in vocabulary.markers.programs:
        words = needed[0].command or tuple(term.text for term in needed)
        return [Phrase(RUN, direct=[*needed, *vocabulary.english.terms(" ".join(words))], command=words)]
    if "deed" not in needed[0].roles:
        return []
    fill_object(phrase := Phrase(needed[0]), needed[1:])
    return [phrase]


def _read_borrowed_verbs(sentence: Sentence) -> None:
    """A question in a language with no word list still says "commit" and "push"."""
    first = sentence.terms[0] if sentence.terms else None
    if first and not sentence.parse.phrases and _asks(sentence) and not (first.roles or first.name or first.nouns):
        verbs = [term for term in sentence.terms if "borrowed" in term.hints and term.form == "base"]
        if not any(term.roles & {"auxiliary", "negation"} for term in sentence.terms):
            sentence.parse.phrases += map(Phrase, verbs)


def _asks(sentence: Sentence) -> bool:
    ends = sentence.text.rstrip("*_ ").endswith(("?", "？"))
    return ends or (_offers(sentence) and any("inviting" in term.hints for term in sentence.terms))


def _offers(sentence: Sentence) -> bool:
    return any(
        "offer" in lead.roles or "volunteering" in lead.hints
        for phrase in sentence.parse.phrases
        for lead in phrase.leads
    )
