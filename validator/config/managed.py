"""An administrator's files. Their settings, and their ask and deny policies, hold against all that a user can do."""

import os
from pathlib import Path

from ..errors import DocumentError
from .documents import read_text
from .folders import Folders

OWNER = 0  # root


def is_managed(folders: Folders) -> bool:
    """Whether there is a managed folder. One that can't be used is an error, since it may hold a prohibition."""
    if not os.path.lexists(folders.managed):
        return False
    for folder in (folders.managed, folders.managed / "packs"):
        if os.path.lexists(folder):
            _check_owner(folder)
            if not os.access(folder, os.R_OK | os.X_OK):
                raise DocumentError(f"{folder}: every user must be able to read it; run `chmod a+rx` on it")
    return True


def read_managed(path: Path) -> str:
    _check_owner(path)
    return read_text(path)


def _check_owner(path: Path) -> None:
    try:
        found = path.stat()
    except OSError as error:
        raise DocumentError(f"{path}: {error.strerror}") from None
    if found.st_uid != OWNER or found.st_mode & 0o022:
        raise DocumentError(f"{path}: only root may own and write it; run `chown root` and `chmod go-w` on it")
