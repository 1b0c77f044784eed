"""A host that has remit in several of its files runs each hook for one event. Only the first is acted on."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from ..events import Reply
from ..harnesses.launcher import SCOPE_VARIABLE
from .protocol import Request

_EVENTS_KEPT = 256


@dataclass
class _Answered:
    hook: tuple[str, ...]  # the first to bring it
    lock: threading.Lock = field(default_factory=threading.Lock)
    reply: Reply | None = None


class Repeats:
    def __init__(self) -> None:
        self._seen: OrderedDict[bytes, _Answered] = OrderedDict()
        self._lock = threading.Lock()

    def once(self, request: Request, handle: Callable[[], Reply]) -> Reply:
        """A later hook gets only the verdict, and no ask, since each ask opens a dialog.

        Two equal calls that are made at once have one payload, so what the first hook brings again is a new event.
        """
        # A host that can't mark the user's hook and the project's runs them in different folders.
        hook = request.harness, request.environment.get(SCOPE_VARIABLE, ""), request.environment.get("PWD", "")
        with self._lock:
            seen = self._seen.setdefault(hashlib.sha256(request.payload).digest(), _Answered(hook))
            if len(self._seen) > _EVENTS_KEPT:
                self._seen.popitem(last=False)
        with seen.lock:
            if seen.reply is None or hook == seen.hook:
                seen.reply = handle()
                return seen.reply
            verdict = seen.reply.verdict
            return Reply(verdict if verdict and verdict.verdict != "ask" else None)
