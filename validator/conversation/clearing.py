"""Where an ask became a refusal, a yes to a question that names the call clears exactly that call."""

import re
import time

from ..intent.words.replies import reply_of
from ..store.allowances import ONCE_SECONDS, allow
from ..store.decisions import PastDecision, refusals_since
from .context import Context
from .registry import vocabulary

_RECENT_REFUSALS = 20
_SENTENCE_END = re.compile(r"(?<=[.!?？。]) +(?=[A-Z])|\n")


def question_about(sentences: list[str], decision: int) -> str:
    """What the agent is told to ask."""
    return f"May I {' and '.join(sentences)} (remit {decision})?"


def clear_refused_calls(context: Context, message: str, answer: str) -> None:
    question = _last_question(message)
    if not question or reply_of(vocabulary(), answer) != "yes":
        return
    database = context.conversation.database
    refused = refusals_since(database, context.conversation.id, time.time() - 4 * ONCE_SECONDS, _RECENT_REFUSALS)
    # One yes clears one call: the one that the question names by its number, or else the latest that it fits.
    named = [decision for decision in refused if _names(question, decision)]
    for decision in [one for one in named if f"(remit {one.id})" in question] or named[:1]:
        allow(database, decision, "once", in_chat=True)


def _last_question(message: str) -> str:
    """The question that a yes answers, with a command shown below it. What was only said before it doesn't count."""
    sentences = _SENTENCE_END.split(message[-4000:])
    asked = [index for index, sentence in enumerate(sentences) if "?" in sentence or "？" in sentence]
    if not asked:
        return ""
    shown = re.match(r"\s*(```.*?```|`[^`]*`)", "\n".join(sentences[asked[-1] + 1 :]), re.DOTALL)
    return _plain(f"{sentences[asked[-1]]} {shown[1] if shown else ''}")


def _names(question: str, decision: PastDecision) -> bool:
    sentences = [finding.sentence for finding in decision.stopped]
    return _holds(question, decision.summary) or (bool(sentences) and all(_holds(question, one) for one in sentences))


def _holds(question: str, phrase: str) -> bool:
    """As whole words: a question about fix/ab does not name fix/a."""
    return re.search(rf"(?<![\w/-]){re.escape(_plain(phrase))}(?![\w/-]|\.\w)", question) is not None


def _plain(text: str) -> str:
    return " ".join(text.replace("`", " ").replace("**", "").lower().split())
