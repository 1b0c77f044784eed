"""Watches the files that were saved at a prompt, to see the losses that remit did not foresee."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from ..facts.files import status
from ..facts.places import lineage
from ..store.copies import Copies, SpaceLimit
from ..store.snapshots import begin_snapshot, finish_snapshot, link_snapshot, mark_as_loss, snapshot_by_id
from .deadline import TimeLimit
from .settling import with_outcomes
from .snapshot import FileType, Item, SavedContents, UndoError, UndoSnapshot
from .states import is_as_saved, is_committed, lasting_stamp, stamp_of


@dataclass(slots=True)
class OpenCall:
    """One that may change something, and is not known to be over."""

    decision: int
    summary: str
    snapshot: int | None
    foreseen: frozenset[str]  # the paths that it is known to change or move, with all that is below them
    background: bool
    waits_for_yes: bool


@dataclass
class WatchedTurn:
    limit: TimeLimit  # for its snapshot
    thread: threading.Thread | None = None
    snapshot: UndoSnapshot | None = None  # set by the thread
    ready: threading.Event = field(default_factory=threading.Event)  # once that is saved, or has failed
    patience: TimeLimit | None = None  # from the turn's first change on
    calls: dict[str, OpenCall] = field(default_factory=dict)
    losses: list[tuple[int, list[str]]] = field(default_factory=list)  # not yet told: the verdict, and the files
    _missing: set[str] = field(default_factory=set)
    _read: dict[str, tuple[str, bool]] = field(default_factory=dict)  # path: a stamp, and whether that is committed

    def wait(self, seconds: float) -> None:
        """All calls share one time limit, so that a slow snapshot costs it once."""
        if not self.ready.is_set():
            self.patience = self.patience or TimeLimit(seconds)
            self.ready.wait(min(seconds, self.patience.left))

    def last_running(self) -> OpenCall | None:
        running = [call for call in self.calls.values() if not call.waits_for_yes]
        return max(running, key=lambda call: (call.background, call.decision), default=None)

    def newly_lost(self, call: OpenCall, limit: TimeLimit) -> list[Item]:
        """Gone since the last look, or back at the committed state, and not by any call that said it would."""
        items = self.snapshot.contents.items if self.snapshot else ()
        missing = [item for item in items if item.place == "file" and self._is_lost(item, limit)]
        new, self._missing = [item for item in missing if item.name not in self._missing], {i.name for i in missing}
        if not new:
            return []
        foreseen = call.foreseen.union(*(one.foreseen for one in self.calls.values() if not one.waits_for_yes))
        return [item for item in new if foreseen.isdisjoint(lineage(item.name))]

    def _is_lost(self, item: Item, limit: TimeLimit) -> bool:
        found = status(item.name)
        if found is None or not item.committed or item.stamp == stamp_of(found):
            return found is None and item.file.type != FileType.FOLDER
        stamp, committed = self._read.get(item.name, ("", False))
        if stamp != stamp_of(found):
            with suppress(OSError, UndoError):
                committed = is_committed(item.name, item.committed, limit) and not is_as_saved(item, limit)
                self._read[item.name] = lasting_stamp(found), committed
        return committed


def keep_as_loss(
    copies: Copies,
    saved: UndoSnapshot,
    lost: Iterable[Item],
    call: OpenCall,
    home: str,
    room: SpaceLimit,
    limit: TimeLimit,
) -> None:
    """Gives the call a snapshot of what it took, from the one of the prompt."""
    names = {item.name for item in lost}
    items = with_outcomes((item for item in saved.contents.items if item.name in names), home, limit)
    items = tuple(item for item in items if item.after is not None)
    own = snapshot_by_id(copies, call.snapshot) if call.snapshot else None
    earlier = own.contents if own else SavedContents()
    packs = saved.contents.packs if any(item.place == "index" for item in items) else ()
    contents = SavedContents(
        (*(i for i in earlier.items if i.name not in names), *items), (*earlier.packs, *packs), earlier.gaps
    )
    call.snapshot = own.id if own else begin_snapshot(copies, saved.root, "loss", call.summary)
    finish_snapshot(copies, call.snapshot, contents, room._replace(spared=(call.snapshot, saved.id)))
    if own:
        mark_as_loss(copies, own.id)
    else:
        link_snapshot(copies, call.snapshot, call.decision, None)
