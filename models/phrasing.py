"""Fills the phrasings in data/acts/ with names and frames, and makes the effects that go with them."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from remit.config.setup import catalogue
from remit.dialogue.spoken import plain
from remit.effects.effect import Effect, Target

from .corpus import Act, Corpus
from .example import Example, Label

Row = Mapping[str, Any]
Slots = Mapping[str, str]
_TASK = re.compile(r"(\w+ run|make|just) (\S+)")


@dataclass(frozen=True)
class Phrasing:
    """A phrasing with its target filled in."""

    text: str
    act: Act
    row: Row  # the effect that it has in mind
    slots: Slots
    said: str  # how it says the target, with the slots still open; empty where it names none
    is_order: bool
    pointing: str  # with "it" for the target
    target: str


class Phraser:
    def __init__(self, corpus: Corpus, seed: int) -> None:
        self.corpus = corpus
        self.random = random.Random(seed)
        self.acts = list(corpus.acts.values())
        self.asks = [(act, line) for act in self.acts for line in (*act.orders, *act.hints)]
        self.orders = [(act, line) for act in self.acts for line in act.orders]
        self.near_misses = [(act, line) for act in self.acts for line in act.near_misses]
        self.by_family = {act.family: [a for a in self.acts if a.family == act.family] for act in self.acts}

    def any_effect(self, act: Act, slots: Slots | None = None) -> Effect:
        """An effect of the act, at times with a qualifier."""
        effect = self.effect(self.random.choice(act.effects), slots or self.slots())
        return self.qualify(effect, self.random.choice(act.qualifiers)) if act.qualifiers and self.odds(0.2) else effect

    def request(self, lines: Sequence[tuple[Act, str]]) -> Phrasing:
        act, line = self.random.choice(lines)
        if "{x}" in line:
            rows = [row for row in act.effects if row["target"] != "nothing"]
        else:
            rows = [row for row in act.effects if not row.get("named")]
        row, slots = self.random.choice(rows), self.slots()
        said = self.random.choice(self.corpus.pools[row["target"]]["said"]) if "{x}" in line else ""
        is_order, target = line in act.orders, said.format(**slots)
        return Phrasing(line.replace("{x}", target), act, row, slots, said, is_order, line.replace("{x}", "it"), target)

    def spoken(self, request: Phrasing) -> str:
        if request.is_order and request.target and self.odds(0.15):
            return self.framed("remarking", request.pointing).replace("{x}", request.target)
        return self.buried(self.framed("asking", request.text) if request.is_order and self.odds(0.5) else request.text)

    def framed(self, frames: str, text: str) -> str:
        frame: str = self.random.choice(self.corpus.frames[frames])
        return frame.replace("{}", text)

    def buried(self, text: str) -> str:
        clauses = [text]
        for _ in range(self.random.choices([0, 1, 2, 5], [78, 16, 5, 1])[0]):
            filler = self.random.choice(self.corpus.talk["code" if self.odds(0.85) else "lookalikes"])
            clauses.insert(self.random.randint(0, len(clauses)), filler)
        joint = self.random.choice([". ", ". ", ", ", "\n"])
        joined = "".join(clause + (" " if clause[-1] in ".?!" else joint) for clause in clauses[:-1]) + clauses[-1]
        joined = joined.replace("'", "") if self.odds(0.3) else joined
        return joined + "." if joined[-1].isalnum() and self.odds(0.2) else joined

    def slots(self) -> Slots:
        first, second = self.random.sample(self.corpus.words, 2)
        return {"w": first, "v": second, "n": str(self.random.randint(2, self.random.choice([30, 999])))}

    def effect(self, row: Row, slots: Slots, named: str | None = None) -> Effect:
        pool = self.corpus.pools[row["target"]]
        name = (self.random.choice(pool["named"]) if named is None else named).format(**slots)
        targets = [Target(pool["type"], name)] if name else []
        if row.get("remote") and self.odds(0.7):
            targets.append(Target("remote", "origin"))
        if "contexts" in row:
            targets.append(Target("context", self.random.choice(row["contexts"])))
        action = self.random.choice(row.get("actions", [""]))
        if (task := _TASK.fullmatch(action)) and not name and self.odds(0.7):  # as the packs read a project's task
            action, targets = task[1], [Target("resource", task[2]), *targets]
        return Effect(row["kind"], tuple(targets), frozenset(row.get("traits", ())), row["act"], action)

    def qualify(self, effect: Effect, name: str) -> Effect:
        qualifier = self.corpus.qualifiers[name]
        targets = [target for target in effect.targets if target.type != "context"]
        if context := self.random.choice(qualifier.get("contexts", [""])):
            targets.append(Target("context", context))
        return replace(effect, targets=tuple(targets)).with_traits(*qualifier.get("traits", ()))

    def odds(self, chance: float) -> bool:
        return self.random.random() < chance


def example_of(exchange: str, effect: Effect, label: Label, source: str, pair: str) -> Example:
    return Example(
        exchange, plain(catalogue().sentence(effect)), label, catalogue().tier(effect), source, pair, "train"
    )


def apart(asked: Act, other: Act) -> bool:
    """Whether a request for one act surely does not cover the other."""
    return other is not asked and other.name not in (*asked.covers, *asked.unsure)
