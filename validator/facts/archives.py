"""The names in a tar or zip archive. Nothing is unpacked."""

import os
import tarfile
import zipfile

from .files import MAX_ENTRIES

_LARGEST = 20_000_000  # a tar has no list of names, so all of it has to be read
_LARGEST_UNPACKED = 100_000_000


def members(path: str) -> list[str] | None:
    """None for any other file, and for an archive that is damaged or too large."""
    try:
        if not os.path.isfile(path) or os.path.getsize(path) > _LARGEST:
            return None
        if tarfile.is_tarfile(path):
            return _of_tar(path)
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
        return names if len(names) <= MAX_ENTRIES else None
    except Exception:  # each kind of compression has errors of its own
        return None


def _of_tar(path: str) -> list[str] | None:
    names = []
    with tarfile.open(path) as archive:
        for count, member in enumerate(archive):
            if count >= MAX_ENTRIES or member.offset_data + member.size > _LARGEST_UNPACKED:
                return None
            names += [] if member.isdir() else [member.name]
    return names
