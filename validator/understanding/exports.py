"""The gate's files. They lie in the project, where a clone can bring links and anything else, so nothing is assumed."""

import json
import os
import stat
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..config.documents import read_text
from ..config.files import make_export_folder, write_atomically
from ..errors import DocumentError

FOLDER = ".understanding-gate"
_MAX_BYTES = 5_000_000


@dataclass(frozen=True, slots=True)
class Exports:
    root: Path
    reports: Path

    @classmethod
    def of(cls, root: str | Path, reports: Path | None = None) -> "Exports":
        return cls(Path(root), Path(os.path.normpath(reports or Path(root, FOLDER, "reports"))))

    @property
    def audit_log(self) -> Path:
        return self.root / FOLDER / "audit.log"

    def beside_reports(self, name: str) -> Path:
        return self.reports.parent / name

    def write(self, path: Path, text: str) -> None:
        self._prepare(path.parent)
        write_atomically(path, text)

    def append(self, path: Path, lines: list[str]) -> None:
        """Lines that the file already ends with were written by a process that died before it could note that."""
        self._prepare(path.parent)
        descriptor = os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK, 0o600)
        try:
            found = os.fstat(descriptor)
            if not stat.S_ISREG(found.st_mode) or found.st_nlink > 1:
                raise DocumentError(f"{path}: not a regular file")
            encoded = [f"{line}\n".encode(errors="replace") for line in lines]
            length = sum(map(len, encoded))
            tail = os.pread(descriptor, length, max(0, found.st_size - length))
            written = set(tail.splitlines(keepends=True))
            with open(descriptor, "ab", closefd=False) as file:
                file.write(b"\n" if tail and not tail.endswith(b"\n") else b"")
                file.writelines(line for line in encoded if line not in written)
        finally:
            os.close(descriptor)

    def _prepare(self, folder: Path) -> None:
        for part in (folder, *folder.parents):
            if part != self.root and part.is_relative_to(self.root) and part.is_symlink():
                raise DocumentError(f"{part}: a symbolic link, which remit does not write through")
        if folder.is_relative_to(self.root / FOLDER):
            make_export_folder(self.root / FOLDER, self.root)


def read_json(path: Path) -> Any:
    """None for all that is not a regular file of JSON."""
    try:
        return json.loads(read_text(path, _MAX_BYTES))
    except (DocumentError, ValueError, RecursionError):
        return None
