"""What commands need to find: the project around the working directory, and its stored conversation."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..config.builtin import builtin_documents
from ..config.folders import Folders
from ..errors import RemitError
from ..facts.workspace import Facts
from ..store.conversations import StoredConversation, latest_in_project, latest_with_prefix
from ..store.database import Database, StoreError, open_database


def facts() -> Facts:
    folders = Folders.of()
    return Facts(builtin_documents(), str(folders.home), folders.own_paths())


def current_project() -> Path:
    return Path(facts().project_root(str(Path.cwd())))


@contextmanager
def stored() -> Iterator[Database]:
    """The user's database. Only looking makes none."""
    folders = Folders.of()
    with closing(open_database(folders) if folders.database.exists() else Database()) as database:
        try:
            yield database
        except sqlite3.Error as error:
            raise StoreError(f"{folders.database}: {error}") from error


def find_conversation(database: Database, session: str | None) -> StoredConversation:
    """The one whose session id begins so, or else this project's latest."""
    root = str(current_project())
    found = latest_with_prefix(database, session) if session else latest_in_project(database, root)
    if found is None:
        raise RemitError(f"no conversation has the id {session}" if session else f"no conversation is known in {root}")
    return found
