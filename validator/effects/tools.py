"""Reads a call to one of a harness's tools, or to an MCP tool."""

import re
from collections.abc import Mapping
from typing import Any

from ..errors import RemitError
from ..shell.scope import Scope, Word
from .clauses import RuleStep, apply
from .commands import keep_gravest
from .effect import Call
from .names import Family, Kind, Trait
from .outgoing import mark_outgoing
from .packs.rules import PackClause
from .packs.sources import SourceTerm
from .reading import CallReading
from .targets import EffectDraft, is_url
from .tool_contents import named_act, read_contents, texts

RULE = "verbs.tool"

_TEXT_FIELDS = ("command", "file_path", "notebook_path", "url")
_LONGEST_NAME = 200
_PREFIXED_ID = re.compile(r"[a-z]{2,4}_(?=[A-Za-z]*\d)[A-Za-z\d]{1,40}")  # sub_9, whatever its key


class ToolArguments:
    """A tool's arguments, as sources see them."""

    def __init__(self, call: Call, home: str) -> None:
        self._call = call
        self._home = home

    def has(self, term: SourceTerm) -> bool:
        return any(word.text for word in self.words(term))

    def words(self, term: SourceTerm) -> list[Word]:
        if term.kind != "field":
            return [Word(self._call.tool)] if term.name == "command" else []
        for path in term.name.split("|"):
            values: list[Any] = [self._call.input]
            for key in path.split(".")[1:]:
                values = [inner for value in values for inner in _below(value, key)]
            values = [item for value in values for item in (value if isinstance(value, list) else [value])]
            if words := [
                self._word(value) for value in values if isinstance(value, str | int | float) and value is not False
            ]:
                return words
        return []

    def _word(self, value: str | float) -> Word:
        if not isinstance(value, str):
            return Word(str(value).lower())
        is_path = (value == "~" or value.startswith("~/")) and not re.search(r"[\n;&|]", value)
        return Word(self._home + value[1:] if is_path else value)


def _below(value: Any, key: str) -> list[Any]:
    if isinstance(value, Mapping):
        return list(value.values()) if key == "*" else [value[key]] if key in value else []
    return value if isinstance(value, list) and key == "*" else []


def read_tool(reading: CallReading, call: Call, scope: Scope) -> None:
    for name in () if call.tool.startswith("mcp__") else _TEXT_FIELDS:
        if isinstance(call.input.get(name), int | float | Mapping):
            raise RemitError(f"the call's {name} is of the wrong type")
    view, packs = ToolArguments(call, reading.disk.home), reading.packs
    firsts = (next((clause for clause in group if clause.applies(view)), None) for group in packs.tools(call.tool))
    found = [clause for clause in firsts if clause]
    theirs = [clause for clause in found if clause.user]

    def use(clauses: list[PackClause]) -> None:
        exact = [clause for clause in clauses if len(clauses) > 1 and packs.names_tool(clause, call.tool)]
        for clause in exact or clauses:
            reading.matched.add(clause.id)
            shared = EffectDraft(traits=packs.verbs.details(call.tool) if clause.user else set())
            apply(clause, RuleStep(reading, view, scope.copy(), None, clause.id, call.tool, shared))

    use(theirs or found)
    if theirs:
        start = len(reading.effects)
        use([clause for clause in found if not clause.user])
        keep_gravest(reading, start)
    if not found:
        _guess(reading, call, scope)
    elif not reading.effects and any(clause.effect in (Kind.FILE_WRITE, Kind.FILE_DELETE) for clause in found):
        reading.emit(
            Kind.UNKNOWN, EffectDraft(), found[0].id, call.tool, scope
        )  # its file is in no argument that the rule knows
    if call.tool.startswith("mcp__") and not theirs:
        if all(Trait.GUESS in effect.traits for effect in reading.effects) and not any(one.code for one in found):
            read_contents(reading, call, scope)
        mark_outgoing(reading, 0, [Word(text) for _, text in texts(call.input)], None)


def _guess(reading: CallReading, call: Call, scope: Scope) -> None:
    *servers, name = call.tool.removeprefix("mcp__").split("__")
    meaning = reading.packs.verbs.classify([name], known_tool=bool(servers), anywhere=True)
    if servers and (act := named_act(reading, call, name, meaning)):
        name, meaning = act
    draft = EffectDraft(traits={Trait.GUESS})
    for key, value in call.input.items():
        for item in value[:20] if isinstance(value, list) else [value]:
            text = str(item) if isinstance(item, str | int) and not isinstance(item, bool) else ""
            if len(text) <= _LONGEST_NAME and (type := _type(reading, str(key)[:60], text)):
                draft.add(type, [Word(text)], scope, None)
    kind = meaning.kind if meaning else Kind.TASK_RUN
    if meaning and kind.startswith(Family.RESOURCE) and meaning.nouns and not draft.targets:
        draft.add("resource", [Word(" ".join(meaning.nouns))], scope, None)
    action = " ".join([*servers, name])
    draft.traits |= reading.packs.verbs.details(action)
    reading.emit(kind, draft, RULE, action, scope)


def _type(reading: CallReading, key: str, text: str) -> str | None:
    patterns = reading.packs.general["tool-arguments"].items()
    if is_url(text):
        return "host"
    by_value = "resource" if _PREFIXED_ID.fullmatch(text) else None
    return next((type for type, pattern in patterns if re.fullmatch(pattern, key)), by_value)
