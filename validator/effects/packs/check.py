"""Checks a pack beyond its schema: names, patterns, ids and examples."""

import posixpath
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ...errors import RemitError
from ..catalogue import Catalogue
from ..destinations.declarations import compile_whole
from ..disk import TaskText
from ..effect import Call
from ..read import trace_call
from ..readers import READERS
from .index import Packs
from .patterns import PatternError, WordPattern, listed
from .rules import KEYED_SOURCES, SOURCE_KEYS
from .sources import Source, WordTest

Keys = list[str | int]


class Problem(NamedTuple):
    keys: Keys
    message: str


class EmptyDisk:
    """The machine that examples run on: nothing is known of it."""

    home = "/home/user"
    root = "/home/user/project"

    def script(self, path: str) -> str | None:
        return None

    def variable(self, name: str) -> str | None:
        return None

    def written_by_agent(self, path: str) -> bool:
        return False

    def glob(self, pattern: str, wide: bool = False) -> list[str] | None:
        return None

    def exists(self, path: str) -> bool:
        return False

    def is_dir(self, path: str) -> bool:
        return False

    def can_write(self, folder: str) -> bool:
        return folder == "/tmp"

    def real(self, path: str) -> str:
        return posixpath.normpath(path)

    def contents(self, path: str) -> list[str] | None:
        return None

    def task(self, runner: str, name: str, cwd: str) -> TaskText | None:
        return None

    def is_ref(self, name: str, cwd: str) -> bool | None:
        return None

    def git_alias(self, name: str, cwd: str) -> str | None:
        return None


def check_names(pack: Mapping[str, Any], catalogue: Catalogue, built_in: bool = False) -> list[Problem]:
    """Unknown kinds and traits, ids that stand twice, and malformed patterns, sources and tests."""
    problems: list[Problem] = []
    if "harness" in pack and not built_in:
        problems.append(Problem(["harness"], "only a built-in pack can describe a harness; remove this key"))
    for name, program in pack.get("programs", {}).items():
        problems += _malformed(["programs", name], WordPattern, name)
        problems += _check_clause(["programs", name], program, catalogue)
    for number, entry in enumerate(pack.get("destinations", ())):
        problems += _malformed(["destinations", number], compile_whole, entry)
        for kind in (kind for pair in entry.get("elsewhere", {}).items() for kind in pair):
            problems += _unknown(["destinations", number, "elsewhere"], "kind", kind, catalogue.kinds)
    seen = set()
    for keys, rule in _rules(pack, "policies"):
        if rule["id"] in seen:
            problems.append(Problem([*keys, "id"], f"the id '{rule['id']}' stands twice; rename one"))
        seen.add(rule["id"])
        problems += (_check_policy if keys[0] == "policies" else _check_clause)(keys, rule, catalogue)
    for kind in pack.get("tiers", {}):
        problems += _unknown(["tiers", kind], "kind", kind, catalogue.kinds)
    return problems


def check_pack(pack: Mapping[str, Any], packs: Packs, catalogue: Catalogue) -> list[Problem]:
    """As `check_names`, and runs the examples of its rules. `packs` need not hold the pack."""
    if problems := check_names(pack, catalogue, built_in=pack in packs.builtin.values()):
        return problems
    others = [*(other for name, other in packs.builtin.items() if name.startswith("packs/")), *packs.user]
    if pack not in others:
        packs = Packs(packs.builtin, [*packs.user, pack])
    taken = {rule["id"] for other in others if other != pack for _, rule in _rules(other)}
    for keys, rule in _rules(pack):
        if rule["id"] in taken:
            problems.append(Problem([*keys, "id"], f"another pack has the id '{rule['id']}'; rename this one"))
        for key in ("match", "no_match"):
            for number, example in enumerate(listed(rule[key])):
                place: Keys = [*keys, key, number] if isinstance(rule[key], list) else [*keys, key]
                if message := _try(example, rule["id"], key == "match", keys[0] == "tools", packs):
                    problems.append(Problem(place, message))
    return problems


def _rules(pack: Mapping[str, Any], *sections: str) -> Iterator[tuple[Keys, Mapping[str, Any]]]:
    for name, program in pack.get("programs", {}).items():
        for number, rule in enumerate(program["rules"]):
            yield ["programs", name, "rules", number], rule
    for section in ("variables", "tools", *sections):
        for number, rule in enumerate(pack.get(section, ())):
            yield [section, number], rule


def _try(example: Any, rule: str, wanted: bool, is_tool: bool, packs: Packs) -> str:
    disk = EmptyDisk()
    tool, arguments = "Bash", {"command": example}
    if is_tool:
        tool, arguments = (example, {}) if isinstance(example, str) else next(iter(example.items()))
    try:
        reading = trace_call(Call(tool, arguments, disk.root), packs, disk)
    except RemitError as error:
        return f"`{example}` can't be read: {error}"
    if (rule in reading.matched) == wanted:
        return ""
    if not wanted:
        return f"`{example}` must not match {rule}, but does"
    found = ", ".join(dict.fromkeys(f"{effect.kind} by {effect.rule}" for effect in reading.effects))
    return f"`{example}` must match {rule}, but is read as {found or 'nothing'}"


def _check_clause(keys: Keys, entry: Mapping[str, Any], catalogue: Catalogue) -> Iterator[Problem]:
    tool = keys[0] == "tools"
    if "effect" in entry:
        yield from _unknown([*keys, "effect"], "kind", entry["effect"], catalogue.kinds)
    if "reader" in entry:
        yield from _unknown([*keys, "reader"], "reader", entry["reader"], frozenset(READERS))
    traits, known = entry.get("traits", ()), catalogue.traits | catalogue.details
    for number, trait in enumerate(traits):
        keyed = isinstance(traits, Mapping)
        yield from _unknown([*keys, "traits", trait if keyed else number], "trait", trait, known)
        yield from _malformed([*keys, "traits", trait], WordTest, traits[trait], tool) if keyed else ()
    for key, value in entry.items():
        if key in ("when", "unless", "dry_run", "help"):
            yield from _malformed([*keys, key], WordTest, value, tool)
        elif key in SOURCE_KEYS:
            yield from _malformed([*keys, key], Source, value, tool)
        elif key in (*KEYED_SOURCES, "http"):
            for name, text in value.items():
                yield from _malformed([*keys, key, name], Source, text, tool)
        elif key in ("command", "name"):
            for word in (word for text in listed(value) for word in text.split()):
                yield from _malformed([*keys, key], WordPattern, word)
    for number, further in enumerate(entry.get("also", ())):
        yield from _check_clause([*keys, "also", number], further, catalogue)


def _check_policy(keys: Keys, policy: Mapping[str, Any], catalogue: Catalogue) -> Iterator[Problem]:
    for kind in listed(policy["effect"]):
        if not any(map(WordPattern(kind.strip("/")).matches, catalogue.kinds)):
            yield from _unknown([*keys, "effect"], "kind", kind, catalogue.kinds)
    for key in ("traits", "at-most"):
        for number, trait in enumerate(policy.get(key, ())):
            yield from _unknown([*keys, key, number], "trait", trait, catalogue.traits)
    for number, target in enumerate(policy.get("targets", ())):
        yield from _malformed([*keys, "targets", number], WordPattern, target)


def _malformed(keys: Keys, build: Any, value: Any, *more: bool) -> Iterator[Problem]:
    try:
        build(value, True, *more)
    except PatternError as error:
        yield Problem(keys, str(error))


def _unknown(keys: Keys, what: str, name: Any, choices: frozenset[str]) -> Iterator[Problem]:
    if name not in choices:
        import difflib

        close = difflib.get_close_matches(str(name), sorted(choices), n=1, cutoff=0.5)
        fix = f"did you mean '{close[0]}'?" if close else "use one of " + ", ".join(sorted(choices))
        yield Problem(keys, f"unknown {what} '{name}'; {fix}")
