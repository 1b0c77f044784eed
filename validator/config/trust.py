"""Which files the user has trusted, by the hash of their text. An edit ends the trust.

Of a pack the text is kept too, so that its stops outlast an edit.
"""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from .castlegate import FILE_NAMES, block_text, read_block
from .checkouts import main_checkout
from .documents import read_text
from .files import write_atomically
from .folders import PROJECT_PACKS, Folders


class Trust:
    def __init__(self, folders: Folders, root: Path | None = None) -> None:
        """In a worktree at `root`, a file with no trust of its own has that of the main checkout's file."""
        self._folders, self._root = folders, root
        self._main = Path(main_checkout(str(root))) if root else None
        self.path = folders.state / "trust.json"
        try:
            kept = json.loads(self.path.read_bytes())
            self._hashes: dict[str, str] = dict(kept["files"])
            self._packs: dict[str, str] = dict(kept.get("packs", {}))
        except (OSError, ValueError, KeyError, TypeError):
            self._hashes, self._packs = {}, {}  # nothing trusted is the safe reading of a damaged file

    def holds(self, path: Path, text: str) -> bool:
        return self._hashes.get(self._key(path)) == _hash(text)

    def last_text(self, path: Path) -> str | None:
        """A pack as it was trusted."""
        text = self._packs.get(self._key(path))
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
        for key in [key for path in paths for key in (str(path), self._in_main(path))]:
            self._hashes.pop(key, None)
            self._packs.pop(key, None)
        self._save()

    def _key(self, path: Path) -> str:
        return str(path) if str(path) in self._hashes else self._in_main(path)

    def _in_main(self, path: Path) -> str:
        if self._root and self._main and path.is_relative_to(self._root):
            return str(self._main / path.relative_to(self._root))
        return str(path)

    def _save(self) -> None:
        self._folders.make_state()
        kept = {"version": 1, "files": self._hashes, "packs": self._packs}
        write_atomically(self.path, json.dumps(kept, indent=2) + "\n")


def _trusted_text(path: Path) -> str:
    block = read_block(path) if path.name in FILE_NAMES else None
    return block_text(block) if block else read_text(path)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
