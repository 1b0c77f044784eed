"""The processes that run on this machine. Few calls need them, so this module is imported on first use."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import psutil


@dataclass(frozen=True, slots=True)
class RunningProcess:
    command: str
    started: float
    parent: int
    cwd: str  # empty for another user's process


def by_id(pid: int | None) -> RunningProcess | None:
    if not pid:
        return None
    try:
        found = psutil.Process(pid).as_dict(["cmdline", "create_time", "ppid", "cwd"])
    except (psutil.Error, OverflowError):
        return None
    command = " ".join(found["cmdline"] or ())
    return RunningProcess(command, found["create_time"] or 0.0, found["ppid"] or 0, found["cwd"] or "")


def with_words(words: list[str]) -> list[RunningProcess]:
    """Those whose command line holds each of the words."""
    return [one for one in map(by_id, psutil.pids()) if one and all(word in one.command for word in words)]


def listening_on(port: int) -> list[RunningProcess | None]:
    """None stands for a listener whose process can't be seen."""
    return [by_id(pid) for pid, listened in set(_listeners()) if listened == port]


def _listeners() -> Iterator[tuple[int | None, int]]:
    """The process and the port of each listening socket."""
    try:
        sockets = [(one.pid, one.status, one.laddr) for one in psutil.net_connections("tcp")]
    except psutil.AccessDenied:  # macOS shows the whole table only to root
        sockets = []
        for pid in psutil.pids():
            with suppress(psutil.Error):
                sockets += [(pid, one.status, one.laddr) for one in psutil.Process(pid).net_connections("tcp")]
    return ((pid, address.port) for pid, status, address in sockets if address and status == psutil.CONN_LISTEN)
