"""Which environment a destination is in, by the user's `environments` and else by the words in its names."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..effect import Effect, Target
from ..names import Family, Kind, Trait
from ..packs.patterns import WordPattern
from ..targets import is_loopback
from .destination import LOCAL, PRODUCTION, Coordinate, Destination, PlaceLabel

_HERE = Target("host", "localhost")
_READ = 4000  # characters
_WORD = re.compile(r"(?:non|pre)[-_](?=prod)[a-z]+|[a-z]+")


@dataclass(frozen=True, slots=True)
class PlaceWords:
    """The section `wording` of rules/environments.yaml, which explains each."""

    places: frozenset[str]
    in_a_place: frozenset[str]
    only_here: frozenset[str]
    everyday: frozenset[str]
    containers: frozenset[str]
    emptying: frozenset[str]
    secrets: frozenset[str]


class Environments:
    def __init__(self, document: Mapping[str, Any], named: Mapping[str, Sequence[str]]) -> None:
        self.effects = WordPattern("|".join(document["effects"]))
        self.need_a_place = frozenset(document["need-a-place"])
        self.wording = PlaceWords(**{key.replace("-", "_"): frozenset(row) for key, row in document["wording"].items()})
        self._words: dict[str, str] = {word: name for name, words in document["words"].items() for word in words}
        self.on_any_machine = frozenset(document["on-any-machine"])
        self._local_contexts = WordPattern("|".join(document["local-contexts"]))
        rows = [(self.canonical(name), WordPattern(text, True)) for name, texts in named.items() for text in texts]
        self._patterns = sorted(rows, key=lambda row: row[0] != PRODUCTION)
        self.own_names = frozenset(name for name, _ in rows) - {*document["words"], LOCAL}

    def canonical(self, name: str) -> str:
        """A user's `prod` is production."""
        return self._words.get(name.lower(), name.lower())

    def in_words(self, text: str) -> set[str]:
        words = {word.replace("-", "").replace("_", "") for word in _WORD.findall(text.lower())}
        return {self._words[word] for word in words if word in self._words} | (words & self.own_names)

    def mentioned(self, text: str) -> set[str]:
        """In a command or a tool's arguments, where "local" counts too."""
        text = text[:_READ]
        return self.in_words(text) | {LOCAL}.intersection(_WORD.findall(text.lower()))

    def has_named_host(self, effect: Effect) -> bool:
        return any(self._named_by_user(Coordinate(PlaceLabel.HOST, name)) for name in effect.names("host"))

    def placed(self, effect: Effect, usually_local: bool = False) -> Effect:
        """The effect with its environments, and with the traits `production` and `local` to match."""
        found = effect.destination or Destination()
        said = self._said(effect, found)
        coordinates = [one._replace(environment=self._of(one)) for one in (*found.coordinates, *said)]
        firm = {one.environment for one in coordinates if not one.hint} - {""}
        hinted = {one.environment for one in coordinates if one.hint} - {""}
        local = not found.unknown and self._is_local(
            effect, coordinates, usually_local and hinted <= self.on_any_machine
        )
        if local:
            hinted = {
                one.environment for one in coordinates if one.label in (PlaceLabel.DATABASE, PlaceLabel.RESOURCE)
            } & hinted
        environments = set() if found.unknown else (firm or hinted) - {LOCAL}
        if PRODUCTION in firm | hinted or (Trait.PRODUCTION in effect.traits and not self._renamed(coordinates)):
            environments = {PRODUCTION}
        environments |= {LOCAL} if local else set()
        if effect.destination is None and not environments:
            return effect
        kept = tuple(one for one in coordinates if one.environment or one._replace(environment="") not in said)
        traits = effect.traits - {Trait.PRODUCTION, Trait.LOCAL} | environments & {PRODUCTION, LOCAL}
        destination = Destination(kept, found.unknown, frozenset(environments))
        targets = _with_real_host(effect.targets, found) if found.is_set and not local else effect.targets
        return replace(effect, traits=traits, targets=targets, destination=destination)

    def _said(self, effect: Effect, found: Destination) -> list[Coordinate]:
        """What the effect's own targets add. The name of a test says nothing of where it runs."""
        names = {one.name for one in found.coordinates}
        named_folders = (
            one for one in found.coordinates if one.label == PlaceLabel.FOLDER and self._named_by_user(one)
        )
        names |= {one.name.rpartition("/")[2] for one in named_folders}  # a rule takes its last part for a context
        targets = [
            target
            for target in effect.targets
            if target.resolved and target.name not in names and not (target == _HERE and found.is_set)
        ]
        hints = {"context": False, "host": False, "resource": True} if effect.kind != Kind.TEST_RUN else {}
        return [Coordinate(one.type, one.name, hints[one.type]) for one in targets if one.type in hints]

    def _of(self, coordinate: Coordinate) -> str:
        if named := self._named_by_user(coordinate):
            return named
        if coordinate.label == PlaceLabel.HOST and is_loopback(coordinate.name):
            return LOCAL
        if coordinate.label == PlaceLabel.CONTEXT and self._local_contexts.matches(coordinate.name):
            return LOCAL
        found = self.in_words(coordinate.name) - self.own_names
        if coordinate.label in (PlaceLabel.HOST, PlaceLabel.SERVER):  # .dev and .test are endings of domains
            found &= self.in_words(coordinate.name.rpartition(".")[0] or coordinate.name)
        return (
            PRODUCTION
            if PRODUCTION in found
            else min(found, key=lambda one: (one in self.on_any_machine, one), default="")
        )

    def _named_by_user(self, coordinate: Coordinate) -> str:
        if coordinate.label == PlaceLabel.RESOURCE:  # a table can have any context's name
            return ""
        names = [coordinate.name]
        if coordinate.label in (PlaceLabel.FOLDER, PlaceLabel.FILE):  # a folder's pattern holds for all below it
            parts = coordinate.name.split("/")
            names = ["/".join(parts[:end]) + slash for end in range(1, len(parts) + 1) for slash in ("", "/")]
        named = next((name for name, pattern in self._patterns if any(map(pattern.matches, names))), "")
        return named or next((name for name in names if name in self.own_names), "")

    def _renamed(self, coordinates: Iterable[Coordinate]) -> bool:
        """Whether it only sounds like production, and the user has said what it is."""
        return any(PRODUCTION in self.in_words(one.name) and self._named_by_user(one) for one in coordinates)

    def _is_local(self, effect: Effect, coordinates: Sequence[Coordinate], by_default: bool) -> bool:
        # In a container, `db` is the name of the container beside it.
        beside = Trait.CONTAINER in effect.traits
        hosts = [one for one in coordinates if one.label == PlaceLabel.HOST and not (beside and "." not in one.name)]
        if any(one.environment != LOCAL for one in hosts):
            return False
        if any(one.environment == LOCAL and not one.hint for one in coordinates):
            return True
        if (effect.destination and effect.destination.is_set) or Trait.OTHER_HOST in effect.traits:
            return False
        on_file = effect.kind.startswith(Family.DB) and bool(effect.names("path"))
        return by_default or on_file or Trait.LOCAL in effect.traits


def _with_real_host(targets: tuple[Target, ...], found: Destination) -> tuple[Target, ...]:
    """A rule takes localhost where the command names no host."""
    hosts = [Target("host", one.name) for one in found.coordinates if one.label == PlaceLabel.HOST]
    host = hosts[0] if hosts and not found.unknown else Target("host", "an unknown host", False)
    return tuple(host if target == _HERE else target for target in targets)
