"""log.jsonl: one event a line, under castlegate's event names. It never holds an argument's value."""

import json
import os
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..errors import RemitError
from .redaction import one_line


class EventLog:
    def __init__(self, state: Path | None) -> None:
        self._path = str(state / "log.jsonl") if state else None

    def write(self, event: str, **fields: Any) -> None:
        """A log that can't be written never changes a decision."""
        if self._path is None:
            return
        line = json.dumps({"at": timestamp(), "service": "remit", "event": event, **fields}) + "\n"
        with suppress(OSError):
            descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW, 0o600)
            try:
                os.write(descriptor, line.encode())
            finally:
                os.close(descriptor)


def timestamp(seconds: float | None = None) -> str:
    """UTC with milliseconds, as JavaScript writes it."""
    seconds = time.time() if seconds is None else seconds
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(seconds)) + f".{int(seconds % 1 * 1000):03d}Z"


def describe(error: BaseException) -> str:
    """remit's own errors name a cause. Any other message may quote an argument, so it gives way to its place."""
    if isinstance(error, RemitError):
        return one_line(str(error))
    frames = traceback.extract_tb(error.__traceback__)
    place = f" in {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    detail = getattr(error, "sqlite_errorname", None) or getattr(error, "strerror", None)
    return f"{type(error).__name__}{place}" + (f" ({detail})" if detail else "")
