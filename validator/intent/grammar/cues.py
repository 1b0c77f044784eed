"""What the words around an English verb say of it: an order, a ban, or only a noun or a report."""

from collections.abc import Iterable

from ..words.lexicon import NOTHING, Term
from .phrases import Mood

LEADS = frozenset({"filler", "ask", "hedge", "negation", "waiver", "lasting", "unasked", "limit", "for-now", "mine"})
OBJECT_START = frozenset({"determiner", "pronoun"})
SMALL = frozenset({"filler", "determiner", "plain", "limit", "for-now", "lasting", "frame"})

_LEAD_MARKS = frozenset({"forced", "root", "admin"})
_EXPLICIT = frozenset({"ask", "negation", "offer", "waiver"})
_BEFORE_GERUND = _EXPLICIT | {"cease", "hedge"}
_AFTER_VERB = OBJECT_START | {"filler", "place"}
_ENDS_SUBJECT = OBJECT_START | {"relative", "subject", "toward", "place"}
_TELLS = frozenset({"state", "subject", "question"})
_SPEAKS_OF_OTHERS = frozenset({"subject", "relative", "filler", "pronoun"})
_PERSONAL = frozenset({"i", "i'd", "we", "you", "can", "could", "let's", "lets", "go", "feel"})
_NEARBY = 4


def roles_of(terms: Iterable[Term]) -> frozenset[str]:
    roles = NOTHING
    for term in terms:
        if term.roles:
            roles = roles | term.roles if roles else term.roles
    return roles


def tells(terms: Iterable[Term]) -> bool:
    """Whether the terms hold a subject or a finite verb, and so say something of their own."""
    return any(not _TELLS.isdisjoint(term.roles) for term in terms)


def mood_of(roles: frozenset[str], offers: bool) -> Mood:
    if "waiver" in roles or ("mine" in roles and not offers):
        return "waiver"
    return "ban" if "negation" in roles or "cease" in roles else "order"


def after_leads(terms: list[Term], at: int, leads: frozenset[str]) -> int:
    """The place of the first term that is not "please", "can you", "don't", "force" or the like."""
    last = len(terms) - 1
    while at <= last:
        term = terms[at]
        if not leads.isdisjoint(term.roles):
            leading = at < last or term.form != "base"
        elif at == last:
            leading = False
        elif "halt" in term.roles and terms[at + 1].roles & {"filler", "negation"}:  # "wait actually don't"
            leading = True
        elif "cease" in term.roles:
            leading = terms[at + 1].form == "ing"
        else:
            leading = bool(term.marks & _LEAD_MARKS) and not term.verbs and terms[at + 1].form in ("base", "ing")
        if not leading:
            break
        at += 1
    return at


def heads_order(terms: list[Term], at: int, roles: frozenset[str]) -> bool:
    """Whether the term at `at`, after leads with these roles, is the verb of an order or a ban."""
    head = terms[at]
    after_not = at > 0 and terms[at - 1].text == "not"
    if head.form == "ing":  # "avoid pushing", "would you mind pushing"
        return at > 0 and not after_not and not _BEFORE_GERUND.isdisjoint(terms[at - 1].roles)
    if head.form != "base":
        return False
    if not _EXPLICIT.isdisjoint(roles):
        return not (after_not and head.nouns)
    following = terms[at + 1 : at + 1 + _NEARBY]
    if "nounish" in head.roles and following and _AFTER_VERB.isdisjoint(following[0].roles):
        return False
    for term in following:  # "push failed", "deploy to staging is broken"
        if "state" in term.roles and not ("qualifier" in term.roles and term is not terms[-1]):
            return bool(head.verbs & {"look", "work"}) and not head.nouns
        if not _ENDS_SUBJECT.isdisjoint(term.roles) and term.text not in ("to", "on", "of"):
            break
    return True


def addresses_agent(terms: list[Term], at: int, offers: bool, only_you: bool) -> bool:
    """Whether "we should" or "don't", in the middle of a clause, speaks to the agent."""
    term = terms[at]
    for other in terms[max(at - _NEARBY, 0) : at]:
        doubting = ("negation" in other.roles or "question" in other.roles) and "state" not in other.roles
        if doubting or ("citing" in other.roles and (other.form in ("s", "ed") or "state" in other.roles)):
            return False
    if "urgent" in term.roles:
        return not (only_you or terms[at - 1].plural or terms[at - 1].roles & _SPEAKS_OF_OTHERS)
    if offers and "offer" in term.roles:
        return True
    if "ask" not in term.roles:
        return False
    return term.text.endswith(("you", " u")) if only_you else term.text.partition(" ")[0] in _PERSONAL


def object_end(terms: list[Term], at: int) -> int:
    """Where a prohibition runs on after the verb at `at` with no punctuation, as in "fix it don't commit"."""
    for place in range(at + 1, len(terms)):
        term = terms[place]
        if "relative" in term.roles and "determiner" not in term.roles:
            break
        if "urgent" in term.roles and terms[place - 1].text != "that":
            return place
    return len(terms)
