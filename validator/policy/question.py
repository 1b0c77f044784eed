"""What the policy asks the judge about one effect, and the judge's answer."""

from dataclasses import dataclass
from typing import Literal

from ..dialogue.excerpts import Excerpt
from ..effects.catalogue import Tier


@dataclass(frozen=True, slots=True)
class Question:
    act: str  # the effect's sentence, and the call's own words
    tier: Tier
    asking: tuple[Excerpt, ...] = ()  # one of these must ask for the act. Empty where it needs no grant
    by_keywords: bool = False  # keywords found a request, so the judge need only agree
    forbidding: tuple[Excerpt, ...] = ()  # none of these may rule it out
    suspected: bool = False  # keywords found a prohibition of this kind of act, and could not read its object
    production: bool = False  # the act lands there


@dataclass(frozen=True, slots=True)
class Opinion:
    finding: Literal["asked", "not asked", "ruled out", "no objection"]
    probability: float
    words: str = ""  # the user's, that it goes by

    @property
    def stops(self) -> bool:
        return self.finding in ("not asked", "ruled out")
