"""A pack's rules as rows of text, for `remit rules list` and the rule reference."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..names import Kind
from .patterns import listed

_DERIVED = {
    "reads": Kind.FILE_READ,
    "loads": Kind.FILE_READ,
    "writes": Kind.FILE_WRITE,
    "run": "the inner command's",
    "code": "the code's",
    "script": "the script's",
    "task": "the task's",
    "verbs": "by verb",
}


def rule_rows(pack: Mapping[str, Any]) -> list[tuple[str, str, str]]:
    """Each rule's id, what it matches, and the kinds of its effects."""
    rows = []
    for names, program in pack.get("programs", {}).items():
        for rule in program["rules"]:
            commands = ", ".join(listed(rule.get("command")))
            rows.append(_row(rule, f"{names} {commands}".strip()))
    rows += [_row(rule, "variable " + "|".join(listed(rule["name"]))) for rule in pack.get("variables", ())]
    rows += [_row(rule, "tool " + "|".join(listed(rule["name"]))) for rule in pack.get("tools", ())]
    limits = ("action", "traits", "targets", "places")
    for policy in pack.get("policies", ()):
        what = " ".join([policy["verdict"], *(one for key in limits for one in listed(policy.get(key)))])
        rows.append((policy["id"], what, ", ".join(listed(policy["effect"]))))
    return rows


def _row(rule: Mapping[str, Any], subject: str) -> tuple[str, str, str]:
    tests = [f"{key} {' or '.join(listed(rule[key]))}" for key in ("when", "unless") if key in rule]
    kinds = ", ".join(dict.fromkeys(_kinds(rule))) or "by its arguments"
    return rule["id"], " ".join(" ".join([subject, *tests]).split()), kinds


def _kinds(clause: Mapping[str, Any]) -> Iterator[str]:
    if "effect" in clause:
        yield clause["effect"]
    yield from (text for key, text in _DERIVED.items() if key in clause)
    for further in clause.get("also", ()):
        yield from _kinds(further)
