"""Gathers the files and git objects that a snapshot is to hold."""

import os
import posixpath
import stat
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from ..facts.files import status
from ..facts.places import lineage, within
from ..facts.repository import Repository
from ..facts.view import ProjectView
from .checkout import Checkout, Uncommitted, objects_of
from .deadline import TimeLimit
from .output import why_left_out
from .snapshot import Gap, IndexEntry, Item, UndoError

MAX_FILES = 100_000


class AtRisk:
    def __init__(self, view: ProjectView, state_folder: str, limit: TimeLimit) -> None:
        self.view = view
        self.limit = limit
        self.files: dict[str, os.stat_result | None] = {}  # None: not there, and the call may make it
        self.in_git: dict[str, tuple[str, str]] = {}  # of `files`, those that need no copy: the checkout and object
        self.committed: dict[str, tuple[str, ...]] = {}
        self.items: dict[tuple[str, str, str], Item] = {}  # all that is no file
        self.objects: dict[str, set[str]] = {}  # checkout: what is to be packed
        self.vanishing: dict[str, set[str]] = {}  # checkout: the refs that can't be counted on to hold anything
        self.incidental: list[str] = []  # no loss by themselves, but an undo of the call should put them back
        self.gaps: list[Gap] = []
        self.checkouts: dict[str, Checkout] = {}
        self._store = view.real(state_folder)  # never copied into itself

    def __bool__(self) -> bool:
        return bool(self.files or self.items)

    @contextmanager
    def trying(self, name: str) -> Iterator[None]:
        """A failure inside becomes a gap."""
        try:
            yield
        except (UndoError, OSError) as error:
            self.gaps.append(Gap(name, reason_of(error)))

    def checkout(self, repository: Repository) -> Checkout:
        if repository.top not in self.checkouts:
            self.checkouts[repository.top] = Checkout(repository, self.view.rules.home, self.limit)
        return self.checkouts[repository.top]

    def add_file(self, path: str) -> None:
        """Nothing below it. Where it is not there, that is saved, and so are the missing folders above it."""
        if path in self.files or within(path, self._store):
            return
        self.files[path] = found = status(path)
        if found is None and status(folder := posixpath.dirname(path)) is None:
            self.add_file(folder)

    def add_trees(self, paths: Sequence[str]) -> None:
        """All that lies at or below each path, but for build output. What git holds is only noted."""
        by_repository: dict[Repository | None, list[str]] = {}
        for path in paths:
            by_repository.setdefault(self.view.repository(posixpath.dirname(path)), []).append(path)
        for repository, group in by_repository.items():
            tracked: set[str] = set()
            if repository and not any(within(repository.folder, path) for path in paths):
                try:
                    tracked = self.note_tracked(self.checkout(repository), group)
                except UndoError:
                    self.limit.check()  # without git's word, everything is copied
            for path in group:
                with self.trying(path):
                    self.walk(path, tracked)

    def note_tracked(self, checkout: Checkout, paths: Sequence[str]) -> set[str]:
        """Notes what git holds unchanged below the paths. Returns the tracked files and the folders above them."""
        entries, unwatched = checkout.tracked(paths)
        if not entries:
            return set()
        changed = checkout.uncommitted(paths).changed
        self.committed |= changed
        for path, entry in entries.items():
            mode, content, _ = IndexEntry.of(entry)
            if mode.startswith("100") and path not in changed and path not in unwatched:  # a regular file
                self.in_git[path] = checkout.top, content
        folders = {posixpath.dirname(path) for path in entries}
        return {*entries, *(above for folder in folders for above in lineage(folder))}

    def walk(self, top: str, tracked: set[str] | None = None, most: int = MAX_FILES) -> None:
        """Links are not followed. A `.git` comes last, so that a large one costs no other file its copy."""
        tracked, most = tracked or set(), min(len(self.files) + most, MAX_FILES)
        found = status(top)
        if found is None or within(top, self._store) or (top not in tracked and self.leaves_out(top)):
            return
        if posixpath.basename(top) == ".git":
            self.add_history(posixpath.dirname(top))
        self.files[top] = found
        waiting = [top] if stat.S_ISDIR(found.st_mode) else []
        while waiting:
            folder = waiting.pop()
            self.limit.check()
            try:
                entries = list(os.scandir(folder))
            except OSError as error:
                self.gaps.append(Gap(folder, reason_of(error)))
                continue
            if len(self.files) + len(entries) > most:
                raise UndoError("it holds too many files")
            for entry in entries:
                path = entry.path
                if entry.name == ".git":
                    self.add_history(folder)
                if entry.is_dir(follow_symlinks=False):
                    if path == self._store or (path not in tracked and self.leaves_out(path)):
                        continue
                    waiting.insert(0 if entry.name == ".git" else len(waiting), path)
                if found := status(path):
                    self.files[path] = found

    def add_history(self, top: str) -> None:
        """Of a checkout whose `.git` goes: its unsaved files, and the commits that no remote has."""
        repository = self.view.repository(top)
        if repository is None or repository.top != top:
            return
        with self.trying(f"{top}/.git"):
            checkout = self.checkout(repository)
            work = checkout.uncommitted(untracked=True)
            for path in (*work.changed, *work.untracked):
                if status(path) and not why_left_out(self.view, path):
                    self.add_file(path)
            self.keep(checkout, (one for item in work.staged for one in objects_of(item)))
            if repository.is_main:
                self.add_refs(checkout, [name for name in checkout.refs if is_local(name)])
                self.add_stashes(checkout)
            if not checkout.head.startswith("ref: "):
                self.keep(checkout, [checkout.head])

    def add_changes(self, checkout: Checkout, work: Uncommitted) -> None:
        """The tracked files that differ from HEAD, on the disk and in the index."""
        self.committed |= work.changed
        for path in work.changed:
            for above in lineage(path):  # git removes a folder that it has emptied
                if above != checkout.top and within(above, checkout.top):
                    self.add_file(above)
        self.add_staged(checkout, work)

    def add_staged(self, checkout: Checkout, work: Uncommitted) -> None:
        for item in work.staged:
            self.add_item(item)
            self.keep(checkout, objects_of(item))

    def add_refs(self, checkout: Checkout, names: Iterable[str], *, vanishing: bool = True) -> None:
        """With `vanishing`, also the commits that only these hold."""
        for name in names:
            item = Item("remote" if name.startswith("refs/remotes/") else "ref", name, "", checkout.top)
            if state := checkout.state_of(item):
                self.add_item(item := item._replace(before=state))
                if vanishing:
                    self.vanishing.setdefault(checkout.top, set()).add(name)
                    self.keep(checkout, objects_of(item))

    def add_stashes(self, checkout: Checkout) -> None:
        for commit, message in checkout.stashes.items():
            self.add_item(Item("stash", commit, message, checkout.top))
        self.keep(checkout, checkout.stashes)

    def add_item(self, item: Item) -> None:
        self.items.setdefault((item.place, item.checkout, item.name), item)

    def keep(self, checkout: Checkout, objects: Iterable[str]) -> None:
        self.objects.setdefault(checkout.top, set()).update(objects)

    def leaves_out(self, path: str) -> bool:
        """Whether it is build output that gets no copy. That is a gap like any other."""
        if why := why_left_out(self.view, path):
            self.gaps.append(Gap(path, why))
        return bool(why)


def is_local(ref: str) -> bool:
    return ref.startswith(("refs/heads/", "refs/tags/"))


def reason_of(error: Exception) -> str:
    return (error.strerror or str(error)).lower() if isinstance(error, OSError) else str(error)
