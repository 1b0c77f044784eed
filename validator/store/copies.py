"""The content that undo has saved, each once, under its digest and within the limits on space.

It has a database of its own, so that a large save holds up no verdict. Small content lies in that database, and large
content in a file beside it. A row is written after its file and deleted before it, so no row names what isn't there.
"""

import json
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from typing import BinaryIO, NamedTuple

from ..config.folders import Folders
from ..config.settings import Settings
from ..undo.snapshot import UndoError
from .database import Database, is_damage, set_aside
from .schema import UNDO_MIGRATIONS

_DAY = 24 * 3600
_DRAFT_SECONDS = 600  # a draft of this age is abandoned, even if another process has its process's id by now
_PAGE_BYTES = 16384
_LOG_BYTES = 16 << 20  # of SQLite's log, before a save has to wait for the disk
_BOOKKEEPING = 300  # bytes, for each copy


class SpaceLimit(NamedTuple):
    most_bytes: int
    spared: tuple[int, ...] = ()  # snapshots that must not make way

    @classmethod
    def of(cls, settings: Settings) -> "SpaceLimit":
        return cls(int(settings.undo_max_gb * 1e9))


class Copies:
    def __init__(self, folders: Folders) -> None:
        folders.make_state()
        self.folder = folders.undo
        self._path, self._large, self._scratch = (self.folder / name for name in ("undo.db", "large", "scratch"))
        for folder in (self.folder, self._large, self._scratch):
            folder.mkdir(0o700, exist_ok=True)
        try:
            self.database = self._open()
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            set_aside(self._path)
            self.database = self._open()
        self._inode = self._path.stat().st_ino

    def close(self) -> None:
        self.database.close()

    def is_in_place(self) -> bool:
        """False once someone has deleted the store."""
        try:
            return self._path.stat().st_ino == self._inode
        except OSError:
            return False

    def discard_damaged(self) -> None:
        set_aside(self._path)

    @contextmanager
    def scratch(self) -> Iterator[str]:
        """A folder on the store's file system. It is named for this process, so that one left behind can be told."""
        with tempfile.TemporaryDirectory(prefix=f"{os.getpid()}-", dir=self._scratch) as folder:
            yield folder

    def hold(self, snapshot: int, digests: Collection[str]) -> set[str]:
        """Keep those that are there for as long as the snapshot lasts. Returns the others."""
        listed = json.dumps(list(digests))
        with self.database.transaction():
            self.database.query(
                "INSERT OR IGNORE INTO holds SELECT ?, copies.id FROM json_each(?) CROSS JOIN copies ON digest = value",
                snapshot,
                listed,
            )
            sql = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT digest FROM copies)"
            return {row[0] for row in self.database.query(sql, listed)}

    def add_small(self, snapshot: int, contents: Mapping[str, bytes], room: SpaceLimit) -> None:
        new = self.hold(snapshot, contents)
        self.make_room(sum(len(contents[digest]) + _BOOKKEEPING for digest in new), room)
        with self.database.transaction():
            rows = [(digest, contents[digest]) for digest in new]
            self.database.for_each("INSERT OR IGNORE INTO copies (digest, content) VALUES (?, ?)", rows)
            self.hold(snapshot, new)

    def add_large(self, snapshot: int, digest: str, path: str) -> None:
        """Takes over a finished file in a scratch folder."""
        os.chmod(path, 0o600)
        with self.database.transaction():
            size = os.stat(path).st_size
            os.replace(path, self._large / digest)
            self.database.query("INSERT OR IGNORE INTO copies (digest, large) VALUES (?, ?)", digest, size)
            self.hold(snapshot, [digest])

    def open(self, digest: str) -> BinaryIO:
        rows = self.database.query("SELECT content FROM copies WHERE digest = ?", digest)
        if rows and rows[0][0] is not None:
            return BytesIO(rows[0][0])
        try:
            return open(self._large / digest, "rb")
        except FileNotFoundError:
            raise UndoError("its copy is no longer in the store") from None

    def tidy(self) -> None:
        """Empties SQLite's log. That waits for the disk, so it is best done when no call is waiting."""
        self.database.query("PRAGMA wal_checkpoint(TRUNCATE)")

    def used(self) -> int:
        [(database, large)] = self.database.query(
            "SELECT page_count * page_size, (SELECT total(large) FROM copies WHERE large IS NOT NULL)"
            " FROM pragma_page_count, pragma_page_size"
        )
        return int(database + large)

    def check_fits(self, size: int, room: SpaceLimit) -> int:
        """How much the store may hold in all. Raises where `size` would not fit even in an empty one."""
        disk = shutil.disk_usage(self.folder)
        on_disk = self.used() + disk.free - disk.total // 10
        if size > room.most_bytes:
            raise UndoError("it is larger than undo.maxGb")
        if size > on_disk:
            raise UndoError("the disk is too full")
        return min(room.most_bytes, on_disk)

    def make_room(self, size: int, room: SpaceLimit) -> None:
        """Deletes the oldest snapshots until `size` more bytes fit, but none where even that wouldn't do."""
        with_log = self.used() + self._log_bytes() + 2 * size  # what is written goes through the log
        with suppress(UndoError):
            self.check_fits(with_log, room)
            return
        self._delete_leftovers()
        self.tidy()
        if self.used() + size <= (most := self.check_fits(size, room)):
            return
        spared = "held IS NULL OR id IN (SELECT value FROM json_each(?))"
        named = json.dumps(room.spared)
        [(kept,)] = self.database.query(
            "SELECT total(coalesce(large, length(content))) FROM copies WHERE id IN"
            f" (SELECT copy FROM holds WHERE snapshot IN (SELECT id FROM snapshots WHERE {spared}))",
            named,
        )
        self.check_fits(int(kept) + size, room)
        for (oldest,) in self.database.query(f"SELECT id FROM snapshots WHERE NOT ({spared}) ORDER BY id", named):
            self.delete_snapshot(oldest)
            if self.used() + size <= most:
                self.tidy()
                return
        raise UndoError("it is larger than undo.maxGb" if most == room.most_bytes else "the disk is too full")

    def delete_snapshot(self, snapshot: int) -> None:
        with self.database.transaction():
            self.database.query(
                "DELETE FROM copies WHERE id IN (SELECT copy FROM holds AS own WHERE snapshot = ?"
                " AND NOT EXISTS (SELECT 1 FROM holds WHERE copy = own.copy AND snapshot != own.snapshot))",
                snapshot,
            )
            self.database.query("DELETE FROM snapshots WHERE id = ?", snapshot)
        self._delete_unnamed_files()

    def expire(self, days: float) -> None:
        """Deletes what is too old, and what killed processes left."""
        now = time.time()
        for (snapshot,) in self.database.query("SELECT id FROM snapshots WHERE at < ?", now - days * _DAY):
            self.delete_snapshot(snapshot)
            self.tidy()  # or the content would live on in the log
        self._delete_leftovers()
        for damaged in self.folder.glob("undo.db.damaged-*"):
            if damaged.stat().st_mtime < now - days * _DAY:
                damaged.unlink()

    def _delete_leftovers(self) -> None:
        """Those of killed processes."""
        for draft, at, process in self.database.query("SELECT id, at, process FROM snapshots WHERE held IS NULL"):
            if not _is_running(process) or at < time.time() - _DRAFT_SECONDS:
                self.delete_snapshot(draft)
        self._delete_unnamed_files()
        for folder in self._scratch.iterdir():
            if not _is_running(folder.name.partition("-")[0]):
                shutil.rmtree(folder, ignore_errors=True)

    def _log_bytes(self) -> int:
        with suppress(OSError):
            return os.stat(f"{self._path}-wal").st_size
        return 0

    def _delete_unnamed_files(self) -> None:
        with self.database.transaction():  # so that no other process is between a file and its row
            named = {row[0] for row in self.database.query("SELECT digest FROM copies WHERE large IS NOT NULL")}
            for name in set(os.listdir(self._large)) - named:
                os.unlink(self._large / name)

    def _open(self) -> Database:
        if not self._path.exists():
            self._create()
        database = Database(self._path, UNDO_MIGRATIONS)
        database.query(f"PRAGMA wal_autocheckpoint = {_LOG_BYTES // _PAGE_BYTES}")
        database.query("PRAGMA journal_size_limit = 0")
        return database

    def _create(self) -> None:
        """These settings can only be made at the start. With auto_vacuum, deleting gives space back at once."""
        with self.scratch() as folder:
            with closing(sqlite3.connect(new := f"{folder}/new")) as connection:
                connection.executescript(
                    f"PRAGMA page_size = {_PAGE_BYTES}; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL"
                )
            os.chmod(new, 0o600)
            with suppress(FileExistsError):  # another process was quicker
                os.link(new, self._path)


def _is_running(pid: int | str) -> bool:
    try:
        os.kill(int(pid), 0)
    except (OSError, ValueError):
        return False
    return True
