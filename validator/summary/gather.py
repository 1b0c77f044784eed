"""Reads what the accounts are made from: the database, and undo's store."""

import sqlite3
from collections.abc import Set
from contextlib import closing

from ..config.folders import Folders
from ..store.conversations import active_conversations, prompts_since
from ..store.copies import Copies
from ..store.database import Database
from ..store.decisions import DecisionFilter, decisions_in, last_runs
from ..store.redaction import one_line
from ..store.snapshots import possible_losses
from ..undo.plan import plan_undo
from ..undo.snapshot import UndoError
from ..undo.sources import Sources
from .account import Account, Undoable, account_of


def accounts(database: Database, folders: Folders, wanted: DecisionFilter) -> list[Account]:
    """One for each conversation with a prompt or a call in that time, the oldest first."""
    found, since = [], wanted.since or 0
    runs = last_runs(database, since)
    for conversation in active_conversations(database, since, wanted.session, wanted.root):
        prompts = prompts_since(database, conversation.id, since)
        decisions = decisions_in(database, conversation.id, since)
        if decisions or any(at >= since for at, _ in prompts):
            # A held call has a snapshot too, and what that holds may have gone since by another hand.
            undoable = _undoable(folders, conversation.root, {one.id for one in decisions if one.outcome != "refused"})
            found.append(account_of(conversation, prompts, decisions, runs, undoable, str(folders.home)))
    return found


def _undoable(folders: Folders, root: str, decisions: Set[int]) -> list[Undoable]:
    if not folders.undo.exists():
        return []
    try:
        with closing(Copies(folders)) as copies, Sources(copies, str(folders.home)) as sources:
            plans = [plan_undo(one, sources) for one in possible_losses(copies, root) if one.decision in decisions]
            return [
                Undoable(one_line(plan.snapshot.summary), f"remit undo {plan.snapshot.label}", bool(plan.conflicts))
                for plan in reversed(plans)
                if plan.happened
            ]
    except sqlite3.Error as error:
        raise UndoError(f"{folders.undo}: {error}") from error
