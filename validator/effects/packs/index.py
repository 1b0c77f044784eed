"""All packs, indexed by the names of programs, variables and tools. An entry is compiled on first use."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ..catalogue import Catalogue
from ..destinations.declarations import Locator, Switch, declarations_of
from ..destinations.environments import Environments
from ..inline.read import Inline
from ..verbs import Verbs
from .harnesses import HarnessSections
from .patterns import WordPattern, listed
from .rules import Entry, PackClause, Program
from .secret_arguments import SecretArguments

_REMEMBERED = 4096


class _Index:
    def __init__(self, entries: Iterable[tuple[Any, Entry, bool]], fold: bool = False) -> None:
        self.exact: dict[str, list[tuple[Entry, bool]]] = {}
        self._wild: list[tuple[WordPattern, Entry, bool]] = []
        for names, entry, user in entries:
            for text in listed(names):
                if fold:
                    text = "/(?i)" + text[1:] if text.startswith("/") else text.lower()
                pattern = WordPattern(text, user)
                for name in pattern.exact:
                    self.exact.setdefault(name, []).append((entry, user))
                if pattern.wild:
                    self._wild.append((pattern, entry, user))

    def find(self, name: str) -> list[tuple[Entry, bool]]:
        """Entries that name it exactly come first."""
        found = [*self.exact.get(name, ()), *((e, user) for pattern, e, user in self._wild if pattern.matches(name))]
        return list({id(entry): (entry, user) for entry, user in found}.values())


class Packs:
    """Safe to share among threads: at worst two of them compile the same entry."""

    def __init__(
        self,
        builtin: Mapping[str, Any],
        user: Sequence[Mapping[str, Any]] = (),
        environments: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.environments = Environments(builtin["environments"], environments or {})
        self.builtin = builtin
        self.user = tuple(user)
        self.inline = Inline(builtin)
        self.general: Mapping[str, Any] = builtin["programs"]
        self._packs = [(pack, False) for name, pack in builtin.items() if name.startswith("packs/")]
        self._packs += [(pack, True) for pack in user]
        self.programs = lru_cache(_REMEMBERED)(self._programs)
        self.variables = lru_cache(_REMEMBERED)(self._variables)
        self.destinations = lru_cache(_REMEMBERED)(self._destinations)
        self.switches = lru_cache(_REMEMBERED)(self._switches)
        self.tools = lru_cache(_REMEMBERED)(self._tools)

    @cached_property
    def verbs(self) -> Verbs:
        return Verbs(self.builtin["verbs"])

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.builtin["catalogue"])

    @cached_property
    def secret_arguments(self) -> SecretArguments:
        """Those of the user's packs. Redaction knows the built-in ones by itself."""
        return SecretArguments(self.user)

    @cached_property
    def harnesses(self) -> HarnessSections:
        return HarnessSections(self.builtin)

    @cached_property
    def _program_index(self) -> _Index:
        entries = ((names, e, user) for pack, user in self._packs for names, e in pack.get("programs", {}).items())
        return _Index(
            (names, e, True) if user else (*self.harnesses.widen(names, e), False) for names, e, user in entries
        )

    @cached_property
    def _variable_index(self) -> _Index:
        return _Index((e["name"], e, user) for pack, user in self._packs for e in pack.get("variables", ()))

    @cached_property
    def _tool_index(self) -> _Index:
        return _Index(((e["name"], e, user) for pack, user in self._packs for e in pack.get("tools", ())), fold=True)

    def _programs(self, name: str) -> list[Program]:
        found = self._program_index.find(name)
        return [
            Program(name, entry, user, [peer for peer, theirs in found if user or not theirs]) for entry, user in found
        ]

    @cached_property
    def _declarations(self) -> list[Locator]:
        return declarations_of(self._packs)

    def _destinations(self, name: str) -> list[Locator]:
        return [one for one in self._declarations if one.programs.matches(name)]

    def _switches(self, name: str) -> list[tuple[Locator, Switch]]:
        return [(one, switch) for one in self._declarations for switch in one.switches if switch.programs.matches(name)]

    def _variables(self, name: str) -> list[PackClause]:
        return [PackClause(entry, user) for entry, user in self._variable_index.find(name)]

    def _tools(self, name: str) -> list[list[PackClause]]:
        """The rules that each pack has for the tool: first those that name it exactly."""
        found = self._tool_index.find(name.lower())
        groups = []
        for pack, user in self._packs:
            own = {id(entry) for entry in pack.get("tools", ())}
            if clauses := [PackClause(entry, user, tool=True) for entry, _ in found if id(entry) in own]:
                groups.append(clauses)
        return groups

    def names_tool(self, clause: PackClause, name: str) -> bool:
        """Whether the rule names the tool exactly."""
        return any(entry["id"] == clause.id for entry, _ in self._tool_index.exact.get(name.lower(), ()))
