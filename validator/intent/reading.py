"""Reads one message into its orders, prohibitions and questions."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .bans import Ban
from .grammar.cues import roles_of
from .grammar.phrases import Phrase
from .grammar.sentences import Sentence, Voice, sentences_of
from .orders import Message, Order, is_content
from .prohibitions import bans_of, exception_of, scope_of
from .words.acts import Acts
from .words.lexicon import Term
from .words.vocabulary import Vocabulary

_CHANGING = frozenset({"edit", "create", "update", "delete", "move", "work"})
_NOT_FILES = frozenset({"pr", "issue", "comment", "review", "description", "branch", "commit", "message"})
_REMEMBERED = 40


@dataclass(slots=True)
class Reading:
    message: Message
    said: list[Order | Ban] = field(default_factory=list)  # in the order of the text
    remarks: list[Term] = field(default_factory=list)  # the words that belong to no order or prohibition
    questions: list[str] = field(default_factory=list)
    foreign: bool = False  # a sentence is in another language than English

    def orders(self) -> list[Order]:
        return [one for one in self.said if isinstance(one, Order)]

    def bans(self) -> list[Ban]:
        return [one for one in self.said if isinstance(one, Ban)]


def read(vocabulary: Vocabulary, text: str, source: str, voice: Voice = "person") -> Reading:
    return gather(vocabulary.acts, sentences_of(vocabulary, text, voice), source, voice)


def gather(acts: Acts, sentences: Iterable[Sentence], source: str, voice: Voice) -> Reading:
    reading = Reading(message := Message(source, proposed=voice == "agent"))
    for sentence in sentences:
        parse = sentence.parse
        message.terms += parse.remarks
        reading.remarks += parse.remarks
        reading.foreign |= sentence.foreign
        if parse.question:
            reading.questions.append(sentence.text)
        for phrase in parse.phrases:
            phrase.text = sentence.text
            (_add_order if phrase.mood == "order" else _add_ban)(acts, reading, phrase, voice)
    _settle_edit_bans(reading)
    for ban in reading.bans():
        ban.source, ban.message = source, message
    return reading


def _add_order(acts: Acts, reading: Reading, phrase: Phrase, voice: Voice) -> None:
    message, verbs = reading.message, phrase.verb.verbs
    limited = phrase.has("limit")
    if (limited or "confine" in verbs) and (scope := scope_of(acts, phrase)) and (voice != "file" or "alter" in verbs):
        reading.said.append(scope)
    if limited and ("commit" in verbs or "local" in phrase.marks()):  # "only commit" takes back an earlier "push"
        reading.said.append(Ban(acts.bans["sharing"], phrase.text, only_revokes=True))
    if limited and "study" in verbs and voice == "person" and "limit" in roles_of(phrase.leads):
        reading.said.append(Ban(acts.bans["edits"], phrase.text, for_request=True))
    if "keep" in verbs and "edit" not in verbs and not any("indefinite" in term.hints for term in phrase.direct[:1]):
        message.kept += filter(is_content, phrase.direct)
    else:
        message.terms += [*phrase.leads, *([phrase.verb] if phrase.verb.marks else ()), *phrase.object(), *phrase.rest]
    if phrase.spared and "edit" in verbs and voice == "person":
        reading.said += exception_of(acts, phrase)
    message.verbs |= verbs
    message.phrases.append(phrase)
    message.kept += (term for term in phrase.spared if term.name)
    reading.said.append(Order(phrase, message))


def _add_ban(acts: Acts, reading: Reading, phrase: Phrase, voice: Voice) -> None:
    verbs = phrase.verb.verbs
    if verbs & {"delete", "alter", "stop", "restart"}:
        reading.message.kept += (term for term in phrase.direct if term.name)
    if voice == "person" and "alter" in verbs and phrase.has("else") and not phrase.spared:
        _confine(acts, reading, phrase)
    for ban in bans_of(acts, phrase):
        temporary = ban.rule.temporary
        # remit can't tell whether a condition holds, and a rule in a file must not stop every call for one.
        waived = phrase.mood == "waiver" and not (ban.rule.id == "commit" and phrase.has("myself"))
        ban.only_revokes = waived or phrase.conditional or (phrase.gated and (voice != "person" or temporary))
        if (ban.only_revokes and (voice == "file" or temporary)) or (ban.unsure and voice != "person"):
            continue
        # A plan or an instruction file that says "make no changes" speaks of one step or one case.
        may_stop_edits = voice == "person" or reading.message.source.startswith("/")
        if not (temporary and ban.general) or (may_stop_edits and _stops_all_edits(reading, phrase)):
            reading.said.append(ban)


def _stops_all_edits(reading: Reading, phrase: Phrase) -> bool:
    """Both "don't change it" and "no changes" are meant so only with "yet", or after a request to look."""
    pointing = any("pronoun" in term.roles and "anything" not in term.roles for term in phrase.direct[-1:])
    if "none" not in phrase.verb.verbs and not pointing:
        return True
    if phrase.has("for-now") or "implement" in phrase.verb.verbs:
        return True
    return any(isinstance(said, Order) and said.only_looks for said in reading.said[-_REMEMBERED:])


def _confine(acts: Acts, reading: Reading, phrase: Phrase) -> None:
    """A scope made of the requests' paths, where each names one: "fix a.py and don't touch anything else"."""
    if any(is_content(term) and "file" not in term.nouns for term in phrase.object()):
        return
    paths = [said.paths() for said in reading.said[-_REMEMBERED:] if isinstance(said, Order) and not said.only_looks]
    if paths and all(paths):
        spared = [path for group in paths for path in group]
        reading.said.append(Ban(acts.bans["edits"], phrase.text, spared=spared, scope=True, for_request=True))


def _settle_edit_bans(reading: Reading) -> None:
    """A message that forbids all edits and asks for one means the ban for all else, or means no ban."""
    bans = {ban.identity(): ban for ban in reading.bans() if ban.rule.temporary and ban.general}
    dropped = set()
    for identity, ban in bans.items():
        later = False
        for said in reading.said:
            later |= said is ban
            if isinstance(said, Ban) or said.only_looks or not said.verbs & _CHANGING:
                continue
            paths, places = said.paths(), said.nouns & {"test", "docs", "plan"}
            ban.spared += paths
            ban.places_spared |= set() if paths else places
            # "We need to refactor this. Don't change anything yet" states a goal, and puts it off.
            put_off = said.phrase.conditional or (
                not later and (ban.for_now or said.text != ban.text) and not ban.for_request
            )
            if not (paths or places or put_off or said.nouns & _NOT_FILES):
                dropped.add(identity)
    if bans:
        reading.said = [
            said
            for said in reading.said
            if isinstance(said, Order) or (bans.get(said.identity(), said) is said and said.identity() not in dropped)
        ]
