"""An Understanding Report as JSON, in the format and under the file names of understanding-gate."""

import hashlib
import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..store.event_log import timestamp
from .words import known_words, title_key

Report = dict[str, Any]

MODES = ("fast_confirm", "grill_me")
RISK_LEVELS = ("low", "medium", "high", "critical")
PROSE = ("currentUnderstanding", "intendedOutcome")
LISTS = (
    "derivedTodos",
    "acceptanceCriteria",
    "assumptions",
    "openQuestions",
    "outOfScope",
    "risks",
    "verificationPlan",
    "priorArt",
)
SECTIONS = (*PROSE, *LISTS)
NEEDED_SECTIONS = SECTIONS[:-1]
SUMMARY_LINES = (*PROSE, "outOfScope", "verificationPlan", "assumptions")

_STATUSES = ("pending", "approved", "revision_requested", "rejected", "expired")
_OPTIONAL = ("createdAt", "approvedAt", "approvedBy", "expiredAt", "sessionId")
_KEYS = ("taskId", "mode", "riskLevel", *SECTIONS, "requiresHumanApproval", "approvalStatus", *_OPTIONAL)
_NEVER_EMPTY = ("derivedTodos", "acceptanceCriteria", "verificationPlan", "priorArt")


def report_text(report: Mapping[str, Any]) -> str:
    ordered = {key: report[key] for key in _KEYS if report.get(key) is not None}
    return json.dumps(ordered, indent=2, ensure_ascii=False) + "\n"


def file_stamp(seconds: float) -> str:
    return re.sub("[:.]", "-", timestamp(seconds))


def file_name(task: str, text: str, seconds: float) -> str:
    slug = re.sub("[^a-z0-9]+", "-", task.lower()).strip("-")[:80] or "report"
    return f"{file_stamp(seconds)}-{slug}-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}.json"


def same_content(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    return all(one.get(key) == other.get(key) for key in SECTIONS)


def fault_in(data: object) -> str:
    """Why this is no report. Empty where it is one."""
    if not isinstance(data, dict):
        return "it is not a JSON object"
    needed = SUMMARY_LINES if data.get("mode") == "fast_confirm" else NEEDED_SECTIONS
    for key in ("taskId", "mode", "riskLevel", *needed, "requiresHumanApproval", "approvalStatus"):
        if key not in data:
            return f"{key} is missing"
    for key, value in data.items():
        if key not in _KEYS:
            return f"{key} is not a key of a report"
        if not _is_valid(key, value):
            return f"{key} has a value that is not allowed"
    return ""


def real_items(report: Mapping[str, Any], key: str) -> list[str]:
    """A list without its "None"."""
    return [item for item in report.get(key, ()) if title_key(item) not in known_words().empty]


@lru_cache(maxsize=64)
def digest_lines(text: str) -> str:
    """What an approved report adds to the digest. A summary's one todo is its "I will do"."""
    report = json.loads(text)
    todos = real_items(report, "derivedTodos") if "derivedTodos" in report else [report["intendedOutcome"]]
    lines = [f"todo: {item}" for item in todos] + [f"out of scope: {item}" for item in real_items(report, "outOfScope")]
    return "\n".join(" ".join(line.split()) for line in lines)


def _is_valid(key: str, value: object) -> bool:
    if key in LISTS:
        items = isinstance(value, list) and all(isinstance(item, str) and item for item in value)
        return items and (bool(value) or key not in _NEVER_EMPTY)
    if key == "requiresHumanApproval":
        return isinstance(value, bool)
    choices = {"mode": MODES, "riskLevel": RISK_LEVELS, "approvalStatus": _STATUSES}.get(key)
    return isinstance(value, str) and bool(value) and (choices is None or value in choices)
