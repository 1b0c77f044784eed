"""Weighs the other ways to read a command against the likeliest one, and keeps what makes it worse."""

from collections.abc import Iterable, Sequence

from .catalogue import Catalogue, Tier
from .effect import Effect
from .names import Kind, Trait

# With one of these, an effect is no graver than without.
_MILD = frozenset({Trait.LOCAL, Trait.GUESS, Trait.FILTERED, Trait.NAMES_ONLY, Trait.UNSEEN, Trait.MOVED})


def worse(others: Iterable[Effect], likeliest: Sequence[Effect], catalogue: Catalogue) -> list[Effect]:
    """The effects of other readings that are of a new kind, have a graver trait or reach another path."""
    kept: list[Effect] = []
    for effect in others:
        if _matters(effect, catalogue) and not _covered(effect, [*likeliest, *kept]):
            kept.append(effect)
    return kept


def _matters(effect: Effect, catalogue: Catalogue) -> bool:
    """A wrong reading turns any word into a program or a script, so what stays unread in one says nothing."""
    if effect.kind == Kind.UNKNOWN or effect.traits & {Trait.GUESS, Trait.INTERACTIVE}:
        return False
    on_files = catalogue.kind(effect.kind).facts == "files" and effect.kind != Kind.FILE_LIST
    return on_files or catalogue.tier(effect) >= Tier.REACH


def _covered(effect: Effect, known: Sequence[Effect]) -> bool:
    alike = [one for one in known if one.kind == effect.kind and effect.traits - _MILD <= one.traits]
    if Trait.LOCAL not in effect.traits and effect.names("host"):
        alike = [one for one in alike if Trait.LOCAL not in one.traits]
    paths = {path for one in alike for path in one.names("path")}
    return bool(alike) and paths.issuperset(effect.names("path"))
