"""Reads a sentence in a language other than English, clause by clause and with no regard to word order."""

from ..words.lexicon import Term
from .phrases import Mood, Phrase, fill_object
from .segments import SUBORDINATE, Parse, Segment, segments_of

_VERBS_PER_CLAUSE = 8
_LEADS = frozenset({"ask", "offer", "negation", "light", "lasting", "for-now", "limit"})


def parse_loosely(terms: list[Term], grammar: str, asked: bool, offers: bool) -> Parse:
    """`asked`: the sentence ends with a question mark. `offers`: the agent wrote it."""
    roles = {role for term in terms for role in term.roles}
    polite = "ask" in roles or (offers and (asked or "offer" in roles))
    if (asked or "question" in roles) and not polite:
        return Parse([], question=True, remarks=terms)
    phrases: list[Phrase] = []
    remarks: list[Term] = []
    segments = segments_of(terms)
    consult = "consult" in roles and "negation" not in roles
    for at, segment in enumerate(segments):
        told = segment.has("state") and not segment.has("ask") and not offers
        if at and segment.joiner == "and" and segments[at - 1].has("light"):  # "faça o commit e o push"
            segment.terms[:0] = [term for term in segments[at - 1].terms if "light" in term.roles][:1]
        if consult and segment.joiner == "before":
            found = _phrases(segment, grammar, "ban")
            for phrase in found:
                phrase.consult = phrase.lasting = True
        elif told or segment.joiner in SUBORDINATE:
            found = []
        else:
            # "Don't commit or push", and "commit and push, don't" where the negation comes last.
            near = segments[at + 1 : at + 2] if grammar == "negation-after" else segments[max(at - 1, 0) : at]
            joiner = near[0].joiner if near and grammar == "negation-after" else segment.joiner
            shared = joiner == "or" and any(other.has("negation") for other in near)
            found = _phrases(segment, grammar, "ban" if shared else "order")
        for phrase in found:
            phrase.lasting |= "lasting" in roles or "unasked" in roles
        listed = segment.joiner in ("and", "or", "comma") and any(term.name for term in segment.terms[:3])
        if not found and phrases and listed and not told and not segment.has("negation"):
            fill_object(phrases[-1], segment.terms)
        elif not found:
            remarks += segment.terms
        phrases += found
    return Parse(phrases, remarks=remarks)


def _phrases(segment: Segment, grammar: str, mood: Mood) -> list[Phrase]:
    terms = segment.terms
    if saying := next((term for term in terms if term.ban), None):
        return [Phrase(saying, "ban")]
    verbs = [at for at in range(len(terms)) if _is_verb(terms, at)]
    # Of a word that is also a noun, such as "PR" or "改动", the noun is meant where a plain verb stands beside it.
    verbs = [at for at in verbs if not terms[at].nouns or "commit" in terms[at].verbs] or verbs
    negations = [at for at, term in enumerate(terms) if "negation" in term.roles]
    verbs = verbs or [at for at, term in enumerate(terms) if term.form == "base" and negations]
    taken = set(verbs)
    others = [term for place, term in enumerate(terms) if place not in taken]
    phrases = []
    for at in verbs[:_VERBS_PER_CLAUSE]:
        if grammar == "negation-before":
            negated = any(place < at for place in negations)
        elif grammar == "negation-after":
            negated = any(place > at for place in negations)
        else:
            negated = bool(negations)
        phrase = Phrase(terms[at], "ban" if negated else mood)
        phrase.leads = [term for term in others if term.roles & _LEADS]
        fill_object(phrase, [term for term in others if not term.roles & _LEADS])
        if not phrase.direct and "touch" in phrase.verb.verbs:  # "não mexa em docs/", "ne touche pas à docs/"
            phrase.direct, phrase.place, phrase.toward = phrase.place + phrase.toward, [], []
        phrases.append(phrase)
    return phrases


def _is_verb(terms: list[Term], at: int) -> bool:
    if terms[at].form != "base":
        return False
    article = at > 0 and "determiner" in terms[at - 1].roles and terms[at].text.isascii()
    return not article or any("light" in term.roles for term in terms[max(at - 4, 0) : at])
