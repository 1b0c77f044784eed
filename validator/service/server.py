"""The resident service: answers on its socket until it is idle, outdated or replaced."""

import gc
import os
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ..audit.sender import AuditSender
from ..config.files import Stamp, stamp
from ..config.folders import HOOKS, PACKAGE, RULES, Folders
from ..harnesses.registry import DIGEST_FOLDERS
from ..store.pruning import prune
from .answer import Answerer
from .protocol import LENGTH_DIGITS, MAX_PAYLOAD_BYTES, STATUS, STOP, Request

SOCKET = "service.sock"
IDLE_SECONDS = 30 * 60
_LOOK_AROUND_SECONDS = 2
_THREADS = 64
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at Python's 700, most calls would wait for one
_CLIENT = str(HOOKS / "client.py")


class Service:
    """Runs with the state folder as its working directory."""

    def __init__(self, listener: socket.socket, folders: Folders, idle_seconds: float = IDLE_SECONDS) -> None:
        self._listener = listener
        self._folders = folders
        self._idle_seconds = idle_seconds
        self._socket_inode = os.stat(SOCKET).st_ino
        self._client = stamp(_CLIENT)
        self._sources = _source_stamps()
        self._answerer = Answerer(folders, with_judge=True)
        self._sender = AuditSender()
        self._last_request = time.monotonic()
        self._stopping = threading.Event()

    def run(self) -> None:
        gc.freeze()  # the rules never go away, so no collection need walk them
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
        threading.Thread(target=self._watch, daemon=True).start()
        self._listener.settimeout(0.2)
        try:
            with ThreadPoolExecutor(_THREADS) as pool:
                while True:
                    try:
                        pool.submit(self._serve, self._listener.accept()[0])
                    except TimeoutError:
                        if self._stopping.is_set():  # only now, when those who were queued have been taken
                            break
        finally:
            self.stop()
            self._listener.close()
            self._sender.close()
            self._answerer.close()

    def stop(self) -> None:
        """Give up the socket at once, so that the next hook starts a new service."""
        if not self._stopping.is_set():
            self._stopping.set()
            if self._has_socket():
                with suppress(OSError):
                    os.unlink(SOCKET)

    def _serve(self, connection: socket.socket) -> None:
        with connection, suppress(OSError, ValueError):
            connection.settimeout(10)
            request = Request.parse(_receive(connection))
            self._last_request = time.monotonic()
            if request.harness in (STOP, STATUS):
                if request.harness == STOP:
                    self.stop()
                connection.sendall(b"%d\0" % os.getpid())
            elif request.client not in (_CLIENT, "-") or stamp(_CLIENT) != self._client:
                self.stop()  # another installation is in use now. With no answer, its client starts its own service
            else:
                connection.sendall(self._answerer.answer(request) + b"\0")

    def _watch(self) -> None:
        pruned = 0.0
        while not self._stopping.wait(_LOOK_AROUND_SECONDS):
            idle = time.monotonic() - self._last_request
            outdated = idle > _LOOK_AROUND_SECONDS and _source_stamps() != self._sources
            if idle > self._idle_seconds or outdated or not self._has_socket():
                self.stop()
            elif time.time() - pruned > 24 * 3600:
                pruned = time.time()
                prune(self._answerer.keeper.database, self._folders, DIGEST_FOLDERS)
            else:
                keeper = self._answerer.keeper
                self._sender.look(keeper.database, keeper.setups.of("/").settings.audit_endpoint)

    def _has_socket(self) -> bool:
        found = stamp(self._folders.state / SOCKET)
        return found is not None and found[0] == self._socket_inode


def _receive(connection: socket.socket) -> bytes:
    """Past the limit, the rest is read and dropped, so that the client can finish writing and get its answer."""
    parts: list[bytes] = []
    size, length = 0, -1
    buffer = bytearray(1 << 16)  # recv() shrinks its own to fit, and the splinters make the heap grow without end
    while size != length and (part := bytes(memoryview(buffer)[: connection.recv_into(buffer)])):
        if not parts and part[:LENGTH_DIGITS].isdigit():
            length, part = int(part[:LENGTH_DIGITS]), part[LENGTH_DIGITS:]
        if size <= MAX_PAYLOAD_BYTES + (1 << 20):
            parts.append(part)
        size += len(part)
    return b"".join(parts)


def _source_stamps() -> list[Stamp]:
    return [stamp(path) for path in sorted([*PACKAGE.rglob("*.py"), *RULES.rglob("*.yaml")])]
