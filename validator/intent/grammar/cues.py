"""What the words around an English verb say of it: an order, a ban, or only a noun or a report."""

from collections.abc import Iterable

from ..words.lexicon import NOTHING, Term
from .phrases import Mood, Phrase

LEADS = frozenset({"filler", "ask", "hedge", "negation", "waiver", "lasting", "unasked", "limit", "brief", "mine"})
OBJECT_START = frozenset({"determiner", "pronoun"})
SMALL = frozenset({"filler", "determiner", "plain", "limit", "brief", "lasting", "frame"})

_LEAD_MARKS = frozenset({"forced", "root", "admin"})
_EXPLICIT = frozenset({"ask", "negation", "offer", "waiver"})
_BEFORE_GERUND = _EXPLICIT | {"cease", "hedge"}
_BEFORE_NOUN = frozenset({"determiner", "subject", "auxiliary", "place", "toward", "relative", "qualifier", "plain"})
_NO_ORDER_AFTER = _BEFORE_NOUN | {"negation", "hedge", "ask", "citing", "offer", "mine", "want"}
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


def points_back(term: Term) -> bool:
    return "one-thing" in term.hints or "things" in term.hints


def denies(term: Term) -> bool:
    return "negation" in term.roles or term.text.endswith("n't")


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
            skips_a_thing = at < last and "skipping" in term.hints and OBJECT_START & terms[at + 1].roles
            leading = (at < last or term.form != "base") and not skips_a_thing
        elif at == last:
            leading = False
        elif "halt" in term.roles and terms[at + 1].roles & {"filler", "negation"}:  # "wait actually don't"
            leading = True
        elif "article" in term.hints:  # "go ahead with the push", "any objection to a rebase"
            before_act = at > 0 and (terms[at - 1].text.endswith(" with") or "objecting" in terms[at - 1].hints)
            leading = before_act and "deed" in terms[at + 1].roles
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
    if head.form != "base" or ("want" in head.roles and wished_verb(terms, at)):
        return False
    if not _EXPLICIT.isdisjoint(roles):
        return not (after_not and head.nouns)
    following = terms[at + 1 : at + 1 + _NEARBY]
    if "nounish" in head.roles and following and _AFTER_VERB.isdisjoint(following[0].roles):
        return False
    if "nounish" in head.roles and not following and at and terms[at - 1].text == "next":  # "next comment"
        return False
    for term in following:  # "push failed", "deploy to staging is broken"
        if "state" in term.roles and not ("qualifier" in term.roles and term is not terms[-1]):
            return bool(head.verbs & {"look", "work"}) and not head.nouns
        if not _ENDS_SUBJECT.isdisjoint(term.roles) and term.text not in ("to", "on", "of"):
            break
    return True


def wished_verb(terms: list[Term], start: int) -> int:
    """The place of "deployed" in "get it deployed" and of "gone" in "I want it gone", or 0."""
    for at in range(start + 2, len(terms)):
        term, previous = terms[at], terms[at - 1]
        if "relative" in previous.roles and "determiner" not in previous.roles:
            break
        adjective = "determiner" in previous.roles and "pronoun" not in previous.roles
        if "disposable" in term.roles or (term.form == "ed" and not adjective and "auxiliary" not in previous.roles):
            return at
    return 0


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


def runs_on(terms: list[Term], at: int, in_condition: bool) -> bool:
    """Whether a verb in the middle of a clause starts an order: "checks are green merge it"."""
    previous = terms[at - 1]
    earlier = [
        term for term in terms[max(at - _NEARBY, 0) : at] if "filler" not in term.roles or "settled" in term.roles
    ]
    lead = earlier[-1] if earlier else previous
    if lead.text in ("just", "now", "not") and at > 1:  # "we just push", but "if not merge"
        lead = terms[at - 2]
    if not _NO_ORDER_AFTER.isdisjoint(lead.roles):
        return False
    settled = "settled" in previous.roles
    if settled and (in_condition or "filler" in previous.roles):
        return heads_order(terms, at, NOTHING)
    if at + 1 == len(terms) or OBJECT_START.isdisjoint(terms[at + 1].roles) or terms[at].nouns:
        return False
    return settled or (points_back(terms[at + 1]) and not lead.plural and not lead.verbs)


def describes_behaviour(phrase: Phrase, before_colon: bool) -> bool:
    """Whether the verbs that follow are a program's or a topic's: "write a script to build and deploy"."""
    if "look" in phrase.verb.verbs:
        listed = before_colon and any(term.key == "step" for term in phrase.direct)
        return listed or any(term.text == "how" for term in phrase.rest[:1])
    if phrase.verb.verbs.isdisjoint(("create", "edit", "update")) or phrase.mood != "order":
        return False
    direct = phrase.direct
    at = next((at for at, term in enumerate(direct) if "feature" in term.nouns), None)
    if at is None:
        return False
    bidden = phrase.verb.key == "make" and any(term.form == "base" for term in direct[at + 1 :])
    written = "create" in phrase.verb.verbs and (
        before_colon
        or bool(
            phrase.rest or any(term.verbs or not (term.roles or term.name or term.nouns) for term in phrase.toward[:1])
        )
    )
    return bidden or written or (bool(phrase.rest) and any(term.verbs for term in phrase.rest[-2:]))


def object_end(terms: list[Term], at: int) -> int:
    """Where another order starts after the verb at `at`, with no punctuation before it."""
    chains = not terms[at].verbs.isdisjoint(("commit", "push"))
    for place in range(at + 1, len(terms)):
        term = terms[place]
        if chains and term.form == "base" and term.verbs & {"push", "merge", "pr"}:  # "commit push pr"
            if not any(between.roles or between.nouns for between in terms[at + 1 : place]) and place - at < 3:
                return place
        elif "relative" in term.roles and "determiner" not in term.roles:
            break
        elif _starts_order(terms[place - 1], term):
            return place
    return len(terms)


def _starts_order(previous: Term, term: Term) -> bool:
    """As in "tidy up by deleting it", "fix it don't commit" and "fix it can you push"."""
    if term.form == "ing":
        return previous.text == "by"
    if "urgent" in term.roles:
        return previous.text != "that"
    return "ask" in term.roles and term.text.endswith((" you", " we"))


def is_programs_event(condition: list[Term]) -> bool:
    """As in "when a user signs up" and "if the form is saved", but not "when the tests pass"."""
    subject = [term for term in condition[:3] if "article" not in term.hints][:1]
    if len(condition) < 3 or not subject:
        return False
    any_one = "indefinite" in condition[0].hints and not (subject[0].nouns or subject[0].roles)  # "an order ships"
    return any_one or "end-user" in subject[0].hints or "part" in subject[0].nouns


def only_allows_force(terms: list[Term]) -> bool:
    """As in "..., force is fine" and "..., ok to force"."""
    said = [term for term in terms if term.roles.isdisjoint(("filler", "ask", "welcome"))]
    return len(said) == 1 < len(terms) and "forced" in said[0].marks and not said[0].verbs


def is_second_thought(term: Term) -> bool:
    return "correcting" in term.hints
