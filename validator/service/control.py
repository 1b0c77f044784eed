"""Asks the running service for its process id, or to stop."""

import contextlib
import time
from importlib import import_module

from ..config.files import stamp
from ..config.folders import Folders
from .protocol import STATUS, STOP, control_request


def service_pid(folders: Folders) -> int | None:
    return _send(folders, STATUS)


def stop_service(folders: Folders) -> bool:
    """Whether one was running. Waits a moment for it to close the database."""
    stopped = _send(folders, STOP) is not None
    deadline = time.monotonic() + 3
    while stopped and stamp(f"{folders.database}-wal") and time.monotonic() < deadline:
        time.sleep(0.02)
    return stopped


def _send(folders: Folders, verb: str) -> int | None:
    try:
        with contextlib.chdir(folders.state):
            return int(import_module("remit.hooks.relay").exchange(control_request(verb)))
    except (OSError, ValueError):
        return None
