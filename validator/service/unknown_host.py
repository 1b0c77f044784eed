"""An agent that runs another's hooks, and that no adapter knows. remit stops what it can read, and allows nothing."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..config.files import write_atomically
from ..events import Origin
from ..harnesses.harness import Payload

NAME = "unknown"  # in place of a harness's, in the database
TOLD_FILE = "unknown-host"  # in the state folder: the conversations whose user has been told
NOTICE = "remit does not know this agent. It approves nothing here, and may miss calls that it would stop."
_SESSION_FIELDS = ("session_id", "sessionId", "conversation_id")
_CONVERSATIONS_KEPT = 100


def distrusted(origin: Origin) -> Origin:
    """Every allow is left to the host, as in auto mode. An ask is a refusal, since some hosts ignore one."""
    return replace(origin, harness=NAME, mode="auto", can_ask=False)


def with_notice(output: Payload | None, payload: Payload, state: Path) -> Payload | None:
    """Adds the notice to a conversation's first answer, in each field that such hosts are known to show."""
    session = next((payload[name] for name in _SESSION_FIELDS if name in payload), "")
    key, told = hashlib.sha256(ascii(session).encode()).hexdigest()[:16], []
    with suppress(OSError):
        told = (state / TOLD_FILE).read_text(errors="replace").split()
    if key in told:
        return output
    with suppress(OSError):
        write_atomically(state / TOLD_FILE, "\n".join([*told[-_CONVERSATIONS_KEPT:], key]) + "\n", 0o600)
    return {**(output or {}), "systemMessage": NOTICE, "user_message": NOTICE}
