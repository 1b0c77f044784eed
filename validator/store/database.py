"""Opens the one SQLite database, and shares it between threads."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..config.folders import Folders
from ..errors import RemitError
from .schema import MIGRATIONS

_BUSY_SECONDS = 3


class StoreError(RemitError):
    """The database can't be used."""


class Database:
    def __init__(
        self, path: Path | None = None, migrations: Sequence[str] = MIGRATIONS, *, stands_in: bool = False
    ) -> None:
        """With no path, the database lives in memory. `stands_in`: for the user's own, which can't be used."""
        self.stands_in = stands_in
        self._lock = threading.RLock()
        self._connection = sqlite3.connect(
            path or ":memory:", timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._connection.row_factory = sqlite3.Row
        try:
            self._migrate(path, migrations)
        except BaseException:
            self._connection.close()
            raise

    def query(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        with self._lock:
            return self._connection.execute(sql, [_storable(value) for value in values]).fetchall()

    def for_each(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with self._lock:
            self._connection.executemany(sql, rows)

    def insert(self, table: str, **columns: Any) -> int:
        marks = ", ".join("?" * len(columns))
        sql = f"INSERT OR REPLACE INTO {table} ({', '.join(columns)}) VALUES ({marks})"
        with self._lock:
            return self._connection.execute(sql, [_storable(value) for value in columns.values()]).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it or none. It holds up every other thread, so do nothing slow inside."""
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _migrate(self, path: Path | None, migrations: Sequence[str]) -> None:
        version = self.query("PRAGMA user_version")[0][0]
        if version > len(migrations):
            raise StoreError(f"{path} has format {version}, and this remit knows {len(migrations)}; upgrade remit")
        self.query("PRAGMA journal_mode = WAL")
        self.query("PRAGMA synchronous = NORMAL")  # with WAL, a killed process loses nothing that it committed
        self.query("PRAGMA foreign_keys = ON")
        if version < len(migrations):
            with self.transaction():
                for script in migrations[self.query("PRAGMA user_version")[0][0] :]:  # another process may be ahead
                    for statement in _statements(script):
                        self.query(statement)
                self.query(f"PRAGMA user_version = {len(migrations)}")


def open_database(folders: Folders) -> Database:
    """The user's database. A damaged one is set aside, never deleted, and a new one takes its place."""
    try:
        folders.make_state()
        try:
            return _open_private(folders.database)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            set_aside(folders.database)
            return _open_private(folders.database)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{folders.database}: {error}") from error


def is_damage(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def set_aside(path: Path) -> None:
    name = f"{path}.damaged-{time.time_ns()}"
    for ending in ("-wal", "-shm", ""):
        if os.path.exists(f"{path}{ending}"):
            os.rename(f"{path}{ending}", name + ending)


def _open_private(path: Path) -> Database:
    if not path.exists():  # closing any descriptor of an open database would drop SQLite's locks on it
        path.touch(0o600)
    return Database(path)


def _storable(value: Any) -> Any:
    """JSON can carry half a surrogate pair, which SQLite refuses."""
    return value.encode(errors="replace").decode() if isinstance(value, str) and not value.isascii() else value


def _statements(script: str) -> Iterator[str]:
    """executescript() would commit the transaction that makes a migration all or nothing."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
