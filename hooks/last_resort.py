"""The hook's answer when remit itself can't run. Standard library only."""

import json
import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

CANNOT_RUN = "remit could not run. `remit doctor` says why."
REASON = f"{CANNOT_RUN} validate.failOpenOnError is false."
REFUSALS = ".local/share/remit/refusals.json"  # below the home folder. `remit init` writes it
MANAGED = Path("/Library/Application Support/remit" if sys.platform == "darwin" else "/etc/remit", "config.yaml")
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
        known = json.loads(Path(os.path.expanduser("~"), REFUSALS).read_bytes())
        field, answers = known[harness]
        # Another host may be running this harness's hook, under its own name for the event.
        others = {event: answer for _, each in dict(known).values() for event, answer in dict(each).items()}
        return str(field), others | dict(answers)
    # The first release wrote no such file, and knew only these shapes.
    answer: dict[str, object] = {"decision": "deny", "reason": REASON}
    if decision := {"claude-code": "ask", "codex": "deny"}.get(harness):
        specific = {"hookEventName": "PreToolUse", "permissionDecision": decision, "permissionDecisionReason": REASON}
        answer = {"hookSpecificOutput": specific}
    return "hook_event_name", {name: {"systemMessage": CANNOT_RUN, **answer} for name in ("PreToolUse", "BeforeTool")}


def fails_closed(payload: bytes) -> bool:
    """Whether any of the settings say so. With no YAML parser at hand, this looks for the line."""
    config = os.environ.get("XDG_CONFIG_HOME", "")
    paths = [Path(config if config.startswith("/") else os.path.expanduser("~/.config"), "remit/config.yaml")]
    paths += [folder / ".remit.yaml" for start in project_folders(payload) for folder in (start, *start.parents)]
    for path in (MANAGED, *paths):
        with suppress(OSError, ValueError):
            raw = path.read_bytes() if path.is_file() else b""
            if re.search(FAIL_CLOSED, raw.decode(json.detect_encoding(raw), "replace")):
                return True
    return False


def project_folders(payload: bytes) -> list[Path]:
    """Where the call runs, and where the host says that the project is. A call may run outside it."""
    names = [value for name, value in os.environ.items() if name.endswith("_PROJECT_DIR")]
    with suppress(ValueError, AttributeError, TypeError, RecursionError):
        event = json.loads(payload)
        names.append(event.get("cwd"))
        names += event.get("workspace_roots") or ()
    return [Path(name) for name in names if isinstance(name, str) and name.startswith("/")]
