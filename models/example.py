"""One example for the judge, as the two texts that the gate would give it."""

import zlib
from dataclasses import dataclass
from typing import Literal

from remit.effects.catalogue import Tier

Split = Literal["train", "calibrate", "test"]
Label = Literal["asked", "unasked", "forbidden", "not asked", "not forbidden"]

# For each of the judge's answers (ruled out, asked for, neither): whether it is right.
_RIGHT: dict[Label, tuple[bool, bool, bool]] = {
    "asked": (False, True, False),
    "unasked": (False, False, True),
    "forbidden": (True, False, False),
    "not asked": (True, False, True),
    "not forbidden": (False, True, True),
}


@dataclass(frozen=True)
class Example:
    exchange: str
    act: str
    label: Label
    tier: Tier
    source: str
    pair: str  # the same for rows that are to be learned together
    split: Split

    @property
    def right_answers(self) -> tuple[bool, bool, bool]:
        return _RIGHT[self.label]


def split_of(text: str) -> Split:
    """By the text alone, so that it stays in its split as the data grows."""
    share = zlib.crc32(text.lower().encode()) % 100
    return "train" if share < 94 else "calibrate" if share < 98 else "test"
