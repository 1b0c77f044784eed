"""Copies a file's content, by sharing its blocks where the file system can."""

import ctypes
import fcntl
import os
import sys
from contextlib import suppress
from typing import BinaryIO

from .deadline import TimeLimit
from .states import CHUNK

_FICLONE = 0x40049409  # Linux: Btrfs, XFS, ZFS and bcachefs


def copy_to_new(source: BinaryIO, path: str, limit: TimeLimit) -> None:
    with suppress(OSError):  # content in memory has no descriptor
        if sys.platform == "darwin" and _clone_on_apfs(source, path):
            return
    with open(path, "xb") as destination:
        copy_into(source, destination, limit)


def copy_into(source: BinaryIO, destination: BinaryIO, limit: TimeLimit) -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            fcntl.ioctl(destination.fileno(), _FICLONE, source.fileno())
            return
    source.seek(0)
    while chunk := source.read(CHUNK):
        limit.check()
        destination.write(chunk)
    destination.flush()


def _clone_on_apfs(source: BinaryIO, path: str) -> bool:
    current_folder = -2  # AT_FDCWD
    return bool(ctypes.CDLL(None).fclonefileat(source.fileno(), current_folder, os.fsencode(path), 0) == 0)
