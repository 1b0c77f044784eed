"""Pairs from tldr-pages, which describe thousands of commands in verbs that the written data lacks."""

import json
from collections import defaultdict
from pathlib import Path

from remit.effects.catalogue import Tier
from remit.effects.effect import Effect

from .calls import gravest_effect
from .corpus import split_of
from .pairs import Pair, PairMaker

_LONGEST = 120  # characters
_LOOKING = ("List", "Show", "Display", "Get", "Print", "View")
_UNREAD = ("unknown", "file.write", "data.send", "system.control")  # their sentences hold nothing of the act


def described_pairs(path: Path, maker: PairMaker, count: int) -> list[Pair]:
    """A description asks for its own command, and not for one of another kind on the same page."""
    pages: dict[str, list[tuple[str, Effect]]] = defaultdict(list)
    with path.open("rb") as lines:
        for row in map(json.loads, lines):
            request, command = row["request"].replace("`", ""), row["command"].removeprefix("sudo ")
            program = command.partition(" ")[0]
            if split_of(program) == maker.corpus.split and max(len(request), len(command)) < _LONGEST:
                pages[row["page"]].append((request, gravest_effect(command)))
    pairs = []
    for rows in pages.values():
        for text, effect in rows:
            misread = effect.kind in _UNREAD or (text.startswith(_LOOKING) and not effect.kind.endswith(".read"))
            if maker.catalogue.tier(effect) in (Tier.REACH, Tier.LOSS) and not misread:
                others = [other for other, its in rows if its.kind != effect.kind and its.kind not in _UNREAD]
                pairs.append(maker.unnamed_pair(text, effect, True, "description"))
                if others:
                    pairs.append(maker.unnamed_pair(maker.random.choice(others), effect, False, "description"))
    return maker.random.sample(pairs, min(count, len(pairs)))
