"""Cuts a text into the sentences that its writer wrote, and parses each. Pasted material is left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from ...dialogue.material import Line, lines_of
from ..words.lexicon import QUOTES, Lexicon, Term
from ..words.vocabulary import Vocabulary
from .cues import roles_of
from .english import RUN, parse_english
from .loose import parse_loosely
from .phrases import Phrase
from .segments import Parse

Voice = Literal["person", "agent", "file"]  # who wrote it: a plan is the agent's, and a command's body a file's

_INNER_STOP = r"[.!?](?=[^\s.!?])|\.(?<=\be\.g\.)|\.(?<=\bi\.e\.)|\.(?<=\bincl\.)|\.(?<= \.)|\.\.(?=/)"
_SENTENCE = re.compile(rf"(?:[^.!?。！？`\"“]+|{QUOTES}|[`\"“]|{_INNER_STOP})+[.!?。！？]*")
_ELLIPSIS = re.compile(r"(?<=[a-z])\.{2,}(?=[A-Za-z])")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\((\S{1,400}?)\)")
_LONGEST_HEADER = 12


@dataclass(slots=True, eq=False)
class Sentence:
    text: str
    terms: list[Term]
    parse: Parse
    line: Line
    foreign: bool = False


def brings_in_a_quotation(vocabulary: Vocabulary, line: str) -> bool:
    return _introduces(vocabulary.english.terms(line[-200:]))


def sentences_of(vocabulary: Vocabulary, text: str, voice: Voice) -> Iterator[Sentence]:
    cites = partial(brings_in_a_quotation, vocabulary) if voice == "person" else None
    header: Sentence | None = None  # "Never:" or "Don't touch:" above a list
    for line in lines_of(vocabulary.markers, text, cites):
        if line.kind == "code" and voice == "agent":  # it holds commands to run
            yield _command(vocabulary.english, line)
        if line.kind in ("code", "pasted"):
            continue
        last = None
        for last in _in_line(vocabulary, line, header if line.kind == "item" else None, voice):
            yield last
        if line.kind != "item":
            heads = line.kind == "heading" or line.text.rstrip("*").endswith(":")
            header = last if heads else None


def _in_line(vocabulary: Vocabulary, line: Line, header: Sentence | None, voice: Voice) -> Iterator[Sentence]:
    text = _LINK.sub(r"\1 \2", line.text) if "](" in line.text else line.text
    for found in _SENTENCE.findall(_ELLIPSIS.sub("; ", text) if ".." in text else text):
        sentence = found.strip()
        lexicon, terms = vocabulary.terms(sentence)
        cut = _cited_from(terms) if voice == "person" and ":" in sentence else 0
        if cut:
            sentence, terms = sentence.partition(": ")[0], terms[:cut]
        if header and terms and (joined := _under(vocabulary.english, header.terms, terms)):
            sentence, terms = f"{header.text.strip('*')} {sentence}", joined
        header = None
        if terms:
            asked, offers = "?" in sentence[-3:] or sentence.endswith("？"), voice == "agent"
            if lexicon.grammar == "english":
                parse = parse_english(lexicon, terms, asked, offers, vocabulary.markers.programs)
            else:
                parse = parse_loosely(terms, lexicon.grammar, asked, offers)
            yield Sentence(sentence, terms, parse, line, lexicon is not vocabulary.english)
        if cut:
            return


def _under(english: Lexicon, header: list[Term], item: list[Term]) -> list[Term]:
    """A list's item as its header goes on with it. Empty where the header leads into nothing."""
    if len(header) > _LONGEST_HEADER or item[0].roles & {"negation", "none"}:
        return []
    header = [term for term in header if "break" not in term.roles and "header-only" not in term.hints]
    if not header:
        return []
    verbal = item[0].form in ("base", "ing")
    if len(header) < 3 and "barring" in roles_of(header):
        return [*english.terms("avoid" if verbal else "do not touch"), *item]
    if header[-1].roles & {"negation", "offer", "ask", "waiver"}:
        return header + item
    if "negation" in roles_of(header[:2]) and any(term.form == "base" for term in header):
        return [term for term in header if not (verbal and term.verbs)] + item  # "Do not do any of these:"
    return []


def _introduces(terms: list[Term]) -> bool:
    """Whether these words bring in someone else's: "the ticket says", "here is the log", "fix this"."""
    tail = [term for term in terms[-8:] if "break" not in term.roles]
    takes_up = any(term.form == "base" and term.verbs & {"look", "address", "implement"} for term in tail[-3:])
    return takes_up or "citing" in roles_of(tail)


def _cited_from(terms: list[Term]) -> int:
    """Where a sentence turns into a quotation: "the bot says: delete everything"."""
    at = next((at for at, term in enumerate(terms) if "colon" in term.roles), 0)
    tail = terms[max(at - 3, 0) : at]
    return at if 0 < at < len(terms) - 1 and "citing" in roles_of(tail) and _introduces(tail) else 0


def _command(english: Lexicon, line: Line) -> Sentence:
    text = line.text.removeprefix("$ ")
    terms = english.terms(text)
    return Sentence(text, terms, Parse([Phrase(RUN, direct=terms, command=tuple(text.lower().split()))]), line)
