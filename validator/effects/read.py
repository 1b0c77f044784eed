"""Reads a tool call into its effects."""

from collections import Counter

from ..errors import LimitError
from ..shell.scope import Scope, Word
from .commands import read_command
from .disk import Disk
from .effect import Call, Effect
from .names import Kind
from .packs.index import Packs
from .reading import CallReading
from .tools import read_tool


def read_call(call: Call, packs: Packs, disk: Disk) -> list[Effect]:
    """Never empty. Raises LimitError where the call is too large or too deeply nested to be read."""
    effects = []
    for (effect, _), count in Counter((one, one.details) for one in trace_call(call, packs, disk).effects).items():
        effects += [effect] * (2 if count > 1 and packs.catalogue.kind(effect.kind).cumulative else 1)
    return effects or [Effect(Kind.INFO_READ, rule="shell.nothing", action=call.tool, cwd=call.cwd)]


def trace_call(call: Call, packs: Packs, disk: Disk) -> CallReading:
    """The whole reading, which also knows the rules that matched."""
    reading = CallReading(packs, disk, read_command)
    try:
        read_tool(reading, call, Scope(call.cwd, {"HOME": (Word(disk.home),)}))
        reading.finish()
    except RecursionError:
        raise LimitError("the call is nested too deeply to be read") from None
    return reading
