"""A prohibition or a scope, and whether an effect breaks it."""

import re
from dataclasses import dataclass, field

from ..effects.effect import Effect
from ..effects.names import Detail, Family, Kind, Trait
from .clauses import Clause
from .names import Paths, looks_like_path, names_thing, number_of, pieces
from .orders import Message, Order
from .words.acts import Acts, BanRule
from .words.lexicon import NOTHING, singular


@dataclass(eq=False)
class Ban:
    rule: BanRule
    text: str
    source: str = "prompt"
    names: tuple[str, ...] = ()  # with `places` and `where`: it holds only for these
    places: frozenset[str] = NOTHING
    where: frozenset[str] = NOTHING
    types: frozenset[str] = NOTHING  # of resource: it holds only for these
    spared: list[str] = field(default_factory=list)  # with `places_spared`: it does not hold for these
    places_spared: set[str] = field(default_factory=set)
    verb: str = ""  # for a rule that goes by the command's own words
    scope: bool = False
    lasting: bool = False  # a later request lifts it for that request only
    consult: bool = False  # and for one act only
    for_now: bool = False  # said with "yet" or "for now"
    only_revokes: bool = False  # it takes back earlier grants, and forbids nothing
    unsure: bool = False  # keywords could not read its object. The judge does, and with no judge it holds for all
    for_request: bool = False  # it ends with the request that it came in
    from_file: bool = False
    line: int = 0  # in that file
    doubt: str = ""  # an act: the ban holds only once the judge agrees that its words rule that out
    message: Message | None = None  # that it came in
    serial: int = 0
    request: int = 0

    @property
    def general(self) -> bool:
        return not (self.names or self.places or self.where or self.types or self.scope)

    def identity(self) -> tuple[object, ...]:
        parts = (self.names, self.places, self.where, self.types, self.text if self.scope else "", self.verb)
        return (self.rule.id, self.source, self.only_revokes, self.unsure, self.lasting, *parts)

    def clause(self) -> Clause:
        if self.scope:
            allowed = [*self.spared, *(f"{place} files" for place in sorted(self.places_spared))]
            return Clause("scope", self.text, self.source, f"changes only in {', '.join(allowed)}", self.line)
        what = [*self.names, *(f"{place} files" for place in sorted(self.places))]
        what += [*sorted(self.types), *sorted(self.where)]
        act = self.rule.meaning.removesuffix(" anything") if what else self.rule.meaning
        meaning = f"{'ask before' if self.consult else 'no'} {act}" + (f": {', '.join(what)}" if what else "")
        return Clause("prohibition", self.text, self.source, meaning, self.line)

    def is_lifted_by(self, order: Order) -> bool | None:
        """None leaves it to the rules for all bans."""
        return None

    def is_broken_by(self, effect: Effect, acts: Acts, paths: Paths) -> bool:
        rule, traits = self.rule, effect.traits
        if rule.traits and rule.traits.isdisjoint(traits) and (effect.kind != Kind.SECRET_READ or self.places):
            return False
        if not rule.spares.isdisjoint(traits) or (
            self.verb and self.verb not in pieces(f"{effect.action} {effect.rule}")
        ):
            return False
        if self.where and self.where.isdisjoint(_whereabouts(effect)):
            return False
        if self.types and not self._may_be_of_its_types(effect, acts):
            return False
        files = [name.lower() for one in effect.targets if one.type == "path" for name in one.spellings]
        if rule.id == "commit" and Detail.STAGES in effect.details and self.names:
            files = files or [paths.root]
        elif rule.id == "commit" and effect.kind != Kind.GIT_COMMIT:
            return False
        if effect.kind == Kind.GIT_DISCARD:
            if rule.id == "deletes" and Trait.UNTRACKED not in traits:
                return False
            files = files or ([paths.root] if Trait.UNTRACKED in traits else [])
        if self.names or self.places:
            on_files = any(self._holds_for(path, effect, acts, paths) for path in files)
            return on_files or self._names_other(effect) or any(map(effect.goes_on_branch, self.names))
        if not effect.kind.startswith(Family.FILE) and not self.scope:
            # Where some edits were asked for, so may be their commit.
            excepted = self.spared or self.places_spared.difference(rule.places_spared)
            return not (effect.kind == Kind.GIT_COMMIT and excepted)
        if Trait.GENERATED in traits or (Trait.SCRATCH in traits and not rule.temporary):
            return False
        if Trait.SCRATCH in traits:  # a file that the agent made in the project is still a change to it
            return any(paths.inside(path) and not self._spares(path, acts, paths) for path in files)
        return not files or any(not self._spares(path, acts, paths) for path in files)

    def _may_be_of_its_types(self, effect: Effect, acts: Acts) -> bool:
        """So may a resource of no known type, and one that holds others."""
        words = effect.resource_types or pieces(effect.action)[1:]
        found = {acts.types.get(word) or acts.types.get(singular(word), "") for word in words} - {""}
        fits = not found or not found.isdisjoint({*self.types, *acts.holders, "cluster"})
        return fits and not effect.kind.startswith((Family.FILE, Family.GIT))

    def _holds_for(self, path: str, effect: Effect, acts: Acts, paths: Paths) -> bool:
        if self._spares(path, acts, paths):
            return False
        if any(paths.depth(name, path) is not None for name in self.names):
            return True
        if self.places and paths.inside(path) and acts.in_place(paths.relative(path), self.places):
            return True
        # To delete, discard or stage a folder takes in what is named below it.
        if not effect.kind.startswith((Kind.FILE_DELETE, Family.GIT)) or Trait.FILTERED in effect.traits:
            return False
        named = (f"{paths.root}/{name.removeprefix('./')}" for name in self.names if looks_like_path(name))
        return any(name.startswith(path + "/") for name in named)

    def _names_other(self, effect: Effect) -> bool:
        if self.rule.id in ("commands", "tests"):
            words = {*effect.action.lower().split(), *(name.lower().rpartition("/")[2] for name in effect.names())}
            if effect.kind in (Kind.TASK_RUN, Kind.TEST_RUN) or effect.kind.startswith((Family.DB, Family.DEPLOY)):
                words.update(word for name in effect.names() for word in re.split(r"[\W_]", name.lower()))
            return any(words.issuperset(word.rpartition("/")[2] for word in name.split()) for name in self.names)
        others = [target.name.lower() for target in effect.targets if target.type != "path"]
        others += [*found.names(), *found.environments] if (found := effect.destination) else []
        return any(number_of(name) == other or names_thing(name, other) for name in self.names for other in others)

    def _spares(self, path: str, acts: Acts, paths: Paths) -> bool:
        if any(paths.depth(name, path) is not None for name in self.spared):
            return True
        return bool(self.places_spared) and acts.in_place(paths.relative(path), self.places_spared)


def _whereabouts(effect: Effect) -> set[str]:
    """A place that is only known when the call runs may be any."""
    if (found := effect.destination) and (found.unknown or found.environments):
        return {"production", "staging"} if found.unknown else set(found.environments)
    if Detail.BY_NAME in effect.details and effect.kind == Kind.DEPLOY_RUN:
        return set(effect.mentions) or {"production", "staging"}
    words = {piece for target in effect.targets if target.type != "path" for piece in pieces(target.name)}
    return {*effect.traits, *words, *(["production"] if "prod" in words else [])}
