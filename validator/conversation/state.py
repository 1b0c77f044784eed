"""One conversation in memory: a fold over its stored records, so any process can pick it up."""

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from ..facts.history import History
from ..facts.records import Record, decode, encode
from ..intent.clauses import Clause
from ..intent.digest import Digest
from ..intent.entries import Entry
from ..store.conversations import add_records, records_after
from ..store.database import Database
from ..store.encoding import entry_from_json, entry_to_json
from .plain_text import in_plain_text

# turn: the id of a prompt that was heard. scheduled: the text of a prompt that the agent set up. told: a notice.
Mark = Literal["turn", "scheduled", "told"]


class Conversation:
    """Hold `lock` and call `refresh` before any other use."""

    def __init__(self, database: Database, row_id: int, session: str, root: str, digest: Digest) -> None:
        self.database = database
        self.id = row_id
        self.session = session
        self.root = root
        self.digest = digest
        self.history = History()
        self.lock = threading.Lock()
        self.last_turn = ""
        self.question = ""  # the agent's last words, until someone answers
        self.documents: dict[tuple[str, str], Entry] = {}  # the latest entry for each instruction file, and the report
        self.dropped: set[Entry] = set()
        self.subfolders: list[Path] | None = None  # that hold instruction files, once they have been searched for
        self.unread_files: list[str] = []  # what kept instruction files from being read whole
        self.unproven: dict[str, list[Entry]] = {}  # call id: approvals that wait for the transcript's word
        self.refusals_sought = 0  # up to this verdict, the transcript has been searched for a no in the dialog
        self.caught_up_at: object = object()  # equal to no marker: a power cut may have taken the last records
        self._marks: set[tuple[str, str]] = set()
        self._last_record = 0

    def refresh(self) -> list[Clause]:
        """Fold in what was stored since, by any process. Returns the prohibitions among it."""
        recorded: list[Clause] = []
        for record, kind, data in records_after(self.database, self.id, self._last_record):
            recorded += self._fold(kind, data)
            self._last_record = record
        return recorded

    def add(self, *entries: Entry) -> list[Clause]:
        return self._store(("entry", entry_to_json(entry)) for entry in entries)

    def replace(self, entry: Entry) -> list[Clause]:
        """Add an instruction file or a report, if it is not what the digest already has."""
        known = self.documents.get((entry.kind, entry.about), Entry(entry.kind, "", entry.about))
        return [] if entry == known else self.add(entry)

    def add_records(self, records: Iterable[Record]) -> None:
        self._store(("deed", encode(record)) for record in records)

    def mark(self, mark: Mark, values: Iterable[str]) -> None:
        self._store((mark, value) for value in values if value and not self.has(mark, value))

    def has(self, mark: Mark, value: str) -> bool:
        return (mark, value) in self._marks

    def _store(self, records: Iterable[tuple[str, Any]]) -> list[Clause]:
        if not (rows := list(records)):
            return []
        add_records(self.database, self.id, rows)
        return self.refresh()

    def _fold(self, kind: str, data: Any) -> list[Clause]:
        if kind == "deed":
            if record := decode(data):
                self.history.add(record)
        elif kind != "entry":
            self._marks.add((kind, data))
            self.last_turn = data if kind == "turn" else self.last_turn
        else:
            entry = entry_from_json(data)
            if entry.kind in ("agent", "user", "notice"):
                self.question = entry.text if entry.kind == "agent" else ""
            elif entry.kind in ("instructions", "report"):
                self.documents[entry.kind, entry.about] = entry
            elif entry.kind == "dropped":
                self.dropped.add(entry)
            return self.digest.add(in_plain_text(entry))
        return []
