"""How a message answers the agent's proposal: with a yes, a pick, a part of it, or a no."""

import re
from dataclasses import dataclass, replace

from .bans import Ban
from .grammar.cues import roles_of
from .grammar.segments import segments_of
from .orders import Message, Order, is_content
from .proposals import Proposal, chosen_labels
from .reading import Reading
from .words.lexicon import Term
from .words.replies import Opening, ends_with_yes, opening_reply
from .words.vocabulary import Vocabulary

PLAIN_NO = 3  # words
_OPENING = 120  # characters
_FIRST_SENTENCE = re.compile(r"[.!]\s")
_LESSER = frozenset({"draft", "rehearsal", "lease"})


@dataclass(slots=True)
class Assent:
    agrees: bool  # to whatever the agent said, which may have been no proposal
    granted: Reading | None = None
    refused: Reading | None = None


class Response:
    """A message, cut into the yes, no or pick that it opens with, and the `rest`."""

    def __init__(self, vocabulary: Vocabulary, text: str, proposal: Proposal | None) -> None:
        self._vocabulary, self._text, self._proposal = vocabulary, text, proposal
        self.reply = _reply(vocabulary, text, proposal)
        picks = proposal and self.reply.kind != "no"
        self._labels, self.rest = chosen_labels(vocabulary, self.reply.rest) if picks else (set(), self.reply.rest)
        self.opening = vocabulary.english.terms(self.rest[:_OPENING])

    def assent(self, own: Reading, orders: list[Order]) -> Assent:
        """`own` is the reading of `rest`, and `orders` are those in it."""
        vocabulary, proposal, source, kind = self._vocabulary, self._proposal, own.message.source, self.reply.kind
        mild = kind == "mild" and (not self.rest or _says_but(self.opening) or _reassures(self.opening))
        late = not (kind or orders or own.questions) and bool(proposal) and ends_with_yes(vocabulary, self._text)
        late &= "hedge" not in roles_of(self.opening)  # "eventually, yes"
        bids = self.reply.bids or _says_proceed(orders)
        agrees = bool(self._labels) or kind == "yes" or mild or late or bids
        if not proposal:
            return Assent(agrees)
        if kind == "yes" and (part := _agreed_part(self.opening)) and (picked := proposal.picked(part, source)):
            return Assent(True, picked)
        if agrees:
            proposal = proposal.in_question() if bids else proposal
            runs = any("execute" in term.verbs for term in vocabulary.english.terms(self._text[:_OPENING]))
            granted = proposal.chosen(self._labels, source) if self._labels else proposal.accepted(source, runs, bids)
            _qualify(granted, own, [] if late else self.opening)
            return Assent(True, granted)
        if kind == "no" or any(map(_hesitates, self.opening[:3])):
            return Assent(False, refused=_refusal(vocabulary, proposal, self._text, source))
        echo = _echo(vocabulary.english.terms(_FIRST_SENTENCE.split(self.rest[:_OPENING])[0]))
        return Assent(False, proposal.picked(echo, source) if echo else None)


def _says_but(terms: list[Term]) -> bool:
    return {"then", "reserve"} <= roles_of(terms[:1])


def _reassures(terms: list[Term]) -> bool:
    return any("reassuring" in term.hints for term in terms[:1])


def _reply(vocabulary: Vocabulary, text: str, proposal: Proposal | None) -> Opening:
    reply = opening_reply(vocabulary, text)
    if reply.kind == "no" and not reply.rest and proposal and proposal.invites_objection:
        return Opening("yes", "")
    if not reply.kind and proposal:  # "ok but as a draft" has no pause
        terms = vocabulary.english.terms(text[:_OPENING])
        if (_says_but(terms[1:]) or _reassures(terms[1:])) and vocabulary.replies.get(terms[0].text) == "mild":
            return Opening("mild", text.partition(" ")[2])
    return reply


def _echo(opening: list[Term]) -> list[Term]:
    """The words with which a reply takes up one part of a proposal: "only the readme", "zod is fine"."""
    first = next(iter(segments_of(opening)), None)
    terms = first.terms if first else []
    if len(terms) < 2 or not ("limit" in terms[0].roles or terms[-1].roles & {"welcome", "plain-yes"}):
        return []
    return [term for term in terms if is_content(term) and "welcome" not in term.roles]


def _agreed_part(opening: list[Term]) -> list[Term]:
    """As in "yes to the commit" and "yes for fix/a", with nothing after it."""
    if not opening or opening[0].text not in ("to", "for") or len(segments_of(opening)) > 1:
        return []
    return [term for term in opening[1:] if is_content(term)]


def _qualify(accepted: Reading, own: Reading, opening: list[Term]) -> None:
    """A yes with a reservation covers less: "yes, but only fix/a", "yes, but first show me"."""
    if set(accepted.message.named) <= set(accepted.message.kept):  # "fix/a is unmerged. Delete it anyway?"
        accepted.message.kept = []
    accepted.message.kept += own.message.kept
    for at, term in enumerate(opening):  # "yes to the commit, no to the push"
        if "none" in term.roles or "except" in term.roles:
            refused = {other.key for other in opening[at + 1 : at + 4] if other.verbs}
            for order in accepted.orders():
                order.withheld |= order.phrase.verb.key in refused
                accepted.passages = [] if order.withheld else accepted.passages
    lesser = [term for term in opening if term.marks & _LESSER]
    if "reserve" not in roles_of(opening[:4]) and not own.questions and not set(lesser) & set(opening[:3]):
        return
    roles = roles_of(opening)
    names = [term for term in opening if is_content(term) and not (term.verbs or term.nouns or term.roles - {"quoted"})]
    for order in accepted.orders():
        order.phrase.leads += lesser
    if names and roles & {"except", "negation", "wanted"}:
        accepted.message.kept += names
    elif names and "limit" in roles:
        accepted.message.only = names
    elif not own.bans() and not lesser:
        for order in accepted.orders():
            order.phrase.hedged = order.withheld = True
        accepted.passages = []


def _refusal(vocabulary: Vocabulary, proposal: Proposal, text: str, source: str) -> Reading:
    """A no takes back earlier grants for what was proposed. To a commit, which needs no grant, a plain no forbids."""
    acts, reading = vocabulary.acts, Reading(Message(source))
    for order in proposal.refused():
        words = f"{text[:_OPENING]} ({order.text})"
        kinds = acts.asked_by(order.verbs, None if order.points_back else order.direct_nouns)
        rule = replace(acts.bans["sharing"], id=" ".join(sorted(kinds)), kinds=kinds)
        reading.said.append(Ban(rule, words, source, quiet=True))
        if "commit" in order.verbs and len(text.split()) <= PLAIN_NO:
            reading.said.append(Ban(acts.bans["commit"], words, source, for_request=True))
    return reading


def _hesitates(term: Term) -> bool:
    return bool(term.roles & {"halt", "mine"}) or "hesitation" in term.hints


def _says_proceed(orders: list[Order]) -> bool:
    """As in "ok, go ahead with that plan" and "run them"."""
    if not orders or orders[0].phrase.hedged or orders[0].phrase.conditional or orders[0].phrase.has("again"):
        return False
    first = orders[0]
    going = "assent" in first.verbs or ("execute" in first.verbs and bool(first.phrase.direct))
    return going and all("proposal" in term.nouns for term in first.object if is_content(term))
