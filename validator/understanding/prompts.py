"""What a prompt is: a task, a risky task, a question, a call for the full report, or an approval."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..conversation.registry import vocabulary
from ..dialogue.material import lines_of, unwrap
from ..intent.words.replies import opening_reply, reply_of
from ..store.reports import Offer
from .words import Phrases, Words, known_words, words_of

Kind = Literal["risky", "task", "question", "remark"]

_READ_AT_EACH_END = 6000  # characters
_CLAUSES_AT_EACH_END = 6  # a request stands before or after what was pasted
_MOST_FILLERS = 10
_BROAD_STEPS = 8
_BARE_QUESTION = 8  # words
_LONGEST_YES = 80  # characters
_AFTER_YES = re.compile(r"[.!,;:]+\s+|\n|\s(?:[-–—]|and)\s")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\.{2,}")
_PAUSE = re.compile(r"[,;:()]\s|\s[-–—(]+\s?")
_ATTACHMENT = re.compile(r"\[(?:Image|Pasted text) #\d+[^\]\n]{0,30}\] *|\A@\S+")
_SLASH_COMMAND = re.compile(r"\A/(?:[\w-]+:)*([\w-]+)(?=\s|$)")
_SLASH_GRILL = re.compile(r"(?<![^\W\d_])/grill(?![\w/]|\.\w)", re.IGNORECASE)
_GRILL_ME = re.compile(r"\bgrill[ _-]me\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _PromptPart:
    words: list[str]  # without the fillers that it began with
    asking: bool  # it is, or goes on from, a question for information
    question_mark: bool
    supposing: bool  # its sentence is a guess to confirm, or a question about a case


def classify(prompt: str) -> Kind:
    known = known_words()
    clauses = [clause for line in _typed_lines(prompt) for clause in _clauses(known, line)]
    # A wish that leads up to a question is its background: "I want to release. What do I need to do?"
    ends_asking = bool(clauses) and (clauses[-1].asking or bool(known.looks.at(clauses[-1].words)))
    work = [_orders_work(known, clause) or (not ends_asking and _wishes_for_work(known, clause)) for clause in clauses]
    if not any(work[:_CLAUSES_AT_EACH_END] + work[-_CLAUSES_AT_EACH_END:]):
        return "question" if any(clause.asking or clause.question_mark for clause in clauses) else "remark"
    risky = sum(work) >= _BROAD_STEPS or any(_is_risky(known, clause) for clause in clauses)
    return "risky" if risky else "task"


def asks_for_grilling(prompt: str) -> bool:
    if "grill" not in prompt.lower():
        return False
    for line in _typed_lines(prompt):
        if _SLASH_GRILL.search(line):
            return True
        for found in _GRILL_ME.finditer(line):
            before = line[max(0, found.start() - 20) : found.start()].rstrip(" *_")
            if not before or before[-1] in ",:;?!.":
                return True
            if before[-1].isalpha() and _ends_with(known_words().before_grill, words_of(before)):
                return True
    return False


def calls_off(prompt: str) -> bool:
    """Whether a whole clause says so: "skip the report" does, and "skip the report tests" does not."""
    known = known_words()
    sentences = (one for line in _typed_lines(prompt) for one in _SENTENCE_END.split(line) if "?" not in one)
    parts = (words_of(part) for sentence in sentences for part in _PAUSE.split(sentence))
    return any(_is_call_off(known, words) for part in parts for words in _split_at_joiners(known, part))


def is_yes(reply: str) -> bool:
    return reply_of(vocabulary(), reply) == "yes"


def opens_with_yes(reply: str) -> bool:
    return opening_reply(vocabulary(), unwrap(vocabulary().markers, reply) or "").kind in ("yes", "mild")


def approves(reply: str, offer: Offer) -> bool:
    """Whether it is a yes to the report. The less the agent asked for that, the clearer it must be."""
    known, text = known_words(), unwrap(vocabulary().markers, reply) or ""
    if is_yes(reply):
        words = words_of(text)
        return offer == "asked" or known.approvals.within(words) or (offer == "open" and known.go_aheads.within(words))
    for pause in reversed([*_AFTER_YES.finditer(text[:_LONGEST_YES])]):
        if is_yes(yes := text[: pause.start()]):
            words = words_of(yes)
            clear = known.approvals.within(words) or (bool(offer) and known.go_aheads.within(words))
            return clear and not _takes_back(known, text[pause.end() :], same_sentence=pause[0][0] not in ".!\n")
    return False


def _takes_back(known: Words, rest: str, *, same_sentence: bool) -> bool:
    """Whether what follows a yes corrects it or sets a condition."""
    words = words_of(rest)
    if known.reservations.within(words) or "?" in rest or opening_reply(vocabulary(), rest).kind == "no":
        return True
    return same_sentence and bool(known.provisos.at(words))


def _is_call_off(known: Words, words: list[str]) -> bool:
    at = 0
    for needed in (known.call_off_verbs, known.call_off_things, None):
        while not (needed and needed.at(words, at)) and (length := known.call_off_padding.at(words, at)):
            at += length
        if needed and not needed.at(words, at):
            return False
        at += needed.at(words, at) if needed else 0
    return at == len(words)


def offer_in(message: str) -> Offer:
    """What the agent's last question leaves of the report: it asks for approval, there is none, or it is another."""
    known = known_words()
    sentences = [one for line in message[-2000:].split("\n") for one in _SENTENCE_END.split(line) if one.strip()]
    questions = [sentence for sentence in sentences if "?" in sentence]
    words = words_of((questions or sentences or [""])[-1])
    named = known.report_names.within(words) and known.assent.within(words)
    bare = len(words) <= _BARE_QUESTION and _ends_with(known.bare_questions, words) and not known.changes.within(words)
    if (named or bare) and not known.dissent.within(words):
        return "asked"
    return "" if questions else "open"


def _ends_with(phrases: Phrases, words: list[str]) -> bool:
    return any(phrases.at(words[-length:]) == length for length in (1, 2))


def _typed_lines(prompt: str) -> list[str]:
    """Without a harness's wrappers, code and pasted logs."""
    markers = vocabulary().markers
    text = unwrap(markers, prompt) or ""
    text = _ATTACHMENT.sub("", text)
    lines = [line.text for line in lines_of(markers, text) if line.kind not in ("code", "pasted")]
    text = "\n".join(lines)
    if len(text) > 2 * _READ_AT_EACH_END:
        text = f"{text[:_READ_AT_EACH_END]}\n{text[-_READ_AT_EACH_END:]}"
    return text.split("\n")


def _clauses(known: Words, line: str) -> Iterator[_PromptPart]:
    line = _SLASH_COMMAND.sub(lambda command: _order_in(known, command[1]) + ",", line)
    spelt = vocabulary().english.spelt
    for sentence in _SENTENCE_END.split(line):
        asking = False
        whole = words_of(sentence)
        supposing = _ends_with(known.tags, whole) or ("?" in sentence and known.conditions.within(whole[:4]))
        for part in _PAUSE.split(sentence):
            for words in _split_at_joiners(known, [*map(spelt, words_of(part))]):
                start = _skip_fillers(known, words, 0)
                rest = words[start:]
                if known.requests.at(rest) or known.suggestions.at(rest) > 1:
                    asking = False
                elif known.questions.at(rest) >= max(known.wishes.at(rest), 1):
                    asking = True
                if rest:
                    yield _PromptPart(rest, asking, "?" in sentence, supposing)


def _order_in(known: Words, command: str) -> str:
    """A command's name from its verb on: "edit module" for /tools-edit-module."""
    words = command.lower().split("-")
    verb = known.changes.first(words)
    if verb is None and known.inflected_changes.at(words):
        return "start by " + " ".join(words)
    return " ".join(words if known.looks.first(words) is not None else words[verb:])


def _split_at_joiners(known: Words, words: list[str]) -> Iterator[list[str]]:
    start = 0
    for index, word in enumerate(words):
        if word in known.joiners:
            yield words[start:index]
            start = index + 1
    yield words[start:]


def _skip_fillers(known: Words, words: list[str], start: int) -> int:
    end = start + _MOST_FILLERS
    while start < end and (length := known.fillers.at(words, start)):
        start += length
    return start


def _orders_work(known: Words, clause: _PromptPart) -> bool:
    words = clause.words
    if clause.asking:
        return False
    if (length := known.changes.at(words)) > known.looks.at(words) and not known.states.at(words, length):
        return True
    for lead, verb in _leads(known, words):
        if clause.supposing and not known.direct_requests.at(words, lead):
            continue
        if known.looks.at(words, verb) > known.changes.at(words, verb):
            return False
        if known.changes.at(words, verb) or known.inflected_changes.at(words, verb):
            return True
    return known.changes_anywhere.within(words)


def _wishes_for_work(known: Words, clause: _PromptPart) -> bool:
    """A request with a verb that no list has, or a word on how things ought to be."""
    words = clause.words
    if clause.asking or clause.supposing:
        return False
    for lead, verb in _leads(known, words):
        if known.looks.at(words, verb):
            return False
        if known.requests.at(words, lead) and _is_no_pick(words[verb:]):
            return True
    wish = known.wishes.first(words)
    if wish is None or clause.question_mark or known.asides.at(words):
        return False
    return not known.looks.within(words[:wish])  # "explain why it should" wishes for nothing


def _leads(known: Words, words: list[str]) -> Iterator[tuple[int, int]]:
    """The places of each "can you" or "let's", and of the verb after it."""
    for at in range(len(words)):
        if length := max(known.requests.at(words, at), known.suggestions.at(words, at)):
            yield at, _skip_fillers(known, words, at + length)


def _is_no_pick(words: list[str]) -> bool:
    """A reply such as "let's do 2" picks from an offer, and is no new task."""
    return len(words) > 1 and not any(word.isdigit() for word in words[1:3])


def _is_risky(known: Words, clause: _PromptPart) -> bool:
    words = [] if clause.asking else clause.words[: known.negations.first(clause.words)]
    removal = known.removals.first(words)
    if removal is not None and known.valuables.within(words[removal : removal + 6]):
        return True
    return known.losses.within(words) or known.broad.within(words)
