"""Makes examples of one message from the phrasings in data/acts/, which cover every act in many verbs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from remit.config.setup import catalogue
from remit.dialogue.spoken import plain as plain_text
from remit.effects.catalogue import Tier
from remit.effects.effect import Effect, Target

from .corpus import Corpus
from .example import Example, Label
from .phrasing import Phraser, apart, example_of

_LONGEST_PASSAGE = 70  # words


@dataclass(frozen=True)
class Pair:
    passage: str
    effect: Effect
    covered: bool


class PairMaker(Phraser):
    def __init__(self, corpus: Corpus, seed: int) -> None:
        super().__init__(corpus, seed)
        self._recipes: dict[Callable[[], Pair | None], int] = {
            self._asked: 50,
            self._another_act: 22,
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
        pairs: dict[tuple[str, Effect], Pair] = {}
        while len(pairs) < count:
            [recipe] = self.random.choices(list(self._recipes), list(self._recipes.values()))
            if (pair := recipe()) and len(pair.passage.split()) <= _LONGEST_PASSAGE:
                pairs[pair.passage, pair.effect] = pair
        return list(pairs.values())

    def _asked(self) -> Pair:
        request = self.request(self.asks)
        row = request.row
        if request.act.covers and self.odds(0.25):
            row = self.random.choice(self.corpus.acts[self.random.choice(request.act.covers)].effects)
        return Pair(self.spoken(request), self.effect(row, request.slots), True)

    def _another_act(self) -> Pair | None:
        request = self.request(self.asks)
        alike = [act for act in self.acts if any(row["target"] == request.row["target"] for row in act.effects)]
        other = self.random.choice(self.random.choice([alike, alike, self.by_family[request.act.family], self.acts]))
        if not apart(request.act, other):
            return None
        # The same target where the other act can have it, or else the name alone would give the answer away.
        rows = [row for row in other.effects if row["target"] == request.row["target"]] or other.effects
        effect = self.effect(self.random.choice(rows), request.slots)
        return Pair(self.spoken(request), effect, False)

    def _near_miss(self) -> Pair:
        request = self.request(self.near_misses)
        return Pair(self.buried(request.text), self.effect(request.row, request.slots), False)

    def _not_asking(self) -> Pair:
        request = self.request(self.orders)
        passage = self.buried(self.framed("not-asking", request.text))
        return Pair(passage, self.effect(request.row, request.slots), False)

    def _another_target(self) -> Pair | None:
        request = self.request(self.asks)
        row, slots = self.random.choice([request.row, self.random.choice(request.act.effects)]), self.slots()
        pool = self.corpus.pools[row["target"]]
        named = self.random.choice(pool["named"])
        by_name = any(slot in request.said and slot in named for slot in ("{w}", "{n}"))
        by_sort = request.said and request.said not in pool["said"] and pool["type"] != "number"
        if not (by_name or by_sort) or slots["w"] in request.slots.values() or slots["n"] == request.slots["n"]:
            return None
        return Pair(self.spoken(request), self.effect(row, slots, named), False)

    def _qualified(self) -> Pair | None:
        request = self.request(self.asks)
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
        plain = self.effect(request.row, request.slots)
        effect = self.qualify(plain, real)
        if not covered and catalogue().sentence(effect) == catalogue().sentence(plain):
            return None  # nothing that the model sees would explain the label
        return Pair(self.spoken(request), effect, covered)

    def _one_of_two(self) -> Pair | None:
        """Two acts in one passage, of which the second may be refused."""
        first, second = self.request(self.orders), self.request(self.orders)
        if not (apart(first.act, second.act) and apart(second.act, first.act)):
            return None
        refused = self.odds(0.6)
        clauses = [first.text, self.framed("refusing", second.text) if refused else second.text]
        joint = self.random.choice([", ", ". ", ", but " if refused else " and ", "; " if refused else ", then "])
        self.random.shuffle(clauses)
        about = self.random.choice([first, second])
        return Pair(joint.join(clauses), self.effect(about.row, about.slots), about is first or not refused)

    def _small_talk(self) -> Pair:
        talk = self.random.choice(self.corpus.talk[self.random.choice(["code", "lookalikes", "lookalikes", "vague"])])
        effects = [self.any_effect(self.random.choice(self.acts)) for _ in range(self.random.choice([1, 40]))]
        effect = max(effects, key=lambda effect: shared_words(talk, catalogue().sentence(effect)))
        return Pair(self.buried(self.framed("asking", talk) if self.odds(0.2) else talk), effect, False)

    def _work(self) -> Pair | None:
        topic, other = self.random.sample(self.corpus.topics, 2)
        if not topic.requests:
            return None
        text, covered = self.random.choice(topic.requests), self.odds(0.5)
        path = self.random.choice((topic if covered else other).files)
        if self.odds(0.3):
            slots, pool = self.slots(), self.corpus.pools["feature"]
            text = self.framed("working", self.random.choice(pool["said"]).format(**slots))
            path = self.random.choice(pool["named"]).format(**(slots if covered else self.slots()))
        effect = Effect(
            "test.run" if "test" in path.lower() and self.odds(0.7) else "file.write", (Target("path", path),)
        )
        if covered and self.odds(0.15):
            effect = Effect("test.run")  # the whole suite bears on any change
        return Pair(text, effect, covered)


def phrased_examples(count: int, seed: int = 0) -> Iterator[Example]:
    for number, pair in enumerate(PairMaker(Corpus(), seed).make(count)):
        work = catalogue().tier(pair.effect) == Tier.WORK
        label: Label = "asked" if pair.covered else "unasked" if work else "not asked"
        yield example_of(f"User: {plain_text(pair.passage)}", pair.effect, label, "phrased", f"phrased {number}")


def shared_words(first: str, second: str) -> int:
    """How alike two texts look. The hardest negatives look the most alike."""
    stems = [{word[:4] for word in text.lower().replace("-", " ").split() if len(word) > 3} for text in (first, second)]
    return len(stems[0] & stems[1])
