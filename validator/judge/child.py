"""Runs a GGUF model in a child process, so that a crash or a hang in native code costs one answer."""

import contextlib
import json
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

from .model_file import file_stamp
from .scorer import BUSY, JudgeError, Odds

_LOAD_SECONDS = 120


class _Child:
    """One process, and the socket that is its standard input. Each message is a line of JSON."""

    def __init__(self, path: Path, stamp: str) -> None:
        self.stamp = stamp
        self.started = time.monotonic()
        self.loaded = False
        self._received = b""
        self._socket, theirs = socket.socketpair()
        command = [sys.executable, "-E", "-P", "-m", f"{__package__}.worker", str(path.absolute())]
        try:
            self.process = subprocess.Popen(
                command, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd="/"
            )
        except OSError as error:
            self._socket.close()
            raise JudgeError(f"the model's process could not start: {error.strerror}") from None
        finally:
            theirs.close()

    def send(self, message: object, deadline: float) -> None:
        self._wait_until(deadline)
        self._socket.sendall(json.dumps(message).encode() + b"\n")

    def receive(self, deadline: float) -> Any:
        while b"\n" not in self._received:
            self._wait_until(deadline)
            if not (data := self._socket.recv(4096)):
                raise ConnectionResetError
            self._received += data
        line, _, self._received = self._received.partition(b"\n")
        return json.loads(line)

    def ending(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(0.05)
        status = self.process.returncode
        if status is None:
            return "it hung up"
        return signal.strsignal(-status) or f"signal {-status}" if status < 0 else f"exit status {status}"

    def stop(self) -> None:
        self.process.kill()
        self._socket.close()
        # A large model takes a while to die, and the caller's deadline may have passed.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(0.05)

    def _wait_until(self, deadline: float) -> None:
        self._socket.settimeout(max(deadline - time.monotonic(), 0.001))


class ChildScorer:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._child: _Child | None = None
        self._closed = False

    def warm(self) -> None:
        if self._lock.acquire(blocking=False):  # whoever holds it has a child already
            try:
                self._running()
            finally:
                self._lock.release()

    def score(self, exchange: str, act: str, deadline: float) -> Odds:
        if not self._lock.acquire(timeout=max(deadline - time.monotonic(), 0)):
            raise JudgeError(BUSY)
        try:
            return self._ask(self._running(), exchange, act, deadline)
        finally:
            self._lock.release()

    def close(self) -> None:
        """For good, so that a reader in the background starts no other process."""
        self._closed = True
        with self._lock:
            self._stop()

    def _running(self) -> _Child:
        if self._closed:
            raise JudgeError("the model was stopped")
        stamp = file_stamp(self._path)
        if self._child and (self._child.stamp != stamp or self._child.process.poll() is not None):
            self._stop()
        self._child = self._child or _Child(self._path, stamp)
        return self._child

    def _ask(self, child: _Child, exchange: str, act: str, deadline: float) -> Odds:
        try:
            if not child.loaded:
                self._checked(child.receive(deadline))
                child.loaded = True
            if deadline <= time.monotonic():  # spent in waiting, which is no fault of the child's
                raise JudgeError("the model was late: no time was left to ask it")
            child.send([exchange, act], deadline)
            return Odds(*self._checked(child.receive(deadline))["odds"])
        except TimeoutError:
            # A model that needs longer than one deadline to load would never be ready if each miss killed it.
            if not child.loaded and time.monotonic() - child.started < _LOAD_SECONDS:
                raise JudgeError("the model was late: it is still loading") from None
            self._stop()
            raise JudgeError("the model was late, and will be started again") from None
        except OSError:
            ending = child.ending()
            self._stop()
            raise JudgeError(f"the model {self._path} crashed ({ending})") from None

    def _checked(self, answer: Any) -> Any:
        if "error" in answer:
            self._stop()
            raise JudgeError(f"the model file {self._path} can't be used: {answer['error']}")
        return answer

    def _stop(self) -> None:
        if self._child:
            self._child.stop()
        self._child = None
