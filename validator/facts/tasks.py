"""Reads the shell text of a project's task from its task file. Nothing is run."""

import json
import re
import shlex
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..config.documents import parse_document
from ..errors import DocumentError
from .places import lineage

_MAX_TASKS = 60
_MAX_TEXT = 200_000
_MAKE_VARIABLE = re.compile(r"(?:(?:export|override) +)?([\w.-]+)\s*(\?|\+|:{0,3})=\s*(.*)")
_MAKE_RULE = re.compile(r"([^\s:=#][^:=#]*)::?(?!=)([^;#]*)(?:;(.*))?")
_MAKE_REFERENCE = re.compile(r"\$(?:[({]([\w.-]+)[)}]|([$@<^]))")
_MAKE_FUNCTION = re.compile(r"\$\((\w[\w-]*+) ")
_JUST_RECIPE = re.compile(r"@?([\w-]++)((?:[^:'\"]|'[^']*'|\"[^\"]*\")*+):(?!=)([^#]*)")
_JUST_VARIABLE = re.compile(r"(?:(export|alias) +)?([\w-]+)\s*:=\s*(.*)")
_TEMPLATE = re.compile(r"\{\{-?\s*+([^{}]{0,200})\}\}")


@dataclass(slots=True)
class _Task:
    lines: list[str] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)
    then: list[str] = field(default_factory=list)


_Tasks = Mapping[str, _Task]


def read_task(runner: str, name: str, cwd: str, read: Callable[[str], str | None]) -> tuple[str, str] | None:
    """The text, with the tasks that it needs, and its folder. An empty name is the default task."""
    if runner not in _FORMATS:
        return None
    for folder in lineage(cwd)[: 1 if runner == "make" else 12]:
        texts = [text for file in _FORMATS[runner][1] if (text := read(f"{folder}/{file}")) is not None]
        for text in texts if runner == "mise" else texts[:1]:
            if runner == "make":
                text = _with_includes(text, folder, read)
            if name in (tasks := _parse(runner, text)):
                return _join(tasks, name, folder)
        if runner == "mise":
            for tasks_folder in ("mise-tasks", ".mise-tasks", ".mise/tasks", "mise/tasks", ".config/mise/tasks"):
                if read(path := f"{folder}/{tasks_folder}/{name.replace(':', '/')}") is not None:
                    return shlex.quote(path), folder
        elif texts:
            break
    return None


def _join(tasks: _Tasks, name: str, folder: str) -> tuple[str, str] | None:
    seen: set[str] = set()

    def lines(name: str) -> list[str]:
        if name in seen or name not in tasks or len(seen) > _MAX_TASKS:
            return []
        seen.add(name)
        task = tasks[name]
        before = [line for need in task.needs for line in lines(need)]
        return before + task.lines + [line for later in task.then for line in lines(later)]

    found = [line for line in lines(name) if line.strip()]
    # Each part has its own shell, so a `cd` in one does not reach the next.
    text = "\n".join(f"( {line}\n)" if len(found) > 1 and "cd " in line else line for line in found)
    return (text, folder) if len(seen) <= _MAX_TASKS and len(text) <= _MAX_TEXT else None


@lru_cache(maxsize=32)
def _parse(runner: str, text: str) -> _Tasks:
    try:
        return _FORMATS[runner][0](text)
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError, DocumentError):
        return {}


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _strings(value: Any) -> list[str]:
    return [item for item in _listed(value) if isinstance(item, str)]


def _npm(text: str) -> _Tasks:
    scripts = json.loads(text).get("scripts", {})
    return {name: _Task(_strings(line), [f"pre{name}"], [f"post{name}"]) for name, line in scripts.items()}


def _composer(text: str) -> _Tasks:
    tasks = {}
    for name, value in json.loads(text).get("scripts", {}).items():
        lines = [re.sub(r"^@(php|composer) ", r"\1 ", line) for line in _strings(value)]
        commands = [line for line in lines if not line.startswith("@") and not re.fullmatch(r"[\w\\]+::\w+", line)]
        tasks[name] = _Task(commands, [line[1:].partition(" ")[0] for line in lines if line.startswith("@")])
    return tasks


def _deno(text: str) -> _Tasks:
    plain = re.sub(r'("(?:[^"\\]|\\.)*+"?)|//[^\n]*|/\*.*?(?:\*/|\Z)', lambda m: m[1] or "", text, flags=re.DOTALL)
    plain = re.sub(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[}\]])', lambda m: m[1] or "", plain)
    tasks = {n: t if isinstance(t, dict) else {"command": t} for n, t in json.loads(plain).get("tasks", {}).items()}
    return {name: _Task(_strings(t.get("command")), _strings(t.get("dependencies"))) for name, t in tasks.items()}


def _in_folder(folder: Any, lines: list[str]) -> list[str]:
    return [f"cd {shlex.quote(folder)}\n{line}" for line in lines] if isinstance(folder, str) else lines


def _mise(text: str) -> _Tasks:
    tasks: dict[str, _Task] = {}
    for name, entry in tomllib.loads(text).get("tasks", {}).items():
        entry = entry if isinstance(entry, dict) else {"run": entry}
        steps = [step for step in _listed(entry.get("run")) if isinstance(step, dict)]
        needs = _strings(entry.get("depends")) + [n for s in steps for n in _strings(s.get("task") or s.get("tasks"))]
        lines = [_fill(line, {"config_root": "."}) for line in _strings(entry.get("run")) + _strings(entry.get("file"))]
        folder = _fill(entry["dir"], {"config_root": "."}) if "dir" in entry else None
        task = _Task(
            _in_folder(folder, lines), [n.partition(" ")[0] for n in needs], _strings(entry.get("depends_post"))
        )
        tasks |= dict.fromkeys([name, *_strings(entry.get("alias"))], task)
    for task in tasks.values():
        for stem in [need.partition("*")[0] for need in task.needs if "*" in need][:_MAX_TASKS]:
            task.needs += [name for name in tasks if name.startswith(stem)]
    return tasks | ({"": tasks["default"]} if "default" in tasks else {})


def _taskfile(text: str) -> _Tasks:
    document = parse_document(Path("Taskfile.yml"), text).data
    tasks: dict[str, _Task] = {}
    for name, entry in document.get("tasks", {}).items():
        entry = entry if isinstance(entry, dict) else {"cmds": entry}
        values = {**(document.get("vars") or {}), **(entry.get("vars") or {})}
        variables = {f".{key}": value for key, value in values.items() if isinstance(value, str)} | {".CLI_ARGS": ""}
        steps = _listed(entry.get("cmds")) + _listed(entry.get("cmd"))
        commands = [step.get("cmd") or step.get("defer") if isinstance(step, dict) else step for step in steps]
        called = [step for step in steps if isinstance(step, dict)] + _listed(entry.get("deps"))
        needs = _strings([step.get("task") if isinstance(step, dict) else step for step in called])
        task = _Task(_in_folder(entry.get("dir"), [_fill(line, variables) for line in _strings(commands)]), needs)
        tasks |= dict.fromkeys([str(name), *_strings(entry.get("aliases"))], task)
    return tasks | ({"": tasks["default"]} if "default" in tasks else {})


def _fill(line: str, variables: Mapping[str, str]) -> str:
    """A `{{name}}` that is not known becomes a shell variable, which the shell reader leaves unresolved."""
    return _TEMPLATE.sub(lambda match: variables.get(match[1].strip(), "${value}")[:2000], line)


def _just(text: str) -> _Tasks:
    tasks: dict[str, _Task] = {}
    variables: dict[str, str] = {}
    task = None
    for line in text.replace("\\\n", " ").split("\n"):
        if line[:1] in (" ", "\t") and task:
            task.lines.append(line.strip().lstrip("@-"))
        elif assigned := _JUST_VARIABLE.match(line):
            if assigned[1] == "alias":
                tasks[assigned[2]] = _Task(needs=[assigned[3].strip()])
            elif literal := re.fullmatch(r"""(["'])([^"']*)\1\s*""", assigned[3]):
                variables[assigned[2]] = literal[2]
        elif recipe := _JUST_RECIPE.match(line):
            task = tasks[recipe[1]] = _Task(needs=re.findall(r"[\w-]+", recipe[3]))
            tasks.setdefault("", task)
    for task in tasks.values():
        lines = [_fill(line, variables) for line in task.lines]
        task.lines = ["\n".join(lines)] if lines and lines[0].startswith("#!") else lines
    return tasks


def _with_includes(text: str, folder: str, read: Callable[[str], str | None]) -> str:
    names = [name for line in re.findall(r"^-?include +(.+)", text, re.MULTILINE) for name in line.split()]
    return "\n".join([text, *(read(f"{folder}/{name}") or "" for name in names[:10] if ".env" not in name)])


def _make(text: str) -> _Tasks:
    tasks: dict[str, _Task] = {}
    variables = {"MAKE": "make", "RM": "rm -f", "CURDIR": ".", "CC": "cc", "CXX": "c++"}
    current: list[_Task] = []
    for line in text.replace("\\\n", " ").split("\n"):
        if line.startswith("\t"):
            for task in current:
                task.lines.append(line)
        elif assigned := _MAKE_VARIABLE.match(line.strip()):
            name, value = assigned[1], assigned[3].partition("#")[0].strip()
            if assigned[2] == "+":
                value = f"{variables.get(name, '')} {value}"[:_MAX_TEXT]
            variables[name] = variables.get(name, value) if assigned[2] == "?" else value
        elif (rule := _MAKE_RULE.match(line)) and "=" not in rule[2]:
            names = _expand(rule[1], variables).split()[:_MAX_TASKS]
            current = [tasks.setdefault(name, _Task()) for name in names]
            for task in current:
                task.needs += _expand(rule[2], variables).split()
                task.lines += [rule[3]] if rule[3] else []
            if names and names[0][0] != "." and "%" not in names[0]:
                tasks.setdefault("", _Task(needs=names[:1]))
    if ".DEFAULT_GOAL" in variables:
        tasks[""] = _Task(needs=[variables[".DEFAULT_GOAL"]])
    for name, task in tasks.items():
        variables |= {"@": name, "<": "".join(task.needs[:1]), "^": " ".join(task.needs)}
        task.lines = [_expand(line, variables).strip().lstrip("@-+ ") for line in task.lines]
    return tasks


def _expand(line: str, variables: Mapping[str, str]) -> str:
    def value(match: re.Match[str]) -> str:
        name = match[1] or match[2]
        return "\0" if name == "$" else variables.get(name, "\0{" + re.sub(r"\W", "_", name) + "}")[:2000]

    for _ in range(5):
        if "$" not in line or len(line) > 20_000:
            break
        line = _MAKE_REFERENCE.sub(value, line)
    # `$(shell …)` runs its text. Make's other functions only give a value.
    return _MAKE_FUNCTION.sub(lambda match: "$(" if match[1] == "shell" else "$(printf %q ", line).replace("\0", "$")


_FORMATS: dict[str, tuple[Callable[[str], _Tasks], tuple[str, ...]]] = {
    "npm": (_npm, ("package.json",)),
    "composer": (_composer, ("composer.json",)),
    "deno": (_deno, ("deno.json", "deno.jsonc")),
    "make": (_make, ("GNUmakefile", "makefile", "Makefile")),
    "just": (_just, ("justfile", "Justfile", ".justfile")),
    "mise": (_mise, ("mise.local.toml", "mise.toml", ".mise.toml", ".config/mise.toml", ".mise/config.toml")),
    "task": (_taskfile, ("Taskfile.yml", "Taskfile.yaml", "taskfile.yml", "taskfile.yaml", "Taskfile.dist.yml")),
}
