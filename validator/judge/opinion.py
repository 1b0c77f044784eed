"""What the gate needs from a judge."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from ..effects.catalogue import Tier
from ..errors import RemitError


class JudgeError(RemitError):
    """The model is broken, crashed or was late."""


@dataclass(frozen=True, slots=True)
class Opinion:
    covered: bool  # the probability passed the bar for the effect's tier
    probability: float
    words: str  # the passage that scored best


class Judge(Protocol):
    def warm(self) -> None:
        """Begin loading in the background."""

    def weigh(self, passages: Sequence[str], sentence: str, tier: Tier, timeout: float) -> Opinion:
        """Whether any passage asks for the effect. Safe across threads. Raises JudgeError."""

    def close(self) -> None: ...
