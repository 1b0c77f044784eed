"""The `tiers` and `policies` of users' packs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any
from unicodedata import normalize

from ..effects.catalogue import Catalogue, Tier
from ..effects.destinations.destination import LOCAL, Destination
from ..effects.effect import Effect, Target
from ..effects.names import Trait
from ..effects.packs.patterns import WordPattern, is_regex, listed
from .targets import own_targets, places_of
from .verdict import STRICTNESS, Answer

Pack = Mapping[str, Any]


@dataclass(frozen=True)
class UserPolicy:
    """The pack schema explains each key. None: the policy sets no such limit."""

    id: str
    verdict: Answer
    reason: str
    traits: frozenset[str]
    tolerated: frozenset[str] | None  # all the traits that the effect may have
    actions: tuple[str, ...] | None
    places: tuple[str, ...] | None
    patterns: tuple[Callable[[Target], bool], ...] | None
    local: bool  # `local` is among its targets

    def matches(self, effect: Effect) -> bool:
        if not self.traits <= effect.traits or (self.tolerated is not None and not effect.traits <= self.tolerated):
            return False
        if self.actions is not None and not any(fnmatchcase(action_of(effect), one) for one in self.actions):
            return False
        if self.places is not None and not self._in_place(effect, self.places):
            return False
        return self.patterns is None or self._on_target(effect, self.patterns)

    def _in_place(self, effect: Effect, places: Sequence[str]) -> bool:
        """A place that is only known when the call runs may be any."""
        found = places_of(effect)
        hits = [any(fnmatchcase(one.name, place) for place in places) for one in found]
        if not found or not places:
            return not found and not places
        if self.verdict == "allow":
            return all(hits) and all(one.resolved for one in found)
        return any(hits) or not all(one.resolved for one in found)

    def _on_target(self, effect: Effect, patterns: Sequence[Callable[[Target], bool]]) -> bool:
        """One target is enough to stop a call. To allow it, every target but its place must be known to match."""
        if not patterns:
            return not own_targets(effect)
        if self.local and Trait.LOCAL in effect.traits and Trait.PRODUCTION not in effect.traits:
            return True
        hits = {target: any(pattern(target) for pattern in patterns) for target in effect.targets}
        if self.verdict != "allow":
            linked = (Target("path", target.real) for target in effect.targets if target.real)
            landed = (Target("context", one.name) for one in (effect.destination or Destination()).coordinates)
            return any(hits.values()) or any(match(one) for one in (*linked, *landed) for match in patterns)
        named = own_targets(effect) or list(hits)
        return bool(named) and all(hits[target] and target.resolved for target in named)


def action_of(effect: Effect) -> str:
    """With the type of resource, since to delete a pod is not to delete a namespace."""
    return " ".join([effect.action, *effect.resource_types])


def policy_of(entry: Mapping[str, Any], catalogue: Catalogue, root: str, home: str) -> UserPolicy:
    traits, targets = frozenset(listed(entry.get("traits"))), entry.get("targets")
    return UserPolicy(
        entry["id"],
        entry["verdict"],
        entry.get("reason", ""),
        traits,
        traits.union(catalogue.mild, entry["at-most"]) if "at-most" in entry else None,
        tuple(listed(entry["action"])) if "action" in entry else None,
        tuple(place.lower() for place in entry["places"]) if "places" in entry else None,
        None if targets is None else tuple(_matcher(pattern, root, home) for pattern in targets),
        LOCAL in (targets or ()),
    )


def moved(entry: Mapping[str, Any], old: str, new: str) -> dict[str, Any]:
    """A policy for one checkout, as it would read for another."""
    targets = [new + one[len(old) :] if one.startswith(f"{old}/") else one for one in entry.get("targets", ())]
    return {**entry, **({"targets": targets} if targets else {}), "project": new}


class UserRules:
    """The strictest rule wins, whatever the order of files. An untrusted pack can only tighten."""

    def __init__(
        self,
        catalogue: Catalogue,
        root: str,
        home: str = "",
        trusted: Sequence[Pack] = (),
        untrusted: Sequence[Pack] = (),
        main: str = "",  # where the root is a worktree, the checkout that it belongs to
    ) -> None:
        self.catalogue = catalogue
        self._moved, self._raised = _tiers(trusted), _tiers(untrusted)
        self._policies: dict[str, list[UserPolicy]] = {}
        entries = [entry for pack in trusted for entry in pack.get("policies", ())]
        entries += [entry for pack in untrusted for entry in pack.get("policies", ()) if entry["verdict"] != "allow"]
        for entry in sorted(entries, key=lambda entry: (-STRICTNESS[entry["verdict"]], entry["id"])):
            project = entry.get("project", root).rstrip("/")
            if project not in (root.rstrip("/"), main or root):
                continue
            policy = policy_of(moved(entry, main, root) if main and project == main else entry, catalogue, root, home)
            for kind in catalogue.kinds:
                if any(fnmatchcase(kind, wanted) for wanted in listed(entry["effect"])):
                    self._policies.setdefault(kind, []).append(policy)

    def tier(self, effect: Effect) -> Tier:
        """A move shifts the kind's plain form. A graver form, such as a forced push, is never lowered with it."""
        tier = self.catalogue.tier(effect)
        if effect.kind in self._moved and tier != Tier.NEVER:
            moved, plain = self._moved[effect.kind], self.catalogue.tier(Effect(effect.kind))
            if tier == plain:
                tier = moved
            elif moved > plain:
                tier = max(tier, moved)
            elif tier < plain:
                tier = min(tier, moved)
        return max(tier, self._raised.get(effect.kind, Tier.LOOK))

    def policy(self, effect: Effect) -> UserPolicy | None:
        return next((policy for policy in self._policies.get(effect.kind, ()) if policy.matches(effect)), None)


def _tiers(packs: Sequence[Pack]) -> dict[str, Tier]:
    tiers: dict[str, Tier] = {}
    for pack in packs:
        for kind, name in pack.get("tiers", {}).items():
            tiers[kind] = max(Tier.named(name), tiers.get(kind, Tier.LOOK))
    return tiers


def _matcher(pattern: str, root: str, home: str) -> Callable[[Target], bool]:
    """/regex/, or a glob. For a path the glob is a gitignore pattern, in the project or from / or ~."""
    pattern, root, home = map(_composed, (pattern, root, home))
    if is_regex(pattern):
        compiled = WordPattern(pattern, user=True)
        return lambda target: compiled.matches(_composed(target.name))
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines([home + pattern[1:] if pattern.startswith("~/") else pattern])

    def matches(target: Target) -> bool:
        whole = _composed(target.name)
        if target.type != "path":
            return fnmatchcase(whole, pattern)
        names = [whole] if pattern.startswith(("/", "~/")) else []
        if whole.startswith(root + "/"):
            names.append(whole[len(root) :])
        return any(spec.match_file(name) or spec.match_file(name + "/") for name in names)

    return matches


def _composed(name: str) -> str:
    """macOS spells an accented letter in a file's name in either of two ways."""
    return normalize("NFC", name)
