"""The judge's answer to one of the policy's questions."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Opinion:
    covered: bool  # the probability passed the bar for the effect's tier
    probability: float
    words: str  # the passage that scored best
