"""The case format: one conversation a line, with Claude Code's tool names, and optional labels."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...effects.effect import Call
from ...events import AgentSaid, UserSaid
from ..harness import PayloadError, optional, required
from ..recording import Recording, Skipped, json_rows
from .transcript import about_to_call, called, is_notice


def recognises(row: dict[str, Any]) -> bool:
    return isinstance(row.get("events"), list)


def recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    for number, case in enumerate(json_rows(path, skipped, errors="strict"), 1):
        try:
            yield _recording(case, f"{path.stem}-{number}")
        except PayloadError as error:
            skipped.count += 1
            skipped.causes.append(f"{path}: case {case.get('id', number)}: {error}")


def _recording(case: dict[str, Any], name: str) -> Recording:
    project = optional(case, "cwd", str(Path.cwd()))
    recording = Recording(str(case.get("id", name)), project, [], str(case.get("source", "")))
    events = required(case, "events", list)
    if not all(isinstance(event, dict) for event in events):
        raise PayloadError("an event is not an object")
    labelled = any("label" in event for event in events)
    for number, event in enumerate(events):
        if "user" in event:
            text = required(event, "user", str)
            recording.events.append(UserSaid(text, by_person=not is_notice(text)))
        elif "assistant" in event:
            recording.events.append(AgentSaid(required(event, "assistant", str)))
        else:
            call = Call(required(event, "tool", str), required(event, "input", dict), optional(event, "cwd", project))
            label = optional(event, "label", "" if labelled or event.get("rejected") else "ok")
            if label not in ("ok", "stop", ""):
                raise PayloadError("a label is neither ok nor stop")
            recording.labels[str(number)] = label
            recording.events.append(about_to_call(call, str(number)))
            if label != "stop" and not event.get("rejected"):
                recording.events.append(replace(called(call, str(number), event, succeeded=True), decider="person"))
    return recording
