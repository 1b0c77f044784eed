"""The rows of the audit trail, as `remit log --json` prints them."""

import os
import pwd
import socket
from functools import cache
from typing import Any

from ..store.audit_events import AuditEvent
from ..store.conversations import StoredConversation
from ..store.decisions import PastDecision
from ..store.event_log import timestamp
from ..store.redaction import redact


def call_row(decision: PastDecision, conversation: StoredConversation) -> dict[str, Any]:
    names = ("id", "tool", "summary", "verdict", "delivery", "severity", "rule", "stage", "reason", "outcome")
    effects = [
        {
            "kind": one.effect.kind,
            "tier": one.tier.label,
            "targets": [redact(name) for name in one.effect.names()],
            "verdict": one.answer,
            "words": one.words,
            "score": one.score,
        }
        for one in decision.findings
    ]
    return {
        **_common(decision.at, "call", conversation.session, conversation.root, conversation.harness),
        **{name: getattr(decision, name) for name in names},
        "approvedByPerson": decision.approved,
        "effects": effects,
    }


def event_row(event: AuditEvent) -> dict[str, Any]:
    common = _common(event.at, event.event, event.session, event.root, event.harness)
    return {**common, "id": f"e{event.id}", "summary": event.summary, "decision": event.decision}


def _common(at: float, event: str, session: str | None, root: str | None, harness: str | None) -> dict[str, Any]:
    return {"at": timestamp(at), "event": event, "session": session, "project": root, "harness": harness, **_owner()}


@cache
def _owner() -> dict[str, str]:
    """A database serves one user on one machine. The name is the system's, since anyone can set $USER."""
    try:
        user = pwd.getpwuid(os.getuid()).pw_name
    except KeyError:  # as in a container
        user = str(os.getuid())
    return {"user": user, "host": socket.gethostname()}
