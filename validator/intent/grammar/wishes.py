"""English prohibitions that don't begin with their verb. Each is rewritten with the verb first."""

from dataclasses import dataclass

from ..words.lexicon import Lexicon, Term
from .cues import OBJECT_START, SMALL, tells
from .phrases import Mood

NO = Term("no", "no", verbs=frozenset({"none"}), form="base")

_LONGEST_SAYING = 10
_LONGEST_SUBJECT = 30


@dataclass(frozen=True, slots=True)
class Rewritten:
    terms: list[Term]
    mood: Mood = "ban"
    consult: bool = False


def saying(terms: list[Term]) -> Rewritten | None:
    """A fixed saying such as "review only", or "no" before a noun or a verb: "no new dependencies", "no pushing"."""
    core = [term for term in terms[:_LONGEST_SAYING] if not term.roles or term.ban or SMALL.isdisjoint(term.roles)]
    if core and core[0].ban and (len(core) == 1 or core[0].ban == "sharing"):
        return Rewritten([core[0], *(term for term in terms if "lasting" in term.roles)])
    if len(core) < 2 or "none" not in core[0].roles or tells(after := terms[terms.index(core[0]) + 1 :]):
        return None
    verbal = after[0].verbs and not after[0].nouns & {"changes", "test", "feature", "message"}
    return Rewritten(after if verbal else [NO, *after])


def after_refusal(terms: list[Term]) -> list[Term]:
    """What follows a "no" that answers the agent and forbids nothing: "no just commit", "no push it"."""
    if len(terms) < 2 or "none" not in terms[0].roles:
        return []
    answers = terms[1].roles & {"filler", "ask", "negation"} or (len(terms) > 2 and "pronoun" in terms[2].roles)
    return terms[1:] if answers else []


def passive(lexicon: Lexicon, terms: list[Term], at: int) -> Rewritten | None:
    """A thing or an act is the subject, and is barred: "X must not be edited", "pushing needs my approval"."""
    term, subject = terms[at], terms[:at]
    if not 0 < at <= _LONGEST_SUBJECT or any("negation" in other.roles for other in subject):
        return None
    if "gated" in term.roles:
        return Rewritten(subject, consult=True) if subject[0].verbs else None
    verb = next((one for one in terms[at + 1 : at + 2] if one.form), None)
    return Rewritten([verb or lexicon.verb("touch"), *subject]) if verb or not term.text.endswith(" be") else None


def unlisted_verb(terms: list[Term], explicit: bool, opens_sentence: bool) -> Rewritten | None:
    """An order whose verb the lists don't have: "can you centre the logo", "centre the logo"."""
    head = terms[0]
    if head.roles or head.name or head.form or head.plural or head.text.endswith(("ed", "ing", "ly")):
        return None
    if explicit or (opens_sentence and len(terms) > 1 and terms[1].roles & OBJECT_START and not tells(terms[2:])):
        return Rewritten([Term(head.text, head.text, verbs=frozenset({"work"}), form="base"), *terms[1:]], "order")
    return None


def whole_verb(lexicon: Lexicon, verb: Term, taken: list[Term]) -> tuple[Term, list[Term]]:
    """A verb with its particle, as in "tear it down", and what is left of the object."""
    for place, term in enumerate(taken[:8]):
        if "particle" in term.roles and (whole := lexicon.get(f"{verb.key} {term.text}")) and whole.verbs:
            last = all("filler" in one.roles for one in taken[place + 1 : place + 2])
            if last or not term.roles & {"place", "toward"}:
                return whole, taken[:place] + taken[place + 1 :]
    return verb, taken
