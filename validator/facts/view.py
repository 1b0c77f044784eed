"""Where a path lies for one project and conversation, and whose work it holds."""

import os
import posixpath
import stat
from dataclasses import dataclass

from ..effects.names import Trait
from . import files, marks
from .git import Git
from .git_config import GitConfig, GitConfigs
from .git_status import GitStatus
from .history import History, HistorySoFar
from .places import Label, is_pattern, lineage, within
from .records import Mark, NoMark
from .repository import Repository, find_repository
from .rules import FactRules

# Where a write has no mark, as one in the background hasn't, a change this long after it is someone else's.
OWN_WRITE_SECONDS = 90
_CLOCK_TICK_NS = 10_000_000  # the clock that stamps files may lag by this much
# The patterns of one call are tried on this many names in all. After that, they stay unresolved.
_ENTRIES_A_CALL = 50_000
# A name gives these labels even where its folder is unknown, or a symlink leads to another name.
_BY_NAME_ALONE = frozenset({Trait.SECRET, Trait.CONTROL, Trait.GATE, Label.SETTINGS, Trait.INSTRUCTIONS})
_BY_EITHER_NAME = _BY_NAME_ALONE | {Label.ENVIRONMENT, Label.SKILL, Trait.STARTUP}


@dataclass(frozen=True, slots=True)
class ResolvedPath:
    path: str  # with symlinks resolved
    labels: frozenset[str]  # the lists of rules/places.yaml that it is on
    checkout: str  # the project's checkout or worktree that holds it, or empty
    known: bool  # a whole name, with no variable or pattern in it

    @property
    def location(self) -> set[str]:
        """The traits that say where it lies. Empty for a path in the project."""
        if self.checkout or not self.path.startswith("/"):
            return set()
        if Trait.SCRATCH in self.labels:
            return {Trait.SCRATCH}
        return {Trait.SYSTEM, Trait.ELSEWHERE} if Trait.SYSTEM in self.labels else {Trait.ELSEWHERE}


class ProjectView:
    """One call's view of the disk, git and the history. It is made anew for each, so what it caches is fresh."""

    def __init__(self, rules: FactRules, configs: GitConfigs, root: str, history: History) -> None:
        self.rules = rules
        self.history = HistorySoFar(history)
        self.git = Git(rules.home)
        self.git_status = GitStatus(self.git)
        self.root = files.real(root)
        self._given_root = root
        self._has_project = rules.can_be_project(self.root)
        self._repositories: dict[str, Repository | None] = {}
        self._configs = configs
        self._folders = {root: self.root}
        self._entries_left = iter(range(_ENTRIES_A_CALL))

    def expand(self, pattern: str, wide: bool = True) -> list[str] | None:
        """A pattern that the shell has left to a program such as `find` may match more than the shell's would."""
        return files.expand(pattern, self._entries_left, wide)

    def as_given(self, real: str) -> str:
        """A resolved path, under the name by which the project is known."""
        return self._given_root + real[len(self.root) :] if self._has_project and within(real, self.root) else real

    def repository(self, folder: str) -> Repository | None:
        if folder not in self._repositories:
            self._repositories[folder] = find_repository(self.real(folder)) if folder else None
        return self._repositories[folder]

    def config(self, repository: Repository | None) -> GitConfig | None:
        return self._configs.of(repository, self.git)

    def real(self, path: str, follow: bool = True) -> str:
        """The path with its symlinks resolved; without `follow`, all but its last part."""
        if not path.startswith("/") or path == "/" or len(path) > files.MAX_PATH or path.startswith("/proc/"):
            return path
        for link, source in self.history.links.items():
            if within(path, link) and (follow or path != link):
                path = source + path[len(link) :]
        if follow and path in self._folders:
            return self._folders[path]
        folder, _, name = path.rpartition("/")
        if folder not in self._folders:
            self._folders[folder] = files.real(folder or "/")
        joined = f"{self._folders[folder].rstrip('/')}/{name}"
        return files.real(joined) if follow and os.path.islink(joined) else joined

    def resolve(self, name: str, resolved: bool = True, follow: bool = True) -> ResolvedPath:
        places = self.rules.places
        if len(name) > files.MAX_PATH:
            name, resolved = name[: files.MAX_PATH], False
        if not name.startswith("/"):
            # Nothing is known of its folder, so its name can only tighten.
            labels = places.labels(f"?/{name}", "") & _BY_NAME_ALONE
            return ResolvedPath(name, labels, "", known=False)
        if name.startswith(("/dev/", "/proc/")) and Label.SINK in places.labels(name, ""):
            return ResolvedPath(name, frozenset({Label.SINK, Trait.SYSTEM}), "", known=True)
        path = self.real(name, follow)
        checkout = self._checkout_of(path)
        labels = places.labels(path, checkout)
        if path != name:
            labels |= places.labels(name, checkout if within(name, checkout) else "") & _BY_EITHER_NAME
        if pattern := is_pattern(path) and files.status(path) is None:
            labels |= places.labels(path.replace("*", ""), checkout) & {Trait.SECRET, Trait.GATE, Label.SETTINGS}
        return ResolvedPath(path, self._beyond_its_name(path, labels), checkout, resolved and not pattern)

    def _beyond_its_name(self, path: str, labels: frozenset[str]) -> frozenset[str]:
        """The labels, corrected by where remit's files really are and where the agent has copied secrets."""
        if Label.TEMP in labels and not within(self.root, posixpath.dirname(path)):
            labels -= {Trait.GATE}  # in a temp folder, a file with the name of one of remit's is a test's fixture
        if any(within(path, gate) and not self._is_source(gate) for gate in self.rules.gate_paths):
            labels |= {Trait.GATE}
        return labels | {Trait.SECRET} if self.history.secret(path) else labels

    def holds_gate(self, folder: str) -> bool:
        return any(within(gate, folder) and not self._is_source(gate) for gate in self.rules.gate_paths)

    def _is_source(self, gate: str) -> bool:
        """A checkout of remit itself holds the package's folder, which is then the user's work."""
        package = os.path.isfile(f"{gate}/__init__.py") and "-packages/" not in gate
        return package and self._has_project and within(gate, self.root)

    def _checkout_of(self, path: str) -> str:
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
        if not self.history.made(path) or self.history.holds_moved(path) or self.history.shared(path):
            return False
        return not self.touched_since(path)

    def only_agent_changed(self, path: str) -> bool:
        if self.history.written(path) is None:
            return False
        return not (self.history.shared(path) or self.history.holds_moved(path) or self.touched_since(path))

    def touched_since(self, path: str) -> bool:
        """Whether someone else has changed the file since the agent wrote it, or put it in a folder of the agent's."""
        history, found = self.history.before, files.status(path)
        if found is None or stat.S_ISDIR(found.st_mode) or path in self.history.this_call.written:
            return False
        if path in history.left:
            return not self.still_holds(path, history.left[path])
        if path in history.written:
            return found.st_mtime > history.written[path] + OWN_WRITE_SECONDS
        if history.made.isdisjoint(lineage(path)) or Trait.GENERATED in self.rules.places.labels(path, self.root):
            return False
        left_running = any(launch - 1 <= found.st_ctime for launch in history.launches)
        return not left_running and not self.changed_in_a_call(path, editing=False)

    def still_holds(self, path: str, mark: Mark) -> bool:
        """Whether the file has the content that was marked, but for what the agent's own programs did to it."""
        if mark == NoMark.FOREIGN:
            return False
        return marks.same_content(path, mark) or self.changed_in_a_call(path, editing=True, since=mark)

    def changed_in_a_call(self, path: str, editing: bool, since: Mark = NoMark.UNKNOWN) -> bool:
        when = marks.changed_at(path)
        runs = (run for run in reversed(self.history.before.runs) if run.edits or not editing)
        return not marks.same_time(path, since) and any(run.start - _CLOCK_TICK_NS <= when <= run.end for run in runs)

    def has_seen(self, path: str) -> bool:
        """Whether the agent knows what the file holds now."""
        mark = self.history.before.seen.get(path)
        if path in self.history.this_call.seen or mark == NoMark.UNKNOWN or (mark and self.still_holds(path, mark)):
            return True
        return self.only_agent_changed(path)

    def is_scratch(self, file: ResolvedPath) -> bool:
        """A temporary place or the agent's own, which holds nothing of the user's."""
        if Trait.SCRATCH not in file.location and not self.made_by_agent(file.path):
            return False
        # A pattern or variable may stand for anything in its folder.
        folder = file.path if file.known else next((p for p in lineage(file.path) if not _has_unknown_part(p)), "/")
        if file.known or "*" in file.path:
            stem = file.path.partition("*")[0]
            if within(self.root, file.path) or (not file.known and self.root.startswith(stem)):
                return False
        return not self.history.holds_moved(folder)


def _has_unknown_part(path: str) -> bool:
    return "$" in path or is_pattern(path)
