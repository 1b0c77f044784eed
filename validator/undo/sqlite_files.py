"""A SQLite database that is in use lies in several files, so SQLite itself has to copy it."""

import os
import sqlite3
from contextlib import closing
from urllib.parse import quote

from .deadline import TimeLimit
from .snapshot import UndoError

HEADER = b"SQLite format 3\0"
HEADER_BYTES = 100
SIDE_FILES = ("-wal", "-shm", "-journal")
_PAGES_A_STEP = 4096


def is_database(path: str) -> bool:
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            return file.read(len(HEADER)) == HEADER
    except OSError:
        return False


def is_in_use(path: str) -> bool:
    """Of a database. With no log or journal beside it, the file alone is all of it."""
    return os.path.exists(f"{path}-wal") or (os.path.exists(journal := f"{path}-journal") and _is_hot(journal))


def copy_database(source: str, destination: str, limit: TimeLimit) -> None:
    """One transaction on each side, so that programs which have either open see all of it or none."""
    try:
        with closing(_connect(source, "ro")) as reading, closing(_connect(destination, "rwc")) as writing:
            reading.backup(writing, pages=_PAGES_A_STEP, progress=lambda *_: limit.check(), sleep=0.02)
    except sqlite3.Error as error:
        raise UndoError(f"SQLite could not copy it: {error}") from error


def _is_hot(journal: str) -> bool:
    """Some modes leave an empty or zeroed journal between transactions."""
    with open(journal, "rb") as file:
        return any(file.read(8))


def _connect(path: str, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(f"file:{quote(os.fsencode(path))}?mode={mode}", uri=True, timeout=0.05)
