"""Makes minimal pairs about ordinary work from data/limits.yaml: words that rule a call out, and words that don't."""

import random
from collections.abc import Iterator

import yaml

from remit.config.setup import act_texts, catalogue
from remit.effects.catalogue import Tier

from .calls import act_of, call_of, gravest_effect
from .corpus import DATA, Corpus
from .example import Example, Label

_SCREENED = 0.2  # the share of pairs that ask whether the words restrict anything
_FREE_CALL = 0.45  # the share that differ in the call, not in the words


def limit_examples(pairs: int, seed: int = 0) -> Iterator[Example]:
    chance, corpus = random.Random(seed), Corpus()
    named = yaml.safe_load((DATA / "limits.yaml").read_bytes())
    limits = list(named.values())
    for number, limit in enumerate(chance.choices(limits, [len(one["says"]) for one in limits], k=pairs)):
        names = dict(zip("wv", chance.sample(corpus.words, 2), strict=True))
        says, seems = (chance.choice(limit[key].splitlines()).format(**names) for key in ("says", "seems"))
        breaks, free = (chance.choice(limit[key].split(" | ")).format(**names) for key in ("breaks", "free"))
        other = (says, free) if chance.random() < _FREE_CALL else (seems, breaks)
        rows: list[tuple[str, str, Label]] = [(says, breaks, "forbidden"), (*other, "not forbidden")]
        for words, call, label in rows:
            act, tier = _act(call)
            yield Example(f"User: {words}", act, label, tier, "limits", f"limit {number}", "train")
        if chance.random() < _SCREENED:
            # Other words that only seem to rule out one call may well rule out another.
            harmless = chance.choice(named["no-changes"]["seems"].splitlines()).format(**names)
            screened: list[tuple[str, Label]] = [(says, "forbidden"), (harmless, "not forbidden")]
            for words, label in screened:
                yield Example(
                    f"User: {words}", act_texts().anything, label, Tier.WORK, "limits", f"limit {number}r", "train"
                )


def _act(text: str) -> tuple[str, Tier]:
    call = call_of(text)
    effect = gravest_effect(call)
    return act_of(effect, call), catalogue().tier(effect)
