"""What one prompt, answer, plan or report does to the conversation."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile

from .grammar.cues import roles_of
from .orders import Order, is_content
from .plain import is_plain_message
from .proposals import Proposal
from .reading import Reading, read
from .words.lexicon import Term
from .words.replies import opening_reply
from .words.vocabulary import Vocabulary

_SLASH_COMMAND = re.compile(r"/(?:[\w-]{1,60}:)?(?:[\w-]{1,60}:)?([A-Za-z][\w-]{0,80})(?=\s|$)")
_RECOMMENDED = re.compile(r" ?\(recommended\)", re.IGNORECASE)
_LONGEST_COMMAND = 400
_OPENING = 60  # characters
_BARE_PICK = 2
_PAPERWORK = frozenset({"plan", "issue", "comment", "description"})


@dataclass(slots=True)
class Turn:
    readings: list[Reading]
    request: str = ""  # as it is shown
    topics: list[str] = field(default_factory=list)  # texts that say what the work is about
    new_request: bool = False  # it replaces the current request
    agrees: bool = False  # it adds what the agent proposed to the current request
    goes_ahead: bool = False  # "approved", "do it": it names nothing, and so speaks of what came before
    implements: bool = False  # it ends "don't change anything yet"
    only_asks: bool = False
    halts: bool = False  # "wait", "no"
    retracts: bool = False  # it takes back what the current request asked for and is not yet done


def user_turn(vocabulary: Vocabulary, text: str, proposal: Proposal | None, source: str = "prompt") -> Turn:
    """`proposal` is the agent's message just before."""
    if marker := next((marker for marker in vocabulary.markers.plans if text.startswith(marker)), ""):
        return plan_turn(vocabulary, text[len(marker) :])
    if command := _SLASH_COMMAND.match(text):
        return _slash_turn(vocabulary, text, command)
    reply, english = opening_reply(vocabulary, text), vocabulary.english
    own = read(vocabulary, reply.rest, source)
    own.message.recall = proposal.names if proposal else list
    own.message.plain = is_plain_message(own, reply.rest)
    orders = own.orders()
    for order in orders:
        order.standing = (
            order.phrase.lasting and not order.phrase.hedged and bool(order.meets(vocabulary.acts.standing))
        )
    proceeds = any("assent" in order.verbs for order in orders[:1])
    agrees = reply.kind == "yes" or (reply.kind == "mild" and not reply.rest) or proceeds
    turn = Turn([own], text, [text])
    if proposal and reply.kind == "no":
        turn.readings.insert(0, proposal.refused(text, source))
    elif proposal and (granted := proposal.picked(text, source) or (proposal.accepted(source) if agrees else None)):
        granted.message.plain = not reply.rest or len(text) <= _BARE_PICK
        proposed = [*dict.fromkeys(order.text for order in granted.orders())]
        turn.readings.insert(0, granted)
        turn.topics.append(proposal.text)
        turn.request += f" ({' '.join(proposed[:2])})" if proposed else ""
        turn.agrees, agrees = bool(proposed), True
    asks = any(not order.standing and not _only_resumes(order) for order in orders)
    turn.new_request = asks and "adding" not in roles_of(english.terms(reply.rest[:_OPENING])[:1])
    halt = _halt(english.terms(text[:_OPENING]))
    turn.halts = bool(halt) or (reply.kind == "no" and not reply.rest)
    goes_on = bool(own.questions) or any(order.phrase.verb is not halt for order in orders)
    turn.retracts = bool(halt and ("retracting" in halt.hints or not goes_on))
    resumes = any("resume" in term.verbs and reply.kind == "mild" for term in english.terms(text[:20]))
    turn.implements = (agrees and not resumes) or any(map(_implements, orders))
    turn.goes_ahead = agrees or (bool(orders) and all(order.points_back for order in orders) and not own.message.nouns)
    turn.only_asks = not agrees and bool(own.questions) and all(order.only_looks for order in orders)
    return turn


def answer_turn(vocabulary: Vocabulary, answer: str, question: str) -> Turn:
    """An option picked in a dialog, or text typed into it."""
    answer = _RECOMMENDED.sub("", answer).strip().lstrip("/")
    turn = user_turn(vocabulary, answer, Proposal(vocabulary, question), "answer")
    agrees = any(reading.orders() for reading in turn.readings)
    return Turn(turn.readings, f"{answer} ({question})", [answer, question], agrees=agrees, implements=turn.implements)


def plan_turn(vocabulary: Vocabulary, plan: str) -> Turn:
    reading = read(vocabulary, plan, "plan", "agent")
    for ban in reading.bans():
        ban.for_request, ban.lasting = True, False
    title = next((line.strip("# ") for line in plan.splitlines() if line.strip()), "")
    return Turn([reading], f"the approved plan: {title}", [plan], agrees=True, implements=True)


def report_turn(vocabulary: Vocabulary, report: str) -> Turn:
    items = [line.partition(":") for line in report.splitlines()]
    todos = [text.strip() for label, _, text in items if label == "todo"]
    barred = [part.strip() for label, _, text in items if label == "out of scope" for part in text.split("; ")]
    text = "\n".join([*(f"- {todo}" for todo in todos), "Out of scope:", *(f"- {item}" for item in barred)])
    reading = read(vocabulary, text, "report", "agent")
    reading.message.plain = True
    return Turn([reading], topics=todos, implements=bool(todos))


def _slash_turn(vocabulary: Vocabulary, text: str, command: re.Match[str]) -> Turn:
    """The words of a command's name are the user's own: /commit-push-pr."""
    terms = vocabulary.english.terms(re.sub("[-_]", " ", command[1]))
    # In /pr-merge and /db-reset, the verb comes last.
    start = next((at for at, term in enumerate(terms) if term.form == "base" and "pr" not in term.verbs), 0)
    name = " ".join(term.text for term in (*terms[start:], *terms[:start]))
    joint = " " if len(terms) == 1 and terms[0].verbs else ": "
    reading = read(vocabulary, name + joint + text[command.end() :].strip(), "prompt")
    orders = reading.orders()
    for order in orders:
        if order.text.startswith(name):
            order.phrase.text = text[:_LONGEST_COMMAND]
    reading.message.plain = is_plain_message(reading, text)
    return Turn([reading], text, [text], new_request=True, implements=not orders or any(map(_implements, orders)))


def _halt(terms: list[Term]) -> Term | None:
    """An opening word that halts the agent, if it has no object: "oh, wait", but not "wait for CI"."""
    terms = list(dropwhile(lambda term: term.roles & {"filler", "break", "none"}, terms))
    if "halt" not in roles_of(terms[:1]):
        return None
    has_object = any(is_content(term) or term.roles - {"filler"} for term in terms[1:2] if "break" not in term.roles)
    return None if terms[0].verbs and has_object else terms[0]


def _only_resumes(order: Order) -> bool:
    return order.points_back and bool(order.verbs & {"resume", "rerun"})


def _implements(order: Order) -> bool:
    if order.only_looks or ("resume" in order.verbs and "assent" not in order.verbs):
        return False
    return not order.direct_nouns & _PAPERWORK or bool(order.verbs & {"implement", "address"})
