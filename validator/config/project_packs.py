"""How far a project's packs count: by whether the user trusted each, and what it said then."""

from dataclasses import dataclass, field
from pathlib import Path

from ..policy.user_rules import Pack

_UNTIL = "Until you run `remit trust`, the version that you trusted still stops what it stopped"


@dataclass
class ProjectPacks:
    trusted: list[Pack] = field(default_factory=list)
    untrusted: list[Pack] = field(default_factory=list)  # these can only tighten
    waiting: list[str] = field(default_factory=list)  # a line for each that was never trusted
    changes: list[str] = field(default_factory=list)  # and for each that is no longer as it was trusted

    def add(self, path: Path, pack: Pack | None, last_trusted: Pack | None) -> None:
        """`pack` is None where the file is gone. Comments and layout are no change, since only the data is compared."""
        if last_trusted is None:
            self.untrusted.append(pack or {})
            self.waiting.append(
                f"{path}: can only tighten until `remit trust`, and its rules for programs and tools wait"
            )
        elif pack == last_trusted:
            self.trusted.append(last_trusted)
        else:
            self.trusted.append(_still_meant(last_trusted, pack or {}))
            self.untrusted += [last_trusted, pack or {}]
            self.changes.append(f"{path} {'is gone' if pack is None else 'has changed'}. {_UNTIL}")


def _still_meant(old: Pack, new: Pack) -> Pack:
    """Its rules for programs stay, since its stops rest on them. What it loosened stays only if it still does."""
    policies = [policy for policy in old.get("policies", ()) if policy in new.get("policies", ())]
    tiers = {kind: tier for kind, tier in old.get("tiers", {}).items() if new.get("tiers", {}).get(kind) == tier}
    return {**old, "policies": policies, "tiers": tiers}
