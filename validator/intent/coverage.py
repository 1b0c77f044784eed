"""What keywords and records can say to "did the user ask for this effect?"."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ..dialogue.excerpts import Utterance
from .orders import Order

# plain: a short, direct order, or a command that the user typed.
# approved, granted: the same reach has run before, after the user's yes or under words that covered it.
# likely: keywords found a request, and the judge must agree.
# doubt: keywords found none, and the judge may.
# differs: the user asked for another target or a weaker act, or the yes is spent. The judge may not override it.
Status = Literal["plain", "approved", "granted", "likely", "doubt", "differs"]
Objection = Callable[[Order, bool], str]  # what the policy has against an order, given whether that names the target


@dataclass(frozen=True, slots=True)
class Coverage:
    status: Status
    words: str = ""  # the user's words that decided it, or else the current request
    detail: str = ""  # how it differs: "names another target"
    message: Utterance | None = None  # where the words stand
    order: Order | None = None  # that covers it
    since: int = 0  # messages up to this number can't grant it any more
