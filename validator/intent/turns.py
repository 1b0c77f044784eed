"""What one prompt, answer, plan or report does to the conversation."""

import re
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from .assent import PLAIN_NO, Response
from .grammar.cues import roles_of
from .grammar.phrases import Phrase
from .grammar.wishes import description
from .orders import Order, is_content
from .proposals import Proposal
from .reading import Reading, read
from .words.lexicon import Term
from .words.vocabulary import Vocabulary

_SLASH_COMMAND = re.compile(r"/(?:[\w-]{1,60}:)?(?:[\w-]{1,60}:)?([A-Za-z][\w-]{0,80})(?=\s|$)")
_RECOMMENDED = re.compile(r" ?\(recommended\)", re.IGNORECASE)
_BEFORE_OFFER = re.compile(
    r"^.{0,200}?\b(?=(?:should|shall) i\b|(?:do you want|would you like) me to\b)", re.IGNORECASE
)
_DESCRIBED = 5  # orders of a message
_LONGEST_COMMAND = 400
_HALT_LENGTH = 60  # characters
_PAPERWORK = frozenset({"plan", "issue", "comment", "description"})


@dataclass(slots=True)
class Turn:
    readings: list[Reading]
    request: str = ""  # as it is shown
    topics: list[str] = field(default_factory=list)  # texts that say what the work is about
    names: list[Term] = field(default_factory=list)
    new_request: bool = False  # it replaces the current request
    agrees: bool = False  # it adds what the agent proposed to the current request
    implements: bool = False  # it ends "don't change anything yet"
    only_asks: bool = False
    halts: bool = False  # "wait", "no"
    retracts: bool = False  # it takes back what the current request asked for and is not yet done
    again: bool = False


def user_turn(
    vocabulary: Vocabulary, text: str, proposal: Proposal | None, earlier: list[Term], source: str = "prompt"
) -> Turn:
    """`proposal` is the agent's message just before, and `earlier` the names in the user's last."""
    if marker := next((marker for marker in vocabulary.markers.plans if text.startswith(marker)), ""):
        return plan_turn(vocabulary, text[len(marker) :])
    if command := _SLASH_COMMAND.match(text):
        return _slash_turn(vocabulary, text, command)
    response = Response(vocabulary, text, proposal)
    reply, rest, opening = response.reply, response.rest, response.opening
    own = read(vocabulary, rest, source)
    own.message.recall = lambda: _recalled(proposal, earlier)
    if proposal and "\n" in rest and proposal.asks_for_material:
        _grant_only_below(own, rest)
    orders = [order for order in own.orders() if "wonder" not in order.verbs]
    if proposal:
        for order in orders[:_DESCRIBED]:
            _resolve_description(order.phrase, proposal)
    assent = response.assent(own, orders)
    agrees = assent.agrees
    turn = Turn([*filter(None, (assent.granted, assent.refused)), own], text, [text], own.message.nameable)
    if proposal and (granted := assent.granted):
        granted.message.recall = lambda: earlier
        turn.topics.append(proposal.text)
        turn.agrees = bool(granted.said)
        turn.request += f" ({' '.join(granted.passages[:2])})" if granted.passages else ""
    for order in orders:
        order.standing = (
            order.phrase.lasting and not order.phrase.hedged and bool(order.meets(vocabulary.acts.standing))
        )
    asks = any(not order.standing and not _only_resumes(order) for order in orders)
    turn.new_request = asks and "adding" not in roles_of(opening[:1])
    halt = _halt(vocabulary.english.terms(text[:_HALT_LENGTH]))
    turn.halts = bool(halt) or (reply.kind == "no" and not rest)
    goes_on = bool(own.questions) or any(order.phrase.verb is not halt for order in orders)
    turn.retracts = bool(halt and ("retracting" in halt.hints or not goes_on))
    if turn.halts and len(opening) <= PLAIN_NO:
        own.passages = []
    turn.again = bool(orders) and not asks and not own.questions and "again" in roles_of(opening)
    resumes = any("resume" in term.verbs and reply.kind == "mild" for term in vocabulary.english.terms(text[:20]))
    turn.implements = (agrees and not resumes) or any(map(_implements, orders))
    turn.only_asks = not agrees and bool(own.questions) and all(order.only_looks for order in orders)
    return turn


def answer_turn(vocabulary: Vocabulary, answer: str, question: str) -> Turn:
    """An option picked in a dialog, or text typed into it."""
    answer = _RECOMMENDED.sub("", answer).strip().lstrip("/")
    turn = user_turn(vocabulary, answer, Proposal(vocabulary, question), [], "answer")
    own = turn.readings[-1]
    only_names = len(turn.readings) == 1 and not own.said and own.message.named
    if only_names and not roles_of(own.message.terms) & {"none", "negation", "wanted"}:
        asked = read(vocabulary, _BEFORE_OFFER.sub("", question), "answer", "agent")  # "Which shall I delete?" "fix/a"
        for order in asked.orders():
            order.phrase.direct = own.message.named
        turn.readings.append(replace(asked, said=[*asked.orders()], passages=[]))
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
    return Turn([read(vocabulary, text, "report", "agent")], topics=todos, implements=bool(todos))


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
    implements = not orders or any(map(_implements, orders))
    return Turn([reading], text, [text], reading.message.named, new_request=True, implements=implements)


def _grant_only_below(own: Reading, text: str) -> None:
    """The agent asked for something to be pasted, so only a last paragraph is sure to be the user's own."""
    typed = text.rpartition("\n\n")[2] if "\n\n" in text else ""
    own.keep_grants(lambda sentence: sentence in typed)


def _recalled(proposal: Proposal | None, earlier: list[Term]) -> list[Term]:
    """The agent's names come first. Where it gave none, "it" still means what the user had named."""
    proposed = proposal.names() if proposal else []
    return proposed if any(term.name for term in proposed) else [*proposed, *earlier]


def _resolve_description(phrase: Phrase, proposal: Proposal) -> None:
    """In "delete the crashed one", the agent's last message tells which that is."""
    if words := description(phrase.direct):
        phrase.direct = proposal.described_by(words) or phrase.direct


def _halt(terms: list[Term]) -> Term | None:
    """As in "stop" and "oh, wait", but not "stop the server" or "wait for CI"."""
    terms = list(dropwhile(lambda term: term.roles & {"filler", "break", "none"}, terms))
    if "halt" not in roles_of(terms[:1]):
        return None
    has_object = any(is_content(term) or term.roles - {"filler"} for term in terms[1:2] if "break" not in term.roles)
    return None if terms[0].verbs and has_object else terms[0]


def _only_resumes(order: Order) -> bool:
    repeats = order.phrase.has("again") and "run" in order.verbs
    return order.points_back and (repeats or bool(order.verbs & {"resume", "rerun"}))


def _implements(order: Order) -> bool:
    if order.only_looks or ("resume" in order.verbs and "assent" not in order.verbs):
        return False
    return not order.direct_nouns & _PAPERWORK or bool(order.verbs & {"implement", "address"})
