"""All the examples that the judge learns from, or is measured on."""

import zlib
from pathlib import Path

from .conversations import real_examples
from .example import Example
from .exchanges import written_examples
from .pairs import phrased_examples

_PHRASED = 2500
# Percent kept of the plentiful sources that teach least, since training time is short.
_KEPT = {"scenes": 50, "restricts": 50}


def all_examples(cases: Path | None) -> list[Example]:
    examples = [*written_examples(), *phrased_examples(_PHRASED), *(real_examples(cases) if cases else ())]
    return [one for one in examples if zlib.crc32(one.pair.encode()) % 100 < _KEPT.get(one.source, 100)]
