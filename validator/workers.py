"""Runs a job in a thread that can be left behind, since nothing else gets away from a disk that hangs.

Python's own pool waits for its threads at exit, and a new thread for each job costs as much as reading a simple call.
"""

import os
import threading
from collections.abc import Callable
from queue import SimpleQueue

_Inbox = SimpleQueue[tuple[Callable[[], None], "threading.Lock"]]
_idle: list[_Inbox] = []
os.register_at_fork(after_in_child=_idle.clear)  # a child has none of the threads


def run_for_at_most(seconds: float, job: Callable[[], None]) -> None:
    """Returns when the job has ended or the time is up. The job must not raise."""
    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        threading.Thread(target=_work, args=[inbox], daemon=True).start()
    running = threading.Lock()
    running.acquire()
    inbox.put((job, running))
    running.acquire(timeout=max(seconds, 0))


def _work(inbox: _Inbox) -> None:
    while True:
        job, running = inbox.get()
        job()
        del job  # it holds the call, which may be large
        _idle.append(inbox)
        running.release()
