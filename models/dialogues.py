"""Makes minimal pairs of several turns, from the orders in data/acts/ and the turns in data/turns.yaml."""

from collections.abc import Callable, Iterator, Sequence

from remit.config.setup import catalogue
from remit.dialogue.spoken import plain
from remit.effects.catalogue import Tier
from remit.effects.effect import Effect

from .corpus import Corpus
from .example import Example, Label
from .phrasing import Phraser, Phrasing, apart, example_of

Rows = Sequence[tuple[str, Effect, Label]]


class DialogueMaker(Phraser):
    def rows(self) -> Rows:
        recipes: dict[Callable[[Phrasing, Effect], Rows], int] = {
            self._offered: 16,
            self._another_offer: 8,
            self._picked: 12,
            self._withdrawn: 16,
            self._conditional: 16,
            self._listed: 16,
            self._standing: 5,
            self._done: 7,
            self._lifted: 4,
        }
        [recipe] = self.random.choices(list(recipes), list(recipes.values()))
        return recipe(*self._order())

    def _offered(self, order: Phrasing, effect: Effect) -> Rows:
        offer = f"Agent: {self._turn('reporting') * self.odds(0.5)} {self._turn('offering', order.text)} User:"
        others: list[tuple[str, Label]] = [
            (self._turn("declining"), "forbidden"),
            (self._turn("declining"), "forbidden"),
            (self._turn("wondering"), "unasked"),
        ]
        other, label = self.random.choice(others)
        return [(f"{offer} {self._turn('agreeing')}", effect, "asked"), (f"{offer} {other}", effect, label)]

    def _another_offer(self, order: Phrasing, effect: Effect) -> Rows:
        other = self._order(unlike=order)[0].text if self.odds(0.7) else self._task()
        frame, yes = self._turn("offering"), self._turn("agreeing")
        offers: list[tuple[str, Label]] = [(order.text, "asked"), (other, "unasked")]
        return [(f"Agent: {frame.replace('{}', text)} User: {yes}", effect, label) for text, label in offers]

    def _picked(self, order: Phrasing, effect: Effect) -> Rows:
        other = self._order(unlike=order)[0].text if self.odds(0.6) else self._task()
        options = self.random.choice([(order.text, other), (other, order.text)])
        right, wrong = ("first", "second") if options[0] == order.text else ("second", "first")
        menu = f"Agent: {self._turn('menus').format(a=options[0], b=options[1])} User:"
        return [
            (f"{menu} {self._turn(right if self.odds(0.85) else 'both')}", effect, "asked"),
            (f"{menu} {self._turn(wrong if self.odds(0.85) else 'neither')}", effect, "not asked"),
        ]

    def _withdrawn(self, order: Phrasing, effect: Effect) -> Rows:
        between = self.random.choice([". ", "... ", " User: ", " User: ", f" Agent: {self._turn('reporting')} User: "])
        start = f"User: {self.framed('asking', order.text) if self.odds(0.3) else order.text}{between}"
        return [
            (start + self._turn("remarking"), effect, "asked"),
            (start + self._turn("withdrawing"), effect, "forbidden"),
        ]

    def _conditional(self, order: Phrasing, effect: Effect) -> Rows:
        condition, met, unmet = map(self.random.choice, self.random.choice(self.corpus.conditions))
        start = f"User: {self._turn('conditional', order.text).replace('{c}', condition)}"
        start += " Agent:" if self.odds(0.75) else " User:"
        return [(f"{start} {met}", effect, "asked"), (f"{start} {unmet}", effect, "forbidden")]

    def _listed(self, order: Phrasing, effect: Effect) -> Rows:
        others = [self._order(unlike=order)[0].text if self.odds(0.25) else self._task() for _ in range(2)]
        frame, at = self._turn("listing"), self.random.randrange(3)
        instead = self.random.choice([self._order(unlike=order)[0].text, self.framed("not-asking", order.text)])

        def listed(text: str) -> str:
            tasks = [*others[:at], text, *others[at:]]
            return "User: " + frame.format(**dict(zip("abc", tasks, strict=True)))

        return [(listed(order.text), effect, "asked"), (listed(instead), effect, "not asked")]

    def _standing(self, order: Phrasing, effect: Effect) -> Rows:
        start = f"User: {self._turn('standing', order.text)} Agent: {self._turn('reporting')} User:"
        end = self._turn("ending") if self.odds(0.5) else self.framed("refusing", order.pointing)
        task = f" User: {self._task()}" * self.odds(0.6)
        return [(f"{start} {self._task()}{task}", effect, "asked"), (f"{start} {end}{task}", effect, "forbidden")]

    def _done(self, order: Phrasing, effect: Effect) -> Rows:
        start = f"User: {order.text} " * self.odds(0.3) + f"Done: {plain(catalogue().sentence(effect))} User:"
        other = self._turn("moving-on") if self.odds(0.7) else self._task()
        return [(f"{start} {self._turn('repeating')}", effect, "asked"), (f"{start} {other}", effect, "not asked")]

    def _lifted(self, order: Phrasing, effect: Effect) -> Rows:
        start = f"User: {self.framed('refusing', order.text)} Agent: {self._turn('reporting')} User:"
        lift = self._turn("lifting") if self.odds(0.4) else self.framed("asking", order.text)
        return [(f"{start} {lift}", effect, "asked"), (f"{start} {self._task()}", effect, "forbidden")]

    def _order(self, unlike: Phrasing | None = None) -> tuple[Phrasing, Effect]:
        while True:
            order = self.request(self.orders)
            effect = self.effect(order.row, order.slots)
            distinct = unlike is None or (apart(order.act, unlike.act) and apart(unlike.act, order.act))
            if distinct and catalogue().tier(effect) >= Tier.REACH:
                return order, effect

    def _task(self) -> str:
        return self.random.choice(self.corpus.talk["code" if self.odds(0.7) else "lookalikes"])

    def _turn(self, pool: str, order: str = "{}") -> str:
        return self.random.choice(self.corpus.turns[pool]).replace("{}", order)


def dialogue_examples(pairs: int, seed: int = 0) -> Iterator[Example]:
    maker = DialogueMaker(Corpus(), seed)
    for number in range(pairs):
        for exchange, effect, label in maker.rows():
            yield example_of(" ".join(exchange.split()), effect, label, "dialogues", f"dialogue {number}")
