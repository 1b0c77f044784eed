"""Writes a file so that a crash leaves the old text or the new, and notices when a file changes."""

import os
import tempfile
from pathlib import Path

from ..errors import DocumentError

Stamp = tuple[int, int, int, int] | None


def write_atomically(path: Path, text: str, mode: int = 0o600, *, durable: bool = True) -> None:
    """Replace the file, keeping its mode. A symlink at `path` is replaced, not followed.

    A file that can be made again need not be `durable`, which saves the wait for the disk.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_file() and not path.is_symlink():
        mode = path.stat().st_mode & 0o777
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=".remit-")
    try:
        with open(descriptor, "wb") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fchmod(descriptor, mode)
            if durable:
                os.fsync(descriptor)
        os.replace(temporary, path)
    except BaseException:
        os.unlink(temporary)
        raise


def inside(root: Path, path: Path) -> Path:
    """`path` with its links resolved. A cloned repository can bring links, so none may lead out of it."""
    real = path.resolve()
    if not real.is_relative_to(root.resolve()):
        raise DocumentError(f"{path}: a symbolic link leads out of the project, to {real}")
    return real


def make_export_folder(folder: Path, root: Path) -> None:
    """Make a folder for remit's exports. One that lies in the project ignores itself for git."""
    if not Path(os.path.normpath(folder)).is_relative_to(root):
        folder.mkdir(parents=True, exist_ok=True)
    elif not inside(root, folder).exists():
        write_atomically(folder / ".gitignore", "*\n", 0o644)


def stamp(path: str | Path) -> Stamp:
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def is_unchanged(path: str, known: Stamp) -> bool:
    """Most watched files don't exist, and `access` says so without the cost of an exception."""
    return stamp(path) == known if known else not os.access(path, os.F_OK)
