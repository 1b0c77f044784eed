"""What an undo would do, found by comparing a snapshot with the present. Planning changes nothing."""

import os
import posixpath
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ..facts.files import is_folder, status
from ..facts.places import lineage, within
from .checkout import SUBMODULE, Checkout, objects_of
from .deadline import TimeLimit
from .snapshot import ABSENT, FileState, FileType, Gap, IndexEntry, Item, UndoSnapshot
from .sources import Sources
from .sqlite_files import SIDE_FILES, is_database
from .states import is_as_saved, is_committed, present_state

_NO_REPOSITORY = "it is no repository now; clone or fetch it again, then repeat this undo"


class Need(Enum):
    """What an item takes."""

    NOTHING = auto()
    RESTORING = auto()
    FORCE = auto()  # to restore it would replace later work


class UndoStep(NamedTuple):
    item: Item  # its `before` is what is to be there
    conflict: bool  # what is there now is later work
    path: str = ""  # for a file: where it goes


@dataclass
class UndoPlan:
    snapshot: UndoSnapshot
    steps: list[UndoStep] = field(default_factory=list)
    pushes: list[Item] = field(default_factory=list)  # remote tips, which only the user can put back
    gaps: list[Gap] = field(default_factory=list)
    whole: bool = True  # it is all of the snapshot, and in its own place
    incomplete: bool = False  # part of it has to wait for a repository

    @property
    def conflicts(self) -> list[UndoStep]:
        return [step for step in self.steps if step.conflict]

    @property
    def happened(self) -> bool:
        """Whether the call is known to have taken something. A call that was refused has a snapshot too."""
        seen = any(step.item.after is not None or not step.conflict for step in self.steps)
        return seen or bool(self.pushes) or self.incomplete


def push_command(item: Item) -> str:
    remote, _, branch = item.name.removeprefix("refs/remotes/").partition("/")
    lease = f"--force-with-lease=refs/heads/{branch}" + ("" if item.after is None else f":{item.after}")
    return shlex.join(["git", "-C", item.checkout, "push", lease, remote, f"{item.before}:refs/heads/{branch}"])


def is_named(item: Item, names: Sequence[str]) -> bool:
    """A name is a path, with all below it, or a branch or tag."""
    if item.place in ("file", "index"):
        return any(within(item.name, name) for name in names if name.startswith("/"))
    return item.place == "ref" and item.name.split("/", 2)[-1] in names


def plan_undo(snapshot: UndoSnapshot, sources: Sources, names: Sequence[str] = ()) -> UndoPlan:
    return Planner(snapshot, sources, names).in_place()


def plan_copy(snapshot: UndoSnapshot, sources: Sources, names: Sequence[str], root: str, folder: str) -> UndoPlan:
    """The saved files in another folder: the project's below it, and any other under its whole path."""
    planner = Planner(snapshot, sources, names)
    for item in snapshot.contents.items:
        if item.place == "file" and item.before and (not names or is_named(item, names)):
            path = folder + (item.name[len(root) :] if within(item.name, root) else item.name)
            planner.add_copy(item, path)
    return planner.finish(whole=False)


class Planner:
    def __init__(self, snapshot: UndoSnapshot, sources: Sources, names: Sequence[str]) -> None:
        self._snapshot = snapshot
        self._sources = sources
        self._names = names
        self._limit = TimeLimit()
        self._plan = UndoPlan(snapshot, gaps=list(snapshot.contents.gaps))
        self._files: dict[str, UndoStep] = {}
        self._blockers: dict[str, str] = {}
        self._now_committed: dict[str, str] = {}  # path: its index entry at a tip that is to be moved

    def in_place(self) -> UndoPlan:
        items = self._snapshot.contents.items
        chosen = [item for item in items if not self._names or is_named(item, self._names)]
        files = {item.name for item in items if item.place == "file"}
        for top in dict.fromkeys(item.checkout for item in chosen if item.place != "file"):
            if self._names or f"{top}/.git" not in files:  # else they come back with its files
                self._add_git(top, [item for item in chosen if item.place != "file" and item.checkout == top])
        for item in chosen:
            if item.place == "file" and (need := self._need_of_file(item)) != Need.NOTHING:
                self._files[item.name] = UndoStep(item, need == Need.FORCE, item.name)
        above = {folder for path in self._files for folder in lineage(path)[1:]} if self._names else set()
        for item in items:
            if item.name in above and item.file.type == FileType.FOLDER and not status(item.name):
                self._files[item.name] = UndoStep(item, False, item.name)
        return self.finish(whole=not self._names)

    def add_copy(self, item: Item, path: str) -> None:
        there = self._is_there(path)
        if there and item.file.type == FileType.FOLDER and is_folder(path):
            return
        if not (there and is_as_saved(item._replace(name=path, stamp=""), self._limit)):
            self._files[path] = UndoStep(item, there, path)

    def finish(self, *, whole: bool) -> UndoPlan:
        for step in list(self._files.values()):
            for path, conflict in self._obstacles(step):
                state = str(FileState(FileType.FOLDER, 0o755)) if within(step.path, path) else ABSENT
                self._files.setdefault(path, UndoStep(Item("file", path, state), conflict, path))
        self._plan.steps[:0] = [self._files[path] for path in sorted(self._files)]
        self._plan.whole = whole
        return self._plan

    def _need_of_file(self, item: Item) -> Need:
        if self._left_alone(item):
            return Need.NOTHING
        if not self._is_there(item.name):
            return Need.RESTORING if item.before else Need.NOTHING
        if is_as_saved(item, self._limit):
            return Need.NOTHING
        if is_folder(item.name) and item.file.type == FileType.FOLDER:  # only its mode differs
            return Need.NOTHING if item.after is None else Need.RESTORING
        if item.after is not None:
            return Need.RESTORING if present_state(item.name, self._limit) == item.after else Need.FORCE
        now_committed = _object_in(self._now_committed.get(item.name, ABSENT))
        if is_committed(item.name, (*item.committed, *now_committed), self._limit):
            return Need.RESTORING
        if is_folder(item.name) and not item.before:
            return Need.NOTHING
        # Files are meant to change after a prompt, so of its snapshot only those that are named can conflict.
        return Need.NOTHING if self._snapshot.occasion == "turn" and not self._names else Need.FORCE

    def _left_alone(self, item: Item) -> bool:
        return self._snapshot.settled and item.after is None and not self._names

    def _is_there(self, path: str) -> bool:
        return not self._blocker(posixpath.dirname(path)) and status(path) is not None

    def _blocker(self, folder: str) -> str:
        """A file or link that stands where this folder, or one above it, was. Nothing is written through it."""
        if folder == "/":
            return ""
        if folder not in self._blockers:
            above = self._blocker(posixpath.dirname(folder))
            self._blockers[folder] = above or (folder if status(folder) and not is_folder(folder) else "")
        return self._blockers[folder]

    def _obstacles(self, step: UndoStep) -> Iterator[tuple[str, bool]]:
        """What has to go for the step, and whether that is later work."""
        kind = step.item.file.type
        if blocker := self._blocker(posixpath.dirname(step.path)):
            yield blocker, True
        elif kind in (FileType.FILE, FileType.LINK) and is_folder(step.path):
            for folder, inner, names in os.walk(step.path):
                yield from ((f"{folder}/{name}", True) for name in (*inner, *names))
        elif kind == FileType.FILE and not is_database(step.path):
            # SQLite would play a log that was left behind into the restored database.
            left = [step.path + ending for ending in SIDE_FILES if status(step.path + ending)]
            if left and self._sources.is_database(step.item):
                yield from ((path, False) for path in left)

    def _add_git(self, top: str, items: Sequence[Item]) -> None:
        checkout = self._sources.checkout(top)
        if checkout is None:
            self._plan.gaps.append(Gap(top, _NO_REPOSITORY))
            self._plan.incomplete = True
            return
        changed = [item for item in items if not self._left_alone(item) and _differs(item, checkout.state_of(item))]
        if not changed:
            return
        self._sources.borrow(checkout, self._snapshot, [one for item in changed for one in objects_of(item)])
        for item in changed:
            present = checkout.state_of(item)
            if item.place == "remote":
                self._plan.pushes += [] if present and checkout.leads_to(present, item.before) else [item]
            elif item.place != "index" and (need := _need_of_ref(checkout, item, present)) != Need.NOTHING:
                self._plan.steps.append(UndoStep(item, need == Need.FORCE))
        if self._snapshot.occasion not in ("undo", "forced"):  # those list every file that went with the tip
            self._follow_the_tip(checkout)
        for item in (item for item in changed if item.place == "index"):
            safe = (*item.committed, self._now_committed.get(item.name)) if item.after is None else (item.after,)
            if self._snapshot.occasion == "turn" and item.name not in self._names and status(item.name):
                continue  # it was unstaged, or staged anew
            self._plan.steps.append(UndoStep(item, checkout.state_of(item) not in (*safe, ABSENT)))

    def _follow_the_tip(self, checkout: Checkout) -> None:
        """When the checked-out commit goes back, so do the files that were clean."""
        steps = [step for step in self._plan.steps if step.item.checkout == checkout.top and step.item.place == "ref"]
        if not steps:
            return
        wanted = {**checkout.refs, "HEAD": checkout.head, **{step.item.name: step.item.before for step in steps}}
        now, then = _commit_of(checkout.head, checkout.refs), _commit_of(wanted["HEAD"], wanted)
        if now == then or not now:
            return
        if not then or checkout.repository.merging():
            self._plan.steps = [step._replace(conflict=True) if step in steps else step for step in self._plan.steps]
        if not then or not checkout.has_objects([then]):
            return
        listed = {(item.place, item.name) for item in self._snapshot.contents.items if not self._names}
        dirty = checkout.uncommitted().changed
        for path, (entry, old_entry) in checkout.differences(now, then).items():
            self._now_committed[path], staged = entry, checkout.index.get(path, ABSENT)
            if ("index", path) not in listed and staged != old_entry:
                self._plan.steps.append(
                    UndoStep(Item("index", path, old_entry, checkout.top), staged not in (entry, ""))
                )
            if ("file", path) in listed or SUBMODULE in (IndexEntry.of(entry).mode, IndexEntry.of(old_entry).mode):
                continue
            item, there = self._as_committed(checkout, path, old_entry), self._is_there(path)
            if is_as_saved(item, self._limit) if there else not old_entry:
                continue
            clean = (entry and path not in dirty) or is_committed(path, _object_in(entry), self._limit)
            self._files[path] = UndoStep(item, there and not clean and not is_folder(path), path)

    def _as_committed(self, checkout: Checkout, path: str, entry: str) -> Item:
        if not entry:
            return Item("file", path, ABSENT, checkout.top)
        mode, content, _ = IndexEntry.of(entry)
        if mode == "120000":
            target = os.fsdecode(checkout.run("cat-file", "blob", content))
            return Item("file", path, str(FileState(FileType.LINK, 0, target)))
        runs, found = mode == "100755", status(path)
        keeps_mode = found and os.path.isfile(path) and not os.path.islink(path) and bool(found.st_mode & 0o100) == runs
        permissions = found.st_mode & 0o777 if found and keeps_mode else 0o755 if runs else 0o644
        return Item("file", path, str(FileState(FileType.FILE, permissions, content)), checkout.top)


def _need_of_ref(checkout: Checkout, item: Item, present: str) -> Need:
    if present in (ABSENT, item.after):
        return Need.RESTORING
    if item.name == "HEAD" or item.place == "stash" or not item.before:
        return Need.NOTHING if item.after is None else Need.FORCE
    if item.after is None and checkout.leads_to(present, item.before):
        return Need.NOTHING
    # To move a ref forward loses nothing.
    return Need.RESTORING if checkout.leads_to(item.before, present) else Need.FORCE


def _object_in(entry: str) -> list[str]:
    return [IndexEntry.of(entry).object] if entry else []


def _differs(item: Item, present: str) -> bool:
    return bool(present) != bool(item.before) if item.place == "stash" else present != item.before


def _commit_of(state: str, refs: dict[str, str]) -> str:
    return refs.get(state.removeprefix("ref: "), ABSENT) if state.startswith("ref: ") else state
