"""Each harness's way to stop a call, written down for hooks/last_resort.py, which can't import remit."""

import json
from importlib import import_module

from ..config.files import write_atomically
from ..config.folders import Folders
from ..events import Reply
from ..policy.verdict import Verdict
from .harness import Harness, Payload
from .registry import HARNESSES

_last_resort = import_module("remit.hooks.last_resort")
CANNOT_RUN: str = _last_resort.CANNOT_RUN


def write_refusals(folders: Folders) -> None:
    refusals = {name: [one.event_field, _answers(one)] for name, one in HARNESSES.items()}
    write_atomically(folders.home / _last_resort.REFUSALS, json.dumps(refusals, indent=2) + "\n", 0o644)


def _answers(harness: Harness) -> dict[str, Payload | None]:
    verdict = Verdict(harness.stops_with, False, "high", _last_resort.REASON, "error", "error")
    reply = Reply(verdict, notice=CANNOT_RUN)
    return {event: harness.answer({harness.event_field: event}, reply) for event in harness.call_events}
