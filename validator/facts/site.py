"""Where a path lies for one project and conversation, and whose work it holds."""

import os
import posixpath
import stat
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from . import files
from .contents import Contents
from .git import Git
from .history import History, Past
from .places import Places, is_pattern, lineage, within
from .repository import Repository, find_repository, read_config

# A file that changes this long after the agent last wrote it has been changed by someone else.
OWN_WRITE_SECONDS = 90
_ENTRIES_A_CALL = 50_000  # that its patterns may be tried on. After that, they stay unresolved


class Knowledge:
    """What holds for every project. It never changes, so threads share it."""

    def __init__(self, documents: Mapping[str, Any], home: str, gate_paths: Sequence[str]) -> None:
        document = documents["places"]
        self.programs: Mapping[str, Any] = documents["programs"]
        self.home = posixpath.normpath(home)
        self.real_home = files.real(home)
        self.places = Places(document, self.real_home)
        self.contents = Contents(document["contents"])
        self.gate_paths = tuple({files.real(str(path)) for path in gate_paths})
        self.hook_files: Mapping[str, Sequence[str]] = document["hook-files"]
        self.manifests: Mapping[str, str] = document["manifests"]
        self.default_branches = frozenset(document["default-branches"])
        self.shared_programs = frozenset(document["shared-programs"])

    def can_be_project(self, folder: str) -> bool:
        return self.places.labels(folder, "").isdisjoint(("vital", "temp-folder"))


@dataclass(frozen=True, slots=True)
class Spot:
    path: str  # with symlinks resolved
    labels: frozenset[str]  # the lists of rules/places.yaml that it is on
    project: str  # the checkout of the project that holds it, or empty
    known: bool  # a whole name, with no variable or pattern in it

    @property
    def place(self) -> set[str]:
        """Its trait, where it is outside the project."""
        if self.project or not self.path.startswith("/"):
            return set()
        if "scratch" in self.labels:
            return {"scratch"}
        return {"system", "elsewhere"} if "system" in self.labels else {"elsewhere"}


class Site:
    """Made anew for each call, so what it remembers of the disk is fresh."""

    def __init__(self, knowledge: Knowledge, root: str, history: History) -> None:
        self.knowledge = knowledge
        self.past = Past(history)
        self.git = Git(knowledge.home)
        self.root = files.real(root)
        self._has_project = knowledge.can_be_project(self.root)
        self._repositories: dict[str, Repository | None] = {}
        self._configs: dict[Repository | None, dict[str, str]] = {}
        self._folders = {root: self.root}
        self._entries_left = iter(range(_ENTRIES_A_CALL))

    def expand(self, pattern: str) -> list[str] | None:
        return files.expand(pattern, self._entries_left)

    def repository(self, folder: str) -> Repository | None:
        if folder not in self._repositories:
            self._repositories[folder] = find_repository(self.real(folder)) if folder else None
        return self._repositories[folder]

    def config(self, repository: Repository | None) -> dict[str, str]:
        if repository not in self._configs:
            self._configs[repository] = read_config(repository, self.knowledge.home)
        return self._configs[repository]

    def real(self, path: str, follow: bool = True) -> str:
        """The path with its symlinks resolved; without `follow`, all but its last part."""
        if not path.startswith("/") or path == "/" or len(path) > files.MAX_PATH or path.startswith("/proc/"):
            return path
        for link, source in self.past.links.items():
            if within(path, link) and (follow or path != link):
                path = source + path[len(link) :]
        if follow and path in self._folders:
            return self._folders[path]
        folder, _, name = path.rpartition("/")
        if folder not in self._folders:
            self._folders[folder] = files.real(folder or "/")
        joined = f"{self._folders[folder].rstrip('/')}/{name}"
        return files.real(joined) if follow and os.path.islink(joined) else joined

    def spot(self, name: str, resolved: bool = True, follow: bool = True) -> Spot:
        places = self.knowledge.places
        if len(name) > files.MAX_PATH:
            name, resolved = name[: files.MAX_PATH], False
        if not name.startswith("/"):
            # Nothing is known of its folder, so its name can only tighten.
            labels = places.labels(f"?/{name}", "") & {"secret", "control", "gate", "settings", "instructions"}
            return Spot(name, labels, "", known=False)
        if name.startswith(("/dev/", "/proc/")) and "sink" in places.labels(name, ""):
            return Spot(name, frozenset({"sink", "system"}), "", known=True)
        path = self.real(name, follow)
        project = self._project_of(path)
        labels = places.labels(path, project)
        if path != name:
            labels |= places.labels(name, project if within(name, project) else "") & _BY_EITHER_NAME
        if pattern := is_pattern(path) and files.status(path) is None:
            labels |= places.labels(path.replace("*", ""), project) & {"secret", "gate", "settings"}
        if "temp" in labels and not within(self.root, posixpath.dirname(path)):
            labels -= {"gate"}  # by its name alone, it is some test's fixture
        if any(within(path, gate) and not self._is_source(gate) for gate in self.knowledge.gate_paths):
            labels |= {"gate"}
        if self.past.secret(path):
            labels |= {"secret"}
        return Spot(path, labels, project, resolved and not pattern)

    def holds_gate(self, folder: str) -> bool:
        return any(within(gate, folder) and not self._is_source(gate) for gate in self.knowledge.gate_paths)

    def _is_source(self, gate: str) -> bool:
        """A checkout of remit itself holds the package's folder, which is then the user's work."""
        package = os.path.isfile(f"{gate}/__init__.py") and "-packages/" not in gate
        return package and self._has_project and within(gate, self.root)

    def _project_of(self, path: str) -> str:
        if not self._has_project:
            return ""
        if within(path, self.root):
            return self.root
        own = self.repository(self.root)
        if own and own.is_main and files.status(f"{own.common}/worktrees"):
            other = self.repository(path)
            if other and other.common == own.common and not other.is_main:
                return other.top
        return ""

    def made_by_agent(self, path: str) -> bool:
        """It was not there before, and nothing of the user's has come into it since."""
        if not self.past.made(path) or self.past.holds_moved(path) or self.past.shared(path):
            return False
        return not self.touched_since(path)

    def only_agent_changed(self, path: str) -> bool:
        if self.past.written(path) is None:
            return False
        return not (self.past.shared(path) or self.past.holds_moved(path) or self.touched_since(path))

    def touched_since(self, path: str) -> bool:
        when, found = self.past.written(path), files.status(path)
        if when is None or found is None or stat.S_ISDIR(found.st_mode):
            return False
        return found.st_mtime > when + OWN_WRITE_SECONDS

    def is_scratch(self, spot: Spot) -> bool:
        """A temporary place or the agent's own, which holds nothing of the user's."""
        if "scratch" not in spot.place and not self.made_by_agent(spot.path):
            return False
        # A pattern or variable may stand for anything in its folder.
        folder = spot.path if spot.known else next((p for p in lineage(spot.path) if not _open(p)), "/")
        if spot.known or "*" in spot.path:
            stem = spot.path.partition("*")[0]
            if within(self.root, spot.path) or (not spot.known and self.root.startswith(stem)):
                return False
        return not self.past.holds_moved(folder)


_BY_EITHER_NAME = frozenset({"secret", "control", "gate", "settings", "instructions", "environment", "startup"})


def _open(path: str) -> bool:
    return "$" in path or is_pattern(path)
