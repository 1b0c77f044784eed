"""Carries out a plan. What it replaces is saved first, so an undo can be undone."""

import fcntl
import os
import posixpath
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..facts.files import real
from ..facts.view import ProjectView
from ..store.copies import Copies, SpaceLimit
from ..store.snapshots import begin_snapshot, mark_undone, snapshot_by_id
from .at_risk import AtRisk, reason_of
from .checkout import Checkout, objects_of
from .deadline import TimeLimit
from .file_restore import restore_files
from .git_restore import restore_git
from .plan import UndoPlan
from .saving import save
from .settling import settle
from .snapshot import Item, Occasion, UndoError, UndoSnapshot
from .sources import Sources


@contextmanager
def only_undo(copies: Copies) -> Iterator[None]:
    """Hold it from the last plan to the end of its restore."""
    with open(os.open(copies.folder / "restore.lock", os.O_WRONLY | os.O_CREAT, 0o600), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def restore(plan: UndoPlan, sources: Sources, view: ProjectView, room: SpaceLimit) -> UndoSnapshot | None:
    """Returns the snapshot of what it replaced. Conflicts are the caller's to refuse."""
    files = [step for step in plan.steps if step.item.place == "file"]
    in_git: dict[str, list[Item]] = {}
    for item in (*(step.item for step in plan.steps if step.item.checkout), *plan.pushes):
        in_git.setdefault(item.checkout, []).append(item)
    checkouts = [checkout for top in in_git if (checkout := sources.checkout(top))]
    for checkout in checkouts:
        objects = [one for item in in_git[checkout.top] for one in objects_of(item)]
        sources.give_back(checkout, plan.snapshot, objects)
        if not checkout.has_objects(objects):
            raise UndoError(f"git no longer has all that was left to it in {checkout.top}; fetch, or name paths")
    sources.prepare([step.item for step in files if step.item.digest])
    replaced = _save_present(plan, sources, view, room)
    restore_files(files, sources)
    stashes = [item for item in plan.snapshot.contents.items if item.place == "stash"]
    for checkout in checkouts:
        restore_git(checkout, in_git[checkout.top], [item.name for item in stashes if item.checkout == checkout.top])
    _give_back_to_worktrees(plan, sources)
    with suppress(sqlite3.Error):  # on a full disk. The work is back all the same
        if replaced:
            settle(sources.copies, replaced, sources.home, TimeLimit())
        if plan.whole and not plan.incomplete and plan.snapshot.occasion != "turn":
            mark_undone(sources.copies, plan.snapshot.id)
    return replaced


def _save_present(plan: UndoPlan, sources: Sources, view: ProjectView, room: SpaceLimit) -> UndoSnapshot | None:
    copies = sources.copies
    risk = AtRisk(view, str(copies.folder.parent), TimeLimit())
    for item, _, path in plan.steps:
        if item.place == "file" and real(folder := posixpath.dirname(path)) != folder:
            risk.files[path] = None  # behind a link, which goes
        elif item.place == "file":
            risk.add_file(path)
        elif checkout := sources.checkout(item.checkout):
            checkout = risk.checkout(checkout.repository)
            if item.place == "stash":
                risk.add_stashes(checkout)
            risk.add_item(present := Item(item.place, item.name, checkout.state_of(item), item.checkout))
            risk.keep(checkout, objects_of(present))
            risk.vanishing.setdefault(checkout.top, set()).add(item.name)
    if not risk:
        return None
    replaces = any(risk.files.values()) or any(item.before for item in risk.items.values())
    try:
        occasion: Occasion = "forced" if plan.conflicts else "undo"
        draft = begin_snapshot(copies, plan.snapshot.root, occasion, f"remit undo {plan.snapshot.label}")
        gaps = save(copies, draft, risk, room._replace(spared=(plan.snapshot.id,))).gaps
        if gaps:
            copies.delete_snapshot(draft)
            raise UndoError(f"{gaps[0].name}: {gaps[0].why}")
    except (UndoError, OSError, sqlite3.Error) as error:
        if not replaces:
            return None
        problem = f"nothing was restored, since what is there now can't be saved first ({reason_of(error)})"
        raise UndoError(f"{problem}; --to FOLDER restores elsewhere") from error
    return snapshot_by_id(copies, draft)


def _give_back_to_worktrees(plan: UndoPlan, sources: Sources) -> None:
    """A worktree's own commits and staged files lie in the main repository, where a `git gc` may have taken them."""
    restored = {step.path for step in plan.steps}
    for pack in plan.snapshot.contents.packs:
        checkout = Checkout.at(pack.checkout, sources.home, TimeLimit())
        if checkout and not checkout.repository.is_main and f"{pack.checkout}/.git" in restored:
            with sources.copies.open(pack.digest) as file:
                checkout.run("index-pack", "--stdin", given=file)
