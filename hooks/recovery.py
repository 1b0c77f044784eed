"""What the hook client does when no service answers: start one, or else decide without one. Standard library only."""

import fcntl
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

SOCKET = "service.sock"
DEADLINE_SECONDS = 18  # the harness grants 20
# -E and -P keep a project's files and variables from shadowing a module. -I would also hide `pip install --user`.
PYTHON = [sys.executable, "-E", "-P", "-m"]


def recover(state: bytes, request: bytes, exchange: Callable[[bytes], bytes], hung: bool) -> bytes:
    """The answer to print. It never raises, since a hook that fails lets the call run."""
    deadline = time.monotonic() + DEADLINE_SECONDS - (8 if hung else 0)
    private = False
    with suppress(OSError):
        enter(state)
        private = True
        if hung:
            os.unlink(SOCKET)  # the next hook starts a new service, and this one exits if it ever wakes
        else:
            start_service()
            return exchange(request)
    with suppress(OSError, subprocess.SubprocessError):
        command, seconds = [*PYTHON, "remit.service", "--once"], deadline - time.monotonic()
        return subprocess.run(command, input=request, capture_output=True, cwd="/", timeout=seconds, check=True).stdout
    answer: bytes = __import__("last_resort").give_up(private, request)
    return answer


def enter(state: bytes) -> None:
    os.makedirs(state, 0o700, exist_ok=True)
    os.chdir(state)
    folder = os.stat(".")
    if folder.st_uid != os.getuid():
        raise PermissionError("the state folder belongs to another user")
    if folder.st_mode & 0o077:
        os.chmod(".", folder.st_mode & 0o700)
        with suppress(FileNotFoundError):
            os.unlink(SOCKET)  # it was open to others, so this may not be ours


def start_service() -> None:
    """Hand the service a socket that already listens, so that hooks queue on it while the service loads."""
    if listener := listen():
        with listener:
            subprocess.Popen(
                [*PYTHON, "remit.service", "--socket", str(listener.fileno())],
                pass_fds=[listener.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,  # a harness waits for whoever holds the hook's output open
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )


def listen() -> socket.socket | None:
    """A new socket in the current folder, or None where a service already has one."""
    with socket_lock():
        with socket.socket(socket.AF_UNIX) as probe, suppress(OSError):
            probe.settimeout(1)
            probe.connect(SOCKET)
            return None
        with suppress(FileNotFoundError):
            os.unlink(SOCKET)
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(SOCKET)
        listener.listen(256)
        return listener


@contextmanager
def socket_lock() -> Iterator[None]:
    """Held by whoever makes or removes the socket, so that many hooks at once start one service."""
    with open("service.lock", "a") as lock:
        for _ in range(400):
            with suppress(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            time.sleep(0.005)
        else:
            raise TimeoutError("another process holds the service's lock")
        yield
