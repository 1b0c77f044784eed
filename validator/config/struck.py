"""The readings of instruction files that the user has struck out, by file."""

import json
from contextlib import suppress

from ..intent.entries import Entry
from .files import write_atomically
from .folders import Folders


class Struck:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._path = folders.state / "struck.json"
        self._files: dict[str, list[tuple[str, str]]] = {}  # a damaged file strikes out nothing
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            kept = json.loads(self._path.read_bytes())["files"].items()
            self._files = {file: [(str(words), str(label)) for words, label in rows] for file, rows in kept}

    def of(self, file: str) -> list[Entry]:
        return [Entry("dropped", words, label) for words, label in self._files.get(file, ())]

    def add(self, file: str, dropped: Entry) -> None:
        self._files[file] = [*dict.fromkeys([*self._files.get(file, ()), (dropped.text, dropped.about)])]
        self._save()

    def restore(self, file: str) -> list[Entry]:
        restored = self.of(file)
        if self._files.pop(file, None):
            self._save()
        return restored

    def _save(self) -> None:
        self._folders.make_state()
        write_atomically(self._path, json.dumps({"version": 1, "files": self._files}, indent=2) + "\n")
