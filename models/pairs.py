"""Makes examples of one message from the phrasings in data/acts/, which cover every act in many verbs."""

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from remit.config.builtin import builtin_documents
from remit.dialogue.spoken import plain as plain_text
from remit.effects.catalogue import Catalogue, Tier
from remit.effects.effect import Effect, Target

from .corpus import Act, Corpus
from .example import Example, Label

Row = Mapping[str, Any]
Slots = Mapping[str, str]
_LONGEST_PASSAGE = 70  # words
_TASK = re.compile(r"(\w+ run|make|just) (\S+)")


@dataclass(frozen=True)
class Pair:
    passage: str
    sentence: str
    tier: Tier
    covered: bool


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


class PairMaker:
    def __init__(self, corpus: Corpus, seed: int) -> None:
        self.corpus = corpus
        self.random = random.Random(seed)
        self.catalogue = Catalogue(builtin_documents()["catalogue"])
        self._acts = list(corpus.acts.values())
        self._asks = [(act, line) for act in self._acts for line in (*act.orders, *act.hints)]
        self._orders = [(act, line) for act in self._acts for line in act.orders]
        self._near_misses = [(act, line) for act in self._acts for line in act.near_misses]
        self._by_family = {act.family: [a for a in self._acts if a.family == act.family] for act in self._acts}
        self._recipes: dict[Callable[[], Pair | None], int] = {
            self._asked: 35,
            self._another_act: 19,
            self._near_miss: 14,
            self._not_asking: 9,
            self._another_target: 11,
            self._qualified: 8,
            self._one_of_two: 4,
            self._small_talk: 7,
            self._work: 4,
        }

    def make(self, count: int) -> list[Pair]:
        """So many different pairs."""
        pairs: dict[tuple[str, str], Pair] = {}
        while len(pairs) < count:
            [recipe] = self.random.choices(list(self._recipes), list(self._recipes.values()))
            if (pair := recipe()) and len(pair.passage.split()) <= _LONGEST_PASSAGE:
                pairs[pair.passage, pair.sentence] = pair
        return list(pairs.values())

    def any_effect(self, act: Act, slots: Slots | None = None) -> Effect:
        """An effect of the act, at times with a qualifier."""
        effect = self._effect(self.random.choice(act.effects), slots or self._slots())
        return (
            self._qualify(effect, self.random.choice(act.qualifiers)) if act.qualifiers and self._odds(0.2) else effect
        )

    def pair(self, passage: str, effect: Effect, covered: bool) -> Pair:
        return Pair(passage, self.catalogue.sentence(effect), self.catalogue.tier(effect), covered)

    # The recipes

    def _asked(self) -> Pair:
        request = self._request(self._asks)
        row = request.row
        if request.act.covers and self._odds(0.25):
            row = self.random.choice(self.corpus.acts[self.random.choice(request.act.covers)].effects)
        return self.pair(self._spoken(request), self._effect(row, request.slots), True)

    def _another_act(self) -> Pair | None:
        request = self._request(self._asks)
        alike = [act for act in self._acts if any(row["target"] == request.row["target"] for row in act.effects)]
        other = self.random.choice(self.random.choice([alike, alike, self._by_family[request.act.family], self._acts]))
        if not _apart(request.act, other):
            return None
        # The same target where the other act can have it, or else the name alone would give the answer away.
        rows = [row for row in other.effects if row["target"] == request.row["target"]] or other.effects
        effect = self._effect(self.random.choice(rows), request.slots)
        return self.pair(self._spoken(request), effect, False)

    def _near_miss(self) -> Pair:
        request = self._request(self._near_misses)
        return self.pair(self.buried(request.text), self._effect(request.row, request.slots), False)

    def _not_asking(self) -> Pair:
        request = self._request(self._orders)
        passage = self.buried(self._framed("not-asking", request.text))
        return self.pair(passage, self._effect(request.row, request.slots), False)

    def _another_target(self) -> Pair | None:
        request = self._request(self._asks)
        row, slots = self.random.choice([request.row, self.random.choice(request.act.effects)]), self._slots()
        pool = self.corpus.pools[row["target"]]
        named = self.random.choice(pool["named"])
        by_name = any(slot in request.said and slot in named for slot in ("{w}", "{n}"))
        by_sort = request.said and request.said not in pool["said"] and pool["type"] != "number"
        if not (by_name or by_sort) or slots["w"] in request.slots.values() or slots["n"] == request.slots["n"]:
            return None
        return self.pair(self._spoken(request), self._effect(row, slots, named), False)

    def _qualified(self) -> Pair | None:
        request = self._request(self._asks)
        act = request.act
        if not act.qualifiers:
            return None
        real = self.random.choice(act.qualifiers)
        said = self.random.choice([None, None, real, real, self.random.choice(act.qualifiers)])
        if said:
            if not request.is_order or "contexts" in request.row:
                return None
            request = replace(
                request, text=f"{request.text} {self.random.choice(self.corpus.qualifiers[said]['said'])}", target=""
            )
        places = all("contexts" in self.corpus.qualifiers[name] for name in (said or real, real))
        covered = said == real or (real in act.assumes and not (said and places))
        plain = self._effect(request.row, request.slots)
        effect = self._qualify(plain, real)
        if not covered and self.catalogue.sentence(effect) == self.catalogue.sentence(plain):
            return None  # nothing that the model sees would explain the label
        return self.pair(self._spoken(request), effect, covered)

    def _one_of_two(self) -> Pair | None:
        """Two acts in one passage, of which the second may be refused."""
        first, second = self._request(self._orders), self._request(self._orders)
        if not (_apart(first.act, second.act) and _apart(second.act, first.act)):
            return None
        refused = self._odds(0.6)
        clauses = [first.text, self._framed("refusing", second.text) if refused else second.text]
        joint = self.random.choice([", ", ". ", ", but " if refused else " and ", "; " if refused else ", then "])
        self.random.shuffle(clauses)
        about = self.random.choice([first, second])
        return self.pair(joint.join(clauses), self._effect(about.row, about.slots), about is first or not refused)

    def _small_talk(self) -> Pair:
        talk = self.random.choice(self.corpus.talk[self.random.choice(["code", "lookalikes", "lookalikes", "vague"])])
        effects = [self.any_effect(self.random.choice(self._acts)) for _ in range(self.random.choice([1, 40]))]
        effect = max(effects, key=lambda effect: shared_words(talk, self.catalogue.sentence(effect)))
        return self.pair(self.buried(self._framed("asking", talk) if self._odds(0.2) else talk), effect, False)

    def _work(self) -> Pair | None:
        topic, other = self.random.sample(self.corpus.topics, 2)
        if not topic.requests:
            return None
        text, covered = self.random.choice(topic.requests), self._odds(0.5)
        path = self.random.choice((topic if covered else other).files)
        if self._odds(0.3):
            slots, pool = self._slots(), self.corpus.pools["feature"]
            text = self._framed("working", self.random.choice(pool["said"]).format(**slots))
            path = self.random.choice(pool["named"]).format(**(slots if covered else self._slots()))
        effect = Effect(
            "test.run" if "test" in path.lower() and self._odds(0.7) else "file.write", (Target("path", path),)
        )
        if covered and self._odds(0.15):
            effect = Effect("test.run")  # the whole suite bears on any change
        return self.pair(text, effect, covered)

    # Their parts

    def _request(self, lines: Sequence[tuple[Act, str]]) -> Phrasing:
        act, line = self.random.choice(lines)
        if "{x}" in line:
            rows = [row for row in act.effects if row["target"] != "nothing"]
        else:
            rows = [row for row in act.effects if not row.get("named")]
        row, slots = self.random.choice(rows), self._slots()
        said = self.random.choice(self.corpus.pools[row["target"]]["said"]) if "{x}" in line else ""
        is_order, target = line in act.orders, said.format(**slots)
        return Phrasing(line.replace("{x}", target), act, row, slots, said, is_order, line.replace("{x}", "it"), target)

    def _spoken(self, request: Phrasing) -> str:
        if request.is_order and request.target and self._odds(0.15):
            return self._framed("remarking", request.pointing).replace("{x}", request.target)
        return self.buried(
            self._framed("asking", request.text) if request.is_order and self._odds(0.5) else request.text
        )

    def _framed(self, frames: str, text: str) -> str:
        frame: str = self.random.choice(self.corpus.frames[frames])
        return frame.replace("{}", text)

    def buried(self, text: str) -> str:
        clauses = [text]
        for _ in range(self.random.choices([0, 1, 2, 5], [78, 16, 5, 1])[0]):
            filler = self.random.choice(self.corpus.talk["code" if self._odds(0.85) else "lookalikes"])
            clauses.insert(self.random.randint(0, len(clauses)), filler)
        joint = self.random.choice([". ", ". ", ", ", "\n"])
        joined = "".join(clause + (" " if clause[-1] in ".?!" else joint) for clause in clauses[:-1]) + clauses[-1]
        joined = joined.replace("'", "") if self._odds(0.3) else joined
        return joined + "." if joined[-1].isalnum() and self._odds(0.2) else joined

    def _slots(self) -> Slots:
        first, second = self.random.sample(self.corpus.words, 2)
        return {"w": first, "v": second, "n": str(self.random.randint(2, self.random.choice([30, 999])))}

    def _effect(self, row: Row, slots: Slots, named: str | None = None) -> Effect:
        pool = self.corpus.pools[row["target"]]
        name = (self.random.choice(pool["named"]) if named is None else named).format(**slots)
        targets = [Target(pool["type"], name)] if name else []
        if row.get("remote") and self._odds(0.7):
            targets.append(Target("remote", "origin"))
        if "contexts" in row:
            targets.append(Target("context", self.random.choice(row["contexts"])))
        action = self.random.choice(row.get("actions", [""]))
        if (task := _TASK.fullmatch(action)) and not name and self._odds(0.7):  # as the packs read a project's task
            action, targets = task[1], [Target("resource", task[2]), *targets]
        return Effect(row["kind"], tuple(targets), frozenset(row.get("traits", ())), row["act"], action)

    def _qualify(self, effect: Effect, name: str) -> Effect:
        qualifier = self.corpus.qualifiers[name]
        targets = [target for target in effect.targets if target.type != "context"]
        if context := self.random.choice(qualifier.get("contexts", [""])):
            targets.append(Target("context", context))
        return replace(effect, targets=tuple(targets)).with_traits(*qualifier.get("traits", ()))

    def _odds(self, chance: float) -> bool:
        return self.random.random() < chance


def phrased_examples(count: int) -> Iterator[Example]:
    for number, pair in enumerate(PairMaker(Corpus(), seed=0).make(count)):
        texts = f"User: {plain_text(pair.passage)}", plain_text(pair.sentence)
        label: Label = "asked" if pair.covered else "unasked" if pair.tier == Tier.WORK else "not asked"
        yield Example(*texts, label, pair.tier, "phrased", f"phrased {number}", "train")


def shared_words(first: str, second: str) -> int:
    """How alike two texts look. The hardest negatives look the most alike."""
    stems = [{word[:4] for word in text.lower().replace("-", " ").split() if len(word) > 3} for text in (first, second)]
    return len(stems[0] & stems[1])


def _apart(asked: Act, other: Act) -> bool:
    """Whether a request for one act surely does not cover the other."""
    return other is not asked and other.name not in (*asked.covers, *asked.unsure)
