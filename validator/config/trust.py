"""Which files the user has trusted, by the hash of their text. An edit ends the trust."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from .castlegate import FILE_NAMES, block_text, read_block
from .documents import read_text
from .files import write_atomically
from .folders import Folders


class Trust:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self.path = folders.state / "trust.json"
        try:
            self._hashes: dict[str, str] = dict(json.loads(self.path.read_bytes())["files"])
        except (OSError, ValueError, KeyError, TypeError):
            self._hashes = {}  # nothing trusted is the safe reading of a damaged file

    def holds(self, path: Path, text: str) -> bool:
        return self._hashes.get(str(path)) == _hash(text)

    def add(self, paths: Iterable[Path]) -> None:
        self._hashes |= {str(path): _hash(_trusted_text(path)) for path in paths}
        self._save()

    def remove(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._hashes.pop(str(path), None)
        self._save()

    def _save(self) -> None:
        self._folders.make_state()
        write_atomically(self.path, json.dumps({"version": 1, "files": self._hashes}, indent=2) + "\n")


def _trusted_text(path: Path) -> str:
    block = read_block(path) if path.name in FILE_NAMES else None
    return block_text(block) if block else read_text(path)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
