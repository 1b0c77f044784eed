"""What commands need to find: the project around the working directory, and its stored conversation."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from ..config.builtin import builtin_documents
from ..config.folders import Folders
from ..effects.effect import Call, Effect
from ..effects.packs.index import Packs
from ..effects.read import read_call
from ..errors import RemitError
from ..facts.history import History
from ..facts.workspace import Facts
from ..store.audit_events import record_event
from ..store.conversations import StoredConversation, latest_in_project, latest_with_prefix
from ..store.database import Database, StoreError, open_database


def facts() -> Facts:
    folders = Folders.of()
    return Facts(builtin_documents(), str(folders.home), folders.own_paths())


def current_project() -> Path:
    return Path(facts().project_root(str(Path.cwd())))


def project_at(folder: str) -> str:
    return facts().project_root(os.path.realpath(folder))


def effects_in(root: Path, packs: Packs, call: Call) -> list[Effect]:
    """What a call would do there, outside any conversation."""
    workspace = facts().workspace(str(root), History())
    return workspace.observe(read_call(call, packs, workspace))


@contextmanager
def stored() -> Iterator[Database]:
    """The user's database. Only looking makes none."""
    folders = Folders.of()
    with closing(open_database(folders) if folders.database.exists() else Database()) as database:
        try:
            yield database
        except sqlite3.Error as error:
            raise StoreError(f"{folders.database}: {error}") from error


def audit(event: str, summary: str, *, root: Path | str | None = None, decision: int | None = None) -> None:
    """Add what a command has just done to the audit trail. With no root and no verdict, it holds for every project.

    Call it outside a transaction. A database that can't be used only warns, so that `remit pause` always works.
    """
    try:
        with closing(open_database(Folders.of())) as database:
            record_event(database, event, summary, str(root) if root else None, decision)
    except (StoreError, sqlite3.Error) as error:
        click.echo(f"remit: this is missing from the audit trail: {error}", err=True)


def find_conversation(database: Database, session: str | None) -> StoredConversation:
    """The one whose session id begins so, or else this project's latest."""
    root = str(current_project())
    found = latest_with_prefix(database, session) if session else latest_in_project(database, root)
    if found is None:
        raise RemitError(f"no conversation has the id {session}" if session else f"no conversation is known in {root}")
    return found
