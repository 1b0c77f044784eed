"""The record of what remit answered, for `remit log` and `remit why`."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..effects.effect import Call, Effect
from ..policy.verdict import Verdict
from .database import Database
from .encoding import effect_from_json, effect_to_json
from .redaction import redact

_SUMMARY_LENGTH = 400
_SUMMARY_FIELDS = ("command", "file_path", "filePath", "url", "pattern")
_REMARK_FIELDS = ("description", "timeout")  # an agent words these anew when it tries again

# answered: the harness got the verdict. refused: an ask became a refusal. shadow: nothing was passed on.
Delivery = Literal["answered", "refused", "shadow"]


@dataclass(frozen=True)
class Finding:
    """One effect of a call, and how it was ruled on."""

    effect: Effect
    tier: str
    answer: str
    sentence: str
    words: str = ""
    score: float | None = None


@dataclass(frozen=True)
class Decision:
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

    @property
    def stopped(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.answer != "allow"]


def fingerprint(call: Call) -> str:
    """The same for a call and its exact retry."""
    ignored = _REMARK_FIELDS if "command" in call.input else ()
    arguments = {key: value for key, value in call.input.items() if key not in ignored}
    return hashlib.sha256(json.dumps([call.tool, call.cwd, arguments], sort_keys=True).encode()).hexdigest()[:32]


def summarise(call: Call) -> str:
    text = next((call.input[key] for key in _SUMMARY_FIELDS if isinstance(call.input.get(key), str)), None)
    if text is None:
        text = json.dumps(call.input, ensure_ascii=False)
    text = redact(text[: 4 * _SUMMARY_LENGTH])
    return text if len(text) <= _SUMMARY_LENGTH else text[: _SUMMARY_LENGTH - 1] + "…"


def save_decision(
    database: Database, conversation: int, call: Call, verdict: Verdict, delivery: Delivery, findings: Sequence[Finding]
) -> int:
    return database.insert(
        "decisions",
        conversation=conversation,
        at=time.time(),
        tool=call.tool,
        summary=summarise(call),
        fingerprint=fingerprint(call),
        verdict=verdict.verdict,
        delivery=delivery,
        severity=verdict.severity,
        rule=verdict.rule,
        stage=verdict.stage,
        reason=verdict.reason,
        findings=json.dumps([{**vars(one), "effect": effect_to_json(one.effect)} for one in findings]),
    )


def find_decisions(database: Database, where: str = "1", *values: Any, limit: int = 1) -> list[Decision]:
    """The newest first. `where` is SQL written in remit's source, never a user's text."""
    rows = database.query(f"SELECT * FROM decisions WHERE {where} ORDER BY id DESC LIMIT ?", *values, limit)
    return [_decision(row) for row in rows]


def _decision(row: sqlite3.Row) -> Decision:
    findings = (Finding(**{**one, "effect": effect_from_json(one["effect"])}) for one in json.loads(row["findings"]))
    return Decision(**{**dict(row), "findings": tuple(findings)})
