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
    habits = general["task-habits"].get(runner, ())
    for folder in lineage(cwd)[: 1 if "stays-here" in habits else _FOLDERS_UP]:
        paths = (f"{folder}/{file}" for file in general["task-files"].get(runner, ()))
        found = [(path, text) for path in paths if (text := read(path)) is not None]
        for path, text in found if "merges" in habits else found[:1]:
            included = _included_by(text, folder) if "includes" in habits else []
            tasks = parse_tasks(runner, "\n".join([text, *(read(one) or "" for one in included)]))
            if name in tasks:
                joined = _join(tasks, name)
                return None if joined is None else TaskText(joined, folder, (path, *included))
        for tasks_folder in general["task-folders"].get(runner, ()):
            if read(path := f"{folder}/{tasks_folder}/{name.replace(':', '/')}") is not None:
                return TaskText(shlex.quote(path), folder)
        if found and "merges" not in habits:
            break
    return None


def _included_by(text: str, folder: str) -> list[str]:
    names = [name for line in re.findall(r"^-?include +(.+)", text, re.MULTILINE) for name in line.split()]
    return [f"{folder}/{name}" for name in names[:_MAX_INCLUDES] if ".env" not in name]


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
