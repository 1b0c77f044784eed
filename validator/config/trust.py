"""Which files the user has trusted, by the hash of their text. An edit ends the trust.

Of a pack the text is kept too, so that its stops outlast an edit.
"""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from .castlegate import FILE_NAMES, block_text, read_block
from .documents import read_text
from .files import write_atomically
from .folders import PROJECT_PACKS, Folders


class Trust:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self.path = folders.state / "trust.json"
        try:
            kept = json.loads(self.path.read_bytes())
            self._hashes: dict[str, str] = dict(kept["files"])
            self._packs: dict[str, str] = dict(kept.get("packs", {}))
        except (OSError, ValueError, KeyError, TypeError):
            self._hashes, self._packs = {}, {}  # nothing trusted is the safe reading of a damaged file

    def holds(self, path: Path, text: str) -> bool:
        return self._hashes.get(str(path)) == _hash(text)

    def last_text(self, path: Path) -> str | None:
        """A pack as it was trusted."""
        text = self._packs.get(str(path))
        return text if isinstance(text, str) and self.holds(path, text) else None

    def packs_in(self, folder: Path) -> list[Path]:
        """The trusted packs of a folder, also those that are gone."""
        return [path for path in map(Path, self._packs) if path.parent == folder and self.last_text(path) is not None]

    def add(self, paths: Iterable[Path]) -> None:
        texts = {path: _trusted_text(path) for path in paths}
        self._hashes |= {str(path): _hash(text) for path, text in texts.items()}
        self._packs |= {str(path): text for path, text in texts.items() if path.parent.match(PROJECT_PACKS)}
        self._save()

    def remove(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._hashes.pop(str(path), None)
            self._packs.pop(str(path), None)
        self._save()

    def _save(self) -> None:
        self._folders.make_state()
        kept = {"version": 1, "files": self._hashes, "packs": self._packs}
        write_atomically(self.path, json.dumps(kept, indent=2) + "\n")


def _trusted_text(path: Path) -> str:
    block = read_block(path) if path.name in FILE_NAMES else None
    return block_text(block) if block else read_text(path)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
