"""The processes above a hook. A harness that runs below another was started by an agent, not by a person."""

import os
import subprocess
from collections.abc import Callable

_SHELLS = frozenset({"sh", "dash", "bash", "zsh"})
_DEEPEST = 64

Process = tuple[str, int, str]  # name, parent, start time


def lineage(pid: int) -> list[str]:
    """The harness, then its ancestors, each as its id and start time, since ids are used again."""
    describe = _from_proc if os.path.exists("/proc/self/stat") else _from_ps()
    found: list[str] = []
    while pid > 0 and len(found) < _DEEPEST and (process := describe(pid)):
        name, parent, started = process
        if found or name not in _SHELLS:  # a shell just above the hook only runs its command
            found.append(f"{pid}@{started}")
        pid = parent
    return found


def _from_proc(pid: int) -> Process | None:
    try:
        with open(f"/proc/{pid}/stat", errors="replace") as file:
            name, _, rest = file.read().partition("(")[2].rpartition(")")
    except OSError:
        return None
    fields = rest.split()
    return name, int(fields[1]), fields[19]


def _from_ps() -> Callable[[int], Process | None]:
    command = ["ps", "-A", "-o", "pid=,ppid=,lstart=,comm="]
    try:
        output = subprocess.run(command, capture_output=True, text=True, timeout=2, env={"PATH": os.defpath}).stdout
    except (OSError, subprocess.TimeoutExpired):
        output = ""
    rows = [row for line in output.splitlines() if len(row := line.split(None, 7)) == 8]
    return {int(row[0]): (os.path.basename(row[7]), int(row[1]), " ".join(row[2:7])) for row in rows}.get
