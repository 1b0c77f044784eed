"""A remembered grant is never spent and no judge reads it, so it holds for just what its words describe."""

import posixpath
from collections.abc import Collection
from dataclasses import dataclass, replace

from ..effects.catalogue import Tier
from ..effects.destinations.destination import Destination, PlaceLabel
from ..effects.effect import Effect
from ..effects.names import Trait
from ..intent.coverage import Coverage, Objection
from ..intent.digest import Digest
from ..intent.entries import REMEMBERED
from ..intent.names import pieces
from ..intent.orders import Order, is_content
from ..intent.words.lexicon import Term
from .targets import is_on_database, own_targets

SOURCE = REMEMBERED  # followed by the line's number


@dataclass(frozen=True, slots=True)
class Description:
    """For one effect. "The dev db" is data/dev.db and app_dev, but not every database on this machine."""

    effect: Effect
    usual_place: Collection[str]  # words for where a command acts that names nothing

    def objection(self, order: Order) -> str:
        """What is wrong with a remembered order or one from a file, or ""."""
        if not order.from_file:
            return ""
        terms = self._describing(order)
        fits = all(self._fits(term, name) for term in terms for name in self._names() or [""])
        return "" if fits else "names another target"

    def of_database(self, digest: Digest, tier: Tier, objection: Objection) -> Coverage | None:
        """Keywords leave it to the judge whether app_dev is "the dev db". For remembered words, this decides."""
        if not is_on_database(self.effect) or not all(target.resolved for target in self.effect.targets):
            return None
        found: list[Order] = []

        def collect(order: Order, named: bool) -> str:
            if order.message.source.startswith(SOURCE) and self._describing(order) and not objection(order, named):
                found.append(order)
            return "go on to the next order"

        targets = tuple(one for one in own_targets(self.effect) if one.type != "host")
        digest.covers(replace(self.effect, targets=targets), tier, objection=collect)
        asks = digest.vocabulary.acts.of(self.effect.kind).asks
        return next((Coverage("plain", order.text, order=order) for order in found if order.meets(asks)), None)

    def _describing(self, order: Order) -> list[Term]:
        """Not the noun that ends a phrase. Except for a database, the keywords have compared names and marks."""
        terms = []
        for part in (order.phrase.direct, order.phrase.place, order.phrase.toward):
            content = [term for term in part if is_content(term)]
            if len(content) > 1 and content[-1].name and content[-2].nouns and not is_on_database(self.effect):
                del content[-2]  # "the branch tmp"
            terms += content[:-1] if content and content[-1].nouns and not content[-1].name else content
        return terms if is_on_database(self.effect) else [term for term in terms if not (term.marks or term.name)]

    def _names(self) -> list[str]:
        on_database = is_on_database(self.effect)
        return [
            posixpath.basename(target.name) if on_database and target.type == "path" else target.name
            for target in own_targets(self.effect)
            if not (on_database and target.type == "host")
        ]

    def _fits(self, term: Term, name: str) -> bool:
        effect, place = self.effect, self.effect.destination or Destination()
        if "/" in term.text:
            return any(path.lower().endswith("/" + term.text.removeprefix("./")) for path in effect.names("path"))
        # On this machine, a framework's "development" says nothing of a database that the call names.
        around = [one for one in place.coordinates if one.label != PlaceLabel.RESOURCE and not (name and one.hint)]
        words = [name, *effect.names("context", "remote", "host")]
        words += [word for one in around for word in (one.name, one.environment)]
        if Trait.LOCAL in effect.traits:
            usual = not name and all(one.environment in self.usual_place for one in around)
            words += self.usual_place if usual else [Trait.LOCAL]
        return {piece for word in words for piece in pieces(word)}.issuperset(pieces(term.text))
