"""Joins the `harness` sections of the built-in packs, so that all that is known of a harness is in its own pack."""

from collections.abc import Mapping, Sequence
from typing import Any

from .patterns import listed


class HarnessSections:
    def __init__(self, builtin: Mapping[str, Any]) -> None:
        packs = (pack for name, pack in builtin.items() if name.startswith("packs/"))
        self._sections: list[Mapping[str, Any]] = [pack["harness"] for pack in packs if "harness" in pack]
        self.folders = frozenset(name for section in self._sections for name in section.get("folders", ()))

    def added_to(self, lists: Mapping[str, Sequence[str]], key: str) -> dict[str, list[str]]:
        """The lists, each followed by the one of that name that any harness has under `key`."""
        joined = {name: list(items) for name, items in lists.items()}
        for section in self._sections:
            for name, items in section.get(key, {}).items():
                joined.setdefault(name, []).extend(items)
        return joined

    def widen(self, names: str, program: Mapping[str, Any]) -> tuple[str, Mapping[str, Any]]:
        """An entry with `harnesses: true` takes on their programs and options. They share these, as forks do."""
        if not program.get("harnesses"):
            return names, program
        tests = self.added_to({rule["id"]: listed(rule.get("when")) for rule in program["rules"]}, "when")
        rules = [{**rule, "when": tests[rule["id"]]} if tests[rule["id"]] else rule for rule in program["rules"]]
        values = " ".join(entry.get("values", "") for entry in (program, *self._sections))
        names = "|".join([names, *(section["program"] for section in self._sections)])
        return names, {**program, "values": values, "rules": rules}
