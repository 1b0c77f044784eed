"""What the user approved when asked. The same reach on the same target does not ask again."""

import posixpath
from collections.abc import Iterator

from ..effects.names import Kind, Trait
from .matching.subject import Subject
from .words.acts import Acts

Key = tuple[str, str, str]  # kind, the command where the kind holds many acts, and one target

_GRAVE = frozenset({Trait.SECRET, Trait.PRODUCTION, Trait.OTHER_HOST, Trait.PUBLIC, Trait.LEASE, Trait.ROOT})
# Approved for a repository, not for one number.
_FORGE_WIDE = ("comment.", "issue.", Kind.PR_CREATE, Kind.PR_UPDATE, "ci.")
_SAME_REPOSITORY = frozenset({Kind.GIT_CHANGE, Kind.GIT_SWITCH, Kind.GIT_COMMIT, Kind.GIT_REWRITE, Kind.FILE_WRITE})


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
        action = " ".join(subject.action) if subject.act.by_action else effect.command
        programs = effect.names("program")
        place = " ".join(sorted(target.name for target in subject.places if target.name != "origin"))
        place = " ".join([place, *(effect.destination.key() if effect.destination else ()), *effect.resource_types])
        if kind in _SAME_REPOSITORY and Trait.ELSEWHERE in effect.traits and Trait.SECRET not in effect.traits:
            files = [target.name for target in subject.targets if target.type == "path"]
            for path in files if kind == Kind.FILE_WRITE else [effect.cwd.lower() + "/"]:
                yield [("repository", "", folder) for folder in self._folders(path, subject)]
            if files or kind != Kind.FILE_WRITE:
                return
        if kind == Kind.UNKNOWN and programs:
            yield from ([(kind, "", program)] for program in programs)
        elif not subject.targets or kind.startswith(_FORGE_WIDE):
            yield [(kind, action, place)]
        else:
            yield from ([(kind, action, f"{place} {target.name}")] for target in subject.targets)

    def _folders(self, path: str, subject: Subject) -> list[str]:
        """The repository that a path seems to lie in, then the folders above it."""
        paths, parts = subject.paths, posixpath.dirname(path).split("/")
        first = paths.home.count("/") + 2  # in ~/src/site, "src" lies inside no repository
        inner = next((at for at in range(first, len(parts)) if parts[at] in self._acts.source_folders), len(parts))
        folder = "/".join(parts[:inner])
        # Too wide to approve at once: a folder that holds the project or the home folder, a top one, and ~/.config.
        holds = any((inside + "/").startswith(folder + "/") for inside in (paths.root, paths.home))
        wide = holds or folder.count("/") < 2 or (folder.startswith(paths.home + "/.") and inner <= first)
        return [path if wide else folder, *("/".join(parts[:end]) for end in range(len(parts), 2, -1))]
