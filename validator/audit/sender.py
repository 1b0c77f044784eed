"""Starts the export in a child of the service, so that neither the SDK nor the network delays a call."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import suppress

from ..store.database import Database
from ..store.exports import export_mark, next_batch

_EVERY_SECONDS = 60
# The service has its environment from an agent, whose own OTEL_ variables and proxy are not meant for remit.
_PASSED_ON = ("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "LANG")


class AuditSender:
    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._next = 0.0

    def look(self, database: Database, endpoint: str | None) -> None:
        """Call it often. A failure only puts the export off."""
        if self._child and self._child.poll() is None:
            return
        if not endpoint or time.monotonic() < self._next:
            return
        self._next = time.monotonic() + _EVERY_SECONDS
        with suppress(OSError, sqlite3.Error):
            if any(next_batch(database, export_mark(database, endpoint), time.time(), limit=1)):
                self._child = subprocess.Popen(
                    [sys.executable, "-E", "-P", "-m", "remit.audit"],
                    env={name: os.environ[name] for name in _PASSED_ON if name in os.environ},
                    stdin=subprocess.DEVNULL,
                )

    def close(self) -> None:
        if self._child:
            self._child.kill()
            self._child.wait()
