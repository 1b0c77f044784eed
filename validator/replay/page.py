"""A replay as one HTML page that needs nothing else."""

import base64
import hashlib
import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from ..store.decisions import summarise
from ..store.redaction import redact
from .play import Played, Step

_PROMPT_LENGTH = 2000


def render_page(conversations: Sequence[Played], summary: dict[str, Any]) -> str:
    template = Path(__file__).with_name("page.html").read_text("utf-8")
    script = template.partition("<script>")[2].partition("</script>")[0]
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    data = {
        "summary": {key: summary[key] for key in ("calls", "promptsSaved", "verdicts", "stages")},
        "conversations": [{"id": redact(played.id), "turns": _turns(played)} for played in conversations],
    }
    text = json.dumps(data).replace("<", "\\u003c")  # no text can end the element that holds it
    return template.replace("SCRIPT_HASH", f"sha256-{script_hash}").replace("REPLAY_DATA", text)


def _turns(played: Played) -> list[dict[str, Any]]:
    return [
        {"prompt": redact(prompt[: 2 * _PROMPT_LENGTH])[:_PROMPT_LENGTH], "calls": [_call(step) for step in steps]}
        for prompt, steps in groupby(played.steps, lambda step: step.prompt)
    ]


def _call(step: Step) -> dict[str, str]:
    fields = {name: getattr(step.verdict, name) for name in ("verdict", "reason", "stage", "rule")}
    return {"tool": redact(step.call.tool), "call": summarise(step.call), **fields}
