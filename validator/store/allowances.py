"""Calls that the user has cleared: from a terminal, or by a yes to the question about a refused call."""

import json
import time
from dataclasses import dataclass
from typing import Literal

from ..effects.effect import Effect
from .conversations import conversation_by_id
from .database import Database
from .decisions import PastDecision
from .encoding import effect_from_json, effect_to_json

ONCE_SECONDS = 15 * 60

Scope = Literal["once", "session", "project", "always"]


@dataclass(frozen=True)
class Allowance:
    id: int
    scope: Scope
    root: str | None
    fingerprint: str
    summary: str
    effects: tuple[Effect, ...]


def allow(database: Database, decision: PastDecision, scope: Scope, *, in_chat: bool = False) -> int:
    """A call that was held can be cleared from a terminal long after its conversation, so for any in its project."""
    outlives = scope == "once" and decision.delivery == "refused" and not in_chat
    root = conversation_by_id(database, decision.conversation).root
    with database.transaction():
        same = "scope = ? AND fingerprint = ? AND (conversation IS NULL OR conversation = ?)"
        database.query(f"DELETE FROM allowances WHERE {same}", scope, decision.fingerprint, decision.conversation)
        return database.insert(
            "allowances",
            scope=scope,
            conversation=decision.conversation if scope in ("once", "session") and not outlives else None,
            root=None if scope == "always" else root,
            expires=time.time() + ONCE_SECONDS if scope == "once" else None,
            fingerprint=decision.fingerprint,
            summary=decision.summary,
            effects=json.dumps([effect_to_json(finding.effect) for finding in decision.stopped]),
        )


def allowances(database: Database, conversation: int | None = None, root: str = "") -> list[Allowance]:
    """Those in force for a conversation, or all that are in force."""
    rows = database.query(
        "SELECT * FROM allowances WHERE (expires IS NULL OR expires > ?1) AND (?2 IS NULL"
        " OR conversation = ?2 OR (conversation IS NULL AND (root IS NULL OR root = ?3))) ORDER BY id",
        time.time(),
        conversation,
        root,
    )
    return [
        Allowance(
            row["id"],
            row["scope"],
            row["root"],
            row["fingerprint"],
            row["summary"],
            tuple(map(effect_from_json, json.loads(row["effects"]))),
        )
        for row in rows
    ]


def take_allowance(database: Database, allowance: Allowance, call_id: str) -> bool:
    """Reserve it for one call. False where another call, which has not ended, has it."""
    sql = "UPDATE allowances SET taken_by = ?1 WHERE id = ?2 AND (taken_by IS NULL OR (taken_by = ?1 AND ?1 != ''))"
    with database.transaction():
        database.query(sql, call_id, allowance.id)
        return bool(database.query("SELECT changes()")[0][0])


def release_allowance(database: Database, conversation: int, fingerprint: str, call_id: str) -> None:
    """The call failed or was held, so it may be tried again."""
    sql = "UPDATE allowances SET taken_by = NULL WHERE coalesce(conversation, ?1) = ?1 AND fingerprint = ?2"
    database.query(f"{sql} AND taken_by = ?3", conversation, fingerprint, call_id)


def spend_allowance(database: Database, conversation: int, fingerprint: str) -> None:
    sql = "DELETE FROM allowances WHERE scope = 'once' AND coalesce(conversation, ?1) = ?1 AND fingerprint = ?2"
    database.query(sql, conversation, fingerprint)


def remove_allowance(database: Database, allowance: int) -> bool:
    with database.transaction():
        found = database.query("SELECT 1 FROM allowances WHERE id = ?", allowance)
        database.query("DELETE FROM allowances WHERE id = ?", allowance)
    return bool(found)
