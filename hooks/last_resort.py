"""The hook's answer when remit itself can't run. Standard library only."""

import json
import os
import re
import time
from contextlib import suppress
from pathlib import Path

CANNOT_RUN = "remit could not run. `remit doctor` says why."
FAIL_CLOSED = rb"""(?m)^[^#\r\n]{0,200}\bfailOpenOnError["']? *: *(?i:false|no|off)\b"""


def give_up(private: bool, request: bytes) -> bytes:
    """Tell the user, and leave a mark so that remit catches up on what it missed."""
    if private:
        with suppress(OSError), open("missed", "w") as marker:
            marker.write(str(time.time()))
    answer: dict[str, object] = {"systemMessage": CANNOT_RUN}
    header, _, payload = request.partition(b"\0\0")
    if re.search(rb'"hook_event_name"\s*:\s*"(?:PreToolUse|BeforeTool)"', payload) and fails_closed(payload):
        harness, reason = header.partition(b"\0")[0], f"{CANNOT_RUN} validate.failOpenOnError is false."
        if harness in (b"claude-code", b"codex"):
            decision = {"permissionDecision": "ask" if harness == b"claude-code" else "deny"}
            answer["hookSpecificOutput"] = {
                "hookEventName": "PreToolUse",
                "permissionDecisionReason": reason,
            } | decision
        else:
            answer |= {"decision": "deny", "reason": reason}
    return json.dumps(answer).encode()


def fails_closed(payload: bytes) -> bool:
    """Whether the user's or the project's settings say so. With no YAML parser at hand, this looks for the line."""
    config = os.environ.get("XDG_CONFIG_HOME", "")
    paths = [Path(config if config.startswith("/") else os.path.expanduser("~/.config"), "remit/config.yaml")]
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        cwd = Path(json.loads(payload)["cwd"])
        paths += [folder / ".remit.yaml" for folder in (cwd, *cwd.parents)]
    for path in paths:
        with suppress(OSError, ValueError):
            if path.is_file() and re.search(FAIL_CLOSED, path.read_bytes().replace(b"\0", b"")):  # in UTF-16 too
                return True
    return False
