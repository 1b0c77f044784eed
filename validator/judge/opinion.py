"""What the gate needs from a judge."""

from collections.abc import Sequence
from typing import Protocol

from ..effects.catalogue import Tier
from ..errors import RemitError
from ..policy.opinion import Opinion


class JudgeError(RemitError):
    """The model is broken, crashed or was late."""


class Judge(Protocol):
    def warm(self) -> None:
        """Begin loading in the background."""

    def weigh(self, passages: Sequence[str], sentence: str, tier: Tier, timeout: float) -> Opinion:
        """Whether any passage asks for the effect. Safe across threads. Raises JudgeError."""

    def close(self) -> None: ...
