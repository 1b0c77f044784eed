"""Reads a tool call into its effects."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..errors import LimitError
from ..shell.scope import Scope, Word
from .commands import read_command
from .disk import Disk
from .effect import Call, Effect
from .names import Detail, Kind, Trait
from .packs.index import Packs
from .reading import CallReading
from .tools import read_tool

_MOVING = frozenset({Detail.STASHES, Detail.UNSTASHES, Detail.STAGES, Detail.UNSTAGES, Detail.LINKS})
_MOST_REPEATS = 20
_DESTROYING = frozenset({Kind.FILE_DELETE, Kind.FILE_WRITE})


def read_call(call: Call, packs: Packs, disk: Disk) -> list[Effect]:
    """Never empty. Raises LimitError where the call is too large or too deeply nested to be read."""
    reading = trace_call(call, packs, disk)
    effects = _without_repeats([reading.landings.placed(effect) for effect in reading.effects], packs)
    return effects or [Effect(Kind.INFO_READ, rule="shell.nothing", action=call.tool, cwd=call.cwd)]


def _without_repeats(effects: Sequence[Effect], packs: Packs) -> list[Effect]:
    """The same effect counts again where it takes more each time, or where work has moved since."""
    kept, counts, moves, first = list[Effect](), Counter[object](), set[Effect](), dict[object, int]()
    for effect in effects:
        if Trait.MOVED in effect.traits or not effect.details.isdisjoint(_MOVING):
            moves.add(effect)
            key: object = effect, effect.details, effect.step
        elif effect.kind == Kind.GIT_DISCARD:
            key = effect, effect.details, effect.source, effect.step
        else:
            key = effect, effect.details, effect.source, len(moves) * (effect.kind in _DESTROYING)
        counts[key] += 1
        if counts[key] <= 1 + packs.catalogue.kind(effect.kind).cumulative:
            first.setdefault(key, len(kept))
            kept.append(effect)
        elif (same := kept[first[key]]).commands != effect.commands and len(same.repeats) < _MOST_REPEATS:
            kept[first[key]] = replace(same, repeats=(*same.repeats, effect.commands))
    return kept


def trace_call(call: Call, packs: Packs, disk: Disk) -> CallReading:
    """The whole reading, which also knows the rules that matched."""
    reading = CallReading(packs, disk, read_command)
    try:
        read_tool(reading, call, Scope(call.cwd, {"HOME": (Word(disk.home),)}))
        reading.finish()
    except RecursionError:
        raise LimitError("the call is nested too deeply to be read") from None
    return reading
