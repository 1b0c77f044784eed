"""The tasks in each runner's file format, as shell text. Nothing is run."""

import json
import re
import shlex
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..config.documents import parse_document, plain_json
from ..effects.packs.patterns import listed
from ..errors import DocumentError

MAX_TASKS = 60
MAX_TEXT = 200_000
_MAKE_VARIABLE = re.compile(r"(?:(?:export|override) +)?([\w.-]+)\s*(\?|\+|:{0,3})=\s*(.*)")
_MAKE_RULE = re.compile(r"([^\s:=#][^:=#]*)::?(?!=)([^;#]*)(?:;(.*))?")
_MAKE_REFERENCE = re.compile(r"\$(?:[({]([\w.-]+)[)}]|([$@<^]))")
_MAKE_FUNCTION = re.compile(r"\$\((\w[\w-]*+) ")
_JUST_RECIPE = re.compile(r"@?([\w-]++)((?:[^:'\"]|'[^']*'|\"[^\"]*\")*+):(?!=)([^#]*)")
_JUST_VARIABLE = re.compile(r"(?:(export|alias) +)?([\w-]+)\s*:=\s*(.*)")
_TEMPLATE = re.compile(r"\{\{-?\s*+([^{}]{0,200})\}\}")


@dataclass(slots=True)
class ProjectTask:
    lines: list[str] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)
    then: list[str] = field(default_factory=list)


Tasks = Mapping[str, ProjectTask]


@lru_cache(maxsize=32)
def parse_tasks(runner: str, text: str) -> Tasks:
    try:
        return _FORMATS[runner](text)
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError, DocumentError):
        return {}


def _strings(value: Any) -> list[str]:
    return [item for item in listed(value) if isinstance(item, str)]


def _npm(text: str) -> Tasks:
    scripts = json.loads(text).get("scripts", {})
    return {name: ProjectTask(_strings(line), [f"pre{name}"], [f"post{name}"]) for name, line in scripts.items()}


def _composer(text: str) -> Tasks:
    tasks = {}
    for name, value in json.loads(text).get("scripts", {}).items():
        lines = [re.sub(r"^@(php|composer) ", r"\1 ", line) for line in _strings(value)]
        commands = [line for line in lines if not line.startswith("@") and not re.fullmatch(r"[\w\\]+::\w+", line)]
        tasks[name] = ProjectTask(commands, [line[1:].partition(" ")[0] for line in lines if line.startswith("@")])
    return tasks


def _deno(text: str) -> Tasks:
    entries = json.loads(plain_json(text)).get("tasks", {})
    tasks = {n: t if isinstance(t, dict) else {"command": t} for n, t in entries.items()}
    return {name: ProjectTask(_strings(t.get("command")), _strings(t.get("dependencies"))) for name, t in tasks.items()}


def _in_folder(folder: Any, lines: list[str]) -> list[str]:
    return [f"cd {shlex.quote(folder)}\n{line}" for line in lines] if isinstance(folder, str) else lines


def _with_default(tasks: dict[str, ProjectTask]) -> Tasks:
    """The empty name stands for the task that runs when none is named."""
    return tasks | ({"": tasks["default"]} if "default" in tasks else {})


def _mise(text: str) -> Tasks:
    tasks: dict[str, ProjectTask] = {}
    for name, entry in tomllib.loads(text).get("tasks", {}).items():
        entry = entry if isinstance(entry, dict) else {"run": entry}
        tasks |= dict.fromkeys([name, *_strings(entry.get("alias"))], _mise_task(entry))
    for task in tasks.values():
        for stem in [need.partition("*")[0] for need in task.needs if "*" in need][:MAX_TASKS]:
            task.needs += [name for name in tasks if name.startswith(stem)]
    return _with_default(tasks)


def _mise_task(entry: Mapping[str, Any]) -> ProjectTask:
    steps = [step for step in listed(entry.get("run")) if isinstance(step, dict)]
    called = [name for step in steps for name in _strings(step.get("task") or step.get("tasks"))]
    needs = [need.partition(" ")[0] for need in _strings(entry.get("depends")) + called]
    lines = [_fill(line, {"config_root": "."}) for line in _strings(entry.get("run")) + _strings(entry.get("file"))]
    folder = _fill(entry["dir"], {"config_root": "."}) if "dir" in entry else None
    return ProjectTask(_in_folder(folder, lines), needs, _strings(entry.get("depends_post")))


def _taskfile(text: str) -> Tasks:
    document = parse_document(Path("Taskfile.yml"), text).data
    tasks: dict[str, ProjectTask] = {}
    for name, entry in document.get("tasks", {}).items():
        entry = entry if isinstance(entry, dict) else {"cmds": entry}
        task = _taskfile_task(entry, {**(document.get("vars") or {}), **(entry.get("vars") or {})})
        tasks |= dict.fromkeys([str(name), *_strings(entry.get("aliases"))], task)
    return _with_default(tasks)


def _taskfile_task(entry: Mapping[str, Any], values: Mapping[str, Any]) -> ProjectTask:
    variables = {f".{key}": value for key, value in values.items() if isinstance(value, str)} | {".CLI_ARGS": ""}
    steps = listed(entry.get("cmds")) + listed(entry.get("cmd"))
    commands = [step.get("cmd") or step.get("defer") if isinstance(step, dict) else step for step in steps]
    called = [step for step in steps if isinstance(step, dict)] + listed(entry.get("deps"))
    needs = _strings([step.get("task") if isinstance(step, dict) else step for step in called])
    return ProjectTask(_in_folder(entry.get("dir"), [_fill(line, variables) for line in _strings(commands)]), needs)


def _fill(line: str, variables: Mapping[str, str]) -> str:
    """A `{{name}}` that is not known becomes a shell variable, which the shell reader leaves unresolved."""
    return _TEMPLATE.sub(lambda match: variables.get(match[1].strip(), "${value}")[:2000], line)


def _just(text: str) -> Tasks:
    tasks: dict[str, ProjectTask] = {}
    variables: dict[str, str] = {}
    task = None
    for line in text.replace("\\\n", " ").split("\n"):
        if line[:1] in (" ", "\t") and task:
            task.lines.append(line.strip().lstrip("@-"))
        elif assigned := _JUST_VARIABLE.match(line):
            if assigned[1] == "alias":
                tasks[assigned[2]] = ProjectTask(needs=[assigned[3].strip()])
            elif literal := re.fullmatch(r"""(["'])([^"']*)\1\s*""", assigned[3]):
                variables[assigned[2]] = literal[2]
        elif recipe := _JUST_RECIPE.match(line):
            task = tasks[recipe[1]] = ProjectTask(needs=re.findall(r"[\w-]+", recipe[3]))
            tasks.setdefault("", task)
    for task in tasks.values():
        lines = [_fill(line, variables) for line in task.lines]
        task.lines = ["\n".join(lines)] if lines and lines[0].startswith("#!") else lines
    return tasks


def _make(text: str) -> Tasks:
    tasks: dict[str, ProjectTask] = {}
    variables = {"MAKE": "make", "RM": "rm -f", "CURDIR": ".", "CC": "cc", "CXX": "c++"}
    current: list[ProjectTask] = []
    for line in text.replace("\\\n", " ").split("\n"):
        if line.startswith("\t"):
            for task in current:
                task.lines.append(line)
        elif assigned := _MAKE_VARIABLE.match(line.strip()):
            _make_assignment(assigned, variables)
        elif (rule := _MAKE_RULE.match(line)) and "=" not in rule[2]:
            current = _make_rule(rule, variables, tasks)
    if ".DEFAULT_GOAL" in variables:
        tasks[""] = ProjectTask(needs=[variables[".DEFAULT_GOAL"]])
    for name, task in tasks.items():
        variables |= {"@": name, "<": "".join(task.needs[:1]), "^": " ".join(task.needs)}
        task.lines = [_expand(line, variables).strip().lstrip("@-+ ") for line in task.lines]
    return tasks


def _make_assignment(assigned: re.Match[str], variables: dict[str, str]) -> None:
    name, operator, value = assigned[1], assigned[2], assigned[3].partition("#")[0].strip()
    if operator == "+":
        value = f"{variables.get(name, '')} {value}"[:MAX_TEXT]
    variables[name] = variables.get(name, value) if operator == "?" else value


def _make_rule(rule: re.Match[str], variables: Mapping[str, str], tasks: dict[str, ProjectTask]) -> list[ProjectTask]:
    """Adds the rule to `tasks`, and returns those that the lines below it belong to."""
    names = _expand(rule[1], variables).split()[:MAX_TASKS]
    named = [tasks.setdefault(name, ProjectTask()) for name in names]
    for task in named:
        task.needs += _expand(rule[2], variables).split()
        task.lines += [rule[3]] if rule[3] else []
    if names and names[0][0] != "." and "%" not in names[0]:
        tasks.setdefault("", ProjectTask(needs=names[:1]))  # the first ordinary target is the default
    return named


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


_FORMATS: dict[str, Callable[[str], Tasks]] = {
    "npm": _npm,
    "composer": _composer,
    "deno": _deno,
    "make": _make,
    "just": _just,
    "mise": _mise,
    "task": _taskfile,
}
