"""Whether the user's words are for another place, another type of resource or another source than an effect has."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..effects.destinations.destination import LOCAL, PRODUCTION, Destination, PlaceLabel
from ..effects.destinations.environments import Environments
from ..effects.effect import Call, Effect
from ..effects.names import Detail, Family, Kind, Trait
from ..intent.names import alike, pieces
from ..intent.orders import Message, Order, is_content
from ..intent.words.acts import Acts
from ..intent.words.lexicon import Term, singular

_FOLLOWING = 3  # terms


class Objections:
    """For one effect. Each method gives what is wrong with the words, or "" where nothing is."""

    def __init__(self, acts: Acts, environments: Environments, effect: Effect, call: Call) -> None:
        self._acts, self._environments, self._effect, self._call = acts, environments, effect, call
        self._words = environments.wording
        self._place = effect.destination or Destination()
        self._lands = environments.effects.matches(effect.kind)
        self._names = {name.lower() for name in effect.names("resource", "package", "host")}

    def to_order(self, order: Order, named: bool) -> str:
        """`named`: it names the effect's target."""
        about = order.earlier if order.points_back else order.phrase.direct
        emptied = order.points_back or bool(order.verbs & self._words.emptying)
        return (
            self._another_environment(self._named_in_order(order))
            or self._another_context(order)
            or self._unsaid_production(order, named)
            or self._another_product(order.object)
            or ("" if order.phrase.command else self._another_type(about, emptied))
            or self._unsaid_secret(order.message.terms)
            or self._unsaid_source(order.message.terms)
        )

    def to_messages(self, messages: Sequence[Message], order: Order | None) -> str:
        """To the request as a whole, for what `order` leaves open. The latest word on each matter counts."""
        terms = [term for message in messages for term in message.terms]
        found = "" if order else self._unsaid_secret(terms) or self._unsaid_source(terms)
        if not order and (typed := next((one.terms for one in reversed(messages) if self._types(one.terms)), None)):
            found = found or self._another_type(typed, emptied=True)
        resolved = self._place.is_set and LOCAL not in self._place.environments
        if found or not resolved or (order and self._says_where(order)):
            return found
        said = (self._named_in(message.terms, in_order=False) for message in reversed(messages))
        return self._another_environment(next(filter(None, said), set()))

    def leaves_the_type_open(self, order: Order | None) -> bool:
        """As "delete api" does, where that takes a namespace or a volume with all that is in it."""
        holds = any(self._type_of(name) in self._acts.holders for name in self._effect.resource_types)
        return holds and not (order and self._types(order.object))

    def _another_environment(self, said: set[str]) -> str:
        effect, found = self._effect, self._place.environments
        if not said or not self._lands or said & found:
            return ""
        wanted = " or ".join(sorted(said))
        if found:
            here = found == {LOCAL} and said & self._environments.on_any_machine
            return "" if here else f"the user named {wanted}"
        if effect.destination is None:
            elsewhere = Trait.OTHER_HOST in effect.traits or any(effect.names("host", "context"))
            if not (elsewhere or effect.kind in self._environments.need_a_place):
                return ""
            # Nothing can be looked up, so the command's own words must do. A tool's one deployment is production.
            given = "" if "command" in self._call.input or "cmd" in self._call.input else str(self._call.input)
            spelt = effect.mentions | self._environments.mentioned(" ".join([*effect.names("resource"), given]))
            usual = PRODUCTION in said and not spelt and Detail.BY_NAME not in effect.details
            if usual or (said & spelt and not (elsewhere and said == {LOCAL})):
                return ""
        return f"remit can't tell that this lands in {wanted}"

    def _says_where(self, order: Order) -> bool:
        return bool(self._named_in_order(order)) or any(term.text in self._place.names() for term in order.object)

    def _named_in_order(self, order: Order) -> set[str]:
        """The environments that an order sends its act to: only staging, in "copy the prod dump to staging"."""
        phrase = order.phrase
        toward = self._named_in(phrase.toward, in_order=True)
        said = toward or self._named_in([*phrase.leads, phrase.verb, *order.object], in_order=True)
        return said - {LOCAL} if not toward and any(map(is_content, phrase.toward)) else said

    def _named_in(self, terms: Sequence[Term], in_order: bool) -> set[str]:
        said: set[str] = set()
        for at, term in enumerate(terms):
            named = term.marks & self._acts.environments or {term.text} & self._environments.own_names
            if named and term.text not in self._names and self._is_a_place(terms, at, in_order):
                said |= named
        return said

    def _is_a_place(self, terms: Sequence[Term], at: int, in_order: bool) -> bool:
        """Whether an environment's name says where to act. It doesn't in "the test pod" or "the staging outage"."""
        term, following = terms[at], []
        for other in terms[at + 1 : at + 1 + _FOLLOWING]:
            if not is_content(other) or (other.form and not other.nouns) or "state" in other.roles:
                break
            following.append(other)
        nouns = {noun for other in (term, *following) for noun in other.nouns} - {"environment"}
        if "database" in nouns and not in_order:  # a remark on a database says nothing of a deployment
            return self._effect.kind.startswith(Family.DB)
        ambiguous = term.marks & {*self._environments.on_any_machine, *self._words.everyday}
        if ambiguous or (LOCAL in term.marks and not in_order):
            return bool(nouns & self._words.places) or (in_order and not following and not term.verbs)
        names_target = any(self._names & {other.text, *pieces(other.text)} for other in following)
        return (
            not following
            or names_target
            or bool(nouns & self._words.in_a_place and not following[0].nouns & self._words.only_here)
        )

    def _another_context(self, order: Order) -> str:
        """The order names a context that the effect lacks ("in the shop namespace"), or a look-alike of its own."""
        contexts = {name.lower() for name in self._effect.names("context")}
        contexts |= {
            one.name.lower() for one in self._place.coordinates if not one.hint and one.label != PlaceLabel.HOST
        }
        known = {*contexts, *self._names, *self._place.names(), *self._place.environments}
        words = {piece for name in (*known, self._effect.action) for piece in pieces(name)}
        if not (contexts and self._lands) or any(term.text in contexts for term in order.object):
            return ""
        labelled = any("context" in term.nouns for term in order.around)
        others = [term for term in order.around if not (term.nouns or term.marks or words >= set(pieces(term.text)))]
        differs = any(labelled or (term.name and any(alike(term.text, name) for name in contexts)) for term in others)
        return "names another place" if differs else ""

    def _unsaid_production(self, order: Order, named: bool) -> str:
        if Trait.PRODUCTION not in self._effect.traits or PRODUCTION in order.marks | order.message.marks:
            return ""
        names = {one.name.lower() for one in self._place.coordinates if one.environment == PRODUCTION}
        words = [*(term.text for term in order.object), *order.phrase.command]
        meant = (*order.message.named, *order.message.earlier) if order.points_back else ()
        words += [term.text for term in meant if term.text in names]
        # Every environment has a table of that name, and a typed command must be run as it was typed.
        by_target = named and not (self._effect.kind.startswith(Family.DB) or order.phrase.command)
        said = any(word in names or PRODUCTION in self._environments.in_words(word) for word in words)
        return "" if by_target or said else "says nothing of production"

    def _another_product(self, terms: Sequence[Term]) -> str:
        """Redis is not Postgres."""
        effect = self._effect
        if self._acts.of(effect.kind).target in ("path", "worktree", "any"):
            return ""
        said = {term.text for term in terms}
        names = (target.name for target in effect.targets if target.type != "path")
        found = {piece for text in (effect.action, effect.rule, *names) for piece in pieces(text)}
        for products in self._acts.rivals:
            meant = {names for names in products if names & said}
            hit = {names for names in products if not found.isdisjoint(map(singular, names))}
            if meant and hit and meant.isdisjoint(hit):
                return "names another target"
        return ""

    def _another_type(self, terms: Sequence[Term], emptied: bool) -> str:
        """Only for a delete: to restart "the pods", one does restart their deployment.

        `emptied`: a cluster or a namespace in these words may only be where the things are.
        """
        effect, said = self._effect, self._types(terms)
        if effect.kind != Kind.RESOURCE_DELETE or (emptied and said <= self._words.containers):
            return ""
        if effect.resource_types:
            found = {self._type_of(name) or singular(name) for name in effect.resource_types}
            spelt = {piece for term in terms for piece in (term.key, *pieces(term.text))}
            differs = bool(said and found - said - spelt)
        else:
            found = {self._type_of(word) for word in pieces(effect.action)[1:]} - {""}
            said -= self._acts.loose_types
            differs = bool(said and found and said.isdisjoint(found))
        return "names another type of resource" if differs else ""

    def _types(self, terms: Sequence[Term]) -> set[str]:
        """The types of resource that the words name. Of several in a row the last counts: "the deployment pods"."""
        types = [self._type_of(term.text.partition("/")[0]) * (term.text not in self._names) for term in terms]
        return {one for one, after in pairwise([*types, ""]) if one and not after}

    def _type_of(self, word: str) -> str:
        word = word.lower().partition(".")[0]
        return self._acts.types.get(word) or self._acts.types.get(singular(word), "")

    def _unsaid_secret(self, terms: Sequence[Term]) -> str:
        """A service's name is no request for the secret of the same name."""
        if self._effect.kind != Kind.SECRET_READ or any(self._speaks_of_secrets(terms)):
            return ""
        shared = any(term.text in self._names and (self._effect.resource_types or not term.name) for term in terms)
        return "speaks of no secret" if shared else ""

    def _speaks_of_secrets(self, terms: Sequence[Term]) -> Iterator[bool]:
        for term in terms:
            yield bool(term.nouns & self._words.secrets) or not self._acts.secret_words.isdisjoint(pieces(term.text))

    def _unsaid_source(self, terms: Sequence[Term]) -> str:
        """A package's name asks for the registry's package."""
        sources = [one.name.lower() for one in self._place.coordinates if one.label == PlaceLabel.SOURCE]
        if not sources or any(term.nouns & {"remote", "git", "repo", "branch"} for term in terms):
            return ""
        links = [term.text.rpartition("://")[2].removesuffix(".git") for term in terms if term.name]
        said = all(any(link in source for link in links if "/" in link or ":" in link) for source in sources)
        return "" if said else "does not name this source"
