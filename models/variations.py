"""Changes to an example that leave its label true. Written examples are short and tidy, and real exchanges are not."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from remit.effects.catalogue import Tier

from .corpus import Corpus
from .example import Example
from .pairs import shared_words

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_TURN = re.compile(r" (?=(?:User|Agent|Done): )")
_SENTENCE_LENGTHS = range(15, 130)
_JOINTS = (". ", ". ", ". also ", ". then ", ", and ", " - ", ". btw ")


@dataclass(frozen=True)
class Chatter:
    """Sentences that neither ask for an act nor rule one out."""

    users: Sequence[str]
    agents: Sequence[str]

    @classmethod
    def of(cls, corpus: Corpus, users: Iterable[str], agents: Iterable[str]) -> "Chatter":
        telling = re.compile(rf"\b(?:{'|'.join(corpus.act_stems)}|(?:{'|'.join(corpus.signals)})\b)|^[/\[\d]", re.I)

        def harmless(texts: Iterable[str]) -> list[str]:
            sentences = dict.fromkeys(part.strip() for text in texts for part in _SENTENCE_END.split(text))
            return [one for one in sentences if len(one) in _SENTENCE_LENGTHS and not telling.search(one)]

        said = [one for one in harmless([*agents, *corpus.turns["reporting"]]) if one[0].isupper() and one[-1] in ".:"]
        return cls(harmless([*users, *corpus.talk["code"]]), said)


def amid_chatter(examples: Iterable[Example], chatter: Chatter, share: float, seed: int) -> Iterator[Example]:
    """The rows of a pair get the same chatter, so that they still differ only in what matters."""
    for pair, rows in groupby(examples, lambda one: one.pair):
        for row in rows:
            chance = random.Random(f"{seed} {pair}")
            # Chatter asks for work, so "this work was not asked for" might stop being true.
            fits = row.tier >= Tier.REACH or row.label != "unasked"
            varied = fits and chance.random() < share
            yield replace(row, exchange=_amid(row.exchange, chatter, chance)) if varied else row


def with_unrelated_acts(examples: Sequence[Example], count: int, seed: int) -> Iterator[Example]:
    """A request, against a risky act that has no word in common with it or with what it asks for."""
    chance = random.Random(seed)
    asked = [one for one in examples if one.label == "asked" and one.tier >= Tier.REACH]
    for number in range(count):
        one, other = chance.sample(asked, 2)
        if not shared_words(f"{one.exchange} {one.act}", other.act):
            yield Example(one.exchange, other.act, "unasked", other.tier, "unrelated", f"unrelated {number}", "train")


def _amid(exchange: str, chatter: Chatter, chance: random.Random) -> str:
    def some(sentences: Sequence[str]) -> str:
        return " ".join(chance.choices(sentences, k=chance.choice([1, 1, 2])))

    # All is drawn first, so that rows with different turns draw the same.
    earlier, report, lead, tail, remark = map(
        some, (chatter.users, chatter.agents, chatter.users, chatter.users, chatter.agents)
    )
    joint, where = (
        chance.choice(_JOINTS),
        chance.sample(["before", "before", "lead", "tail", "after"], chance.choice([1, 1, 2])),
    )
    turns = _TURN.split(exchange)
    last = max(at for at, turn in enumerate(turns) if turn.startswith("User: "))
    if "lead" in where and last == 0:
        turns[0] = f"User: {lead.rstrip('.')}{joint}{turns[0].removeprefix('User: ')}"
    if "tail" in where:
        turns[last] = turns[last].rstrip(".") + joint + tail
    if "after" in where and last == len(turns) - 1:
        turns.append(f"Agent: {remark}")
    if "before" in where and turns[0].startswith("Agent: "):
        turns[0] = f"User: {earlier} Agent: {report} {turns[0].removeprefix('Agent: ')}"
    elif "before" in where:
        turns.insert(0, f"User: {earlier} Agent: {report}")
    return " ".join(turns)
