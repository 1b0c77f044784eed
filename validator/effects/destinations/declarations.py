"""The `destinations` of packs, compiled: where each tool looks for the place that it acts on."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from ..packs.patterns import WordPattern, listed
from ..packs.sources import Source, WordTest
from .settings_files import FORMATS

Entry = Mapping[str, Any]


class Lookup:
    """One place to look: words of the call, a variable or a file."""

    def __init__(self, entry: str | Entry, user: bool) -> None:
        entry = {"value": entry} if isinstance(entry, str) else entry
        self.when = WordTest(entry.get("when", True), user)
        self.value = Source(entry["value"], user) if "value" in entry else None
        self.variable: str = entry.get("variable", "")
        self.file = Source(entry["file"], user) if "file" in entry else None
        self.format = next((format for format in FORMATS if format in entry), "")
        self.keys = [path.split("/") for path in listed(entry.get(self.format))]
        self.text = WordPattern(entry["text"], user) if "text" in entry else None


Lookups = Mapping[str, list[Lookup]]


class Switch:
    """A command that changes where later ones land."""

    def __init__(self, entry: Entry, user: bool) -> None:
        self.programs = WordPattern(entry["programs"], user)
        self.when = WordTest(entry.get("when", True), user)
        self.sets = {label: Source(text, user) for label, text in entry["sets"].items()}


class Locator:
    """One entry of `destinations`."""

    def __init__(self, entry: Entry, user: bool) -> None:
        self._entry, self._user = entry, user
        self.programs = WordPattern(entry.get("programs", "*"), user)
        self.fallback = "programs" not in entry
        self.usually_local: bool = entry.get("usually_local", False)
        self.wraps = WordTest(entry.get("wraps", False), user)
        self.tunnels = WordTest(entry.get("tunnels", False), user)
        self.elsewhere: Mapping[str, str] | None = entry.get("elsewhere")
        self.switches = [Switch(switch, user) for switch in entry.get("switches", ())]
        self.effects = WordPattern("|".join(listed(entry["effects"])), user) if "effects" in entry else None

    @cached_property
    def where(self) -> Lookups:
        return self._lookups("where")

    @cached_property
    def hints(self) -> Lookups:
        return self._lookups("hints")

    def _lookups(self, key: str) -> Lookups:
        entries = self._entry.get(key, {}).items()
        return {label: [Lookup(one, self._user) for one in listed(lookups)] for label, lookups in entries}


def compile_whole(entry: Entry, user: bool) -> tuple[Lookups, Lookups]:
    """Raises PatternError for any malformed part."""
    declaration = Locator(entry, user)
    return declaration.where, declaration.hints


def declarations_of(packs: Iterable[tuple[Entry, bool]]) -> list[Locator]:
    """A user's come first, and those for any program last."""
    found = [(Locator(entry, user), user) for pack, user in packs for entry in pack.get("destinations", ())]
    return [one for one, _ in sorted(found, key=lambda pair: (pair[0].fallback, not pair[1]))]
