"""Gives the effects of one call their destinations, command by command."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ...shell.scope import OUTPUT, Scope, Word
from ..effect import NOT_HERE, Effect, Target
from ..names import Family, Kind, Trait
from ..packs.arguments import Arguments, Parsed
from ..packs.matching import RuleMatch
from .declarations import Locator
from .destination import LOCAL, Coordinate, Destination, PlaceLabel
from .resolver import Resolver
from .surroundings import Surroundings

if TYPE_CHECKING:
    from ..reading import CallReading

_VARIABLES_FILE = re.compile(r"(?:^|[/.])env(?:rc)?(?:\.[\w.-]+)?$")
_SOURCING = ("source", ".")


class _Switching(NamedTuple):
    values: Sequence[Word]
    step: int
    settings_file: Sequence[Word]


class _Tunnel(NamedTuple):
    step: int
    leads_to: Sequence[Coordinate]


class Landings:
    def __init__(self, reading: "CallReading") -> None:
        self._reading = reading
        self._declared: dict[int, tuple[Destination, Locator]] = {}  # by identity: two tools can find equal ones
        self._switched: dict[Locator, dict[str, _Switching]] = {}
        self._sourced: list[str] = []
        self._tunnels: list[_Tunnel] = []
        self._starts: list[int] = []  # where the effects of each command that is being read begin
        self._wrapper: Destination | None = None

    @contextmanager
    def command(self, name: str, matches: Sequence[RuleMatch], words: Sequence[Word], scope: Scope) -> Iterator[None]:
        """Surrounds the reading of one command. On another machine or in a container, nothing can be looked up."""
        reading, start, wrapper = self._reading, len(self._reading.effects), self._wrapper
        if reading.local_disk is None:
            yield
            self._note_mentions(start, words, scope)
            return
        self._starts.append(start)
        try:
            declarations = reading.packs.destinations(name)
            for declaration in declarations:
                if declaration.wraps.choices and declaration.wraps.holds(around := self._around(matches, scope)):
                    self._wrapper = self._resolve(declaration, around)
            yield
            self._wrapper = wrapper
            for declaration in declarations if len(reading.effects) > start else ():
                self._land(declaration, start, matches, scope)
            self._note_mentions(start, words, scope)
            if not reading.supposing:
                self._note_changes(name, start, matches, scope)
                self._note_tunnels(declarations, start, matches, scope)
        finally:
            self._wrapper = wrapper
            self._starts.pop()

    def placed(self, effect: Effect) -> Effect:
        """The last step, once every command around the effect has had its say."""
        environments, declaration = self._reading.packs.environments, self._declaration_of(effect)
        if effect.kind == Kind.DATA_SEND:
            return self._through_tunnels(environments.placed(effect) if environments.has_named_host(effect) else effect)
        if not (environments.effects.matches(effect.kind) or (declaration and effect.kind == Kind.TEST_RUN)):
            return effect
        effect = self._through_tunnels(environments.placed(effect, bool(declaration and declaration.usually_local)))
        place = effect.destination
        if not declaration or declaration.elsewhere is None or not place or LOCAL in place.environments:
            return effect
        if kind := declaration.elsewhere.get(effect.kind):
            hosts = [Target("host", one.name) for one in place.coordinates if one.label == PlaceLabel.HOST]
            effect = replace(effect, kind=kind, targets=(*hosts, *effect.targets))
        return effect.with_traits(Trait.OTHER_HOST)

    def _note_mentions(self, start: int, words: Sequence[Word], scope: Scope) -> None:
        """Where nothing can be looked up, the words of the command and of those around it are all there is."""
        effects, environments = self._reading.effects, self._reading.packs.environments
        for number, effect in enumerate(effects[start:], start):
            if effect.destination is None and environments.effects.matches(effect.kind):
                values = filter(None, map(scope.value, scope.exported))
                mentions = environments.mentioned(" ".join(word.text for word in (*words, *values)))
                effects[number] = replace(effect, mentions=effect.mentions | mentions)

    def _through_tunnels(self, effect: Effect) -> Effect:
        """Once the call has opened one, any port of this machine may be its mouth."""
        tunnels = [one for one in self._tunnels if one.step < effect.step]
        if not tunnels or Trait.LOCAL not in effect.traits or effect.traits & NOT_HERE:
            return effect
        if not (effect.names("host") or (effect.kind.startswith(Family.DB) and not effect.names("path"))):
            return effect
        hints = (one._replace(hint=True, environment="") for tunnel in tunnels for one in tunnel.leads_to)
        beyond = Destination(tuple(dict.fromkeys(hints)), unknown=("host",))
        return self._reading.packs.environments.placed(replace(effect, destination=beyond))

    def _note_tunnels(
        self, declarations: Sequence[Locator], start: int, matches: Sequence[RuleMatch], scope: Scope
    ) -> None:
        for declaration in (one for one in declarations if one.tunnels.choices):
            if declaration.tunnels.holds(around := self._around(matches, scope)):
                places = [one.destination for one in map(self.placed, self._reading.effects[start:]) if one.destination]
                if not any(LOCAL in place.environments for place in places):  # as into a cluster on this machine
                    places.append(self._resolve(declaration, around))
                    leads_to = [one for place in places for one in place.coordinates]
                    self._tunnels.append(_Tunnel(self._reading.shell.step, leads_to))

    def _declaration_of(self, effect: Effect) -> Locator | None:
        return self._declared.get(id(effect.destination), (None, None))[1]

    def _land(self, declaration: Locator, start: int, matches: Sequence[RuleMatch], scope: Scope) -> None:
        effects, destination = self._reading.effects, None
        for number in range(start, len(effects)):
            if self._is_for(declaration, effects[number]):
                destination = destination or self._resolve(declaration, self._around(matches, scope))
                if destination.coordinates or destination.unknown or not declaration.effects:
                    self._declared[id(destination)] = destination, declaration
                    effects[number] = replace(effects[number], destination=destination)

    def _is_for(self, declaration: Locator, effect: Effect) -> bool:
        """The innermost tool decides, unless it is this one under another name, as in `docker -H box compose up`."""
        if effect.destination and (declaration.fallback or self._declaration_of(effect) is not declaration):
            return False
        if declaration.fallback and (effect.traits & NOT_HERE or effect.names("host", "path")):
            return False
        kinds = declaration.effects or self._reading.packs.environments.effects
        return kinds.matches(effect.kind) and not (declaration.wraps.choices or declaration.tunnels.choices)

    def _resolve(self, declaration: Locator, around: Surroundings) -> Destination:
        switches, sure = self._switched.get(declaration, {}), self._reading.shell.sure
        file = Resolver(declaration, around, {}).settings_file() if switches else []
        switched = {
            label: (one.values, one.step in sure and one.settings_file == file) for label, one in switches.items()
        }
        found = Resolver(declaration, around, switched).destination(self._wrapper)
        coordinates = (self._from_root(one, around.scope) for one in found.coordinates)
        return replace(found, coordinates=tuple(one for one in coordinates if one.name != "."))

    def _from_root(self, coordinate: Coordinate, scope: Scope) -> Coordinate:
        """The folders above the project say nothing of an environment."""
        if coordinate.label not in (PlaceLabel.FOLDER, PlaceLabel.FILE) or not scope.cwd:
            return coordinate
        return coordinate._replace(
            name=posixpath.relpath(scope.path(Word(coordinate.name)).text, self._reading.disk.root)
        )

    def _around(self, matches: Sequence[RuleMatch], scope: Scope) -> Surroundings:
        reading = self._reading
        arguments = Arguments([], Parsed([], [], []), 0, scope, None)
        if found := next((one for one in matches if one.rule), matches[0] if matches else None):
            arguments, scope = replace(found.outer, taken=0), scope.copy()
            for folder in found.program.clause.words("chdir", found.outer):
                scope.move(folder)
        loaded = [*self._sourced, *_files_of_variables(reading.effects[self._starts[0] :])]
        as_root = Trait.ROOT in reading.wrapping.traits
        return Surroundings(arguments, scope, reading.disk, reading.files, loaded, self._wrapper is not None, as_root)

    def _note_changes(self, name: str, start: int, matches: Sequence[RuleMatch], scope: Scope) -> None:
        reading = self._reading
        if name in _SOURCING or reading.wrapping.exporting:
            self._sourced += _files_of_variables(reading.effects[start:])
        for declaration, switch in reading.packs.switches(name):
            around = self._around(matches, scope)
            # Where a program's options lead, as docker's do, its subcommand's words are only in the rule's view.
            around.arguments = replace(matches[0].arguments, taken=0) if matches else around.arguments
            if switch.when.holds(around):
                file = Resolver(declaration, around, {}).settings_file()
                for label, source in switch.sets.items():
                    switching = _Switching(source.words(around) or [OUTPUT], reading.shell.step, file)
                    self._switched.setdefault(declaration, {})[label] = switching


def _files_of_variables(effects: Sequence[Effect]) -> list[str]:
    loads = (one for one in effects if one.kind == Kind.FILE_READ and Trait.UNSEEN in one.traits)
    return [path for effect in loads for path in effect.names("path") if _VARIABLES_FILE.search(path)]
