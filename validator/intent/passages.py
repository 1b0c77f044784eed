"""The sentences of the current request that the judge may read.

A small model finds consent in unrelated words now and then, so a sentence must have something to do with the effect.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from .ledger import Evidence
from .matching.subject import Subject
from .names import pieces
from .orders import Order
from .reading import Reading
from .words.lexicon import Term
from .words.vocabulary import Vocabulary

_KEPT = 80
_OFFERED = 3
_LONGEST = 60  # words
_LONGEST_IDIOM = 12


@dataclass(slots=True)
class _Passage:
    text: str
    source: str
    typed: bool  # by the user, and not only agreed to
    orders: Sequence[Order]  # those that the user typed in it
    previous: str  # the sentence before it
    terms: list[Term] | None = None  # those with a class, read at the first doubt

    @property
    def idiom(self) -> bool:
        """A short order whose verb the lists can't place: "get it out the door"."""
        return self.text.count(" ") < _LONGEST_IDIOM and any(order.verbs & {"work", "tidy"} for order in self.orders)

    @property
    def before(self) -> str:
        """The sentence that tells what its "it" is."""
        return self.previous if any(order.points_back and not order.only_looks for order in self.orders) else ""


class Passages:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._kept: deque[_Passage] = deque(maxlen=_KEPT)

    def add(self, reading: Reading) -> None:
        source = reading.message.source
        typed = source in ("prompt", "answer") and not reading.message.proposed
        orders: dict[str, list[Order]] = {}
        for order in reading.orders() if typed else ():
            orders.setdefault(order.text, []).append(order)
        for previous, text in pairwise(["", *reading.passages[-_KEPT:]]):
            self._kept.append(_Passage(text, source, typed, orders.get(text, ()), previous))

    def remove(self, ended: Callable[[str, str], bool]) -> None:
        """`ended` is given a text and its source."""
        self._kept = deque((one for one in self._kept if not ended(one.text, one.source)), maxlen=_KEPT)

    def about(self, subject: Subject, evidence: Evidence) -> tuple[str, ...]:
        """Those that keywords half matched, then those that have most in common with the effect."""
        scored = [(self._bearing(one, subject), one.text) for one in reversed(self._kept)]
        scored = sorted(
            (pair for pair in scored if pair[0] and pair[1] not in evidence.ruled_out), key=lambda pair: -pair[0]
        )
        texts = list(dict.fromkeys([*evidence.likely, *(text for _, text in scored)]))[:_OFFERED]
        before = {one.text: one.before for one in self._kept if one.before not in evidence.ruled_out}
        texts = [f"{before.get(text, '')} {text}" for text in texts]
        return tuple(" ".join(words) for text in texts if len(words := text.split()) <= _LONGEST)

    def _bearing(self, passage: _Passage, subject: Subject) -> int:
        act, text = subject.act, f"{passage.before} {passage.text}".lstrip()
        if subject.loss and not passage.typed:  # what the user only agreed to must name the target
            names = [name.rpartition("/")[2] for name in subject.key()]
            return 2 * (bool(names) and all(name in text.lower() for name in names))
        shared = {word for word in subject.words.intersection(pieces(text)) if len(word) > 2} - self._vocabulary.common
        patterns = (*act.asks, *act.vague)
        verbs = {pattern.verb for pattern in patterns} - self._vocabulary.acts.common_verbs
        nouns = act.nouns.union(pattern.noun for pattern in patterns) - self._vocabulary.acts.common_nouns
        if passage.terms is None:
            _, terms = self._vocabulary.terms(text[:1000])
            passage.terms = [term for term in terms if term.verbs or term.nouns or term.marks]
        akin = any(one.verbs & verbs or one.nouns & nouns or one.marks & subject.effect.traits for one in passage.terms)
        # Any file could be meant by "delete dead code", so a loss of files needs a word of their names.
        files = act.target in ("path", "worktree") or any(name.startswith(("/", "~")) for name in subject.key())
        by_name = subject.loss and files and bool(subject.targets)
        brief = passage.typed and not subject.loss and text.count(" ") < _LONGEST_IDIOM
        return 2 * len(shared) + ((akin or passage.idiom or brief) and not by_name)
