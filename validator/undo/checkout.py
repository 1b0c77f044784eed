"""What undo asks of a git repository. Nothing here writes in it, but for `run` with a command that does."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import BinaryIO

from ..facts.git import Git, git_command
from ..facts.once import once
from ..facts.repository import Repository, find_repository
from .deadline import LATE, TimeLimit
from .snapshot import ABSENT, IndexEntry, Item, UndoError

SUBMODULE = "160000"
_MAX_PATHSPECS = 300


@dataclass(slots=True)
class Uncommitted:
    changed: dict[str, tuple[str, ...]] = field(default_factory=dict)  # path: its objects in HEAD and in the index
    staged: list[Item] = field(default_factory=list)
    untracked: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # a folder may stand for all that is in it


class Checkout:
    """Its properties are read once, so make a new one to see a change."""

    def __init__(self, repository: Repository, home: str, limit: TimeLimit) -> None:
        self.repository = repository
        self.top = repository.top
        self.borrowed = ""  # a folder of objects that git is to see besides its own
        self._home = home
        self._limit = limit

    @classmethod
    def at(cls, top: str, home: str, limit: TimeLimit) -> "Checkout | None":
        repository = find_repository(top)
        return cls(repository, home, limit) if repository and repository.top == top else None

    def run(
        self,
        *words: str,
        given: bytes | BinaryIO = b"",
        into: BinaryIO | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> bytes:
        command, environment = git_command(self._home, self.repository, words)
        environment |= {"GIT_ALTERNATE_OBJECT_DIRECTORIES": f'"{self.borrowed}"'} if self.borrowed else {}
        self._limit.check()
        # From a file, git gets all of its input even if this process is killed.
        with tempfile.TemporaryFile() if given else open(os.devnull, "rb") as source:
            if given:
                source.writelines([given] if isinstance(given, bytes) else given)
                source.seek(0)
            try:
                done = subprocess.run(
                    command,
                    stdin=source,
                    stdout=into or subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    env={**environment, **(variables or {})},
                    timeout=self._limit.left,
                    check=False,
                )
            except subprocess.TimeoutExpired:
                raise UndoError(LATE) from None
        if done.returncode:
            raise UndoError(f"git failed: {os.fsdecode(done.stderr).strip().partition(chr(10))[0]}")
        return done.stdout or b""

    def text(self, *words: str) -> str:
        return os.fsdecode(self.run(*words)).strip()

    def works(self, *words: str, given: bytes = b"") -> bool:
        try:
            self.run(*words, given=given)
        except UndoError:
            self._limit.check()
            return False
        return True

    def has_objects(self, objects: Iterable[str]) -> bool:
        """With all that they lead to."""
        return self.works("rev-list", "--objects", "--quiet", "--stdin", "--not", "--all", given=lines(objects))

    def leads_to(self, tip: str, ancestor: str) -> bool:
        return self.works("merge-base", "--is-ancestor", ancestor, tip)

    @once
    def refs(self) -> dict[str, str]:
        rows = (line.split(" ") for line in self.text("for-each-ref", "--format=%(refname) %(objectname)").split("\n"))
        return {row[0]: row[1] for row in rows if len(row) == 2}

    @once
    def head(self) -> str:
        name = self.text("branch", "--show-current")
        return f"ref: refs/heads/{name}" if name else self.text("rev-parse", "HEAD")

    @once
    def stashes(self) -> dict[str, str]:
        return dict(self.stash_list()) if "refs/stash" in self.refs else {}

    def stash_list(self) -> list[tuple[str, str]]:
        """Each one's commit and message, the newest first."""
        rows = (row.partition(" ") for row in self._fields("stash", "list", "-z", "--format=%H %gs"))
        return [(commit, message or "stash") for commit, _, message in rows]

    @once
    def index(self) -> dict[str, str]:
        return self.tracked([])[0]

    def state_of(self, item: Item) -> str:
        if item.place == "index":
            return self.index.get(item.name, ABSENT)
        if item.place == "stash":
            return self.stashes.get(item.name, ABSENT)
        return self.head if item.name == "HEAD" else self.refs.get(item.name, ABSENT)

    def tracked(self, paths: Sequence[str]) -> tuple[dict[str, str], set[str]]:
        """The index's entries, and the files whose changes git would not show."""
        entries: dict[str, str] = {}
        unwatched = set()
        for row in self._fields("ls-files", "-z", "-v", "--stage", "--", *self._pathspecs(paths)):
            entry, _, name = row.partition("\t")
            path = f"{self.top}/{name}"
            entries[path] = f"{entries[path]},{entry[2:]}" if path in entries else entry[2:]
            if entry[0] != "H":
                unwatched.add(path)
        return entries, unwatched

    def others(self, paths: Sequence[str], *, ignored: bool) -> list[str]:
        """What `git clean` would look at: unlike the status, this has empty folders too."""
        options = ["--others", "--directory", *([] if ignored else ["--exclude-standard"])]
        names = self._fields("ls-files", "-z", *options, "--", *self._pathspecs(paths))
        return [os.path.normpath(f"{self.top}/{name}") for name in names]

    def matching(self, patterns: Sequence[str]) -> list[str]:
        return [f"{self.top}/{name}" for name in self._fields("ls-files", "-z", "--", *patterns)]

    def uncommitted(self, paths: Sequence[str] = (), *, untracked: bool = False, ignored: bool = False) -> Uncommitted:
        filters = Git(self._home, self._limit.left).without_filters(self.repository)
        if filters is None:
            self._limit.check()
            raise UndoError("git could not read its settings")
        options = ["--porcelain=v2", "-z", "--no-renames", "--ignore-submodules=all"]
        options += ["-uall" if untracked else "-uno", *(["--ignored=matching"] if ignored else [])]
        found = Uncommitted()
        for row in self._fields(*filters, "status", *options, "--", *self._pathspecs(paths)):
            if row[0] in "?!":
                (found.untracked if row[0] == "?" else found.ignored).append(f"{self.top}/{row[2:].rstrip('/')}")
            elif row[0] == "1":
                _, code, _, head_mode, mode, _, head, staged, name = row.split(" ", 8)
                path = f"{self.top}/{name}"
                found.changed[path] = tuple(one for one in (head, staged) if one.strip("0"))
                if code[0] != ".":
                    was = index_entry(head_mode, head)
                    found.staged.append(Item("index", path, index_entry(mode, staged), self.top, (was,)))
            elif row[0] == "u":
                fields = row.split(" ", 10)
                path, sides = f"{self.top}/{fields[10]}", zip(fields[3:6], fields[7:10], "123", strict=True)
                found.changed[path] = tuple(one for one in fields[7:10] if one.strip("0"))
                entries = ",".join(filter(None, (index_entry(*side) for side in sides)))
                found.staged.append(Item("index", path, entries, self.top, (index_entry(fields[4], fields[8]),)))
        return found

    def differences(self, old: str, new: str) -> dict[str, tuple[str, str]]:
        """The paths that differ between two commits, with the index entry that each would have."""
        fields = self._fields("diff-tree", "-r", "-z", "--no-renames", old, new, "--")
        rows = ((change[1:].split(" "), name) for change, name in zip(fields[::2], fields[1::2], strict=True))
        return {f"{self.top}/{name}": (index_entry(r[0], r[2]), index_entry(r[1], r[3])) for r, name in rows}

    def _fields(self, *words: str) -> list[str]:
        return os.fsdecode(self.run(*words)).split("\0")[:-1]

    def _pathspecs(self, paths: Sequence[str]) -> list[str]:
        if len(paths) > _MAX_PATHSPECS or self.top in paths:
            return []
        return [":(literal)" + path[len(self.top) + 1 :] for path in paths]


def index_entry(mode: str, content: str, stage: str = "0") -> str:
    return str(IndexEntry(mode, content, stage)) if mode.strip("0") else ABSENT


def objects_of(item: Item) -> list[str]:
    """The git objects that an item needs."""
    if not item.before or not item.checkout or item.before.startswith("ref: "):
        return []
    if item.place == "index":
        return [entry.object for entry in map(IndexEntry.of, item.before.split(",")) if entry.mode != SUBMODULE]
    return [{"file": item.digest, "stash": item.name}.get(item.place, item.before)]


def lines(words: Iterable[str]) -> bytes:
    return os.fsencode("".join(f"{word}\n" for word in words))
