"""What git knows of files. It is asked once for all the paths of a call, and each is then looked up."""

import bisect
import hashlib
import os
import posixpath
import stat
from collections.abc import Iterable, Iterator, Sequence

from . import files
from .git import Git, Survey
from .once import once
from .places import lineage, within
from .repository import Repository

_MOST_PATHS = 24  # git tries each on every file, so more than this are asked for by their folders
_LARGEST_COMPARED = 5_000_000
_SUBMODULE = "160000"


class PathIndex:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = set(names)
        self._sorted = sorted(self._names)

    def near(self, paths: Iterable[str]) -> list[str]:
        """The names at, below or above these paths."""
        return list(dict.fromkeys(name for path in paths for name in self._near(path)))

    def _near(self, path: str) -> Iterator[str]:
        yield from (name for name in lineage(path) if name in self._names)
        start, end = (bisect.bisect_left(self._sorted, path + mark) for mark in "/0")
        yield from self._sorted[start:end]


class _Batch:
    """Git's answers about some paths of one repository."""

    def __init__(self, git: Git, repository: Repository, paths: set[str]) -> None:
        while len(paths) > _MOST_PATHS:
            deepest = max(path.count("/") for path in paths)
            paths = {posixpath.dirname(path) if path.count("/") == deepest else path for path in paths}
        self._git, self._repository, self._paths = git, repository, paths

    def covers(self, path: str) -> bool:
        return not self._paths.isdisjoint(lineage(path))

    @once
    def survey(self) -> tuple[Survey, list[PathIndex]] | None:
        found = self._git.survey(self._repository, sorted(self._paths), ignored=True)
        if found is None:
            return None
        return found, [PathIndex(one) for one in (found.changed, found.conflicted, found.untracked, found.ignored)]

    @once
    def index(self) -> tuple[dict[str, str], PathIndex] | None:
        entries = self._git.index(self._repository, sorted(self._paths))
        return None if entries is None else (entries, PathIndex(entries))


class GitStatus:
    """Each method answers None where git fails or is late."""

    def __init__(self, git: Git) -> None:
        self._git = git
        self._expected: set[str] = set()
        self._batches: dict[Repository, list[_Batch]] = {}

    def expect(self, paths: Iterable[str]) -> None:
        """Names paths that may be asked about."""
        self._expected.update(paths)

    def survey(self, repository: Repository, paths: Sequence[str]) -> Survey | None:
        if (answer := self._batch(repository, paths).survey) is None:
            return None
        changed, conflicted, untracked, ignored = (index.near(paths) for index in answer[1])
        return Survey(changed, answer[0].staged, answer[0].added, conflicted, untracked, ignored)

    def tracked(self, repository: Repository, paths: Sequence[str]) -> list[str] | None:
        answer = self._batch(repository, paths).index
        return None if answer is None else answer[1].near(paths)

    def submodules(self, repository: Repository, paths: Sequence[str]) -> list[str] | None:
        entries = self._entries(repository, paths)
        return None if entries is None else [name for name, entry in entries if entry[2:8] == _SUBMODULE]

    def overlooked(self, repository: Repository, paths: Sequence[str]) -> list[str] | None:
        """The changed files that a survey leaves out, since they are marked assume-unchanged or skip-worktree."""
        if (entries := self._entries(repository, paths)) is None:
            return None
        marked = ((name, entry.split()[2]) for name, entry in entries if entry[0] not in "HM")
        return [name for name, blob in marked if files.status(name) and not has_content(name, blob)]

    def _entries(self, repository: Repository, paths: Sequence[str]) -> list[tuple[str, str]] | None:
        answer = self._batch(repository, paths).index
        return None if answer is None else [(name, answer[0][name]) for name in answer[1].near(paths)]

    def _batch(self, repository: Repository, paths: Sequence[str]) -> _Batch:
        batches = self._batches.setdefault(repository, [])
        found = next((batch for batch in batches if all(map(batch.covers, paths))), None)
        if found is None:
            wanted = {path for path in self._expected if within(path, repository.top) and "\0" not in path}
            batches.append(found := _Batch(self._git, repository, wanted.union(paths)))
        return found


def has_content(path: str, blob: str) -> bool:
    """Whether the file holds what git stores under this id."""
    found = files.status(path)
    if found and stat.S_ISLNK(found.st_mode):
        raw: bytes | None = os.fsencode(os.readlink(path))
    else:
        raw = files.read_bytes(path, _LARGEST_COMPARED)
    if raw is None:
        return False
    return hashlib.new("sha1" if len(blob) == 40 else "sha256", b"blob %d\0%b" % (len(raw), raw)).hexdigest() == blob
