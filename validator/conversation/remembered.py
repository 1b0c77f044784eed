"""Brings what `remit remember` keeps into a conversation, and says when a prompt is worth keeping."""

import re
import shlex
from functools import cache

from ..config.builtin import builtin_documents
from ..intent.clauses import Clause
from ..intent.entries import Entry
from ..policy.remembered import SOURCE
from .context import Context
from .plain_text import in_plain_text
from .registry import new_digest

LONGEST = 500  # characters

_SENTENCE_END = re.compile(r"(?<=[.!?]) +|\n")
_PROMPT_READ = 4000


def entry_of(number: int, words: str) -> Entry:
    """Each line is read alone, as a trusted instruction file, so that no other line changes its sense."""
    return Entry("instructions", words, f"{SOURCE} {number}", trusted=True)


def reading_of(words: str, root: str, home: str) -> list[Clause]:
    digest = new_digest(root, home)
    digest.add(in_plain_text(entry_of(1, words)))
    return digest.clauses()


def recall(context: Context) -> None:
    """A line that was removed counts no more from the next call. One that can't be read stays as it was."""
    conversation = context.conversation
    if context.root != conversation.root or context.setup.problem:
        return
    entries = {one.about: one for one in (entry_of(*line) for line in context.setup.remembered)}
    gone = [about for _, about in conversation.documents if about.startswith(SOURCE) and about not in entries]
    for entry in (*(Entry("instructions", "", about) for about in gone), *entries.values()):
        conversation.replace(entry)


def how_to_keep(context: Context, prompt: str) -> str:
    """For a sentence such as "from now on, never push", which would else end with the conversation."""
    if not _for_good().search(prompt[:_PROMPT_READ]):
        return ""
    known = {words for _, words in context.setup.remembered}
    for sentence in map(str.strip, _SENTENCE_END.split(prompt[:_PROMPT_READ])):
        new = _for_good().search(sentence) and len(sentence) <= LONGEST and sentence not in known
        if new and reading_of(sentence, context.root, str(context.folders.home)):
            return f"To keep it for later conversations, run in a terminal: remit remember {shlex.quote(sentence)}"
    return ""


@cache
def _for_good() -> re.Pattern[str]:
    phrases = "|".join(map(re.escape, builtin_documents()["teaching"]["for-good"]))
    return re.compile(rf"\b(?:{phrases})\b", re.IGNORECASE)
