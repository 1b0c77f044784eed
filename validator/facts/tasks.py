"""Finds one of a project's tasks, and joins it with those that it needs."""

import re
import shlex
from collections.abc import Callable, Mapping
from typing import Any

from ..effects.disk import TaskText
from .places import lineage
from .task_formats import MAX_TASKS, MAX_TEXT, Tasks, parse_tasks

_FOLDERS_UP = 12
_MAX_INCLUDES = 10


def read_task(
    general: Mapping[str, Any], runner: str, name: str, cwd: str, read: Callable[[str], str | None]
) -> TaskText | None:
    """`general` is rules/programs.yaml. An empty name is the default task."""
    for folder in lineage(cwd)[: 1 if runner == "make" else _FOLDERS_UP]:
        paths = (f"{folder}/{file}" for file in general["task-files"].get(runner, ()))
        found = [(path, text) for path in paths if (text := read(path)) is not None]
        for path, text in found if runner == "mise" else found[:1]:  # only mise adds its files up
            tasks, included = _tasks_in(runner, text, folder, read)
            if name in tasks:
                joined = _join(tasks, name)
                return None if joined is None else TaskText(joined, folder, (path, *included))
        for tasks_folder in general["task-folders"].get(runner, ()):
            if read(path := f"{folder}/{tasks_folder}/{name.replace(':', '/')}") is not None:
                return TaskText(shlex.quote(path), folder)
        if found and runner != "mise":
            break
    return None


def _tasks_in(runner: str, text: str, folder: str, read: Callable[[str], str | None]) -> tuple[Tasks, list[str]]:
    """The tasks of one file and of those that it includes, and the paths of these."""
    lines = re.findall(r"^-?include +(.+)", text, re.MULTILINE) if runner == "make" else []
    names = [name for line in lines for name in line.split()]
    included = [f"{folder}/{name}" for name in names[:_MAX_INCLUDES] if ".env" not in name]
    return parse_tasks(runner, "\n".join([text, *(read(path) or "" for path in included)])), included


def _join(tasks: Tasks, name: str) -> str | None:
    seen: set[str] = set()

    def lines(name: str) -> list[str]:
        if name in seen or name not in tasks or len(seen) > MAX_TASKS:
            return []
        seen.add(name)
        task = tasks[name]
        before = [line for need in task.needs for line in lines(need)]
        return before + task.lines + [line for later in task.then for line in lines(later)]

    found = [line for line in lines(name) if line.strip()]
    # Each part has its own shell, so a `cd` in one does not reach the next.
    text = "\n".join(f"( {line}\n)" if len(found) > 1 and "cd " in line else line for line in found)
    return text if len(seen) <= MAX_TASKS and len(text) <= MAX_TEXT else None
