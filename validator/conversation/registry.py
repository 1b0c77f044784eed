"""Finds the conversation that an event belongs to."""

import sqlite3
import threading
import time
from collections import OrderedDict
from dataclasses import dataclass
from functools import cache

from ..config.builtin import builtin_documents
from ..config.setup import Setups
from ..events import Origin
from ..facts.workspace import Facts
from ..intent.digest import Digest
from ..intent.words.vocabulary import Vocabulary
from ..store.database import Database
from .state import Conversation

_KEPT_IN_MEMORY = 64


@dataclass
class Seat:
    """A harness's session. One that an agent started sits in its parent's conversation, under the same words."""

    conversation: Conversation
    root: str
    delegated: bool
    new: bool  # nothing was stored of it before


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(builtin_documents())


def load_conversation(database: Database, row: sqlite3.Row, home: str, max_recent: int) -> Conversation:
    digest = Digest(vocabulary(), row["root"], home, max_recent)
    return Conversation(database, row["id"], row["session"], row["root"], digest)


class Registry:
    def __init__(self, database: Database, facts: Facts, setups: Setups, home: str) -> None:
        self._database = database
        self._facts = facts
        self._setups = setups
        self._home = home
        self._seats: OrderedDict[tuple[str, str], Seat] = OrderedDict()
        self._lock = threading.Lock()

    def seat(self, origin: Origin) -> Seat:
        key = origin.harness, origin.session
        with self._lock:
            if key not in self._seats:
                self._seats[key] = self._load(origin)
                if len(self._seats) > _KEPT_IN_MEMORY:
                    self._seats.popitem(last=False)
            self._seats.move_to_end(key)
            return self._seats[key]

    def delete(self, origin: Origin) -> None:
        with self._lock:
            self._database.query(
                "DELETE FROM conversations WHERE harness = ? AND session = ?", origin.harness, origin.session
            )
            self._seats.clear()  # its children went with it

    def _load(self, origin: Origin) -> Seat:
        row = self._find("harness = ? AND session = ?", origin.harness, origin.session)
        new = row is None
        if row is None:
            row = self._create(origin)
        owner = self._find("id = ?", row["parent"]) or row
        known = (seat.conversation for seat in self._seats.values() if seat.conversation.id == owner["id"])
        max_recent = self._setups.of(owner["root"]).settings["intent.maxRecentMessages"]
        conversation = next(known, None) or load_conversation(self._database, owner, self._home, max_recent)
        return Seat(conversation, row["root"], delegated=row["parent"] is not None, new=new)

    def _create(self, origin: Origin) -> sqlite3.Row:
        process, *ancestors = origin.lineage() or [""]
        parents = [self._find("harness = ? AND session = ?", origin.harness, origin.parent)]
        parents += [self._find("process = ?", ancestor) for ancestor in ancestors]
        parent = next((row["parent"] or row["id"] for row in parents if row), None)
        self._database.query(
            "INSERT OR IGNORE INTO conversations (harness, session, root, parent, process, began, active)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6)",
            *(origin.harness, origin.session, self._facts.project_root(origin.project), parent, process, time.time()),
        )
        sql = "SELECT * FROM conversations WHERE harness = ? AND session = ?"
        return self._database.query(sql, origin.harness, origin.session)[0]

    def _find(self, where: str, *values: object) -> sqlite3.Row | None:
        rows = self._database.query(f"SELECT * FROM conversations WHERE {where} ORDER BY active DESC LIMIT 1", *values)
        return rows[0] if rows else None
