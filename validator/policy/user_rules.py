"""The `tiers` and `policies` of users' packs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from ..effects.catalogue import Catalogue, Tier
from ..effects.destinations.destination import Destination
from ..effects.effect import Effect, Target
from ..effects.packs.patterns import WordPattern, is_regex, listed
from .verdict import STRICTNESS, Answer

Pack = Mapping[str, Any]


@dataclass(frozen=True)
class UserPolicy:
    id: str
    verdict: Answer
    reason: str
    traits: frozenset[str]
    patterns: tuple[Callable[[Target], bool], ...]

    def matches(self, effect: Effect) -> bool:
        """One target is enough to stop a call. To allow it, every target but its place must be known to match."""
        if not self.traits <= effect.traits:
            return False
        if not self.patterns:
            return True
        hits = {target: any(pattern(target) for pattern in self.patterns) for target in effect.targets}
        if self.verdict != "allow":
            linked = (Target("path", target.real) for target in effect.targets if target.real)
            landed = (Target("context", one.name) for one in (effect.destination or Destination()).coordinates)
            return any(hits.values()) or any(match(one) for one in (*linked, *landed) for match in self.patterns)
        named = [target for target in hits if target.type not in ("remote", "context")] or list(hits)
        return bool(named) and all(hits[target] and target.resolved for target in named)


class UserRules:
    """The strictest rule wins, whatever the order of files. An untrusted pack can only tighten."""

    def __init__(
        self,
        catalogue: Catalogue,
        root: str,
        home: str = "",
        trusted: Sequence[Pack] = (),
        untrusted: Sequence[Pack] = (),
    ) -> None:
        self.catalogue = catalogue
        self._moved, self._raised = _tiers(trusted), _tiers(untrusted)
        self._policies: dict[str, list[UserPolicy]] = {}
        entries = [entry for pack in trusted for entry in pack.get("policies", ())]
        entries += [entry for pack in untrusted for entry in pack.get("policies", ()) if entry["verdict"] != "allow"]
        for entry in sorted(entries, key=lambda entry: (-STRICTNESS[entry["verdict"]], entry["id"])):
            patterns = tuple(_matcher(pattern, root, home) for pattern in listed(entry.get("targets")))
            traits = frozenset(listed(entry.get("traits")))
            policy = UserPolicy(entry["id"], entry["verdict"], entry.get("reason", ""), traits, patterns)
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
            tiers[kind] = max(Tier[name.upper()], tiers.get(kind, Tier.LOOK))
    return tiers


def _matcher(pattern: str, root: str, home: str) -> Callable[[Target], bool]:
    """/regex/, or a glob. For a path the glob is a gitignore pattern, in the project or from / or ~."""
    if is_regex(pattern):
        compiled = WordPattern(pattern, user=True)
        return lambda target: compiled.matches(target.name)
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines([home + pattern[1:] if pattern.startswith("~/") else pattern])

    def matches(target: Target) -> bool:
        if target.type != "path":
            return fnmatchcase(target.name, pattern)
        names = [target.name] if pattern.startswith(("/", "~/")) else []
        if target.name.startswith(root + "/"):
            names.append(target.name[len(root) :])
        return any(spec.match_file(name) or spec.match_file(name + "/") for name in names)

    return matches
