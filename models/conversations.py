"""Pairs from real conversations, so that the judge knows how people write when they ask for no reach and no loss.

Nobody labelled these. A message counts as not asking for an act where the agent did no such thing afterwards.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from remit.effects.effect import Call, Effect

from .calls import ROOT, effects_of
from .corpus import Split
from .pairs import Pair, PairMaker, shared_words

# Whole repositories are held out, because one person's messages resemble each other.
_TRAINING_SOURCES = ("entireio/", "EntityProcess/agentv", "roo-oliv/monodreams", "obsessiondb/chkit")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")
_WORDS = range(3, 41)
_SENTENCES_A_MESSAGE = 4
_TURNS_AHEAD = 2  # a request may be carried out after the next message
# Acts so common that real messages can also show how they are asked for: the word, and the kind that must follow.
_PLAIN_ASKS = {
    "push": (re.compile(r"(?i)(^|,|\b(and|then|let's|please|you|just|now|yes|ok))\s*push\b"), "git.push"),
    "pr-create": (re.compile(r"(?i)\b(open|create|make|raise)\b.{0,20}\b(pr|pull request)\b"), "pr.create"),
    "comment": (re.compile(r"(?i)\b(reply|respond)\b"), "comment.post"),
    "issue-create": (re.compile(r"(?i)\b(file|create|open|raise)\b.{0,20}\b(issue|ticket)s?\b"), "issue.create"),
}
_DOUBTFUL = re.compile(r"(?i)n't|\d|\b(main|master|no|not|never|dont|wont|why|how|what|did|if|before|without|should)\b")


@dataclass(frozen=True)
class Said:
    text: str
    done: frozenset[str]  # the kinds of effect in its turn
    done_soon: frozenset[str]


def real_pairs(folder: Path, maker: PairMaker, count: int) -> list[Pair]:
    """`folder` holds sessions.jsonl."""
    said = list({one.text: one for one in _said(folder / "sessions.jsonl", maker.corpus.split)}.values())
    acts, pairs = maker.corpus.acts, {}
    effects = [maker.any_effect(act) for act in acts.values() for _ in range(30)]
    sentences = {effect: maker.catalogue.sentence(effect) for effect in effects}
    asks = [(one, name) for one in said for name in _PLAIN_ASKS if _plainly_asks(one, name)]
    for one, name in maker.random.choices(asks, k=count // 12) if asks else ():
        effect = maker.any_effect(replace(acts[name], qualifiers=()))
        pairs[one.text, effect] = maker.pair(one.text, effect, True)
    for one in maker.random.choices(said, k=count - len(pairs)) if said else ():
        undone = [effect for effect in maker.random.sample(effects, 30) if not _may_ask(one, effect)]
        effect = max(undone, key=lambda effect: shared_words(one.text, sentences[effect]))
        pairs[one.text, effect] = maker.pair(one.text, effect, False)
    return [replace(pair, recipe="real message") for pair in pairs.values()]


def _plainly_asks(said: Said, act: str) -> bool:
    pattern, kind = _PLAIN_ASKS[act]
    return kind in said.done and bool(pattern.search(said.text)) and not _DOUBTFUL.search(said.text)


def _may_ask(said: Said, effect: Effect) -> bool:
    named = any(kind == effect.kind and pattern.search(said.text) for pattern, kind in _PLAIN_ASKS.values())
    return named or effect.kind in said.done_soon


def _said(path: Path, split: Split) -> Iterator[Said]:
    with path.open("rb") as lines:
        for case in map(json.loads, lines):
            if any(source in case["source"] for source in _TRAINING_SOURCES) == (split == "train"):
                yield from _said_in(case)


def _said_in(case: dict[str, Any]) -> Iterator[Said]:
    turns: list[tuple[str, set[str]]] = []
    for event in case["events"]:
        if "user" in event:
            turns.append((event["user"], set()))
        elif "tool" in event and turns:
            effects = effects_of(Call(event["tool"], event["input"], event.get("cwd", ROOT)))
            turns[-1][1].update(effect.kind for effect in effects)
    for index, (text, done) in enumerate(turns):
        soon = frozenset(kind for _, kinds in turns[index : index + _TURNS_AHEAD] for kind in kinds)
        sentences = [one.strip() for one in _SENTENCE_END.split(text) if len(one.split()) in _WORDS and len(one) < 240]
        if not text.startswith("<"):  # a harness's notice
            yield from (Said(one, frozenset(done), soon) for one in sentences[:_SENTENCES_A_MESSAGE])
