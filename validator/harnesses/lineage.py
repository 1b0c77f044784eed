"""The processes above a hook. A harness that runs below another was started by an agent, not by a person."""

import os
import time
from contextlib import suppress

_SHELLS = frozenset({"sh", "dash", "bash", "zsh"})
_DEEPEST = 64


def lineage(pid: int) -> list[str]:
    """The harness, then its ancestors, each as its id and start time, since ids are used again."""
    import psutil  # only the first event of a conversation needs it

    found: list[str] = []
    booted = psutil.boot_time() if psutil.LINUX else None
    with suppress(psutil.Error):
        while pid > 0 and len(found) < _DEEPEST:
            process = psutil.Process(pid)
            if found or process.name() not in _SHELLS:  # a shell just above the hook only runs its command
                found.append(f"{pid}@{_start(process.create_time(), booted)}")
            pid = process.ppid()
    return found


def _start(created: float, booted: float | None) -> str:
    """As the database holds it. On Linux that is ticks since boot, which stay the same when the clock is set."""
    if booted is None:
        return " ".join(time.ctime(created).split())
    return str(round((created - booted) * os.sysconf("SC_CLK_TCK")))
