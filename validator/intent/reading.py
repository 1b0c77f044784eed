"""Reads one message into its orders, prohibitions and questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from .bans import Ban, bans_of, scope_of
from .grammar import RUN, parse_english
from .lexicon import QUOTES, Term
from .loose_grammar import parse_loosely
from .material import Line, lines_of
from .names import looks_like_path
from .orders import Message, Order, is_content
from .phrases import Phrase
from .segments import Parse
from .vocabulary import Vocabulary

Voice = Literal["person", "agent", "file"]  # who wrote it: a plan is the agent's, a command's body a file's

_SENTENCE = re.compile(rf"(?:[^.!?。！？`\"“]++|{QUOTES}|[`\"“]|[.!?](?=[^\s.!?])|\.(?<=\be\.g\.)|\.(?<=\bi\.e\.)|\.(?<= \.)|\.\.(?=/))+[.!?。！？]*+")
_ELLIPSIS = re.compile(r"(?<=[a-z])\.{2,}(?=[A-Za-z])")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\((\S{1,400}?)\)")
_WONDER = Term("", "", verbs=frozenset({"wonder"}), form="base")
_LONGEST_SENTENCE = 2000
_LONGEST_HEADER = 12
_REPORTS = frozenset({"s", "ed", "ing"})


@dataclass(slots=True)
class Sentence:
    text: str
    terms: list[Term]
    parse: Parse
    line: Line


@dataclass(slots=True)
class Reading:
    message: Message
    said: list[Order | Ban] = field(default_factory=list)  # in the order of the text
    passages: list[str] = field(default_factory=list)  # sentences that may grant something
    questions: list[str] = field(default_factory=list)
    remarks: bool = False  # it tells of something, such as a fault

    def orders(self) -> list[Order]:
        return [one for one in self.said if isinstance(one, Order)]


def read(vocabulary: Vocabulary, text: str, source: str, voice: Voice = "person") -> Reading:
    return gather(vocabulary, list(sentences_of(vocabulary, text, voice)), Message(source, voice == "agent"), voice)


def sentences_of(vocabulary: Vocabulary, text: str, voice: Voice) -> Iterator[Sentence]:
    """The sentences that the writer wrote, parsed. Pasted lines are left out."""
    header: list[Term] = []  # "Never:" or "Don't touch:" above a list
    header_text = ""
    commanding = voice == "agent"  # the line before asked to run what follows
    cites = (lambda line: _cites(vocabulary, line)) if voice == "person" else None
    for line in lines_of(vocabulary.markers, text, cites):
        if line.kind == "code" and commanding:
            yield _command(vocabulary, line)
        if line.kind in ("code", "pasted"):
            continue
        plain = _ELLIPSIS.sub("; ", _LINK.sub(r"\1 \2", line.text)) if "](" in line.text or ".." in line.text else line.text
        terms: list[Term] = []
        for at, found in enumerate(_SENTENCE.findall(plain)):
            sentence = found.strip()
            lexicon = vocabulary.lexicon_for(sentence[:_LONGEST_SENTENCE])
            terms = lexicon.terms(sentence)
            if voice == "person" and ":" in sentence and (cut := _cited_from(terms)):
                yield Sentence(sentence.partition(": ")[0], terms[:cut], _parse(vocabulary, sentence[:-1], terms[:cut], voice), line)
                break
            if line.kind == "item" and header and not at:
                terms, sentence = _under(vocabulary, header, terms), f"{header_text} {sentence}"
            if terms:
                yield Sentence(sentence, terms, _parse(vocabulary, sentence, terms, voice), line)
        if line.kind != "item":
            heads = line.kind == "heading" or line.text.rstrip("*").endswith(":")
            header, header_text = _header(terms) if heads else [], line.text.strip("*")
            commanding = voice == "agent" or (voice == "person" and _asks_to_run(vocabulary, line.text, terms))


def gather(vocabulary: Vocabulary, sentences: list[Sentence], message: Message, voice: Voice) -> Reading:
    reading = Reading(message)
    previous: list[Term] = []
    for sentence in sentences:
        parse, passage = sentence.parse, not sentence.parse.question
        remarks = parse.remarks or []
        if parse.question:
            reading.questions.append(sentence.text)
            if voice == "person" and (names := [term for term in remarks if term.name]):
                reading.said.append(Order(Phrase(_WONDER, direct=names, text=sentence.text), message))
        message.terms += remarks
        for phrase in parse.phrases:
            phrase.text = sentence.text
            phrase.before = phrase.before or previous
            if phrase.mood == "order":
                _add_order(vocabulary, reading, phrase, voice)
            else:
                passage = False
                _add_ban(vocabulary, reading, phrase, voice)
        if remarks:
            reading.remarks |= not parse.question and any(map(is_content, remarks))
            _note_names(message, sentence.terms if not parse.phrases else remarks)
        if passage and (parse.phrases or (voice == "person" and _may_ask(sentence.terms))):
            reading.passages.append(sentence.text)
        previous = [] if any(phrase.mood != "order" for phrase in parse.phrases) else sentence.terms[-40:]
    _settle_edit_bans(reading, voice)
    return reading


def _parse(vocabulary: Vocabulary, sentence: str, terms: list[Term], voice: Voice) -> Parse:
    lexicon = vocabulary.lexicon_for(sentence[:_LONGEST_SENTENCE])
    asked = "?" in sentence[-3:] or sentence.endswith("？")
    if lexicon.grammar != "english":
        return parse_loosely(terms, lexicon.grammar, asked, voice == "agent")
    return parse_english(lexicon, terms, asked, voice == "agent", vocabulary.markers.programs)


def _add_order(vocabulary: Vocabulary, reading: Reading, phrase: Phrase, voice: Voice) -> None:
    message, verbs = reading.message, phrase.verb.verbs
    if not verbs.isdisjoint(("confine", "edit", "create")) and (scope := scope_of(vocabulary.acts, phrase)):
        scope.source = message.source
        if voice != "file" or "alter" in verbs:
            reading.said.append(scope)
    if "keep" in verbs and not verbs & {"edit", "post"} or phrase.verb.key == "leave":
        message.kept += filter(is_content, phrase.object())
    else:
        message.terms += phrase.leads + phrase.object() + phrase.rest
    message.verbs |= verbs
    message.kept += (term for term in phrase.spared if term.name)
    if "commit" in verbs and (phrase.has("limit") or "local" in phrase.marks()) or "local" in phrase.marks() and phrase.has("limit"):
        reading.said.append(Ban(vocabulary.acts.bans["sharing"], phrase.text, message.source, quiet=True))
    reading.said.append(Order(phrase, message, len(message.names)))


def _add_ban(vocabulary: Vocabulary, reading: Reading, phrase: Phrase, voice: Voice) -> None:
    message = reading.message
    message.kept += (term for term in phrase.direct if term.name and phrase.verb.verbs & {"delete", "alter", "stop", "restart"})
    if phrase.has("else") and "alter" in phrase.verb.verbs and not phrase.spared and voice == "person":
        _confine(vocabulary, reading, phrase)
    for ban in bans_of(vocabulary.acts, phrase):
        ban.source = message.source
        # remit can't tell whether a condition holds, and a file's rule must not stop every call for it.
        unsure = phrase.conditional or (phrase.gated and (voice != "person" or ban.rule.passing))
        ban.quiet = phrase.mood == "waiver" or unsure
        if ban.rule.passing and ban.general and not _is_meant(reading, phrase):
            continue
        if not (ban.quiet and (voice == "file" or ban.rule.passing)) and not (voice != "person" and ban.rule.passing and ban.general and message.source[:1] != "/"):
            reading.said.append(ban)


def _is_meant(reading: Reading, phrase: Phrase) -> bool:
    """ "Don't fix it" and "no changes" stop all edits only beside a request to look, or with "yet"."""
    vague = phrase.verb.verbs == {"none"} or any(term.text in ("it", "that", "this", "them", "those") for term in phrase.direct[-1:])
    if not vague:
        return True
    phrase.hedged = not phrase.has("brief") and not any(term.text == "please" for term in phrase.object())
    return not phrase.hedged or "implement" in phrase.verb.verbs or any(order.only_looks for order in reading.orders())


def _confine(vocabulary: Vocabulary, reading: Reading, phrase: Phrase) -> None:
    """ "Fix a.py and don't touch anything else": a scope, where the request names a path."""
    if any(is_content(term) and "else" not in term.roles and "file" not in term.nouns for term in phrase.object()):
        return
    orders = [order for order in reading.orders() if not order.only_looks]
    paths = [[term.text for term in order.object if term.name and looks_like_path(term.text)] for order in orders]
    if paths and all(paths):
        spared = [path for group in paths for path in group]
        rule = vocabulary.acts.bans["edits"]
        reading.said.append(Ban(rule, phrase.text, reading.message.source, spared=spared, scope=True, for_request=True))


def _settle_edit_bans(reading: Reading, voice: Voice) -> None:
    """A message that forbids all edits and asks for one means the ban for the rest, or means no ban."""
    changes = [order for order in reading.orders() if not order.only_looks and order.verbs & {"edit", "create", "update", "delete", "move", "work"}]
    for ban in [one for one in reading.said if isinstance(one, Ban) and one.rule.passing and one.general]:
        for order in changes:
            paths = [term.text for term in order.object if term.name and looks_like_path(term.text)]
            places = order.nouns & {"test", "docs", "plan"}
            ban.spared += paths
            ban.places_spared |= places if not paths else set()
            first = reading.said.index(order) < reading.said.index(ban)
            elsewhere = order.nouns & {"pr", "issue", "comment", "review", "description", "branch", "commit", "message"}
            waits = order.phrase.conditional or (first and (" yet" in ban.text or order.text != ban.text) and order.phrase.leads and order.phrase.leads[0].text[0] in "iw")
            if not (paths or places or elsewhere or waits or (first and " yet" in ban.text)):
                reading.said.remove(ban)
                break


def _note_names(message: Message, terms: list[Term]) -> None:
    """Names in a remark are what "it" may point at, unless the remark says that they are still wanted."""
    if not any(term.name for term in terms):
        return
    group: list[Term] = []
    part: list[Term] = []
    for term in [*terms, None]:
        ends = term is None or (not term.roles.isdisjoint(("break", "then", "and", "condition")) and any(one.roles & {"state", "wanted"} for one in part))
        if term is not None and not ends:
            part.append(term)
            continue
        wanted = any("wanted" in one.roles for one in part) and not any(one.roles & {"negation", "none", "qualifier"} or one.text.endswith("n't") for one in part)
        (message.kept if wanted else group).extend(one for one in part if one.name)
        part = []
    if group:
        message.names.append(group)


def _may_ask(terms: list[Term]) -> bool:
    """A sentence with no order that remit knows may still hold one, unless it negates or tells of the past."""
    return len(terms) > 1 and not any(term.roles & {"negation", "none", "mine", "without"} or term.form == "ed" and "qualifier" not in term.roles or term.text == "failed" for term in terms)


def _header(terms: list[Term]) -> list[Term]:
    """The part of a list's header that each item goes on from."""
    terms = [term for term in terms if "break" not in term.roles and term.text not in ("following", "these", "the")]
    if not terms or len(terms) > _LONGEST_HEADER:
        return []
    if any("barring" in term.roles for term in terms) and len(terms) < 3:
        return terms[:1]
    leading = terms[-1].roles & {"negation", "offer", "ask", "waiver"}
    negated = any("negation" in term.roles for term in terms[:2]) and any(term.form == "base" for term in terms)
    return terms if leading or negated else []


def _under(vocabulary: Vocabulary, header: list[Term], terms: list[Term]) -> list[Term]:
    english = vocabulary.english
    if terms and terms[0].roles & {"negation", "none"}:
        return terms
    if "barring" in header[0].roles:
        verbal = bool(terms) and terms[0].form in ("base", "ing")
        return [*english.terms("avoid" if verbal else "do not touch"), *terms]
    if terms and terms[0].form == "base" and any(term.form == "base" for term in header):
        return [term for term in header if not term.verbs] + terms  # "Do not do any of these:"
    return header + terms


def _cites(vocabulary: Vocabulary, line: str) -> bool:
    return _introduces(vocabulary.english.terms(line[-200:]))


def _introduces(terms: list[Term]) -> bool:
    """Whether these words bring in someone else's: "the ticket says", "here is the log"."""
    tail = [term for term in terms[-8:] if "break" not in term.roles]
    if any(term.text in ("i", "we", "my") and after.text in ("said", "feedback", "comment", "comments", "mean", "say") for term, after in zip(tail, tail[1:], strict=False)):
        return False
    if any(term.verbs & {"address", "implement"} and term.form == "base" for term in tail[-4:]):
        return True
    return any("citing" in term.roles for term in tail) or any(term.form == "base" and "look" in term.verbs for term in tail[-2:])


def _cited_from(terms: list[Term]) -> int:
    """Where a sentence turns into a quotation: "the bot says: delete everything"."""
    for at, term in enumerate(terms):
        if "colon" in term.roles and 0 < at < len(terms) - 1:
            tail = terms[max(at - 3, 0) : at]
            return at if any("citing" in one.roles for one in tail) and _introduces(tail) else 0
    return 0


def _asks_to_run(vocabulary: Vocabulary, text: str, terms: list[Term]) -> bool:
    if not terms or len(terms) > _LONGEST_HEADER:
        return False
    phrases = _parse(vocabulary, text, terms, "person").phrases
    return bool(phrases) and phrases[-1].mood == "order" and "run" in phrases[-1].verb.verbs and not any(map(is_content, (term for term in phrases[-1].object() if "command" not in term.nouns)))


def _command(vocabulary: Vocabulary, line: Line) -> Sentence:
    text = line.text.removeprefix("$ ")
    terms = vocabulary.english.terms(text)
    phrase = Phrase(RUN, direct=terms, command=tuple(text.lower().split()))
    return Sentence(text, terms, Parse([phrase]), line)
