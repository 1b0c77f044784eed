"""hypotheses.json: a report's assumptions and open questions, for tools that track what is still unverified."""

import json
import random
import re
import string
from typing import Any

from ..store.event_log import timestamp
from .exports import Exports, read_json
from .report import Report, real_items

_KINDS = {"assumptions": "assumption", "openQuestions": "open_question"}
_STATUSES = ("unverified", "supported", "rejected")


def add_hypotheses(exports: Exports, report: Report, session: str) -> None:
    task = re.sub(r"[\[\]:\s]", "_", report["taskId"])[:80]
    texts = [f"[ug:{task}:{kind}] {item}" for key, kind in _KINDS.items() for item in real_items(report, key)]
    path = exports.beside_reports("hypotheses.json")
    stored = None if path.is_symlink() else read_json(path)
    if not isinstance(stored, dict) or not isinstance(stored.get("hypotheses"), list):
        stored = {"hypotheses": []}
    kept = [entry for entry in stored["hypotheses"] if _is_valid(entry)]
    known = {entry["text"] for entry in kept}
    if new := [_hypothesis(text) for text in dict.fromkeys(texts) if text not in known]:
        session = stored["session"] if isinstance(stored.get("session"), str) else session
        data = {"session": session, "hypotheses": kept + new}
        exports.write(path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")


def _hypothesis(text: str) -> dict[str, Any]:
    now = timestamp()
    return {
        "id": "".join(random.choices(string.digits + string.ascii_lowercase, k=6)),
        "text": text,
        "status": "unverified",
        "evidence": [],
        "required_checks": [],
        "createdAt": now,
        "updatedAt": now,
    }


def _is_valid(entry: object) -> bool:
    return (
        isinstance(entry, dict)
        and all(isinstance(entry.get(key), str) for key in ("id", "text", "createdAt", "updatedAt"))
        and all(isinstance(entry.get(key), list) for key in ("evidence", "required_checks"))
        and entry.get("status") in _STATUSES
    )
