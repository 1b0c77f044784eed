"""Reads the state of a file. A digest is the id that git would give the content, so the two can be compared."""

import hashlib
import os
import stat
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import BinaryIO

from ..facts.files import status
from .deadline import TimeLimit
from .snapshot import ABSENT, FileState, FileType, Item
from .sqlite_files import HEADER, HEADER_BYTES, copy_database, is_database, is_in_use

CHUNK = 1 << 20
_SHA1_LENGTH = 40
_CLOCK_TICK_NS = 30_000_000  # a file can change twice within one, and keep its times


def digest_of(content: bytes, like: str = "") -> str:
    """`like` is the digest to compare it with: most repositories use SHA-1, and the store SHA-256."""
    algorithm = hashlib.sha1 if len(like) == _SHA1_LENGTH else hashlib.sha256
    return algorithm(b"blob %d\0%s" % (len(content), content)).hexdigest()


def digest_of_file(file: BinaryIO, limit: TimeLimit, like: str = "") -> str:
    """From its position on."""
    start, size = file.tell(), file.seek(0, os.SEEK_END)
    digest = (hashlib.sha1 if len(like) == _SHA1_LENGTH else hashlib.sha256)(b"blob %d\0" % (size - start))
    file.seek(start)
    while chunk := file.read(CHUNK):
        limit.check()
        digest.update(chunk)
    return digest.hexdigest()


def open_plain(path: str) -> BinaryIO:
    """It may have become a link or a pipe since it was listed."""
    return open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb", buffering=0)


@contextmanager
def open_whole(path: str, limit: TimeLimit, scratch: str | None = None) -> Iterator[BinaryIO]:
    """The file, or a consistent copy where it is a database in use."""
    if is_database(path) and is_in_use(path):
        with tempfile.TemporaryDirectory(dir=scratch) as folder:
            copy_database(path, f"{folder}/copy", limit)
            with open_plain(f"{folder}/copy") as file:
                yield file
    else:
        with open_plain(path) as file:
            yield file


def stamp_of(found: os.stat_result) -> str:
    return f"{found.st_ino}.{found.st_size}.{found.st_ctime_ns}"


def lasting_stamp(found: os.stat_result) -> str:
    """Empty where a later change might not show in it."""
    return stamp_of(found) if time.time_ns() - found.st_ctime_ns > _CLOCK_TICK_NS else ""


def state_with(path: str, found: os.stat_result, digest: str = "") -> str:
    if stat.S_ISREG(found.st_mode):
        return str(FileState(FileType.FILE, stat.S_IMODE(found.st_mode), digest))
    if stat.S_ISLNK(found.st_mode):
        return str(FileState(FileType.LINK, 0, os.readlink(path)))
    return str(
        FileState(FileType.FOLDER if stat.S_ISDIR(found.st_mode) else FileType.SPECIAL, stat.S_IMODE(found.st_mode))
    )


def is_as_saved(item: Item, limit: TimeLimit) -> bool:
    found = status(item.name)
    if found is None:
        return item.before == ABSENT
    if not stat.S_ISREG(found.st_mode) or not item.digest:
        return state_with(item.name, found) == item.before
    if item.stamp == stamp_of(found):
        return True
    with open_whole(item.name, limit) as file:
        return state_with(item.name, found, digest_of_file(file, limit, item.digest)) == item.before


def present_state(path: str, limit: TimeLimit) -> str:
    """To tell whether it changes from now on. A database's header is left out: it changes when the data doesn't."""
    found = status(path)
    if found is None or not stat.S_ISREG(found.st_mode):
        return state_with(path, found) if found else ABSENT
    with open_whole(path, limit) as file:
        file.seek(HEADER_BYTES if file.read(len(HEADER)) == HEADER else 0)
        return state_with(path, found, digest_of_file(file, limit))


def is_committed(path: str, objects: Sequence[str], limit: TimeLimit) -> bool:
    """Whether its content is one of these git objects."""
    found = status(path)
    if not objects or found is None:
        return False
    if stat.S_ISLNK(found.st_mode):
        return digest_of(os.fsencode(os.readlink(path)), objects[0]) in objects
    if not stat.S_ISREG(found.st_mode):
        return False
    with open_plain(path) as file:
        return digest_of_file(file, limit, objects[0]) in objects
