"""The conversation as the judge reads it: what the user typed, and around that what the agent said and did."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

Speaker = Literal["User", "Agent", "Done"]

WINDOW = 620  # characters of one message that the judge reads at a time
_BUDGET = 560  # earlier messages are added while the whole stays within this
_PROPOSAL = 420  # of the agent's message, where a short reply answers it
_REMARK = 150  # of any other message of the agent's
_SHORT_REPLY = 140
_EARLIER_MESSAGES = 3
_SENTENCE = re.compile(r".+?(?:[.!?;]\s|[。！？\n]|$)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Said:
    speaker: Speaker
    text: str


def windows(text: str) -> list[str]:
    """A long message in parts. Each begins with the last sentence of the one before, so no two lose their link."""
    parts: list[list[str]] = [[]]
    for sentence in _sentences(text):
        if sum(map(len, parts[-1])) + len(sentence) > WINDOW:
            parts.append(parts[-1][-1:])
        parts[-1].append(sentence)
    return ["".join(part).strip() for part in parts]


def exchange(before: Sequence[Said], message: str, after: Sequence[Said] = ()) -> str:
    """One message of the user's, with as much as fits of what came before it, and what has followed."""
    lines = [f"User: {message}", *(_line(said, _REMARK) for said in after)]
    room, messages = _BUDGET - sum(map(len, lines)), 0
    for distance, said in enumerate(reversed(before)):
        answered = distance == 0 and said.speaker == "Agent"
        line = _line(said, _PROPOSAL if answered and len(message) <= _SHORT_REPLY else _REMARK)
        if (len(line) > room and not answered) or messages == _EARLIER_MESSAGES:
            break
        lines.insert(0, line)
        room -= len(line)
        messages += said.speaker == "User"
    return " ".join(" ".join(lines).split())


def _line(said: Said, length: int) -> str:
    """The user's words are never cut. The agent's lose their start, since a proposal comes last."""
    text = said.text
    if said.speaker != "User" and len(text) > length:
        text = text[-length:].partition(" ")[2] or text[-length:]
    return f"{said.speaker}: {text}"


def _sentences(text: str) -> Iterator[str]:
    """One that would fill over half a window comes in pieces, so that a window always holds two."""
    for sentence in _SENTENCE.findall(text):
        while len(sentence) > WINDOW // 2:
            cut = sentence.rfind(" ", 1, WINDOW // 2) + 1 or WINDOW // 2
            yield sentence[:cut]
            sentence = sentence[cut:]
        yield sentence
