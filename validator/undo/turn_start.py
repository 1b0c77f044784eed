"""The snapshot at a prompt: the project's unsaved work and its small ignored files, for what remit can't foresee."""

import os
import time
from collections.abc import Iterator
from itertools import islice

from ..facts.files import is_folder, status
from ..facts.view import ProjectView
from ..store.copies import Copies, SpaceLimit
from ..store.snapshots import begin_snapshot, last_turn, snapshot_by_id
from .at_risk import AtRisk
from .deadline import TimeLimit
from .output import is_output
from .saving import save
from .snapshot import Gap, UndoSnapshot

_SMALL = 5_000_000  # bytes, of an ignored file
_LARGEST = 100_000_000  # of any other
_SHARE = 0.1  # of undo.maxGb, so that prompts don't push out the losses
_IN_AN_IGNORED_FOLDER = 200  # one with more files holds data or tools
_MOST_FILES = 10_000
_REUSED_SECONDS = 3600


def save_unsaved_work(
    copies: Copies, view: ProjectView, at: float, room: SpaceLimit, limit: TimeLimit
) -> UndoSnapshot | None:
    """None where there is nothing to save. Where nothing has changed, the last prompt's snapshot serves again."""
    risk = AtRisk(view, str(copies.folder.parent), limit)
    _gather(risk, int(room.most_bytes * _SHARE))
    if not risk:
        return None
    last = last_turn(copies, view.root, at)
    known = {item.name: item for item in last.contents.items if item.place == "file"} if last else {}
    draft = begin_snapshot(copies, view.root, "turn", "unsaved work at a prompt", at)
    contents = save(copies, draft, risk, room, known)
    if last and last.contents == contents and last.decision is None and time.time() - last.at < _REUSED_SECONDS:
        copies.delete_snapshot(draft)
        return last
    return snapshot_by_id(copies, draft)


def _gather(risk: AtRisk, bytes_left: int) -> None:
    fleeting = risk.view.rules.fleeting_endings
    for number, (path, largest) in enumerate(_candidates(risk)):
        risk.limit.check()
        if number >= _MOST_FILES:
            risk.gaps.append(Gap(risk.view.root, "it holds too many unsaved files"))
            return
        found = status(path)
        if found is None or (path not in risk.committed and (path.endswith(fleeting) or is_output(risk.view, path))):
            continue
        if found.st_size <= min(largest, bytes_left):
            bytes_left -= found.st_size
            risk.add_file(path)
        elif largest > _SMALL:
            risk.gaps.append(Gap(path, "it is too large to copy at each prompt"))


def _candidates(risk: AtRisk) -> Iterator[tuple[str, int]]:
    """Each with the most that it may weigh, the likeliest to be missed first."""
    view = risk.view
    if not view.rules.can_be_project(view.root):
        return
    repository = view.repository(view.root)
    if repository is None:
        yield from ((path, _SMALL) for path in _files_below(risk, view.root))
        return
    checkout = risk.checkout(repository)
    work = checkout.uncommitted([view.root], untracked=True, ignored=True)
    risk.committed |= work.changed
    risk.add_staged(checkout, work)
    folders = [path for path in work.ignored if is_folder(path)]
    yield from ((path, _LARGEST) for path in work.changed)
    yield from ((path, _SMALL) for path in sorted(set(work.ignored).difference(folders))[: _MOST_FILES // 2])
    yield from ((path, _LARGEST) for path in work.untracked)
    for folder in folders:
        inside = (
            [] if is_output(risk.view, folder) else list(islice(_files_below(risk, folder), _IN_AN_IGNORED_FOLDER + 1))
        )
        yield from ((path, _SMALL) for path in inside if len(inside) <= _IN_AN_IGNORED_FOLDER)


def _files_below(risk: AtRisk, top: str) -> Iterator[str]:
    """Another checkout is left out: its own git has nearly all of it."""
    for folder, inner, names in os.walk(top):
        risk.limit.check()
        if ".git" in inner or ".git" in names:
            inner.clear()
            continue
        inner[:] = sorted(name for name in inner if not is_output(risk.view, f"{folder}/{name}"))
        yield from (f"{folder}/{name}" for name in sorted(names))
