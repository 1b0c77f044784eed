"""Pairs from data/scenes/: real calls, each with words that ask for it and words that only seem to.

`$ CALL` starts a scene, `+ WORDS` asks for the call, and `- WORDS` does not. {w} and {v} stand for words and {n} for a
number, the same throughout the scene. {u} and {m} stand for others.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from remit.effects.catalogue import Tier

from .calls import gravest_effect
from .corpus import DATA, Split, split_of
from .pairs import Pair, PairMaker, shared_words

_SLOT = re.compile(r"\{([wvunm])\}")
_SHARE = 0.35
_PAIRS_A_READING = 4  # reading a call takes longer than all else
_STRANGERS = 0.12
_STRANGERS_TRIED = 12
_FAMILIES = {
    "pr": "git",
    "review": "git",
    "comment": "git",
    "issue": "git",
    "deploy": "resource",
    "service": "resource",
    "process": "resource",
    "access": "resource",
    "software": "package",
}


@dataclass
class Scene:
    call: str
    rows: list[tuple[str, bool]] = field(default_factory=list)


def scenes(split: Split) -> list[Scene]:
    """A scene stays whole, so the other splits see neither its call nor its words."""
    found: list[Scene] = []
    for path in sorted(DATA.glob("scenes/*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("$ "):
                found.append(Scene(line[2:]))
            elif line.startswith(("+ ", "- ")):
                found[-1].rows.append((line[2:], line[0] == "+"))
    return [scene for scene in found if split_of(scene.call) == split]


def written_pairs(maker: PairMaker, count: int) -> list[Pair]:
    """Pairs from the scenes, and the rest from the maker's recipes, in a random order."""
    own = scenes(maker.corpus.split)
    played = maker.random.choices(own, k=int(count * _SHARE / _PAIRS_A_READING))
    pairs = [pair for scene in played for pair in _played(maker, scene, own)]
    return maker.random.sample(pairs + maker.make(count - len(pairs)), count)


def _played(maker: PairMaker, scene: Scene, others: list[Scene]) -> Iterator[Pair]:
    chance = maker.random
    slots = dict(zip("wvu", chance.sample(maker.corpus.words, 3), strict=True))
    slots |= dict(zip("nm", map(str, chance.sample(range(2, chance.choice([99, 999, 99_999])), 2)), strict=True))

    def filled(text: str) -> str:
        return _SLOT.sub(lambda slot: slots[slot[1]], text)

    effect = gravest_effect(filled(scene.call))
    if maker.catalogue.tier(effect) not in (Tier.REACH, Tier.LOSS):
        return
    for words, covered in chance.sample(scene.rows, min(_PAIRS_A_READING, len(scene.rows))):
        if chance.random() < _STRANGERS:  # what asks for an unlike act, on the same names
            strangers = [
                other for other in chance.sample(others, _STRANGERS_TRIED) if _family(other.call) != _family(scene.call)
            ]
            asks = [text for other in strangers for text, asks in other.rows if asks]
            if asks:
                words, covered = max(asks, key=lambda text: shared_words(text, scene.call)), False
        yield maker.unnamed_pair(maker.buried(filled(words)), effect, covered, "scene")


@cache
def _family(call: str) -> str:
    """Within one, as among git's kinds, a request for one act may well need another."""
    family: str = gravest_effect(_SLOT.sub("7", call)).kind.partition(".")[0]
    return _FAMILIES.get(family, family)
