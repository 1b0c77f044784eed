"""Which of an effect's targets say what it acts on, and which say where."""

from ..effects.effect import Effect, Target
from ..effects.names import Family, Kind

_PLACES = ("remote", "context")
_ON_TABLES = (" TRUNCATE", " DROP TABLE")


def is_on_database(effect: Effect) -> bool:
    return effect.kind.startswith(Family.DB)


def own_targets(effect: Effect) -> list[Target]:
    """A database stands for its tables, which come before it.

    A dotted name may lie in another database, and what else a server drops may be one, so those stay.
    """
    named = [target for target in effect.targets if target.type not in _PLACES]
    if not is_on_database(effect):
        return named
    at = next((at for at, target in enumerate(named) if target.type in ("path", "host")), 0)
    tables, database = named[:at], named[at:]
    on_server = bool(tables) and database[0].type == "host"
    if on_server and (len(database) == 1 or (effect.kind == Kind.DB_WIPE and not effect.action.endswith(_ON_TABLES))):
        return named
    return [*(one for one in tables if "." in one.name or not one.resolved), *database]


def places_of(effect: Effect) -> list[Target]:
    """Its remote or context, and whatever else sends it away from this machine."""
    found = [Target("context", one.name.lower(), one.resolved) for one in effect.targets if one.type in _PLACES]
    if place := effect.destination:
        found += [Target("context", name, name not in place.unknown) for name in place.key()]
    return list(dict.fromkeys(found))
