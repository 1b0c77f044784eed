"""The digest's answer to "did the user ask for this effect?"."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Coverage:
    """covered: keywords found the request. journal: the user approved the same before.

    differs: the user asked for another target or a weaker act, or the yes is spent; the judge may not override it.
    doubt: keywords can't tell, and the judge may read `candidates`. With no candidates, nothing bears on the effect.
    """

    status: Literal["covered", "journal", "differs", "doubt"]
    words: str = ""  # the user's words that decided it, or else the current request
    detail: str = ""  # how it differs: "names another target"
    candidates: tuple[str, ...] = ()  # at most three short passages, the likeliest first
