"""What one prompt, answer, plan or report does to the conversation."""

import re
from dataclasses import dataclass, field

from .acts import fits
from .bans import Ban
from .lexicon import Term
from .orders import Message, Order, is_content
from .phrases import Phrase
from .proposals import Proposal, chosen_labels
from .reading import Reading, read
from .replies import opening_reply
from .vocabulary import Vocabulary

_SLASH_COMMAND = re.compile(r"/(?:[\w-]+:)*([A-Za-z][\w-]*)(?=\s|$)")
_RECOMMENDED = re.compile(r"\s*\(recommended\)", re.IGNORECASE)
_OPENING = 120


@dataclass(slots=True)
class Turn:
    readings: list[Reading]
    request: str = ""  # as it is shown
    topics: list[str] = field(default_factory=list)  # texts that say what the work is about
    names: list[Term] = field(default_factory=list)
    new_request: bool = False  # it replaces the current request
    agrees: bool = False
    implements: bool = False  # it ends "don't change anything yet"
    only_asks: bool = False
    halts: bool = False  # "wait", "never mind"
    again: bool = False


def user_turn(vocabulary: Vocabulary, text: str, proposal: Proposal | None, earlier: list[Term], source: str = "prompt") -> Turn:
    for marker in vocabulary.markers.plans:
        if text.startswith(marker):
            return plan_turn(vocabulary, text[len(marker) :])
    if command := _SLASH_COMMAND.match(text):
        return _slash_turn(vocabulary, text, command)
    reply = opening_reply(vocabulary, text)
    labels, after_labels = chosen_labels(vocabulary, reply.rest[:2000]) if proposal and reply.kind != "no" else (set(), "")
    rest = after_labels if labels else reply.rest if reply.kind else text
    own = read(vocabulary, rest, source)
    turn = Turn([own], text, [text], own.message.named)
    orders = [order for order in own.orders() if "wonder" not in order.verbs]
    if any(order.points_back or order.direct_nouns for order in orders):
        own.message.earlier = (proposal.names() if proposal else []) or earlier
    opening = vocabulary.english.terms(rest[:_OPENING])
    agrees = bool(labels) or reply.kind == "yes" or (reply.kind == "mild" and not rest) or _says_proceed(orders)
    if agrees and proposal:
        accepted = proposal.chosen(labels, source) if labels else proposal.accepted(source, any("run" in order.verbs for order in orders) or "run" in text[:20].lower())
        _qualify(accepted, own, opening)
        turn.readings.insert(0, accepted)
        turn.topics.append(proposal.text)
        turn.request = f"{text} ({' '.join(accepted.passages[:2])})" if accepted.passages else text
    elif proposal and (reply.kind == "no" or any(term.roles & {"halt", "mine"} for term in opening[:3])):
        turn.readings.insert(0, _refusal(vocabulary, proposal, text, source))
    for order in orders:
        order.standing = order.phrase.lasting and not order.phrase.hedged and bool(order.meets(vocabulary.acts.standing))
    asking = [order for order in orders if not order.standing and not _only_resumes(order)]
    adds = bool(opening) and "adding" in opening[0].roles
    turn.agrees = agrees and len(turn.readings) > 1 and bool(turn.readings[0].said)
    turn.new_request = bool(asking) and not adds
    turn.halts = (bool(opening) and "halt" in opening[0].roles and (len(opening) == 1 or not opening[0].verbs or not opening[1].roles & {"determiner", "pronoun", "toward", "until"})) or (reply.kind == "no" and not rest)
    own.passages = [] if turn.halts and len(orders) < 2 and len(opening) < 4 else own.passages
    turn.again = not asking and any("again" in term.roles for term in opening) and not own.questions and bool(orders)
    turn.implements = (agrees and text.strip(" .!").lower() not in ("continue", "carry on", "keep going")) or any(map(_implements, orders))
    turn.only_asks = not agrees and bool(own.questions) and all(order.only_looks for order in orders)
    return turn


def answer_turn(vocabulary: Vocabulary, answer: str, question: str, said: Proposal | None) -> Turn:
    """An option picked in a dialog, or text typed into it."""
    answer = _RECOMMENDED.sub("", answer).strip().lstrip("/")
    proposal = Proposal(vocabulary, question)
    turn = user_turn(vocabulary, answer, proposal, [], "answer")
    own = turn.readings[-1]
    if not own.said and len(turn.readings) == 1 and own.message.named and not any(term.roles & {"none", "negation", "wanted"} for term in own.message.terms):
        # "Which branch shall I delete?" "fix/a"
        asked = read(vocabulary, re.sub(r"(?i)^.{0,200}?\b(?=(?:should|shall) i\b|(?:do you want|would you like) me to\b)", "", question), "answer", "agent")
        for order in asked.orders():
            order.phrase.direct = own.message.named
        asked.passages = []
        turn.readings.append(asked)
    turn.agrees = any(reading.orders() for reading in turn.readings)
    turn.request = f"{answer} ({question})"
    turn.topics.append(question)
    turn.new_request = turn.halts = turn.only_asks = False
    return turn


def plan_turn(vocabulary: Vocabulary, plan: str) -> Turn:
    reading = read(vocabulary, plan, "plan", "agent")
    for said in reading.said:
        if isinstance(said, Ban):
            said.for_request, said.lasting = True, False
    title = next((line.strip("# ") for line in plan.splitlines() if line.strip()), "")
    return Turn([reading], f"the approved plan: {title}", [plan], agrees=True, implements=True)


def report_turn(vocabulary: Vocabulary, report: str) -> Turn:
    todos = [line.partition(":")[2].strip() for line in report.splitlines() if line.startswith("todo:")]
    barred = [line.partition(":")[2].strip() for line in report.splitlines() if line.startswith("out of scope:")]
    items = [part for item in barred for part in ([item] if len(item.split()) > 12 else re.split(r";\s", item))]
    text = "\n".join([*(f"- {todo}" for todo in todos), "Out of scope:", *(f"- {item}" for item in items)])
    return Turn([read(vocabulary, text, "report", "agent")], topics=todos, implements=bool(todos))


def _slash_turn(vocabulary: Vocabulary, text: str, command: re.Match[str]) -> Turn:
    """The words of a command's name are the user's own: /commit-push-pr."""
    terms = vocabulary.english.terms(re.sub("[-_]", " ", command[1]))
    # In /pr-merge and /db-reset, the verb comes last.
    start = next((at for at, term in enumerate(terms) if term.form == "base" and "pr" not in term.verbs), 0)
    name = " ".join(term.text for term in (*terms[start:], *terms[:start]))
    reading = read(vocabulary, name + (" " if len(terms) == 1 and terms[0].verbs else ": ") + text[command.end() :].strip(), "prompt")
    orders = reading.orders()
    for order in orders:
        order.phrase.text = shown = text if order.text.startswith(name) else order.text
        order.phrase.text = shown[:400]
    implements = not orders or any(map(_implements, orders))
    return Turn([reading], text, [text], reading.message.named, new_request=True, implements=implements)


def _qualify(accepted: Reading, own: Reading, opening: list[Term]) -> None:
    """A yes with a reservation covers less: "yes, but only fix/a", "yes, but first show me"."""
    accepted.message.kept += own.message.kept
    if not any("reserve" in term.roles for term in opening[:4]) and not own.questions:
        return
    terms = [term for term in opening if is_content(term) and not term.verbs and not term.roles and (term.name or not term.nouns)]
    if terms and any(term.roles & {"except", "negation", "wanted"} for term in opening):
        accepted.message.kept += terms
    elif terms and any("limit" in term.roles for term in opening):
        accepted.message.only = terms
    elif not any(isinstance(said, Ban) for said in own.said):
        for order in accepted.orders():
            order.phrase.hedged = True
        accepted.passages = []


def _refusal(vocabulary: Vocabulary, proposal: Proposal, text: str, source: str) -> Reading:
    """A no takes back earlier grants for what was proposed. To a commit, which needs no grant, it forbids."""
    reading = Reading(Message(source))
    for order in proposal.refused():
        rules = (rule for rule in vocabulary.acts.bans.values() if not rule.passing and not rule.marks and rule.names != "only")
        if rule := next((rule for rule in rules if fits(rule.said, order.verbs, order.direct_nouns)), None):
            plain = rule.id == "commit" and len(text.split()) < 4
            reading.said.append(Ban(rule, f"{text[:200]} ({order.text})", source, quiet=not plain, for_request=plain))
    return reading


def _only_resumes(order: Order) -> bool:
    return bool(order.verbs & {"resume", "rerun"} or order.phrase.has("again")) and order.points_back and not order.verbs & {"push", "deploy", "merge", "delete"}


def _says_proceed(orders: list[Order]) -> bool:
    """ "Ok, go ahead with that plan"."""
    first = orders[0] if orders else None
    if first is None or first.phrase.hedged or first.phrase.conditional:
        return False
    going = first.phrase.verb.key in ("do", "do it", "do this", "do that", "do so", "proceed", "go ahead", "go")
    going |= "execute" in first.verbs and bool(first.phrase.direct) and not first.phrase.has("again")
    return going and all(term.nouns & {"plan", "comment"} or term.key == "recommendation" for term in first.object if is_content(term))


def _implements(order: Order) -> bool:
    return not order.only_looks and order.phrase.verb.key not in ("continue", "carry on", "keep going") and not (order.direct_nouns & {"plan", "issue", "comment", "description"} and "implement" not in order.verbs and "address" not in order.verbs)
