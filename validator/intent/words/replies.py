"""Tells a plain yes or no from any other message."""

import re
from dataclasses import dataclass
from typing import Literal

from ...dialogue.material import unwrap
from .lexicon import UNSPACED
from .vocabulary import Vocabulary

_WORD = re.compile(rf"[+-]1\b|[{UNSPACED}]|[^\W_{UNSPACED}]+(?:['-][^\W_]+)*|[^\s.,!;:*_()…—–。，、！~¡\ufe0f🏻-🏿-]")
_PAUSE = re.compile(r"\s*(?:[.,!;:\n—–。，、！]|-\s|$)")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_LONGEST_PHRASE = 8
_OPENING = 200
_TRAILING = " \t\n.,!;:*_)…—–。，、！~\ufe0f🏻🏼🏽🏾🏿"

Kind = Literal["yes", "mild", "no", ""]
_KINDS: tuple[Kind, ...] = ("no", "yes", "mild")


@dataclass(frozen=True, slots=True)
class Opening:
    kind: Kind
    rest: str  # what follows the yes or no


def reply_of(vocabulary: Vocabulary, text: str) -> Literal["yes", "no", "other"]:
    """A yes or a no with anything added, such as a correction or a question mark, is "other"."""
    reply = opening_reply(vocabulary, unwrap(vocabulary.markers, text) or "")
    if reply.rest or not reply.kind:
        return "other"
    return "no" if reply.kind == "no" else "yes"


def opening_reply(vocabulary: Vocabulary, text: str) -> Opening:
    """The yes or no that a message opens with."""
    words = list(_WORD.finditer(text[:_OPENING].lower()))
    kinds: list[str] = []
    at = 0
    settled = Opening("", text)
    while at < len(words):
        for length in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
            phrase = " ".join(word[0] for word in words[at : at + length])
            glued = phrase.replace(" ", "") if _UNSPACED.match(phrase) else phrase
            if kind := vocabulary.replies.get(phrase) or vocabulary.replies.get(glued):
                break
        else:
            break
        kinds.append(kind)
        at += length
        end = words[at - 1].end()
        if "no" in kinds and "yes" in kinds:
            return Opening("no", text) if kinds[0] == "no" else Opening("", text)
        rest = text[end:].lstrip(_TRAILING).removeprefix("- ")
        # "No" opens a reply before a pause, but "no edits" does not. "Yes" needs no pause, but "go to main" is no yes.
        plain = phrase in vocabulary.plain_yes and kinds.count("yes") == 1
        if (_PAUSE.match(text, end) or not rest or plain) and not rest.startswith(("?", "？")):
            settled = next((Opening(kind, rest) for kind in _KINDS if kind in kinds), settled)
    return settled
