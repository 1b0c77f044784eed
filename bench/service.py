"""A throwaway home with remit installed, and its service."""

import json
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil

from remit.config.builtin import load_through_cache
from remit.config.folders import Folders
from remit.harnesses.launcher import hook_command, write_launcher
from remit.service.control import service_pid, stop_service

from .workload import environment, make_project

HOOK = ["sh", "-c", hook_command("claude-code")]


class Home:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.project = make_project(path)
        self.environment = environment(path)
        self.folders = Folders.of(self.environment)
        write_launcher(self.folders)
        load_through_cache(self.folders)  # as `remit init` does

    def run(self, command: Sequence[str], payload: dict[str, Any]) -> tuple[float, bytes]:
        """The milliseconds that a whole process takes, and its output."""
        raw, started = json.dumps(payload).encode(), time.perf_counter()
        done = subprocess.run(command, input=raw, cwd=self.project, env=self.environment, capture_output=True)
        return 1000 * (time.perf_counter() - started), done.stdout

    def start(self) -> None:
        self.run(HOOK, {"hook_event_name": "SessionStart", "session_id": "start", "cwd": str(self.project)})

    def send(self, payload: dict[str, Any]) -> tuple[float, bytes]:
        """The milliseconds of one exchange with the running service, with no process started, and its answer."""
        request = f"claude-code\0-\0001\0\0{json.dumps(payload)}".encode()
        with chdir(self.folders.state), socket.socket(socket.AF_UNIX) as connection:
            started = time.perf_counter()
            connection.connect("service.sock")
            connection.sendall(request)
            connection.shutdown(socket.SHUT_WR)
            answer = b"".join(iter(lambda: connection.recv(65536), b""))
            return 1000 * (time.perf_counter() - started), answer

    def settle(self) -> None:
        """Wait until the service has read the last prompt in the background, as it does while an agent thinks."""
        before = None
        while (now := sum(self._of_each_process(lambda one: sum(one.cpu_times()[:2])))) != before:
            before = now
            time.sleep(0.03)

    def megabytes(self) -> float:
        """The resident memory of the service and its children."""
        return sum(self._of_each_process(lambda one: one.memory_info().rss)) / 2**20

    def _of_each_process(self, measure: Callable[[psutil.Process], float]) -> Iterator[float]:
        service = psutil.Process(service_pid(self.folders))
        for process in (service, *service.children()):
            with suppress(psutil.NoSuchProcess):  # a git that has just ended
                yield measure(process)

    def stop(self) -> None:
        stop_service(self.folders)


@contextmanager
def temporary_home() -> Iterator[Home]:
    with tempfile.TemporaryDirectory(prefix="remit-bench-") as folder:
        home = Home(Path(folder).resolve() / "home")
        try:
            yield home
        finally:
            home.stop()
