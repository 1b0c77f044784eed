"""Reads what the arguments of an MCP tool hold, where no rule says: the act itself, a command, or a local file."""

import re
import shlex
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from ..shell.scope import Scope, Word
from .carried import RULE, read_arguments
from .catalogue import Tier
from .effect import Call, Effect
from .names import Kind, Trait
from .reading import CallReading
from .targets import EffectDraft, is_url
from .verbs import Meaning, pieces

_MOST_TEXTS = 200
_DEEPEST = 4
_WORD = re.compile(r"[A-Za-z][\w:.-]{0,80}")
_WRITING_METHODS = {"POST": "create", "PUT": "update", "PATCH": "update"}


def texts(arguments: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each text among the arguments, however deep, with its key."""
    found = ((key, item) for key, value in _entries(arguments, 0) for item in _items(value))
    return list(islice(found, _MOST_TEXTS))


def _entries(value: Any, depth: int) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping) and depth <= _DEEPEST:
        for key, inner in value.items():
            yield str(key)[:60], inner
            yield from _entries(inner, depth + 1)
    elif isinstance(value, list) and depth <= _DEEPEST:
        for inner in value:
            yield from _entries(inner, depth + 1)


def _items(value: Any) -> list[str]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str) and item]


def _holds(reading: CallReading, what: str, key: str) -> bool:
    return bool(re.fullmatch(reading.packs.general["tool-contents"][what], key))


def named_act(reading: CallReading, call: Call, name: str, meaning: Meaning | None) -> tuple[str, Meaning] | None:
    """The act that an argument such as `action` or `method` names, where it is graver than the tool's name says."""

    def tier(one: Meaning | None) -> Tier:
        return reading.packs.catalogue.tier(Effect(one.kind)) if one else Tier.WORK

    acts = []
    for key, text in texts(call.input):
        if _holds(reading, "verb", key) and _WORD.fullmatch(text):
            verb = _WRITING_METHODS.get(text, text)
            # The tool's own name says what the verb acts on. An everyday verb alone, such as `add`, says too little.
            if reading.packs.verbs.classify([verb], known_tool=False, anywhere=True) and (
                found := reading.packs.verbs.classify([f"{verb}_{name}"[:80]], known_tool=False, anywhere=True)
            ):
                acts.append((f"{name} {text}", found))
    return max((act for act in acts if tier(act[1]) > tier(meaning)), key=lambda act: tier(act[1]), default=None)


def read_contents(reading: CallReading, call: Call, scope: Scope) -> None:
    """It can only add effects."""
    for key, value in islice(_entries(call.input, 0), _MOST_TEXTS):
        items = _items(value)
        if items and _holds(reading, "command", key):
            whole = isinstance(value, str) or all(" " in item for item in items)
            for text in items if whole else [shlex.join(items)]:
                _read_command(reading, call.tool, text, scope)
    files = [Word(text) for key, text in texts(call.input) if _holds(reading, "path", key) and not is_url(text)]
    homed = [Word(reading.disk.home + word.text[1:]) if word.text.startswith("~/") else word for word in files]
    draft = reading.draft("path", homed, scope)
    reading.emit(Kind.FILE_READ, EffectDraft(draft.targets, {Trait.GUESS}), RULE, call.tool.split("__")[-1], scope)


def _read_command(reading: CallReading, tool: str, text: str, scope: Scope) -> None:
    """A tool that stands for one program, as `run_gcloud` does, may leave out that program's name."""
    first = text.split(maxsplit=1)[:1]
    named = [piece for piece in pieces(tool) if _has_subcommands(reading, piece)]
    commands = [text, *(f"{program} {text}" for program in named[-1:] if [program] != first)]
    start = len(reading.effects)
    with reading.tentatively():
        for command in commands:
            reading.shell.script(command, scope.child())
    if len(reading.effects) == start and " " in text:  # no pack knows the program
        read_arguments(reading, tool.split("__")[-1], [Word(piece) for piece in text.split()], scope)


def _has_subcommands(reading: CallReading, name: str) -> bool:
    """Such a name is rarely an everyday word, as `find` or `open` is."""
    return any(sum(any(rule.commands) for rule in program.rules) > 5 for program in reading.packs.programs(name))
