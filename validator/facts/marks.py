"""Tells by its content whether a file is as the agent left it, or last saw it."""

import hashlib
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from . import files
from .records import FileMark, Left, Mark, NoMark, Ran, Record, Seen

_LARGEST_HASHED = 2_000_000


def mark_of(path: str) -> FileMark:
    """When the file last changed, and its hash. A large file goes by the time alone."""
    raw = files.read_bytes(path, _LARGEST_HASHED)
    changed = changed_at(path)
    return FileMark(changed, str(changed) if raw is None else hashlib.sha256(raw).hexdigest()[:24])


def changed_at(path: str) -> int:
    """In nanoseconds, by the clock that no program can set back. 0 where nothing is there."""
    found = files.status(path)
    return found.st_ctime_ns if found else 0


def same_time(path: str, mark: Mark) -> bool:
    return isinstance(mark, FileMark) and mark.changed_ns == changed_at(path)


def same_content(path: str, mark: Mark) -> bool:
    return isinstance(mark, FileMark) and mark.digest == mark_of(path).digest


def after_call(records: Iterable[Record], succeeded: bool) -> Iterator[Record]:
    """The records that were worked out before a call, now that it has run.

    One that failed shows nothing of what it made or read, but it may have changed the agent's own files.
    """
    for record in records:
        if isinstance(record, Ran):
            yield replace(record, end=time.time_ns())
        elif isinstance(record, Left | Seen) and record.mark == NoMark.DUE:
            if succeeded or isinstance(record, Left):
                yield replace(record, mark=mark_of(record.path))
        elif succeeded or (isinstance(record, Left | Seen) and record.mark == NoMark.FOREIGN):
            yield record
