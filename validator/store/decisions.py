"""The record of what remit answered, for `remit log` and `remit why`."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..effects.catalogue import Tier
from ..effects.effect import Call, Effect
from ..effects.packs.secret_arguments import SecretArguments
from ..policy.adjustments import Delivery
from ..policy.verdict import Verdict
from .database import Database
from .encoding import effect_from_json, effect_to_json
from .redaction import HIDDEN, redact

_SUMMARY_LENGTH = 400
_SUMMARY_FIELDS = ("command", "file_path", "filePath", "url", "pattern")
_REMARK_FIELDS = ("description", "timeout")  # an agent words these anew when it tries again
_CALLS_AT_ONCE = 500  # how far back the verdict on a call that has just ended is looked for

Ending = Literal["ran", "failed", "declined"]
CallOutcome = Literal["ran", "failed", "approved", "refused", "unknown"]


@dataclass(frozen=True)
class Finding:
    """One effect of a call, and how it was ruled on."""

    effect: Effect
    tier: Tier
    answer: str
    sentence: str
    words: str = ""
    score: float | None = None
    ruled_out: bool = False  # by a prohibition or a policy


@dataclass(frozen=True)
class PastDecision:
    id: int
    conversation: int
    at: float
    tool: str
    summary: str
    fingerprint: str
    verdict: str
    delivery: Delivery
    severity: str
    rule: str
    stage: str
    reason: str
    findings: tuple[Finding, ...]
    call: str | None = None  # the harness's id for it, or else its fingerprint
    ended: Ending | None = None
    approved: bool = False  # a person said yes to this very call

    @property
    def outcome(self) -> CallOutcome:
        if self.ended == "ran":
            return "approved" if self.approved else "ran"
        if self.ended == "declined":
            return "refused"
        # Some harnesses report a call that a hook refused as one that failed.
        if self.delivery == "refused" or (self.verdict, self.delivery) == ("deny", "answered"):
            return "refused"
        return self.ended or "unknown"

    @property
    def stopped(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.answer != "allow"]


@dataclass(frozen=True)
class DecisionFilter:
    verdict: str | None = None
    tool: str | None = None
    session: str | None = None  # the start of a session's id
    delivery: Delivery | None = None
    root: str | None = None
    since: float | None = None


def fingerprint(call: Call) -> str:
    """The same for a call and its exact retry."""
    ignored = _REMARK_FIELDS if "command" in call.input else ()
    arguments = {key: value for key, value in call.input.items() if key not in ignored}
    return hashlib.sha256(json.dumps([call.tool, call.cwd, arguments], sort_keys=True).encode()).hexdigest()[:32]


def summarise(call: Call, marked: SecretArguments | None = None) -> str:
    text = next((call.input[key] for key in _SUMMARY_FIELDS if isinstance(call.input.get(key), str)), None)
    if text is None:
        text = json.dumps(call.input, ensure_ascii=False)
    text = text[: 4 * _SUMMARY_LENGTH]
    text = redact(marked.hidden(text, HIDDEN) if marked else text)
    return text if len(text) <= _SUMMARY_LENGTH else text[: _SUMMARY_LENGTH - 1] + "…"


def save_decision(
    database: Database,
    conversation: int,
    call: Call,
    verdict: Verdict,
    delivery: Delivery,
    findings: Sequence[Finding],
    *,
    call_id: str = "",
    approved: bool = False,
    marked: SecretArguments | None = None,
) -> int:
    return database.insert(
        "decisions",
        conversation=conversation,
        at=time.time(),
        tool=call.tool,
        summary=summarise(call, marked),
        fingerprint=fingerprint(call),
        verdict=verdict.verdict,
        delivery=delivery,
        severity=verdict.severity,
        rule=verdict.rule,
        stage=verdict.stage,
        reason=verdict.reason,
        findings=json.dumps(list(map(_finding_to_json, findings))),
        call=call_id or fingerprint(call),
        approved=approved,
    )


def note_end(database: Database, conversation: int, call_id: str, ending: Ending) -> None:
    _update_call(database, conversation, call_id, "ended", ending)


def note_refusal(database: Database, decision: int) -> None:
    database.query("UPDATE decisions SET ended = 'declined' WHERE id = ?", decision)


def note_approval(database: Database, conversation: int, call_id: str) -> None:
    _update_call(database, conversation, call_id, "approved", True)


def _update_call(database: Database, conversation: int, call_id: str, column: str, value: object) -> None:
    recent = "SELECT id, call FROM decisions WHERE conversation = ? ORDER BY id DESC LIMIT ?"
    sql = f"UPDATE decisions SET {column} = ? WHERE id = (SELECT id FROM ({recent}) WHERE call = ? LIMIT 1)"
    database.query(sql, value, conversation, _CALLS_AT_ONCE, call_id)


def amend_reason(database: Database, decision: int, reason: str) -> None:
    database.query("UPDATE decisions SET reason = ? WHERE id = ?", reason, decision)


def decision_by_id(database: Database, decision: int) -> PastDecision | None:
    return next(iter(_newest(database, "id = ?", decision)), None) if decision.bit_length() < 64 else None


def tools_called(database: Database) -> list[tuple[str, str]]:
    """Each harness, with each tool that it has sent."""
    sql = "SELECT DISTINCT harness, tool FROM decisions JOIN conversations ON conversation = conversations.id"
    return sorted((row[0], row[1]) for row in database.query(sql))


def last_stop(database: Database) -> PastDecision | None:
    return next(iter(_newest(database, "verdict IN ('ask', 'deny')")), None)


def last_decision_on(database: Database, conversation: int, call: Call) -> PastDecision | None:
    return next(iter(_newest(database, "conversation = ? AND fingerprint = ?", conversation, fingerprint(call))), None)


def refusals_since(database: Database, conversation: int, since: float, limit: int) -> list[PastDecision]:
    return _newest(database, "conversation = ? AND delivery = 'refused' AND at > ?", conversation, since, limit=limit)


def open_questions(database: Database, conversation: int) -> list[PastDecision]:
    """Those among its last calls that went to a dialog, and of which no end is known. The oldest first."""
    recent = "id IN (SELECT id FROM decisions WHERE conversation = ? ORDER BY id DESC LIMIT ?)"
    where = f"{recent} AND verdict = 'ask' AND delivery = 'answered' AND ended IS NULL"
    return _newest(database, where, conversation, _CALLS_AT_ONCE, limit=-1)[::-1]


def decisions_in(database: Database, conversation: int, since: float) -> list[PastDecision]:
    """The oldest first."""
    return _newest(database, "conversation = ? AND at >= ?", conversation, since, limit=-1)[::-1]


def decisions_after(database: Database, after: int, limit: int) -> list[PastDecision]:
    rows = database.query("SELECT * FROM decisions WHERE id > ? ORDER BY id LIMIT ?", after, limit)
    return [_decision(row) for row in rows]


def last_runs(database: Database, since: float) -> dict[str, int]:
    """For the fingerprint of each call that succeeded since then, the id of its last verdict."""
    sql = "SELECT fingerprint, max(id) FROM decisions WHERE ended = 'ran' AND at >= ? GROUP BY fingerprint"
    return {row[0]: row[1] for row in database.query(sql, since)}


def cleared_calls(database: Database) -> dict[str, list[int]]:
    """For the fingerprint of each call that came again after a person's yes, the ids of those verdicts in order."""
    found: dict[str, list[int]] = {}
    for row in database.query("SELECT fingerprint, id FROM decisions WHERE approved AND verdict != 'ask' ORDER BY id"):
        found.setdefault(row[0], []).append(row[1])
    return found


def matching_decisions(database: Database, wanted: DecisionFilter, after: int, limit: int) -> list[PastDecision]:
    conditions = {
        "verdict = ?": wanted.verdict,
        "tool = ? COLLATE NOCASE": wanted.tool,
        "conversation IN (SELECT id FROM conversations WHERE instr(session, ?) = 1)": wanted.session,
        "delivery = ?": wanted.delivery,
        "conversation IN (SELECT id FROM conversations WHERE root = ?)": wanted.root,
        "at >= ?": wanted.since,
    }
    chosen = {where: value for where, value in conditions.items() if value}
    return _newest(database, " AND ".join(["id > ?", *chosen]), after, *chosen.values(), limit=limit)


def _newest(database: Database, where: str, *values: Any, limit: int = 1) -> list[PastDecision]:
    rows = database.query(f"SELECT * FROM decisions WHERE {where} ORDER BY id DESC LIMIT ?", *values, limit)
    return [_decision(row) for row in rows]


def _decision(row: sqlite3.Row) -> PastDecision:
    findings = map(_finding_from_json, json.loads(row["findings"]))
    return PastDecision(**{**dict(row), "findings": tuple(findings), "approved": bool(row["approved"])})


def _finding_to_json(finding: Finding) -> dict[str, Any]:
    return {**vars(finding), "effect": effect_to_json(finding.effect), "tier": finding.tier.label}


def _finding_from_json(data: dict[str, Any]) -> Finding:
    return Finding(**{**data, "effect": effect_from_json(data["effect"]), "tier": Tier.named(data["tier"])})
