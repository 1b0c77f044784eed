"""Finds the conversation that an event belongs to."""

import os
import threading
from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import cache

from ..config.builtin import builtin_documents
from ..config.setup import Setups, builtin_packs
from ..events import Origin
from ..facts.workspace import Facts
from ..instructions.reader import FileReader
from ..intent.digest import Digest
from ..intent.words.vocabulary import Vocabulary
from ..store import conversations
from ..store.conversations import StoredConversation
from ..store.database import Database
from .state import Conversation

_KEPT_IN_MEMORY = 64


@dataclass
class Session:
    """A harness's session. One that an agent started joins its parent's conversation, under the same words."""

    conversation: Conversation
    root: str
    delegated: bool
    new: bool  # nothing was stored of it before


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(builtin_documents())


@cache
def file_reader() -> FileReader:
    return FileReader(vocabulary(), builtin_packs(), os.path.lexists)


def new_digest(root: str, home: str, max_recent: int = 20) -> Digest:
    return Digest(vocabulary(), file_reader(), root, home, max_recent)


def load_conversation(database: Database, row: StoredConversation, home: str, max_recent: int) -> Conversation:
    digest = new_digest(row.root, home, max_recent)
    return Conversation(database, row.id, row.session, row.root, digest)


class Registry:
    def __init__(self, database: Database, facts: Facts, setups: Setups, home: str) -> None:
        self._database = database
        self._facts = facts
        self._setups = setups
        self._home = home
        self._sessions: OrderedDict[tuple[str, str], Session] = OrderedDict()
        self._lock = threading.Lock()

    def session(self, origin: Origin) -> Session:
        with self._lock:
            origin = self._adopted(origin) if origin.delegating_tool else origin
            key = origin.harness, origin.session
            if key not in self._sessions:
                self._sessions[key] = self._load(origin)
                if len(self._sessions) > _KEPT_IN_MEMORY:
                    self._sessions.popitem(last=False)
            self._sessions.move_to_end(key)
            return self._sessions[key]

    def delete(self, origin: Origin) -> None:
        with self._lock:
            conversations.delete_conversation(self._database, origin.harness, origin.session)
            self._sessions.clear()  # its children went with it

    def _adopted(self, origin: Origin) -> Origin:
        """A subagent is only guessed, so it goes by another name. If a person then speaks in it, it is their own."""
        database, alias = self._database, f"{origin.session}.subagent"
        if conversations.conversation_of_session(database, origin.harness, origin.session):
            return origin
        if conversations.conversation_of_session(database, origin.harness, alias):
            return replace(origin, session=alias)
        root = self._facts.project_root(origin.project)
        parent = conversations.latest_to_call(database, origin.harness, root, origin.delegating_tool)
        return replace(origin, session=alias, parent=parent.session) if parent else origin

    def _load(self, origin: Origin) -> Session:
        stored = conversations.conversation_of_session(self._database, origin.harness, origin.session)
        row = stored or self._create(origin)
        owner = row if row.parent is None else conversations.conversation_by_id(self._database, row.parent)
        known = (session.conversation for session in self._sessions.values() if session.conversation.id == owner.id)
        max_recent = self._setups.of(owner.root).settings.recent_messages
        conversation = next(known, None) or load_conversation(self._database, owner, self._home, max_recent)
        return Session(conversation, row.root, delegated=row.parent is not None, new=stored is None)

    def _create(self, origin: Origin) -> StoredConversation:
        process, *ancestors = origin.lineage() or [""]
        parents = [conversations.conversation_of_session(self._database, origin.harness, origin.parent)]
        parents += [conversations.conversation_of_process(self._database, ancestor) for ancestor in ancestors]
        parent = next((row.parent or row.id for row in parents if row), None)
        root = self._facts.project_root(origin.project)
        return conversations.add_conversation(self._database, origin.harness, origin.session, root, parent, process)
