"""The list of undo's snapshots. Their content is in copies.py."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from typing import Any

from ..undo.snapshot import Gap, GitPack, Item, Occasion, SavedContents, UndoError, UndoSnapshot
from .copies import Copies, SpaceLimit


def begin_snapshot(copies: Copies, root: str, occasion: Occasion, summary: str, at: float | None = None) -> int:
    return copies.database.insert(
        "snapshots", root=root, at=at or time.time(), occasion=occasion, summary=summary, process=os.getpid()
    )


def finish_snapshot(copies: Copies, snapshot: int, contents: SavedContents, room: SpaceLimit) -> None:
    """Only now can it be found, and only if every copy that it names is there."""
    text = _encode(contents)
    copies.make_room(len(text), room)
    with copies.database.transaction():
        found = copies.database.query("SELECT 1 FROM snapshots WHERE id = ?", snapshot)
        if not found or copies.hold(snapshot, contents.digests):
            raise UndoError("its copy is no longer in the store")
        copies.database.query("UPDATE snapshots SET held = ? WHERE id = ?", text, snapshot)


def link_snapshot(copies: Copies, snapshot: int, decision: int | None, call: str | None) -> None:
    copies.database.query("UPDATE snapshots SET decision = ?, call = ? WHERE id = ?", decision, call, snapshot)


def settle_snapshot(copies: Copies, snapshot: int, contents: SavedContents) -> None:
    sql = "UPDATE snapshots SET held = ?, settled = 1, call = NULL WHERE id = ?"
    copies.database.query(sql, _encode(contents), snapshot)


def mark_as_loss(copies: Copies, snapshot: int) -> None:
    copies.database.query("UPDATE snapshots SET occasion = 'loss' WHERE id = ?", snapshot)


def mark_undone(copies: Copies, snapshot: int) -> None:
    copies.database.query("UPDATE snapshots SET undone = 1 WHERE id = ?", snapshot)


def snapshot_by_id(copies: Copies, snapshot: int) -> UndoSnapshot | None:
    return next(_newest(copies, "id = ?", snapshot), None)


def snapshot_of_decision(copies: Copies, decision: int) -> UndoSnapshot | None:
    return next(_newest(copies, "decision = ? AND occasion != 'turn'", decision), None)


def snapshot_of_call(copies: Copies, call: str) -> UndoSnapshot | None:
    return next(_newest(copies, "call = ?", call), None)


def last_turn(copies: Copies, root: str, before: float) -> UndoSnapshot | None:
    return next(_newest(copies, "root = ? AND occasion = 'turn' AND at <= ?", root, before), None)


def snapshots_in(copies: Copies, root: str, after: int = 0) -> Iterator[UndoSnapshot]:
    return _newest(copies, "root = ? AND id > ?", root, after)


def snapshots_for(copies: Copies, root: str, occasion: Occasion) -> Iterator[UndoSnapshot]:
    return _newest(copies, "root = ? AND occasion = ?", root, occasion)


def possible_losses(copies: Copies, root: str) -> Iterator[UndoSnapshot]:
    """Among them the last prompt's snapshot, where a command of that turn was left running."""
    watched = "decision NOT NULL AND id = (SELECT max(id) FROM snapshots WHERE root = ?1 AND occasion = 'turn')"
    return _newest(copies, f"root = ?1 AND NOT undone AND (occasion IN ('loss', 'forced') OR ({watched}))", root)


def _newest(copies: Copies, where: str, *values: Any) -> Iterator[UndoSnapshot]:
    """Each is read only when it is wanted, since one can list many thousands of files."""
    database = copies.database
    for (snapshot,) in database.query(f"SELECT id FROM snapshots WHERE {where} ORDER BY id DESC", *values):
        yield from map(_snapshot, database.query("SELECT * FROM snapshots WHERE id = ? AND held NOT NULL", snapshot))


def _encode(contents: SavedContents) -> str:
    return json.dumps([contents.items, contents.packs, contents.gaps], separators=(",", ":"))


def _snapshot(row: sqlite3.Row) -> UndoSnapshot:
    items, packs, gaps = json.loads(row["held"])
    contents = SavedContents(
        tuple(Item._make([*item[:4], tuple(item[4]), *item[5:]]) for item in items),
        tuple(map(GitPack._make, packs)),
        tuple(map(Gap._make, gaps)),
    )
    return UndoSnapshot(
        **{name: row[name] for name in ("id", "root", "at", "occasion", "summary", "decision")},
        settled=bool(row["settled"]),
        undone=bool(row["undone"]),
        contents=contents,
    )
