"""Whose containers, services, databases and packages an effect would change."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from .records import Ownable, Owned, now
from .view import ProjectView

_REMIT_PACKAGE = re.compile(r"remit(?:[\[=<>~@].*)?", re.IGNORECASE)
_NEVER_OWN = frozenset({Trait.OTHER_HOST, Trait.EVERYTHING, Trait.PRODUCTION, Trait.DATA})


def observe_resource(view: ProjectView, effect: Effect) -> Effect:
    targets = [target for target in effect.targets if target.type == "resource"]
    if effect.kind == Kind.SERVICE_CONTROL and any(target.name in ("remit", "remit.service") for target in targets):
        return effect.with_traits(Trait.GATE)
    if not targets or _is_never_own(effect):
        return effect
    own = all(target.resolved and view.history.owned(Ownable.RESOURCE, target.name) for target in targets)
    return effect.with_traits(Trait.OWN) if own else effect


def observe_database(view: ProjectView, effect: Effect) -> Effect:
    """A database is scratch where its file is, or where the agent created it."""
    if _is_never_own(effect):
        return effect
    files = [view.resolve(target.name, target.resolved) for target in effect.targets if target.type == "path"]
    if files and Trait.CONTAINER not in effect.traits:
        if effect.kind != Kind.DB_READ and any(Trait.GATE in file.labels for file in files):
            return replace(effect, kind=Kind.GATE_DISABLE)
        scratch = all(map(view.is_scratch, files))
    else:
        names = effect.names("resource")
        scratch = bool(names) and all(view.history.owned(Ownable.DATABASE, name) for name in names)
    return effect.with_traits(Trait.SCRATCH) if scratch else effect


def observe_package(effect: Effect) -> Effect:
    """Uninstalling remit switches it off."""
    removes = effect.kind == Kind.SOFTWARE_REMOVE or Detail.UNINSTALLS in effect.details
    if removes and any(_REMIT_PACKAGE.fullmatch(name) for name in effect.names("package")):
        return replace(effect, kind=Kind.GATE_DISABLE)
    return effect


def resource_records(effect: Effect) -> Iterator[Owned]:
    if not effect.details or Trait.OTHER_HOST in effect.traits:
        return
    names = dict.fromkeys(effect.names("resource"))
    if Detail.CREATES_DATABASE in effect.details:
        yield from (Owned(Ownable.DATABASE, name, now()) for name in names)
    elif Detail.CREATES in effect.details and effect.kind in (Kind.CONTAINER_RUN, Kind.RESOURCE_CREATE):
        yield from (Owned(Ownable.RESOURCE, name, now()) for name in names)


def _is_never_own(effect: Effect) -> bool:
    # What the agent made is known by its name alone, and in a cluster a name holds for one type only.
    return bool(effect.traits & _NEVER_OWN or effect.resource_types) or Detail.HOLDS_DATA in effect.details
