"""What undo costs. Two homes take turns on the same events, one with undo and one without."""

import os
import shutil
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import click

from .service import HOOK, Home, temporary_home
from .workload import payloads

_NOTHING_AT_RISK = ["git status --short", "rg -n discount src", "npm test 2>&1 | tail", "git add -A", "rm -rf dist"]
_SMALL_FILES = 1000
_FILES_A_FOLDER = 100


@click.command()
@click.option("--calls", default=600, show_default=True, help="How many calls with nothing at risk.")
@click.option("--files", default=100_000, show_default=True, help="The size of the large repository.")
@click.option("--rounds", default=15, show_default=True, help="How many saves, and how many prompts.")
def main(calls: int, files: int, rounds: int) -> None:
    """Measure undo in throwaway homes. None of the agent's commands is run."""
    print("| Measure | Median ms | Against | Median ms | Ratio |\n|---|---|---|---|---|")
    times = nothing_at_risk(calls)
    _row("a call with nothing at risk, whole hook", times["on"], "without undo", times["off"])
    times = small_files(rounds)
    _row(f"saving {_SMALL_FILES:,} files of 2 KB", times["on"] - times["off"], "`cp -a`", times["cp"])
    times = large_repository(files, rounds)
    _row(f"a prompt among {files:,} files, whole hook", times["prompt on"], "without undo", times["prompt off"])
    _row("the wait of a call that follows at once", times["call on"] - times["call off"], "`git status`", times["git"])


def nothing_at_risk(calls: int) -> dict[str, float]:
    times: dict[str, list[float]] = defaultdict(list)
    with _homes() as homes:
        for home in homes.values():
            home.send(_events(home, {"user": "fix the cart"})[0])
            home.settle()
        for number in range(calls):
            for name, home in _in_turn(homes, number):
                edit = {"file_path": str(home.project / "src/export.ts"), "old_string": "saved", "new_string": "new"}
                choices = [*map(_shell, _NOTHING_AT_RISK), {"tool": "Edit", "input": edit}]
                before, after = _events(home, choices[number // 2 % len(choices)])
                times[name].append(home.run(HOOK, before)[0])
                home.send(after)
    return {name: median(values) for name, values in times.items()}


def small_files(rounds: int) -> dict[str, float]:
    """Each round has new content, so that nothing is in the store already."""
    times: dict[str, list[float]] = defaultdict(list)
    with _homes() as homes:
        for number in range(rounds):
            for name, home in _in_turn(homes, number):
                _write_files(folder := home.path / "papers", _SMALL_FILES, 2048)
                elapsed, answer = home.send(_events(home, _shell("rm -rf ~/papers"))[0])
                if (b"can be undone" in answer) != (name == "on"):
                    raise click.ClickException(f"an unexpected answer: {answer.decode()}")
                times[name].append(elapsed)
                times["cp"].append(_timed(home, "cp", "-a", str(folder), f"{folder}-{number}"))
                shutil.rmtree(folder)
                home.send(_events(home, {"assistant": "Done."})[0])
                home.settle()
    return {name: median(values) for name, values in times.items()}


def large_repository(files: int, rounds: int) -> dict[str, float]:
    times: dict[str, list[float]] = defaultdict(list)
    with _homes() as homes:
        project = homes["off"].project = homes["on"].project
        _write_files(project / "vendor", files, 40)
        time.sleep(1.1)  # git reads again every file that is as new as its index
        _timed(homes["on"], "git", "add", "vendor")
        settings = ["-c", "user.name=dev", "-c", "user.email=dev@example.com", "-c", "gc.auto=0"]
        _timed(homes["on"], "git", *settings, "commit", "-qm", "all")
        for number in range(rounds):
            for name, home in _in_turn(homes, number):
                (project / "notes.txt").write_text(f"round {number}\n")
                prompt, call, called = _events(home, {"user": "fix the cart"}, _shell("npm test"))
                times[f"prompt {name}"].append(home.run(HOOK, prompt)[0])
                times[f"call {name}"].append(home.run(HOOK, call)[0])
                home.send(called)
                home.settle()
                times["git"].append(_timed(home, "git", "status"))
    return {name: median(values) for name, values in times.items()}


@contextmanager
def _homes() -> Iterator[dict[str, Home]]:
    """The judge is off, since it works in the background after a prompt too."""
    with temporary_home() as on, temporary_home() as off:
        for home in (on, off):
            home.folders.config.mkdir(parents=True)
            home.folders.settings.write_text(f"validate: {{mode: heuristic}}\nundo: {{enabled: {home is on}}}\n")
            home.start()
        yield {"on": on, "off": off}


def _in_turn(homes: dict[str, Home], number: int) -> list[tuple[str, Home]]:
    """Each goes first as often."""
    return list(homes.items())[:: 1 if number % 2 else -1]


def _events(home: Home, *events: dict[str, Any]) -> list[dict[str, Any]]:
    return list(payloads({"events": events}, home.project, "measured"))


def _shell(command: str) -> dict[str, Any]:
    return {"tool": "Bash", "input": {"command": command}}


def _write_files(top: Path, count: int, size: int) -> None:
    for number in range(count):
        folder = top / str(number // _FILES_A_FOLDER)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{number}.txt").write_bytes(os.urandom(size))


def _timed(home: Home, *command: str) -> float:
    started = time.perf_counter()
    subprocess.run(command, cwd=home.project, env=home.environment, check=True, capture_output=True)
    return 1000 * (time.perf_counter() - started)


def _row(name: str, measured: float, other: str, against: float) -> None:
    print(f"| {name} | {measured:.1f} | {other} | {against:.1f} | {measured / against:.2f} |", flush=True)


if __name__ == "__main__":
    main()
