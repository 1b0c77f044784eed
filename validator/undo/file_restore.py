"""Puts files back. Each appears whole or not at all, so an undo that was cut short can be run again."""

import errno
import os
import posixpath
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import BinaryIO

from ..facts.files import is_folder, status
from ..facts.places import lineage, within
from .copying import copy_into, copy_to_new
from .deadline import TimeLimit
from .plan import UndoStep
from .snapshot import FileType
from .sources import Sources
from .sqlite_files import copy_database, is_database, is_in_use

_LOCKED_SECONDS = 60  # for a database that another program has locked
_BESIDE = ".remit-undo"  # one name for all, so the next undo in that folder clears what a killed one left


def restore_files(steps: Sequence[UndoStep], sources: Sources) -> None:
    """`steps` are in the order of their paths, so a folder comes before what it holds."""
    for step in reversed(steps):
        _clear(step)
    first_names: dict[tuple[str, str], str] = {}
    for step in steps:
        item, path = step.item, step.path
        kind, mode, target = item.file
        if kind:
            os.makedirs(posixpath.dirname(path), exist_ok=True)
        if kind == FileType.FOLDER and not is_folder(path):
            os.mkdir(path, mode | 0o700)
        elif kind == FileType.LINK:
            os.symlink(target, beside := _beside(path))
            os.replace(beside, path)
        elif kind == FileType.FILE and item.inode and (item.inode, item.before) in first_names:
            os.link(first_names[item.inode, item.before], beside := _beside(path))
            os.replace(beside, path)
        elif kind == FileType.FILE:
            _write(step, sources)
            first_names[item.inode, item.before] = path
    for step in reversed(steps):  # last, since a mode may forbid writing
        kind, mode, _ = step.item.file
        if kind == FileType.FOLDER:
            os.chmod(step.path, mode)


def _clear(step: UndoStep) -> None:
    """Removes what a rename can't replace. A folder goes only if it is empty."""
    kind, path = step.item.file.type, step.path
    if not status(path) or os.path.realpath(posixpath.dirname(path)) != posixpath.dirname(path):
        return
    if is_folder(path):
        with suppress(OSError):
            if kind != FileType.FOLDER:
                os.rmdir(path)
    elif kind in ("", "folder"):
        os.unlink(path)
        top = step.item.checkout  # it goes with a commit, and git leaves no folder empty
        with suppress(OSError):
            for folder in lineage(path)[1:] if top else ():
                if folder != top and within(folder, top):
                    os.rmdir(folder)


def _write(step: UndoStep, sources: Sources) -> None:
    item, path = step.item, step.path
    if is_database(path) and is_in_use(path) and sources.is_database(item):
        with sources.copies.scratch() as scratch, sources.open(item) as source:
            copy_to_new(source, f"{scratch}/saved", TimeLimit())
            copy_database(f"{scratch}/saved", path, TimeLimit(_LOCKED_SECONDS))
        return
    was_gone = status(path) is None
    with sources.open(item) as source, _appearing_at(path) as file:
        copy_into(source, file, TimeLimit())
        os.fchmod(file.fileno(), item.file.mode)
        if was_gone and item.modified:  # over another file, an old time would hide the change from a build
            os.utime(file.fileno(), ns=(item.modified, item.modified))


@contextmanager
def _appearing_at(path: str) -> Iterator[BinaryIO]:
    """Where the system allows it, the file has no name until it is complete."""
    beside, nameless = _beside(path), _open_nameless(posixpath.dirname(path))
    try:
        with open(nameless or os.open(beside, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            yield file
            file.flush()
            if nameless:
                # A folder's descriptor, though unused, makes Python ask for the link in /proc to be followed.
                os.link(f"/proc/self/fd/{nameless}", beside, src_dir_fd=nameless)
        os.replace(beside, path)
    except OSError as error:
        _beside(path)
        raise OSError(error.errno or errno.EIO, error.strerror, path) from error


def _open_nameless(folder: str) -> int | None:
    if hasattr(os, "O_TMPFILE") and os.path.isdir("/proc/self/fd"):
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o600)
    return None


def _beside(path: str) -> str:
    """A free name in the same folder."""
    beside = posixpath.join(posixpath.dirname(path), _BESIDE)
    with suppress(FileNotFoundError):
        os.unlink(beside)
    return beside
