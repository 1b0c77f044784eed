"""Finds the allow policies of a pack that would hold in production too."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from ..config.builtin import builtin_documents
from ..config.setup import builtin_packs, catalogue
from ..effects.destinations.destination import LOCAL, PRODUCTION
from ..effects.names import Family, Trait
from ..effects.packs.check import Problem
from ..effects.packs.patterns import is_regex, listed
from ..intent.names import pieces

_FIX = "add `traits: [local]`, or `at-most: []` to leave out production and every graver form"


def open_to_production(pack: Mapping[str, Any]) -> Iterator[Problem]:
    lands = builtin_packs().environments.effects.matches
    for number, policy in enumerate(pack.get("policies", ())):
        wanted = listed(policy["effect"])
        kinds = sorted(kind for kind in catalogue().kinds if lands(kind) and any(fnmatchcase(kind, w) for w in wanted))
        if policy["verdict"] == "allow" and kinds and not _is_confined(policy, kinds):
            yield Problem(["policies", number], f"{policy['id']} also allows {', '.join(kinds)} in production; {_FIX}")


def _is_confined(policy: Mapping[str, Any], kinds: list[str]) -> bool:
    """One that asks for the trait `production` means it."""
    if {Trait.LOCAL, Trait.PRODUCTION} & set(policy.get("traits", ())) or "at-most" in policy:
        return True
    if "places" in policy and all(map(_is_elsewhere, policy["places"])):
        return bool(policy["places"])
    on_databases = all(kind.startswith(Family.DB) for kind in kinds)
    targets = policy.get("targets")
    return bool(targets) and all(_is_elsewhere(one) or (on_databases and _is_file(one)) for one in targets or ())


def _is_elsewhere(pattern: str) -> bool:
    """It names another environment."""
    words = builtin_documents()["environments"]["words"]
    named = {name for name, marks in words.items() if not set(marks).isdisjoint(pieces(pattern))}
    return pattern == LOCAL or (bool(named) and PRODUCTION not in named and not is_regex(pattern))


def _is_file(pattern: str) -> bool:
    return "/" in pattern and not is_regex(pattern) and "*" not in pattern and "prod" not in pattern
