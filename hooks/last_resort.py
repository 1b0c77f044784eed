"""The hook's answer when remit itself can't run. Standard library only."""

import json
import os
import re
import time
from contextlib import suppress
from pathlib import Path

CANNOT_RUN = "remit could not run. `remit doctor` says why."
REASON = f"{CANNOT_RUN} validate.failOpenOnError is false."
REFUSALS = ".local/share/remit/refusals.json"  # below the home folder. `remit init` writes it
FAIL_CLOSED = r"""(?m)^[^#\r\n]{0,200}\bfailOpenOnError["']? *: *(?i:false|no|off)\b"""


def give_up(private: bool, request: bytes) -> bytes:
    """Tell the user, and leave a mark so that remit catches up on what it missed."""
    if private:
        with suppress(OSError), open("missed", "w") as marker:
            marker.write(str(time.time()))
    header, _, payload = request.partition(b"\0\0")
    field, answers = refusals(os.fsdecode(re.split(rb"[\0 ]", header)[0]))
    event = re.search(rb'"%s"\s*:\s*"([^"]*)"' % field.encode(), payload)
    refusal = event and answers.get(os.fsdecode(event[1]))
    return json.dumps(refusal if refusal and fails_closed(payload) else {"systemMessage": CANNOT_RUN}).encode()


def refusals(harness: str) -> tuple[str, dict[str, object]]:
    """The field of a payload that names its event, and for each event before a call, the answer that stops it."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        field, answers = json.loads(Path(os.path.expanduser("~"), REFUSALS).read_bytes())[harness]
        return str(field), dict(answers)
    # The first release wrote no such file, and knew only these shapes.
    answer: dict[str, object] = {"decision": "deny", "reason": REASON}
    if decision := {"claude-code": "ask", "codex": "deny"}.get(harness):
        specific = {"hookEventName": "PreToolUse", "permissionDecision": decision, "permissionDecisionReason": REASON}
        answer = {"hookSpecificOutput": specific}
    return "hook_event_name", {name: {"systemMessage": CANNOT_RUN, **answer} for name in ("PreToolUse", "BeforeTool")}


def fails_closed(payload: bytes) -> bool:
    """Whether the user's or the project's settings say so. With no YAML parser at hand, this looks for the line."""
    config = os.environ.get("XDG_CONFIG_HOME", "")
    paths = [Path(config if config.startswith("/") else os.path.expanduser("~/.config"), "remit/config.yaml")]
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        cwd = Path(json.loads(payload)["cwd"])
        paths += [folder / ".remit.yaml" for folder in (cwd, *cwd.parents)]
    for path in paths:
        with suppress(OSError, ValueError):
            raw = path.read_bytes() if path.is_file() else b""
            if re.search(FAIL_CLOSED, raw.decode(json.detect_encoding(raw), "replace")):
                return True
    return False
