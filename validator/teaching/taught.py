"""The pack that `remit allow`, `deny`, `rules suggest` and `rules import` write. It is one of the user's own."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from ..config.checkouts import main_checkout
from ..config.documents import read_text
from ..config.files import write_atomically
from ..config.folders import Folders
from ..config.setup import load_pack
from ..policy.user_rules import moved
from .widths import PolicyEntry

_HEAD = "# Written by remit, which keeps your edits but not your comments. `remit rules check` checks it.\n"


class TaughtPack:
    def __init__(self, folders: Folders) -> None:
        self.path: Path = folders.config / "packs/taught.yaml"
        self._data: dict[str, Any] = load_pack(self.path, read_text(self.path)).data if self.path.exists() else {}
        self.policies: list[PolicyEntry] = self._data.setdefault("policies", [])

    def find(self, policy: PolicyEntry) -> PolicyEntry | None:
        return next((one for one in self.policies if _substance(one) == _substance(policy)), None)

    def add(self, policies: Sequence[PolicyEntry]) -> list[PolicyEntry]:
        """Returns them as they are kept, each under an id of its own."""
        kept = []
        for policy in policies:
            if not (known := self.find(policy)):
                taken = {one["id"] for one in self.policies}
                names = (policy["id"] + (f"-{number}" if number > 1 else "") for number in count(1))
                self.policies.append(known := {**policy, "id": next(name for name in names if name not in taken)})
            kept.append(known)
        self._save()
        return kept

    def remove(self, name: str) -> bool:
        found = [one for one in self.policies if one["id"] == name]
        if found:
            self.policies.remove(found[0])
            self._save()
        return bool(found)

    def _save(self) -> None:
        text = _HEAD + as_yaml(self._data)
        load_pack(self.path, text)  # a broken pack would make every call ask
        write_atomically(self.path.resolve(), text)


def in_project(policies: Sequence[PolicyEntry], root: str) -> list[PolicyEntry]:
    """A rule that is taught in a worktree outlives it."""
    return [moved(policy, root, main_checkout(root)) for policy in policies]


class _Dumper(yaml.SafeDumper):
    """Lists of words on one line, each policy as a block, and no aliases."""

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    list,
    lambda dumper, items: dumper.represent_sequence(
        "tag:yaml.org,2002:seq", items, flow_style=all(isinstance(item, str) for item in items)
    ),
)


def as_yaml(pack: dict[str, Any]) -> str:
    return yaml.dump(pack, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


def _substance(policy: PolicyEntry) -> PolicyEntry:
    return {key: value for key, value in policy.items() if key not in ("id", "reason")}
