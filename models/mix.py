"""All the examples that the judge learns from, or is measured on."""

import math
import random
import zlib
from pathlib import Path

from .conversations import real_examples, real_talk
from .corpus import Corpus
from .dialogues import dialogue_examples
from .example import Example
from .exchanges import written_examples
from .limits import limit_examples
from .pairs import phrased_examples
from .variations import Chatter, amid_chatter, with_unrelated_acts

# In each pass
_PHRASED = 16_000
_DIALOGUES = 6000  # pairs
_LIMITS = 2200  # pairs
_UNRELATED = 4000
_AMID_CHATTER = 0.35
# Percent kept of the plentiful sources that teach least, since training time is short.
_KEPT = {"scenes": 50, "restricts": 50, "languages": 50}


class Mix:
    def __init__(self, cases: Path | None) -> None:
        self._written = list(written_examples())
        self._real = list(real_examples(cases)) if cases else []
        self._chatter = Chatter.of(Corpus(), *(real_talk(cases) if cases else ((), ())))

    def held_out(self) -> list[Example]:
        return [one for one in (*self._written, *self._real) if one.split != "train"]

    def training(self, passes: float) -> list[Example]:
        """In the order in which they are learned. The rows of a pair stay together."""
        order: list[Example] = []
        for number in range(math.ceil(passes)):
            pairs: dict[str, list[Example]] = {}
            for example in self._training_pass(number):
                pairs.setdefault(example.pair, []).append(example)
            chosen = random.Random(number).sample(list(pairs.values()), round(min(passes - number, 1) * len(pairs)))
            order += [one for pair in chosen for one in pair]
        return order

    def _training_pass(self, number: int) -> list[Example]:
        """Each pass has its own made-up examples, and its own chatter around the written ones."""
        written = [
            one
            for one in self._written
            if one.split == "train" and zlib.crc32(f"{one.pair} {number}".encode()) % 100 < _KEPT.get(one.source, 100)
        ]
        tidy = [
            *written,
            *phrased_examples(_PHRASED, number),
            *dialogue_examples(_DIALOGUES, number),
            *limit_examples(_LIMITS, number),
            *with_unrelated_acts(written, _UNRELATED, number),
        ]
        real = [one for one in self._real if one.split == "train"]
        return [*amid_chatter(tidy, self._chatter, _AMID_CHATTER, number), *real]
