"""What the user approved when asked. The same reach on the same target does not ask again."""

import posixpath
from collections.abc import Iterator

from .acts import Acts
from .subject import Subject

Key = tuple[str, str, str]  # kind, the command where the kind holds many acts, and one target

_GRAVE = frozenset({"secret", "production", "other-host", "public", "lease", "root"})
_FORGE_WIDE = ("comment.", "issue.", "pr.create", "pr.update", "ci.")  # approved for a repository, not for one number
_SAME_REPOSITORY = frozenset({"git.change", "git.switch", "git.commit", "git.rewrite", "file.write"})


class Journal:
    def __init__(self, acts: Acts) -> None:
        self._acts = acts
        self._approved: dict[Key, tuple[int, frozenset[str]]] = {}

    def add(self, subject: Subject, serial: int) -> None:
        traits = self._strength(subject)
        for keys in self._keys(subject):
            _, earlier = self._approved.get(keys[0], (0, traits))
            self._approved[keys[0]] = (serial, traits | earlier)

    def serial_of(self, subject: Subject) -> int:
        """When the user approved this for the last time, or 0. Each target must have been approved."""
        traits = self._strength(subject)
        serials = []
        for keys in self._keys(subject):
            found = (self._approved[key] for key in keys if key in self._approved)
            serials.append(max((serial for serial, approved in found if traits <= approved), default=0))
        return min(serials)

    def _strength(self, subject: Subject) -> frozenset[str]:
        traits = subject.effect.traits
        return (traits & _GRAVE) | {f"not {weak}" for weak in subject.act.weaker - traits}

    def _keys(self, subject: Subject) -> Iterator[list[Key]]:
        """For each target: the key that an approval is stored under, then wider ones that also hold it."""
        effect = subject.effect
        kind = effect.kind
        action = " ".join(subject.action[: 1 if kind == "unknown" and subject.action[:1] != ("mcp",) else None]) if subject.act.by_action else ""
        place = " ".join(sorted(target.name for target in subject.places if target.type != "path" and target.name != "origin"))
        if kind in _SAME_REPOSITORY and "elsewhere" in effect.traits and "secret" not in effect.traits:
            files = [target.name for target in subject.targets if target.type == "path"]
            for path in files if kind == "file.write" else [effect.cwd.lower() + "/"]:
                yield [("repository", "", folder) for folder in self._folders(path, subject)]
            if files or kind != "file.write":
                return
        if not subject.targets or kind.startswith(_FORGE_WIDE) or (kind == "unknown" and action):
            yield [(kind, action, place)]
            return
        for target in subject.targets:
            # A process id means nothing the next time, but an approved stop of one is no leave to stop any.
            yield [(kind, action, f"{place} {target.name}")]

    def _folders(self, path: str, subject: Subject) -> list[str]:
        """The repository that a path seems to lie in, then the folders above it."""
        home, parts = subject.paths.home, posixpath.dirname(path).split("/")
        depth = home.count("/") + 2
        inner = next((at for at in range(depth + 1, len(parts)) if parts[at] in self._acts.source_folders), len(parts))
        if inner == len(parts) and len(parts) > depth and parts[depth] in self._acts.source_folders and parts[depth - 1] not in self._acts.source_folders:
            inner = depth
        folder = "/".join(parts[:inner])
        # The home folder, a dot folder in it, and a folder that holds the project are too wide to approve at once.
        wide = (subject.paths.root + "/").startswith(folder + "/") or folder.count("/") < 2 or (folder.startswith(home + "/.") and len(parts) <= depth)
        return [path if wide else folder, *("/".join(parts[:end]) for end in range(len(parts), 2, -1))]
